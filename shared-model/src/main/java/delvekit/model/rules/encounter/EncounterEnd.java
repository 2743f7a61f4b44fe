package delvekit.model.rules.encounter;

import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.rule.FlagRule;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.LootInReach;
import delvekit.model.query.Pathfinding;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.rules.combat.Hooks;
import delvekit.model.rules.combat.Summoning;
import delvekit.model.rules.exploration.PassingTime;
import delvekit.model.rules.loot.ExperienceAwards;
import delvekit.model.rules.loot.LootDrops;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.RegionEntry;
import delvekit.model.rules.placement.Spawning;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActorState;
import delvekit.model.state.GameState;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** How fights end, and what follows. */
public final class EncounterEnd {
    /** Enemies who are out of sight and further apart than this, in feet of walking, have lost each other. */
    private static final int PURSUIT = 200;
    /** What would wear off within this many rounds is not carried out of a fight. */
    private static final int BRIEF = 10;

    private final Resolution resolution;
    private final World world;

    public EncounterEnd(Resolution resolution) {
        this.resolution = resolution;
        this.world = resolution.world();
    }

    List<Actor> enemies() {
        return Lists.where(world.fighters(), actor -> !actor.isHero() && actor.stance() == Stance.HOSTILE);
    }

    /** Whether any enemy can still see or reach a hero; an edit may have walled them apart. */
    boolean inContact() {
        List<Actor> heroes = Lists.without(world.heroes(), Actor::isDown);
        return Lists.any(enemies(), foe -> Lists.any(heroes, hero -> world.sees(foe, hero)))
                || Lists.any(
                        enemies(),
                        foe -> Pathfinding.to(
                                        world,
                                        foe,
                                        Routes.halves(PURSUIT),
                                        square -> Lists.any(
                                                heroes, hero -> world.touches(foe.areaAt(square), hero.area())))
                                .isPresent());
    }

    /** One who is stone, or in stasis, may never fall, and the fight would have no end. */
    private boolean isOutForGood(Actor hero) {
        return hero.isDown()
                || (!hero.canAct()
                        && hero.conditions().stream()
                                .filter(held -> held.rounds() == 0 && !held.zoned())
                                .flatMap(held -> CurrentSituation.condition(world, held).stream())
                                .anyMatch(condition -> condition.harmful()
                                        && condition.escape() == Condition.Escape.NONE
                                        && condition.endsOn().isEmpty()
                                        && condition.triggers().isEmpty()
                                        && Lists.any(
                                                condition.rules(),
                                                rule -> rule instanceof FlagRule state
                                                        && (state.flag() == Flag.CANNOT_ACT
                                                                || state.flag() == Flag.HELPLESS))));
    }

    public void endIfDecided() {
        if (world.progress().ending() != GameState.Ending.NONE) {
            return;
        }
        EncounterPlan encounterPlan = new EncounterPlan(resolution);
        if (Lists.all(world.heroes(), this::isOutForGood) || encounterPlan.wardIsDead()) {
            lose();
            return;
        }
        encounterPlan.advance();
        encounterPlan.conclude(false);
        encounterPlan.hurry();
        if (world.battle().isPresent() && enemies().isEmpty()) {
            Ref<Encounter> fought = world.battle().get().encounter();
            // A regenerating enemy that is down when the fight ends is finished off.
            world.awake().stream()
                    .filter(actor -> actor.isDown() && actor.loyalty() == Stance.HOSTILE)
                    .forEach(actor -> new DamageAndHealing(resolution, actor).die());
            if (Lists.all(world.heroes(), Actor::isDown)) {
                lose();
                return;
            }
            end(Event.BattleEnded.Verdict.VICTORY);
            claimVictory(fought);
            world.heroes().forEach(hero -> LootDrops.sweep(resolution, hero, LootInReach.NEARBY));
        }
        if (world.battle().isEmpty()) {
            aftermath();
        }
    }

