package delvekit.editor.playtest;

import delvekit.model.ai.Tactics;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Lists;
import delvekit.model.query.Pathfinding;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.Search;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.rules.command.TravelOn;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Plays at random, to come to moments of every sort: talking, fighting, looting, shopping and travelling. */
public final class Wanderer {
    private Wanderer() {}

    public static Command next(World world, Random random) {
        if (StoryView.page(world).isPresent()) {
            List<DialoguePage.Choice> open = StoryView.page(world).get().choices().stream()
                    .filter(DialoguePage.Choice::available)
                    .toList();
            return open.isEmpty()
                    ? Reply.CONTINUE
                    : new Reply(open.get(random.nextInt(open.size())).id());
        }
        if (world.battle().isPresent()) {
            return Tactics.next(world);
        }
        Actor leader = world.heroes().stream()
                .filter(hero -> hero.canAct() && hero.isControlled())
                .findFirst()
                .orElseThrow();
        List<MapObject> things = Lists.<MapObject>changed(
                Lists.without(world.map().things(), thing -> thing instanceof PlacedProp || thing instanceof MapLight),
                all -> Collections.shuffle(all, random));
        Stream<Command> handy = Stream.concat(
                things.stream()
                        .flatMap(thing -> Stream.of(
                                TransferItems.everything(world, leader, thing.id()),
                                new Interact(leader.id(), thing.id()))),
                Stream.of(TransferItems.everything(world, leader, ""), new TravelOn(leader.id())));
        Stream<Command> walks = things.stream()
                .limit(4)
                .flatMap(thing -> Pathfinding.to(
                        world,
                        leader,
                        Integer.MAX_VALUE,
                        square -> thing instanceof MapExit
                                ? square.equals(thing.at())
                                : new Interact(leader.id(), thing.id()).reachesFrom(world, square))
                        .stream())
                .map(route -> new Move(leader.id(), route.end()));
        return Stream.concat(random.nextInt(3) > 0 ? handy : Stream.empty(), walks)
                .filter(command -> command.refusal(world).isEmpty())
                .findFirst()
                .orElse(new Search(leader.id()));
    }
}
