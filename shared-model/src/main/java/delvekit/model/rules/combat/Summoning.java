package delvekit.model.rules.combat;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Stance;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureTemplate;
import delvekit.model.content.effect.AnimateEffect;
import delvekit.model.content.effect.SummonEffect;
import delvekit.model.content.rule.CompanionRule;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.EffectSource;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.SummonedCreature;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Brings in the creatures that another owns: summoned, raised, split off or kept as companions. */
public final class Summoning {
    /** Spells that summon summoners could otherwise fill the map. */
    private static final int MOST_SUMMONED = 40;

    private Summoning() {}

    private static SummonedCreature servant(
            Resolution resolution, Actor master, Ref<Creature> creature, Square at, SummonedCreature.Bond bond) {
        World world = resolution.world();
        String id = Ids.free(
                Ids.derive(world.clock() + resolution.fresh(master, "summon") + master.id()),
                taken -> world.actor(taken).isPresent());
        return new SummonedCreature(
                id,
                creature,
                at,
                master.id(),
                master.placed().faction(),
                bond == SummonedCreature.Bond.TIME ? master.stance() : master.loyalty(),
                0,
                0,
                List.of(),
                bond,
                false);
    }

    private static Optional<Actor> bring(World world, SummonedCreature record) {
        if (world.summoned().size() >= MOST_SUMMONED
                || world.module().find(Kind.CREATURE, record.creature()).isEmpty()) {
            return Optional.empty();
        }
        Actor called = world.population().summon(record);
        Displacement.stepAside(world, called, record.at());
        return Optional.of(called);
    }

    private static List<Ref<CreatureTemplate>> narrowed(List<Ref<ForwardDeclared.CreatureTemplate>> templates) {
        return Lists.map(templates, Ref::<CreatureTemplate>narrow);
    }

    static void summon(
            Resolution resolution, EffectSource source, SummonEffect summon, int count, int rounds, Square at) {
        Actor master = source.actor();
        Ref<Creature> creature = summon.creature().isSet()
                ? summon.creature().narrow()
                : master.placed().creature();
        Stance enemy = master.stance() == Stance.HOSTILE ? Stance.ALLIED : Stance.HOSTILE;
        for (int i = 0; i < Math.min(SummonEffect.MOST, count) && rounds > 0; i++) {
            bring(
                            resolution.world(),
                            servant(
                                            resolution,
                                            master,
                                            creature,
                                            at,
                                            summon.stays() ? SummonedCreature.Bond.CALLED : SummonedCreature.Bond.TIME)
                                    .withLevel(source.level())
                                    .withRounds(rounds)
                                    .withTemplates(narrowed(summon.templates()))
                                    .withCommanded(summon.commanded() && !summon.hostile())
                                    .withFaction(
                                            summon.hostile()
                                                    ? Ref.none()
                                                    : master.placed().faction())
                                    .withLoyalty(
                                            summon.hostile()
                                                    ? enemy
                                                    : summon.stays() ? master.loyalty() : master.stance()))
                    .ifPresent(called -> resolution.emit(new Incident.CreatureSummoned(master.id(), creature)));
        }
    }

    /** A hero's body is left for its friends to raise. */
    static void animate(
            Resolution resolution, EffectSource source, Actor corpse, AnimateEffect animate, int mostHitDice) {
        World world = resolution.world();
        Actor master = source.actor();
        if (!corpse.isDead() || corpse.isHero() || corpse.isGone()) {
            return;
        }
        Ref<Creature> creature = animate.creature().isSet()
                ? animate.creature().narrow()
                : corpse.placed().creature();
        bring(
                        world,
                        servant(resolution, master, creature, corpse.at(), SummonedCreature.Bond.RAISED)
                                .withLevel(source.level())
                                .withTemplates(narrowed(animate.templates()))
                                .withCommanded(animate.commanded()))
                .ifPresent(risen -> {
                    corpse.setGone();
                    resolution.emit(new Incident.CreatureSummoned(master.id(), creature));
                    int held = 0;
                    for (SummonedCreature each :
                            Lists.<SummonedCreature>changed(world.summoned(), Collections::reverse)) {
                        Actor servant = world.actor(each.id())
                                .filter(actor -> !actor.isDead()
                                        && each.bond() == SummonedCreature.Bond.RAISED
                                        && each.master().equals(master.id()))
                                .orElse(null);
                        held += servant == null ? 0 : servant.sheet().level();
                        if (servant != null && held > mostHitDice) {
                            banish(resolution, servant);
                        }
                    }
                });
    }

