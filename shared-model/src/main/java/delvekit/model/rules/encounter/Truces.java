package delvekit.model.rules.encounter;

import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Summoning;
import delvekit.model.rules.exploration.Noticing;
import delvekit.model.rules.loot.ExperienceAwards;
import delvekit.model.rules.placement.Spawning;
import delvekit.model.state.CampaignState;
import delvekit.model.state.EncounterCourse;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** Fights that a script ends or pauses, with the enemies still standing. */
public record Truces(Resolution resolution) {
    /** Those in the fight under way, and the rest of an encounter's, who may not have joined it yet. */
    private List<String> standDown(Ref<Encounter> encounter, List<Actor> others) {
        World world = resolution.world();
        List<Actor> foes = Lists.where(
                world.actors(),
                actor -> !actor.isHero()
                        && !actor.isDead()
                        && actor.loyalty() == Stance.HOSTILE
                        && actor.owner().isEmpty()
                        && (others.contains(actor)
                                || (encounter.isSet()
                                        && actor.placed().encounter().equals(encounter))));
        foes.forEach(foe -> {
            foe.tallies().clear(Tally.Sort.ROUSED);
            new Spawning(resolution).pacify(foe);
        });
        return Lists.map(foes, Actor::id);
    }

    /** The party has overcome them, and gets their experience. */
    public void end(Ref<Encounter> encounter, List<Actor> others) {
        World world = resolution.world();
        List<String> foes = Lists.both(
                standDown(encounter, others),
                forget(encounter).isEmpty()
                        ? List.of()
                        : world.standing().stream()
                                .filter(actor -> actor.placed().encounter().equals(encounter))
                                .map(Actor::id)
                                .toList());
        ExperienceAwards.award(
                resolution,
                foes.stream().distinct().flatMap(id -> world.actor(id).stream()).toList());
        if (world.battle().isEmpty()) {
            new EncounterEnd(resolution).claimVictory(encounter);
        } else {
            Summoning.dismiss(world);
        }
    }

    public void pause(Ref<Encounter> encounter, List<Actor> others) {
        World world = resolution.world();
        Optional<EncounterCourse> course = world.battle()
                .filter(fight -> fight.encounter().equals(encounter))
                .map(fight -> EncounterCourse.BEGUN.withWaves(fight.course().waves()));
        Optional<CampaignState.Paused> earlier = forget(encounter);
        standDown(encounter, others);
        if (encounter.isSet()) {
            CampaignState saga = world.progress().saga();
            world.progress()
                    .setSaga(saga.withPaused(
                            Lists.plus(saga.paused(), earlier.orElse(new CampaignState.Paused(encounter, course)))));
        }
        if (world.battle().isPresent()
                && Lists.all(
                        new EncounterEnd(resolution).enemies(),
                        foe -> foe.owner().isPresent())) {
            new EncounterEnd(resolution).pause();
        }
    }

    /** A blow at one of a paused encounter brings all of it back into the fight. */
    void breakWith(Actor foe) {
        if (Lists.any(
                resolution.world().progress().saga().paused(),
                each -> each.encounter().equals(foe.placed().encounter()))) {
            new Noticing(resolution).band(foe).forEach(Actor::provoke);
        }
    }

    /** Gives what was kept of it. */
    Optional<CampaignState.Paused> forget(Ref<Encounter> encounter) {
        GameProgress progress = resolution.world().progress();
        Optional<CampaignState.Paused> kept =
                Lists.first(progress.saga().paused(), each -> each.encounter().equals(encounter));
        kept.ifPresent(found -> progress.setSaga(
                progress.saga().withPaused(Lists.without(progress.saga().paused(), found::equals))));
        return kept;
    }
}
