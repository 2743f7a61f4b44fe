package delvekit.editor.importing;

import delvekit.model.content.Picture;
import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Rasters;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;

/** Reads a Universal VTT map: a picture, with its walls, doors and lights in squares. */
final class VttMap {
    private VttMap() {}

    static GameMap read(ImportResult result, ForeignFields root, Path file) {
        ForeignFields size = root.child("resolution").child("map_size");
        if (!size.has("x") || !size.has("y")) {
            throw new BadInput("This is not a Universal VTT map: it does not give its size in squares.");
        }
        size.whole("x", 0, 1, Limits.MAP_SIDE);
        size.whole("y", 0, 1, Limits.MAP_SIDE);
        Spot origin = root.child("resolution").child("map_origin").spot();
        Function<ForeignFields, Spot> place =
                point -> new Spot(point.spot().x() - origin.x(), point.spot().y() - origin.y());
        GameMap map = Backdrops.under(
                FileImporter.title(file),
                Backdrops.layer(
                        picture(result, root, file),
                        size.spot().x(),
                        size.spot().y()));
        map.layers().stream()
                .flatMap(layer -> result.module().find(Kind.PICTURE, ((ArtLayer.Backdrop) layer).picture()).stream())
                .map(Rasters::size)
                .filter(pixels -> Math.abs(pixels.width()
                                        * size.spot().y()
                                        / (pixels.height() * size.spot().x())
                                - 1)
                        > 0.03)
                .forEach(pixels -> result.warn("The picture, " + pixels.width() + " by " + pixels.height()
                        + " pixels, is not the shape of the map's squares, and is stretched to fit them."));
        map = lit(result, VttWalls.onto(result, map, root, place), root, place);
        if (root.text("image").isBlank()) {
            map = map.withLayers(List.of())
                    .withBase(DefaultEntries.floor(result.module()))
                    .withUnseenWalls(false);
            map = map.withUnseenTerrain(false);
        }
        return map.withStart(StartFinder.choose(result.module(), map));
    }

    private static Ref<Picture> picture(ImportResult result, ForeignFields root, Path file) {
        if (root.text("image").isBlank()) {
            result.warn("The file has no picture, so its walls stand on a plain floor.");
            return Ref.none();
        }
        try {
            return result.picture(
                    "backdrops",
                    FileImporter.stem(file),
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

    private static GameMap lit(
            ImportResult result, GameMap map, ForeignFields root, Function<ForeignFields, Spot> place) {
        List<MapObject> lights = new ArrayList<>();
        // Where the picture has its lighting painted in, dimming it again would leave it black, and lighting it again
        // white.
        ForeignFields environment = root.child("environment");
        boolean baked = environment.flag("baked_lighting", false);
        for (ForeignFields light : root.list("lights")) {
            Spot at = place.apply(light.child("position"));
            long feet = Math.max(1, Math.round(light.number("range", 5))) * Square.FEET;
            if (map.bounds().contains(Square.containing(at.x(), at.y()))) {
                lights.add(new MapLight(
                        Ids.mint(),
                        Square.containing(at.x(), at.y()),
                        (int) Math.min(MapLight.FURTHEST, feet),
                        Rgb.BLACK.mix(
                                color(light.text("color")),
                                Math.min(1, light.number("intensity", 1)) * (baked ? 0.3 : 1)),
                        ObjectScripts.NONE,
                        StoryCondition.ALWAYS));
                if (feet > MapLight.FURTHEST) {
                    result.warn("Lights that reach further than " + MapLight.FURTHEST + " feet are cut to that.");
                }
            }
        }
        if (lights.size() < root.list("lights").size()) {
            result.warn("Left out: " + Words.count((long) root.list("lights").size() - lights.size(), "light")
                    + " outside the picture.");
        }

        return map.plus(lights).withAmbient(baked ? Rgb.WHITE : color(environment.text("ambient_light")));
    }
}
