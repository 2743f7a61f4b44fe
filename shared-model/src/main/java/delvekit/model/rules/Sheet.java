package delvekit.model.rules;

import delvekit.model.content.Ability;
import delvekit.model.content.BonusType;
import delvekit.model.content.CharacterClass;
import delvekit.model.content.Condition;
import delvekit.model.content.Creature;
import delvekit.model.content.DamageType;
import delvekit.model.content.Item;
import delvekit.model.content.Race;
import delvekit.model.content.Save;
import delvekit.model.content.Size;
import delvekit.model.content.Stat;
import delvekit.model.content.Subject;
import delvekit.model.content.Weapon;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Sum;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.state.ActorState;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every number of a creature, derived from its definition and conditions, each with its breakdown. */
public final class Sheet {
    private static final Creature.NaturalAttack UNARMED = new Creature.NaturalAttack(
            "Unarmed strike",
            new Weapon(Formula.parse("1d3"), DamageType.BLUDGEONING, 20, 2, 0, false, false, false, 0));
    private static final Race ORDINARY = Schema.defaults(Race.class);

    public record Training(CharacterClass in, int level) {}

    /** Which of the three armor classes is meant. */
    public enum Defence {
        FULL,
        TOUCH,
        FLAT_FOOTED
    }

    private final Creature creature;
    private final Race race;
    private final List<Training> classes;
    private final List<Item> equipment;
    private final RuleBook rules;
    private final Subject atRest;

    public Sheet(GameModule module, Creature creature, List<ActorState.Affliction> conditions) {
        this.creature = creature;
        race = module.find(Kind.RACE, creature.race()).orElse(ORDINARY);
        classes = creature.levels().stream()
                .flatMap(levels ->
                        module.find(Kind.CLASS, levels.in()).map(in -> new Training(in, levels.count())).stream())
                .toList();
        equipment = module.findAll(Kind.ITEM, creature.equipment());
        atRest = new Situation(creature, conditions, false, false);
        rules = new RuleBook(this::variable);
        rules.add(race.name(), level(), race.rules());
        classes.forEach(training ->
                rules.add(training.in().name(), training.level(), training.in().rules()));
        module.findAll(Kind.FEAT, creature.feats()).forEach(feat -> rules.add(feat.name(), level(), feat.rules()));
        equipment.forEach(item -> rules.add(item.name(), level(), item.rules()));
        rules.add("special", level(), creature.rules());
        conditions.forEach(held -> module.find(Kind.CONDITION, held.condition())
                .ifPresent(condition -> rules.add(condition.name(), held.casterLevel(), condition.rules())));
    }

    public Size size() {
        return race.size();
    }

    public List<Training> classes() {
        return classes;
    }

    public int level() {
        return Math.max(1, classes.stream().mapToInt(Training::level).sum());
    }

    public boolean canAct() {
        return rules.canAct();
    }

    Subject subject() {
        return atRest;
    }

    RuleBook rules() {
        return rules;
    }

    /** The value of a formula's variable. */
    public int variable(String name, int casterLevel) {
        return Arrays.stream(Ability.values())
                .filter(ability -> ability.shortName().equals(name))
                .findFirst()
                .map(this::modifier)
                .orElseGet(() -> name.equals("level") ? level() : casterLevel);
    }

    public Sum score(Ability ability) {
        return Sum.of("base", creature.abilities().score(ability)).plus(rules.modifiers(ability.stat(), atRest));
    }

    public int modifier(Ability ability) {
        return Math.floorDiv(score(ability).total() - 10, 2);
    }

    public int baseAttack() {
        return classes.stream()
                .mapToInt(training -> training.in().attackBonus(training.level()))
                .sum();
    }

    public Sum grapple() {
        return plus(Sum.of("base attack", baseAttack()), Ability.STRENGTH).plus("size", size().grappleModifier());
    }

    public Sum initiative() {
        return Sum.of("Dexterity", modifier(Ability.DEXTERITY)).plus(rules.modifiers(Stat.INITIATIVE, atRest));
    }

    public Sum speed() {
        return Sum.of("race", race.speed()).plus(rules.modifiers(Stat.SPEED, atRest));
    }

    public Sum hitPoints() {
        double dice = classes.stream()
                .mapToDouble(training -> training.level() * (training.in().hitDie() + 1) / 2.0)
                .sum();
        double firstDie =
                creature.heroic() && !classes.isEmpty() ? (classes.get(0).in().hitDie() - 1) / 2.0 : 0;
        Sum sum = Sum.of("Hit Dice", (int) (dice + firstDie))
                .plus("Constitution", level() * modifier(Ability.CONSTITUTION))
                .plus(rules.modifiers(Stat.HIT_POINTS, atRest));
        return sum.plus("at least 1 a level", Math.max(0, level() - sum.total()));
    }

