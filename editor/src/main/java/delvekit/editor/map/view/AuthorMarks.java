package delvekit.editor.map.view;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.FloorMarks;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws what only the author sees of a map's things. */
final class AuthorMarks {
    private static final Ink START = Ink.of(0x7be08a);
    private static final Ink TRIGGER = Ink.of(0x6cc4ff);
    private static final Ink FIGHT = Ink.of(0xff7a66);
    private static final Ink NOTE = Ink.of(0xffd98a);
    private static final Pen.Type BADGE = new Pen.Type(10, true);
    /** At fewer pixels to a square, labels would only cover each other. */
    private static final double READABLE = 16;

    private final Pen pen;
    private final Camera camera;
    private final MapCanvas.Scene scene;
    private final List<MapObject> things;

    AuthorMarks(Pen pen, Camera camera, MapCanvas.Scene scene) {
        this.pen = pen;
        this.camera = camera;
        this.scene = scene;
        things = ObjectIndex.of(scene.module(), scene.map()).near(camera.visible());
    }

    /** Those that go under the creatures. */
    void floor() {
        double unit = camera.zoom();
        for (MapObject thing : things) {
            Box box = camera.box(thing.at());
            if (thing instanceof MapLight light) {
                pen.circle(box.centreX(), box.centreY(), unit * 0.14)
                        .fill(Ink.of(light.color()))
                        .stroke(Ink.BLACK.faded(0.6), 1);
                pen.circle(box.centreX(), box.centreY(), unit * 0.26).stroke(Ink.WHITE.faded(0.7), 1.2);
            } else if (thing instanceof MapMarker marker) {
                pen.circle(box.centreX(), box.centreY(), marker.decal().isPresent() ? 2.5 : Math.max(3, unit * 0.16))
                        .fill(NOTE)
                        .stroke(Ink.BLACK, 1.2);
            } else if (scene.overlays().contains(MapOverlay.REGIONS)
                    || scene.selected().things().contains(thing)) {
                links(thing);
            }
        }
        Box start = camera.box(scene.map().start());
        double pole = start.x() + unit * 0.33;
        pen.box(start.inset(2), 4).fill(START.faded(0.2)).stroke(START, 1.5);
        pen.line(
                        pole,
                        start.y() + unit * 0.2,
                        pole + unit * 0.42,
                        start.y() + unit * 0.36,
                        pole,
                        start.y() + unit * 0.52)
                .fill(START);
        pen.line(pole, start.y() + unit * 0.2, pole, start.y() + unit * 0.8).stroke(Ink.WHITE, 2);
    }

    private void links(MapObject thing) {
        Box box = camera.box(MapGround.areaOf(scene.module(), thing));
        if (thing instanceof Spanning) {
            Ink ink = thing instanceof TriggerRegion ? TRIGGER : thing instanceof EncounterRegion ? FIGHT : NOTE;
            pen.box(box.inset(1.5), 4).fill(ink.faded(0.13)).stroke(ink, 1.5);
        } else if (thing instanceof PlacedCreature placed && !placed.patrol().isEmpty()) {
            FloorMarks.path(
                    pen, camera, Area.of(placed.at(), 1), Lists.plus(placed.patrol(), placed.at()), FIGHT.faded(0.8));
            placed.patrol()
                    .forEach(point -> pen.circle(
                                    camera.box(point).centreX(),
                                    camera.box(point).centreY(),
                                    4)
                            .fill(FIGHT)
                            .stroke(Ink.BLACK, 1));
        } else if (thing instanceof Lever lever) {
            lever.doors().stream()
                    .flatMap(id -> scene.map().thing(id).stream())
                    .map(this::boxOf)
                    .forEach(door -> pen.line(box.centreX(), box.centreY(), door.centreX(), door.centreY())
                            .stroke(Ink.BLACK.faded(0.4), 4)
                            .stroke(NOTE, 1.5));
        }
    }

    Box boxOf(MapObject thing) {
        return thing instanceof OnEdge on
                        && !(thing instanceof InWall opening
                                && !opening.points().isEmpty())
                ? camera.around(
                        on.edge().middleX(),
                        on.edge().middleY(),
                        on.edge().isLevel() ? 1.3 : 0.5,
                        on.edge().isLevel() ? 0.5 : 1.3)
                : camera.box(MapGround.areaOf(scene.module(), thing));
    }

    void labels() {
        for (MapObject thing : camera.zoom() < READABLE ? List.<MapObject>of() : things) {
            String label = Stream.of(label(thing), thing.when().isAlways() ? "" : "if " + thing.when())
                    .filter(text -> !text.isEmpty())
                    .collect(Collectors.joining(", "));
            if (!label.isEmpty()) {
                Box box = boxOf(thing);
                String text = pen.shortened(Text.of(label), Math.max(110, box.width()), BADGE)
                        .toString();
                double half = pen.width(Text.of(text), BADGE) / 2 + 2;
                pen.caption(
                        Text.of(text),
                        Math.max(half, Math.min(camera.width() - half, box.centreX())),
                        thing instanceof Spanning ? box.y() + 9 : box.bottom() + 4,
                        BADGE,
                        Ink.WHITE);
            }
        }
    }

    private String label(MapObject thing) {
        if (thing instanceof Door door) {
            return door.secret() > 0
                    ? "secret"
                    : door.barred() ? "barred" : !door.trap().isEmpty() ? "trapped" : door.hasLock() ? "locked" : "";
        } else if (thing instanceof Chest chest) {
            return !chest.trap().isEmpty() ? "trapped" : chest.hasLock() ? "locked" : "";
        } else if (thing instanceof Lever lever && lever.isInSequence()) {
            // Levers stand side by side, where the name on each would overlap the next.
            return lever.turn() == 0
                    ? "decoy"
                    : (lever.turn() == 1 ? lever.sequence().strip() + " " : "") + lever.turn();
        } else if (thing instanceof MapExit exit) {
            return scene.module().of(GameMap.class, exit.to());
        } else if (thing instanceof MapMarker marker) {
            return marker.decal().isEmpty() ? marker.name() : "";
        }
        return !scene.overlays().contains(MapOverlay.REGIONS)
                ? ""
                : thing instanceof TriggerRegion trigger
                        ? trigger.onEntering().id()
                        : thing instanceof EncounterRegion region
                                        && region.encounter().isSet()
                                ? scene.module().of(Encounter.class, region.encounter())
                                : "";
    }
}
