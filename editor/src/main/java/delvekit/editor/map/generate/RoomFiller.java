package delvekit.editor.map.generate;

import delvekit.model.balance.Hardness;
import delvekit.model.balance.Roster;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.Trap;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureFacts;
import delvekit.model.sheet.EncounterLevel;
import delvekit.model.sheet.MagicItems;
import delvekit.model.sheet.StatBlock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Stands a band of kindred creatures in a room, at an encounter level, with the treasure that is usual for that. */
public final class RoomFiller {
    private static final int MOST_CREATURES = 12;
    private static final int SQUARES_EACH = 3;
    private static final int MOST_ITEMS = 3;
    /** Of the power that is wanted: any more than this would be a level higher, and any less than the next a level lower. */
    private static final double OVER = 1.18;

    private static final double UNDER = 0.85;
    private static final int TRIES = 12;

    private final GameModule module;
    private final String mapId;
    private final GameMap map;
    private final String seed;
    private final Random random;
    private final MapGround ground;
    /** Where something may stand, the furthest from the doors first. */
    private final List<Square> places;

    public RoomFiller(GameModule module, String mapId, List<Square> room, String seed) {
        this.module = module;
        this.mapId = mapId;
        this.seed = seed;
        map = module.find(Kind.MAP, mapId).orElseThrow();
        random = new Random(Ids.hash(0, seed));
        ground = new MapGround(module, map, door -> false);
        List<Square> ways = Lists.plus(new RoomSpace(module, map, new LinkedHashSet<>(room)).ways(), map.start());
        List<Area> taken = Stream.concat(
                        ground
                                .placement()
                                .near(Area.holding(room.stream().map(Spot::of).toList()))
                                .stream()
                                .filter(thing -> thing instanceof PlacedCreature
                                        || thing instanceof Chest
                                        || thing instanceof MapExit
                                        || thing instanceof Lever
                                        || thing instanceof Trap)
                                .map(thing -> MapGround.areaOf(module, thing)),
                        Stream.of(Area.of(map.start(), 1).grown(1)))
                .toList();
        places = room.stream()
                .filter(square -> ground.cost(square) > 0
                        && ground.terrain(square).effects().isEmpty()
                        && !ways.contains(square)
                        && taken.stream().noneMatch(area -> area.contains(square)))
                .sorted(Comparator.comparingInt(
                        square -> -ways.stream().mapToInt(square::feetTo).min().orElse(0)))
                .toList();
    }

    /**
     * Throws {@link BadInput} where the theme or the room cannot give such a fight.
     *
     * @param leader the id of the creature that leads; empty for any
     */
    public GameModule fill(List<CreatureFacts> theme, String leader, int partyLevel, Hardness hardness) {
        double level = hardness.encounterLevel(partyLevel);
        double power = EncounterLevel.power(level);
        List<CreatureFacts> pool = Lists.without(
                theme, each -> !each.id().equals(leader) && (!each.isEncountered(module) || !each.walks()));
        List<CreatureFacts> leaders = Lists.without(
                pool,
                each -> leader.isEmpty()
                        ? power(each) > power * OVER || power(each) <= 0
                        : !each.id().equals(leader));
        if (leaders.isEmpty() || power(leaders.get(0)) > power * OVER) {
            throw new BadInput(
                    pool.isEmpty()
                            ? "The list shows no creature that could be met here."
                            : (leaders.isEmpty()
                                            ? "Everything in this theme"
                                            : leaders.get(0).name()) + " is too strong for a fight of level "
                                    + StatBlock.rating(level) + ". Raise the level or the difficulty.");
        }
        double strongest = leaders.stream().mapToDouble(RoomFiller::power).max().orElseThrow();
        List<CreatureFacts> worthy = Lists.without(leaders, each -> power(each) < Math.min(strongest, power / 4));
        Map<PlacedCreature, CreatureFacts> band = Stream.generate(() -> band(any(worthy), pool, power))
                .limit(TRIES)
                .filter(each -> power(each) >= power * UNDER)
                .findFirst()
                .orElseThrow(() -> new BadInput("This theme cannot make a fight of level " + StatBlock.rating(level)
                        + " in " + Words.count(places.size(), "free square")
                        + ". Choose stronger creatures, smaller ones, or a larger room."));
        String name = band.values().iterator().next().name() + (band.size() > 1 ? " band" : " fight");
        Ref<Encounter> encounter = Ref.to(module.freeId(Kind.ENCOUNTER, name));
        List<PlacedCreature> members = band.keySet().stream()
                .map(placed -> placed.withEncounter(encounter))
                .toList();
        return module.with(
                        Kind.ENCOUNTER,
                        encounter.id(),
                        Schema.defaults(Encounter.class).withName(name).withLevel(partyLevel))
                .with(
                        Kind.MAP,
                        mapId,
                        map.plus(Lists.both(
                                members, hoard(members, level).stream().toList())));
    }

    private static double power(CreatureFacts creature) {
        return EncounterLevel.power(creature.challenge());
    }

