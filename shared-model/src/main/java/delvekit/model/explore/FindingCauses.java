package delvekit.model.explore;

import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.story.Quest;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Instruction;
import delvekit.model.script.Parameter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Works out which findings only follow from another: a node that is never reached because its map is not, and that because of a locked door. */
final class FindingCauses {
    private final GameModule module;
    private final Map<ExplorerGoal, ExplorerFinding> missed = new LinkedHashMap<>();
    private final Map<ExplorerGoal, ExplorerFinding> behindDoors = new HashMap<>();

    FindingCauses(GameModule module) {
        this.module = module;
    }

    void missed(ExplorerGoal goal, ExplorerFinding finding) {
        missed.put(goal, finding);
    }

    /** @param beyond all that could be reached if the door were open */
    void locked(ExplorerFinding door, Set<ExplorerGoal> beyond) {
        beyond.forEach(goal -> behindDoors.putIfAbsent(goal, door));
    }

    /** @param reached all that the searches have come upon */
    List<ExplorerFinding> linked(List<ExplorerFinding> findings, Set<ExplorerGoal> reached) {
        Map<String, ExplorerFinding> causes = new HashMap<>();
        missed.forEach((goal, finding) -> root(goal, reached, new HashSet<>())
                .filter(root -> !root.equals(finding))
                .ifPresent(root -> causes.put(finding.message(), root)));
        // Where two are each other's cause, neither is.
        return findings.stream()
                .map(finding -> Optional.ofNullable(causes.get(finding.message()))
                        .filter(root -> !causes.containsKey(root.message()))
                        .map(finding::causedBy)
                        .orElse(finding))
                .toList();
    }

    private Optional<ExplorerFinding> root(ExplorerGoal goal, Set<ExplorerGoal> reached, Set<ExplorerGoal> seen) {
        if (!seen.add(goal) || reached.contains(goal)) {
            return Optional.empty();
        }
        List<ExplorerGoal> ways = waysTo(goal).toList();
        return Optional.ofNullable(behindDoors.get(goal))
                .or(() -> ways.stream()
                        .filter(unused -> ways.stream().noneMatch(reached::contains))
                        .flatMap(way -> root(way, reached, seen).stream())
                        .findFirst())
                .or(() -> Optional.ofNullable(missed.get(goal)));
    }

    private static ExplorerGoal node(String title) {
        return ExplorerGoal.of(ExplorerGoal.Sort.NODE, title);
    }

    private Stream<ExplorerGoal> nodesWith(Predicate<Instruction> test) {
        return module.program().scripts().values().stream()
                .flatMap(script -> script.nodes().stream())
                .filter(node -> node.steps().stream().anyMatch(test))
                .map(node -> node(node.title()));
    }

    private Stream<ExplorerGoal> nodesGiving(Builtin command, Predicate<Builtin.Use> test) {
        return nodesWith(
                step -> Builtin.Use.in(step).stream().anyMatch(use -> use.builtin() == command && test.test(use)));
    }

    private Stream<ExplorerGoal> mapsWith(Predicate<MapObject> test) {
        return module.all(Kind.MAP).entrySet().stream()
                .filter(each -> each.getValue().things().stream().anyMatch(test))
                .map(each -> ExplorerGoal.of(ExplorerGoal.Sort.MAP, each.getKey()));
    }

    /** One of these must be reached before it can be. */
    private Stream<ExplorerGoal> waysTo(ExplorerGoal goal) {
        String id = goal.id();
        return switch (goal.sort()) {
            case ENDING -> nodesGiving(Builtin.END_GAME, use -> true);
            case STAGE ->
                nodesGiving(
                        Builtin.QUEST,
                        use -> use.get(Parameter.QUEST).equals(id)
                                && use.get(Parameter.STAGE).equals(goal.part()));
            case QUEST ->
                module.find(Kind.QUEST, id).stream()
                        .flatMap(quest -> quest.stages().stream())
                        .filter(stage -> stage.ending() != Quest.Ending.GOES_ON)
                        .map(stage -> new ExplorerGoal(ExplorerGoal.Sort.STAGE, id, stage.word()));
            case MAP ->
                Stream.concat(
                        mapsWith(thing ->
                                thing instanceof MapExit exit && exit.to().id().equals(id)),
                        nodesGiving(
                                Builtin.TRAVEL, use -> use.get(Parameter.MAP).equals(id)));
            case NODE ->
                Stream.of(
                                nodesWith(step -> step instanceof Instruction.Jump jump
                                        && jump.node().fixed().equals(Optional.of(id))),
                                module.entries(Kind.MAP).stream()
                                        .filter(map -> runs(map, id))
                                        .map(map -> ExplorerGoal.of(ExplorerGoal.Sort.MAP, map.id())),
                                module.entries(Kind.ENCOUNTER).stream()
                                        .filter(fight -> runs(fight, id))
                                        .map(fight -> ExplorerGoal.of(ExplorerGoal.Sort.ENCOUNTER, fight.id())))
                        .flatMap(each -> each)
                        .filter(way -> !way.equals(goal));
            case ENCOUNTER ->
                mapsWith(thing -> thing instanceof PlacedCreature placed
                        && placed.encounter().id().equals(id));
            case THING, ITEM -> Stream.empty();
        };
    }

    private static boolean runs(Entry<?> entry, String title) {
        return entry.references().stream()
                .anyMatch(reference ->
                        reference.target() == ScriptNode.class && reference.id().equals(title));
    }
}
