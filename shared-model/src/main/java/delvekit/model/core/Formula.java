package delvekit.model.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Arithmetic with dice, such as {@code min(casterLevel, 10)d6}. Unfinished text is kept, and counts as zero. */
public final class Formula implements Textual {
    /** The names that a formula may use. Each ability's short name is its modifier, and size counts up from 0 for Medium. */
    public static final List<String> VARIABLES = List.of(
            "casterLevel",
            "classLevel",
            "level",
            "baseAttack",
            "str",
            "dex",
            "con",
            "int",
            "wis",
            "cha",
            "size",
            "speed",
            "distance",
            "naturalAttacks",
            "otherLevel",
            "otherSize",
            "augment",
            "damage",
            "rounds",
            "hitPoints",
            "maxHitPoints",
            "spellLevel",
            "count",
            "charges",
            "chosen",
            "itemBonus");

    private static final Pattern SCALED_DICE = Pattern.compile("([0-9]+d[0-9]+)\\*([0-9]{1,8})([-+][0-9]{1,8})?");
    private static final Pattern NAME = Pattern.compile("[A-Za-z]+");

    /** Where a formula's variables and dice come from. */
    public interface Scope {
        int variable(String name);
        /** The total of {@code count} dice. */
        double dice(int count, int sides);
    }

    private final String text;
    private final ToDoubleFunction<Scope> value;
    private final String fault;

    private final OptionalInt number;

    private Formula(String text, ToDoubleFunction<Scope> value, String fault) {
        number = !text.isEmpty() && text.length() < 7 && text.chars().allMatch(each -> each >= '0' && each <= '9')
                ? OptionalInt.of(Integer.parseInt(text))
                : OptionalInt.empty();
        this.text = text;
        this.value = value;
        this.fault = fault;
    }

    public static Formula parse(String text) {
        try {
            return new Formula(text, new FormulaParser(text).formula(), "");
        } catch (BadInput bad) {
            return new Formula(text, scope -> 0, bad.getMessage());
        }
    }

    public static Formula of(int number) {
        return new Formula(Integer.toString(number), scope -> number, "");
    }

    /** Whether it is a plain 0, which many fields take to mean "none". */
    public boolean isZero() {
        return text.strip().equals("0");
    }

    /** The text with its variables spelt as words. */
    public String inWords() {
        return text.replace("casterLevel", "caster level")
                .replace("classLevel", "class level")
                .replace("baseAttack", "base attack")
                .replace("naturalAttacks", "natural attacks")
                .replace("damage", "the damage dealt")
                .replace("rounds", "the rounds left")
                .replace("otherLevel", "the other's level")
                .replace("otherSize", "the other's size")
                .replace("hitPoints", "hit points")
                .replace("maxHitPoints", "full hit points")
                .replace("spellLevel", "spell level")
                .replace("itemBonus", "the item's bonus")
                .replace("chosen", "the number chosen")
                .replace('*', '×');
    }

    /** As a length of time, for a formula that counts rounds. */
    public String asDuration() {
        if (text.strip().matches("[0-9]{1,9}")) {
            return Words.duration(Integer.parseInt(text.strip()));
        }
        Matcher scaled = SCALED_DICE.matcher(text.replace(" ", ""));
        if (!scaled.matches()) {
            return inWords() + " rounds";
        }
        int times = Integer.parseInt(scaled.group(2));
        int more = scaled.group(3) == null ? 0 : Integer.parseInt(scaled.group(3));
        return Words.TIME_UNITS.stream()
                .filter(unit -> times % unit.getKey() == 0 && more % unit.getKey() == 0)
                .findFirst()
                .map(unit -> scaled.group(1) + (times == unit.getKey() ? "" : "×" + times / unit.getKey())
                        + (more == 0 ? "" : Words.signed(more / unit.getKey())) + " " + unit.getValue() + "s")
                .orElse(inWords() + " rounds");
    }

    /** The variables that it uses. */
    public List<String> variables() {
        List<String> used = new ArrayList<>();
        mean(name -> {
            used.add(name);
            return 1;
        });
        return used;
    }

    /** Worked out but for its dice, such as {@code 3d6+5}. Empty where it is no plain sum of dice. */
    public Optional<Formula> withValues(ToIntFunction<String> variables) {
        List<int[]> dice = new ArrayList<>();
        int rest = showing(variables, -1, dice);
        StringBuilder sum = new StringBuilder();
        for (int i = 0; i < dice.size(); i++) {
            int times = showing(variables, i, new ArrayList<>()) - rest;
            if (times != 0 && dice.get(i)[0] > 0) {
                sum.append(times < 0 ? "-" : sum.isEmpty() ? "" : "+")
                        .append(dice.get(i)[0])
                        .append('d')
                        .append(dice.get(i)[1])
                        .append(Math.abs(times) > 1 ? "*" + Math.abs(times) : "");
            }
        }
        return Optional.of(parse(
                        sum.isEmpty() ? Integer.toString(rest) : rest == 0 ? sum.toString() : sum + Words.signed(rest)))
                .filter(plain ->
                        plain.lowest(variables) == lowest(variables) && plain.highest(variables) == highest(variables));
    }

    /** Its result when one roll totals 1, and the others nothing. */
    private int showing(ToIntFunction<String> variables, int roll, List<int[]> dice) {
        return evaluate(new Scope() {
            @Override
            public int variable(String name) {
                return variables.applyAsInt(name);
            }

            @Override
            public double dice(int count, int sides) {
                dice.add(new int[] {count, sides});
                return dice.size() - 1 == roll ? 1 : 0;
            }
        });
    }

    /** With a number in place of one variable. */
    public Formula with(String variable, int number) {
        return parse(NAME.matcher(text)
                .replaceAll(name -> name.group().equalsIgnoreCase(variable) ? Integer.toString(number) : name.group()));
    }

    /** What is wrong with the text, if anything. */
    public Optional<String> fault() {
        return fault.isEmpty() ? Optional.empty() : Optional.of(fault);
    }

    /** The result, rounded down, and kept small enough that sums of results cannot overflow. */
    public int evaluate(Scope scope) {
        return (int) Math.floor(Math.max(-1_000_000, Math.min(1_000_000, value.applyAsDouble(scope))));
    }

    /** Most formulas are only a whole number. */
    public boolean isNumber() {
        return number.isPresent();
    }

    public int number() {
        return number.orElseThrow();
    }

    /** The result when every die shows its average. */
    public int average(ToIntFunction<String> variables) {
        return fixed(variables, sides -> (sides + 1.0) / 2);
    }

    /** The same, without rounding the result. */
    public double mean(ToIntFunction<String> variables) {
        return value.applyAsDouble(scope(variables, sides -> (sides + 1.0) / 2));
    }

    public int lowest(ToIntFunction<String> variables) {
        return fixed(variables, sides -> 1);
    }

    public int highest(ToIntFunction<String> variables) {
        return fixed(variables, sides -> sides);
    }

    private int fixed(ToIntFunction<String> variables, IntToDoubleFunction face) {
        return evaluate(scope(variables, face));
    }

    private static Scope scope(ToIntFunction<String> variables, IntToDoubleFunction face) {
        return new Scope() {
            @Override
            public int variable(String name) {
                return variables.applyAsInt(name);
            }

            @Override
            public double dice(int count, int sides) {
                return count * face.applyAsDouble(sides);
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formula formula && text.equals(formula.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
