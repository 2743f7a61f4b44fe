package delvekit.model.explore;

import delvekit.model.content.Creature;
import delvekit.model.content.Device;
import delvekit.model.content.Encounter;
import delvekit.model.content.EncounterTable;
import delvekit.model.content.GameMap;
import delvekit.model.content.Hook;
import delvekit.model.content.Item;
import delvekit.model.content.Lockable;
import delvekit.model.content.LootTable;
import delvekit.model.content.OnEdge;
import delvekit.model.content.Prop;
import delvekit.model.content.ScriptNode;
import delvekit.model.content.Shop;
import delvekit.model.content.Spanning;
import delvekit.model.content.Stack;
import delvekit.model.content.Stance;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.core.Same;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.Staging;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The placed things, fights and chance meetings that can bear on a goal. It notes the facts that they in turn depend on. */
final class Props {
    private static final Set<Hook.Occasion> OF_FIGHTS = EnumSet.range(Hook.Occasion.WOUNDED, Hook.Occasion.FIGHT_ENDS);
    private static final Set<Hook.Occasion> OF_PREY =
            Stream.concat(OF_FIGHTS.stream(), Stream.of(Hook.Occasion.LOOTED)).collect(Collectors.toSet());
    private static final Set<Hook.Occasion> OF_HARM =
            EnumSet.of(Hook.Occasion.WOUNDED, Hook.Occasion.KILLED, Hook.Occasion.LOOTED);
    private static final int WAY_ROUND_FEET = 100;

    private final GameModule module;
    private final Goal goal;
    private final Facts facts;
    private final Predicate<Ref<ScriptNode>> scripted;
    private final Set<String> usable = new HashSet<>();
    private final Set<String> prey = new HashSet<>();
    private final Set<Ref<Encounter>> fights = new HashSet<>();
    /** All whose state is told apart, by their ids. */
    private final Map<String, Thing> watched = new HashMap<>();

    Props(GameModule module, Goal goal, Facts facts, Predicate<Ref<ScriptNode>> scripted) {
        this.module = module;
        this.goal = goal;
        this.facts = facts;
        this.scripted = scripted;
    }

    int size() {
        return usable.size() + prey.size() + fights.size() + watched.size();
    }

    /** Whether to talk to it, work it or step into it is a choice. */
    boolean isUsable(String thing) {
        return usable.contains(thing);
    }

    boolean isWatched(String thing) {
        return watched.containsKey(thing);
    }

    /** Whether it has moved only if a script has moved it. */
    boolean staysPut(String thing) {
        return watched.get(thing) instanceof Thing.Figure figure
                && figure.patrol().isEmpty()
                && !isPrey(figure);
    }

    boolean isPrey(Thing.Figure figure) {
        return prey.contains(figure.id()) || fights.contains(figure.encounter());
    }

    boolean fightMatters(Ref<Encounter> encounter) {
        return fights.contains(encounter);
    }

    boolean restMatters() {
        return anywhere(Set.of(Hook.Occasion.PARTY_RESTS));
    }

    boolean anyFightMatters() {
        return anywhere(OF_FIGHTS);
    }

    private boolean anywhere(Set<Hook.Occasion> occasions) {
        return Stream.concat(
                                Stream.of(module.manifest().triggers()),
                                module.all(Kind.MAP).values().stream().map(GameMap::triggers))
                        .filter(hooks -> hears(hooks, occasions))
                        .count()
                > 0;
    }

    private boolean hears(List<Hook> hooks, Set<Hook.Occasion> occasions) {
        List<Hook> heard = hooks.stream()
                .filter(hook -> occasions.contains(hook.on()) && scripted.test(hook.node()))
                .toList();
        heard.forEach(hook -> facts.read(hook.when()));
        return !heard.isEmpty();
    }

    void gather() {
        anywhere(EnumSet.allOf(Hook.Occasion.class));
        module.all(Kind.ENCOUNTER).forEach((ref, encounter) -> {
            if (hears(encounter.triggers(), EnumSet.allOf(Hook.Occasion.class))
                    || facts.has(Facts.WON + ref)
                    || Stream.of(encounter.onVictory(), encounter.onDefeat(), encounter.onSurrender())
                            .anyMatch(scripted)) {
                fights.add(ref);
            }
        });
        module.all(Kind.MAP).forEach((ref, map) -> map.things().forEach(thing -> gather(ref, map, thing)));
        if (facts.has(Facts.GOLD) && module.all(Kind.SHOP).values().stream().anyMatch(shop -> shop.buys() > 0)) {
            facts.doubts.add("gold, which selling could raise");
        }
    }

