package delvekit.editor.importing;

import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.Flag;
import delvekit.model.content.Size;
import delvekit.model.content.creature.Body;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.FlagRule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what a creature is: its type, size, Hit Dice, abilities and speeds. */
final class BodyReader {
    private static final String DICE = "(?:(1) ?/ ?([0-9]{1,2}) ?|([0-9]{1,3}) ?)?d([0-9]{1,2})(?![0-9](?![0-9]?d))";
    /** An alignment in short, as it stands before a size. */
    static final String OUTLOOK = "(?:(?:Always|Usually|Often) )?(?:[LNC][GNE]|N|TN)";
    /** As adventures shorten them. */
    private static final Map<String, String> SHORT_CLASSES = Map.ofEntries(
            Map.entry("bbn", "barbarian"),
            Map.entry("brb", "barbarian"),
            Map.entry("brd", "bard"),
            Map.entry("clr", "cleric"),
            Map.entry("drd", "druid"),
            Map.entry("ftr", "fighter"),
            Map.entry("mnk", "monk"),
            Map.entry("pal", "paladin"),
            Map.entry("rgr", "ranger"),
            Map.entry("rng", "ranger"),
            Map.entry("rog", "rogue"),
            Map.entry("sor", "sorcerer"),
            Map.entry("wiz", "wizard"),
            Map.entry("com", "commoner"),
            Map.entry("war", "warrior"),
            Map.entry("adp", "adept"),
            Map.entry("ari", "aristocrat"),
            Map.entry("exp", "expert"));

    private static final String SPECIALISTS =
            "abj(urer)?|cjr|conjurer|div(iner)?|enc(hanter)?|evo(ker)?|ill(usionist)?|nec(romancer)?|tra(nsmuter)?";

    private final CreatureDraft draft;
    private final StatBlockText block;
    private final GameModule module;

    BodyReader(CreatureDraft draft) {
        this.draft = draft;
        block = draft.block;
        module = draft.module;
    }

    static Optional<Ref<CharacterClass>> type(GameModule module, String words) {
        return module.all(Kind.CLASS).entrySet().stream()
                .filter(each -> each.getValue().isMonsterType()
                        && (BlockWording.plain(words) + " ")
                                .startsWith(BlockWording.plain(each.getValue().name()) + " "))
                .max(Comparator.comparingInt(each -> each.getValue().name().length()))
                .map(Map.Entry::getKey);
    }

    /** Throws {@link BadInput}, naming every row that a creature cannot do without. */
    void read() {
        Matcher kind = StatBlockSplitter.SIZE_AND_TYPE.matcher(block.row(BlockRow.SIZE_AND_TYPE));
        boolean typed = kind.find();
        List<MatchResult> dice = BlockWording.all(DICE, hitDice(typed ? kind.group(2) : ""));
        List<Ability> unread = Arrays.stream(Ability.values())
                .filter(ability -> score(ability).isEmpty())
                .toList();
        String missing = Stream.of(
                        typed ? "" : "a size and type (such as \"Large Giant\")",
                        !dice.isEmpty() ? "" : "Hit Dice (such as \"Hit Dice: 4d8+11\")",
                        unread.size() < Ability.values().length
                                ? ""
                                : "abilities (such as \"Abilities: Str 21, Dex 8, …\")")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        if (!missing.isEmpty()) {
            throw new BadInput(
                    (block.rows().size() <= 1 ? "This is not a stat block. It lacks " : "The stat block lacks ")
                            + missing + ".");
        }
        Ref<CharacterClass> type = type(module, kind.group(2))
                .orElseThrow(() -> new BadInput(
                        "There is no monster type \"" + kind.group(2).strip() + "\"."
                                + Words.suggestion(
                                        kind.group(2).strip(),
                                        module.all(Kind.CLASS).values().stream()
                                                .filter(CharacterClass::isMonsterType)
                                                .map(CharacterClass::name)
                                                .toList())));
        unread.forEach(ability -> draft.skip("Missing, and taken as 10", Words.label(ability)));
        draft.set(
                Creature::withName,
                block.title().isBlank() ? BlockWording.title(kind.group().strip()) : BlockWording.title(block.title()));
        draft.set(
                Creature::withAbilities,
                Creature.Abilities.of(ability -> score(ability).orElse(10)));
        draft.set(Creature::withDescription, block.description());
        levels(type, dice);
        body(Size.valueOf(kind.group(1).toUpperCase(Locale.ROOT)));
        BlockWording.find("\\((.*)\\)", block.row(BlockRow.SIZE_AND_TYPE))
                .ifPresent(subtypes -> BlockWording.items(subtypes.group(1))
                        .forEach(subtype -> BlockWording.named(module, Kind.TRAIT, subtype + " subtype")
                                .or(() -> BlockWording.named(module, Kind.TRAIT, subtype))
                                .ifPresentOrElse(
                                        trait -> draft.add(Creature::traits, Creature::withTraits, trait),
                                        () -> draft.skip("Subtype", subtype))));
        String outlook = spelt(
                block.row(BlockRow.ALIGNMENT).isEmpty()
                        ? BlockWording.find("^" + OUTLOOK + "\\b", block.row(BlockRow.SIZE_AND_TYPE))
                                .map(MatchResult::group)
                                .orElse("")
                        : block.row(BlockRow.ALIGNMENT).replaceFirst("\\(.*", ""));
        draft.set(
                Creature::withAlignment,
                BlockWording.mentioned(Alignment.class, outlook).stream()
                        .max(Comparator.naturalOrder())
                        .or(() -> BlockWording.mentioned(
                                        Alignment.class,
                                        "neutral " + outlook.replaceFirst("(?i)always|usually|often|any", ""))
                                .stream()
                                .max(Comparator.naturalOrder()))
                        .orElse(Alignment.NEUTRAL));
        BlockWording.find(
                        "([0-9]{1,2}(?:[.,][0-9]{1,3})?|[.,][0-9]{1,3})(?: ?/ ?([1-9][0-9]?))?",
                        block.row(BlockRow.CHALLENGE))
                .ifPresent(rating -> draft.set(
                        Creature::withChallenge,
                        Math.round(1000.0
                                        * Double.parseDouble(rating.group(1).replace(',', '.'))
                                        / (rating.group(2) == null ? 1 : BlockWording.number(rating.group(2))))
                                / 1000.0));
    }

