package delvekit.model.script;

import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Lazy;
import delvekit.model.core.Ref;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All of a module's scripts. Of two nodes, lines or declarations that clash, the first holds. Making one costs little, since each script keeps its own index. */
public final class Program {
    /** A step of a node, and the script that it is in. */
    public record Place(String script, YarnNode node, int index) {
        public Instruction step() {
            return index < node.steps().size() ? node.steps().get(index) : new Instruction.Stop(node.closing(), false);
        }

        public Place at(int newIndex) {
            return new Place(script, node, newIndex);
        }

        public Place next() {
            return at(index + 1);
        }

        public Stream<Place> all() {
            return IntStream.range(0, node.steps().size()).mapToObj(this::at);
        }
    }

    private final Map<String, Script> scripts;
    private final Map<String, List<Place>> titled = new HashMap<>();
    private final Map<String, Place> keyed = new HashMap<>();
    private final Map<String, Declarations.Variable> variables = new HashMap<>();
    private final Map<String, Declarations.Enumeration> enums = new LinkedHashMap<>();
    private final Lazy<Set<String>> titles =
            new Lazy<>(() -> Collections.unmodifiableSet(new TreeSet<>(titled.keySet())));
    private final Lazy<TypeInference> typing;

    /** @param scripts by id, in order of precedence */
    public Program(Map<String, Script> scripts) {
        this(scripts, Builtin::signature);
    }

    /** @param host the functions that there are besides Yarn's own */
    public Program(Map<String, Script> scripts, Function<String, Optional<Signature>> host) {
        this.scripts = scripts;
        typing = new Lazy<>(() -> new TypeInference(this, scripts, host, variable -> Optional.empty()));
        scripts.forEach((id, script) -> {
            script.declarations().variables().forEach(variable -> variables.putIfAbsent(variable.name(), variable));
            script.declarations().enums().forEach(type -> enums.putIfAbsent(type.name(), type));
            for (YarnNode node : script.nodes()) {
                Place start = new Place(id, node, 0);
                titled.computeIfAbsent(node.title(), unused -> new ArrayList<>(1))
                        .add(start);
                keyed.putIfAbsent(node.key(), start);
            }
        });
    }

    public Map<String, Script> scripts() {
        return Collections.unmodifiableMap(scripts);
    }

    public Set<String> titles() {
        return titles.get();
    }

    /** The first node with a title or key. */
    public Optional<Place> start(String title) {
        return members(title).stream().findFirst();
    }

    /** The one node with a title or key, or all of its group. */
    public List<Place> members(String title) {
        List<Place> all =
                titled.getOrDefault(title, Stream.ofNullable(keyed.get(title)).toList());
        return all.size() < 2
                ? all
                : all.get(0).node().when().isEmpty()
                        ? all.subList(0, 1)
                        : all.stream()
                                .filter(place -> place.node().when().isPresent())
                                .toList();
    }

    /** The nodes with a title, and all that they could jump or detour to. */
    public List<YarnNode> reachedFrom(String title) {
        List<String> titles = new ArrayList<>(List.of(title));
        List<YarnNode> nodes = new ArrayList<>();
        for (int i = 0; i < titles.size(); i++) {
            for (Place start : members(titles.get(i))) {
                nodes.add(start.node());
                start.node().steps().stream()
                        .flatMap(step ->
                                step instanceof Instruction.Jump jump ? jump.node().fixed().stream() : Stream.empty())
                        .filter(next -> !titles.contains(next))
                        .forEach(titles::add);
            }
        }
        return nodes;
    }

    /** Whether a thing's conversation or triggers could come to a node. */
    public boolean runs(MapObject thing, String title) {
        Ref<ScriptNode> own = thing instanceof PlacedCreature placed
                ? placed.conversation()
                : thing instanceof TriggerRegion region ? region.onEntering() : Ref.none();
        return Stream.concat(
                        Stream.of(own), thing.scripting().triggers().stream().map(ScriptHook::node))
                .flatMap(first -> reachedFrom(first.id()).stream())
                .anyMatch(reached -> reached.title().equals(title));
    }

    public Optional<Place> line(String id) {
        for (Map.Entry<String, Script> script : scripts.entrySet()) {
            Place found = script.getValue().places().get(id);
            if (found != null) {
                return Optional.of(new Place(script.getKey(), found.node(), found.index()));
            }
        }
        return Optional.empty();
    }

    /** False for a line whose id an earlier line has: waiting on it would send the conversation there. */
    public boolean keeps(Place place, DialogueLine line) {
        return line(line.id())
                .filter(first -> first.index() == place.index()
                        && first.node().number() == place.node().number()
                        && first.script().equals(place.script()))
                .isPresent();
    }

    public Optional<Declarations.Variable> declaration(String variable) {
        return Optional.ofNullable(variables.get(variable));
    }

    public Collection<Declarations.Enumeration> enums() {
        return Collections.unmodifiableCollection(enums.values());
    }

    public Optional<Declarations.Enumeration> enumeration(String name) {
        return Optional.ofNullable(enums.get(name));
    }

    /** The types of everything, worked out over all scripts at once. */
    public TypeInference typeInference() {
        return typing.get();
    }

    /** Where a conversation stands: by id, or failing that by its node and text. */
    public Optional<Place> find(Conversation conversation) {
        return conversation.anchors().stream()
                .flatMap(id -> line(id).stream())
                .findFirst()
                .or(() -> start(conversation.node())
                        .flatMap(start -> start.all()
                                .filter(place -> place.step().lines().stream()
                                        .anyMatch(line -> line.source().equals(conversation.text())))
                                .findFirst()));
    }

    /** The detour that a conversation is to come back to, or the end of its node if that is gone. */
    public Optional<Place> find(Conversation.Detour detour) {
        return start(detour.node())
                .map(start -> start.all()
                        .filter(place -> place.step() instanceof Instruction.Jump jump
                                && jump.id().equals(detour.id()))
                        .findFirst()
                        .orElse(start.at(start.node().steps().size())));
    }
}
