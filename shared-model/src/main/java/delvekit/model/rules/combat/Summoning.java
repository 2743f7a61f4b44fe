package delvekit.model.rules.combat;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.effect.SummonEffect;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.EffectSource;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.state.SummonedCreature;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.function.Predicate;

/** Calls creatures, and sends them back when their time is up. */
public final class Summoning {
    /** Spells that summon summoners could otherwise fill the map. */
    private static final int MOST_SUMMONED = 40;

    private Summoning() {}

    static void summon(
            Resolution resolution, EffectSource source, Ref<Creature> creature, int count, int rounds, Square at) {
        World world = resolution.world();
        Actor master = source.actor();
        for (int i = 0;
                i < Math.min(SummonEffect.MOST, count)
                        && rounds > 0
                        && world.summoned().size() < MOST_SUMMONED
                        && world.module().find(Kind.CREATURE, creature).isPresent();
                i++) {
            String id = Ids.free(
                    Ids.derive(world.clock() + resolution.fresh(master, "summon") + master.id()),
                    taken -> world.actor(taken).isPresent());
            Actor called = world.population()
                    .summon(new SummonedCreature(
                            id,
                            creature,
                            at,
                            master.id(),
                            master.placed().faction(),
                            master.stance(),
                            source.level(),
                            rounds));
            Displacement.stepAside(world, called, at);
            resolution.emit(new Incident.CreatureSummoned(master.id(), creature));
        }
    }

    /** Counts a round off the creatures whose masters {@code due} picks. */
    public static void age(Resolution resolution, Predicate<String> due) {
        World world = resolution.world();
        world.population()
                .setSummoned(world.summoned().stream()
                        .map(each -> due.test(each.master()) ? each.older() : each)
                        .toList());
        world.summoned().stream().filter(each -> each.rounds() <= 0).forEach(each -> banish(resolution, each));
    }

    /** It keeps its place in a fight's order, as the dead do, until the fight is over. */
    static void banish(Resolution resolution, SummonedCreature summoned) {
        resolution.world().actor(summoned.id()).filter(actor -> !actor.isDead()).ifPresent(actor -> {
            actor.setDead(true);
            actor.setConditions(List.of());
            resolution.emit(new Incident.Banished(actor.id()));
        });
    }
}
