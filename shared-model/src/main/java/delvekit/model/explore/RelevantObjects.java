package delvekit.model.explore;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.EncounterTable;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.item.LootTable;
import delvekit.model.content.item.Shop;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.Lockable;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.script.Builtin;
import delvekit.model.script.CreatureGroup;
import delvekit.model.script.Expression;
import delvekit.model.script.Parameter;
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
final class RelevantObjects {
    private static final Set<ScriptTrigger> OF_FIGHTS = EnumSet.range(ScriptTrigger.WOUNDED, ScriptTrigger.FIGHT_ENDS);
    private static final Set<ScriptTrigger> OF_PREY =
            Stream.concat(OF_FIGHTS.stream(), Stream.of(ScriptTrigger.LOOTED)).collect(Collectors.toSet());
    private static final Set<ScriptTrigger> OF_HARM =
            EnumSet.of(ScriptTrigger.WOUNDED, ScriptTrigger.KILLED, ScriptTrigger.LOOTED);
    private static final Set<ScriptTrigger> OF_ITEMS =
            EnumSet.range(ScriptTrigger.ITEM_TAKEN, ScriptTrigger.ITEM_EQUIPPED);

    private final GameModule module;
    private final ExplorerGoal goal;
    private final StateFacts facts;
    private final Predicate<Ref<ScriptNode>> scripted;
    private final Predicate<Ref<ScriptNode>> acting;
    private final boolean reshapesGround;
    /** The places to which scripts send anyone, as they are written. */
    private final List<String> landings;

    private final Set<String> usable = new HashSet<>();
    /** Those among the usable whose every use a script may hear of, or ask about. */
    private final Set<String> heeded = new HashSet<>();

    private final Set<String> prey = new HashSet<>();
    private final Set<Ref<Encounter>> fights = new HashSet<>();
    /** All whose state is told apart, by their ids. */
    private final Map<String, MapObject> watched = new HashMap<>();

    /**
     * @param scripted whether running a node could make a difference
     * @param acting whether it could do so other than by refusing what set it off
     */
    RelevantObjects(
            GameModule module,
            ExplorerGoal goal,
            StateFacts facts,
            Predicate<Ref<ScriptNode>> scripted,
            Predicate<Ref<ScriptNode>> acting) {
        this.acting = acting;
        this.module = module;
        this.goal = goal;
        this.facts = facts;
        this.scripted = scripted;
        reshapesGround = !ScriptFlow.of(module).usesOf(Builtin.SET_TERRAIN).isEmpty();
        landings = Lists.map(
                ScriptFlow.of(module).usesOf(Builtin.TRAVEL, Builtin.MOVE, Builtin.WALK),
                use -> use.get(Parameter.PLACE));
    }

    int size() {
        return usable.size() + heeded.size() + prey.size() + fights.size() + watched.size();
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
        return watched.get(thing) instanceof PlacedCreature placed
                && placed.patrol().isEmpty()
                && !isPrey(placed);
    }

    boolean isPrey(PlacedCreature placed) {
        return prey.contains(placed.id()) || fights.contains(placed.encounter());
    }

    boolean fightMatters(Ref<Encounter> encounter) {
        return fights.contains(encounter);
    }

    boolean restMatters() {
        return anywhere(Set.of(ScriptTrigger.PARTY_RESTS, ScriptTrigger.BEFORE_REST));
    }

    boolean anyFightMatters() {
        return anywhere(OF_FIGHTS);
    }

    private boolean anywhere(Set<ScriptTrigger> occasions) {
        return Stream.concat(
                                Stream.of(module.manifest().triggers()),
                                module.all(Kind.MAP).values().stream().map(GameMap::triggers))
                        .filter(hooks -> hears(hooks, occasions))
                        .count()
                > 0;
    }

    private boolean hears(List<ScriptHook> hooks, Set<ScriptTrigger> occasions) {
        List<ScriptHook> heard = hooks.stream()
                .filter(hook -> occasions.contains(hook.on()) && scripted.test(hook.node()))
                .toList();
        heard.forEach(hook -> facts.read(hook.when()));
        return !heard.isEmpty();
    }