    private void gather(Ref<GameMap> ref, GameMap map, Thing thing) {
        Set<Hook.Occasion> uses = thing instanceof Thing.Figure
                ? Set.of(Hook.Occasion.TALKED_TO)
                : thing instanceof Spanning
                        ? Set.of(Hook.Occasion.ENTERED)
                        : Set.of(Hook.Occasion.USED, Hook.Occasion.LOOTED);
        List<Hook> hooks = thing instanceof Spanning
                        || (thing instanceof Thing.Scenery
                                && thing.scripting().triggers().isEmpty())
                ? thing.scripting().triggers()
                : Stream.of(
                                thing.scripting().triggers(),
                                map.triggers(),
                                module.manifest().triggers(),
                                thing instanceof Thing.Figure figure
                                        ? module.find(Kind.ENCOUNTER, figure.encounter())
                                                .map(Encounter::triggers)
                                                .orElse(List.of())
                                        : List.<Hook>of())
                        .flatMap(List::stream)
                        .toList();
        boolean asked = (thing instanceof Lockable || thing instanceof Device.Lever)
                && (thing.tag().isEmpty()
                        ? facts.names().contains(Facts.OPEN)
                                && !thing.scripting().triggers().isEmpty()
                        : facts.has(Facts.OPEN + thing.tag()));
        if (hears(hooks, uses)
                || asked
                || goal.equals(new Goal(Goal.Sort.THING, ref.id(), thing.id()))
                || isOfUse(thing)) {
            usable.add(thing.id());
        }
        if (thing instanceof Thing.Figure figure && (hears(hooks, OF_PREY) || isWorthFighting(figure))) {
            prey.add(figure.id());
            if (figure.encounter().isSet()) {
                fights.add(figure.encounter());
            }
        }
        // Not for a quest or the ending, where it would cast doubt on every dead end that a killable giver has.
        if ((goal.sort() == Goal.Sort.NODE || goal.sort() == Goal.Sort.STAGE)
                && thing instanceof Thing.Figure figure
                && module.sideOf(figure) != Stance.HOSTILE
                && hears(figure.scripting().triggers(), OF_HARM)) {
            facts.doubts.add("harming a bystander or an ally, which is not tried");
        }
        if (thing instanceof Lockable lock
                && lock.key().isSet()
                && (thing instanceof Thing.Door || isUsable(thing.id()))) {
            facts.add(Facts.ITEM + lock.key());
        }
        // A door that the party can always open again is as good as open.
        if (isUsable(thing.id())
                || (thing instanceof Thing.Figure figure && (isPrey(figure) || blocks(map, figure)))
                || (thing instanceof Thing.Door door
                        && (door.barred()
                                || (door.hasLock()
                                        && (!door.tag().isEmpty()
                                                || isWorkedByALever(map, door)
                                                || facts.isEverTaken(Facts.ITEM + door.key())))))) {
            watched.put(thing.id(), thing);
        }
        if (isWatched(thing.id())
                || thing instanceof OnEdge
                || thing instanceof Thing.Exit
                || thing instanceof Thing.Chest
                || (thing instanceof Thing.Scenery prop
                        && module.find(Kind.PROP, prop.prop())
                                .filter(Prop::blocksMovement)
                                .isPresent())) {
            facts.read(thing.when());
        }
    }

    private static boolean isWorkedByALever(GameMap map, Thing.Door door) {
        return map.all(Device.Lever.class).stream()
                .anyMatch(lever -> lever.doors().contains(door.id()));
    }

    private boolean isOfUse(Thing thing) {
        return (thing instanceof Thing.Figure figure && scripted.test(figure.conversation()))
                || (thing instanceof Device.Trigger region && scripted.test(region.onEntering()))
                || (thing instanceof Device.Fight ambush && fights.contains(ambush.encounter()))
                || (thing instanceof Device.Lever lever && (!lever.doors().isEmpty() || facts.has(lever.scriptName())))
                || (thing instanceof Thing.Chest chest && wants(chest.gold(), chest.items(), chest.table()));
    }

