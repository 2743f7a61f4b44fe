package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.Save;
import delvekit.model.content.Size;
import delvekit.model.content.Skill;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.Body;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureTemplate;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.creature.Race;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.rule.GrantsActionRule;
import delvekit.model.content.rule.ProficientRule;
import delvekit.model.content.rule.ResizeRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.SetsAbilityRule;
import delvekit.model.content.rule.TakesTemplateRule;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.text.SheetLabel;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every number of a creature that does not depend on where it is or what it is doing, each with its breakdown. Immutable. */
public final class CreatureSheet {
    private final GameModule module;
    private final Creature creature;
    private final ActiveState activeState;
    /** What it would be without its form, if it has taken one. */
    private final Optional<Lazy<CreatureSheet>> unformed;

    private final Body body;
    private final List<ClassLevels> classes;
    private final List<Item> equipment;
    private final RuleBook rules;
    private final Map<List<Object>, List<Ref<Spell>>> preparations = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();
    private final List<AttackProfile> attacks;
    private final int level;
    private final Situation atRest;

    /** Still 0 while it is being worked out, so that its formula may use the base attack. */
    private final int leastBaseAttack;

    private @Nullable Sum baseAttack;
    private final Map<Save, Sum> baseSaves = new ConcurrentHashMap<>();
    private final Lazy<List<Item>> untrained = new Lazy<>(() -> Lists.without(equipment(), this::isTrainedWith));

    private final Map<Ability, Sum> scores = new EnumMap<>(Ability.class);
    private final EnumSet<Ability> lacking = EnumSet.noneOf(Ability.class);
    private final Lazy<Map<Ref<Action>, Integer>> actions = new Lazy<>(this::gatherActions);
    private final Lazy<List<Ref<Spell>>> spells = new Lazy<>(this::gatherSpells);
    private final Lazy<CachedStats> digest = new Lazy<>(() -> CachedStats.of(this));
    private final Lazy<Sum> hitPoints = new Lazy<>(this::addUpHitPoints);

    public CreatureSheet(GameModule module, Creature creature) {
        this(module, creature, ActiveState.fresh(creature));
    }

    public CreatureSheet(GameModule module, Creature definition, ActiveState activeState) {
        this(module, definition, activeState, true);
    }

    /**
     * It is built in layers: the creature, its templates, its form, its size, and then its rules. Rules give the first few, so they are
     * gathered again when one of those has changed it.
     */
    CreatureSheet(GameModule module, Creature definition, ActiveState activeState, boolean takesForms) {
        this.module = module;
        this.activeState = activeState;
        ActiveMagic magic = ActiveMagic.of(module, activeState.conditions());
        Creature own = TemplateLayering.apply(module, definition);
        RuleBook book = RuleGathering.of(module, own, magic, activeState.equipment(), rule -> true);
        List<Ref<CreatureTemplate>> laid = book.<TakesTemplateRule>find(TakesTemplateRule.class).stream()
                .map(grant -> grant.rule().template().<CreatureTemplate>narrow())
                .distinct()
                .filter(template -> !definition.templates().contains(template))
                .toList();
        if (!laid.isEmpty()) {
            own = TemplateLayering.apply(module, definition.withTemplates(Lists.both(definition.templates(), laid)));
            book = RuleGathering.of(module, own, magic, activeState.equipment(), rule -> true);
        }
        FormLayer form = takesForms ? FormLayer.of(module, book).orElse(null) : null;
        List<Ref<Item>> worn = form != null && form.meldsGear()
                ? Lists.without(
                        activeState.equipment(),
                        ref -> magic.item(ref)
                                .filter(item -> item.armor().wild())
                                .isEmpty())
                : activeState.equipment();
        Body natural = module.find(Kind.RACE, own.race()).map(Race::body).orElse(own.body());
        if (form != null) {
            own = form.over(own);
            natural = form.shape().body();
            book = RuleGathering.of(module, own, magic, worn, form::keeps);
            form.lendTo(book);
        }
        unformed = form == null
                ? Optional.empty()
                : Optional.of(new Lazy<>(() -> new CreatureSheet(module, definition, activeState, false)));
        creature = own;
        rules = book;
        body = resized(natural, book.find(ResizeRule.class));
        classes = ClassLevels.of(module, creature);
        level = ClassLevels.total(classes);
        equipment = worn.stream().flatMap(ref -> magic.item(ref).stream()).toList();
        attacks = new AttackList(magic, rules, body.size(), body.size().compareTo(natural.size()), level)
                .attacks(creature, worn);
        atRest = new Situation(this);
        settleScores();
        leastBaseAttack = atRest.best(Stat.LEAST_BASE_ATTACK);
        baseAttack = addUpBaseAttack();
    }

    private static Body resized(Body body, List<GrantedRule<ResizeRule>> changes) {
        if (changes.isEmpty()) {
            return body;
        }
        int steps = changes.stream().mapToInt(grant -> grant.rule().steps()).reduce(0, Math::max)
                + changes.stream().mapToInt(grant -> grant.rule().steps()).reduce(0, Math::min);
        Size size = body.size().plus(steps);
        return body.withSize(size)
                .withReach(
                        body.reach() == 0
                                ? 0
                                : Math.max(
                                        0,
                                        body.reach()
                                                + size.reach()
                                                - body.size().reach()));
    }

