package delvekit.editor.playtest;

import delvekit.model.ai.Tactics;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Command;
import delvekit.model.rules.Interact;
import delvekit.model.rules.Move;
import delvekit.model.rules.Reply;
import delvekit.model.rules.Search;
import delvekit.model.rules.StoryView;
import delvekit.model.rules.Transfer;
import delvekit.model.rules.TravelOn;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.model.script.Page;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Plays at random, to come to moments of every sort: talking, fighting, looting, shopping and travelling. */
public final class Wanderer {
    private Wanderer() {}

    public static Command next(World world, Random random) {
        if (StoryView.page(world).isPresent()) {
            List<Page.Choice> open = StoryView.page(world).get().choices().stream()
                    .filter(Page.Choice::available)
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
        List<Thing> things = Lists.<Thing>changed(
                Lists.without(
                        world.map().things(), thing -> thing instanceof Thing.Scenery || thing instanceof Thing.Light),
                all -> Collections.shuffle(all, random));
        Stream<Command> handy = Stream.concat(
                things.stream()
                        .flatMap(thing -> Stream.of(
                                Transfer.everything(world, leader, thing.id()), new Interact(leader.id(), thing.id()))),
                Stream.of(Transfer.everything(world, leader, ""), new TravelOn(leader.id())));
        Stream<Command> walks = things.stream()
                .limit(4)
                .flatMap(thing -> Ways.to(
                        world,
                        leader,
                        Integer.MAX_VALUE,
                        square -> thing instanceof Thing.Exit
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
