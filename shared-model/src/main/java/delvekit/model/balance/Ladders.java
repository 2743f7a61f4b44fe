package delvekit.model.balance;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureOverrides;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.Trap;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.creation.AutoChooser;
import delvekit.model.creation.AutoFill;
import delvekit.model.creation.MonsterAdvancement;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.CreatureNames;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.StagedMap;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureFacts;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The ways to make one fight harder or easier. Each is a ladder of ever larger changes of one sort. */
final class Ladders {
    private static final int MOST_ADDED = 12;
    private static final int MOST_LEVELS = 10;

    private static final int KINDRED = 2;

    /** @param rung gives the change of a size from 1 to the height */
    record Ladder(int height, IntFunction<Adjustment> rung) {
        static final Ladder NONE = new Ladder(0, size -> {
            throw new IndexOutOfBoundsException(size);
        });
    }

    private final Adjustment from;
    private final GameModule module;
    private final String mapId;
    private final GameMap map;
    private final boolean harder;

    /** The weakest first. */
    private final List<PlacedCreature> members;

    Ladders(Adjustment from, Ref<Encounter> encounter, boolean harder) {
        this.from = from;
        this.harder = harder;
        module = from.module();
        mapId = Roster.mapOf(module, encounter)
                .orElseThrow(() -> new BadInput("That encounter has no enemies to change."))
                .id();
        map = module.find(Kind.MAP, mapId).orElseThrow();
        members = Roster.membersOn(module, map, encounter).stream()
                .sorted(Comparator.comparingDouble(placed -> Roster.challengeOf(module, placed)))
                .toList();
    }

    private Adjustment edited(GameMap changed, String change) {
        return from.then(module.with(Kind.MAP, mapId, changed), change);
    }

    private String nameOf(PlacedCreature placed) {
        return placed.name().isBlank() ? module.of(Creature.class, placed.creature()) : placed.name();
    }

