package delvekit.editor.importing;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a block's attacks, however they are printed, in the reference's own wording: "2 claws +5 melee (1d4+2)". */
final class AttackRows {
    private static final String BONUSES = "([-+] ?[0-9]{1,3}(?: ?/ ?[-+] ?[0-9]{1,3})*+)";
    private static final String MANNER = "(?: ?(melee|ranged))?( touch)?(?: attack)?";
    private static final String BRACKETS = "(?:,? ?\\(((?:[^()]|\\([^()]*\\))*)\\))?";
    private static final Pattern BONUS_FIRST = Pattern.compile("(?i)" + BONUSES + "(?: to hit)?" + MANNER
            + "(?:,? (?:with )?((?:[0-9]{1,2} |\\+[1-9] )?[a-z][a-z' -]*?))??" + MANNER + BRACKETS);
    private static final Pattern NAME_FIRST = Pattern.compile("(?i)((?:[^(]|\\([^()]*\\))*?[a-z)]) ?" + BONUSES
            + "(?![0-9]| (?!melee|ranged|touch|attack)[a-z]+ .*[-+][0-9]+[ /])" + MANNER + BRACKETS + "(.*)");
    private static final String DICE = "[0-9]{1,2}d[0-9]";

    /** @param joint what comes before it: and, or, or nothing */
    private record Item(String joint, String text) {}

    private final CreatureDraft draft;
    private final List<String> damages = new ArrayList<>();
    private final Set<String> usedDamages = new HashSet<>();

    AttackRows(CreatureDraft draft) {
        this.draft = draft;
        for (Item item : items(draft.block.row(BlockRow.DAMAGE))) {
            // "1d6 and poison" is one damage.
            if (!damages.isEmpty()
                    && item.joint().equals("and")
                    && !item.text().matches("(?i)[a-z0-9 ]*[a-z]{3}:? \\(?" + DICE + ".*")) {
                damages.set(damages.size() - 1, damages.get(damages.size() - 1) + " plus " + item.text());
            } else {
                damages.add(item.text());
            }
        }
    }

    /** Cut outside brackets. */
    private static List<Item> items(String row) {
        List<Item> items = new ArrayList<>();
        Matcher cut = Pattern.compile("(?i)\\((?:[^()]|\\([^()]*\\))*+\\)|([,;]?\\s*\\b(and|or)\\b|[,;](?! ?\\()|$)")
                .matcher(row);
        String joint = "";
        int start = 0;
        while (cut.find()) {
            if (cut.group(1) != null) {
                String text = row.substring(start, cut.start()).strip();
                if (!BlockWording.items(text).isEmpty()) {
                    items.add(new Item(joint, text));
                }
                joint = cut.group(2) != null ? cut.group(2).toLowerCase(Locale.ROOT) : "";
                start = cut.end();
            }
        }
        return items;
    }

    /** Its full attacks, or else its single ones. */
    String text() {
        StatBlockText block = draft.block;
        String text = Stream.of(
                        worded(
                                block.row(
                                        BlockWording.items(block.row(BlockRow.FULL_ATTACK))
                                                        .isEmpty()
                                                ? BlockRow.ATTACK
                                                : BlockRow.FULL_ATTACK),
                                ""),
                        worded(block.row(BlockRow.MELEE), "melee"),
                        worded(block.row(BlockRow.RANGED), "ranged"))
                .filter(row -> !row.isEmpty())
                .collect(joining(" or "));
        Lists.without(damages, usedDamages::contains).forEach(damage -> draft.skip("Damage", damage));
        return text;
    }

    /** Its single attacks, where it has full attacks too. */
    String singles() {
        return BlockWording.items(draft.block.row(BlockRow.FULL_ATTACK)).isEmpty()
                ? ""
                : worded(draft.block.row(BlockRow.ATTACK), "");
    }

