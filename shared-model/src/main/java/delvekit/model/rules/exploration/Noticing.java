package delvekit.model.rules.exploration;

import delvekit.model.content.Skill;
import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Which enemies are aware of the party. */
public final class Noticing {
    private static final Encounter CHANCE_MEETING =
            Schema.defaults(Encounter.class).withName("Battle");

    /** In squares: as far as the party can see. */
    private static final int WIDEST_WATCH = 20;

    private final Resolution resolution;
    private final World world;

    public Noticing(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    /** Hostile creatures outside the fight who have noticed a hero, or been attacked. */
    public List<Actor> watchers() {
        world.heroes().forEach(hero -> world.awakeWatching(hero.area()));
        // One that was struck has been woken by the blow.
        return Lists.where(
                world.awake(),
                actor -> !actor.isHero()
                        && !fighting(actor)
                        && (resolution.isAlerted(actor) || !actor.isDown())
                        && actor.stance() == Stance.HOSTILE
                        && (resolution.isAlerted(actor)
                                || actor.tallies().get(Tally.Sort.ROUSED) > 0
                                || Lists.any(world.heroes(), hero -> notices(actor, hero) && reacts(actor, hero))));
    }

    /** A hero who sneaks rolls once for each square, against all the watchers alike. */
    private boolean reacts(Actor actor, Actor hero) {
        return switch (encounter(actor).start()) {
            case SIGHT ->
                !world.progress().expedition().marching().sneaking()
                        || world.battle().isPresent()
                        || actor.area().feetTo(hero.area()) <= Square.FEET
                        || hears(actor, hero);
            case SCRIPT -> false;
            case FAILED_STEALTH -> hears(actor, hero);
        };
    }

    private boolean hears(Actor actor, Actor hero) {
        return resolution.die("stealth/" + hero.id() + "/" + hero.at(), 20)
                        + DerivedStats.skill(CurrentSituation.of(world, hero), Skill.Use.SNEAKING)
                                .total()
                        + actor.area().feetTo(hero.area()) / 10
                < 10
                        + DerivedStats.skill(CurrentSituation.of(world, actor), Skill.Use.NOTICING)
                                .total();
    }

    /** Outside a fight, the enemies in the party's sight who would attack if they noticed it. */
    public List<Actor> unaware() {
        List<Actor> foes = Lists.without(
                world.standing(),
                actor -> world.battle().isPresent()
                        || world.isOverland()
                        || actor.stance() != Stance.HOSTILE
                        || encounter(actor).start() == Encounter.Start.SCRIPT);
        Lazy<Vision> vision = new Lazy<>(() -> new Vision(world));
        return Lists.without(foes, foe -> Lists.none(foe.area().squares(), vision.get()::sees));
    }

    /** The squares on which one of those could notice a hero. */
    public Set<Square> watched() {
        return unaware().stream()
                .flatMap(foe ->
                        foe
                                .area()
                                .grown(Math.min(WIDEST_WATCH, encounter(foe).noticeRange() / Square.FEET))
                                .squares()
                                .stream()
                                .filter(square -> world.map().bounds().contains(square)
                                        && world.ground().cost(square) > 0
                                        && foe.area().feetTo(Area.of(square, 1))
                                                <= encounter(foe).noticeRange()
                                        && Sight.between(world.ground(), foe.area(), Area.of(square, 1))))
                .collect(Collectors.toSet());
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
        return actor.placed().encounter().isSet() ? world.band(actor.placed().encounter()) : List.of(actor);
    }

    /** Each of some creatures' bands, once. */
    public List<Actor> bands(List<Actor> members) {
        Set<Actor> all = new LinkedHashSet<>();
        for (Actor member : members) {
            if (!all.contains(member)) {
                all.addAll(band(member));
            }
        }
        return List.copyOf(all);
    }

    public Encounter encounter(Actor actor) {
        return world.module().find(Kind.ENCOUNTER, actor.placed().encounter()).orElse(CHANCE_MEETING);
    }

    public boolean fighting(Actor actor) {
        return world.slot(actor).isPresent();
    }
}