    public Sum save(Save save) {
        Sum base = Sum.of(
                "base",
                classes.stream()
                        .mapToInt(training -> training.in().saveBonus(save, training.level()))
                        .sum());
        return plus(base, save.ability()).plus(rules.modifiers(save.stat(), atRest));
    }

    public Sum armorClass(Defence defence) {
        return armorClass(defence == Defence.TOUCH, defence == Defence.FLAT_FOOTED);
    }

    public Sum armorClass(boolean touch, boolean offGuard) {
        int dexterity = Math.min(modifier(Ability.DEXTERITY), offGuard ? 0 : rules.dexterityCap());
        return Sum.of("base", 10)
                .plus("size", size().modifier())
                .plus("Dexterity", dexterity)
                .plus("natural armor", touch ? 0 : creature.naturalArmor())
                .plus(rules.modifiers(
                        Stat.ARMOR_CLASS,
                        atRest,
                        type -> !(touch && !type.stopsTouch()) && !(offGuard && type == BonusType.DODGE)));
    }

    /** Weapons first, then natural attacks; fists if neither gives a melee attack. */
    public List<Creature.NaturalAttack> attacks() {
        List<Creature.NaturalAttack> attacks = Stream.concat(
                        equipment.stream()
                                .flatMap(item -> item.attacks().stream()
                                        .map(weapon -> new Creature.NaturalAttack(item.name(), weapon))),
                        creature.naturalAttacks().stream())
                .toList();
        return attacks.stream().allMatch(attack -> attack.weapon().ranged()) ? Lists.plus(attacks, UNARMED) : attacks;
    }

    public Sum attackBonus(Weapon weapon, boolean foeOffGuard) {
        boolean nimble =
                weapon.ranged() || (weapon.finesse() && modifier(Ability.DEXTERITY) > modifier(Ability.STRENGTH));
        return attackBonus(nimble ? Ability.DEXTERITY : Ability.STRENGTH, attacking(weapon.ranged(), foeOffGuard))
                .plus("weapon", weapon.enhancement());
    }

    Sum attackBonus(Ability ability, Subject situation) {
        return plus(Sum.of("base attack", baseAttack()), ability)
                .plus("size", size().modifier())
                .plus(rules.modifiers(Stat.ATTACK, situation));
    }

    public Sum damageBonus(Weapon weapon, boolean foeOffGuard) {
        int strength = weapon.mechanical() ? 0 : modifier(Ability.STRENGTH);
        int share = weapon.ranged()
                ? Math.min(0, strength)
                : weapon.twoHanded() && strength > 0 ? strength * 3 / 2 : strength;
        return Sum.of("Strength", share)
                .plus("weapon", weapon.enhancement())
                .plus(rules.modifiers(Stat.DAMAGE, attacking(weapon.ranged(), foeOffGuard)));
    }

    Subject attacking(boolean shooting, boolean foeOffGuard) {
        return new Situation(creature, ((Situation) atRest).conditions(), shooting, foeOffGuard);
    }

    /** The class that it casts with: its highest that has spell slots. */
    private Optional<Training> caster() {
        return classes.stream()
                .filter(training -> !training.in().spellSlots().isEmpty())
                .max(Comparator.comparingInt(Training::level));
    }

    public int casterLevel() {
        return caster().map(Training::level).orElseGet(this::level);
    }

    /** Spells a day of one level, with those that a high ability adds. */
    public int slots(int spellLevel) {
        return caster().filter(training ->
                        spellLevel < training.in().slotsAt(training.level()).size()
                                && score(training.in().castingAbility()).total() >= 10 + spellLevel)
                .map(training -> {
                    int modifier = modifier(training.in().castingAbility());
                    return training.in().slotsAt(training.level()).get(spellLevel)
                            + (spellLevel > 0 && modifier >= spellLevel ? (modifier - spellLevel) / 4 + 1 : 0);
                })
                .orElse(0);
    }

    public Sum saveDifficulty(int spellLevel) {
        Sum base = Sum.of("base", 10).plus("spell level", spellLevel);
        return caster().map(training -> plus(base, training.in().castingAbility()))
                .orElse(base)
                .plus(rules.modifiers(Stat.SAVE_DIFFICULTY, atRest));
    }

    private Sum plus(Sum sum, Ability ability) {
        return sum.plus(Words.label(ability), modifier(ability));
    }

    private record Situation(
            Creature creature, List<ActorState.Affliction> conditions, boolean shooting, boolean foeOffGuard)
            implements Subject {
        @Override
        public boolean has(Ref<Condition> condition) {
            return conditions.stream().anyMatch(held -> held.condition().equals(condition));
        }

        @Override
        public boolean isOf(Ref<Race> race) {
            return creature.race().equals(race);
        }
    }
}
