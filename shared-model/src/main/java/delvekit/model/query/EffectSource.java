package delvekit.model.query;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Stat;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.sheet.Sum;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where effects come from.
 *
 * @param purpose keys the dice: strikes with the same purpose share their damage rolls, as a burst's targets do
 * @param level what formulas mean by casterLevel and classLevel
 * @param how what the user is doing
 * @param close whether it is delivered within reach, rather than from afar
 */
public record EffectSource(
        Actor actor,
        Text name,
        String purpose,
        int level,
        Sum difficulty,
        Situation.Deed deed,
        Set<Circumstance> how,
        boolean close) {
    public static EffectSource of(World world, Actor actor, Ref<Action> ref, Action action, int level) {
        Situation.Deed deed =
                new Situation.Deed(action.name(), ref, Ref.none(), action.keywords(), CastingChoices.PLAIN);
        Situation now = CurrentSituation.of(world, actor).doing(deed);
        return new EffectSource(
                actor,
                action.shownName(),
                "action",
                Math.max(1, level + now.bonus(Stat.CASTER_LEVEL).total()),
                Sum.of(Text.of(action.difficulty().inWords()), now.value(action.difficulty(), level))
                        .plus(now.bonus(Stat.SAVE_DIFFICULTY)),
                deed,
                Set.of(),
                action.range().isZero());
    }

    public static EffectSource of(World world, Actor actor, Ref<Spell> ref, ClassLevels with, CastingChoices how) {
        Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow();
        Situation.Deed deed = Situation.Deed.of(ref, spell, how);
        Situation now = CurrentSituation.of(world, actor).doing(deed).plus(Circumstance.CASTING, true);
        return new EffectSource(
                actor,
                spell.shownName(),
                "spell",
                Math.max(
                        1,
                        Spellcasting.casterLevel(with)
                                + now.bonus(Stat.CASTER_LEVEL).total()),
                Spellcasting.saveDifficulty(now, with, spell.levelFor(with.ref()))
                        .plus(SumTerm.AUGMENTED, how.augment() / 2),
                deed,
                Set.of(Circumstance.CASTING),
                spell.range().isZero());
    }

    /** A spell that is cast with no class, by the best of its caster's mental abilities. */
    public static EffectSource spellLike(World world, Actor caster, Ref<Spell> ref, int level, CastingChoices how) {
        Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow();
        Situation.Deed deed = Situation.Deed.of(ref, spell, how);
        Ability best = Stream.of(Ability.CHARISMA, Ability.INTELLIGENCE, Ability.WISDOM)
                .max(Comparator.comparingInt(caster.sheet()::modifier))
                .orElseThrow();
        Situation now = CurrentSituation.of(world, caster).doing(deed).plus(Circumstance.CASTING, true);
        return new EffectSource(
                caster,
                spell.shownName(),
                "spell",
                level,
                Spellcasting.saveDifficulty(now, best, spell.level()),
                deed,
                Set.of(Circumstance.CASTING),
                spell.range().isZero());
    }

    public static EffectSource of(Actor actor, Item item) {
        return new EffectSource(
                actor,
                item.shownName(),
                "item",
                1,
                Sum.of(SumTerm.ITEM, 13),
                Situation.Deed.of(item.keywords()),
                Set.of(Circumstance.USING_ITEM),
                item.range().isZero());
    }

    /** An item's spell is as hard to resist as the weakest caster could make it, and its user's feats do not help it. */
    public static EffectSource of(Actor actor, Item item, Spell spell) {
        boolean potion = item.casts().form() == Item.Form.POTION;
        return new EffectSource(
                actor,
                spell.shownName(),
                "spell",
                item.casts().casterLevel(),
                Sum.of(SumTerm.BASE, 10)
                        .plus(SumTerm.SPELL_LEVEL, spell.level())
                        .plus(SumTerm.LEAST_ABILITY, spell.level() / 2),
                Situation.Deed.of(Lists.both(spell.keywords(), item.keywords())),
                Set.of(potion ? Circumstance.USING_ITEM : Circumstance.CASTING),
                spell.range().isZero());
    }

    /** What its damage is made of, once the caster's choice is known. */
    public DamageType energy(DamageType stated) {
        return stated == DamageType.CHOSEN_ENERGY ? deed.casting().energy() : stated;
    }

    /** For a trigger or the ground. */
    public static EffectSource inborn(Actor actor, Text name, String purpose, int level) {
        return new EffectSource(
                actor,
                name,
                purpose,
                level,
                Sum.of(SumTerm.BASE, 10)
                        .plus(SumTerm.HALF_ITS_LEVEL, actor.sheet().level() / 2)
                        .plus(SumTerm.CONSTITUTION, actor.sheet().modifier(Ability.CONSTITUTION))
                        .plus(actor.sheet().atRest().bonus(Stat.SAVE_DIFFICULTY)),
                Situation.Deed.NONE,
                Set.of(),
                true);
    }

    /** A trap owes nothing to its victim's numbers. */
    public static EffectSource ofTrap(Actor victim, Text name, String purpose) {
        return new EffectSource(
                victim, name, purpose, 1, Sum.of(SumTerm.TRAP, 15), Situation.Deed.NONE, Set.of(), true);
    }

    public EffectSource keyed(String newPurpose) {
        return new EffectSource(actor, name, newPurpose, level, difficulty, deed, how, close);
    }

    public EffectSource plus(Circumstance more) {
        return new EffectSource(
                actor,
                name,
                purpose,
                level,
                difficulty,
                deed,
                Stream.concat(how.stream(), Stream.of(more)).collect(Collectors.toSet()),
                close);
    }

    /** The user, in the act. */
    public Situation situation(World world) {
        return CurrentSituation.of(world, actor).doing(deed).plus(how);
    }

    /** The user, in the act, and facing its target. */
    public Situation facing(World world, Actor target) {
        Situation now = situation(world);
        return now.facing(
                CurrentSituation.against(world, target, actor, now),
                actor.area().feetTo(target.area()));
    }

    /** The target, facing the user. */
    public Situation met(World world, Actor target) {
        return CurrentSituation.against(world, target, actor, situation(world));
    }

    /** The same, as its effects' tests see it: their formulas know its caster level, and the damage that it has dealt. */
    public Situation tested(World world, Actor target, int dealt) {
        return CurrentSituation.against(
                world, target, actor, situation(world).doing(deed.castAt(level).having(dealt)));
    }

    /** The odds of the touch or ray that delivers it. */
    public AttackOdds touch(World world, Actor target) {
        return AttackOdds.of(
                world,
                actor,
                actor.at(),
                AttackBonuses.Swing.single(
                        AttackProfile.touch((close ? LogLine.A_TOUCH : name).toString(), !close), Set.of()),
                target,
                situation(world));
    }
}