    void gather() {
        anywhere(EnumSet.allOf(ScriptTrigger.class));
        module.all(Kind.ENCOUNTER).forEach((ref, encounter) -> {
            if (hears(encounter.triggers(), EnumSet.allOf(ScriptTrigger.class))
                    || facts.has(StateFacts.WON + ref)
                    || Stream.of(
                                    encounter.parley(),
                                    encounter.onVictory(),
                                    encounter.onDefeat(),
                                    encounter.onSurrender())
                            .anyMatch(scripted)) {
                fights.add(ref);
            }
        });
        module.all(Kind.MAP).forEach((ref, map) -> map.things().forEach(thing -> gather(ref, map, thing)));
        gatherItems();
        if (facts.has(StateFacts.GOLD)
                && module.all(Kind.SHOP).values().stream().anyMatch(shop -> shop.buys() > 0)) {
            facts.doubts.add("gold, which selling could raise");
        }
    }

    /** An item with something to set off is worth getting, and then worth trying. */
    private void gatherItems() {
        List<?> storied = module.derive(
                Item.InStory.class,
                List.class,
                () -> module.all(Kind.ITEM).entrySet().stream()
                        .filter(each -> !each.getValue().story().equals(Schema.defaults(Item.InStory.class)))
                        .map(each -> each.getKey().id())
                        .toList());
        for (Object id : storied) {
            Item.InStory story =
                    module.find(Kind.ITEM, id.toString()).orElseThrow().story();
            if (hears(story.triggers(), OF_ITEMS) || scripted.test(story.conversation())) {
                facts.add(StateFacts.ITEM + id);
                facts.add(StateFacts.HANDLED + id);
            }
        }
        if (anywhere(OF_ITEMS) && !facts.has(StateFacts.HANDLED)) {
            facts.doubts.add("a trigger for any item at all, which is tried only with those that matter otherwise");
        }
    }

    /** The triggers of a thing's own that a spell would set off, and that could make a difference. */
    List<ScriptHook> spellHooks(MapObject thing) {
        return Lists.without(
                thing.scripting().triggers(),
                hook -> hook.on() != ScriptTrigger.STRUCK_BY_A_SPELL || !scripted.test(hook.node()));
    }

    private void gather(Ref<GameMap> ref, GameMap map, MapObject thing) {
        if (!thing.scripting().triggers().isEmpty()
                && hears(thing.scripting().triggers(), Set.of(ScriptTrigger.STRUCK_BY_A_SPELL))) {
            facts.doubts.add("a spell cast at a thing, which is tried only with what the ready-made heroes can cast");
            watched.put(thing.id(), thing);
        }

        List<ScriptHook> hooks = thing instanceof Spanning
                        || (thing instanceof PlacedProp
                                && thing.scripting().triggers().isEmpty())
                ? thing.scripting().triggers()
                : Stream.of(
                                thing.scripting().triggers(),
                                map.triggers(),
                                module.manifest().triggers(),
                                thing instanceof PlacedCreature placed
                                        ? module.find(Kind.ENCOUNTER, placed.encounter())
                                                .map(Encounter::triggers)
                                                .orElse(List.of())
                                        : List.<ScriptHook>of())
                        .flatMap(List::stream)
                        .toList();
        boolean asked = (thing instanceof Lockable || thing instanceof Lever)
                && (thing.tag().isEmpty()
                        ? facts.names().contains(StateFacts.OPEN)
                                && !thing.scripting().triggers().isEmpty()
                        : facts.has(StateFacts.OPEN + thing.tag())
                                || thing.scripting().groupWords().stream()
                                        .anyMatch(word -> facts.has(StateFacts.OPEN + word)));
        // To be refused a lever that leads nowhere is no loss.
        if (hears(
                        thing instanceof Lever && !isUsable(thing.id())
                                ? Lists.where(hooks, hook -> acting.test(hook.node()))
                                : hooks,
                        usesOf(thing))
                || (thing instanceof Lever lever
                        && lever.plate()
                        && hears(thing.scripting().triggers(), Set.of(ScriptTrigger.LEFT)))
                || asked
                || goal.equals(new ExplorerGoal(ExplorerGoal.Sort.THING, ref.id(), thing.id()))) {
            heeded.add(thing.id());
        }
        if (heeded.contains(thing.id()) || isOfUse(map, thing)) {
            usable.add(thing.id());
        }
        if (thing instanceof PlacedCreature placed && (hears(hooks, OF_PREY) || isWorthFighting(placed))) {
            prey.add(placed.id());
            if (placed.encounter().isSet()) {
                fights.add(placed.encounter());
            }
        }
        // Not for a quest or the ending, where it would cast doubt on every dead end that a killable giver has.
        if ((goal.sort() == ExplorerGoal.Sort.NODE || goal.sort() == ExplorerGoal.Sort.STAGE)
                && thing instanceof PlacedCreature placed
                && module.sideOf(placed) != Stance.HOSTILE
                && hears(placed.scripting().triggers(), OF_HARM)) {
            facts.doubts.add("harming a bystander or an ally, which is not tried");
        }
        if (thing instanceof Lockable lock && lock.key().isSet() && (thing instanceof Door || isUsable(thing.id()))) {
            facts.add(StateFacts.ITEM + lock.key());
        }
        watch(map, thing);
    }

