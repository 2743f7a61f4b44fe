package delvekit.runtime.input;

import delvekit.model.content.Stance;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scenery.Prop;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.WallKinds;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.command.Interact;
import delvekit.model.state.LootPile;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.hud.KeyAction;
import delvekit.runtime.scene.FogLayer;
import delvekit.runtime.widget.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Something in the party's sight that is worth naming. */
public record Sighting(Text name, Text detail, double x, double y, Ink ink) {
    private static final int NAMED_IN_A_LOOK = 12;

    public static List<Sighting> all(World world, FogLayer fog) {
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
                                ? Theme.HARM
                                : actor.stance() == Stance.ALLIED ? Theme.HELP : Theme.GOLD));
        Stream<Sighting> things = world.map().things().stream()
                .filter(thing -> thing instanceof Door door
                        ? world.site().sidesOf(door).stream().anyMatch(fog::sees)
                        : fog.sees(thing.at()))
                .map(thing -> new Sighting(
                        name(world, thing),
                        Text.NONE,
                        thing instanceof Door door
                                ? door.middle().x()
                                : thing.at().x() + 0.5,
                        thing instanceof Door door
                                ? door.middle().y()
                                : thing.at().y() + 0.5,
                        Theme.TEXT));
        Stream<Sighting> loot = LootInReach.loose(world).stream()
                .map(LootPile::at)
                .distinct()
                .filter(fog::sees)
                .map(at -> new Sighting(HudLabel.LOOT, Text.NONE, at.x() + 0.5, at.y() + 0.5, Theme.TEXT));
        return Stream.of(creatures, things, loot)
                .flatMap(each -> each)
                .filter(each -> !each.name.isEmpty())
                .toList();
    }

    private static Text name(World world, MapObject thing) {
        return thing instanceof Door door
                ? !door.isPlain()
                        ? Text.of(new WallKinds(world.module()).nameOf(door)).capitalised()
                        : world.isOpened(thing) ? HudLabel.OPEN_DOOR : HudLabel.DOOR
                : thing instanceof Chest chest
                        ? Text.of(chest.name()).capitalised()
                        : thing instanceof Lever lever
                                ? lever.plate() ? HudLabel.PRESSURE_PLATE : HudLabel.LEVER
                                : thing instanceof MapExit exit
                                        ? exit.name().isBlank()
                                                ? HudLabel.TO.with(
                                                        world.module().shownName(GameMap.class, exit.to()))
                                                : Text.of(exit.name())
                                        : thing instanceof Trap trap && !world.isHidden(trap)
                                                ? Text.of(trap.name())
                                                : thing instanceof PlacedProp prop && Interact.isUsableProp(prop)
                                                        ? world.module().shownName(Prop.class, prop.prop())
                                                        : Text.NONE;
    }

    /** A line for each, the nearest first, with its distance and bearing. */
    public static Text look(World world, FogLayer fog, Actor hero) {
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
                            KeyAction.of(KeyAction.Sort.WALKING)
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
    public static void label(Pen pen, Camera camera, List<Sighting> all) {
        List<Box> taken = new ArrayList<>();
        all.forEach(each -> pen.box(camera.around(each.x, each.y, 1, 1), 8).stroke(each.ink, 2));
        for (Sighting each : all) {
            Box label = Box.around(
                    camera.screenX(each.x),
                    camera.screenY(each.y - 0.5) - 6,
                    pen.width(each.name, Theme.BODY) + 12,
                    19);
            while (taken.stream().anyMatch(label::overlaps)) {
                label = label.moved(0, -5);
            }
            taken.add(label);
            pen.box(label, 5).fill(Theme.PANEL);
            pen.text(each.name, label.centreX(), label.centreY(), Theme.BODY, Pen.Align.CENTRE, each.ink);
        }
    }
}
