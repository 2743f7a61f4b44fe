package delvekit.model.script;

import delvekit.model.core.Lists;
import java.util.List;
import java.util.stream.Stream;

/** One instruction of a node. Targets are indexes into the node's steps. */
public sealed interface Instruction {
    /** Its line in the file. */
    int number();

    default List<DialogueLine> lines() {
        return List.of();
    }

    /** The step, or for options and groups one step each, so that what is found in them has the right line number. */
    default Stream<Instruction> byLine() {
        return Stream.of(this);
    }

    default List<Expression> conditions() {
        return lines().stream()
                .flatMap(line -> line.guard().conditions().stream())
                .toList();
    }

    default List<Expression> values() {
        return lines().stream().<Expression>map(DialogueLine::text).toList();
    }

    default List<Expression> expressions() {
        return Lists.both(conditions(), values());
    }

    record Say(int number, DialogueLine line) implements Instruction {
        @Override
        public List<DialogueLine> lines() {
            return List.of(line);
        }
    }

    record Option(DialogueLine line, int target) {}

    /** @param after where to go when no option is available */
    record Offer(int number, List<Option> options, int after) implements Instruction {
        @Override
        public List<DialogueLine> lines() {
            return options.stream().map(Option::line).toList();
        }

        @Override
        public Stream<Instruction> byLine() {
            return lines().stream().map(line -> new Say(line.number(), line));
        }
    }

    /** Goes to the most salient of a line group. Each target begins by saying its line. */
    record Group(int number, List<Option> options, int after) implements Instruction {
        @Override
        public Stream<Instruction> byLine() {
            return options.stream()
                    .flatMap(option -> option.line().guard().conditions().stream()
                            .map(condition -> new Skip(option.line().number(), condition, 0)));
        }
    }

    /** Goes to the target unless the condition holds. */
    record Skip(int number, Expression unless, int target) implements Instruction {
        @Override
        public List<Expression> conditions() {
            return List.of(unless);
        }
    }

    /** Goes to the target if it has been passed before. It is known by the lines within it, so that it survives edits. */
    record Once(int number, List<String> ids, int target) implements Instruction {}

    record Assign(int number, String variable, Expression value) implements Instruction {
        @Override
        public List<Expression> values() {
            return List.of(value);
        }
    }

    record Run(int number, Expression.Template command) implements Instruction {
        @Override
        public List<Expression> values() {
            return List.of(command);
        }
    }

    record Evaluate(int number, Expression call) implements Instruction {
        @Override
        public List<Expression> values() {
            return List.of(call);
        }
    }

    /** @param id by which a detour is found again; empty for a jump, which never comes back */
    record Jump(int number, Expression.Template node, String id) implements Instruction {
        public boolean isDetour() {
            return !id.isEmpty();
        }

        @Override
        public List<Expression> values() {
            return List.of(node);
        }
    }

    /** @param all whether it ends the conversation, rather than only its node */
    record Stop(int number, boolean all) implements Instruction {}
}
