package delvekit.editor.bench;

import delvekit.model.ai.Tactics;
import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.creation.AutoChooser;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.playtest.Timeline;
import delvekit.model.query.Levelling;
import delvekit.model.query.LootInReach;
import delvekit.model.query.Pathfinding;
import delvekit.model.rules.command.BuyService;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Equip;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.LevelUp;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.command.Trade;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.rules.command.TravelOn;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.GameState;
import delvekit.model.state.LevelChoices;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Plays as a careful player would, with no tester's command. The computer fights for the party, with the real dice. */
final class Walker {
    private static final int MOST_LEGS = 200;
    private static final int SUPPLIES = 30;
    private static final int NIGHTS = 3;
    private static final int AN_HOUR = 600;

    /** What any player's wizard learns as soon as it can. */
    private static final List<Ref<Spell>> STAPLES = List.of(Ref.to("fireball"), Ref.to("lightning-bolt"));

    private final GameModule module;
    private final List<String> answers;
    private Timeline timeline;
    private World world;
    private int lead;

    /** @param answers how those to give begin. Otherwise it gives the last, which is the usual way out */
    Walker(GameModule module, long seed, List<String> answers) {
        this.module = module;
        this.answers = answers;
        timeline = Timeline.of(module, Engine.start(module, seed));
        world = Engine.world(module, timeline.now());
        playOut();
    }

    Timeline timeline() {
        return timeline;
    }

    private Actor leader() {
        return world.heroes().stream()
                .filter(Actor::canAct)
                .skip(lead)
                .findFirst()
                .orElse(world.heroes().get(0));
    }

    private void give(Command command) {
        timeline = timeline.apply(module, command);
        world = Engine.world(module, timeline.now());
    }

    /** A player who loses a fight or a hero loads the game, and tries again with another hero in front. */
    private void persist(Runnable leg) {
        Timeline saved = timeline;
        long dead = dead();
        int heroes = world.heroes().size();
        Optional<Timeline> bereaved = Optional.empty();
        String failure = "";
        for (lead = 0; lead < heroes; lead++) {
            load(saved);
            try {
                leg.run();
                if (dead() <= dead) {
                    lead = 0;
                    return;
                }
                bereaved = bereaved.or(() -> Optional.of(timeline));
            } catch (BadInput lost) {
                failure = lost.getMessage();
            }
        }
        lead = 0;
        if (bereaved.isEmpty()) {
            throw new BadInput(failure);
        }
        load(bereaved.get());
    }

    private long dead() {
        return world.heroes().stream().filter(Actor::isDead).count();
    }

    private void load(Timeline saved) {
        timeline = saved;
        world = Engine.world(module, timeline.now());
    }

    private void order(Command command) {
        give(command);
        playOut();
    }

    private void offer(Command command) {
        if (command.refusal(world).isEmpty()) {
            order(command);
        }
    }

    private void playOut() {
        while (world.progress().ending() == GameState.Ending.NONE
                && (StoryView.page(world).isPresent() || world.battle().isPresent())) {
            if (StoryView.page(world).isPresent()) {
                List<DialoguePage.Choice> open =
                        Lists.without(StoryView.page(world).get().choices(), choice -> !choice.available());
                give(
                        open.isEmpty()
                                ? Reply.CONTINUE
                                : new Reply(open.stream()
                                        .filter(choice -> answers.stream().anyMatch(choice.text()::startsWith))
                                        .findFirst()
                                        .orElse(open.get(open.size() - 1))
                                        .id()));
            } else if (PlayerSetting.Watch.isComputersTurn(world)) {
                timeline = timeline.afterComputer(
                        (Outcome.Done) Engine.apply(module, timeline.now(), Tactics.next(world)));
                world = Engine.world(module, timeline.now());
            } else {
                give(new PlayerSetting.Watch(true));
            }
        }
        if (world.progress().ending() == GameState.Ending.DEFEAT) {
            throw new BadInput("lost "
                    + timeline.atLastFight().now().battle().orElseThrow().encounter());
        }
    }

    /** Opens the doors on its way, and gathers itself after any fight. */
    private void walk(Predicate<Square> goal, BooleanSupplier done) {
        for (int leg = 0; !done.getAsBoolean(); leg++) {
            MapGround ground = new MapGround(
                    module,
                    world.map(),
                    door -> world.isOpened(door)
                            || new Interact(leader().id(), door.id())
                                    .futility(world)
                                    .isEmpty());
            Routes.Route way = Routes.search(
                            ground,
                            leader().area(),
                            Integer.MAX_VALUE,
                            area -> world.actorAt(area.corner())
                                            .filter(other -> other.stance() == Stance.NEUTRAL)
                                            .isPresent()
                                    ? 0
                                    : Pathfinding.isHazardous(world, leader(), area.corner()) ? 50 : 1,
                            square -> goal.test(square)
                                    && world.actorAt(square)
                                            .filter(other -> !other.isHero())
                                            .isEmpty())
                    .last();
            if (leg == MOST_LEGS || !goal.test(way.end())) {
                throw new BadInput("found no way from " + leader().at() + " on " + world.mapRef());
            }
            int won = world.progress().won().size();
            order(firstLeg(ground, Lists.both(List.of(leader().at()), way.steps())));
            if (world.progress().won().size() > won) {
                recover();
            }
        }
    }

