package delvekit.model.rules;

import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Skill;
import delvekit.model.core.Formula;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import java.util.Optional;

/** What the ground does to those on it, and to those who fall. */
final class Hazards {
    private static final int LANDING = 15;
    private static final int MOST_DICE = 20;

    private Hazards() {}

    static void touch(Play play, Actor actor) {
        if (actor.isDead() || Situations.flies(actor)) {
            return;
        }
        new Devices(play).tread(actor);
        actor.area().squares().stream()
                .map(play.world().ground()::terrain)
                .filter(terrain -> !terrain.effects().isEmpty())
                .distinct()
                .forEach(terrain -> Delivery.direct(
                        play,
                        Source.inborn(
                                actor,
                                terrain.shownName(),
                                play.fresh(actor, "ground"),
                                actor.sheet().level()),
                        actor,
                        terrain.effects()));
    }

    /** A monster that falls into a gap is lost. A hero takes the fall and climbs out, since the party could not go on without it. */
    static void plunge(Play play, Actor actor, Square edge) {
        World world = play.world();
        int depth = world.ground().terrain(actor.at()).depth();
        play.emit(new Incident.Fell(actor.id(), depth));
        if (actor.isHero()) {
            MakingRoom.stepAside(world, actor, edge);
            play.step(actor, actor.at());
            land(play, actor, depth);
        } else {
            new Vitals(play, actor).die();
        }
    }

    static void land(Play play, Actor actor, int feet) {
        Situation now = Situations.of(play.world(), actor);
        if (now.flagged(Flag.FALLS_SOFTLY) || now.in(Circumstance.SWIMMING)) {
            return;
        }
        int dice = Math.min(MOST_DICE, feet / 10)
                - (!actor.isHelpless() && Checks.skill(play, actor, Skill.Use.LANDING, Sum.of(SumTerm.BASE, LANDING))
                        ? 1
                        : 0);
        if (dice > 0) {
            new Vitals(play, actor)
                    .wound(
                            play.roll(actor, now, play.fresh(actor, "fall"), Formula.parse(dice + "d6"), 1, 0),
                            DamageType.BLUDGEONING,
                            Optional.empty());
            Triggers.fire(play, actor, now, Moment.FALLING, actor);
        }
    }
}
