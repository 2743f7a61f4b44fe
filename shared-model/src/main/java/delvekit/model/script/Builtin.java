package delvekit.model.script;

import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Trap;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lazy;
import delvekit.model.core.Words;
import delvekit.model.schema.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The game's commands and functions, declared once for the checker, completion, the pickers, the reference page and the rules. */
public enum Builtin {
    GIVE_ITEM("ITEM [NUMBER]", "Give the party an item"),
    TAKE_ITEM("ITEM [NUMBER]", "Take an item from the party"),
    GIVE_GOLD("NUMBER", "Give the party gold"),
    TAKE_GOLD("NUMBER", "Take gold from the party"),
    GIVE_XP("NUMBER", "Give each hero experience"),
    TAKE_XP("NUMBER", "Take experience from each hero, but no level"),
    QUEST("QUEST STAGE", "Move a quest to a stage, and give its rewards the first time"),
    START_FIGHT("[ENCOUNTER]", "Start a fight with an encounter, or with the speaker and its encounter"),
    END_FIGHT("[ENCOUNTER]", "End the fight, or call it off, as a victory: the enemies become bystanders"),
    PAUSE_FIGHT("[ENCOUNTER]", "Pause the fight, or put it off, until start_fight or a blow"),
    REFUSE("", "Refuse what this trigger runs before: the door stays shut, or the party stays here or awake"),
    SHOP("SHOP", "Open a shop, once the conversation is over"),
    CHANGE_SIDE("WHO FACTION", "Put a creature or a group in another faction"),
    JOIN("WHO", "Take a creature into the party"),
    LEAVE("WHO", "Let a hero leave the party, and stay where it stands"),
    SPAWN(
            "CREATURE PLACE [FACTION] [WORD]",
            "Bring on a new creature, hostile unless a faction is given, with a script name"),
    MOVE("WHO PLACE", "Put a creature somewhere at once"),
    WALK("WHO PLACE", "Have a creature walk somewhere, and wait for it"),
    REMOVE("WHO", "Take a creature off the map for good"),
    OPEN_DOOR("DOOR", "Open a door, even a locked, barred or secret one"),
    CLOSE_DOOR("DOOR", "Shut a door"),
    UNLOCK("DOOR", "Unlock a door or container"),
    LOCK("DOOR", "Shut and lock a door, or lock a container"),
    SET_LEVER("LEVER POSITION", "Put a lever or a pressure plate down or up"),
    SET_LIGHT("LIGHT NUMBER [COLOUR]", "Make a light reach some feet; 0 puts it out"),
    SET_PROP("SCENERY PROP", "Turn a placed prop into another"),
    SET_TERRAIN("PLACE TERRAIN", "Change the ground of a square or a region"),
    TRAVEL("MAP [PLACE]", "Take the party to a map"),
    HEAL("WHO [NUMBER]", "Heal a creature, wholly unless a number is given"),
    HURT("WHO NUMBER", "Wound a creature"),
    CAST("SPELL PLACE [NUMBER]", "Cast a spell out of nowhere, at the lowest caster level unless one is given"),
    RUN_EFFECTS("ACTION WHO [NUMBER]", "Run an action's effects on a creature, at level 1 unless one is given"),
    REST("", "Heal the party and restore its spells, over eight hours"),
    TIMER("NODE NUMBER", "Run a node after some minutes, in place of any timer that it had"),
    CANCEL_TIMER("NODE", "Stop a node's timer"),
    PASS_TIME("NUMBER", "Let some minutes pass"),
    APPLY_CONDITION("WHO CONDITION [NUMBER]", "Put a condition on a creature, for some rounds or until it is removed"),
    REMOVE_CONDITION("WHO CONDITION", "End a condition"),
    TEACH_FEAT("WHO FEAT", "Teach a feat"),
    TEACH_ABILITY("WHO RACE ABILITY", "Teach another race's ability"),
    ROLLER("[WHO]", "Choose who rolls checks and saves; with nobody, the best, or whomever the player picks"),
    SET_OWN("WORD TEXT", "Set a variable of this thing's own"),
    EFFECT("PRESET PLACE [COLOUR]", "Play a visual effect"),
    SOUND("SOUND", "Play a sound"),
    MUSIC("[SOUND]", "Play music until further notice; with none, stop it"),
    CAMERA("[PLACE]", "Move the camera; with no place, back to the party"),
    WAIT("NUMBER", "Wait some seconds"),
    FADE_OUT("[NUMBER]", "Fade to black, over some seconds"),
    FADE_IN("[NUMBER]", "Fade back in"),
    BARK("WHO TEXT", "Show words over a creature's head"),
    SLIDE("[PICTURE]", "Show a picture behind the lines that follow; with none, take it away"),
    WEATHER("[WEATHER]", "Set the weather of every map that is out of doors; with none, each has its own again"),
    CLEAR_BLOOD("", "Clear the blood stains from this map"),
    END_GAME("", "End the adventure in victory"),

