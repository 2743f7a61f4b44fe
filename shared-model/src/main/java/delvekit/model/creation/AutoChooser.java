package delvekit.model.creation;

import delvekit.model.content.Ability;
import delvekit.model.content.Keyword;
import delvekit.model.content.Skill;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.SpellsKnown;
import delvekit.model.state.LevelChoices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Spends whatever a creature's levels have given it and it has not yet spent. It never overrules anything, or takes back a choice. */
public final class AutoChooser {
    private static final String RANGED = "ranged";

    /** Of each level, for one that may prepare any spell on its list. */
    private static final int FAVOURITES = 4;

    private final GameModule module;
    private final long seed;

    public AutoChooser(GameModule module, long seed) {
        this.module = module;
        this.seed = seed;
    }

    /** A hero's next level in a class, with everything chosen. */
    public LevelChoices advance(Creature before, Ref<CharacterClass> in) {
        return between(
                before,
                everything(before, before.withLevels(Lists.plus(before.levels(), new Creature.Levels(in, 1)))),
                in);
    }

    /** What was chosen for one more level. */
    public static LevelChoices between(Creature before, Creature after, Ref<CharacterClass> in) {
        List<Creature.Ranks> ranks = after.skills().stream()
                .map(each -> new Creature.Ranks(
                        each.skill(),
                        each.ranks()
                                - before.skills().stream()
                                        .filter(old -> old.skill().equals(each.skill()))
                                        .mapToInt(Creature.Ranks::ranks)
                                        .sum()))
                .filter(each -> each.ranks() > 0)
                .toList();
        return new LevelChoices(
                in,
                Lists.minus(after.raises(), before.raises()),
                Lists.minus(after.feats(), before.feats()),
                Lists.minus(after.traits(), before.traits()),
                ranks,
                Lists.minus(after.spells(), before.spells()));
    }

    public Creature everything(Creature creature) {
        return everything(Schema.defaults(Creature.class), creature);
    }

    /** @param before the same creature without its newest levels */
    public Creature everything(Creature before, Creature creature) {
        return spells(before, picks(skills(raises(creature))));
    }

    /** The class that it has most levels in. */
    public static Optional<ClassLevels> main(GameModule module, Creature creature) {
        return ClassLevels.of(module, creature).stream().max(Comparator.comparingInt(ClassLevels::level));
    }

    private List<CharacterClass> classes(Creature creature) {
        return ClassLevels.of(module, creature).stream()
                .sorted(Comparator.comparingInt(classLevels -> -classLevels.level()))
                .map(ClassLevels::in)
                .toList();
    }

    public Creature raises(Creature creature) {
        Ability best = classes(creature).stream()
                .flatMap(in -> in.advice().abilities().stream())
                .findFirst()
                .orElse(Ability.STRENGTH);
        int trained = ClassLevels.of(module, creature).stream()
                        .anyMatch(classLevels -> !classLevels.in().isMonsterType())
                ? new BuildRules(module, creature).raises()
                : 0;
        return creature.withRaises(Lists.both(
                creature.raises(),
                Collections.nCopies(Math.max(0, trained - creature.raises().size()), best)));
    }

    public Creature skills(Creature creature) {
        BuildRules build = new BuildRules(module, creature);
        int left = build.skillPointsLeft();
        Map<Ref<Skill>, Integer> ranks = new LinkedHashMap<>();
        creature.skills().forEach(each -> ranks.merge(each.skill(), each.ranks(), Integer::sum));
        for (Ref<Skill> skill : Stream.of(
                        List.copyOf(ranks.keySet()),
                        classes(creature).stream()
                                .flatMap(in -> in.skills().stream())
                                .toList(),
                        List.copyOf(module.all(Kind.SKILL).keySet()))
                .flatMap(List::stream)
                .distinct()
                .toList()) {
            int bought = Math.min(
                    left / build.costOfRank(skill),
                    Math.min(99, build.mostRanks(skill)) - ranks.getOrDefault(skill, 0));
            if (bought > 0) {
                ranks.merge(skill, bought, Integer::sum);
                left -= bought * build.costOfRank(skill);
            }
        }
        return creature.withSkills(ranks.entrySet().stream()
                .map(each -> new Creature.Ranks(each.getKey(), each.getValue()))
                .toList());
    }

    /** Its classes' choices, and its feats. */
    public Creature picks(Creature start) {
        Creature creature = start;
        for (Optional<Creature> next = pickOne(creature); next.isPresent(); next = pickOne(creature)) {
            creature = next.get();
        }
        return creature;
    }