    /** Such as "2 × Goblin and Orc". */
    private String named(List<PlacedCreature> some) {
        return Words.listed(some.stream()
                .collect(Collectors.groupingBy(this::nameOf, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(each -> (each.getValue() > 1 ? each.getValue() + " × " : "") + each.getKey())
                .toList());
    }

    /** One that the story does not know, and so can be copied, removed or replaced. */
    private boolean isAnExtra(PlacedCreature placed) {
        return placed.name().isBlank()
                && placed.tag().isEmpty()
                && placed.scripting().triggers().isEmpty()
                && !placed.conversation().isSet()
                && placed.overrides().loot().isEmpty()
                && !isNamedByScripts(placed)
                && Roster.creatureOf(module, placed).phases().isEmpty();
    }

    private boolean isNamedByScripts(PlacedCreature placed) {
        return CreatureNames.isUsed(module, placed.creature().id());
    }

    private List<PlacedCreature> extras() {
        return Lists.without(members, placed -> !isAnExtra(placed));
    }

    Ladder numbers() {
        List<PlacedCreature> extras = extras();
        if (!harder) {
            return new Ladder(
                    Math.min(extras.size(), members.size() - 1),
                    count -> edited(
                            StagedMap.only(
                                    map, thing -> !extras.subList(0, count).contains(thing)),
                            "Remove " + named(extras.subList(0, count))));
        }
        return extras.stream()
                .max(Comparator.comparingLong(placed -> extras.stream()
                        .filter(other -> other.creature().equals(placed.creature()))
                        .count()))
                .map(model -> {
                    List<Square> places = placesNear(model, MOST_ADDED);
                    return new Ladder(
                            places.size(),
                            count -> edited(
                                    map.plus(places.subList(0, count).stream()
                                            .map(at -> model.withId(Ids.derive(model.id() + at))
                                                    .withAt(at)
                                                    .withPatrol(List.of()))
                                            .toList()),
                                    "Add " + count + " × " + nameOf(model)));
                })
                .orElse(Ladder.NONE);
    }

    /** A short walk from it, and on its side of every door. */
    private List<Square> placesNear(PlacedCreature model, int most) {
        MapGround ground = new MapGround(module, map, door -> false);
        Area own = MapGround.areaOf(module, model);
        List<Area> taken = new ArrayList<>(map.things().stream()
                .filter(thing -> thing instanceof PlacedCreature
                        || thing instanceof MapExit
                        || thing instanceof Lever
                        || thing instanceof Trap)
                .map(thing -> MapGround.areaOf(module, thing))
                .toList());
        taken.add(Area.of(map.start(), 1).grown(2));
        List<Square> places = new ArrayList<>();
        Routes.search(ground, own, Routes.halves(40), area -> 1, square -> false)
                .all()
                .map(route -> Area.of(route.end(), own.width()))
                .forEachOrdered(place -> {
                    if (places.size() < most
                            && ground.fits(place)
                            && taken.stream().noneMatch(place::overlaps)
                            && place.squares().stream()
                                    .allMatch(square ->
                                            ground.terrain(square).effects().isEmpty())) {
                        taken.add(place);
                        places.add(place.corner());
                    }
                });
        return places;
    }

    /** The mildest template that suits them all goes on one after another, from the weakest; or else templates come off. */
    Ladder templates() {
        if (!harder) {
            List<PlacedCreature> marked = Lists.without(
                    members,
                    placed -> placed.overrides().templates().isEmpty()
                            || Roster.challengeOf(module, placed)
                                    <= Roster.challengeOf(module, placed.withOverrides(CreatureOverrides.NONE)));
            return new Ladder(
                    marked.size(),
                    count -> edited(
                            map.replacing(marked.subList(0, count).stream()
                                    .map(placed -> placed.withOverrides(
                                            placed.overrides().withTemplates(List.of())))
                                    .toList()),
                            "Take the templates off " + named(marked.subList(0, count))));
        }
        return module.all(Kind.TEMPLATE).entrySet().stream()
                .filter(each -> each.getValue().challenge() > 0
                        && each.getValue().prerequisites().isEmpty()
                        && !each.getValue().type().isSet()
                        && each.getValue().rules().stream().allMatch(ModifierRule.class::isInstance))
                .min(Comparator.comparingDouble(each -> each.getValue().challenge()))
                .map(template -> {
                    List<PlacedCreature> plain = Lists.without(
                            members,
                            placed -> Roster.creatureOf(module, placed)
                                    .templates()
                                    .contains(template.getKey()));
                    return new Ladder(
                            plain.size(),
                            count -> edited(
                                    map.replacing(plain.subList(0, count).stream()
                                            .map(placed -> placed.withOverrides(placed.overrides()
                                                    .withTemplates(Lists.plus(
                                                            placed.overrides().templates(), template.getKey()))))
                                            .toList()),
                                    "Give the " + template.getValue().name() + " template to "
                                            + named(plain.subList(0, count))));
                })
                .orElse(Ladder.NONE);
    }

    /** Of the strongest. It is changed where it is, if nothing else uses it, and otherwise becomes a creature of its own. */
    Ladder levels() {
        PlacedCreature leader = members.get(members.size() - 1);
        Entry<Creature> entry =
                module.entry(Kind.CREATURE, leader.creature().id()).orElseThrow();
        Creature creature = module.find(Kind.CREATURE, leader.creature()).orElseThrow();
        ClassLevels main = AutoChooser.main(module, creature).orElse(null);
        boolean alone = module.owns(entry)
                && EntryReference.to(module, entry).stream()
                                .filter(use -> !use.from().kind().equals(Kind.SCRIPT.name()))
                                .count()
                        == 1;
        if (main == null || (!harder && main.in().isMonsterType()) || (!alone && isNamedByScripts(leader))) {
            return Ladder.NONE;
        }
        int step = main.in().isMonsterType() ? Math.max(1, main.level() / 8) : 1;
        return new Ladder(harder ? MOST_LEVELS : main.level() - 1, count -> {
            int level = main.level() + (harder ? count : -count) * step;
            Creature changed = main.in().isMonsterType()
                    ? MonsterAdvancement.to(module, creature, level)
                    : new AutoFill(module, 0)
                            .toLevel(creature, new CreatureSheet(module, creature).level() + level - main.level())
                            .withChallenge(
                                    creature.challenge() == 0
                                            ? 0
                                            : Math.max(0.5, Math.floor(creature.challenge()) + level - main.level()));
            String id = alone ? entry.id() : module.freeId(Kind.CREATURE, entry.id() + "-" + level);
            return from.then(
                    module.with(
                                    Kind.CREATURE,
                                    id,
                                    alone ? changed : changed.withName(creature.name() + " (level " + level + ")"))
                            .with(
                                    Kind.MAP,
                                    mapId,
                                    map.with(
                                            alone
                                                    ? leader
                                                    : leader.withCreature(Ref.to(id))
                                                            .withName(nameOf(leader)))),
                    (harder ? "Raise " : "Lower ") + nameOf(leader) + " at " + leader.at() + " from "
                            + main.in().name() + " " + main.level() + " to " + level);
        });
    }

    /** One extra becomes its nearest kin of each higher challenge in turn, or of each lower. */
    Ladder kindred() {
        List<PlacedCreature> extras = extras();
        if (extras.isEmpty()) {
            return Ladder.NONE;
        }
        PlacedCreature old = extras.get(harder ? 0 : extras.size() - 1);
        CreatureFacts was = CreatureFacts.of(module, old.creature().id(), Roster.creatureOf(module, old));
        MapGround ground = new MapGround(module, map, door -> false);
        Function<CreatureFacts, PlacedCreature> placed =
                kin -> old.withCreature(Ref.to(kin.id())).withOverrides(CreatureOverrides.NONE);
        Map<Double, CreatureFacts> nearest =
                new TreeMap<>(harder ? Comparator.<Double>naturalOrder() : Comparator.<Double>reverseOrder());
        CreatureFacts.all(module).values().stream()
                .filter(kin -> kin.isEncountered(module)
                        && (harder ? kin.challenge() > was.challenge() : kin.challenge() < was.challenge())
                        && was.kinship(kin) >= KINDRED)
                .filter(kin -> {
                    Area place = MapGround.areaOf(module, placed.apply(kin));
                    return ground.fits(place)
                            && map.all(PlacedCreature.class).stream()
                                    .noneMatch(other -> !other.equals(old)
                                            && MapGround.areaOf(module, other).overlaps(place));
                })
                .forEach(kin -> nearest.merge(
                        kin.challenge(), kin, BinaryOperator.maxBy(Comparator.comparingInt(was::kinship))));
        List<CreatureFacts> kin = List.copyOf(nearest.values());
        return new Ladder(
                kin.size(),
                rank -> edited(
                        map.with(placed.apply(kin.get(rank - 1))),
                        "Replace the " + nameOf(old) + " at " + old.at() + " with "
                                + kin.get(rank - 1).name() + " (challenge "
                                + StatBlock.rating(kin.get(rank - 1).challenge()) + ")"));
    }

    /** Small creatures gain or lose their shares of a hit point in turn, so that any percentage means something. */
    Adjustment hitPoints(int percent) {
        List<PlacedCreature> changed = new ArrayList<>();
        double owed = 0;
        for (PlacedCreature placed : members) {
            int whole = new CreatureSheet(module, Roster.creatureOf(module, placed))
                    .hitPoints()
                    .total();
            owed += whole * percent / 100.0;
            int share = Math.max(1 - whole, (int) Math.round(owed));
            owed -= share;
            changed.add(placed.withOverrides(placed.overrides()
                    .withHitPoints(
                            Math.max(-999, Math.min(999, placed.overrides().hitPoints() + share)))));
        }
        return changed.equals(members)
                ? from
                : edited(
                        map.replacing(changed),
                        "Give the enemies " + Math.abs(percent) + "% " + (percent > 0 ? "more" : "fewer")
                                + " hit points");
    }
}
