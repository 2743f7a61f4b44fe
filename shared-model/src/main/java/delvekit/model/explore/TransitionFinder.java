package delvekit.model.explore;

import delvekit.model.check.ThingNames;
import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.Lockable;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Overland;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.creation.AutoChooser;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.playtest.TriggerDiagnostics;
import delvekit.model.query.Levelling;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.LevelUp;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.command.Search;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.command.Trade;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.rules.command.TravelOn;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Program;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.GameState;
import delvekit.model.state.PartyState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lists what a player might do next that could bear on a goal. */
final class TransitionFinder {

    private final StateGraph.Setting setting;
    private final RelevantFacts relevantFacts;
    private final World world;
    private final List<Transition> all = new ArrayList<>();
    private final Address here;

    private TransitionFinder(StateGraph.Setting setting, World world) {
        this.setting = setting;
        this.world = world;
        relevantFacts = setting.relevantFacts();
        here = Kind.MAP.address(world.mapRef().id());
    }

    static List<Transition> of(StateGraph.Setting setting, World world) {
        TransitionFinder transitionFinder = new TransitionFinder(setting, world);
        if (world.progress().conversation().isPresent()) {
            transitionFinder.answers();
        } else if (world.battle().isPresent()) {
            transitionFinder.outcomes();
        } else if (TransitionRunner.isAtRest(world) && !transitionFinder.purchases()) {
            transitionFinder.authored().things().forEach(transitionFinder::thing);
            transitionFinder.fights();
            transitionFinder.pastimes();
            transitionFinder.all.addAll(new PuzzleTransitions(setting, world).all());
        }
        return transitionFinder.all;
    }

    private void simple(String label, Address address, Command command) {
        all.add(Transition.choice(label, address, runner -> runner.order(command)));
    }

    /** An option may itself hang on a check, so those that bad luck opens count too. */
    private void answers() {
        Optional<Program.Place> offer = new TriggerDiagnostics(world).offer();
        Set<String> listed = new HashSet<>();
        for (int luck : relevantFacts.facts.has(StateFacts.CHANCE)
                ? List.of(DiceOverrides.BEST, 1)
                : List.of(DiceOverrides.BEST)) {
            GameState rigged = world.origin()
                    .withExpedition(world.progress().expedition().withRigging(new DiceOverrides(List.of(luck), true)));
            StoryView.page(Engine.world(world.module(), rigged)).stream()
                    .flatMap(page -> page.choices().stream())
                    .filter(choice -> choice.available() && listed.add(choice.id()))
                    .forEach(choice -> offer.ifPresent(place -> all.add(new Transition(
                            (choice.manner() == DialoguePage.Manner.TYPED_WRONGLY
                                            ? "typing a wrong answer"
                                            : (choice.isTyped() ? "typing \"" : "answering \"") + choice.saidAs("")
                                                    + "\"")
                                    + " in " + place.node().title(),
                            Kind.SCRIPT
                                    .address(place.script())
                                    .at(Integer.toString(place.step().lines().stream()
                                            .filter(line -> line.id().equals(choice.id()))
                                            .mapToInt(DialogueLine::number)
                                            .findFirst()
                                            .orElse(place.step().number()))),
                            false,
                            luck,
                            runner -> runner.order(new Reply(choice.id()))))));
        }
        if (listed.isEmpty()) {
            simple("reading on", here, Reply.CONTINUE);
        }
    }

    private void outcomes() {
        Ref<Encounter> fight = world.battle().orElseThrow().encounter();
        simple(
                "winning " + world.module().of(Encounter.class, fight),
                Kind.ENCOUNTER.address(fight.id()),
                new TesterCommand.Win());
        simple(
                "losing " + world.module().of(Encounter.class, fight),
                Kind.ENCOUNTER.address(fight.id()),
                new TesterCommand.Lose());
    }

    private boolean purchases() {
        Ref<Shop> shop = world.progress().saga().shop();
        List<Ref<Item>> wares = relevantFacts.relevantObjects.wares(shop);
        wares.forEach(item -> simple(
                "buying " + world.module().of(Item.class, item), Kind.SHOP.address(shop.id()), new Trade(item, true)));
        if (!wares.isEmpty()) {
            simple("leaving the shop", Kind.SHOP.address(shop.id()), Trade.LEAVE);
        }
        return !wares.isEmpty();
    }

