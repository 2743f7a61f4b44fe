package delvekit.model.balance;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureTemplate;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.item.LootTable;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.ObjectIndex;
import delvekit.model.playtest.LabParty;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.EncounterLevel;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.MagicItems;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Who is in an encounter, and what the reference makes of them. */
public record Roster(List<Line> lines, int treasure) {
    /** In feet: a container this near to one of them is theirs. */
    private static final int HOARD = 30;

    /** Tables that roll on each other must come to an end. */
    private static final int DEEPEST = 8;

    /** @param later they come as reinforcements */
    public record Line(Ref<Creature> creature, String name, double challenge, int count, boolean later) {}

    /** On the first map that has any of them. */
    public static Optional<Ref<GameMap>> mapOf(GameModule module, Ref<Encounter> encounter) {
        return module.all(Kind.MAP).entrySet().stream()
                .filter(each -> !membersOn(module, each.getValue(), encounter).isEmpty())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Those who fight for the party are left out, and so are bystanders where there are enemies. */
    public static List<PlacedCreature> membersOn(GameModule module, GameMap map, Ref<Encounter> encounter) {
        List<PlacedCreature> all = Lists.without(
                ObjectIndex.of(module, map).all(PlacedCreature.class),
                placed -> !placed.encounter().equals(encounter)
                        || module.find(Kind.CREATURE, placed.creature()).isEmpty());
        Stance side = all.stream().anyMatch(placed -> module.sideOf(placed) == Stance.HOSTILE)
                ? Stance.HOSTILE
                : Stance.NEUTRAL;
        return Lists.without(all, placed -> module.sideOf(placed) != side);
    }

    static Creature creatureOf(GameModule module, PlacedCreature placed) {
        return placed.overrides()
                .applyTo(module.find(Kind.CREATURE, placed.creature()).orElseThrow());
    }

    static double challengeOf(GameModule module, PlacedCreature placed) {
        return new CreatureSheet(module, creatureOf(module, placed)).challenge();
    }

    public static Roster of(GameModule module, Ref<Encounter> encounter) {
        Map<Line, Integer> counts = new LinkedHashMap<>();
        double treasure = 0;
        for (GameMap map : module.all(Kind.MAP).values()) {
            List<PlacedCreature> members = membersOn(module, map, encounter);
            for (PlacedCreature placed : members) {
                String templates = placed.overrides().templates().stream()
                        .map(ref -> module.of(CreatureTemplate.class, ref) + " ")
                        .collect(Collectors.joining());
                counts.merge(
                        new Line(
                                placed.creature(),
                                placed.name().isBlank()
                                        ? templates + module.of(Creature.class, placed.creature())
                                        : placed.name(),
                                challengeOf(module, placed),
                                0,
                                false),
                        1,
                        Integer::sum);
                treasure += worth(module, creatureOf(module, placed));
            }
            treasure += map.all(Chest.class).stream()
                    .filter(chest ->
                            members.stream().anyMatch(placed -> placed.at().feetTo(chest.at()) <= HOARD))
                    .mapToDouble(chest -> chest.gold() + worth(module, chest.items()) + worth(module, chest.table(), 0))
                    .sum();
        }
        for (Encounter.Wave wave : module.find(Kind.ENCOUNTER, encounter)
                .map(Encounter::reinforcements)
                .orElse(List.of())) {
            for (Creature creature : module.findAll(Kind.CREATURE, List.of(wave.creature()))) {
                counts.merge(
                        new Line(
                                wave.creature(),
                                creature.name(),
                                new CreatureSheet(module, creature).challenge(),
                                0,
                                true),
                        wave.count(),
                        Integer::sum);
                treasure += wave.count() * worth(module, creature);
            }
        }
        return new Roster(
                counts.entrySet().stream()
                        .map(each -> new Line(
                                each.getKey().creature(),
                                each.getKey().name(),
                                each.getKey().challenge(),
                                each.getValue(),
                                each.getKey().later()))
                        .sorted(Comparator.comparing(Line::later).thenComparingDouble(line -> -line.challenge()))
                        .toList(),
                (int) Math.round(treasure));
    }

    /** In gold, on average, with its gear. */
    public static double worth(GameModule module, Creature creature) {
        return creature.gold()
                + worth(module, creature.loot())
                + creature.equipment().stream()
                        .mapToDouble(item -> price(module, item))
                        .sum()
                + creature.hoards() * worth(module, creature.treasure(), 0);
    }

    private static double price(GameModule module, Ref<Item> item) {
        return module.find(Kind.ITEM, item)
                .map(found -> MagicItems.price(module, found))
                .orElse(0);
    }

    private static double worth(GameModule module, List<ItemStack> stacks) {
        return stacks.stream()
                .mapToDouble(stack -> stack.count() * price(module, stack.item()))
                .sum();
    }

    private static double worth(GameModule module, Ref<LootTable> ref, int depth) {
        LootTable table =
                depth > DEEPEST ? null : module.find(Kind.LOOT_TABLE, ref).orElse(null);
        return table == null
                ? 0
                : module.derive(
                        List.of(Roster.class, ref, depth),
                        Double.class,
                        () -> table.gold().mean(name -> 0)
                                + table.draws().mean(name -> 0)
                                        * table.finds().stream()
                                                .mapToDouble(find -> find.weight()
                                                        * (find.count().mean(name -> 0) * price(module, find.item())
                                                                + worth(module, find.table(), depth + 1)))
                                                .sum()
                                        / Math.max(
                                                1,
                                                table.finds().stream()
                                                        .mapToInt(LootTable.Find::weight)
                                                        .sum()));
    }

    public int count() {
        return lines.stream().mapToInt(Line::count).sum();
    }

    public double encounterLevel() {
        return EncounterLevel.ofPower(lines.stream()
                .mapToDouble(line -> line.count() * EncounterLevel.power(line.challenge()))
                .sum());
    }

    /** For a whole party of one level, which shares it. */
    public int experience(int partyLevel) {
        return lines.stream()
                .mapToInt(line -> line.count() * ExperienceTable.award(line.challenge(), partyLevel))
                .sum();
    }

    /** The level of the party that is expected at an encounter. */
    public static int expectedLevel(GameModule module, Ref<Encounter> encounter) {
        return module.find(Kind.ENCOUNTER, encounter)
                .map(Encounter::level)
                .filter(level -> level > 0)
                .orElseGet(() -> LabParty.startingLevel(module));
    }
}