    private Optional<Creature> pickOne(Creature creature) {
        BuildRules build = new BuildRules(module, creature);
        List<Ref<Keyword>> open = build.pools().stream()
                .filter(pool -> pool.left() > 0)
                .map(BuildRules.Pool::from)
                .toList();
        if (open.isEmpty()) {
            return Optional.empty();
        }
        Optional<Creature> option = shuffled(Kind.TRAIT)
                .filter(each -> !Collections.disjoint(each.getValue().keywords(), open)
                        && !build.sheet().traits().contains(each.getKey())
                        && build.whyNot(each.getValue()).isEmpty())
                .findFirst()
                .map(each -> creature.withTraits(Lists.plus(creature.traits(), each.getKey())));

        // With nothing left that its classes advise, a feat with no prerequisites suits anyone.
        Stream<Ref<Feat>> wanted = Stream.concat(
                classes(creature).stream().flatMap(in -> in.advice().feats().stream()),
                shuffled(Kind.FEAT)
                        .sorted(Comparator.comparing(
                                each -> !each.getValue().prerequisites().isEmpty()))
                        .map(Map.Entry::getKey));
        return option.or(() -> wanted.filter(ref -> !build.sheet().feats().contains(ref))
                .flatMap(ref -> module
                        .find(Kind.FEAT, ref)
                        .filter(feat -> build.whyNot(feat).isEmpty() && !build.hasInEffect(ref, feat))
                        .map(feat -> new Creature.Pick(
                                ref, feat.perWeapon() ? build.choices(feat).get(0) : "", false))
                        .stream())
                .findFirst()
                .map(pick -> creature.withFeats(Lists.plus(creature.feats(), pick))));
    }

    public Creature spells(Creature creature) {
        return spells(Schema.defaults(Creature.class), creature);
    }

    private Creature spells(Creature before, Creature start) {
        BuildRules build = new BuildRules(module, start);
        CreatureSheet old = new CreatureSheet(module, before);
        Creature creature = start;
        SpellsKnown known = new SpellsKnown(old, build.sheet());
        for (Map.Entry<Ref<Spell>, Spell> each : shuffled(Kind.SPELL)
                .sorted(Comparator.comparingInt(each -> -each.getValue().level()))
                .filter(each -> !each.getValue().classes().isEmpty()
                        && !start.spells().contains(each.getKey())
                        && build.whyNot(each.getValue()).isEmpty())
                .toList()) {
            int left = known.left(each.getValue());
            if (left == SpellsKnown.ANY
                    ? module.findAll(Kind.SPELL, creature.spells()).stream()
                                    .filter(spell ->
                                            spell.level() == each.getValue().level())
                                    .count()
                            < FAVOURITES
                    : left > 0) {
                creature = creature.withSpells(Lists.plus(creature.spells(), each.getKey()));
                known = new SpellsKnown(old, new CreatureSheet(module, creature));
            }
        }
        return creature;
    }

    /** The gear that its class advises at its level, for the places where it has nothing. */
    public Creature equipment(Creature creature) {
        List<Ref<Item>> kit = new ArrayList<>();
        int level = new CreatureSheet(module, creature).level();
        main(module, creature).stream()
                .flatMap(classLevels -> classLevels.in().advice().gear().stream())
                .filter(gear -> gear.level() <= level)
                .forEach(gear -> {
                    kit.removeIf(ref -> placeOf(ref).equals(placeOf(gear.item())));
                    kit.add(gear.item());
                });
        kit.removeIf(ref ->
                creature.equipment().stream().anyMatch(own -> placeOf(own).equals(placeOf(ref))));
        kit.sort(Comparator.comparing(ref -> placeOf(ref).equals(RANGED)));
        return creature.withEquipment(Lists.both(creature.equipment(), kit));
    }

    /** With the gear that its class advises for the levels that it has gained, in place of what it had there. */
    public Creature regeared(Creature creature, int formerLevel) {
        int level = new CreatureSheet(module, creature).level();
        List<String> outgrown = main(module, creature).stream()
                .flatMap(classLevels -> classLevels.in().advice().gear().stream())
                .filter(gear -> gear.level() > formerLevel && gear.level() <= level)
                .map(gear -> placeOf(gear.item()))
                .toList();
        Creature geared = equipment(
                creature.withEquipment(Lists.without(creature.equipment(), own -> outgrown.contains(placeOf(own)))));
        // It attacks with the first weapon that reaches.
        return geared.withEquipment(geared.equipment().stream()
                .sorted(Comparator.comparing(ref -> placeOf(ref).equals(RANGED)))
                .toList());
    }

    private String placeOf(Ref<Item> ref) {
        return module.find(Kind.ITEM, ref)
                .map(item -> !item.attacks().isEmpty() && item.attacks().get(0).ranged()
                        ? RANGED
                        : item.slot().name())
                .orElse("");
    }

    <T> Stream<Map.Entry<Ref<T>, T>> shuffled(Kind<T> kind) {
        return module.all(kind).entrySet().stream()
                .sorted(Comparator.comparingLong(
                        each -> Ids.hash(seed, each.getKey().id())));
    }
}
