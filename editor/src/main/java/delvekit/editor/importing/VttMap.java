package delvekit.editor.importing;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import delvekit.model.content.GameMap;
import delvekit.model.content.Picture;
import delvekit.model.content.Proviso;
import delvekit.model.content.Stratum;
import delvekit.model.content.Thing;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.Staples;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.effects.Spot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a Universal VTT map: a picture, with its walls, doors and lights in squares. */
final class VttMap {
    private VttMap() {}

    static GameMap read(Haul haul, Fields root, Path file) {
        Fields size = root.child("resolution").child("map_size");
        if (!size.has("x") || !size.has("y")) {
            throw new BadInput("This is not a Universal VTT map: it does not give its size in squares.");
        }
        size.whole("x", 0, 1, Limits.MAP_SIDE);
        size.whole("y", 0, 1, Limits.MAP_SIDE);
        Spot origin = root.child("resolution").child("map_origin").spot();
        Function<Fields, Spot> place =
                point -> new Spot(point.spot().x() - origin.x(), point.spot().y() - origin.y());
        GameMap map = Backdrops.under(
                Imports.title(file),
                Backdrops.layer(
                        picture(haul, root, file), size.spot().x(), size.spot().y()));
        map.layers().stream()
                .flatMap(layer -> haul.module().find(Kind.PICTURE, ((Stratum.Backdrop) layer).picture()).stream())
                .map(Rasters::size)
                .filter(pixels -> Math.abs(pixels.width()
                                        * size.spot().y()
                                        / (pixels.height() * size.spot().x())
                                - 1)
                        > 0.03)
                .forEach(pixels -> haul.warn("The picture, " + pixels.width() + " by " + pixels.height()
                        + " pixels, is not the shape of the map's squares, and is stretched to fit them."));
        List<List<Spot>> walls = Stream.of("line_of_sight", "objects_line_of_sight")
                .map(root.json()::get)
                .filter(JsonArray.class::isInstance)
                .flatMap(lines -> lines.getAsJsonArray().asList().stream())
                .filter(JsonElement::isJsonArray)
                .map(line -> Fields.objects(line.getAsJsonArray()).stream()
                        .map(place)
                        .toList())
                .toList();
        // Dungeondraft, whose format this is, writes a window as a portal that is not closed.
        Tracing.Opening unclosed = root.text("software").matches("(?i).*arkenforge.*")
                ? Tracing.Opening.OPEN_DOOR
                : Tracing.Opening.WINDOW;
        List<Tracing.Portal> portals = root.list("portals").stream()
                .map(portal -> {
                    List<Spot> ends = (portal.list("bounds").isEmpty()
                                    ? List.of(portal.child("position"))
                                    : portal.list("bounds"))
                            .stream().map(place).toList();
                    return new Tracing.Portal(
                            ends.get(0),
                            ends.get(ends.size() - 1),
                            portal.flag("closed", true) ? Tracing.Opening.DOOR : unclosed);
                })
                .toList();
        List<String> windows = portals.stream()
                .filter(portal -> portal.opening() == Tracing.Opening.WINDOW)
                .map(portal -> Square.containing(
                                portal.middle().x(), portal.middle().y())
                        .toString())
                .toList();
        if (!windows.isEmpty()) {
            haul.warn(
                    "Taken for windows, which can be seen through but not walked through: "
                            + Words.count(windows.size(), "open portal") + ", at " + String.join("; ", windows)
                            + ". Some programs write an open door in the same way. If one is a door, put one on it with the Door tool.");
        }
        map = lit(haul, Tracing.onto(haul, map, walls, portals), root, place);
        if (root.text("image").isBlank()) {
            map = map.withLayers(List.of())
                    .withBase(Staples.floor(haul.module()))
                    .withUnseenWalls(false);
            map = map.withUnseenTerrain(false);
        }
        return map.withStart(Starts.choose(haul.module(), map));
    }

    private static Ref<Picture> picture(Haul haul, Fields root, Path file) {
        if (root.text("image").isBlank()) {
            haul.warn("The file has no picture, so its walls stand on a plain floor.");
            return Ref.none();
        }
        try {
            return haul.picture(
                    "backdrops",
                    Imports.stem(file),
                    new Picture(
                            Base64.getMimeDecoder().decode(root.text("image").replaceFirst("^data:[^,]*,", ""))));
        } catch (IllegalArgumentException damaged) {
            throw new BadInput("The picture is damaged or cut short.");
        }
    }

    /** Written with its opacity first. */
    private static Rgb color(String text) {
        return text.matches("#?(\\p{XDigit}{2}){3,4}") ? Rgb.parse("#" + text.substring(text.length() - 6)) : Rgb.WHITE;
    }

    private static GameMap lit(Haul haul, GameMap map, Fields root, Function<Fields, Spot> place) {
        List<Thing> lights = new ArrayList<>();
        // Where the picture has its lighting painted in, dimming it again would leave it black, and lighting it again
        // white.
        Fields environment = root.child("environment");
        boolean baked = environment.flag("baked_lighting", false);
        for (Fields light : root.list("lights")) {
            Spot at = place.apply(light.child("position"));
            long feet = Math.max(1, Math.round(light.number("range", 5))) * Square.FEET;
            if (map.bounds().contains(Square.containing(at.x(), at.y()))) {
                lights.add(new Thing.Light(
                        Ids.mint(),
                        Square.containing(at.x(), at.y()),
                        (int) Math.min(Thing.Light.FURTHEST, feet),
                        Rgb.BLACK.mix(
                                color(light.text("color")),
                                Math.min(1, light.number("intensity", 1)) * (baked ? 0.3 : 1)),
                        Proviso.ALWAYS));
                if (feet > Thing.Light.FURTHEST) {
                    haul.warn("Lights that reach further than " + Thing.Light.FURTHEST + " feet are cut to that.");
                }
            }
        }
        if (lights.size() < root.list("lights").size()) {
            haul.warn("Left out: " + Words.count((long) root.list("lights").size() - lights.size(), "light")
                    + " outside the picture.");
        }

        return map.plus(lights).withAmbient(baked ? Rgb.WHITE : color(environment.text("ambient_light")));
    }
}