    private void at(MapObject thing, String verb, boolean chore, Consumer<TransitionRunner> deed) {
        all.add(Transition.choice(
                        verb + " " + ThingNames.located(world.module(), thing) + " on "
                                + world.map().name(),
                        new TriggerDiagnostics(world).address(thing.id()),
                        deed)
                .asChore(chore));
    }

    private void thing(MapObject thing) {
        boolean usable = relevantFacts.relevantObjects.isUsable(thing.id());
        if (thing instanceof Door door && world.isHidden(door)) {
            at(door, "searching by the", true, runner -> {
                if (runner.walk("", world.site().sidesOf(door)::contains)) {
                    runner.order(new Search(runner.leader()));
                }
            });
        } else if (thing instanceof MapExit exit
                && world.map().thing(exit.id()).isPresent()
                && world.module().find(Kind.MAP, exit.to()).isPresent()) {
            all.add(Transition.choice(
                    "taking the exit at " + exit.at() + " from " + world.map().name() + " to "
                            + world.module().of(GameMap.class, exit.to()),
                    new TriggerDiagnostics(world).address(exit.id()),
                    runner -> enter(runner, exit, Area.of(exit.at(), 1))));
        } else if (usable
                && thing instanceof Lever lever
                && relevantFacts.relevantObjects.isWorkedAtOnce(authored(), lever)) {
            sequence(lever);
        } else if (thing instanceof Spanning region) {
            if (usable
                    && (setting.safeArea().armed(world).contains(thing)
                            || (thing instanceof TriggerRegion
                                    && ScriptQueue.awaits(world, ScriptTrigger.LEFT, thing, List.of())))) {
                at(thing, "entering the", false, runner -> enter(runner, thing, region.area()));
            }
        } else if ((usable
                        || (thing instanceof Door && !world.isOpened(thing))
                        || (thing instanceof Chest && setting.thorough()))
                && !(thing instanceof Chest && world.isOpened(thing) && !Interact.answers(thing, ScriptTrigger.USED))
                && new Interact(SafeArea.leader(world).id(), thing.id())
                        .futility(world)
                        .isEmpty()) {
            at(
                    thing,
                    thing instanceof PlacedCreature
                            ? "talking to"
                            : thing instanceof Door && world.isOpened(thing)
                                    ? "shutting the"
                                    : thing instanceof Lockable ? "opening the" : "using the",
                    !usable,
                    runner -> use(runner, thing));
        }
    }

    private GameMap authored() {
        return world.module().find(Kind.MAP, world.mapRef()).orElseThrow();
    }

    /** The first of a sequence stands for it all: to solve it, or to undo that. */
    private void sequence(Lever lever) {
        List<Lever> inOrder = lever.fellows(authored().all(Lever.class)).stream()
                .filter(each -> each.turn() > 0)
                .sorted(Comparator.comparingInt(Lever::turn))
                .toList();
        List<Lever> left = Lists.without(inOrder, world::isOpened);
        if (inOrder.indexOf(lever) == 0) {
            at(lever, left.isEmpty() ? "using the" : "working the sequence that begins with the", false, runner -> {
                for (Lever next : left.isEmpty() ? List.of(lever) : left) {
                    use(runner, next);
                    if (!TransitionRunner.isAtRest(runner.world())
                            || !runner.world().isOpened(next)) {
                        return;
                    }
                }
            });
        }
    }

    static void enter(TransitionRunner runner, MapObject thing, Area area) {
        if (runner.walk("", square -> !area.contains(square))) {
            runner.walk(thing.id(), area::contains, () -> area);
        }
    }

    static boolean approach(TransitionRunner runner, MapObject thing) {
        // A creature may have walked off, or be larger than its square.
        return runner.walk(
                "",
                square -> new Interact(runner.leader(), thing.id()).reachesFrom(runner.world(), square),
                () -> runner.world()
                        .actor(thing.id())
                        .map(Actor::area)
                        .orElseGet(() -> MapGround.areaOf(runner.world().module(), thing))
                        .grown(2 + SafeArea.leader(runner.world()).area().width()));
    }

