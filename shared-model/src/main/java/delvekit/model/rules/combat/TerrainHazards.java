package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Moment;
import delvekit.model.content.Skill;
import delvekit.model.core.Formula;
import delvekit.model.grid.Square;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Harm;
import delvekit.model.query.Occasion;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.World;

/** What the ground does to those on it, and to those who fall. */
public final class TerrainHazards {
    private static final int LANDING = 15;
    private static final int MOST_DICE = 20;

    private TerrainHazards() {}

    public static void touch(Resolution resolution, Actor actor) {
        if (actor.isDead() || !actor.isPresent() || CurrentSituation.flies(actor)) {
            return;
        }
        new TrapResolver(resolution).tread(actor);
        actor.area().squares().stream()
                .map(resolution.world().ground()::terrain)
                .filter(terrain -> !terrain.effects().isEmpty())
                .distinct()
                .forEach(terrain -> Activation.direct(
                        resolution,
                        EffectSource.inborn(
                                actor,
                                terrain.shownName(),
                                resolution.fresh(actor, "ground"),
                                actor.sheet().level()),
                        actor,
                        terrain.effects()));
    }

    /** A monster that falls into a gap is lost. A hero takes the fall and climbs out, since the party could not go on without it. */
    public static void plunge(Resolution resolution, Actor actor, Square edge) {
        World world = resolution.world();
        int depth = world.ground().terrain(actor.at()).depth();
        resolution.emit(new Incident.Fell(actor.id(), depth));
        if (actor.isHero()) {
            Displacement.stepAside(world, actor, edge);
            resolution.step(actor, actor.at());
            land(resolution, actor, depth);
        } else {
            new DamageAndHealing(resolution, actor).die();
        }
    }

    static void land(Resolution resolution, Actor actor, int feet) {
        Situation now = CurrentSituation.of(resolution.world(), actor);
        if (now.in(Circumstance.SWIMMING)
                || Interceptor.stops(resolution, Occasion.alone(resolution.world(), Moment.FALLING, actor))) {
            return;
        }
        int dice = Math.min(MOST_DICE, feet / 10)
                - (!actor.isHelpless()
                                && D20Checks.skill(resolution, actor, Skill.Use.LANDING, Sum.of(SumTerm.BASE, LANDING))
                        ? 1
                        : 0);
        if (dice > 0) {
            new DamageAndHealing(resolution, actor)
                    .wound(Harm.plain(
                            resolution.world(),
                            actor,
                            resolution.roll(
                                    actor, now, resolution.fresh(actor, "fall"), Formula.parse(dice + "d6"), 1, 0),
                            DamageType.BLUDGEONING));
            Hooks.after(resolution, Moment.FALLING, actor);
        }
    }
}