    CHECK(Value.BOOL, "SKILL NUMBER", "A skill check succeeds"),
    SAVE(Value.BOOL, "SAVE NUMBER", "A saving throw succeeds"),
    HAS_ITEM(Value.BOOL, "ITEM", "The party carries an item"),
    HAS_CLASS(Value.BOOL, "CLASS", "Someone in the party is of a class"),
    HAS_RACE(Value.BOOL, "RACE", "Someone in the party is of a race"),
    IN_PARTY(Value.BOOL, "WHO", "A creature is in the party"),
    ALIVE(Value.BOOL, "WHO", "A creature is here, and alive"),
    IS_OPEN(Value.BOOL, "DOOR", "A door or container is open, or a lever pulled"),
    WON(Value.BOOL, "ENCOUNTER", "The party has won an encounter"),
    REACHED(Value.BOOL, "QUEST STAGE", "A quest has reached a stage"),
    QUEST_DONE(Value.BOOL, "QUEST", "A quest is done"),
    ITEM_IS(Value.BOOL, "ITEM", "The trigger is about this item"),
    SPELL_IS(Value.BOOL, "SPELL", "The trigger is about this spell"),
    SPELL_HAS(Value.BOOL, "KEYWORD", "The trigger's spell has a keyword, such as fire"),
    TYPED(Value.STRING, "", "The answer that the player has just typed"),
    STAGE(Value.STRING, "QUEST", "A quest's latest stage, or nothing"),
    GOLD(Value.NUMBER, "", "The party's gold"),
    ITEM_COUNT(Value.NUMBER, "ITEM", "How many of an item the party carries"),
    SKILL(Value.NUMBER, "SKILL", "The party's best bonus in a skill"),
    LEVEL(Value.NUMBER, "", "The highest level in the party"),
    HEALTH(Value.NUMBER, "WHO", "A creature's hit points, in percent"),
    FIGHT_ROUND(Value.NUMBER, "", "The round of the fight, or 0"),
    DAY(Value.NUMBER, "", "The day, from 1"),
    HOUR(Value.NUMBER, "", "The hour of the day, from 0 to 23"),
    MINUTES(Value.NUMBER, "", "The minutes since the game began"),
    NAME(Value.STRING, "WHO", "A creature's name"),
    PARAM(Value.STRING, "WORD", "A parameter of the trigger"),
    PARAM_NUMBER(Value.NUMBER, "WORD", "A parameter of the trigger, as a number"),
    OWN(Value.NUMBER, "WORD", "A variable of this thing's own, or 0"),
    OWN_TEXT(Value.STRING, "WORD", "A variable of this thing's own, as text");

    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|\\S+");
    private static final Map<String, Builtin> BY_WORD =
            Arrays.stream(values()).collect(Collectors.toMap(Builtin::word, each -> each));

    private final String result;
    private final String arguments;
    private final String help;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Lazy<List<Parameter>> parameters = new Lazy<>(this::readParameters);

    Builtin(String arguments, String help) {
        this("", arguments, help);
    }

    /** @param arguments those in brackets may be left out */
    Builtin(String result, String arguments, String help) {
        this.result = result;
        this.arguments = arguments;
        this.help = help;
    }

    public static Optional<Builtin> command(String word) {
        return Optional.ofNullable(BY_WORD.get(word)).filter(Builtin::isCommand);
    }

    public static Optional<Builtin> function(String word) {
        return Optional.ofNullable(BY_WORD.get(word)).filter(each -> !each.isCommand());
    }

