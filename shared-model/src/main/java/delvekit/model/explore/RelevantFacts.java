package delvekit.model.explore;

import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.LineGuard;
import delvekit.model.script.Parameter;
import delvekit.model.script.Program;
import delvekit.model.sheet.MagicItems;
import delvekit.model.state.GameState;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that can bear on one goal: facts, steps of scripts, and placed things. Two games that agree on these fare alike, which is what keeps a search small. */
final class RelevantFacts {
    private static final Set<Builtin> ALWAYS = EnumSet.of(
            Builtin.END_GAME,
            Builtin.TRAVEL,
            Builtin.OPEN_DOOR,
            Builtin.CLOSE_DOOR,
            Builtin.UNLOCK,
            Builtin.SET_TERRAIN,
            Builtin.HURT,
            Builtin.REFUSE,
            Builtin.LOCK,
            Builtin.SET_LEVER,
            Builtin.SET_PROP,
            Builtin.CAST,
            Builtin.RUN_EFFECTS);

    final ExplorerGoal goal;
    final StateFacts facts;
    final RelevantObjects relevantObjects;
    private final GameModule module;
    final ScriptFlow flow;
    private final Set<ScriptFlow.Vertex> steps = new HashSet<>();
    private Set<ScriptFlow.Vertex> leading = Set.of();
    private Set<ScriptFlow.Vertex> acting = Set.of();
    private Map<ScriptFlow.Vertex, Set<ScriptFlow.Vertex>> first = Map.of();

    RelevantFacts(GameModule module, ExplorerGoal goal) {
        this.module = module;
        this.goal = goal;
        flow = ScriptFlow.of(module);
        facts = new StateFacts(module.program());
        relevantObjects = new RelevantObjects(
                module, goal, facts, node -> matters(node.id()), node -> doesMoreThanRefuse(node.id()));
        steps.addAll(flow.hazards());
        switch (goal.sort()) {
            case QUEST, STAGE -> facts.add(StateFacts.QUEST + goal.id());
            case NODE -> facts.add(StateFacts.VISITS + goal.id());
            case ENCOUNTER -> facts.add(StateFacts.WON + goal.id());
            case ITEM -> facts.add(StateFacts.ITEM + goal.id());
            default -> {}
        }
        for (List<Integer> size = List.of(); !size.equals(size()); ) {
            size = size();
            List<ScriptFlow.Vertex> writers = Lists.where(flow.all, this::writes);
            steps.addAll(writers);
            acting = flow.leadingTo(
                    Stream.concat(flow.hazards().stream(), writers.stream().filter(vertex -> !refuses(vertex)))
                            .collect(Collectors.toSet()));
            first = flow.close(steps);
            leading = flow.leadingTo(steps);
            steps.forEach(vertex -> read(vertex, facts));
            relevantObjects.gather();
        }
    }

    private List<Integer> size() {
        return List.of(steps.size(), facts.names().size(), relevantObjects.size());
    }

    /** Whether running a node could make a difference. */
    boolean matters(String title) {
        return flow.entry(title).filter(leading::contains).isPresent();
    }

    private boolean doesMoreThanRefuse(String title) {
        return flow.entry(title).filter(acting::contains).isPresent();
    }

    private static boolean refuses(ScriptFlow.Vertex vertex) {
        return vertex.step()
                .flatMap(RelevantFacts::command)
                .filter(use -> use.builtin() == Builtin.REFUSE)
                .isPresent();
    }

    boolean matters(ScriptFlow.Vertex step) {
        return steps.contains(step);
    }

    /** Whether it makes a difference which option is taken. */
    boolean decides(Program.Place offer) {
        return flow.at(offer).filter(steps::contains).isPresent();
    }

    static Optional<Builtin.Use> command(Instruction step) {
        return Builtin.Use.in(step).stream()
                .filter(use -> use.builtin().isCommand())
                .findFirst();
    }

    private boolean writes(ScriptFlow.Vertex vertex) {
        return vertex.step()
                .map(step -> step instanceof Instruction.Assign assign
                        ? facts.has(assign.variable())
                        : step instanceof Instruction.Run run
                                && (run.command().outline().matches("\\S*" + Expression.Template.UNKNOWN + ".*")
                                        || command(step)
                                                .filter(use -> writes(use, vertex))
                                                .isPresent()))
                .orElseGet(() -> facts.has(StateFacts.VISITS + vertex.title));
    }

