package delvekit.model.query;

import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.SteerZoneEffect;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.state.ActiveZone;
import delvekit.model.world.Actor;
import delvekit.model.world.Footprint;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a zone would lie if it were conjured or steered towards a square. The highlight, the computer and the deed all ask this. */
public final class ZonePlacement {
    /** In feet. */
    private static final int LONGEST = 600;

    private ZonePlacement() {}

    /** The zones that some effects would leave, as they would first lie. */
    public static List<ZoneArea> preview(World world, EffectSource source, List<Effect> effects, Square at) {
        return effects.stream()
                .flatMap(effect -> (effect instanceof ConjureZoneEffect conjure
                                ? laid(world, source, conjure.zone().narrow(), at)
                                : effect instanceof SteerZoneEffect steer
                                        ? steerable(world, source.actor(), steer)
                                                .map(zone -> steered(world, source, steer, zone, at))
                                        : Optional.<ActiveZone>empty())
                        .stream())
                .flatMap(state -> ZoneArea.of(world.module(), world.site(), state).stream())
                .toList();
    }

    /** For one round. Empty where there is no such zone, or a line would cover nothing. */
    public static Optional<ActiveZone> laid(World world, EffectSource source, Ref<Zone> ref, Square at) {
        return world.module().find(Kind.ZONE, ref).flatMap(zone -> {
            Actor user = source.actor();
            Optional<Actor> bearer = !zone.follows()
                    ? Optional.empty()
                    : zone.anchor() == Aim.Anchor.CASTER ? Optional.of(user) : world.actorAt(at);
            List<Square> squares = zone.line().exists() ? line(world, source, zone.line(), at) : List.of();
            return zone.line().exists() && squares.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new ActiveZone(
                            ref,
                            user.id(),
                            user.at(),
                            bearer.filter(unused -> zone.anchor() != Aim.Anchor.CASTER)
                                    .map(Actor::at)
                                    .orElse(at),
                            source.level(),
                            source.difficulty().total(),
                            source.deed().casting().energy(),
                            0,
                            1,
                            source.deed().spell(),
                            bearer.map(Actor::id).orElse(""),
                            squares,
                            List.of()));
        });
    }

    /** How long a line some effects let their user draw, in feet; 0 if they draw none. */
    public static int length(World world, EffectSource source, List<Effect> effects) {
        return effects.stream()
                .flatMap(effect -> effect instanceof ConjureZoneEffect conjure
                        ? world.module().find(Kind.ZONE, conjure.zone()).stream()
                        : Stream.empty())
                .mapToInt(zone -> length(world, source, zone.line()))
                .max()
                .orElse(0);
    }

    private static int length(World world, EffectSource source, Zone.Line line) {
        return line.exists()
                ? Math.max(
                        Square.FEET, Math.min(LONGEST, source.situation(world).value(line.length(), source.level())))
                : 0;
    }

    /** In feet, with the square that it starts on. */
    public static int length(List<Square> corners) {
        return Square.FEET
                + IntStream.range(1, corners.size())
                        .map(i -> corners.get(i - 1).feetTo(corners.get(i)))
                        .sum();
    }

    private static List<Square> line(World world, EffectSource source, Zone.Line line, Square at) {
        List<Square> others = source.deed().casting().others();
        List<Square> corners = others.isEmpty()
                ? across(world, source.actor(), at, length(world, source, line))
                : Lists.both(List.of(at), others);
        Map<Square, Square> headings = new LinkedHashMap<>();
        for (int i = 1; i < corners.size(); i++) {
            Square heading = corners.get(i)
                    .plus(-corners.get(i - 1).x(), -corners.get(i - 1).y());
            unbroken(corners.get(i - 1).lineTo(corners.get(i)))
                    .forEach(square -> headings.putIfAbsent(square, heading));
        }
        headings.keySet().removeIf(square -> !isOpen(world, square));
        return line.to() == 0
                ? List.copyOf(headings.keySet())
                : farSide(world, source.actor().at(), headings, line);
    }

    private static boolean isOpen(World world, Square square) {
        return world.map().bounds().contains(square) && !world.ground().blocksSight(square);
    }

    /** The ends of a straight line through a square, across the caster's line of sight. It stops at walls. */
    private static List<Square> across(World world, Actor user, Square at, int feet) {
        double heading = Footprint.heading(user.area(), at) + Math.PI / 2;
        Square[] ends = {at, at};
        for (int step = 1; step <= feet / Square.FEET; step++) {
            for (int end = 0; end < 2; end++) {
                double far = end == 0 ? step : -step;
                Square next =
                        at.plus((int) Math.round(far * Math.cos(heading)), (int) Math.round(far * Math.sin(heading)));
                if (step * 2 * Square.FEET <= feet
                        && length(List.of(next, ends[1 - end])) <= feet
                        && isOpen(world, next)
                        && Sight.between(world.ground(), at, next)) {
                    ends[end] = next;
                }
            }
        }
        return List.of(ends);
    }

    /** With a square at each diagonal step, through which something could otherwise be aimed. */
    private static List<Square> unbroken(List<Square> line) {
        List<Square> whole = new ArrayList<>(List.of(line.get(0)));
        for (int i = 1; i < line.size(); i++) {
            whole.add(new Square(line.get(i).x(), line.get(i - 1).y()));
            whole.add(line.get(i));
        }
        return whole;
    }

    private static List<Square> farSide(World world, Square caster, Map<Square, Square> headings, Zone.Line line) {
        return headings.keySet().stream()
                .flatMap(square -> Area.of(square, 1).grown(line.to() / Square.FEET).squares().stream())
                .distinct()
                .filter(square -> {
                    Square nearest = Collections.min(
                            headings.keySet(),
                            Comparator.comparingDouble(
                                    each -> Math.hypot(each.x() - square.x(), each.y() - square.y())));
                    Square along = Objects.requireNonNull(headings.get(nearest));
                    Square heading = along.equals(Square.ZERO)
                            ? new Square(caster.y() - nearest.y(), nearest.x() - caster.x())
                            : along;
                    int feet = nearest.feetTo(square);
                    return feet > line.from()
                            && feet <= line.to()
                            && side(heading, nearest, square) * side(heading, nearest, caster) < 0
                            && isOpen(world, square)
                            && Sight.between(world.ground(), nearest, square);
                })
                .toList();
    }

    private static int side(Square heading, Square on, Square square) {
        return Integer.signum(heading.x() * (square.y() - on.y()) - heading.y() * (square.x() - on.x()));
    }

    public static Optional<ActiveZone> steerable(World world, Actor user, SteerZoneEffect steer) {
        return world.conjured().stream()
                .filter(zone ->
                        zone.zone().equals(steer.zone()) && zone.caster().equals(user.id()))
                .reduce((first, last) -> last);
    }

    /** As far towards a square as it can go. */
    public static ActiveZone steered(
            World world, EffectSource source, SteerZoneEffect steer, ActiveZone zone, Square to) {
        int most = source.situation(world).value(steer.distance(), source.level());
        Square reached = zone.at();
        for (Square next : Lists.without(zone.at().lineTo(to), zone.at()::equals)) {
            if (zone.at().feetTo(next) > most
                    || !isOpen(world, next)
                    || !Sight.between(world.ground(), reached, next)
                    || world.isBarred(next, Zone.Barrier.SPELLS)) {
                break;
            }
            reached = next;
            if (steer.stops() && world.actorAt(next).isPresent()) {
                break;
            }
        }
        return zone.moved(reached.plus(-zone.at().x(), -zone.at().y()));
    }
}