    private boolean isWorthFighting(Thing.Figure figure) {
        return wants(figure.creature())
                || wants(0, figure.overrides().loot(), Ref.none())
                || figure.overrides().equipment().stream().anyMatch(item -> facts.has(Facts.ITEM + item))
                || facts.names().stream()
                        .anyMatch(name -> name.startsWith(Facts.WHO)
                                && (name.equals(Facts.WHO) || answers(figure, name.substring(Facts.WHO.length()))))
                || module.find(Kind.CREATURE, figure.creature()).stream()
                        .flatMap(creature -> creature.phases().stream())
                        .anyMatch(phase -> scripted.test(phase.node()));
    }

    /** Whether it is a bystander with no near way round it. */
    private boolean blocks(GameMap map, Thing.Figure figure) {
        return module.derive(List.of(Props.class, new Same(map, Props.class), figure.id()), Boolean.class, () -> {
            MapGround ground = new MapGround(
                    module,
                    Staging.only(map, thing -> thing.when().isAlways() || thing instanceof OnEdge),
                    door -> true);
            Area body = MapGround.areaOf(module, figure);
            List<Square> around = body.squares().stream()
                    .flatMap(square -> Square.SIDES.stream()
                            .map(square::plus)
                            .filter(next -> !body.contains(next) && ground.allowsStep(square, next)))
                    .toList();
            return module.sideOf(figure) == Stance.NEUTRAL
                    && !around.isEmpty()
                    && !Routes.search(
                                    ground,
                                    Area.of(around.get(0), 1),
                                    Routes.halves(WAY_ROUND_FEET),
                                    area -> area.overlaps(body) ? 0 : 1,
                                    square -> false)
                            .all()
                            .map(Routes.Route::end)
                            .collect(Collectors.toSet())
                            .containsAll(around);
        });
    }

    private boolean answers(Thing.Figure figure, String name) {
        return figure.tag().equals(name)
                || figure.creature().id().equals(name)
                || Words.answersTo(
                        figure.name().isBlank() ? module.of(Creature.class, figure.creature()) : figure.name(), name);
    }

    /** Whether a name in a node could mean a creature that matters. */
    boolean names(String who, String title) {
        return watched.values().stream()
                .anyMatch(thing -> thing instanceof Thing.Figure figure
                        && (!who.matches("this|who|")
                                ? answers(figure, who)
                                : isPrey(figure) || module.program().runs(figure, title)));
    }

    boolean wants(Ref<Creature> ref) {
        return module.find(Kind.CREATURE, ref)
                .filter(creature -> wants(creature.gold(), creature.loot(), creature.treasure())
                        || creature.equipment().stream().anyMatch(item -> facts.has(Facts.ITEM + item)))
                .isPresent();
    }

    boolean wants(int gold, List<Stack> items, Ref<LootTable> table) {
        List<Ref<LootTable>> tables = new ArrayList<>(List.of(table));
        boolean chancy = false;
        for (int i = 0; i < tables.size(); i++) {
            for (LootTable rolled : module.findAll(Kind.LOOT_TABLE, List.of(tables.get(i)))) {
                chancy |= (facts.has(Facts.GOLD) && !rolled.gold().isZero())
                        || rolled.finds().stream()
                                .anyMatch(find -> find.item().isSet() && facts.has(Facts.ITEM + find.item()));
                rolled.finds().stream()
                        .map(LootTable.Find::table)
                        .filter(next -> !tables.contains(next))
                        .forEach(tables::add);
            }
        }
        if (chancy) {
            facts.doubts.add("a loot table, which is rolled only once");
        }
        return chancy
                || (gold > 0 && facts.has(Facts.GOLD))
                || items.stream().anyMatch(stack -> facts.has(Facts.ITEM + stack.item()));
    }

    List<Ref<Item>> wares(Ref<Shop> shop) {
        return module.find(Kind.SHOP, shop).stream()
                .flatMap(found -> found.stock().stream())
                .filter(item -> facts.has(Facts.ITEM + item))
                .toList();
    }

    boolean matters(EncounterTable table, EncounterTable.Meeting meeting) {
        return scripted.test(meeting.conversation())
                || (!meeting.creatures().isEmpty()
                        && (goal.id().equals(table.battleground().id())
                                || anyFightMatters()
                                || meeting.creatures().stream().anyMatch(band -> wants(band.creature()))
                                || module.find(Kind.MAP, table.battleground()).stream()
                                        .flatMap(map -> map.things().stream())
                                        .anyMatch(thing -> isWatched(thing.id()) || thing instanceof Thing.Exit)));
    }
}
