package delvekit.editor.importing;

import delvekit.model.content.DamageType;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.rule.RegenerationRule;
import delvekit.model.core.Lists;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the paragraphs under a stat block. An ability is known by its heading's kind or by its wording, and never by whose it is. */
final class AbilityReader {
    /** A kind of ability, by its heading. The first whose reader succeeds has it. */
    private record Sort(String heading, Predicate<AbilityMaker> reader) {}

    private static final List<Sort> SORTS = List.of(
            new Sort("spell-like abilities|psionics", maker -> new CastingReader(maker).spellLike()),
            new Sort("spells", maker -> new CastingReader(maker).caster()),
            new Sort(".*spells (prepared|known)", maker -> new CastingReader(maker).spellList()),
            new Sort("summon .*", maker -> new CastingReader(maker).summoning()),
            new Sort("improved grab", maker -> new HoldReader(maker).grab()),
            new Sort("constrict", maker -> new HoldReader(maker).constrict()),
            new Sort("swallow whole", maker -> new HoldReader(maker).swallow()),
            new Sort("blood drain", maker -> new HoldReader(maker).bloodDrain()),
            new Sort("rend", maker -> new HoldReader(maker).rend()),
            new Sort("rake", maker -> new HoldReader(maker).rake()),
            new Sort("trample", maker -> new HoldReader(maker).trample()),
            new Sort("powerful charge", maker -> new HoldReader(maker).powerfulCharge()),
            new Sort("web", maker -> new HoldReader(maker).web()),
            new Sort("regeneration", AbilityReader::regeneration),
            new Sort("rock throwing", AbilityReader::rockThrowing),
            new Sort("poison", maker -> new AfflictionReader(maker).poison()),
            new Sort("energy drain", maker -> new AfflictionReader(maker).energyDrain()),
            new Sort(".*", maker -> maker.text.mentions("incubation") && new AfflictionReader(maker).disease()),
            new Sort(".*", maker -> comesWithAHit(maker) && new AfflictionReader(maker).other()),
            new Sort(".*", maker -> !comesWithAHit(maker) && new AreaReader(maker).read()),
            new Sort(".*", maker -> !maker.draft.hasTrait(maker.text.name) && new CastingReader(maker).namedSpell()),
            // The row has said all that there is to say, or the module has a trait of that name.
            new Sort(
                    ".*",
                    maker -> maker.draft.hasTrait(maker.text.name)
                            || (maker.text.isCalled("fast healing|damage reduction|spell resistance")
                                    && maker.draft.lists(maker.text.name))));

    private static final String CASTING = "(?i)spell-like abilities|.*spells (prepared|known)";

    private final CreatureDraft draft;

    AbilityReader(CreatureDraft draft) {
        this.draft = draft;
    }

    private static boolean comesWithAHit(AbilityMaker maker) {
        return maker.draft.creature().naturalAttacks().stream()
                        .flatMap(attack -> maker.draft.riders(attack.name()).stream())
                        .anyMatch(maker::isRider)
                || (maker.text.mentions(
                                "^[^.]*(\\b(hit|struck|bitten|touched|damaged) by\\b|\\bhits (with|an?)\\b|the touch of|successful (melee |\\w+ )?attack)")
                        && !maker.text.mentions("ranged touch|\\bcone\\b"));
    }

    private static boolean regeneration(AbilityMaker maker) {
        List<DamageType> stoppers = maker.text
                .sentence("(normal|lethal) damage")
                .filter(sentence -> !sentence.matches("(?is).*(weapons|descriptor).*"))
                .map(sentence ->
                        Lists.without(BlockWording.mentioned(DamageType.class, sentence), DamageType.WEAPON::equals))
                .orElse(List.of());
        if (!stoppers.isEmpty()) {
            maker.draft.set(
                    Creature::withRules,
                    maker.draft.creature().rules().stream()
                            .map(rule -> rule instanceof RegenerationRule healing
                                    ? healing.withExcept(stoppers)
                                    : rule)
                            .toList());
            maker.draft.unskip(line -> line.startsWith("Assumed") && line.contains("regeneration"));
        }
        return !stoppers.isEmpty();
    }

    private static boolean rockThrowing(AbilityMaker maker) {
        Optional<Integer> increment =
                maker.text.group("range increment (?:is|of) ([0-9]{1,3})").map(Integer::parseInt);
        increment.ifPresent(feet -> {
            maker.draft.set(
                    Creature::withNaturalAttacks,
                    maker.draft.creature().naturalAttacks().stream()
                            .map(attack -> attack.name().equals("Rock")
                                    ? attack.withWeapon(attack.weapon().withRangeIncrement(feet))
                                    : attack)
                            .toList());
            maker.draft.unskip(line -> line.startsWith("Assumed") && line.endsWith("for Rock"));
        });
        return increment.isPresent();
    }

    /** Of several paragraphs under one heading, a column of a table takes the one that names it. */
    private AbilityText own(List<AbilityText> alike) {
        List<String> words = List.of(BlockWording.plain(draft.creature().name()).split(" ", -1));
        return alike.stream()
                .max(Comparator.comparingLong(each -> words.stream()
                        .filter(word -> each.mentions("\\b" + Pattern.quote(word)))
                        .count()))
                .orElseThrow();
    }

    void read() {
        Map<String, List<AbilityText>> paragraphs = draft.block.unread().stream()
                .flatMap(paragraph -> AbilityText.of(paragraph).stream())
                .collect(Collectors.groupingBy(
                        each -> BlockWording.plain(each.name), LinkedHashMap::new, Collectors.toList()));
        for (List<AbilityText> alike : paragraphs.values()) {
            AbilityText text = own(alike);
            boolean listed = draft.lists(text.name)
                    || text.name.matches(CASTING)
                    || comesWithAHit(new AbilityMaker(draft, text));
            if (draft.block.shared()
                    && (!draft.lists(text.name) && !(text.name.matches(CASTING) && draft.lists("spell")))) {
                // It is another column's.
                alike.forEach(each -> draft.explain(each.whole));
            } else if ((listed || text.whole.matches("(?s)[^:]*\\((Ex|Su|Sp|Ps)\\).*")) && give(text)) {
                alike.forEach(each -> draft.explain(each.whole));
            }
        }
        // Some abilities have their numbers in the row, and need no paragraph.
        for (String item : BlockWording.items(draft.block.row(BlockRow.SPECIAL_ATTACKS))) {
            if (item.matches("(?i)(constrict|rend|rake|trample) " + AbilityText.DICE)
                    && !paragraphs.containsKey(BlockWording.plain(AbilityText.bare(item).name))) {
                give(AbilityText.bare(item.matches("(?i)rend.*") ? item + " with both claws" : item));
            }
        }
    }

    private boolean give(AbilityText text) {
        AbilityMaker maker = new AbilityMaker(draft, text);
        for (Sort sort : SORTS) {
            if (text.isCalled(sort.heading())
                    && draft.attempt(() -> sort.reader().test(maker))) {
                if (SORTS.indexOf(sort) < SORTS.size() - 1) {
                    draft.dropTrait(text.name);
                    text.rest().forEach(sentence -> draft.skip("A part of " + text.name, sentence));
                }
                draft.unskip(line -> line.startsWith("Special: ")
                        ? draft.names(line.substring("Special: ".length()), text.name)
                        : draft.creature().naturalAttacks().stream()
                                .anyMatch(attack -> line.startsWith(attack.name() + ": ")
                                        && maker.isRider(
                                                line.substring(attack.name().length() + 2))));
                return true;
            }
        }
        return false;
    }
}
