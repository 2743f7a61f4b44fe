package delvekit.editor.importing;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
            new Sort("swallow whole.*", maker -> new HoldReader(maker).swallow()),
            new Sort("blood drain", maker -> new HoldReader(maker).bloodDrain()),
            new Sort("rend", maker -> new HoldReader(maker).rend()),
            new Sort("rake", maker -> new HoldReader(maker).rake()),
            new Sort("trample", maker -> new HoldReader(maker).trample()),
            new Sort("powerful charge", maker -> new HoldReader(maker).powerfulCharge()),
            new Sort("web", maker -> new HoldReader(maker).web()),
            new Sort("attach|adhesive", maker -> new HoldReader(maker).attach()),
            new Sort("create spawn", maker -> new CastingReader(maker).spawn()),
            new Sort("regeneration", maker -> new QualityReader(maker).regeneration()),
            new Sort("rock throwing", maker -> new QualityReader(maker).rockThrowing()),
            new Sort("smite .*", maker -> new QualityReader(maker).smite()),
            new Sort(".*(rage|frenzy)", maker -> new QualityReader(maker).frenzy()),
            new Sort("poison", maker -> new AfflictionReader(maker).poison()),
            new Sort("energy drain", maker -> new AfflictionReader(maker).energyDrain()),
            new Sort(".*", maker -> maker.text.mentions("incubation") && new AfflictionReader(maker).disease()),
            new Sort(".*", maker -> new AfflictionReader(maker).bleeding()),
            new Sort(
                    ".*",
                    maker -> maker.text.mentions("^[^.]*damage[^.]*successful grapple check")
                            && new HoldReader(maker).constrict()),
            new Sort(
                    ".*",
                    maker -> maker.text.mentions("grabbed (victims|opponent)|successfully grabs")
                            && new HoldReader(maker).onTheHeld()),
            new Sort(".*", maker -> new QualityReader(maker).touch()),
            new Sort(".*", maker -> comesWithAHit(maker) && new AfflictionReader(maker).other()),
            new Sort(".*", maker -> new QualityReader(maker).shot()),
            new Sort(
                    ".*",
                    maker -> (!comesWithAHit(maker) || maker.text.isCalled("whirlwind|vortex|engulf"))
                            && new AreaReader(maker).read()),
            new Sort(
                    ".*",
                    maker -> !maker.draft.hasTrait(maker.text.name)
                            && !comesWithAHit(maker)
                            && new SpellWording(maker).single()),
            new Sort(".*", maker -> !maker.draft.hasTrait(maker.text.name) && new QualityReader(maker).standing()),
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

    private static boolean hasRider(AbilityMaker maker) {
        return maker.draft.creature().naturalAttacks().stream()
                .flatMap(attack -> maker.draft.riders(attack.name()).stream())
                .anyMatch(maker::isRider);
    }

    private static boolean comesWithAHit(AbilityMaker maker) {
        return hasRider(maker)
                || (maker.text.mentions(
                                "^([^.]*\\.){0,2}[^.]*(\\b(hit|struck|bitten|touched|damaged) by\\b|\\bhits (with|an?)\\b|the touch of|successful (melee |\\w+ )?attack|\\bA (hit|blow) from|\\btouches must|with a swarm in its (space|square))")
                        && !maker.text.mentions("ranged touch|\\bcone\\b"));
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

    private static Map<String, List<AbilityText>> byName(List<String> paragraphs) {
        return paragraphs.stream()
                .flatMap(paragraph -> AbilityText.of(paragraph).stream())
                .collect(Collectors.groupingBy(
                        each -> BlockWording.plain(each.name), LinkedHashMap::new, Collectors.toList()));
    }

    private boolean isOfItsKin(AbilityText text) {
        return draft.block.shared()
                || Stream.of(BlockWording.plain(draft.creature().name()).split(" ", -1))
                        .anyMatch(word -> word.length() > 3 && text.mentions("\\b" + Pattern.quote(word)));
    }

    private boolean isUnread(AbilityText text) {
        return hasRider(new AbilityMaker(draft, text))
                || draft.creature().unmodelled().stream()
                        .anyMatch(line -> line.startsWith("Special: ")
                                && BlockWording.plain(line.substring("Special: ".length())
                                                .replaceFirst(" ?[(+0-9].*", ""))
                                        .equals(BlockWording.plain(text.name)));
    }

    private boolean isListed(AbilityText text) {
        return draft.lists(text.name)
                || (text.name.matches(CASTING) && draft.lists("spell"))
                || hasRider(new AbilityMaker(draft, text));
    }

    void read() {
        Map<String, List<AbilityText>> paragraphs = byName(draft.block.unread());
        Map<String, List<AbilityText>> common = byName(draft.block.common());
        paragraphs.forEach((name, alike) -> {
            AbilityText own = draft.block.shared() ? own(alike).borrowed() : own(alike);
            AbilityText text = common.getOrDefault(name, List.of()).stream().reduce(own, AbilityText::with);
            boolean another = draft.block.shared() && !isListed(text);
            if (another
                    || ((isListed(text)
                                    || text.name.matches(CASTING)
                                    || AbilityText.isAbility(text.whole)
                                    || comesWithAHit(new AbilityMaker(draft, text)))
                            && give(text))) {
                alike.forEach(each -> draft.explain(each.whole));
            }
        });
        // What it lists and is still unread may be told of for its family, or under a block of its kin.
        Set<String> seen = new HashSet<>(paragraphs.keySet());
        Stream.concat(
                        common.values().stream().flatMap(List::stream),
                        byName(draft.block.others()).values().stream()
                                .flatMap(List::stream)
                                .filter(this::isOfItsKin))
                .forEach(text -> {
                    String name = BlockWording.plain(text.name);
                    if (isUnread(text)
                            && (!text.name.matches(CASTING) || !paragraphs.containsKey(name))
                            && !text.isCalled(".*spells.*")
                            && give(text.borrowed())) {
                        seen.add(name);
                        paragraphs.getOrDefault(name, List.of()).stream()
                                .filter(own -> own.mentions("^The save DC[^.]*\\.?$"))
                                .forEach(own -> draft.explain(own.whole));
                    }
                });
        // Some abilities have their numbers in the row, and need no paragraph.
        for (String item : BlockWording.items(draft.block.row(BlockRow.SPECIAL_ATTACKS))) {
            if (item.matches("(?i)(constrict|rend|rake|trample) " + AbilityText.DICE)
                    && !seen.contains(BlockWording.plain(AbilityText.bare(item).name))) {
                give(AbilityText.bare(item.matches("(?i)rend.*") ? item + " with both claws" : item));
            }
        }
    }

    private boolean give(AbilityText whole) {
        AbilityText text = whole.with(draft.block.figures()).of(draft.creature());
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