    static void use(TransitionRunner runner, MapObject thing) {
        if (approach(runner, thing)
                && runner.order(new Interact(runner.leader(), thing.id()))
                && thing instanceof Chest) {
            runner.order(TransferItems.everything(runner.world(), SafeArea.leader(runner.world()), thing.id()));
        }
    }

    private void fights() {
        Set<Object> bands = new HashSet<>();
        for (Actor foe : world.standing()) {
            boolean prey = relevantFacts.relevantObjects.isPrey(foe.placed());
            if (foe.stance() == Stance.HOSTILE
                    && (prey
                            || setting.thorough()
                            || relevantFacts.relevantObjects.wants(foe.placed().creature()))
                    && bands.add(foe.placed().encounter().isSet() ? foe.placed().encounter() : foe.id())) {
                at(foe.placed(), "fighting", !prey, runner -> {
                    Predicate<Square> beside = square -> runner.world()
                            .actor(foe.id())
                            .filter(now -> !now.isDown() && !runner.world().touches(Area.of(square, 1), now.area()))
                            .isEmpty();
                    if (runner.walk(foe.id(), beside)) {
                        runner.order(new Attack(runner.leader(), foe.id()));
                    } else if (!runner.hasMoved()) {
                        runner.walk(foe.id(), setting.safeArea().watch(world, foe)::contains);
                    }
                });
            }
        }
        if (LootInReach.loose(world).stream()
                .anyMatch(pile -> setting.thorough()
                        || relevantFacts.relevantObjects.wants(pile.gold(), pile.items(), Ref.none()))) {
            all.add(Transition.choice(
                            "looting the bodies on " + world.map().name(),
                            here,
                            runner -> runner.order(new TesterCommand.Gather()))
                    .asChore(true));
        }
    }

    private void pastimes() {
        String leader = SafeArea.leader(world).id();
        PartyState now = world.progress().expedition();
        if (now.wayBack().isPresent()) {
            simple("travelling on", here, new TravelOn(leader));
        }
        if (relevantFacts.relevantObjects.restMatters()) {
            simple("resting on " + world.map().name(), here, new Rest(leader));
        }
        if (relevantFacts.facts.has(StateFacts.HOUR)) {
            simple("waiting an hour", here, new TesterCommand.Wait(60));
        }
        now.timers().stream()
                .filter(timer -> relevantFacts.matters(timer.cue().node()))
                .forEach(timer -> simple(
                        "waiting for " + timer.cue().node(),
                        here,
                        new TesterCommand.Wait(Math.max(0, timer.due() - now.rounds()) / 10 + 1)));
        for (Overland.Risk risk : world.isOverland() ? world.map().overland().risks() : List.<Overland.Risk>of()) {
            world.module()
                    .find(Kind.ENCOUNTER_TABLE, risk.table())
                    .filter(table -> risk.chance() > 0)
                    .ifPresent(table -> IntStream.range(0, table.meetings().size())
                            .filter(line -> relevantFacts.relevantObjects.matters(
                                    table, table.meetings().get(line)))
                            .forEach(line -> simple(
                                    "meeting " + (line + 1) + " of " + table.name(),
                                    Kind.ENCOUNTER_TABLE.address(risk.table().id()),
                                    new TesterCommand.Meet(risk.table(), line + 1))));
        }
        for (Actor hero : Lists.without(world.heroes(), hero -> !setting.thorough() || !Levelling.isDue(hero))) {
            AutoChooser.main(world.module(), hero.grown())
                    .ifPresent(main -> all.add(Transition.choice(
                                    hero.name() + " leaves level "
                                            + hero.sheet().level(),
                                    here,
                                    runner -> runner.order(new LevelUp(
                                            hero.id(),
                                            new AutoChooser(world.module(), 0).advance(hero.grown(), main.ref()))))
                            .asChore(true)));
        }
    }
}