    /** A rule that changes an ability sees the base scores; otherwise one could be defined by itself. */
    private void settleScores() {
        for (Ability ability : Ability.values()) {
            Sum base = Sum.of(SumTerm.BASE, creature.abilities().score(ability));
            for (GrantedRule<SetsAbilityRule> set : rules.<SetsAbilityRule>find(SetsAbilityRule.class)) {
                base = set.rule().ability() == ability
                        ? Sum.of(set.source(), set.rule().score())
                        : base;
            }
            scores.put(ability, base);
            if (base.total() == 0) {
                lacking.add(ability);
            }
        }
        Map<Ability, Sum> whole = new EnumMap<>(Ability.class);
        for (Ability ability : EnumSet.complementOf(lacking)) {
            Sum sum = score(ability)
                    .plus(SumTerm.LEVELS, Collections.frequency(creature.raises(), ability))
                    .plus(atRest.bonus(ability.stat()))
                    .atLeast(1);
            whole.put(
                    ability,
                    sum.plus(
                            SumTerm.DAMAGE,
                            -Math.min(sum.total(), activeState.abilityDamage().score(ability))));
        }
        scores.putAll(whole);
    }

    public GameModule module() {
        return module;
    }

    /** With its templates applied. */
    public Creature creature() {
        return creature;
    }

    public Body body() {
        return body;
    }

    public Size size() {
        return body.size();
    }

    public List<ClassLevels> classes() {
        return classes;
    }

    public int level() {
        return level;
    }

    public List<Item> equipment() {
        return equipment;
    }

    public List<AttackProfile> attacks() {
        return attacks;
    }

    /** Standing on open ground, doing nothing. */
    public Situation atRest() {
        return atRest;
    }

    public Set<Ref<Feat>> feats() {
        return Collections.unmodifiableSet(rules.feats());
    }

    public Set<Ref<Trait>> traits() {
        return Collections.unmodifiableSet(rules.traits());
    }

    public Set<Ref<Condition>> conditions() {
        return Collections.unmodifiableSet(rules.conditions());
    }

    /** Every rule of one type, whether or not its test holds. Modifiers and states are asked of a situation instead. */
    public <R extends Rule> List<GrantedRule<R>> rules(Class<R> type) {
        return rules.find(type);
    }

    /** What each class has prepared at each level, worked out when first asked. */
    Map<List<Object>, List<Ref<Spell>>> preparations() {
        return preparations;
    }

    /** Remembers something that follows from this sheet alone. */
    public <T> T derive(Class<T> type, Supplier<T> source) {
        Object known = derived.get(type);
        if (known == null) {
            known = source.get();
            derived.put(type, known);
        }
        return type.cast(known);
    }

    RuleBook ruleBook() {
        return rules;
    }

    /** Its actions, each with the level of whatever grants it. */
    public Map<Ref<Action>, Integer> actions() {
        return actions.get();
    }

    private Map<Ref<Action>, Integer> gatherActions() {
        Map<Ref<Action>, Integer> all = new LinkedHashMap<>();

        rules(GrantsActionRule.class).stream()
                .filter(grant -> grant.rule().when().holds(atRest))
                .forEach(grant -> all.merge(grant.rule().action().narrow(), grant.level(), Math::max));
        return Collections.unmodifiableMap(all);
    }

    public CachedStats cachedStats() {
        return digest.get();
    }

    public Sum score(Ability ability) {
        return scores.getOrDefault(ability, Sum.NOTHING);
    }

    public boolean lacks(Ability ability) {
        return lacking.contains(ability);
    }

    /** Whether damage has taken an ability to nothing. */
    public boolean isDrained(Ability ability) {
        return !lacks(ability) && score(ability).total() == 0;
    }

    public int modifier(Ability ability) {
        return lacks(ability) ? 0 : Math.floorDiv(score(ability).total() - 10, 2);
    }

    public Sum baseAttack() {
        return baseAttack != null ? baseAttack : addUpBaseAttack();
    }

    private Sum addUpBaseAttack() {
        Sum sum = Sum.NOTHING;
        for (ClassLevels classLevels : classes) {
            sum = sum.plus(
                    Text.concat(classLevels.in().shownName(), " ", classLevels.level()),
                    classLevels.in().attackBonus(classLevels.level()));
        }
        return sum.plus(adjustment(PublishedStat.BASE_ATTACK))
                .atLeast(Math.min(
                                0,
                                sum.total()
                                        + adjustment(PublishedStat.BASE_ATTACK).total())
                        + leastBaseAttack);
    }

    /** An ability's modifier without what passing conditions add, which gives no spells. */
    public int lastingModifier(Ability ability) {
        if (rules.conditions().isEmpty() || lacks(ability)) {
            return modifier(ability);
        }
        int passing = atRest.bonus(ability.stat()).total() - atRest.lastingBonus(ability.stat());
        return Math.floorDiv(score(ability).total() - Math.max(0, passing) - 10, 2);
    }

