package delvekit.runtime.game;

import delvekit.model.content.Device;
import delvekit.model.content.GameMap;
import delvekit.model.content.Hook;
import delvekit.model.content.Prop;
import delvekit.model.content.Stance;
import delvekit.model.content.Thing;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Interact;
import delvekit.model.rules.Loot;
import delvekit.model.rules.World;
import delvekit.model.state.Pile;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.hud.Control;
import delvekit.runtime.scene.Fog;
import delvekit.runtime.widget.Look;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Something in the party's sight that is worth naming. */
record Sighting(Text name, Text detail, double x, double y, Ink ink) {
    private static final int NAMED_IN_A_LOOK = 12;

    static List<Sighting> all(World world, Fog fog) {
        Stream<Sighting> creatures = world.standing().stream()
                .filter(actor -> fog.shows(actor.id()) && !actor.isHero())
                .map(actor -> new Sighting(
                        Text.of(actor.name()),
                        actor.stance() == Stance.HOSTILE
                                ? HudLabel.ENEMY
                                : actor.stance() == Stance.ALLIED ? HudLabel.ALLY : HudLabel.BYSTANDER,
                        actor.area().centreX(),
                        actor.area().centreY(),
                        actor.stance() == Stance.HOSTILE
                                ? Look.HARM
                                : actor.stance() == Stance.ALLIED ? Look.HELP : Look.GOLD));
        Stream<Sighting> things = world.map().things().stream()
                .filter(thing -> fog.sees(thing.at())
                        || (thing instanceof Thing.Door door
                                && fog.sees(door.edge().across())))
                .map(thing -> new Sighting(
                        name(world, thing),
                        Text.NONE,
                        thing instanceof Thing.Door door
                                ? door.edge().middleX()
                                : thing.at().x() + 0.5,
                        thing instanceof Thing.Door door
                                ? door.edge().middleY()
                                : thing.at().y() + 0.5,
                        Look.TEXT));
        Stream<Sighting> loot = Loot.loose(world).stream()
                .map(Pile::at)
                .distinct()
                .filter(fog::sees)
                .map(at -> new Sighting(HudLabel.LOOT, Text.NONE, at.x() + 0.5, at.y() + 0.5, Look.TEXT));
        return Stream.of(creatures, things, loot)
                .flatMap(each -> each)
                .filter(each -> !each.name.isEmpty())
                .toList();
    }

    private static Text name(World world, Thing thing) {
        return thing instanceof Thing.Door
                ? world.isOpened(thing) ? HudLabel.OPEN_DOOR : HudLabel.DOOR
                : thing instanceof Thing.Chest chest
                        ? Text.of(chest.name()).capitalised()
                        : thing instanceof Device.Lever
                                ? HudLabel.LEVER
                                : thing instanceof Thing.Exit exit
                                        ? exit.name().isBlank()
                                                ? HudLabel.TO.with(
                                                        world.module().shownName(GameMap.class, exit.to()))
                                                : Text.of(exit.name())
                                        : thing instanceof Device.Trap trap && !world.isHidden(trap)
                                                ? Text.of(trap.name())
                                                : thing instanceof Thing.Scenery prop
                                                                && Interact.answers(prop, Hook.Occasion.USED)
                                                        ? world.module().shownName(Prop.class, prop.prop())
                                                        : Text.NONE;
    }

    /** A line for each, the nearest first, with its distance and bearing. */
    static Text look(World world, Fog fog, Actor hero) {
        Area from = hero.area();
        List<Text> lines = all(world, fog).stream()
                .sorted(Comparator.comparingInt(each -> hero.at().feetTo(each.square())))
                .limit(NAMED_IN_A_LOOK)
                .map(each -> {
                    double angle =
                            Math.rint(Math.atan2(each.y - from.centreY(), each.x - from.centreX()) / (Math.PI / 4))
                                    * Math.PI
                                    / 4;
                    Square way = new Square((int) Math.round(Math.cos(angle)), (int) Math.round(Math.sin(angle)));
                    return Text.concat(
                            each.name,
                            each.detail.isEmpty() ? Text.NONE : Text.concat(" (", each.detail, ")"),
                            "  ·  ",
                            world.isOverland()
                                    ? HudLabel.SQUARES.with(hero.at().feetTo(each.square()) / Square.FEET)
                                    : HudLabel.FT.with(hero.at().feetTo(each.square())),
                            "  ·  ",
                            Control.of(Control.Sort.WALKING)
                                    .get(Square.STEPS.indexOf(way))
                                    .label());
                })
                .toList();
        return lines.isEmpty()
                ? HudLabel.SEES_NOTHING_OF_NOTE.with(hero.name())
                : Text.concat(HudLabel.SEES.with(hero.name()), "\n", Text.join("\n", lines));
    }

    private Square square() {
        return Square.containing(x, y);
    }

    /** A label that would cover another moves up. */
    static void label(Pen pen, Camera camera, List<Sighting> all) {
        List<Box> taken = new ArrayList<>();
        all.forEach(each -> pen.box(camera.around(each.x, each.y, 1, 1), 8).stroke(each.ink, 2));
        for (Sighting each : all) {
            Box label = Box.around(
                    camera.screenX(each.x), camera.screenY(each.y - 0.5) - 6, pen.width(each.name, Look.BODY) + 12, 19);
            while (taken.stream().anyMatch(label::overlaps)) {
                label = label.moved(0, -5);
            }
            taken.add(label);
            pen.box(label, 5).fill(Look.PANEL);
            pen.text(each.name, label.centreX(), label.centreY(), Look.BODY, Pen.Align.CENTRE, each.ink);
        }
    }
}
