package delvekit.editor.map.generate;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the generators share: open squares in rock, and furnishing that never blocks the way. */
final class Excavation {
    final Random random;
    final Area bounds;
    final Set<Square> open = new LinkedHashSet<>();
    private final GameModule module;
    private final List<MapObject> things = new ArrayList<>();
    private final Set<Square> furnished = new HashSet<>();
    private final List<Ref<Prop>> lamps;
    private final List<Ref<Prop>> clutter;

    Excavation(GameModule module, GeneratorSettings settings, Prop.Haunt haunt) {
        this.module = module;
        random = new Random(Ids.hash(settings.seed(), haunt.name()));
        bounds = new Area(new Square(0, 0), settings.width(), settings.height());
        Map<Boolean, List<Ref<Prop>>> byLight = module.all(Kind.PROP).entrySet().stream()
                .filter(each -> each.getValue().haunts().contains(haunt)
                        && each.getValue().width() * each.getValue().height() == 1)
                .collect(Collectors.groupingBy(
                        each -> each.getValue().lightRadius() > 0,
                        Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        lamps = byLight.getOrDefault(true, List.of());
        clutter = byLight.getOrDefault(false, List.of());
    }

    String id() {
        return Ids.derive(Long.toString(random.nextLong()));
    }

    void add(MapObject thing) {
        things.add(thing);
    }

    /** A way with one bend. */
    List<Square> way(Square from, Square to) {
        Square bend = random.nextBoolean() ? new Square(from.x(), to.y()) : new Square(to.x(), from.y());
        return Stream.concat(from.lineTo(bend).stream(), bend.lineTo(to).stream())
                .distinct()
                .toList();
    }

    static Square nearest(List<Square> squares, Square to) {
        return Collections.min(squares, Comparator.comparingInt(to::feetTo));
    }

    /** Keeps props off a square and those around it. */
    void reserve(Square square) {
        furnished.add(square);
    }

    /** Puts a prop on a square unless one is beside it, so that props cannot join up into a barrier. */
    boolean furnish(Square square, boolean lamp) {
        List<Ref<Prop>> choices = lamp ? lamps : clutter;
        if (choices.isEmpty() || Area.of(square, 1).grown(1).squares().stream().anyMatch(furnished::contains)) {
            return false;
        }
        furnished.add(square);
        things.add(PlacedProp.of(id(), square, choices.get(random.nextInt(choices.size())), 90 * random.nextInt(4)));
        return true;
    }

    GameMap map(String name, Ref<Terrain> floor, Rgb ambient, Square start) {
        return GameMap.blank(name, bounds.width(), bounds.height(), DefaultEntries.rock(module))
                .withAmbient(ambient)
                .withTerrain(open, floor)
                .withStart(start)
                .plus(things);
    }
}