    private void watch(GameMap map, MapObject thing) {
        // A door that the party can always open again is as good as open.
        if (isUsable(thing.id())
                || (thing instanceof PlacedCreature placed && (isPrey(placed) || blocks(map, placed)))
                || (thing instanceof Door door
                        && (door.barred()
                                || (door.hasLock()
                                        && (!door.tag().isEmpty()
                                                || isWorkedByALever(map, door)
                                                || facts.isEverTaken(StateFacts.ITEM + door.key())))))) {
            watched.put(thing.id(), thing);
        }
        if (isWatched(thing.id())
                || thing instanceof OnEdge
                || thing instanceof Outlined
                || thing instanceof MapExit
                || thing instanceof Chest
                || (thing instanceof PlacedProp prop
                        && module.find(Kind.PROP, prop.prop())
                                .filter(Prop::blocksMovement)
                                .isPresent())) {
            facts.read(thing.when());
        }
    }

    private static Set<ScriptTrigger> usesOf(MapObject thing) {
        return thing instanceof PlacedCreature
                ? Set.of(ScriptTrigger.TALKED_TO)
                : thing instanceof Spanning
                        ? Set.of(ScriptTrigger.ENTERED, ScriptTrigger.LEFT)
                        : thing instanceof MapExit
                                ? Set.of(ScriptTrigger.BEFORE_EXIT)
                                : Set.of(
                                        ScriptTrigger.USED,
                                        ScriptTrigger.LOOTED,
                                        ScriptTrigger.BEFORE_USE,
                                        ScriptTrigger.ITEM_TAKEN);
    }

    private static boolean isWorkedByALever(GameMap map, Door door) {
        return map.all(Lever.class).stream().anyMatch(lever -> lever.doors().contains(door.id()));
    }

    private boolean isOfUse(GameMap map, MapObject thing) {
        return (thing instanceof PlacedCreature placed && scripted.test(placed.conversation()))
                || (thing instanceof TriggerRegion region && scripted.test(region.onEntering()))
                || (thing instanceof EncounterRegion ambush && fights.contains(ambush.encounter()))
                || (thing instanceof Lever lever && leverMatters(map, lever))
                || (thing instanceof Chest chest && wants(chest.gold(), chest.items(), chest.table()));
    }

    private boolean isWorthFighting(PlacedCreature placed) {
        return wants(placed.creature())
                || wants(0, placed.overrides().loot(), Ref.none())
                || placed.overrides().equipment().stream().anyMatch(item -> facts.has(StateFacts.ITEM + item))
                || isAskedAbout(placed)
                || module.find(Kind.CREATURE, placed.creature()).stream()
                        .flatMap(creature -> creature.phases().stream())
                        .anyMatch(phase -> scripted.test(phase.node()));
    }

    /** Whether it is a bystander with no near way round it. */
    private boolean blocks(GameMap map, PlacedCreature placed) {
        return module.sideOf(placed) == Stance.NEUTRAL && new MapShape(module, map).isInTheWay(placed);
    }

    /** Whether to call a fight off could lead anywhere that winning it does not. */
    boolean truceMatters(Ref<Encounter> encounter) {
        return fightMatters(encounter)
                || anyFightMatters()
                || module.all(Kind.MAP).values().stream()
                        .anyMatch(map -> Lists.any(
                                map.all(PlacedCreature.class),
                                placed -> placed.encounter().equals(encounter)
                                        && (isWatched(placed.id()) || new MapShape(module, map).isInTheWay(placed))));
    }

    /** Each of a sequence counts if any does. One that only opens a closet with nothing of use in it does not. */
    private boolean leverMatters(GameMap map, Lever lever) {
        return Lists.any(
                lever.fellows(map.all(Lever.class)),
                fellow -> isUsable(fellow.id())
                        || facts.has(fellow.scriptName())
                        || Lists.any(
                                map.all(Door.class),
                                door -> fellow.doors().contains(door.id())
                                        && (fellow.plate() || !isIdleCloset(map, door))));
    }

