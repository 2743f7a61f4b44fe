package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.Skill;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.SavingThrowEffect;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.FlagRule;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.content.rule.ProficientRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.text.Refusal;
import delvekit.model.text.SheetLabel;
import delvekit.model.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a creature is owed for its levels, what it has spent, and why it may not take something. The wizard, the checker and levelling up all ask this. */
public final class BuildRules {
    public static final int HIGHEST_LEVEL = 20;

    /**
     * Some picks of one kind.
     *
     * @param from unset for the feats that every creature gains
     */
    public record Pool(Text name, Ref<Keyword> from, int size, List<Ref<?>> taken) {
        public int left() {
            return size - taken.size();
        }
    }

    /** Something that the author has overruled, with the field that holds it. */
    public record Warning(String field, Text message) {}

    private final CreatureSheet sheet;
    private final GameModule module;
    private final Creature definition;
    private final Creature creature;

    public BuildRules(GameModule module, Creature creature) {
        this.module = module;
        definition = creature;
        sheet = new CreatureSheet(module, creature);
        this.creature = sheet.creature();
    }

    public CreatureSheet sheet() {
        return sheet;
    }

    /** The classes' choices first, and the general feats last. A feat goes to the first pool that has room for it. */
    public List<Pool> pools() {
        List<Pool> pools = new ArrayList<>();
        List<Ref<Feat>> feats = new ArrayList<>(creature.feats().stream()
                .filter(pick -> !pick.bonus())
                .map(Creature.Pick::feat)
                .toList());
        List<Ref<Trait>> traits = new ArrayList<>(creature.traits());
        for (ClassLevels classLevels : sheet.classes()) {
            for (CharacterClass.Choice choice : classLevels.in().choices()) {
                int size = (int) choice.levels().stream()
                        .filter(level -> level <= classLevels.level())
                        .count();
                List<Ref<Trait>> options = traits.stream()
                        .filter(ref -> module.find(Kind.TRAIT, ref)
                                .filter(trait -> trait.keywords().contains(choice.from()))
                                .isPresent())
                        .limit(size)
                        .toList();
                List<Ref<Feat>> bonus = feats.stream()
                        .filter(ref -> module.find(Kind.FEAT, ref)
                                .filter(feat -> feat.keywords().contains(choice.from()))
                                .isPresent())
                        .limit(size - options.size())
                        .toList();
                options.forEach(traits::remove);
                bonus.forEach(feats::remove);
                if (size > 0) {
                    pools.add(new Pool(
                            Text.concat(classLevels.in().shownName(), ": ", choice.name()),
                            choice.from(),
                            size,
                            Lists.<Ref<?>>both(options, bonus)));
                }
            }
        }
        pools.add(new Pool(
                SheetLabel.FEATS,
                Ref.none(),
                sheet.lacks(Ability.INTELLIGENCE)
                        ? 0
                        : 1
                                + sheet.level() / 3
                                + sheet.atRest().bonus(Stat.FEATS).total(),
                List.<Ref<?>>copyOf(feats)));
        return pools;
    }

