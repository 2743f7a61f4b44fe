package delvekit.model.explore;

import delvekit.model.content.Encounter;
import delvekit.model.content.GameMap;
import delvekit.model.content.Hook;
import delvekit.model.content.Item;
import delvekit.model.content.Lockable;
import delvekit.model.content.Overland;
import delvekit.model.content.Shop;
import delvekit.model.content.Spanning;
import delvekit.model.content.Stance;
import delvekit.model.content.Thing;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.creation.Chooser;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Attack;
import delvekit.model.rules.Cheat;
import delvekit.model.rules.Command;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Inquest;
import delvekit.model.rules.Interact;
import delvekit.model.rules.LevelUp;
import delvekit.model.rules.Levelling;
import delvekit.model.rules.Loot;
import delvekit.model.rules.Reply;
import delvekit.model.rules.Rest;
import delvekit.model.rules.Search;
import delvekit.model.rules.StoryView;
import delvekit.model.rules.Trade;
import delvekit.model.rules.Transfer;
import delvekit.model.rules.TravelOn;
import delvekit.model.rules.World;
import delvekit.model.script.Line;
import delvekit.model.script.Program;
import delvekit.model.state.Expedition;
import delvekit.model.state.GameState;
import delvekit.model.state.Rigging;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lists what a player might do next that could bear on a goal. */
final class Errands {
    private final Maze.Setting setting;
    private final Stakes stakes;
    private final World world;
    private final List<Errand> all = new ArrayList<>();
    private final Address here;

    private Errands(Maze.Setting setting, World world) {
        this.setting = setting;
        this.world = world;
        stakes = setting.stakes();
        here = Kind.MAP.address(world.mapRef().id());
    }

    static List<Errand> of(Maze.Setting setting, World world) {
        Errands errands = new Errands(setting, world);
        if (world.progress().conversation().isPresent()) {
            errands.answers();
        } else if (world.battle().isPresent()) {
            errands.outcomes();
        } else if (Scout.isAtRest(world) && !errands.purchases()) {
            world.module().find(Kind.MAP, world.mapRef()).orElseThrow().things().forEach(errands::thing);
            errands.fights();
            errands.pastimes();
        }
        return errands.all;
    }

    private void simple(String label, Address address, Command command) {
        all.add(Errand.choice(label, address, scout -> scout.order(command)));
    }

    /** An option may itself hang on a check, so those that bad luck opens count too. */
    private void answers() {
        Optional<Program.Place> offer = new Inquest(world).offer();
        Set<String> listed = new HashSet<>();
        for (int luck : stakes.facts.has(Facts.CHANCE) ? List.of(Rigging.BEST, 1) : List.of(Rigging.BEST)) {
            GameState rigged = world.origin()
                    .withExpedition(world.progress().expedition().withRigging(new Rigging(List.of(luck), true)));
            StoryView.page(Engine.world(world.module(), rigged)).stream()
                    .flatMap(page -> page.choices().stream())
                    .filter(choice -> choice.available() && listed.add(choice.id()))
                    .forEach(choice -> offer.ifPresent(place -> all.add(new Errand(
                            "answering \"" + choice.text() + "\" in "
                                    + place.node().title(),
                            Kind.SCRIPT
                                    .address(place.script())
                                    .at(Integer.toString(place.step().lines().stream()
                                            .filter(line -> line.id().equals(choice.id()))
                                            .mapToInt(Line::number)
                                            .findFirst()
                                            .orElse(place.step().number()))),
                            false,
                            luck,
                            scout -> scout.order(new Reply(choice.id()))))));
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
                new Cheat.Win());
        simple(
                "losing " + world.module().of(Encounter.class, fight),
                Kind.ENCOUNTER.address(fight.id()),
                new Cheat.Lose());
    }

    private boolean purchases() {
        Ref<Shop> shop = world.progress().saga().shop();
        List<Ref<Item>> wares = stakes.props.wares(shop);
        wares.forEach(item -> simple(
                "buying " + world.module().of(Item.class, item), Kind.SHOP.address(shop.id()), new Trade(item, true)));
        if (!wares.isEmpty()) {
            simple("leaving the shop", Kind.SHOP.address(shop.id()), Trade.LEAVE);
        }
        return !wares.isEmpty();
    }

    private void at(Thing thing, String verb, boolean chore, Consumer<Scout> deed) {
        all.add(Errand.choice(
                        verb + " " + Inquest.name(world.module(), thing) + " on "
                                + world.map().name(),
                        new Inquest(world).address(thing.id()),
                        deed)
                .asChore(chore));
    }

