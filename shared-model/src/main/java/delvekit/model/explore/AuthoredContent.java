package delvekit.model.explore;

import delvekit.model.check.ThingNames;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.TriggerDiagnostics;
import delvekit.model.script.Script;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What an author has made for players to come upon. */
record AuthoredContent(GameModule module) {
    @FunctionalInterface
    interface Visitor {
        void visit(ExplorerGoal goal, String what, Address address);
    }

    /** Visits all that is not among what has been reached, which may grow meanwhile. What is on a map that is never reached goes without saying. */
    void forEach(Set<ExplorerGoal> reached, Visitor visitor) {
        Visitor missing = (goal, what, address) -> {
            if (!reached.contains(goal)) {
                visitor.visit(goal, what, address);
            }
        };
        own(Kind.MAP)
                .forEach(map -> missing.visit(
                        ExplorerGoal.of(ExplorerGoal.Sort.MAP, map.id()), "the map " + map.name(), map.address()));
        for (Entry<GameMap> entry : Lists.without(
                own(Kind.MAP), map -> !reached.contains(ExplorerGoal.of(ExplorerGoal.Sort.MAP, map.id())))) {
            GameMap map = entry.value().orElseThrow();
            map.things().stream()
                    .filter(thing -> thing instanceof Chest
                            || (thing instanceof Lever lever && !(lever.isInSequence() && lever.turn() == 0)))
                    .forEach(thing -> missing.visit(
                            new ExplorerGoal(ExplorerGoal.Sort.THING, entry.id(), thing.id()),
                            "the " + ThingNames.located(module, thing) + " on " + entry.name(),
                            TriggerDiagnostics.address(module, Ref.to(entry.id()), thing.id())));
            map.all(PlacedCreature.class).stream()
                    .map(PlacedCreature::encounter)
                    .distinct()
                    .filter(ref -> module.find(Kind.ENCOUNTER, ref).isPresent())
                    .forEach(ref -> missing.visit(
                            ExplorerGoal.of(ExplorerGoal.Sort.ENCOUNTER, ref),
                            "the encounter " + module.of(Encounter.class, ref),
                            Kind.ENCOUNTER.address(ref.id())));
        }
        for (Entry<Quest> quest : own(Kind.QUEST)) {
            List<Quest.Stage> stages = quest.value().orElseThrow().stages();
            IntStream.range(0, stages.size())
                    .forEach(i -> missing.visit(
                            new ExplorerGoal(
                                    ExplorerGoal.Sort.STAGE,
                                    quest.id(),
                                    stages.get(i).word()),
                            "the stage \"" + stages.get(i).word() + "\" of " + quest.name(),
                            quest.address().at("stages/" + i)));
        }
        for (Entry<Script> script : own(Kind.SCRIPT)) {
            // A node of nothing but declarations is not there to be run.
            script.value().orElseThrow().nodes().stream()
                    .filter(node -> !node.steps().isEmpty()
                            && module.program()
                                    .start(node.title())
                                    .filter(first -> first.node().equals(node))
                                    .isPresent())
                    .forEach(node -> missing.visit(
                            ExplorerGoal.of(ExplorerGoal.Sort.NODE, node.title()),
                            "the node " + node.title(),
                            script.address().at(Integer.toString(node.number()))));
        }
    }

    private <T> List<Entry<T>> own(Kind<T> kind) {
        return module.entries(kind).stream()
                .filter(entry -> module.owns(entry) && entry.value().isPresent())
                .toList();
    }
}
