package delvekit.model.rules.encounter;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.Moment;
import delvekit.model.content.Skill;
import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Objective;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.query.CurrentSituation;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Hooks;
import delvekit.model.rules.exploration.Noticing;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Battle;
import delvekit.model.state.CampaignState;
import delvekit.model.state.EncounterCourse;
import delvekit.model.state.Marching;
import delvekit.model.state.PartyState;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How fights start, and who joins them. */
public final class EncounterStart {

    private final Resolution resolution;
    private final World world;

    public EncounterStart(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    /** Starts a fight, or brings newcomers into the one under way. */
    public void engage() {
        List<Actor> watchers = new Noticing(resolution).watchers();
        watchers.forEach(new Truces(resolution)::breakWith);
        List<Actor> foes = Lists.where(
                new Noticing(resolution).bands(Lists.both(watchers, new EncounterEnd(resolution).enemies())),
                actor -> actor.stance() == Stance.HOSTILE && !actor.isDown());
        if (foes.isEmpty() || (world.battle().isEmpty() && parleys(foes))) {
            return;
        }
        boolean starting = world.battle().isEmpty();
        Optional<EncounterCourse> resumed = starting
                ? new Truces(resolution)
                        .forget(foes.get(0).placed().encounter())
                        .flatMap(CampaignState.Paused::course)
                : Optional.empty();
        if (starting) {
            world.setBattle(Optional.of(Battle.begun(foes.get(0).placed().encounter(), 1, List.of(), "")
                    .withCourse(resumed.orElse(EncounterCourse.BEGUN))));
            regroup();
            if (world.isOverland()) {
                resolution.unseen(() -> Displacement.makeRoom(resolution));
            }
            resolution.emit(new Event.BattleStarted(
                    new Noticing(resolution).encounter(foes.get(0)).shownName()));
            aim(new Noticing(resolution).encounter(foes.get(0)).objective())
                    .ifPresent(text -> resolution.emit(new Event.Announced(text)));
        }
        List<Actor> involved = Lists.both(foes, world.fighters());
        involved.forEach(actor -> world.awakeWatching(actor.area()));
        List<Actor> joining = Lists.where(
                world.awake(),
                actor -> !new Noticing(resolution).fighting(actor)
                        && (actor.isHero()
                                || foes.contains(actor)
                                || (!actor.isDown()
                                        && Lists.any(
                                                involved,
                                                other -> actor.opposes(other)
                                                        && (actor.stance() == Stance.ALLIED
                                                                ? world.sees(actor, other)
                                                                : new Noticing(resolution).notices(actor, other)
                                                                        || new Noticing(resolution)
                                                                                .notices(other, actor))))));
        List<Actor> surprised = starting ? surprised(foes, joining) : List.of();
        joining.forEach(actor -> enter(actor, surprised.contains(actor)));
        joining.forEach(actor -> Hooks.after(resolution, Moment.FIGHT_START, actor));
        if (starting) {
            if (resumed.isEmpty()) {
                ScriptQueue.fire(resolution, ScriptTrigger.FIGHT_STARTS);
            }
            new TurnOrder(resolution).beginRound(surprised.isEmpty() ? 1 : 0);
        }
        // Those who have joined may draw in enemies of their own.
        if (!joining.isEmpty() && world.battle().isPresent()) {
            engage();
        }
    }

    /** Says whether they speak first. Nobody does who has been struck, or called to the fight by a script. */
    private boolean parleys(List<Actor> foes) {
        Actor speaker = foes.get(0);
        Ref<ScriptNode> parley = new Noticing(resolution).encounter(speaker).parley();
        String key = "encounter " + speaker.placed().encounter() + " parley " + parley;
        CampaignState saga = world.progress().saga();
        if (!parley.isSet()
                || saga.fired().contains(key)
                || Lists.any(
                        foes, foe -> resolution.isAlerted(foe) || foe.tallies().get(Tally.Sort.ROUSED) > 0)) {
            return false;
        }
        world.progress().setSaga(saga.withFired(Lists.plus(saga.fired(), key)));
        ScriptQueue.run(resolution, parley, new ScriptTargets(world).leader().id(), speaker.id());
        return true;
    }

    private void regroup() {
        PartyState party = world.progress().expedition();
        if (party.marching().formation() == Marching.Formation.DEPLOYING) {
            world.progress()
                    .setExpedition(party.withMarching(party.marching().withFormation(Marching.Formation.TOGETHER)));
        }
    }

    private Optional<Text> aim(Objective objective) {
        return objective instanceof Objective.Survive survive
                ? Optional.of(LogLine.HOLD_OUT_FOR_ROUNDS.with(survive.rounds()))
                : objective instanceof Objective.Protect protect
                        ? new ScriptTargets(world)
                                .all(protect.who().strip()).stream()
                                        .findFirst()
                                        .map(ward -> LogLine.KEEP_ALIVE.with(ward.name()))
                        : objective instanceof Objective.Escape
                                ? Optional.of(LogLine.GET_EVERYONE_TO_MARKED_SQUARES)
                                : Optional.empty();
    }

    /** An ambush may catch the party unawares; so may the party, when it strikes before anyone has noticed it. */
    private List<Actor> surprised(List<Actor> foes, List<Actor> everyone) {
        List<Actor> friends = Lists.where(everyone, actor -> actor.stance() == Stance.ALLIED && !actor.isDown());
        boolean struckFirst = Lists.any(new Noticing(resolution).bands(foes), resolution::isAlerted);
        if (struckFirst
                ? Lists.any(foes, foe -> Lists.any(friends, friend -> new Noticing(resolution).notices(foe, friend)))
                : !new Noticing(resolution).encounter(foes.get(0)).ambush()) {
            return List.of();
        }

        List<Actor> caught = (struckFirst ? foes : friends)
                .stream()
                        .filter(actor -> !D20Checks.skill(
                                resolution, actor, Skill.Use.NOTICING, stealth(actor, struckFirst ? friends : foes)))
                        .toList();
        caught.forEach(actor -> resolution.emit(new Incident.Surprised(actor.id())));
        return caught;
    }

    /** Of whichever sneak a watcher would hear most easily. Each ten feet between them counts for one. */
    private Sum stealth(Actor watcher, List<Actor> sneaks) {
        return sneaks.stream()
                .map(sneak -> Sum.of(SumTerm.BASE, 10)
                        .plus(
                                SumTerm.THE_CLUMSIEST_SNEAK,
                                DerivedStats.skill(CurrentSituation.of(world, sneak), Skill.Use.SNEAKING)
                                        .total())
                        .plus(SumTerm.HEARD_FROM_AFAR, watcher.area().feetTo(sneak.area()) / 10))
                .min(Comparator.comparingInt(Sum::total))
                .orElse(Sum.of(SumTerm.BASE, 10));
    }

    private void enter(Actor actor, boolean surprised) {
        Battle fight = world.battle().orElseThrow();
        Sum bonus = DerivedStats.initiative(CurrentSituation.of(world, actor));
        Sum roll = resolution.d20(actor, "initiative", bonus);
        resolution.emit(new Event.InitiativeRolled(actor.id(), roll));
        int place = (int) fight.order().stream()
                .takeWhile(slot -> slot.initiative() > roll.total()
                        || (slot.initiative() == roll.total()
                                && DerivedStats.initiative(CurrentSituation.of(world, resolution.actor(slot.actor())))
                                                .total()
                                        >= bonus.total()))
                .count();
        world.setBattle(Optional.of(fight.withOrder(Lists.<Battle.Slot>changed(
                fight.order(),
                order -> order.add(place, new Battle.Slot(actor.id(), roll.total(), 0, surprised, true))))));
    }
}
