package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.ActionCost;
import delvekit.model.content.Alignment;
import delvekit.model.content.BonusType;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Skill;
import delvekit.model.content.Stat;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.requirement.NamedTest;
import delvekit.model.content.requirement.RequirementSubject;
import delvekit.model.content.rule.CountsAsRule;
import delvekit.model.content.rule.GrantsActionRule;
import delvekit.model.content.rule.KeywordImmunityRule;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.content.rule.ReplacesCostRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.TriggeredActionRule;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.Text;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A creature at one moment: where it is, what it is doing, and to whom. Rules' tests are asked of this. Immutable. */
public final class Situation implements RequirementSubject {
    /**
     * The spell, action, item or blow that is being used or resisted.
     *
     * @param damage what it has just dealt, or is about to
     * @param type of that damage, as it is taken
     * @param rounds what is left of the condition that set it off, as {@code charges} is of its pool
     * @param level that it is cast at, while its own effects' tests are asked; otherwise 0
     * @param count which hit, target or repetition this is, from 1
     */
    @RecordBuilder
    public record Deed(
            String name,
            Ref<Action> action,
            Ref<Spell> spell,
            List<Ref<Keyword>> keywords,
            CastingChoices casting,
            int spellLevel,
            int damage,
            Optional<DamageType> type,
            int rounds,
            int charges,
            int level,
            int count)
            implements SituationDeedBuilder.With {
        public static final Deed NONE = of(List.of());

        public Deed(
                String name,
                Ref<Action> action,
                Ref<Spell> spell,
                List<Ref<Keyword>> keywords,
                CastingChoices casting) {
            this(name, action, spell, keywords, casting, 0, 0, Optional.empty(), 0, 0, 0, 1);
        }

        public static Deed of(List<Ref<Keyword>> keywords) {
            return new Deed("", Ref.none(), Ref.none(), keywords, CastingChoices.PLAIN);
        }

        public static Deed of(Ref<Spell> ref, Spell spell, CastingChoices how) {
            return new Deed(spell.name(), Ref.none(), ref, spell.keywords(), how).withSpellLevel(spell.level());
        }

        public Deed plus(Ref<Keyword> keyword) {
            return withKeywords(Lists.plus(keywords, keyword));
        }
    }

    /** What only a creature in play has. */
    public record InPlay(Supplier<List<Item>> pack, int hitPoints, int maxHitPoints) {
        static final InPlay NOT = new InPlay(List::of, 0, 0);
    }

    private final CreatureSheet sheet;
    /** A bit for each circumstance that holds. */
    private final long facts;

    private final InPlay play;
    private final Deed deed;
    private final @Nullable AttackProfile attackProfile;
    private final @Nullable Situation other;
    private final int distance;

    Situation(CreatureSheet sheet) {
        this(sheet, 0, InPlay.NOT, Deed.NONE, null, null, 0);
    }

    private Situation(
            CreatureSheet sheet,
            long facts,
            InPlay play,
            Deed deed,
            @Nullable AttackProfile attackProfile,
            @Nullable Situation other,
            int distance) {
        this.sheet = sheet;
        this.facts = facts;
        this.play = play;
        this.deed = deed;
        this.attackProfile = attackProfile;
        this.other = other;
        this.distance = distance;
    }

    /** The bits of its circumstances. */
    public long facts() {
        return facts;
    }

    public Situation plus(Collection<Circumstance> more) {
        long bits = 0;
        for (Circumstance each : more) {
            bits |= each.bit(true);
        }
        return plus(bits);
    }

    /** @param bits of circumstances */
    public Situation plus(long bits) {
        return (facts | bits) == facts
                ? this
                : new Situation(sheet, facts | bits, play, deed, attackProfile, other, distance);
    }

    public Situation plus(Circumstance one, boolean holds) {
        return plus(one.bit(holds));
    }

    /** The same moment, for the creature as it would be after some change. */
    public Situation as(CreatureSheet changed) {
        return new Situation(changed, facts, play, deed, attackProfile, other, distance);
    }