    private boolean writes(Builtin.Use use, ScriptFlow.Vertex where) {
        String title = where.title;
        String who = use.get(Parameter.WHO);
        return ALWAYS.contains(use.builtin())
                || switch (use.builtin()) {
                    case GIVE_ITEM, TAKE_ITEM -> facts.has(StateFacts.ITEM + use.get(Parameter.ITEM));
                    case GIVE_GOLD, TAKE_GOLD -> facts.has(StateFacts.GOLD);
                    case QUEST ->
                        facts.has(StateFacts.QUEST + use.get(Parameter.QUEST))
                                || module.find(Kind.QUEST, use.get(Parameter.QUEST))
                                        .flatMap(quest -> quest.stage(use.get(Parameter.STAGE)))
                                        .filter(stage -> relevantObjects.wants(stage.gold(), stage.items(), Ref.none()))
                                        .isPresent();
                    case SHOP ->
                        !relevantObjects.wares(Ref.to(use.get(Parameter.SHOP))).isEmpty();
                    case SET_OWN -> facts.has(StateFacts.OWN + use.get(Parameter.WORD));
                    case TIMER, CANCEL_TIMER -> matters(use.get(Parameter.NODE));
                    case REST -> facts.has(StateFacts.HOUR) || relevantObjects.restMatters();
                    case PASS_TIME -> facts.has(StateFacts.HOUR) || facts.has(StateFacts.TIMER);
                    case SPAWN ->
                        relevantObjects.wants(Ref.to(use.get(Parameter.CREATURE)))
                                || facts.has(StateFacts.WHO)
                                || relevantObjects.anyFightMatters();
                    case START_FIGHT ->
                        use.get(Parameter.ENCOUNTER).isEmpty()
                                ? relevantObjects.names("this", title)
                                : relevantObjects.fightMatters(Ref.to(use.get(Parameter.ENCOUNTER)));
                    case END_FIGHT, PAUSE_FIGHT ->
                        use.get(Parameter.ENCOUNTER).isEmpty()
                                ? anyTruceMatters(where)
                                : relevantObjects.truceMatters(Ref.to(use.get(Parameter.ENCOUNTER)));
                    case MOVE, WALK -> who.matches("party|leader|who|") || relevantObjects.names(who, title);
                    case CHANGE_SIDE, JOIN, LEAVE, REMOVE ->
                        facts.has(StateFacts.WHO + who) || relevantObjects.names(who, title);
                    default -> false;
                };
    }

    /** Where the fight is not named, it is that of whichever encounter has led here. Anything else may have led here in any fight. */
    private boolean anyTruceMatters(ScriptFlow.Vertex where) {
        Set<ScriptFlow.Vertex> before = flow.leadingTo(Set.of(where));
        List<Address> callers = module.authored().stream()
                .filter(entry -> !entry.kind().equals(Kind.SCRIPT))
                .flatMap(entry -> entry.references().stream())
                .filter(each -> each.target() == ScriptNode.class
                        && flow.entry(each.id()).filter(before::contains).isPresent())
                .map(EntryReference::from)
                .toList();
        return callers.isEmpty()
                || Lists.any(
                        callers,
                        from -> !from.kind().equals(Kind.ENCOUNTER.name())
                                || relevantObjects.truceMatters(Ref.to(from.id())));
    }

    /** Notes what a step asks about. */
    void read(ScriptFlow.Vertex vertex, StateFacts facts) {
        Instruction step = vertex.step().orElse(null);
        if (step == null) {
            module.program()
                    .members(vertex.title)
                    .forEach(member -> member.node()
                            .when()
                            .ifPresent(guard -> rotate(guard, member.node().key(), facts)));
        } else if (step instanceof Instruction.Offer offer) {
            // An option that only comes back here, or leads where an unguarded one does, changes nothing by being open.
            List<Set<ScriptFlow.Vertex>> anyway = IntStream.range(
                            0, offer.options().size())
                    .filter(i -> !ScriptFlow.isGuarded(offer.options().get(i)))
                    .mapToObj(i -> first.getOrDefault(vertex.next.get(i), Set.of()))
                    .toList();
            for (int i = 0; i < offer.options().size(); i++) {
                Set<ScriptFlow.Vertex> leads = first.getOrDefault(vertex.next.get(i), Set.of());
                if (anyway.isEmpty() || !(anyway.contains(leads) || leads.equals(Set.of(vertex)))) {
                    facts.read(
                            offer.options().get(i).line().guard(),
                            offer.options().get(i).line().id());
                }
            }
        } else if (step instanceof Instruction.Group group) {
            group.options()
                    .forEach(option ->
                            rotate(option.line().guard(), option.line().id(), facts));
        } else if (step instanceof Instruction.Once once) {
            once.ids().forEach(id -> facts.add(StateFacts.SEEN + id));
        } else if (step instanceof Instruction.Assign assign) {
            facts.read(assign);
        } else {
            step.expressions().forEach(facts::read);
            command(step).ifPresent(use -> read(use, vertex, facts));
        }
    }

    /** The members of a group take turns, so it counts how often each has been chosen. */
    private static void rotate(LineGuard guard, String id, StateFacts facts) {
        facts.read(guard, id);
        facts.compare(StateFacts.SEEN + id, 1);
    }

    private void read(Builtin.Use use, ScriptFlow.Vertex where, StateFacts facts) {
        switch (use.builtin()) {
            case TAKE_ITEM -> facts.spend(StateFacts.ITEM + use.get(Parameter.ITEM), where, use.amount(1));
            case TAKE_GOLD -> facts.spend(StateFacts.GOLD, where, use.amount(GameState.MOST_GOLD));
            case QUEST -> facts.add(StateFacts.QUEST + use.get(Parameter.QUEST));
            case TIMER -> {
                facts.add(StateFacts.TIMER + use.get(Parameter.NODE));
                facts.doubts.add("a timer, which may run out at any step");
            }
            case SHOP ->
                module.find(Kind.SHOP, use.get(Parameter.SHOP))
                        .ifPresent(shop -> relevantObjects
                                .wares(Ref.to(use.get(Parameter.SHOP)))
                                .forEach(item -> facts.spend(
                                        StateFacts.GOLD,
                                        item,
                                        shop.asking(
                                                        item,
                                                        module.find(Kind.ITEM, item)
                                                                .map(found -> MagicItems.price(module, found))
                                                                .orElse(0))
                                                + 1)));
            default -> {}
        }
    }
}