    private static String spelt(String outlook) {
        return Pattern.compile("\\b([LNC])([GNE])\\b")
                .matcher(outlook)
                .replaceAll(letters -> Map.of("L", "lawful", "N", "neutral", "C", "chaotic")
                                .get(letters.group(1)) + " "
                        + Map.of("G", "good", "N", "neutral", "E", "evil").get(letters.group(2)));
    }

    /** As dice. The short layout only counts them, and leaves their sides to the creature's type. */
    private String hitDice(String type) {
        String row = (block.row(BlockRow.HIT_DICE).isEmpty()
                        ? block.row(BlockRow.HIT_POINTS)
                        : block.row(BlockRow.HIT_DICE))
                .replaceAll("\\([^)]*hp[^)]*\\)", "");
        int sides = type(module, type)
                .flatMap(ref -> module.find(Kind.CLASS, ref))
                .map(CharacterClass::hitDie)
                .orElse(8);
        return BlockWording.find(DICE, row).isPresent()
                ? row
                : BlockWording.find(
                                block.row(BlockRow.HIT_DICE).isEmpty()
                                        ? "([0-9]{1,3}(?:/[0-9])?) ?HD"
                                        : "^([0-9]{1,3}(?:/[0-9])?)(?![0-9])",
                                row)
                        .map(count -> count.group(1) + " d" + sides)
                        .orElse("");
    }

    /** Those that the heading gives, as in "Male human Ftr2/Rog1", or the title, as in "4th-Level Barbarian". */
    private List<Creature.Levels> classes() {
        List<Creature.Levels> levels = new ArrayList<>();
        String heading = block.row(BlockRow.CLASSES)
                .replaceAll("(?i)\\(.*?\\)|(?<=cleric|paladin) of [\\p{L}' ]+?(?= ?[0-9])", "");
        for (MatchResult stated : BlockWording.all("([\\p{L} -]*?)(\\p{L}+) ?([0-9]{1,2})\\b", heading)) {
            String word = stated.group(2).toLowerCase(Locale.ROOT);
            String words = BlockWording.plain(
                    stated.group(1) + (word.matches(SPECIALISTS) ? "wizard" : SHORT_CLASSES.getOrDefault(word, word)));
            classWhere(name -> (" " + words).endsWith(" " + name))
                    .ifPresentOrElse(
                            ref -> levels.add(
                                    new Creature.Levels(ref, Math.max(1, BlockWording.number(stated.group(3))))),
                            () -> {
                                if (!block.title().contains(stated.group().strip())) {
                                    draft.skip(
                                            "Class, counted as Hit Dice of its type",
                                            stated.group(2) + " " + stated.group(3));
                                }
                            });
        }
        BlockWording.find("([1-9][0-9]?)(?:st|nd|rd|th)", block.title())
                .filter(unused -> levels.isEmpty())
                .ifPresent(count -> classWhere(
                                name -> BlockWording.plain(block.title()).contains("level " + name))
                        .ifPresent(ref -> levels.add(new Creature.Levels(ref, BlockWording.number(count.group(1))))));
        return levels;
    }

