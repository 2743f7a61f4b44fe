package delvekit.model.rules;

import delvekit.model.content.Encounter;
import delvekit.model.content.Skill;
import delvekit.model.content.Stance;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.Numbers;
import delvekit.model.state.Tally;
import java.util.List;

/** Which enemies are aware of the party. */
public final class Noticing {
    private static final Encounter CHANCE_MEETING =
            Schema.defaults(Encounter.class).withName("Battle");

    private final Play play;
    private final World world;

    Noticing(Play play) {
        this.play = play;
        world = play.world();
    }

    /** Hostile creatures outside the fight who have noticed a hero, or been attacked. */
    List<Actor> watchers() {
        return world.actors().stream()
                .filter(actor -> !actor.isHero()
                        && !fighting(actor)
                        && (play.isAlerted(actor) || !actor.isDown())
                        && actor.stance() == Stance.HOSTILE
                        && (play.isAlerted(actor)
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
                play.die("stealth/" + hero.id() + "/" + hero.at(), 20)
                                + Numbers.skill(Situations.of(world, hero), Skill.Use.SNEAKING)
                                        .total()
                                + actor.area().feetTo(hero.area()) / 10
                        < 10
                                + Numbers.skill(Situations.of(world, actor), Skill.Use.NOTICING)
                                        .total();
        };
    }

    boolean notices(Actor actor, Actor other) {
        int feet = actor.area().feetTo(other.area());
        return feet <= encounter(actor).noticeRange()
                && (feet <= Square.FEET
                        || !(Situations.isUnseen(actor, other) || Vision.darkHides(world, actor, actor.area(), other)))
                && world.sees(actor, other);
    }

    /** A creature and everyone else in its encounter. */
    List<Actor> band(Actor actor) {
        return world.actors().stream()
                .filter(other -> other.equals(actor)
                        || (actor.placed().encounter().isSet()
                                && other.placed()
                                        .encounter()
                                        .equals(actor.placed().encounter())))
                .toList();
    }

    Encounter encounter(Actor actor) {
        return world.module().find(Kind.ENCOUNTER, actor.placed().encounter()).orElse(CHANCE_MEETING);
    }

    boolean fighting(Actor actor) {
        return world.battle().flatMap(fight -> fight.slot(actor.id())).isPresent();
    }
}
