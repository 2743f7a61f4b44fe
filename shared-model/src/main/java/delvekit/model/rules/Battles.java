package delvekit.model.rules;

import delvekit.model.content.Encounter;
import delvekit.model.content.Side;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Sum;
import delvekit.model.grid.Routes;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How fights start, pass from turn to turn, and end. */
final class Battles {
    private static final Encounter CHANCE_MEETING = Schema.with(Schema.defaults(Encounter.class), "name", "Battle");
    /** Enemies who are out of sight and further apart than this, in feet of walking, have lost each other. */
    private static final int PURSUIT = 200;

    private final Play play;
    private final World world;

    Battles(Play play) {
        this.play = play;
        this.world = play.world();
    }

    /** Hostile creatures outside the fight who have noticed a hero. */
    List<Actor> watchers() {
        return world.actors().stream()
                .filter(actor -> actor.side() == Side.HOSTILE
                        && !fighting(actor)
                        && (play.isAlerted(actor)
                                || (!actor.isDown()
                                        && world.heroes().stream()
                                                .anyMatch(hero -> actor.area().feetTo(hero.area())
                                                                <= encounter(actor)
                                                                        .noticeRange()
                                                        && world.sees(actor, hero)))))
                .toList();
    }

    /** A creature and everyone else in its encounter. */
    List<Actor> band(Actor actor) {
        return world.actors().stream()
                .filter(other -> other.equals(actor)
                        || (actor.figure().encounter().isSet()
                                && other.figure()
                                        .encounter()
                                        .equals(actor.figure().encounter())))
                .toList();
    }

    private Encounter encounter(Actor actor) {
        return world.module().find(Kind.ENCOUNTER, actor.figure().encounter()).orElse(CHANCE_MEETING);
    }

    private boolean fighting(Actor actor) {
        return world.battle()
                .filter(fight -> fight.actors().contains(actor.id()))
                .isPresent();
    }

    private List<Actor> enemies() {
        return world.standing().stream()
                .filter(actor -> actor.side() == Side.HOSTILE && fighting(actor))
                .toList();
    }

    /** Starts a fight, or brings newcomers into the one under way. */
    void engage() {
        List<Actor> foes = Stream.concat(watchers().stream(), enemies().stream())
                .flatMap(actor -> band(actor).stream())
                .filter(actor -> actor.side() == Side.HOSTILE && !actor.isDown())
                .distinct()
                .toList();
        if (foes.isEmpty()) {
            return;
        }
        boolean starting = world.battle().isEmpty();
        if (starting) {
            world.setBattle(Optional.of(new Battle(foes.get(0).figure().encounter(), 1, List.of(), "", 0, false)));
            play.emit(new Event.BattleStarted(encounter(foes.get(0)).name()));
        }
        Battle fight = world.battle().orElseThrow();
        List<Battle.Slot> order = new ArrayList<>(fight.order());
        for (Actor actor : world.actors()) {
            boolean friend = actor.isHero()
                    || (actor.side() == Side.PARTY
                            && !actor.isDown()
                            && foes.stream().anyMatch(foe -> world.sees(actor, foe)));
            if (!fighting(actor) && (friend || foes.contains(actor))) {
                Sum roll = play.d20(actor, "initiative", actor.sheet().initiative());
                play.emit(new Event.InitiativeRolled(actor.id(), roll));
                int place = (int) order.stream()
                        .takeWhile(slot -> slot.initiative() > roll.total()
                                || (slot.initiative() == roll.total()
                                        && play.actor(slot.actor())
                                                        .sheet()
                                                        .initiative()
                                                        .total()
                                                >= actor.sheet().initiative().total()))
                        .count();
                order.add(place, new Battle.Slot(actor.id(), roll.total()));
            }
        }
        world.setBattle(Optional.of(fight.withOrder(List.copyOf(order))));
        if (starting) {
            nextTurn();
        }
    }