    private Optional<Ref<CharacterClass>> classWhere(Predicate<String> named) {
        return module.all(Kind.CLASS).entrySet().stream()
                .filter(each -> !each.getValue().isMonsterType()
                        && named.test(BlockWording.plain(each.getValue().name())))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** A dash in place of a score means that it has none. */
    private Optional<Integer> score(Ability ability) {
        return BlockWording.find(
                        "\\b" + ability.shortName() + "[a-z]*\\.?:? ?(?:([0-9]{1,3})|[-_Ø]|none|n/a)",
                        block.row(BlockRow.ABILITIES))
                .map(match -> match.group(1) == null ? 0 : BlockWording.number(match.group(1)));
    }

    /** Dice that are not the type's own go to a class that the title names. A single leading die goes to the type's usual class. */
    private void levels(Ref<CharacterClass> typeRef, List<MatchResult> dice) {
        CharacterClass type = module.find(Kind.CLASS, typeRef).orElseThrow();
        List<Creature.Levels> levels = new ArrayList<>();
        int racial = 0;
        int sides = 0;
        List<int[]> groups = dice.stream()
                .map(match -> new int[] {
                    match.group(3) == null ? 1 : Math.max(1, BlockWording.number(match.group(3))),
                    BlockWording.number(match.group(4))
                })
                .toList();
        int leading = groups.get(0)[0];
        for (Creature.Levels stated : classes()) {
            int die = module.find(Kind.CLASS, stated.in()).orElseThrow().hitDie();
            // The group of just its dice, or else the last that has enough of them. Several classes may be printed as
            // one group.
            groups.stream()
                    .filter(group -> group[0] >= stated.count() && (group[1] == die || groups.size() == 1))
                    .reduce((best, next) -> best[0] == stated.count() ? best : next)
                    .ifPresentOrElse(
                            group -> {
                                group[0] -= stated.count();
                                levels.add(stated);
                            },
                            () -> draft.skip(
                                    "Class levels that its Hit Dice do not have", stated.in() + " " + stated.count()));
        }
        for (int i = 0; i < groups.size(); i++) {
            int count = groups.get(i)[0];
            int die = groups.get(i)[1];
            if (count == 1
                    && racial == 0
                    && i == 0
                    && dice.get(0).group(2) == null
                    && module.find(Kind.CLASS, type.singleDie())
                            .filter(in -> in.hitDie() == die)
                            .isPresent()
                    && leading == 1) {
                levels.add(0, new Creature.Levels(type.singleDie(), 1));
            } else if (count > 0) {
                if (sides > 0 && sides != die) {
                    draft.skip("Hit Dice of a second kind, counted as the first", count + "d" + die);
                }
                sides = sides > 0 ? sides : die;
                racial += count;
            }
        }
        if (racial > 200) {
            throw new BadInput("It has " + racial + " Hit Dice, and the limit is 200.");
        }
        if (racial > 0) {
            levels.add(0, new Creature.Levels(typeRef, racial));
        }
        // With class levels alone, it is still a creature of its type.
        else {
            type.features()
                    .forEach(feature -> draft.add(
                            Creature::rules, Creature::withRules, new RuleGroup(feature.name(), feature.rules())));
        }
        draft.set(Creature::withLevels, List.copyOf(levels));
        int divisor = dice.get(0).group(2) == null
                ? 1
                : Math.max(1, Math.min(16, BlockWording.number(dice.get(0).group(2))));
        draft.set(
                Creature::withHitDice,
                new Creature.HitDice(
                        sides == type.hitDie() ? 0 : Math.min(20, sides),
                        divisor,
                        Creature.Grade.USUAL,
                        Creature.Grade.USUAL,
                        Creature.Grade.USUAL));
    }

    private void body(Size size) {
        String speeds = Pattern.compile("(?i)(?<![(0-9])([0-9]{1,2}) (?:squares|sq)\\b")
                .matcher(block.row(BlockRow.SPEED))
                .replaceAll(squares -> Integer.parseInt(squares.group(1)) * Square.FEET + " ft.");
        String unarmored = BlockWording.find("base (?:land )?(?:speed )?(.*)", speeds)
                .map(match -> match.group(1))
                .orElse(speeds);
        int reach = BlockWording.find("ft\\.? ?/ ?([0-9]{1,3})", block.row(BlockRow.SPACE))
                .map(match -> BlockWording.number(match.group(1)))
                .orElse(0);
        draft.set(
                Creature::withBody,
                new Body(
                        size,
                        speeds.isBlank() ? 30 : feet("^", unarmored),
                        Math.max(feet("fly(?: speed)?", speeds), feet("fly(?: speed)?", unarmored)),
                        feet("swim(?: speed)?", speeds),
                        reach == size.reach() ? 0 : Math.min(120, reach)));
        BlockWording.all("(climb|burrow) [0-9]+ ?ft", speeds).stream()
                .map(match -> match.group(1).toLowerCase(Locale.ROOT))
                .distinct()
                .forEach(mode -> draft.rule(
                        mode, new FlagRule(mode.equals("climb") ? Flag.CLIMBS : Flag.BURROWS, new Always())));
    }

    private static int feet(String mode, String text) {
        return Math.max(0, Math.min(500, BlockWording.after(mode, text).orElse(0)));
    }
}