    /** What a feat that is for one choice could be for: its keywords or its spells, or else the creature's own attacks and special attacks. */
    public List<String> choices(Feat feat) {
        boolean special = feat.rules().stream()
                .anyMatch(rule -> rule instanceof ModifierRule modifier && modifier.stat() == Stat.SAVE_DIFFICULTY);
        return (!feat.schools().isEmpty()
                        ? schools(module, creature, feat).map(Ref::id)
                        : !feat.spells().isEmpty()
                                ? feat.spells().stream().map(ref -> module.of(Spell.class, ref))
                                : Stream.concat(
                                        special
                                                ? module
                                                        .findAll(
                                                                Kind.ACTION,
                                                                List.copyOf(sheet.actions()
                                                                        .keySet()))
                                                        .stream()
                                                        .filter(action -> Effect.all(action.effects())
                                                                .anyMatch(SavingThrowEffect.class::isInstance))
                                                        .map(Action::name)
                                                : Stream.empty(),
                                        sheet.attacks().stream()
                                                .map(attack -> attack.name().replaceAll("\\s*\\+[0-9]+", ""))))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    /** The commonest among its spells first. */
    private static Stream<Ref<Keyword>> schools(GameModule module, Creature creature, Feat feat) {
        List<Spell> known = module.findAll(Kind.SPELL, creature.spells());
        return feat.schools().stream()
                .sorted(Comparator.comparingLong(school -> -known.stream()
                        .filter(spell -> spell.keywords().contains(school))
                        .count()));
    }

    /** What a feat is for when nothing was chosen: the school that it casts most, or the weapon in its hands that the feat would train it with. */
    static Optional<String> obviousChoice(GameModule module, Creature creature, Feat feat) {
        return !feat.perWeapon()
                ? Optional.empty()
                : schools(module, creature, feat)
                        .map(Ref::id)
                        .findFirst()
                        .or(() -> module.findAll(Kind.ITEM, creature.equipment()).stream()
                                .filter(item -> feat.rules().stream()
                                        .anyMatch(rule -> rule instanceof ProficientRule trained
                                                && item.keywords().contains(trained.category())))
                                .map(Item::name)
                                .findFirst());
    }

    public int raises() {
        return sheet.level() / 4;
    }

    public int skillPoints() {
        int bonus = sheet.modifier(Ability.INTELLIGENCE);
        int extra = sheet.atRest().bonus(Stat.SKILL_POINTS_A_LEVEL).total();
        return sheet.lacks(Ability.INTELLIGENCE)
                ? 0
                : sheet.classes().stream()
                        .mapToInt(classLevels -> (Math.max(1, classLevels.in().skillPoints() + bonus) + extra)
                                * (classLevels.level()
                                        + (classLevels.equals(sheet.classes().get(0)) ? 3 : 0)))
                        .sum();
    }

    public boolean isClassSkill(Ref<Skill> skill) {
        return sheet.classes().stream()
                .anyMatch(classLevels -> classLevels.in().isMonsterType()
                        || classLevels.in().skills().contains(skill));
    }

    public int costOfRank(Ref<Skill> skill) {
        return isClassSkill(skill) ? 1 : 2;
    }

    public int mostRanks(Ref<Skill> skill) {
        return (sheet.level() + 3) / costOfRank(skill);
    }

    public int skillPointsLeft() {
        return skillPoints()
                - creature.skills().stream()
                        .mapToInt(each -> each.ranks() * costOfRank(each.skill()))
                        .sum();
    }

    /** The prerequisites that it does not meet, as a sentence. */
    public Optional<Text> unmet(List<Requirement> prerequisites) {
        return Optional.of(prerequisites.stream()
                        .filter(requirement -> !requirement.holds(sheet.atRest()))
                        .map(requirement -> requirement.describe(module))
                        .map(Text::of)
                        .collect(Text.joining(", ")))
                .filter(text -> !text.isEmpty())
                .map(text -> Refusal.NEEDS.with(text));
    }

    public Optional<Text> whyNot(Feat feat) {
        return unmet(feat.prerequisites())
                .or(() -> noRoom(
                        pool -> !pool.from().isSet() || feat.keywords().contains(pool.from()),
                        Refusal.NO_FEAT_SLOT_IS_LEFT));
    }

    /** Whether taking a feat would change nothing, because it has the feat or all the training that the feat gives. */
    public boolean hasInEffect(Ref<Feat> ref, Feat feat) {
        List<Ref<Keyword>> trained = sheet.rules(ProficientRule.class).stream()
                .filter(grant -> grant.scope().isEmpty())
                .map(grant -> grant.rule().category())
                .toList();
        return (!feat.perWeapon() && !feat.repeatable() && sheet.feats().contains(ref))
                || (!feat.rules().isEmpty()
                        && feat.rules().stream()
                                .allMatch(rule -> rule instanceof ProficientRule training
                                        ? trained.contains(training.category())
                                        : rule instanceof FlagRule state
                                                && !feat.perWeapon()
                                                && feat.metamagic() == 0
                                                && sheet.rules(FlagRule.class).stream()
                                                        .anyMatch(grant -> grant.scope()
                                                                        .isEmpty()
                                                                && grant.origin()
                                                                        .isEmpty()
                                                                && grant.rule().equals(state))));
    }

    public Optional<Text> whyNot(Trait trait) {
        return unmet(trait.prerequisites())
                .or(() -> trait.keywords().isEmpty()
                        ? Optional.empty()
                        : noRoom(pool -> trait.keywords().contains(pool.from()), Refusal.NO_CLASS_HAS_CHOICE_LEFT));
    }

    private Optional<Text> noRoom(Predicate<Pool> suits, Text reason) {
        return pools().stream().anyMatch(pool -> pool.left() > 0 && suits.test(pool))
                ? Optional.empty()
                : Optional.of(reason);
    }

    public Optional<Text> whyNot(Spell spell) {
        List<ClassLevels> sources = Spellcasting.sources(sheet, spell);
        if (sources.isEmpty()) {
            return Optional.of(Refusal.NONE_OF_ITS_CLASSES_CASTS_SPELLS);
        }
        if (!spell.classes().isEmpty() && !sources.get(0).lists(spell)) {
            return Optional.of(Refusal.NOT_ON_ITS_CLASS_LISTS);
        }
        int level = sources.get(0).levelOf(spell);
        if (sources.stream()
                .anyMatch(classLevels -> Spellcasting.slots(sheet, classLevels, classLevels.levelOf(spell))
                                .total()
                        > 0)) {
            return Optional.empty();
        }
        Ability ability = sources.get(0).in().casting().ability();
        return Optional.of(
                sheet.score(ability).total() < 10 + level
                        ? Refusal.NEEDS_SCORE.with(Words.label(ability), (10 + level))
                        : Refusal.HAS_NO_LEVEL_SPELL_SLOTS.with(level));
    }

    /** Why one more item would not sit well beside what it has. */
    public Optional<String> whyNot(Item item) {
        return trouble(item, 1).map(Text::toString);
    }

    private Optional<Text> trouble(Item item, int more) {
        if (item.slot() == Item.Slot.NOTHING) {
            return Optional.of(Refusal.CANNOT_BE_WORN_OR_WIELDED);
        }
        if (sheet.equipment().stream()
                                .filter(other -> other.slot() == item.slot())
                                .count()
                        + more
                > item.slot().room()) {
            return Optional.of(Refusal.ANOTHER_ITEM_IS_ALREADY_WORN_THERE);
        }
        if (sheet.isTrainedWith(item)
                || (item.attacks().isEmpty() && item.armor().penalty() == 0)) {
            return Optional.empty();
        }
        return Optional.of(Refusal.NOT_TRAINED_WITH_THIS.with(
                Words.signed(item.attacks().isEmpty() ? -item.armor().penalty() : -4)));
    }

    public List<Warning> warnings() {
        List<Warning> warnings = new ArrayList<>();
        List<Pool> pools = pools();
        each(
                warnings,
                "levels",
                Kind.CLASS,
                creature.levels().stream().map(Creature.Levels::in).toList(),
                (in, index) -> unmet(in.prerequisites()));
        each(
                warnings,
                "templates",
                Kind.TEMPLATE,
                creature.templates(),
                (template, index) -> beforeTemplate(index).unmet(template.prerequisites()));
        each(
                warnings,
                "feats",
                Kind.FEAT,
                creature.feats().stream().map(Creature.Pick::feat).toList(),
                (feat, index) -> feat.perWeapon()
                                && creature.feats().get(index).weapon().isBlank()
                                && obviousChoice(module, creature, feat).isEmpty()
                        ? Optional.of(Refusal.NOTHING_IS_CHOSEN_FOR_IT)
                        : creature.feats().get(index).bonus() ? Optional.empty() : unmet(feat.prerequisites()));
        each(
                warnings,
                "traits",
                Kind.TRAIT,
                creature.traits(),
                (trait, index) -> unmet(trait.prerequisites())
                        .or(() -> Optional.of(Refusal.NO_CLASS_HAS_CHOICE_LEFT)
                                .filter(unused -> !trait.keywords().isEmpty()
                                        && pools.stream()
                                                .noneMatch(pool -> pool.taken()
                                                        .contains(creature.traits()
                                                                .get(index))))));
        each(warnings, "spells", Kind.SPELL, creature.spells(), (spell, index) -> whyNot(spell));
        each(warnings, "equipment", Kind.ITEM, creature.equipment(), (item, index) -> trouble(item, 0));
        each(
                warnings,
                "skills",
                Kind.SKILL,
                creature.skills().stream().map(Creature.Ranks::skill).toList(),
                (skill, index) -> Optional.of(creature.skills().get(index).skill())
                        .filter(ref -> sheet.ranks(ref) > mostRanks(ref))
                        .map(ref -> Refusal.MAY_HAVE_AT_MOST_RANKS.with(mostRanks(ref))));
        overspent(warnings, "feats", -pools.get(pools.size() - 1).left(), "feat");
        overspent(warnings, "skills", -skillPointsLeft(), "skill point");
        overspent(warnings, "raises", creature.raises().size() - raises(), "ability increase");
        return warnings;
    }

    private BuildRules beforeTemplate(int index) {
        return new BuildRules(
                module, definition.withTemplates(definition.templates().subList(0, index)));
    }

    private <T extends Named> void each(
            List<Warning> warnings,
            String field,
            Kind<T> kind,
            List<Ref<T>> refs,
            BiFunction<T, Integer, Optional<Text>> trouble) {
        for (int i = 0; i < refs.size(); i++) {
            int index = i;
            module.find(kind, refs.get(i))
                    .ifPresent(entry -> trouble.apply(entry, index)
                            .ifPresent(why -> warnings.add(
                                    new Warning(field + "/" + index, Text.concat(entry.shownName(), " – ", why)))));
        }
    }

    private static void overspent(List<Warning> warnings, String field, int excess, String noun) {
        if (excess > 0) {
            warnings.add(new Warning(field, Refusal.HAS_MORE_THAN_ITS_LEVELS_GIVE.with(Words.count(excess, noun))));
        }
    }
}
