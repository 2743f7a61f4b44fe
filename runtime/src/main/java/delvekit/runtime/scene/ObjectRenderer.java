package delvekit.runtime.scene;

import delvekit.model.content.Picture;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Ladder;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.ObjectIndex;
import delvekit.model.module.WallKinds;
import delvekit.model.schema.Schema;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.Sprites;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Draws the placed things that change in play: doors, containers, levers, traps, ladders and exits. */
final class ObjectRenderer {
    private static final Prop CHEST = Schema.defaults(Prop.class);
    private static final Ref<Picture> UP = Ref.to("props/stairs-up.svg");
    private static final Ref<Picture> DOWN = Ref.to("props/stairs-down.svg");
    static final Ink WAY_OUT = Ink.of(0x9fe0ff);

    private ObjectRenderer() {}

    static void draw(Frame frame, Camera camera, GameModule module, GameMap map, ObjectState objectState) {
        Predicate<MapObject> isOpened = objectState.isOpened();
        List<MapObject> things =
                Lists.without(ObjectIndex.of(module, map).near(camera.visible()), objectState.isHidden());
        for (MapObject thing : things) {
            if (thing instanceof Chest chest) {
                lay(
                        frame,
                        camera,
                        MissingPicture.or(module, isOpened.test(chest) ? chest.openPicture() : chest.picture()),
                        chest.at());
            } else if (thing instanceof Lever lever) {
                lay(
                        frame,
                        camera,
                        MissingPicture.or(module, isOpened.test(lever) ? lever.pulledPicture() : lever.picture()),
                        lever.at());
            } else if (thing instanceof MapExit exit && exit.look() != MapExit.Look.ARROW) {
                MissingPicture.or(module, exit.look() == MapExit.Look.STAIRS_UP ? UP : DOWN)
                        .ifPresent(picture -> use(frame, camera, picture).draw(camera.box(exit.at())));
            } else if (thing instanceof Trap trap) {
                MissingPicture.or(module, trap.picture())
                        .ifPresent(picture -> camera.visible().squares().stream()
                                .filter(trap.area()::contains)
                                .forEach(square -> use(frame, camera, picture)
                                        .draw(
                                                camera.box(square),
                                                0,
                                                Ink.WHITE.faded(isOpened.test(trap) ? 0.4 : 1),
                                                0)));
            } else if (thing instanceof Ladder ladder) {
                MissingPicture.or(module, ladder.picture())
                        .ifPresent(picture -> use(frame, camera, picture)
                                .draw(
                                        camera.around(
                                                ladder.edge().middleX(),
                                                ladder.edge().middleY(),
                                                1,
                                                1),
                                        ladder.edge().isLevel() ? 0 : Math.PI / 2,
                                        Ink.WHITE,
                                        0));
            }
        }
        frame.vectors(pen -> {
            for (MapObject thing : things) {
                if (thing instanceof Door door) {
                    OpeningRenderer.draw(pen, camera, door, new WallKinds(module).design(door), isOpened.test(door));
                } else if (thing instanceof MapExit
                        && map.overland().isOn()
                        && things.stream()
                                .anyMatch(other -> other instanceof PlacedProp
                                        && other.at().equals(thing.at()))) {
                    // A place is shown by its own picture.
                    pen.box(camera.box(thing.at()), camera.zoom() * 0.2).stroke(WAY_OUT, camera.zoom() * 0.04);
                } else if (thing instanceof MapExit exit && exit.look() == MapExit.Look.ARROW) {
                    exit(pen, camera.box(thing.at()), outward(map, thing.at()));
                }
            }
        });
    }

    private static Sprites use(Frame frame, Camera camera, Picture picture) {
        double side = camera.zoom() * frame.scale();
        return frame.sprites().use(frame.graphics().pictureTextures().of(picture, side, side));
    }

    private static void lay(Frame frame, Camera camera, Optional<Picture> picture, Square at) {
        picture.ifPresent(found -> ChunkBaker.furnish(
                frame, camera, new ChunkPlan.Furnishing(PlacedProp.of("", at, Ref.none(), 0), CHEST, found)));
    }

    /** The way to the map's nearest side. */
    private static Square outward(GameMap map, Square at) {
        return Collections.min(
                Square.SIDES,
                Comparator.comparingInt(step -> step.x() < 0
                        ? at.x()
                        : step.y() < 0 ? at.y() : step.x() > 0 ? map.width() - 1 - at.x() : map.height() - 1 - at.y()));
    }

    private static void exit(Pen pen, Box box, Square way) {
        double unit = box.width();
        pen.haze(box.inset(unit * 0.12), unit * 0.38, unit * 0.4, WAY_OUT.faded(0.4));
        pen.circle(box.centreX(), box.centreY(), unit * 0.36).stroke(WAY_OUT, unit * 0.04);
        for (double offset : new double[] {-0.13, 0.04}) {
            double dx = way.x() * unit * 0.135;
            double dy = way.y() * unit * 0.135;
            double x = box.centreX() + way.x() * offset * unit;
            double y = box.centreY() + way.y() * offset * unit;
            pen.line(x - dy, y - dx, x + dx, y + dy, x + dy, y + dx).stroke(Ink.WHITE, unit * 0.055);
        }
    }
}