    /** Ends a turn in which nothing more can be done. */
    void passSpentTurn() {
        if (world.battle().isPresent()
                && world.current()
                        .filter(actor ->
                                actor.canAct() && (Turn.hasAction(world, actor) || Turn.movement(world, actor) >= 2))
                        .isEmpty()) {
            nextTurn();
        }
    }

    void nextTurn() {
        // Conditions run out in time, but a rule may hold everyone still for ever.
        for (int skipped = 0; skipped < Limits.DICE; skipped++) {
            Battle fight = world.battle().orElseThrow();
            int index = fight.actors().indexOf(fight.current()) + 1;
            boolean wrapped = index == fight.order().size();
            if (wrapped && !inContact()) {
                break;
            }
            String next = fight.actors().get(wrapped ? 0 : index);
            int round = fight.round() + (wrapped ? 1 : 0);
            world.setBattle(Optional.of(fight.turnOf(next, round)));
            play.countDown((bearer, held) ->
                    next.equals(fight.actors().contains(held.source()) ? held.source() : bearer.id()));
            if (world.actor(next).filter(Actor::canAct).isPresent()) {
                play.emit(new Event.TurnStarted(next, round, wrapped || index == 0));
                return;
            }
        }
        if (world.heroes().stream().anyMatch(Actor::canAct) || !inContact()) {
            end(Event.BattleEnded.Verdict.BROKEN_OFF);
        } else {
            lose();
        }
    }

    /** Whether any enemy can still see or reach a hero; an edit may have walled them apart. */
    private boolean inContact() {
        List<Actor> heroes = Lists.without(world.heroes(), Actor::isDown);
        return enemies().stream().anyMatch(foe -> heroes.stream().anyMatch(hero -> world.sees(foe, hero)))
                || enemies().stream()
                        .anyMatch(foe -> Ways.to(
                                        world,
                                        foe,
                                        Routes.halves(PURSUIT),
                                        square -> heroes.stream()
                                                .anyMatch(hero -> world.touches(foe.areaAt(square), hero.area())))
                                .isPresent());
    }

    void endIfDecided() {
        if (world.progress().ending() != GameState.Ending.NONE) {
            return;
        }
        if (world.heroes().stream().allMatch(Actor::isDown)) {
            lose();
            return;
        }
        if (world.battle().isPresent() && enemies().isEmpty()) {
            Ref<Encounter> fought = world.battle().get().encounter();
            end(Event.BattleEnded.Verdict.VICTORY);
            claimVictory(fought);
        }
        if (world.battle().isEmpty()) {
            world.heroes().stream().filter(Actor::isDown).forEach(this::raise);
            world.actors().stream()
                    .filter(actor ->
                            actor.isDown() && actor.figure().encounter().isSet())
                    .forEach(fallen -> claimVictory(fallen.figure().encounter()));
        }
    }

    private void claimVictory(Ref<Encounter> fought) {
        Progress progress = world.progress();
        if (fought.isSet()
                && !progress.won.contains(fought)
                && world.standing().stream()
                        .noneMatch(actor -> actor.side() == Side.HOSTILE
                                && actor.figure().encounter().equals(fought))) {
            progress.won.add(fought);
            world.module()
                    .find(Kind.ENCOUNTER, fought)
                    .map(Encounter::onVictory)
                    .filter(Ref::isSet)
                    .ifPresent(node -> progress.queued.add(node.id()));
        }
    }

    private void raise(Actor hero) {
        hero.setWounds(hero.maxHitPoints() - 1);
        play.emit(new Event.Healed(hero.id(), Sum.of("helped up", 1), 1));
    }

    private void lose() {
        world.progress().ending = GameState.Ending.DEFEAT;
        end(Event.BattleEnded.Verdict.DEFEAT);
    }

    private void end(Event.BattleEnded.Verdict result) {
        world.setBattle(Optional.empty());
        play.emit(new Event.BattleEnded(result));
    }
}
