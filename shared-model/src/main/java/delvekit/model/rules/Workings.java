package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.content.Creature;
import delvekit.model.content.Working;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Summoned;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.List;
import java.util.function.Predicate;

/** Summoning, teleporting and dispelling. */
public final class Workings {
    public static final int DISPELLING = 11;
    /** Spells that summon summoners could otherwise fill the map. */
    private static final int MOST_SUMMONED = 40;

    private Workings() {}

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
            Actor called = world.summon(new Summoned(
                    id, creature, at, master.id(), master.figure().faction(), master.stance(), source.level(), rounds));
            Party.stepAside(world, called, at);
            play.emit(new Incident.CreatureSummoned(master.id(), creature));
        }
    }

    /** Counts a round off the creatures whose masters {@code due} picks. */
    static void age(Play play, Predicate<String> due) {
        World world = play.world();
        world.setSummoned(world.summoned().stream()
                .map(each -> due.test(each.master()) ? each.older() : each)
                .toList());
        world.summoned().stream().filter(each -> each.rounds() <= 0).forEach(each -> banish(play, each));
    }

    /** It keeps its place in a fight's order, as the dead do, until the fight is over. */
    private static void banish(Play play, Summoned summoned) {
        play.world().actor(summoned.id()).filter(actor -> !actor.isDead()).ifPresent(actor -> {
            actor.setDead(true);
            actor.setConditions(List.of());
            play.emit(new Incident.Banished(actor.id()));
        });
    }

    static void teleport(Play play, Actor user, Square to) {
        if (play.world().hasRoom(user, to)) {
            Square from = user.at();
            user.moveTo(to);
            play.emit(new Event.Teleported(user.id(), to));
            new Afflictions(play, user).endOn(Condition.End.BEING_SHOVED);
            Hazards.touch(play, user);
            Zones.enter(play, user, from);
        }
    }

    static boolean overcomes(Play play, Actor user, int bonus, Text what, int level) {
        return Checks.check(
                play,
                user,
                LogLine.DISPEL,
                Sum.of(SumTerm.CASTER_LEVEL, bonus),
                Sum.of(SumTerm.BASE, DISPELLING).plus(SumTerm.CASTER_LEVEL_OF.with(what), level));
    }

    /** From a friend it lifts only what harms, and from an enemy only what helps. */
    static void dispel(Play play, Actor user, Actor target, int bonus) {
        boolean friend = user.sidesWith(target);
        new Afflictions(play, target)
                .end((held, condition) -> held.magical()
                        && condition.harmful() == friend
                        && overcomes(play, user, bonus, condition.shownName(), held.casterLevel()));
        play.world().summoned().stream()
                .filter(each -> each.id().equals(target.id())
                        && !friend
                        && overcomes(play, user, bonus, Text.of(target.name()), each.level()))
                .forEach(each -> banish(play, each));
    }

    static void dispelZones(Play play, Actor user, List<Square> squares, int bonus) {
        play.world().zones().stream()
                .filter(each -> squares.stream().anyMatch(each.squares()::contains)
                        && (each.state().caster().equals(user.id())
                                || overcomes(
                                        play,
                                        user,
                                        bonus,
                                        each.zone().shownName(),
                                        each.state().level())))
                .forEach(each -> Zones.end(play, each.state()));
    }
}