    private String worded(String row, String manner) {
        List<Item> items = items(row);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            text.append(
                            i == 0
                                    ? ""
                                    : item.joint().equals("or")
                                            ? " or "
                                            : item.joint().isEmpty() ? ", " : " and ")
                    .append(worded(item.text(), manner, items.size() == damages.size() ? i : -1));
        }
        return text.toString();
    }

    /** @param place of its damage in the Damage row, where each attack has one */
    private String worded(String attack, String manner, int place) {
        String bare = attack.replaceFirst("(?i)(?<=[0-9]) each\\b(?![^(]*\\))", "");
        Matcher first = BONUS_FIRST.matcher(bare);
        Matcher usual = NAME_FIRST.matcher(bare);
        if (first.matches()) {
            List<String> inside = new ArrayList<>(BlockWording.items(Objects.toString(first.group(7), "")));
            String name = Objects.toString(first.group(4), "");
            for (int i = 0; i < inside.size() && name.isEmpty(); i++) {
                // The weapon stands alone in the brackets, or beside its dice.
                Matcher beside = Pattern.compile(
                                "(?i)((?:[0-9]{1,2} |\\+[1-9] )?[a-z][a-z' -]*?)(?: \\(.*\\))?(?::? (" + DICE + ".*))?")
                        .matcher(inside.get(i));
                if (beside.matches()
                        && !inside.get(i).matches("(?i)(crit|plus|range|x[0-9]).*|[0-9]+ (ft|plus|fire|cold|acid).*")) {
                    name = beside.group(1);
                    inside.set(i, Objects.toString(beside.group(2), ""));
                }
            }
            String brackets = String.join("/", Lists.without(inside, String::isEmpty));
            return worded(
                    name.isEmpty() ? "attack" : name,
                    first.group(1),
                    either(first.group(2), first.group(5), manner) + either(first.group(3), first.group(6), ""),
                    brackets,
                    place);
        }
        if (!usual.matches() || usual.group(6).matches(".*[-+][0-9].*\\(.*")) {
            return attack;
        }
        if (usual.group(6).matches(".*[\\p{L}0-9].*")) {
            draft.skip(BlockWording.title(usual.group(1)), usual.group(6).strip());
        }
        return worded(
                usual.group(1),
                usual.group(2),
                either(usual.group(3), null, manner) + Objects.toString(usual.group(4), ""),
                Objects.toString(usual.group(5), ""),
                place);
    }

    private static String either(@Nullable String one, @Nullable String other, String otherwise) {
        return one != null ? one : other != null ? other : otherwise;
    }

    private String worded(String weapon, String bonuses, String manner, String brackets, int place) {
        List<String> each = List.of(bonuses.replace(" ", "").split("/", -1));
        boolean repeats = each.size() > 1 && each.stream().distinct().count() == 1;
        Optional<MatchResult> times = BlockWording.find(
                " ?[\\[(]x ?([2-9])[])]| x ?([2-9])$", weapon + (brackets.contains("[") ? " " + brackets : ""));
        String name = weapon.replaceFirst("(?i) ?\\(?\\bx ?[2-9]\\)?$", "").replaceFirst("(?i)^(?:mwk|mw)\\.? ", "");
        for (String number : List.of("two", "three", "four", "five", "six")) {
            name = name.replaceFirst(
                    "(?i)^" + number + " (?=[a-z]+s$)",
                    (List.of("two", "three", "four", "five", "six").indexOf(number) + 2) + " ");
        }
        if (!name.matches("[0-9].*") && (repeats || times.isPresent())) {
            name = (repeats
                            ? Integer.toString(each.size())
                            : either(times.get().group(1), times.get().group(2), "")) + " " + name;
        }
        String damage =
                brackets.isEmpty() ? damageOf(name, place) : brackets.replaceFirst("(?i) ?\\[x ?[2-9]]| each\\b", "");
        return name + " " + (repeats ? each.get(0) : String.join("/", each)) + " "
                + (manner.matches("(?i)(melee|ranged).*") ? manner : (isMissile(name) ? "ranged" : "melee") + manner)
                + (damage.isEmpty() ? "" : " (" + damage + ")");
    }

    private boolean isMissile(String name) {
        return BlockWording.named(draft.module, Kind.ITEM, name.replaceFirst("(?i)^(\\+[0-9] |masterwork )", ""))
                .flatMap(ref -> draft.module.find(Kind.ITEM, ref))
                .filter(item ->
                        !item.attacks().isEmpty() && item.attacks().stream().allMatch(Weapon::ranged))
                .isPresent();
    }

    /** The item of the Damage row that names most of the weapon, or else the one in its place that names nothing. */
    private String damageOf(String weapon, int place) {
        Function<String, Set<String>> words =
                text -> Stream.of(BlockWording.plain(text).split(" ", -1))
                        .filter(word -> word.matches("\\p{L}{3,}"))
                        .map(word -> word.replaceFirst("ves$", "f").replaceFirst("e?s$|e$", ""))
                        .collect(Collectors.toSet());
        Set<String> wanted = words.apply(weapon);
        ToLongFunction<String> shared =
                damage -> words.apply(damage).stream().filter(wanted::contains).count();
        Optional<String> found = damages.stream()
                .filter(damage -> shared.applyAsLong(damage) > 0)
                .max(Comparator.comparingLong(shared))
                .or(() -> Optional.of(place).filter(i -> i >= 0).map(damages::get));
        found.ifPresent(usedDamages::add);
        return found.map(damage -> damage.replaceFirst(
                                "(?i)^(?:[0-9]{1,2} |\\+[1-9] )?[a-z][a-z' -]*:? \\(?(?=[0-9])", "")
                        .replaceAll("(?i) each\\b|[()]", ""))
                .orElse("");
    }
}
