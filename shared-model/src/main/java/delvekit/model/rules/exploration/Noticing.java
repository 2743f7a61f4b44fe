package delvekit.model.rules.exploration;

import delvekit.model.content.Skill;
import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Vision;
import delvekit.model.rules.Resolution;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;

/** Which enemies are aware of the party. */
public final class Noticing {
    private static final Encounter CHANCE_MEETING =
            Schema.defaults(Encounter.class).withName("Battle");

    private final Resolution resolution;
    private final World world;

    public Noticing(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    /** Hostile creatures outside the fight who have noticed a hero, or been attacked. */
    public List<Actor> watchers() {
        return world.actors().stream()
                .filter(actor -> !actor.isHero()
                        && !fighting(actor)
                        && (resolution.isAlerted(actor) || !actor.isDown())
                        && actor.stance() == Stance.HOSTILE
                        && (resolution.isAlerted(actor)
                                || actor.tallies().get(Tally.Sort.ROUSED) > 0
                                || world.heroes().stream()
                                        .anyMatch(hero -> notices(actor, hero) && reacts(actor, hero))))
                .toList();
    }

    /** A hero who sneaks rolls once for each square, against all the watchers alike. */
    private boolean reacts(Actor actor, Actor hero) {
        return switch (encounter(actor).start()) {
            case SIGHT -> true;
            case SCRIPT -> false;
            case FAILED_STEALTH ->
                resolution.die("stealth/" + hero.id() + "/" + hero.at(), 20)
                                + DerivedStats.skill(CurrentSituation.of(world, hero), Skill.Use.SNEAKING)
                                        .total()
                                + actor.area().feetTo(hero.area()) / 10
                        < 10
                                + DerivedStats.skill(CurrentSituation.of(world, actor), Skill.Use.NOTICING)
                                        .total();
        };
    }

    public boolean notices(Actor actor, Actor other) {
        int feet = actor.area().feetTo(other.area());
        return feet <= encounter(actor).noticeRange()
                && (feet <= Square.FEET
                        || !(CurrentSituation.isUnseen(actor, other)
                                || Vision.darkHides(world, actor, actor.area(), other)))
                && world.sees(actor, other);
    }

    /** A creature and everyone else in its encounter. */
    public List<Actor> band(Actor actor) {
        return world.actors().stream()
                .filter(other -> other.equals(actor)
                        || (actor.placed().encounter().isSet()
                                && other.placed()
                                        .encounter()
                                        .equals(actor.placed().encounter())))
                .toList();
    }

    public Encounter encounter(Actor actor) {
        return world.module().find(Kind.ENCOUNTER, actor.placed().encounter()).orElse(CHANCE_MEETING);
    }

    public boolean fighting(Actor actor) {
        return world.battle().flatMap(fight -> fight.slot(actor.id())).isPresent();
    }
}
