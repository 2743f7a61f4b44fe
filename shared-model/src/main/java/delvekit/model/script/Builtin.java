package delvekit.model.script;

import delvekit.model.content.Encounter;
import delvekit.model.content.Item;
import delvekit.model.content.ScriptNode;
import delvekit.model.content.Skill;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.schema.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The game's commands and functions, declared once for the checker, the editor's menu and the rules. */
public enum Builtin {
    GIVE_ITEM("<<give_item ITEM NUMBER>>", "Give the party an item"),
    TAKE_ITEM("<<take_item ITEM NUMBER>>", "Take an item from the party"),
    GIVE_GOLD("<<give_gold NUMBER>>", "Give the party gold"),
    TAKE_GOLD("<<take_gold NUMBER>>", "Take gold from the party"),
    GIVE_XP("<<give_xp NUMBER>>", "Give each hero experience"),
    REST("<<rest>>", "Heal the party and restore its spells"),
    START_FIGHT("<<start_fight>>", "Turn the speaker, and its encounter, hostile"),
    END_GAME("<<end_game>>", "End the adventure in victory"),
    GOLD("gold()", "The party's gold"),
    HAS_ITEM("has_item(\"ITEM\")", "The party carries an item"),
    SKILL("skill(\"SKILL\")", "The party's best bonus in a skill"),
    WON("won(\"ENCOUNTER\")", "The party has won an encounter"),
    VISITED("visited(\"NODE\")", "A node has run before"),
    VISITED_COUNT("visited_count(\"NODE\")", "How many times a node has run");

    /** What an argument is: a number, or the id of something. */
    public enum Parameter {
        NUMBER,
        ITEM,
        ENCOUNTER,
        SKILL,
        NODE
    }

    private final String usage;
    private final String help;

    Builtin(String usage, String help) {
        this.usage = usage;
        this.help = help;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String usage() {
        return usage;
    }

    public String help() {
        return help;
    }

    public boolean isCommand() {
        return usage.startsWith("<<");
    }

    public List<Parameter> parameters() {
        return Pattern.compile("[A-Z]+")
                .matcher(usage)
                .results()
                .map(word -> Parameter.valueOf(word.group()))
                .toList();
    }

    /** The type of what its first argument names, if that is not a number. */
    public Optional<Class<?>> target() {
        return parameters().stream().findFirst().flatMap(first -> switch (first) {
            case NUMBER -> Optional.empty();
            case ITEM -> Optional.of(Item.class);
            case ENCOUNTER -> Optional.of(Encounter.class);
            case SKILL -> Optional.of(Skill.class);
            case NODE -> Optional.of(ScriptNode.class);
        });
    }

    /** One use of a command or function. An argument is empty where the script works it out as it runs. */
    public record Use(Builtin builtin, List<String> arguments) {
        public static Use command(String text) {
            List<String> words = Pattern.compile("[^\\s\"]+")
                    .matcher(text)
                    .results()
                    .map(MatchResult::group)
                    .toList();
            return of(
                    true,
                    words.isEmpty() ? "" : words.get(0),
                    words.stream().skip(1).toList());
        }

        /** Throws {@link BadInput} unless the name and arguments suit a declaration. */
        public static Use of(boolean command, String word, List<String> arguments) {
            List<Builtin> known = Arrays.stream(values())
                    .filter(each -> each.isCommand() == command)
                    .toList();
            Builtin builtin = known.stream()
                    .filter(each -> each.word().equals(word))
                    .findFirst()
                    .orElseThrow(() -> new BadInput("There is no " + (command ? "command" : "function") + " \"" + word
                            + "\"."
                            + Words.suggestion(
                                    word, known.stream().map(Builtin::word).toList())));
            List<Parameter> parameters = builtin.parameters();
            // A count that follows an item may be left out.
            List<String> given =
                    parameters.size() == 2 && arguments.size() == 1 ? Lists.plus(arguments, "1") : arguments;
            if (given.size() != parameters.size()
                    || IntStream.range(0, given.size())
                            .anyMatch(i -> parameters.get(i) == Parameter.NUMBER
                                    && !given.get(i).matches("[0-9]{0,7}"))) {
                throw new BadInput("Write it like " + builtin.usage
                        + (parameters.contains(Parameter.NUMBER) ? ", with a whole number." : "."));
            }
            return new Use(builtin, given);
        }

        /** The commands and functions that a step uses; those that suit no declaration go to {@code faults}. */
        public static List<Use> in(Step step, Consumer<Fault> faults) {
            List<Use> uses = new ArrayList<>();
            for (Supplier<Use> reading : readings(step)) {
                try {
                    uses.add(reading.get());
                } catch (BadInput bad) {
                    faults.accept(new Fault("", step.number(), bad.getMessage()));
                }
            }
            return uses;
        }

        private static List<Supplier<Use>> readings(Step step) {
            List<Supplier<Use>> uses = new ArrayList<>();
            if (step instanceof Step.Run run) {
                run.command().fixed().ifPresent(text -> uses.add(() -> command(text)));
            }
            step.expressions().stream().flatMap(Expression::flatten).forEach(part -> {
                if (part instanceof Expression.Call call) {
                    uses.add(() -> of(
                            false,
                            call.function(),
                            call.parts().stream()
                                    .map(each -> each instanceof Expression.Literal literal
                                            ? literal.value().toString()
                                            : "")
                                    .toList()));
                }
            });
            return uses;
        }

        public String id() {
            return arguments.get(0);
        }

        public int amount() {
            return Integer.parseInt(arguments.get(arguments.size() - 1));
        }
    }
}