    public static Optional<Signature> signature(String word) {
        return function(word)
                .map(found -> new Signature(
                        found.parameters().stream()
                                .map(each -> each == Parameter.NUMBER ? Value.NUMBER : Value.STRING)
                                .toList(),
                        found.required(),
                        found.result));
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String usage() {
        return isCommand()
                ? "<<" + (word() + " " + arguments).strip() + ">>"
                : word() + "(" + arguments.replace(" ", ", ") + ")";
    }

    public String help() {
        return help;
    }

    /** The type of a function's value; empty for a command. */
    public String result() {
        return result;
    }

    public boolean isCommand() {
        return result.isEmpty();
    }

    public boolean rolls() {
        return this == CHECK || this == SAVE;
    }

    /** Whether a placed thing of some type can be one of its arguments. */
    public boolean takes(Parameter sort, Class<?> type) {
        return switch (sort) {
            case WHO -> type == PlacedCreature.class;
            case DOOR ->
                type == Door.class
                        || (this != OPEN_DOOR && this != CLOSE_DOOR && type == Chest.class)
                        || (this == IS_OPEN
                                && (type == Lever.class || type == Trap.class || type == TriggerRegion.class));
            case LEVER -> type == Lever.class;
            case LIGHT -> type == MapLight.class;
            case SCENERY -> type == PlacedProp.class;
            default -> true;
        };
    }

    /** Whether only the first of several things with one name would count as that argument. */
    public boolean takesOne(Parameter sort) {
        return sort == Parameter.PLACE ? this != CAST : this == NAME || this == ROLLER;
    }

    public List<Parameter> parameters() {
        return parameters.get();
    }

    private List<Parameter> readParameters() {
        return ARGUMENT.matcher(arguments)
                .results()
                .map(word -> Parameter.valueOf(word.group().replace("[", "").replace("]", "")))
                .toList();
    }

    public int required() {
        return (int) ARGUMENT.matcher(arguments)
                .results()
                .filter(word -> !word.group().startsWith("["))
                .count();
    }

    /** One use of a command or function. An argument is empty where it is left out, or is only worked out as the script runs. */
    public record Use(Builtin builtin, List<String> arguments) {
        public static Use command(String text) {
            List<MatchResult> words = ARGUMENT.matcher(text).results().toList();
            String word = words.isEmpty() ? "" : words.get(0).group();
            int free = Builtin.command(word)
                    .map(found -> found.parameters().indexOf(Parameter.TEXT) + 1)
                    .orElse(0);
            return of(
                    true,
                    word,
                    IntStream.range(1, free > 0 ? Math.min(free + 1, words.size()) : words.size())
                            .mapToObj(i -> i == free && i < words.size() - 1
                                    ? text.substring(words.get(i).start())
                                    : Objects.requireNonNullElse(
                                            words.get(i).group(1), words.get(i).group()))
                            .toList());
        }

        /** Throws {@link BadInput} unless the name and arguments suit a declaration. */
        public static Use of(boolean command, String word, List<String> given) {
            Builtin builtin = (command ? Builtin.command(word) : function(word))
                    .orElseThrow(() -> new BadInput("There is no " + (command ? "command" : "function") + " \"" + word
                            + "\"."
                            + Words.suggestion(
                                    word,
                                    Stream.concat(
                                                    Arrays.stream(values())
                                                            .filter(each -> each.isCommand() == command)
                                                            .map(Builtin::word),
                                                    command
                                                            ? Stream.of(
                                                                    "jump", "detour", "set", "declare", "if", "endif")
                                                            : Arrays.stream(YarnFunction.values())
                                                                    .map(YarnFunction::word))
                                            .toList())));
            List<Parameter> parameters = builtin.parameters();
            if (given.size() > parameters.size() || given.size() < builtin.required()) {
                throw new BadInput("Write it like " + builtin.usage() + ".");
            }
            List<String> all = IntStream.range(0, parameters.size())
                    .mapToObj(i ->
                            i >= given.size() || given.get(i).contains(Expression.Template.UNKNOWN) ? "" : given.get(i))
                    .toList();
            IntStream.range(0, all.size())
                    .filter(i -> !all.get(i).isEmpty() && !parameters.get(i).accepts(all.get(i)))
                    .forEach(i -> {
                        throw new BadInput("\"" + all.get(i) + "\" should be "
                                + parameters.get(i).help() + ". Write it like " + builtin.usage() + ".");
                    });
            return new Use(builtin, all);
        }

        public static List<Use> in(Instruction step) {
            return in(step, reportedElsewhere -> {});
        }

        /** The game's commands and functions that a step uses; those that suit no declaration go to {@code faults}. */
        public static List<Use> in(Instruction step, Consumer<Fault> faults) {
            List<Supplier<Use>> readings = new ArrayList<>();
            if (step instanceof Instruction.Run run && !run.command().outline().matches("\\S*\u0001.*")) {
                readings.add(() -> command(run.command().outline()));
            }
            step.expressions().stream().flatMap(Expression::flatten).forEach(part -> {
                if (part instanceof Expression.Call call
                        && YarnFunction.named(call.function()).isEmpty()) {
                    readings.add(() -> of(
                            false,
                            call.function(),
                            call.parts().stream()
                                    .map(each -> each instanceof Expression.Literal literal
                                            ? literal.value().toString()
                                            : "")
                                    .toList()));
                }
            });
            List<Use> uses = new ArrayList<>();
            for (Supplier<Use> reading : readings) {
                try {
                    uses.add(reading.get());
                } catch (BadInput bad) {
                    faults.accept(new Fault("", step.number(), bad.getMessage()));
                }
            }
            return uses;
        }

        /** Empty if it has none of that sort. */
        public String get(Parameter parameter) {
            return builtin.parameters().contains(parameter)
                    ? arguments.get(builtin.parameters().indexOf(parameter))
                    : "";
        }

        public double number(double otherwise) {
            return get(Parameter.NUMBER).isEmpty() ? otherwise : Double.parseDouble(get(Parameter.NUMBER));
        }

        public int amount(int otherwise) {
            return (int) number(otherwise);
        }
    }
}