    private static double power(Map<PlacedCreature, CreatureFacts> band) {
        return band.values().stream().mapToDouble(RoomFiller::power).sum();
    }

    private <T> T any(List<T> among) {
        return among.get(random.nextInt(among.size()));
    }

    /** The leader first. Its followers are of few kinds, and strong enough that the room can hold them. */
    private Map<PlacedCreature, CreatureFacts> band(CreatureFacts leader, List<CreatureFacts> pool, double power) {
        int most = Math.min(MOST_CREATURES, Math.max(1, places.size() / SQUARES_EACH));
        Map<PlacedCreature, CreatureFacts> band = new LinkedHashMap<>();
        Optional<CreatureFacts> next = Optional.of(leader);
        while (next.isPresent() && stand(next.get(), band) && band.size() < most && power(band) < power * 0.95) {
            double left = power * OVER - power(band);
            double least = (power * UNDER - power(band)) / (most - band.size());
            List<CreatureFacts> kin = Lists.without(
                    pool,
                    each -> power(each) > Math.min(left, power(leader))
                            || power(each) < Math.max(least, power / 16)
                            || (!each.equals(leader) && leader.kinship(each) < 2));
            int nearest = kin.stream()
                    .filter(each -> !each.equals(leader))
                    .mapToInt(leader::kinship)
                    .max()
                    .orElse(0);
            next = next.filter(last -> band.size() > 1 && kin.contains(last))
                    .or(() -> Optional.of(Lists.without(
                                    kin, each -> !each.equals(leader) && leader.kinship(each) < nearest - 1))
                            .filter(near -> !near.isEmpty())
                            .map(this::any));
        }
        return band;
    }

    /** Towards the back of the room, and near the leader. Says whether there was room. */
    private boolean stand(CreatureFacts creature, Map<PlacedCreature, CreatureFacts> band) {
        PlacedCreature blank = MapObject.blank(PlacedCreature.class, Ids.derive(seed + band.size()), Square.ZERO)
                .withCreature(Ref.to(creature.id()));
        Set<Square> free = new LinkedHashSet<>(places);
        band.keySet().forEach(other -> MapGround.areaOf(module, other).squares().forEach(free::remove));
        List<PlacedCreature> fitting = free.stream()
                .map(blank::withAt)
                .filter(placed ->
                        free.containsAll(MapGround.areaOf(module, placed).squares())
                                && ground.fits(MapGround.areaOf(module, placed)))
                .sorted(Comparator.comparingInt(placed -> band.isEmpty()
                        ? 0
                        : placed.at().feetTo(band.keySet().iterator().next().at())))
                .limit(Math.max(3, Math.min(24, free.size() / 3)))
                .toList();
        if (!fitting.isEmpty()) {
            band.put(any(fitting), creature);
        }
        return !fitting.isEmpty();
    }

    /** What they carry counts towards it, but there is always a little. */
    private Optional<Chest> hoard(List<PlacedCreature> members, double level) {
        int usual = EncounterLevel.treasure(level);
        int left = (int) Math.max(
                usual / 10.0,
                usual
                        - members.stream()
                                .mapToDouble(placed -> Roster.worth(
                                        module,
                                        module.find(Kind.CREATURE, placed.creature())
                                                .orElseThrow()))
                                .sum());
        List<ItemStack> items = new ArrayList<>();
        for (int i = 0; i < MOST_ITEMS; i++) {
            int most = left * 2 / 3;
            List<Ref<Item>> finds = module.all(Kind.ITEM).entrySet().stream()
                    .filter(each -> MagicItems.isMagic(each.getValue())
                            && !each.getValue().cursed()
                            && !each.getValue().story().bound()
                            && price(each.getKey()) <= most
                            && price(each.getKey()) > most / 4
                            && items.stream().noneMatch(stack -> stack.item().equals(each.getKey())))
                    .map(Map.Entry::getKey)
                    .toList();
            if (!finds.isEmpty()) {
                items.add(new ItemStack(any(finds), 1));
                left -= price(items.get(items.size() - 1).item());
            }
        }
        int gold = left;
        // In a corner it bars no way.
        return places.stream()
                .filter(square -> members.stream()
                        .noneMatch(placed -> MapGround.areaOf(module, placed).contains(square)))
                .min(Comparator.comparing((Square square) -> !isCorner(square))
                        .thenComparingInt(members.get(0).at()::feetTo))
                .map(at -> MapObject.blank(Chest.class, Ids.derive(seed + "chest"), at)
                        .withGold(gold)
                        .withItems(List.copyOf(items)));
    }

    private int price(Ref<Item> item) {
        return MagicItems.price(module, module.find(Kind.ITEM, item).orElseThrow());
    }

    private boolean isCorner(Square square) {
        List<Square> open = Lists.without(Square.SIDES, step -> !ground.allowsStep(square, square.plus(step)));
        return open.size() < 2
                || (open.size() == 2
                        && ground.allowsStep(square, square.plus(open.get(0)).plus(open.get(1)))
                        && !open.get(0).plus(open.get(1)).equals(Square.ZERO));
    }
}