    private void thing(Thing thing) {
        boolean usable = stakes.props.isUsable(thing.id());
        if (thing instanceof Thing.Door door && world.isHidden(door)) {
            at(door, "searching by the", true, scout -> {
                if (scout.walk(
                        "",
                        square -> square.equals(door.at())
                                || square.equals(door.edge().across()))) {
                    scout.order(new Search(scout.leader()));
                }
            });
        } else if (thing instanceof Thing.Exit exit
                && world.map().thing(exit.id()).isPresent()
                && world.module().find(Kind.MAP, exit.to()).isPresent()) {
            all.add(Errand.choice(
                    "taking the exit at " + exit.at() + " from " + world.map().name() + " to "
                            + world.module().of(GameMap.class, exit.to()),
                    new Inquest(world).address(exit.id()),
                    scout -> enter(scout, exit, Area.of(exit.at(), 1))));
        } else if (thing instanceof Spanning region) {
            if (usable && setting.leeway().armed(world).contains(thing)) {
                at(thing, "entering the", false, scout -> enter(scout, thing, region.area()));
            }
        } else if ((usable
                        || (thing instanceof Thing.Door && !world.isOpened(thing))
                        || (thing instanceof Thing.Chest && setting.thorough()))
                && !(thing instanceof Thing.Chest
                        && world.isOpened(thing)
                        && !Interact.answers(thing, Hook.Occasion.USED))
                && new Interact(Leeway.leader(world).id(), thing.id())
                        .futility(world)
                        .isEmpty()) {
            at(
                    thing,
                    thing instanceof Thing.Figure
                            ? "talking to"
                            : thing instanceof Thing.Door && world.isOpened(thing)
                                    ? "shutting the"
                                    : thing instanceof Lockable ? "opening the" : "using the",
                    !usable,
                    scout -> use(scout, thing));
        }
    }

    private static void enter(Scout scout, Thing thing, Area area) {
        if (scout.walk("", square -> !area.contains(square))) {
            scout.walk(thing.id(), area::contains);
        }
    }

    static boolean approach(Scout scout, Thing thing) {
        return scout.walk("", square -> new Interact(scout.leader(), thing.id()).reachesFrom(scout.world(), square));
    }

    private static void use(Scout scout, Thing thing) {
        if (approach(scout, thing)
                && scout.order(new Interact(scout.leader(), thing.id()))
                && thing instanceof Thing.Chest) {
            scout.order(Transfer.everything(scout.world(), Leeway.leader(scout.world()), thing.id()));
        }
    }

    private void fights() {
        Set<Object> bands = new HashSet<>();
        for (Actor foe : world.standing()) {
            boolean prey = stakes.props.isPrey(foe.placed());
            if (foe.stance() == Stance.HOSTILE
                    && (prey
                            || setting.thorough()
                            || stakes.props.wants(foe.placed().creature()))
                    && bands.add(foe.placed().encounter().isSet() ? foe.placed().encounter() : foe.id())) {
                at(foe.placed(), "fighting", !prey, scout -> {
                    Predicate<Square> beside = square -> scout.world()
                            .actor(foe.id())
                            .filter(now -> !now.isDown() && !scout.world().touches(Area.of(square, 1), now.area()))
                            .isEmpty();
                    if (scout.walk(foe.id(), beside)) {
                        scout.order(new Attack(scout.leader(), foe.id()));
                    } else if (!scout.hasMoved()) {
                        scout.walk(foe.id(), setting.leeway().watch(world, foe)::contains);
                    }
                });
            }
        }
        if (Loot.loose(world).stream()
                .anyMatch(pile -> setting.thorough() || stakes.props.wants(pile.gold(), pile.items(), Ref.none()))) {
            all.add(Errand.choice(
                            "looting the bodies on " + world.map().name(),
                            here,
                            scout -> scout.order(new Cheat.Gather()))
                    .asChore(true));
        }
    }

    private void pastimes() {
        String leader = Leeway.leader(world).id();
        Expedition now = world.progress().expedition();
        if (now.wayBack().isPresent()) {
            simple("travelling on", here, new TravelOn(leader));
        }
        if (stakes.props.restMatters()) {
            simple("resting on " + world.map().name(), here, new Rest(leader));
        }
        if (stakes.facts.has(Facts.HOUR)) {
            simple("waiting an hour", here, new Cheat.Wait(60));
        }
        now.timers().stream()
                .filter(timer -> stakes.matters(timer.cue().node()))
                .forEach(timer -> simple(
                        "waiting for " + timer.cue().node(),
                        here,
                        new Cheat.Wait(Math.max(0, timer.due() - now.rounds()) / 10 + 1)));
        for (Overland.Risk risk : world.isOverland() ? world.map().overland().risks() : List.<Overland.Risk>of()) {
            world.module()
                    .find(Kind.ENCOUNTER_TABLE, risk.table())
                    .filter(table -> risk.chance() > 0)
                    .ifPresent(table -> IntStream.range(0, table.meetings().size())
                            .filter(line ->
                                    stakes.props.matters(table, table.meetings().get(line)))
                            .forEach(line -> simple(
                                    "meeting " + (line + 1) + " of " + table.name(),
                                    Kind.ENCOUNTER_TABLE.address(risk.table().id()),
                                    new Cheat.Meet(risk.table(), line + 1))));
        }
        for (Actor hero : Lists.without(world.heroes(), hero -> !setting.thorough() || !Levelling.isDue(hero))) {
            Chooser.main(world.module(), hero.grown())
                    .ifPresent(main -> all.add(Errand.choice(
                                    hero.name() + " leaves level "
                                            + hero.sheet().level(),
                                    here,
                                    scout -> scout.order(new LevelUp(
                                            hero.id(),
                                            new Chooser(world.module(), 0).advance(hero.grown(), main.ref()))))
                            .asChore(true)));
        }
    }
}