    public Sum baseSave(Save save) {
        return baseSaves.computeIfAbsent(save, this::addUpBaseSave);
    }

    private Sum addUpBaseSave(Save save) {
        Sum sum = Sum.NOTHING;
        for (ClassLevels classLevels : classes) {
            Creature.Grade grade =
                    classLevels.in().isMonsterType() ? creature.hitDice().of(save) : Creature.Grade.USUAL;
            boolean good = grade == Creature.Grade.USUAL
                    ? classLevels.in().goodSaves().contains(save)
                    : grade == Creature.Grade.GOOD;
            sum = sum.plus(
                    good
                            ? SumTerm.GOOD.with(classLevels.in().shownName(), classLevels.level())
                            : SumTerm.POOR.with(classLevels.in().shownName(), classLevels.level()),
                    CharacterClass.saveBonus(good, classLevels.level()));
        }
        return sum;
    }

    public Sum hitPoints() {
        return hitPoints.get();
    }

    private Sum addUpHitPoints() {
        if (unformed.isPresent()) {
            return unformed.get().get().hitPoints();
        }
        double dice = classes.stream()
                        .mapToDouble(classLevels -> classLevels.level() * (sides(classLevels) + 1) / 2.0)
                        .sum()
                / creature.hitDice().divisor();
        int best = creature.role() == Creature.Role.HERO && !classes.isEmpty()
                ? (int) (dice + (sides(classes.get(0)) - 1) / 2.0) - (int) dice
                : 0;
        return Sum.of(SumTerm.FROM.with(hitDice()), (int) dice)
                .plus(SumTerm.BEST_FIRST_ROLL, best)
                .plus(SumTerm.CONSTITUTION, level * modifier(Ability.CONSTITUTION))
                .plus(atRest.bonus(Stat.HIT_POINTS))
                .atLeast(level)
                .plus(adjustment(PublishedStat.HIT_POINTS))
                .atLeast(1);
    }

    private int sides(ClassLevels classLevels) {
        return classLevels.in().isMonsterType() && creature.hitDice().sides() > 0
                ? creature.hitDice().sides()
                : classLevels.in().hitDie();
    }

    /** Such as {@code 4d8 + 3d10}. */
    public Text hitDice() {
        return creature.hitDice().divisor() > 1
                ? SheetLabel.ONE_OF.with(
                        creature.hitDice().divisor(),
                        classes.stream()
                                .map(classLevels -> Text.concat(classLevels.level(), "d", sides(classLevels)))
                                .collect(Text.joining(" + ")))
                : classes.stream()
                        .map(classLevels -> Text.concat(classLevels.level(), "d", sides(classLevels)))
                        .collect(Text.joining(" + "));
    }

    /** What was kept of a published number that the rules do not derive. */
    public Sum adjustment(PublishedStat figure) {
        return adjustment(figure, "");
    }

    Sum adjustment(PublishedStat figure, String attack) {
        int total = 0;
        for (Creature.Adjustment each : creature.adjustments()) {
            total += each.stat() == figure
                            && (attack.isEmpty()
                                    || each.attack().isBlank()
                                    || each.attack().equalsIgnoreCase(attack))
                    ? each.amount()
                    : 0;
        }
        return Sum.NOTHING.plus(SumTerm.ADJUSTMENT, total);
    }

    /** What it has on and is not trained with. */
    List<Item> untrained() {
        return untrained.get();
    }

    public boolean isTrainedWith(Item item) {
        return item.keywords().isEmpty()
                || Lists.any(classes, classLevels -> classLevels.in().isMonsterType())
                || Lists.any(
                        rules(ProficientRule.class),
                        grant -> item.keywords().contains(grant.rule().category())
                                && (grant.scope().isEmpty()
                                        || Stream.concat(Stream.of(item), module.find(Kind.ITEM, item.base()).stream())
                                                .anyMatch(each -> AttackProfile.names(grant.scope(), each.name()))));
    }

    /** Those that it knows, and then those that its rules grant. */
    public List<Ref<Spell>> spells() {
        return spells.get();
    }

    private List<Ref<Spell>> gatherSpells() {
        return Stream.concat(creature.spells().stream(), Spellcasting.granted(this))
                .distinct()
                .toList();
    }

    public int ranks(Ref<Skill> skill) {
        return creature.skills().stream()
                .filter(each -> each.skill().equals(skill))
                .mapToInt(Creature.Ranks::ranks)
                .sum();
    }

    /** Its own, or else one worked out from its levels; templates add to either. */
    public double challenge() {
        double byLevels = classes.stream()
                .mapToDouble(
                        classLevels -> classLevels.level() * classLevels.in().challenge())
                .sum();
        double base = creature.challenge() > 0 ? creature.challenge() : byLevels < 1 ? 0.5 : Math.round(byLevels);
        for (CreatureTemplate template : module.findAll(Kind.TEMPLATE, creature.templates())) {
            double scaled = base * template.scale() / 100;
            base = (scaled < 1 || template.scale() == 100 ? scaled : Math.rint(scaled)) + template.challenge();
        }
        return Math.max(0.1, base);
    }
}