    public Situation in(InPlay now) {
        return new Situation(sheet, facts, now, deed, attackProfile, other, distance);
    }

    public Situation doing(Deed next) {
        return new Situation(sheet, facts, play, next, attackProfile, other, distance);
    }

    public Situation wielding(AttackProfile with) {
        Weapon weapon = with.weapon();
        return new Situation(
                sheet,
                facts
                        | (with.ranged() ? Circumstance.SHOOTING : Circumstance.MELEE).bit(true)
                        | Circumstance.LIGHT_WEAPON.bit(weapon.grip() == Weapon.Grip.LIGHT
                                && (with.use() == AttackProfile.Use.WIELDED
                                        || with.use() == AttackProfile.Use.OFF_HAND))
                        | Circumstance.NATURAL_WEAPON.bit(with.isNatural())
                        | Circumstance.TOUCHING.bit(weapon.touch())
                        | Circumstance.UNARMED.bit(with.use() == AttackProfile.Use.UNARMED)
                        | Circumstance.OFF_HAND.bit(with.use() == AttackProfile.Use.OFF_HAND)
                        | Circumstance.TWO_HANDED.bit(
                                !with.ranged() && (weapon.grip() == Weapon.Grip.TWO_HANDED || isHeldInBothHands(with)))
                        | Circumstance.THROWING.bit(
                                weapon.isThrown() && with.item().isSet())
                        | Circumstance.LOOSING_BY_HAND.bit(with.ranged()
                                && weapon.launch() != Weapon.Launch.MECHANISM
                                && with.item().isSet()),
                play,
                deed,
                with,
                other,
                distance);
    }

    private boolean isHeldInBothHands(AttackProfile with) {
        return flagged(Flag.BOTH_HANDS)
                && with.use() == AttackProfile.Use.WIELDED
                && with.weapon().grip() == Weapon.Grip.ONE_HANDED
                && Lists.none(sheet.attacks(), attack -> attack.use() == AttackProfile.Use.OFF_HAND)
                && Lists.none(
                        sheet.equipment(),
                        item -> item.slot() == Item.Slot.SHIELD && !item.armor().strapped());
    }

    /** The attack that it is making, if any. */
    public Optional<AttackProfile> attack() {
        return Optional.ofNullable(attackProfile);
    }

    public Situation facing(Situation foe, int feet) {
        return new Situation(sheet, facts, play, deed, attackProfile, foe, feet);
    }

    public CreatureSheet sheet() {
        return sheet;
    }

    public Deed deed() {
        return deed;
    }

    /** The rules of one type that hold now. */
    public <R extends Rule> List<GrantedRule<R>> holding(Class<R> type) {
        return holdingOf(type);
    }

    private <R extends Rule> List<GrantedRule<R>> holdingOf(Object key) {
        List<GrantedRule<R>> all = sheet.ruleBook().find(key);
        return all.isEmpty() ? all : Lists.without(all, grant -> !holds(grant));
    }

    private boolean holds(GrantedRule<?> grant) {
        String scope = grant.scope();
        boolean own = in(Circumstance.CASTING) || in(Circumstance.ACTING);
        return (scope.isEmpty()
                        || (attackProfile != null && attackProfile.answersTo(scope))
                        || (own
                                && (scope.equalsIgnoreCase(deed.name())
                                        || scope.equals(deed.spell().id())
                                        || deed.keywords().contains(Ref.<Keyword>to(scope.toLowerCase(Locale.ROOT)))
                                        || Lists.any(
                                                deed.casting().metamagic(), feat -> scope.equals("#with " + feat)))))
                && grant.rule().when().holds(this);
    }