    private boolean isIdleCloset(GameMap map, Door door) {
        return !isUsable(door.id())
                && !reshapesGround
                && Lists.any(new MapShape(module, map).closetsBehind(door), closet -> isIdle(map, door, closet));
    }

    /** Whether nothing in it matters, and the party could come into it only by its door. */
    private boolean isIdle(GameMap map, Door door, Set<Square> closet) {
        List<MapObject> within = Lists.where(
                map.things(),
                thing -> !thing.equals(door)
                        && Lists.any(MapGround.areaOf(module, thing).grown(1).squares(), closet::contains));
        return !closet.contains(map.start())
                && Lists.none(
                        within,
                        thing -> thing instanceof MapExit
                                || thing instanceof MapMarker
                                || !thing.tag().isEmpty()
                                || isWatched(thing.id()))
                && Lists.none(
                        landings,
                        place -> Square.isWritten(place)
                                ? closet.contains(Square.parse(place))
                                : place.contains(Expression.Template.UNKNOWN)
                                        || Lists.any(
                                                within,
                                                thing -> !place.isEmpty()
                                                        && thing instanceof PlacedCreature placed
                                                        && answers(placed, place)));
    }

    /** Whether to pull some of a sequence and leave the rest could gain nothing, so that the whole of it is one errand. */
    boolean isWorkedAtOnce(GameMap map, Lever lever) {
        return lever.isInSequence()
                && Lists.all(
                        lever.fellows(map.all(Lever.class)),
                        fellow -> !fellow.plate()
                                && !fellow.once()
                                && fellow.when().isAlways()
                                && !heeded.contains(fellow.id()))
                && new MapShape(module, map).standTogether(lever);
    }

    /** Whether a script could tell if it has died or only left. */
    boolean isAskedAbout(String thing) {
        return watched.get(thing) instanceof PlacedCreature placed && isAskedAbout(placed);
    }

    private boolean isAskedAbout(PlacedCreature placed) {
        return facts.names().stream()
                .anyMatch(name -> name.startsWith(StateFacts.WHO)
                        && (name.equals(StateFacts.WHO) || answers(placed, name.substring(StateFacts.WHO.length()))));
    }

    private boolean answers(PlacedCreature placed, String name) {
        return placed.answersTo(name)
                || CreatureGroup.named(name)
                        .filter(group -> group.includes(placed))
                        .isPresent()
                || placed.creature().id().equals(name)
                || Words.answersTo(
                        placed.name().isBlank() ? module.of(Creature.class, placed.creature()) : placed.name(), name);
    }

    /** Whether a name in a node could mean a creature that matters. */
    boolean names(String who, String title) {
        return watched.values().stream()
                .anyMatch(thing -> thing instanceof PlacedCreature placed
                        && (!who.matches("this|who|band|enemies|")
                                ? answers(placed, who)
                                : isPrey(placed) || module.program().runs(placed, title)));
    }

    boolean wants(Ref<Creature> ref) {
        return module.find(Kind.CREATURE, ref)
                .filter(creature -> wants(creature.gold(), creature.loot(), creature.treasure())
                        || creature.equipment().stream().anyMatch(item -> facts.has(StateFacts.ITEM + item)))
                .isPresent();
    }

    boolean wants(int gold, List<ItemStack> items, Ref<LootTable> table) {
        List<Ref<LootTable>> tables = new ArrayList<>(List.of(table));
        boolean chancy = false;
        for (int i = 0; i < tables.size(); i++) {
            for (LootTable rolled : module.findAll(Kind.LOOT_TABLE, List.of(tables.get(i)))) {
                chancy |= (facts.has(StateFacts.GOLD) && !rolled.gold().isZero())
                        || rolled.finds().stream()
                                .anyMatch(find -> find.item().isSet() && facts.has(StateFacts.ITEM + find.item()));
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
                || (gold > 0 && facts.has(StateFacts.GOLD))
                || items.stream().anyMatch(stack -> facts.has(StateFacts.ITEM + stack.item()));
    }

    List<Ref<Item>> wares(Ref<Shop> shop) {
        return module.find(Kind.SHOP, shop).stream()
                .flatMap(found -> found.stock().stream())
                .map(Shop.Ware::item)
                .filter(item -> facts.has(StateFacts.ITEM + item))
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
                                        .anyMatch(thing -> isWatched(thing.id()) || thing instanceof MapExit)));
    }
}
