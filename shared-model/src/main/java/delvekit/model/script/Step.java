package delvekit.model.script;

import java.util.List;
import java.util.stream.Stream;

/** One instruction of a node. Targets are indexes into the node's steps. */
public sealed interface Step permits Step.Say, Step.Offer, Step.Skip, Step.Assign, Step.Run, Step.Jump, Step.Stop {
    /** Its line in the file. */
    int number();

    default List<Line> lines() {
        return List.of();
    }

    /** The step, or for options one step each, so that what is found in them has the right line number. */
    default Stream<Step> byLine() {
        return this instanceof Offer ? lines().stream().map(line -> new Say(line.number(), line)) : Stream.of(this);
    }

    default List<Expression> expressions() {
        return lines().stream()
                .flatMap(line -> Stream.of(line.speaker(), line.text(), line.condition()))
                .toList();
    }

    record Say(int number, Line line) implements Step {
        @Override
        public List<Line> lines() {
            return List.of(line);
        }
    }

    record Option(Line line, int target) {}

    /** @param after where to go when no option is available */
    record Offer(int number, List<Option> options, int after) implements Step {
        @Override
        public List<Line> lines() {
            return options.stream().map(Option::line).toList();
        }
    }

    /** Goes to the target unless the condition holds. */
    record Skip(int number, Expression unless, int target) implements Step {
        @Override
        public List<Expression> expressions() {
            return List.of(unless);
        }
    }

    record Assign(int number, String source, String variable, Expression value) implements Step {
        @Override
        public List<Expression> expressions() {
            return List.of(value);
        }
    }

    record Run(int number, String source, Expression.Template command) implements Step {
        @Override
        public List<Expression> expressions() {
            return List.of(command);
        }
    }

    record Jump(int number, Expression.Template node) implements Step {
        @Override
        public List<Expression> expressions() {
            return List.of(node);
        }
    }

    record Stop(int number) implements Step {}
}