    public boolean flagged(Flag flag) {
        List<GrantedRule<Rule>> all = sheet.ruleBook().find(flag);
        for (int i = 0; i < all.size(); i++) {
            if (holds(all.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** The name of what makes a flag true. */
    public Optional<Text> cause(Flag flag) {
        return holdingOf(flag).stream().map(GrantedRule::source).findFirst();
    }

    public Sum bonus(Stat stat) {
        return sheet.ruleBook().find(stat).isEmpty() ? Sum.NOTHING : bonus(stat, type -> true);
    }

    Sum bonus(Stat stat, Predicate<BonusType> applies) {
        return stack(List.of(stat), applies);
    }

    /** Several stats that add to one number, as a bonus to all saves and one to Will do. */
    Sum stack(List<Stat> stats, Predicate<BonusType> applies) {
        BonusStacking stacking = new BonusStacking();
        for (int which = 0; which < stats.size(); which++) {
            List<GrantedRule<ModifierRule>> all = sheet.ruleBook().find(stats.get(which));
            for (int i = 0; i < all.size(); i++) {
                GrantedRule<ModifierRule> grant = all.get(i);
                if (applies.test(grant.rule().bonusType()) && holds(grant)) {
                    stacking.add(
                            grant.source(),
                            grant.rule().bonusType(),
                            value(grant.rule().amount(), grant.level()));
                }
            }
        }
        return stacking.sum();
    }

    /** Less the bonuses that conditions give. */
    int lastingBonus(Stat stat) {
        BonusStacking stacking = new BonusStacking();
        for (GrantedRule<ModifierRule> grant : this.<ModifierRule>holdingOf(stat)) {
            int amount = value(grant.rule().amount(), grant.level());
            stacking.add(
                    grant.source(),
                    grant.rule().bonusType(),
                    amount > 0 && sheet.conditions().contains(Ref.<Condition>to(grant.origin())) ? 0 : amount);
        }
        return stacking.sum().total();
    }

    /** For a stat whose sources overlap rather than add. */
    public int best(Stat stat) {
        return Lists.highest(
                this.<ModifierRule>holdingOf(stat),
                0,
                grant -> value(grant.rule().amount(), grant.level()));
    }

    public int value(Formula formula, int level) {
        return formula.isNumber() ? formula.number() : formula.average(name -> variable(name, level));
    }

    public int variable(String name, int level) {
        return switch (name) {
            case "level" -> sheet.level();
            case "baseAttack" -> sheet.baseAttack().total();
            case "size" -> sheet.size().step();
            case "speed" -> sheet.body().speed();
            case "naturalAttacks" ->
                sheet.attacks().stream()
                        .filter(AttackProfile::isNatural)
                        .mapToInt(AttackProfile::count)
                        .sum();
            case "distance" -> distance;
            case "augment" -> deed.casting().augment();
            case "damage" -> deed.damage();
            case "rounds" -> deed.rounds();
            case "charges" -> deed.charges();
            case "count" -> deed.count();
            case "spellLevel" -> deed.spellLevel();
            case "hitPoints" -> play.hitPoints();
            case "maxHitPoints" -> play.maxHitPoints();
            case "otherLevel" -> other == null ? 0 : other.sheet.level();
            case "otherSize" -> other == null ? 0 : other.sheet.size().step();
            case "str" -> sheet.modifier(Ability.STRENGTH);
            case "dex" -> sheet.modifier(Ability.DEXTERITY);
            case "con" -> sheet.modifier(Ability.CONSTITUTION);
            case "int" -> sheet.modifier(Ability.INTELLIGENCE);
            case "wis" -> sheet.modifier(Ability.WISDOM);
            case "cha" -> sheet.modifier(Ability.CHARISMA);
            default -> level;
        };
    }

    public boolean isImmuneTo(List<Ref<Keyword>> keywords) {
        return Lists.any(
                sheet.rules(KeywordImmunityRule.class),
                grant -> keywords.contains(grant.rule().keyword()));
    }

    /** What something costs once every rule that hastens it has had its say. */
    public ActionCost cost(ActionCost usual) {
        return sheet.rules(ReplacesCostRule.class).isEmpty()
                ? usual
                : holding(ReplacesCostRule.class).stream()
                        .map(grant -> grant.rule().cost())
                        .reduce(usual, (one, two) -> one.compareTo(two) > 0 ? one : two);
    }

    @Override
    public int value(Formula formula) {
        return value(formula, deed.level() > 0 ? deed.level() : Spellcasting.casterLevel(sheet));
    }

    @Override
    public boolean has(Ref<? extends ForwardDeclared.Condition> condition) {
        return sheet.conditions().contains(condition);
    }

    @Override
    public boolean isOf(Ref<? extends ForwardDeclared.Race> race) {
        return sheet.creature().race().equals(race);
    }

    @Override
    public boolean is(Ref<Keyword> keyword) {
        return Lists.any(
                        sheet.rules(CountsAsRule.class),
                        grant -> grant.rule().keyword().equals(keyword))
                || (sheet.module()
                                .find(Kind.KEYWORD, keyword)
                                .filter(Keyword::usual)
                                .isPresent()
                        && isOfNoKind());
    }

    /** What a class, an item or a spell makes it count as is not its kind. */
    private boolean isOfNoKind() {
        return !sheet.creature().race().isSet()
                && Lists.none(sheet.creature().rules(), CountsAsRule.class::isInstance)
                && Lists.none(sheet.classes(), classLevels -> classLevels.in().isMonsterType());
    }

    @Override
    public boolean knows(Ref<? extends ForwardDeclared.Feat> feat) {
        return sheet.feats().contains(feat);
    }

    @Override
    public boolean hasActionWith(Ref<Keyword> keyword) {
        return Stream.concat(
                        sheet.rules(GrantsActionRule.class).stream()
                                .map(grant -> grant.rule().action().<Action>narrow()),
                        sheet.rules(TriggeredActionRule.class).stream()
                                .map(grant -> grant.rule().action().<Action>narrow()))
                .anyMatch(ref -> sheet.module()
                        .find(Kind.ACTION, ref)
                        .filter(action -> action.keywords().contains(keyword))
                        .isPresent());
    }

    @Override
    public boolean carries(Ref<Keyword> category, boolean equipped) {
        return Lists.any(
                Lists.both(
                        sheet.equipment(),
                        equipped ? List.<Item>of() : play.pack().get()),
                item -> item.keywords().contains(category));
    }

    @Override
    public boolean in(Circumstance circumstance) {
        return (facts & circumstance.bit(true)) != 0;
    }

    @Override
    public boolean involves(Ref<Keyword> keyword) {
        return deed.keywords().contains(keyword)
                || (attackProfile != null && attackProfile.keywords().contains(keyword));
    }

    @Override
    public boolean involvesAction(Ref<? extends ForwardDeclared.Action> action) {
        return action.isSet() && deed.action().equals(action);
    }

    @Override
    public boolean involvesSpell(Ref<? extends ForwardDeclared.Spell> spell) {
        return spell.isSet() && deed.spell().equals(spell);
    }

    @Override
    public boolean passes(Ref<NamedTest> test) {
        return NamedTests.resolved(sheet.module(), test).holds(this);
    }

    @Override
    public Optional<DamageType> damageType() {
        return deed.type()
                .or(() -> attack().or(() -> Optional.ofNullable(other).flatMap(Situation::attack))
                        .map(with -> with.weapon().damageType()));
    }

    @Override
    public Alignment alignment() {
        return sheet.creature().alignment();
    }

    @Override
    public int levelIn(Ref<? extends ForwardDeclared.CharacterClass> characterClass) {
        int level = 0;
        for (ClassLevels each : sheet.classes()) {
            level += each.ref().equals(characterClass) ? each.level() : 0;
        }
        return level;
    }

    @Override
    public int score(Ability ability) {
        return sheet.score(ability).total();
    }

    @Override
    public int ranks(Ref<Skill> skill) {
        return sheet.ranks(skill);
    }

    @Override
    public Optional<RequirementSubject> other() {
        return Optional.ofNullable(other);
    }
}