    static void split(Resolution resolution, Actor whole) {
        int half = whole.hitPoints() / 2;
        if (whole.isDown() || whole.isHero() || half < 1) {
            return;
        }
        SummonedCreature copy = servant(
                resolution,
                whole,
                whole.placed().creature(),
                whole.at(),
                whole.persists() ? SummonedCreature.Bond.SPLIT : SummonedCreature.Bond.TIME);
        bring(
                        resolution.world(),
                        copy.withTemplates(whole.placed().overrides().templates())
                                .withRounds(resolution.world().summoned().stream()
                                        .filter(each -> each.id().equals(whole.id()))
                                        .mapToInt(SummonedCreature::rounds)
                                        .sum()))
                .ifPresent(other -> {
                    List.of(whole, other).forEach(each -> each.setWounds(each.maxHitPoints() - half));
                    resolution.emit(new Incident.Split(whole.id()));
                });
    }

    /** Gives a creature the companions that its rules say, and takes away those that they no longer do. */
    public static void keepCompanions(Resolution resolution, Actor owner) {
        World world = resolution.world();
        List<GrantedRule<CompanionRule>> rules = owner.sheet().rules(CompanionRule.class);
        for (SummonedCreature each : world.summoned()) {
            if (each.bond() == SummonedCreature.Bond.COMPANION
                    && each.master().equals(owner.id())
                    && Lists.none(rules, grant -> grant.rule().creature().equals(each.creature()))) {
                world.actor(each.id()).ifPresent(actor -> banish(resolution, actor));
            }
        }
        for (GrantedRule<CompanionRule> grant : rules) {
            CompanionRule rule = grant.rule();
            String id = Ids.derive(owner.id() + " " + rule.creature());
            int level = owner.sheet().atRest().value(rule.level(), grant.level());
            // A companion's own would have one too, without end.
            boolean barred = owner.owner().isPresent() || owner.tallies().has(Tally.Sort.USES, id);
            world.actor(id)
                    .or(() -> barred
                            ? Optional.empty()
                            : bring(
                                    world,
                                    servant(
                                                    resolution,
                                                    owner,
                                                    rule.creature().narrow(),
                                                    owner.at(),
                                                    SummonedCreature.Bond.COMPANION)
                                            .withId(id)
                                            .withCommanded(rule.commanded())))
                    .ifPresent(companion -> {
                        if (companion.isDead()) {
                            owner.tallies().set(Tally.Sort.USES, id, 1);
                        } else if (rule.condition().isSet()
                                && Lists.none(
                                        companion.conditions(),
                                        held -> held.condition().equals(rule.condition())
                                                && held.casterLevel() == level)) {
                            resolution.unseen(() -> new ConditionTracker(resolution, companion)
                                    .gain(new ActiveCondition(
                                            rule.condition().narrow(), 0, owner.id(), level, 0, false)));
                        }
                    });
        }
    }

    /** Counts a round off the creatures whose masters {@code due} picks. */
    public static void age(Resolution resolution, Predicate<String> due) {
        World world = resolution.world();
        if (world.summoned().isEmpty()) {
            return;
        }
        world.population()
                .setSummoned(Lists.map(world.summoned(), each -> due.test(each.master()) ? each.older() : each));
        world.summoned().stream()
                .filter(each -> !each.stays() && each.rounds() <= 0)
                .flatMap(each -> world.actor(each.id()).stream())
                .forEach(actor -> banish(resolution, actor));
    }

    /** Sends away those that do not outlast a fight. */
    public static void dismiss(World world) {
        world.population().setSummoned(Lists.without(world.summoned(), each -> !each.stays()));
    }

    /** It keeps its place in a fight's order, as the dead do, until the fight is over. A hero is never sent away. */
    static void banish(Resolution resolution, Actor actor) {
        if (!actor.isDead() && !actor.isHero()) {
            actor.setDead(true);
            actor.setGone();
            actor.setConditions(List.of());
            resolution.emit(new Incident.Banished(actor.id()));
        }
    }
}
