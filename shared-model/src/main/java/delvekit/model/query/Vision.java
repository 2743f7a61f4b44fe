package delvekit.model.query;

import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the party can see: lines of sight, and on a dark map light and darkvision. */
public final class Vision {
    /** In squares. */
    private static final int FURTHEST = 20;

    private static final int GLOW = 2;

    private record Eye(Area area, int reach, int inTheDark, int byLight) {}

    private final World world;
    private final List<Eye> eyes;
    private final List<Actor> bearers;

    public Vision(World world) {
        this.world = world;
        int reach = (world.isOverland() ? world.map().overland().sight() : FURTHEST) * Square.FEET;
        eyes = world.heroes().stream()
                .filter(hero -> !hero.isDead() || world.progress().ending() == GameState.Ending.DEFEAT)
                .map(hero -> new Eye(
                        hero.area(), hero.flagged(Flag.BLIND) ? Square.FEET : reach, inTheDark(hero), byLight(hero)))
                .distinct()
                .toList();
        bearers = bearers(world);
    }

    private static List<Actor> bearers(World world) {
        return Lists.where(world.awake(), actor -> actor.isPresent() && light(actor) > 0);
    }

    private static int light(Actor actor) {
        return actor.sheet().atRest().best(Stat.LIGHT);
    }

    /** How many times as far as usual a light lets it see. */
    private static int byLight(Actor actor) {
        return actor.flagged(Flag.LOW_LIGHT_VISION) ? 2 : 1;
    }

    /** Anyone can make out what is beside it. */
    private static int inTheDark(Actor actor) {
        return Math.max(Square.FEET, actor.sheet().atRest().best(Stat.DARKVISION));
    }

    /** Whether it is too dark for one creature, standing somewhere, to see another. */
    public static boolean darkHides(World world, Actor by, Area from, Actor other) {
        return world.map().atmosphere().dark()
                && from.feetTo(other.area()) > by.sheet().atRest().best(Stat.DARKVISION)
                && !by.flagged(Flag.SEES_INVISIBLE)
                && Lists.none(
                        other.area().squares(),
                        square -> carried(world, bearers(world), square, byLight(by)) > 0
                                || hasFixedLight(world, square, byLight(by)));
    }

    /** The light that creatures carry, from 1 at a flame down to 0. */
    public double carried(Square square) {
        return carried(
                world,
                bearers,
                square,
                eyes.stream().mapToInt(Eye::byLight).max().orElse(1));
    }

    private static double carried(World world, List<Actor> bearers, Square square, int times) {
        Area place = Area.of(square, 1);
        return bearers.stream()
                .filter(actor -> actor.area().feetTo(place) <= light(actor) * times
                        && Sight.between(world.ground().toTheEye(), actor.area(), place))
                .mapToDouble(actor -> Math.max(
                        0.05,
                        1
                                - Math.hypot(
                                                actor.area().centreX() - place.centreX(),
                                                actor.area().centreY() - place.centreY())
                                        * Square.FEET
                                        / (light(actor) * times + Square.FEET)))
                .max()
                .orElse(0);
    }

    private static boolean hasFixedLight(World world, Square square, int times) {
        Area place = Area.of(square, 1);
        return Lists.any(world.ground().placement().near(times == 1 ? place : place.grown(FURTHEST / 2)), thing -> {
                    int radius = thing instanceof MapLight lamp
                            ? lamp.radius()
                            : thing instanceof PlacedProp prop
                                    ? world.module()
                                            .find(Kind.PROP, prop.prop())
                                            .map(Prop::lightRadius)
                                            .orElse(0)
                                    : 0;
                    Area source = MapGround.areaOf(world.module(), thing);
                    return radius > 0
                            && source.feetTo(place) <= radius * times
                            && Sight.between(world.ground().toTheEye(), source, place);
                })
                || Lists.any(
                        place.grown(GLOW).squares(),
                        near -> world.ground().terrain(near).glows());
    }

    public boolean isLit(Square square) {
        return isLit(square, 1);
    }

    private boolean isLit(Square square, int times) {
        return !world.map().atmosphere().dark()
                || carried(world, bearers, square, times) > 0
                || hasFixedLight(world, square, times);
    }

    /** Rock is seen along with the floor beside it, or a passage would have no walls. */
    public boolean sees(Square square) {
        return reaches(square)
                || (world.ground().blocksSight(square)
                        && !world.isOverland()
                        && Square.STEPS.stream()
                                .map(square::plus)
                                .anyMatch(near -> !world.ground().blocksSight(near)
                                        && world.map().bounds().contains(near)
                                        && reaches(near)));
    }

    private boolean reaches(Square square) {
        Area place = Area.of(square, 1);
        Lazy<Boolean> lit = new Lazy<>(() -> isLit(square));
        return Lists.any(
                eyes,
                eye -> eye.area().feetTo(place) <= eye.reach()
                        && (world.isOverland() || Sight.between(world.ground().toTheEye(), eye.area(), place))
                        && (eye.area().feetTo(place) <= eye.inTheDark()
                                || lit.get()
                                || (eye.byLight() > 1 && isLit(square, eye.byLight()))));
    }

    /** The party always knows where its own are, and whoever it is fighting. */
    public boolean shows(Actor actor) {
        return actor.travelsWithParty()
                || (world.map().atmosphere().charted()
                        && !world.map().atmosphere().dark())
                || world.slot(actor).isPresent()
                || Lists.any(actor.area().squares(), this::sees);
    }

    public Stream<Square> inRange() {
        return eyes.stream().map(eye -> eye.area().grown(eye.reach() / Square.FEET)).reduce(Area::joined).stream()
                .flatMap(area -> area.squares().stream())
                .filter(world.map().bounds()::contains);
    }

    public Set<Square> squares() {
        return inRange().filter(this::sees).collect(Collectors.toSet());
    }

    public static boolean isKnown(World world, Square square) {
        return world.map().atmosphere().charted() || world.traces().isExplored(square);
    }
}