    private Command firstLeg(MapGround ground, List<Square> squares) {
        for (int i = 1; i < squares.size(); i++) {
            Square from = squares.get(i - 1);
            Square to = squares.get(i);
            Optional<Door> shut = Stream.of(new Square(to.x(), from.y()), new Square(from.x(), to.y()))
                    .flatMap(corner -> Stream.of(from, to)
                            .filter(end -> !end.equals(corner))
                            .map(end -> Edge.between(end, corner)))
                    .flatMap(edge -> ground.door(edge).stream())
                    .filter(door -> !world.isOpened(door))
                    .findFirst();
            if (shut.isPresent()) {
                Interact opening = new Interact(leader().id(), shut.get().id());
                return opening.reachesFrom(world, leader().at())
                        ? opening
                        : Pathfinding.to(
                                        world,
                                        leader(),
                                        Integer.MAX_VALUE,
                                        square -> opening.reachesFrom(world, square))
                                .map(route -> new Move(leader().id(), route.end()))
                                .orElseThrow(() -> new BadInput("found no way to a door on " + world.mapRef()));
            }
        }
        return new Move(leader().id(), squares.get(squares.size() - 1));
    }

    /** Loots, takes any level that is due, and rests where it may if it is hurt. */
    private void recover() {
        offer(TransferItems.everything(world, leader(), ""));
        for (Actor hero : Lists.without(world.heroes(), each -> !Levelling.isDue(each))) {
            LevelChoices usual = new AutoChooser(module, 0)
                    .advance(
                            hero.grown(),
                            AutoChooser.main(module, hero.grown()).orElseThrow().ref());
            LevelUp bookish = new LevelUp(
                    hero.id(),
                    new LevelChoices(
                            usual.in(), usual.raises(), usual.feats(), usual.traits(), usual.skills(), STAPLES));
            offer(bookish.refusal(world).isEmpty() ? bookish : new LevelUp(hero.id(), usual));
        }
        if (world.heroes().stream().anyMatch(hero -> !hero.isDead() && hero.wounds() > 0)) {
            sleep();
        }
    }

    /** A night that is disturbed is begun again. */
    private void sleep() {
        long from = world.progress().expedition().rounds();
        for (int night = 0; night < NIGHTS && world.progress().expedition().rounds() - from < AN_HOUR; night++) {
            offer(new Rest(leader().id()));
        }
    }

    /** Through each map in turn. */
    Walker go(String... maps) {
        for (String map : maps) {
            while (!world.mapRef().id().equals(map)) {
                Ref<GameMap> here = world.mapRef();
                if (world.progress().expedition().wayBack().isPresent()) {
                    recover();
                    order(new TravelOn(leader().id()));
                } else {
                    Square exit = world.map().all(MapExit.class).stream()
                            .filter(each -> each.to().id().equals(map))
                            .findFirst()
                            .orElseThrow(() -> new BadInput("found no exit to " + map))
                            .at();
                    persist(() -> walk(exit::equals, () -> !world.mapRef().equals(here)));
                }
            }
        }
        return this;
    }

    Walker fight(String... encounters) {
        for (String encounter : encounters) {
            Predicate<Actor> foe = actor -> actor.placed().encounter().id().equals(encounter);
            persist(() -> walk(
                    square -> world.standing().stream()
                            .filter(foe)
                            .anyMatch(actor -> world.touches(Area.of(square, 1), actor.area())),
                    () -> world.progress().won().contains(Ref.<Encounter>to(encounter))));
        }
        return this;
    }

    private String use(Predicate<MapObject> sought, String what) {
        String id = world.map().things().stream()
                .filter(sought)
                .findFirst()
                .orElseThrow(() -> new BadInput("did not find " + what))
                .id();
        Predicate<Square> beside = square -> new Interact(leader().id(), id).reachesFrom(world, square);
        walk(beside, () -> beside.test(leader().at()));
        order(new Interact(leader().id(), id));
        return id;
    }

    /** To whoever has a conversation. In a shop, the dead are raised and supplies are bought. */
    Walker talk(String node) {
        use(
                thing -> thing instanceof PlacedCreature placed
                        && placed.conversation().id().equals(node),
                node);
        if (Trade.shop(world).isPresent()) {
            world.heroes().forEach(hero -> offer(new BuyService(Shop.Service.RAISE, hero.id())));
            buySupplies();
            order(Trade.LEAVE);
        }
        if (world.progress().ending() == GameState.Ending.NONE) {
            recover();
        }
        return this;
    }

    private void buySupplies() {
        Ref<Item> supply = module.manifest().play().supplies();
        for (int had = LootInReach.count(world.progress().pack(), supply); had < SUPPLIES; had++) {
            offer(new Trade(supply, true));
        }
    }

    Walker loot(String chest) {
        String id = use(thing -> thing instanceof Chest box && box.name().equals(chest), chest);
        offer(TransferItems.everything(world, leader(), id));
        return this;
    }

    /** @param hero its place in the party, from 0 */
    Walker wear(int hero, String... items) {
        Arrays.stream(items)
                .forEach(item -> offer(new Equip(world.heroes().get(hero).id(), Ref.to(item), true)));
        return this;
    }
}