    private void aftermath() {
        world.heroes().forEach(hero -> Summoning.keepCompanions(resolution, hero));
        world.population()
                .setSummoned(Lists.where(
                        world.summoned(),
                        each -> world.actor(each.id())
                                .filter(actor -> !actor.isDead())
                                .isPresent()));
        world.heroes().stream()
                .filter(hero -> !hero.isDead() && hero.hitPoints() <= 0)
                .forEach(hero ->
                        new DamageAndHealing(resolution, hero).heal(Sum.of(SumTerm.HELPED_UP, 1 - hero.hitPoints())));
        world.party().forEach(friend -> friend.setBruises(Math.min(friend.bruises(), friend.hitPoints() - 1)));
        ExperienceAwards.collect(resolution);
        world.awake().stream()
                .filter(Actor::isDead)
                .forEach(fallen -> claimVictory(fallen.placed().encounter()));
        // Time passes only as the party walks, so a party that cannot must wait its troubles out.
        for (int round = 0; Lists.none(world.heroes(), hero -> hero.canAct() && hero.isControlled()); round++) {
            if (round == Limits.REPEATS) {
                lose();
                return;
            }
            PassingTime.passRound(resolution);
        }
    }

    void claimVictory(Ref<Encounter> fought) {
        GameProgress progress = world.progress();
        if (fought.isSet()
                && !progress.won().contains(fought)
                && Lists.none(world.band(fought), actor -> actor.isStanding() && actor.stance() == Stance.HOSTILE)) {
            progress.addWon(fought);
            new RegionEntry(resolution).spendRegions(fought);
            world.module()
                    .find(Kind.ENCOUNTER, fought)
                    .map(Encounter::onVictory)
                    .filter(Ref::isSet)
                    .ifPresent(node -> ScriptQueue.run(resolution, node, "", ""));
        }
    }

    public void lose() {
        Ref<ScriptNode> sequel = world.encounter().map(Encounter::onDefeat).orElse(Ref.none());
        if (sequel.isSet()) {
            spare(sequel);
            return;
        }
        world.progress().setEnding(GameState.Ending.DEFEAT);
        world.setBattle(Optional.empty());
        resolution.emit(new Event.BattleEnded(Event.BattleEnded.Verdict.DEFEAT));
        resolution.unseen(() -> Displacement.makeRoom(resolution));
    }

    /** The story goes on: the victors stand down until a script says otherwise, and the heroes come round. */
    private void spare(Ref<ScriptNode> sequel) {
        List<String> victors = Lists.map(enemies(), Actor::id);
        end(Event.BattleEnded.Verdict.DEFEAT);
        victors.stream().flatMap(id -> world.actor(id).stream()).forEach(new Spawning(resolution)::pacify);
        world.heroes().forEach(hero -> new DamageAndHealing(resolution, hero).raise());
        aftermath();
        ScriptQueue.run(resolution, sequel, "", victors.isEmpty() ? "" : victors.get(0));
    }

    public void end(Event.BattleEnded.Verdict result) {
        ScriptQueue.fire(resolution, ScriptTrigger.FIGHT_ENDS);
        resolution.world().awake().forEach(actor -> actor.setPhase(ActorState.Phase.FIRST));
        close(result);
    }

    /** Bosses keep their phases, and no trigger hears of an end. */
    void pause() {
        world.awake()
                .forEach(actor -> actor.setPhase(new ActorState.Phase(actor.phase() - 1, actor.phase() > 1 ? 1 : 0)));
        close(Event.BattleEnded.Verdict.BROKEN_OFF);
    }

    private void close(Event.BattleEnded.Verdict result) {
        List<Actor> fought = world.battle().stream()
                .flatMap(fight -> fight.actors().stream())
                .flatMap(id -> world.actor(id).stream())
                .toList();
        world.setBattle(Optional.empty());
        resolution.emit(new Event.BattleEnded(result));
        Summoning.dismiss(world);
        world.zoneLayer().keepLingering();
        for (Actor actor : world.awake()) {
            if (fought.contains(actor)) {
                Hooks.after(resolution, Moment.END_OF_FIGHT, actor);
            }
            // Friends haul up whoever was thrown off a ledge, who might otherwise have no way back.
            actor.tallies().all(Tally.Sort.FELL).stream()
                    .filter(square -> actor.isHero() && Square.isWritten(square))
                    .forEach(square -> Displacement.stepAside(world, actor, Square.parse(square)));
            actor.tallies().clear(Tally.Until.END_OF_FIGHT);
            actor.setPending(Optional.empty());
            actor.rederive();
            new ConditionTracker(resolution, actor)
                    .end((held, condition) -> condition.endsOn().contains(Moment.END_OF_FIGHT)
                            || condition.escape() != Condition.Escape.NONE
                            || (condition.harmful()
                                    && held.rounds() > 0
                                    && held.rounds() <= BRIEF
                                    && !ConditionTracker.hasSequel(held, condition)));
        }
        resolution.unseen(() -> Displacement.makeRoom(resolution));
    }
}
