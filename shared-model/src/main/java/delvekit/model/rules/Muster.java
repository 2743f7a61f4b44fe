package delvekit.model.rules;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.Hook;
import delvekit.model.content.Moment;
import delvekit.model.content.Objective;
import delvekit.model.content.Skill;
import delvekit.model.content.Stance;
import delvekit.model.core.Lists;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Battle;
import delvekit.model.state.Spent;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/** How fights start, and who joins them. */
final class Muster {

    private final Play play;
    private final World world;

    Muster(Play play) {
        this.play = play;
        world = play.world();
    }

    /** Starts a fight, or brings newcomers into the one under way. */
    void engage() {
        List<Actor> foes = Lists.both(new Noticing(play).watchers(), new Battles(play).enemies()).stream()
                .flatMap(actor -> new Noticing(play).band(actor).stream())
                .filter(actor -> actor.stance() == Stance.HOSTILE && !actor.isDown())
                .distinct()
                .toList();
        if (foes.isEmpty()) {
            return;
        }
        boolean starting = world.battle().isEmpty();
        if (starting) {
            world.setBattle(
                    Optional.of(new Battle(foes.get(0).placed().encounter(), 1, List.of(), "", 0, Spent.NOTHING)));
            if (world.isOverland()) {
                play.unseen(() -> MakingRoom.makeRoom(play));
            }
            play.emit(new Event.BattleStarted(
                    new Noticing(play).encounter(foes.get(0)).shownName()));
            aim(new Noticing(play).encounter(foes.get(0)).objective())
                    .ifPresent(text -> play.emit(new Event.Announced(text)));
        }
        List<Actor> involved = Lists.both(foes, world.fighters());
        List<Actor> joining = world.actors().stream()
                .filter(actor -> !new Noticing(play).fighting(actor)
                        && (actor.isHero()
                                || foes.contains(actor)
                                || (!actor.isDown()
                                        && involved.stream()
                                                .anyMatch(other -> actor.opposes(other)
                                                        && (actor.stance() == Stance.ALLIED
                                                                ? world.sees(actor, other)
                                                                : new Noticing(play).notices(actor, other)
                                                                        || new Noticing(play).notices(other, actor))))))
                .toList();
        List<Actor> surprised = starting ? surprised(foes, joining) : List.of();
        joining.forEach(actor -> enter(actor, surprised.contains(actor)));
        joining.forEach(actor -> Triggers.fire(play, actor, Situations.of(world, actor), Moment.FIGHT_START, actor));
        if (starting) {
            Cues.fire(play, Hook.Occasion.FIGHT_STARTS);
            new Turns(play).beginRound(surprised.isEmpty() ? 1 : 0);
        }
        // Those who have joined may draw in enemies of their own.
        if (!joining.isEmpty() && world.battle().isPresent()) {
            engage();
        }
    }

    private Optional<Text> aim(Objective objective) {
        return objective instanceof Objective.Survive survive
                ? Optional.of(LogLine.HOLD_OUT_FOR_ROUNDS.with(survive.rounds()))
                : objective instanceof Objective.Protect protect
                        ? new Cast(world)
                                .all(protect.who().strip()).stream()
                                        .findFirst()
                                        .map(ward -> LogLine.KEEP_ALIVE.with(ward.name()))
                        : objective instanceof Objective.Escape
                                ? Optional.of(LogLine.GET_EVERYONE_TO_MARKED_SQUARES)
                                : Optional.empty();
    }

    /** An ambush may catch the party unawares; so may the party, when it strikes before anyone has noticed it. */
    private List<Actor> surprised(List<Actor> foes, List<Actor> everyone) {
        List<Actor> friends = everyone.stream()
                .filter(actor -> actor.stance() == Stance.ALLIED && !actor.isDown())
                .toList();
        boolean struckFirst = foes.stream()
                .flatMap(foe -> new Noticing(play).band(foe).stream())
                .anyMatch(play::isAlerted);
        if (struckFirst
                ? foes.stream()
                        .anyMatch(foe -> friends.stream().anyMatch(friend -> new Noticing(play).notices(foe, friend)))
                : !new Noticing(play).encounter(foes.get(0)).ambush()) {
            return List.of();
        }
        Sum stealth = Sum.of(SumTerm.BASE, 10)
                .plus(
                        SumTerm.THE_CLUMSIEST_SNEAK,
                        (struckFirst ? friends : foes)
                                .stream()
                                        .mapToInt(
                                                actor -> Numbers.skill(Situations.of(world, actor), Skill.Use.SNEAKING)
                                                        .total())
                                        .min()
                                        .orElse(0));
        List<Actor> caught = (struckFirst ? foes : friends)
                .stream()
                        .filter(actor -> !Checks.skill(play, actor, Skill.Use.NOTICING, stealth))
                        .toList();
        caught.forEach(actor -> play.emit(new Incident.Surprised(actor.id())));
        return caught;
    }

    private void enter(Actor actor, boolean surprised) {
        Battle fight = world.battle().orElseThrow();
        Sum bonus = Numbers.initiative(Situations.of(world, actor));
        Sum roll = play.d20(actor, "initiative", bonus);
        play.emit(new Event.InitiativeRolled(actor.id(), roll));
        int place = (int) fight.order().stream()
                .takeWhile(slot -> slot.initiative() > roll.total()
                        || (slot.initiative() == roll.total()
                                && Numbers.initiative(Situations.of(world, play.actor(slot.actor())))
                                                .total()
                                        >= bonus.total()))
                .count();
        world.setBattle(Optional.of(fight.withOrder(Lists.<Battle.Slot>changed(
                fight.order(),
                order -> order.add(place, new Battle.Slot(actor.id(), roll.total(), 0, surprised, true))))));
    }
}
