package delvekit.model.rules;

import delvekit.model.content.Creature;
import delvekit.model.content.Working;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.state.Summoned;
import java.util.List;
import java.util.function.Predicate;

/** Calls creatures, and sends them back when their time is up. */
public final class Summoning {
    /** Spells that summon summoners could otherwise fill the map. */
    private static final int MOST_SUMMONED = 40;

    private Summoning() {}

    static void summon(Play play, Source source, Ref<Creature> creature, int count, int rounds, Square at) {
        World world = play.world();
        Actor master = source.actor();
        for (int i = 0;
                i < Math.min(Working.Summon.MOST, count)
                        && rounds > 0
                        && world.summoned().size() < MOST_SUMMONED
                        && world.module().find(Kind.CREATURE, creature).isPresent();
                i++) {
            String id = Ids.free(
                    Ids.derive(world.clock() + play.fresh(master, "summon") + master.id()),
                    taken -> world.actor(taken).isPresent());
            Actor called = world.population()
                    .summon(new Summoned(
                            id,
                            creature,
                            at,
                            master.id(),
                            master.placed().faction(),
                            master.stance(),
                            source.level(),
                            rounds));
            MakingRoom.stepAside(world, called, at);
            play.emit(new Incident.CreatureSummoned(master.id(), creature));
        }
    }

    /** Counts a round off the creatures whose masters {@code due} picks. */
    static void age(Play play, Predicate<String> due) {
        World world = play.world();
        world.population()
                .setSummoned(world.summoned().stream()
                        .map(each -> due.test(each.master()) ? each.older() : each)
                        .toList());
        world.summoned().stream().filter(each -> each.rounds() <= 0).forEach(each -> banish(play, each));
    }

    /** It keeps its place in a fight's order, as the dead do, until the fight is over. */
    static void banish(Play play, Summoned summoned) {
        play.world().actor(summoned.id()).filter(actor -> !actor.isDead()).ifPresent(actor -> {
            actor.setDead(true);
            actor.setConditions(List.of());
            play.emit(new Incident.Banished(actor.id()));
        });
    }
}
