package delvekit.model.rules.encounter;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.BossPhase;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PhaseTrigger;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.Objective;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.rules.combat.Summoning;
import delvekit.model.rules.loot.ExperienceAwards;
import delvekit.model.rules.placement.Spawning;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.state.ActorState;
import delvekit.model.state.EncounterCourse;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** What an author has planned for a fight: its phases, reinforcements, objective and surrender. */
public final class EncounterPlan {

    private final Resolution resolution;
    private final World world;

    public EncounterPlan(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    private List<Actor> side(Predicate<Actor> which) {
        return world.battle().orElseThrow().actors().stream()
                .flatMap(id -> world.actor(id).stream())
                .filter(actor -> which.test(actor) && !world.isSummoned(actor))
                .toList();
    }

    private static int health(List<Actor> actors) {
        return (int) Math.ceil(100.0
                * actors.stream()
                        .mapToLong(actor -> Math.max(0, actor.hitPoints()))
                        .sum()
                / Math.max(1, actors.stream().mapToLong(Actor::maxHitPoints).sum()));
    }

    private boolean hasCome(PhaseTrigger onset, List<Actor> measured, List<Actor> side) {
        return (onset.health() > 0 && health(measured) <= onset.health())
                || (onset.round() > 0 && world.round() >= onset.round())
                || (onset.deaths() > 0 && side.stream().filter(Actor::isDead).count() >= onset.deaths())
                || (!onset.when().isAlways() && world.holds(onset.when()));
    }

    /** Moves each boss on to whichever of its phases has come. */
    public void advancePhases() {
        for (Actor boss : world.awake()) {
            List<BossPhase> phases = boss.creature().phases();
            while (boss.phase() <= phases.size()
                    && world.fighters().contains(boss)
                    && hasCome(phases.get(boss.phase() - 1).onset(), List.of(boss), side(boss::sidesWith))) {
                BossPhase next = phases.get(boss.phase() - 1);
                boss.setPhase(new ActorState.Phase(boss.phase(), world.round()));
                resolution.emit(new Event.Announced(
                        next.name().isBlank()
                                ? LogLine.PHASE.with(boss.name(), boss.phase())
                                : Text.concat(boss.name(), ": ", next.name()),
                        boss.loyalty() == Stance.HOSTILE));
                ScriptQueue.run(resolution, next.node(), boss.id(), boss.id());
            }
        }
    }

    /** Brings on whatever is due. */
    void advance() {
        if (world.battle().isEmpty()) {
            return;
        }
        advancePhases();
        world.encounter().ifPresent(encounter -> {
            for (int i = 0; i < encounter.reinforcements().size(); i++) {
                reinforce(encounter.reinforcements().get(i), i);
            }
        });
    }

    private List<Actor> foes() {
        return side(actor -> actor.loyalty() == Stance.HOSTILE);
    }

    private void reinforce(Encounter.Wave wave, int index) {
        List<Actor> foes = foes();
        if (world.battle().orElseThrow().course().waves().contains(index)
                || foes.isEmpty()
                || world.module().find(Kind.CREATURE, wave.creature()).isEmpty()
                || !hasCome(wave.onset(), foes, foes)) {
            return;
        }
        world.changeCourse(course -> course.withWaves(Lists.plus(course.waves(), index)));
        Actor first = foes.get(0);
        Square at = place(wave.place()).map(Area::corner).orElse(first.placed().at());
        for (int i = 0; i < wave.count(); i++) {
            new Spawning(resolution)
                    .bring(id -> PlacedCreature.of(
                                    id, at, wave.creature(), first.placed().faction())
                            .withEncounter(world.battle().orElseThrow().encounter()))
                    .ifPresent(resolution::rouse);
        }
        resolution.emit(new Event.Announced(
                LogLine.REINFORCEMENTS.with(wave.count(), world.module().shownName(Creature.class, wave.creature())),
                true));
        new EncounterStart(resolution).engage();
    }

    private Optional<Area> place(String name) {
        return new ScriptTargets(world).find(name.strip());
    }

    /** Wins a fight for a tester. Enemies are first left with one hit point, so that what their wounds set off is played before they fall. */
    void hurry() {
        GameProgress progress = world.progress();
        BooleanSupplier due = () -> win().isPresent()
                && progress.conversation().isEmpty()
                && progress.queued().isEmpty();
        if (!due.getAsBoolean()) {
            return;
        }
        for (Actor foe : new EncounterEnd(resolution).enemies()) {
            EncounterCourse.Win win = win().orElseThrow();
            if (!win.weakened().contains(foe.id())) {
                world.changeCourse(course -> course.withWin(
                        Optional.of(new EncounterCourse.Win(Lists.plus(win.weakened(), foe.id()), win.spared()))));
                foe.setWounds(Math.max(foe.wounds(), foe.maxHitPoints() - 1));
                ScriptQueue.fire(resolution, ScriptTrigger.WOUNDED, new ScriptTargets(world).leader(), foe.placed());
            }
        }
        advance();
        if (due.getAsBoolean()) {
            Optional<List<String>> spared = win().orElseThrow().spared();
            boolean sparing = spared.isPresent();
            Lists.without(
                            new EncounterEnd(resolution).enemies(),
                            foe -> !sparing || spared.orElseThrow().contains(foe.id()))
                    .forEach(this::slay);
            conclude(true);
            // One who was spared and has no surrender to make got away.
            new EncounterEnd(resolution).enemies().forEach(sparing ? new Spawning(resolution)::remove : this::slay);
        }
    }

    private Optional<EncounterCourse.Win> win() {
        return world.battle().flatMap(fight -> fight.course().win());
    }

    private void slay(Actor foe) {
        foe.setWounds(foe.maxHitPoints());
        resolution.antagonise(new ScriptTargets(world).leader(), foe);
        new DamageAndHealing(resolution, foe).die();
    }

    boolean wardIsDead() {
        return world.encounter().map(Encounter::objective).orElse(null) instanceof Objective.Protect protect
                && Lists.any(new ScriptTargets(world).all(protect.who().strip()), Actor::isDead);
    }

    /** Takes the enemies who are left out of the fight, if the party has met its objective or they give up.
     * @param granted the objective counts as met */
    void conclude(boolean granted) {
        Encounter encounter = world.encounter().orElse(null);
        if (encounter == null || (encounter.surrender() == 0 && encounter.objective() instanceof Objective.DefeatAll)) {
            return;
        }
        boolean met = encounter.objective() instanceof Objective.Survive survive
                ? granted || world.round() > survive.rounds()
                : new ScriptTargets(world)
                        .goal()
                        .filter(goal -> granted
                                || Lists.all(
                                        world.heroes(),
                                        hero -> hero.isDown()
                                                || !Collections.disjoint(
                                                        goal, hero.area().squares())))
                        .isPresent();
        List<Actor> left = Lists.without(foes(), Actor::isDown);
        if (left.isEmpty()
                || !(met || (encounter.surrender() > 0 && (granted || health(foes()) <= encounter.surrender())))) {
            return;
        }
        resolution.emit(new Event.Announced(met ? LogLine.THE_ENEMY_WITHDRAWS : LogLine.THE_ENEMY_SURRENDERS));
        ExperienceAwards.award(resolution, left);
        Summoning.dismiss(world);
        for (Actor foe : left) {
            if (met) {
                new Spawning(resolution).remove(foe);
            } else {
                new Spawning(resolution).pacify(foe);
            }
        }
        ScriptQueue.run(
                resolution,
                met ? Ref.none() : encounter.onSurrender(),
                "",
                left.get(0).id());
    }
}
