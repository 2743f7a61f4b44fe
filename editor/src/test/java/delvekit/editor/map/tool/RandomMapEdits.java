package delvekit.editor.map.tool;

import delvekit.model.content.Size;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.ChoiceForm;
import delvekit.model.schema.NumberForm;
import delvekit.model.schema.Part;
import delvekit.model.schema.RefForm;
import delvekit.model.schema.Schema;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random edits of every kind, aimed at what a game in progress is using. */
public final class RandomMapEdits {
    private static final List<Kind<?>> IN_PLAY = List.of(
            Kind.CREATURE,
            Kind.ITEM,
            Kind.SPELL,
            Kind.CONDITION,
            Kind.ZONE,
            Kind.QUEST,
            Kind.ENCOUNTER,
            Kind.FACTION,
            Kind.MAP,
            Kind.SCRIPT,
            Kind.RACE,
            Kind.CLASS,
            Kind.TERRAIN,
            Kind.SHOP,
            Kind.FEAT);

    private final Random random;
    private final World world;

    public RandomMapEdits(Random random, World world) {
        this.random = random;
        this.world = world;
    }

    private <T> T any(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    private Square near() {
        return any(world.actors()).at().plus(random.nextInt(5) - 2, random.nextInt(5) - 2);
    }

    /** By name, for a report of what was tried. */
    public Map.Entry<String, UnaryOperator<GameModule>> next() {
        return any(Lists.both(ofMaps(), ofEntries()));
    }

    private List<Map.Entry<String, UnaryOperator<GameModule>>> ofMaps() {
        return List.of(
                Map.entry(
                        "resize",
                        module -> onMap(
                                module, map -> MapPieces.resized(module, map, margin(), margin(), margin(), margin()))),
                Map.entry(
                        "repaint",
                        module -> onMap(
                                module,
                                map -> map.withTerrain(
                                        Area.of(near(), 1 + random.nextInt(6)).squares(),
                                        Ref.to(any(List.copyOf(module.ids(Kind.TERRAIN))))))),
                Map.entry(
                        "wall",
                        module -> onMap(
                                module,
                                map -> map.withWalls(
                                        Area.of(near(), 3).squares().stream()
                                                .map(square -> new Edge(square, any(List.of(Edge.Border.values()))))
                                                .toList(),
                                        Ref.to("stone-wall")))),
                Map.entry(
                        "remove a thing",
                        module -> onMap(
                                module,
                                map -> map.thing(any(telling(map)))
                                        .map(map::without)
                                        .orElse(map))),
                Map.entry(
                        "remove whose turn it is",
                        module -> onMap(
                                module,
                                map -> world.current()
                                        .flatMap(actor -> map.thing(actor.id()))
                                        .map(map::without)
                                        .orElse(map))),
                Map.entry(
                        "move a thing",
                        module -> onMap(
                                module,
                                map -> map.thing(any(telling(map)))
                                        .map(thing -> map.with(Schema.with(thing, "at", near())))
                                        .orElse(map))),
                Map.entry(
                        "place a creature",
                        module -> onMap(
                                module,
                                map -> map.with(PlacedCreature.of(
                                        "new" + random.nextInt(999),
                                        near(),
                                        Ref.to(any(List.copyOf(module.ids(Kind.CREATURE)))),
                                        Ref.to(any(List.copyOf(module.ids(Kind.FACTION)))))))),
                Map.entry(
                        "change a side",
                        module -> onMap(
                                module,
                                map -> map.thing(any(world.actors()).id())
                                        .map(thing -> map.with(Schema.with(
                                                thing, "faction", Ref.to(any(List.copyOf(module.ids(Kind.FACTION)))))))
                                        .orElse(map))));
    }

    private List<Map.Entry<String, UnaryOperator<GameModule>>> ofEntries() {
        return List.of(
                Map.entry(
                        "change a size",
                        module -> onCreature(
                                module,
                                creature -> creature.withRace(Ref.none())
                                        .withBody(creature.body().withSize(any(List.of(Size.values())))))),
                Map.entry(
                        "change a level",
                        module -> onCreature(
                                module,
                                creature -> creature.withLevels(creature.levels().stream()
                                        .map(each -> new Creature.Levels(each.in(), 1 + random.nextInt(12)))
                                        .toList()))),
                Map.entry(
                        "change the party",
                        module -> module.withManifest(settings -> settings.withParty(
                                random.nextBoolean()
                                                && module.manifest().party().size() > 1
                                        ? Lists.minus(
                                                module.manifest().party(),
                                                List.of(any(module.manifest().party())))
                                        : Lists.plus(
                                                module.manifest().party(),
                                                new Manifest.Hero(
                                                        "new" + random.nextInt(999), Ref.to("hero-rogue")))))),
                Map.entry("delete", module -> onEntry(module, entry -> module.without(entry.kind(), entry.id()))),
                Map.entry(
                        "rename",
                        module -> onEntry(
                                module,
                                entry -> EntryRenaming.rename(module, entry, entry.id() + "-" + random.nextInt(999)))),
                Map.entry("change a field", module -> onEntry(module, entry -> mutate(module, entry))),
                Map.entry(
                        "delete a stage",
                        module -> module.ids(Kind.QUEST).isEmpty()
                                ? module
                                : module.update(
                                        Kind.QUEST,
                                        any(List.copyOf(module.ids(Kind.QUEST))),
                                        quest -> quest.withStages(
                                                Lists.without(quest.stages(), stage -> random.nextBoolean())))),
                Map.entry("retype or rename a variable", this::variable),
                Map.entry(
                        "rewrite a script",
                        module -> module.ids(Kind.SCRIPT).isEmpty()
                                ? module
                                : module.update(
                                        Kind.SCRIPT,
                                        any(List.copyOf(module.ids(Kind.SCRIPT))),
                                        script -> new Script(script.text()
                                                .lines()
                                                .filter(line -> random.nextInt(5) > 0)
                                                .collect(Collectors.joining("\n"))))));
    }

    private int margin() {
        return random.nextInt(11) - 6;
    }

    private static List<String> telling(GameMap map) {
        return Lists.plus(
                Lists.without(map.things(), PlacedProp.class::isInstance).stream()
                        .map(MapObject::id)
                        .toList(),
                "");
    }

    private GameModule onMap(GameModule module, UnaryOperator<GameMap> change) {
        return module.update(
                Kind.MAP,
                EntryRenaming.currentId(module, GameMap.class, world.mapRef().id()),
                change);
    }

    private GameModule onCreature(GameModule module, UnaryOperator<Creature> change) {
        return module.update(
                Kind.CREATURE, any(world.actors()).placed().creature().id(), change);
    }

    /** One that the state or a creature on this map refers to, where there is one of the kind. */
    private GameModule onEntry(GameModule module, Function<Entry<?>, GameModule> change) {
        Kind<?> kind = any(IN_PLAY);
        List<String> used = new ArrayList<>();
        Stream.concat(
                        Stream.of(world.origin()),
                        world.actors().stream().flatMap(actor -> Stream.of(actor.creature(), actor.placed())))
                .forEach(record -> Part.root(record).forEach(part -> {
                    if (part.form() instanceof RefForm ref && ref.target().isAssignableFrom(kind.type())) {
                        used.add(part.value().toString());
                    }
                }));
        used.retainAll(module.ids(kind));
        List<String> ids = used.isEmpty() ? List.copyOf(module.ids(kind)) : used;
        return ids.isEmpty()
                ? module
                : change.apply(module.entry(kind, any(ids)).orElseThrow());
    }

    private <T> GameModule mutate(GameModule module, Entry<T> entry) {
        return !entry.kind().hasForm()
                ? module
                : module.update(
                        entry.kind(),
                        entry.id(),
                        value -> entry.kind()
                                .type()
                                .cast(Part.root(value)
                                        .rewrite(part -> random.nextInt(12) > 0
                                                ? part
                                                : part.form() instanceof NumberForm number && number.whole()
                                                        ? part.with(number.parse(Long.toString((long) Math.max(
                                                                number.min(),
                                                                Math.min(number.max(), random.nextInt(40) - 5)))))
                                                        : part.form() instanceof ChoiceForm choice
                                                                ? part.with(any(choice.choices()))
                                                                : part.value() instanceof Boolean on
                                                                        ? part.with(!on)
                                                                        : part.value() instanceof List<?> list
                                                                                        && !list.isEmpty()
                                                                                ? part.with(List.copyOf(
                                                                                        list.subList(1, list.size())))
                                                                                : part.form() instanceof RefForm ref
                                                                                                && !module.targets(
                                                                                                                ref
                                                                                                                        .target())
                                                                                                        .isEmpty()
                                                                                        ? part.with(
                                                                                                Ref.to(
                                                                                                        any(
                                                                                                                List
                                                                                                                        .copyOf(
                                                                                                                                module
                                                                                                                                        .targets(
                                                                                                                                                ref
                                                                                                                                                        .target())))))
                                                                                        : part)
                                        .value()));
    }

    private GameModule variable(GameModule module) {
        List<String> names = List.copyOf(module.program().typeInference().variables());
        if (names.isEmpty()) {
            return module;
        }
        String name = any(names);
        GameModule changed = module;
        for (String id : random.nextBoolean() ? List.<String>of() : module.ids(Kind.SCRIPT)) {
            changed = changed.update(
                    Kind.SCRIPT,
                    id,
                    script -> new Script(script.text()
                            .replaceAll(
                                    Pattern.quote(name) + " (=|to) \\w+", Matcher.quoteReplacement(name + " = 3"))));
        }
        return changed.equals(module)
                ? EntryRenaming.rename(module, Parameter.VARIABLE, name, name + "_" + random.nextInt(999))
                : changed;
    }
}
