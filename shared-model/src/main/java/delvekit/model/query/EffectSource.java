package delvekit.model.query;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.rule.GrantsActionRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.module.Kind;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where effects come from.
 *
 * @param purpose keys the dice: strikes with the same purpose share their damage rolls, as a burst's targets do
 * @param level what formulas mean by casterLevel and classLevel
 * @param how what the user is doing
 * @param close whether it is delivered within reach, rather than from afar
 */
@RecordBuilder
public record EffectSource(
        Actor actor,
        Text name,
        String purpose,
        int level,
        Sum difficulty,
        Situation.Deed deed,
        Set<Circumstance> how,
        boolean close)
        implements EffectSourceBuilder.With {
    public static EffectSource of(World world, Actor actor, Ref<Action> ref, Action action, int level) {
        Situation.Deed deed =
                new Situation.Deed(action.name(), ref, Ref.none(), action.keywords(), CastingChoices.PLAIN);
        Situation now = CurrentSituation.of(world, actor).doing(deed).plus(Circumstance.ACTING, true);
        Optional<ActiveCondition> giving = !action.difficulty().isZero()
                ? Optional.empty()
                : actor.sheet().rules(GrantsActionRule.class).stream()
                        .filter(grant -> grant.rule().action().equals(ref))
                        .flatMap(grant -> CurrentSituation.giving(actor, grant).stream())
                        .findFirst();
        if (giving.isPresent()) {
            return of(world, actor, giving.get(), action.shownName(), "action")
                    .doing(deed.withCasting(
                                    CastingChoices.PLAIN.withEnergy(giving.get().energy()))
                            .withRounds(giving.get().rounds())
                            .withCharges(giving.get().pool().orElse(0)))
                    .withClose(action.range().isZero());
        }
        return new EffectSource(
                actor,
                action.shownName(),
                "action",
                Math.max(1, level + now.bonus(Stat.CASTER_LEVEL).total()),
                Sum.of(action.shownName(), now.value(action.difficulty(), level))
                        .plus(now.bonus(Stat.SAVE_DIFFICULTY)),
                deed,
                Set.of(Circumstance.ACTING),
                action.range().isZero());
    }

    /** What a condition does, at the caster level and difficulty that it was given with. */
    public static EffectSource of(World world, Actor actor, ActiveCondition held, Text name, String purpose) {
        Optional<Condition> condition = CurrentSituation.condition(world, held);
        return new EffectSource(
                actor,
                name,
                purpose,
                held.casterLevel(),
                Sum.of(name, held.difficulty()),
                new Situation.Deed(
                                condition.map(Condition::name).orElse(""),
                                Ref.none(),
                                Ref.none(),
                                condition.map(Condition::keywords).orElse(List.of()),
                                CastingChoices.PLAIN.withEnergy(held.energy()))
                        .withRounds(held.rounds())
                        .withCharges(held.pool().orElse(0)),
                held.magical() ? Set.of(Circumstance.CASTING) : Set.of(),
                false);
    }

    public static EffectSource of(World world, Actor actor, Ref<Spell> ref, Caster with, CastingChoices how) {
        Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow();
        Situation.Deed deed = Situation.Deed.of(ref, spell, how).withSpellLevel(with.spellLevel());
        Set<Circumstance> doing = EnumSet.of(Circumstance.CASTING);
        doing.addAll(with.how());
        Situation begun = CurrentSituation.of(world, actor).doing(deed).plus(doing);
        if (with.in().isSet() && !spell.still() && !begun.flagged(Flag.NEEDS_NO_GESTURES)) {
            doing.add(Circumstance.GESTURING);
        }
        if (with.in().isSet() && !spell.silent() && !begun.flagged(Flag.NEEDS_NO_WORDS)) {
            doing.add(Circumstance.SPEAKING);
        }
        Situation now = begun.plus(doing);
        return new EffectSource(
                actor,
                spell.shownName(),
                "spell",
                Math.max(1, with.level() + now.bonus(Stat.CASTER_LEVEL).total()),
                with.difficulty() > 0
                        ? Sum.of(spell.shownName(), with.difficulty())
                        : Spellcasting.saveDifficulty(now, with.ability(), with.spellLevel())
                                .plus(SumTerm.AUGMENTED, now.value(spell.augmentedDifficulty(), with.level())),
                deed,
                doing,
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
                Spellcasting.saveDifficulty(now, best, spell.level())
                        .plus(SumTerm.AUGMENTED, now.value(spell.augmentedDifficulty(), level)),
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
                difficultyFromItem(spell),
                Situation.Deed.of(Lists.both(spell.keywords(), item.keywords()))
                        .withSpell(item.casts().spell())
                        .withSpellLevel(spell.level()),
                potion
                        ? Set.of(Circumstance.USING_ITEM)
                        : item.casts().form() == Item.Form.SCROLL && !spell.still()
                                ? Set.of(Circumstance.CASTING, Circumstance.GESTURING, Circumstance.SPEAKING)
                                : Set.of(Circumstance.CASTING, Circumstance.SPEAKING),
                spell.range().isZero());
    }

    public static Sum difficultyFromItem(Spell spell) {
        return Sum.of(SumTerm.BASE, 10)
                .plus(SumTerm.SPELL_LEVEL, spell.level())
                .plus(SumTerm.LEAST_ABILITY, spell.level() / 2);
    }

    /** The same user, casting a spell that this holds or copies. */
    public EffectSource casting(Ref<Spell> ref, Spell spell) {
        return withName(spell.shownName())
                .withDeed(Situation.Deed.of(
                        ref, spell, deed.casting().withOption("").withAugment(0)))
                .withHow(isTrap() ? Set.of(Circumstance.CASTING, Circumstance.SPRINGING) : Set.of(Circumstance.CASTING))
                .withClose(spell.range().isZero());
    }

    /** Where it comes from: its user's space, or that of a double which the user casts through. */
    public Area origin(World world) {
        return !how.contains(Circumstance.CASTING) || !actor.flagged(Flag.CASTS_THROUGH)
                ? actor.area()
                : world.awake().stream()
                        .filter(other -> other.isStanding()
                                && other.owner().filter(actor.id()::equals).isPresent()
                                && other.flagged(Flag.CASTS_THROUGH)
                                && world.sees(actor, other))
                        .findFirst()
                        .orElse(actor)
                        .area();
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
                inbornDifficulty(actor.sheet().atRest()),
                Situation.Deed.NONE,
                Set.of(),
                true);
    }

    public static Sum inbornDifficulty(Situation now) {
        return Sum.of(SumTerm.BASE, 10)
                .plus(SumTerm.HALF_ITS_LEVEL, now.sheet().level() / 2)
                .plus(SumTerm.CONSTITUTION, now.sheet().modifier(Ability.CONSTITUTION))
                .plus(now.bonus(Stat.SAVE_DIFFICULTY));
    }

    /** A trap owes nothing to its victim's numbers. Rules know it by the keyword Trap. */
    public static EffectSource ofTrap(Actor victim, Text name, String purpose) {
        return new EffectSource(
                victim,
                name,
                purpose,
                1,
                Sum.of(SumTerm.TRAP, 15),
                Situation.Deed.of(List.of(Ref.to("trap"))),
                Set.of(Circumstance.SPRINGING),
                true);
    }

    /** Its user is then only its victim. */
    public boolean isTrap() {
        return how.contains(Circumstance.SPRINGING);
    }

    public EffectSource doing(Situation.Deed next) {
        return withDeed(next);
    }

    /** For an action or an item, whose user chooses no metamagic. */
    public EffectSource choosing(CastingChoices picked) {
        return picked.isPlain()
                ? this
                : doing(deed.withCasting(picked.withMetamagic(List.of())
                        .withAugment(0)
                        .withEnergy(
                                picked.energy() == DamageType.FIRE || !DamageType.ENERGIES.contains(picked.energy())
                                        ? deed.casting().energy()
                                        : picked.energy())));
    }

    public EffectSource plus(Circumstance more) {
        Set<Circumstance> all = EnumSet.of(more);
        all.addAll(how);
        return new EffectSource(actor, name, purpose, level, difficulty, deed, all, close);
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
        return CurrentSituation.against(world, target, actor, situation(world))
                .plus(Circumstance.IN_AN_AREA, how.contains(Circumstance.IN_AN_AREA));
    }

    /** The odds of the touch or ray that delivers it. */
    public AttackOdds touch(World world, Actor target) {
        return AttackOdds.of(
                world,
                actor,
                origin(world).corner(),
                AttackBonuses.Swing.single(
                        AttackProfile.touch((close ? LogLine.A_TOUCH : name).toString(), !close), Set.of()),
                target,
                situation(world));
    }
}
