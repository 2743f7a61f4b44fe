package delvekit.model.explore;

import delvekit.model.content.Item;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Guard;
import delvekit.model.script.Parameter;
import delvekit.model.script.Program;
import delvekit.model.script.Step;
import delvekit.model.state.GameState;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** All that can bear on one goal: facts, steps of scripts, and placed things. Two games that agree on these fare alike, which is what keeps a search small. */
final class Stakes {
    private static final Set<Builtin> ALWAYS = EnumSet.of(
            Builtin.END_GAME,
            Builtin.TRAVEL,
            Builtin.OPEN_DOOR,
            Builtin.CLOSE_DOOR,
            Builtin.UNLOCK,
            Builtin.SET_TERRAIN,
            Builtin.HURT);

    final Goal goal;
    final Facts facts;
    final Props props;
    private final GameModule module;
    private final Flow flow;
    private final Set<Flow.Vertex> steps = new HashSet<>();
    private Set<Flow.Vertex> leading = Set.of();

    Stakes(GameModule module, Goal goal) {
        this.module = module;
        this.goal = goal;
        flow = module.derive(Flow.class, Flow.class, () -> new Flow(module.program()));
        facts = new Facts(module.program());
        props = new Props(module, goal, facts, node -> matters(node.id()));
        steps.addAll(flow.hazards());
        switch (goal.sort()) {
            case QUEST, STAGE -> facts.add(Facts.QUEST + goal.id());
            case NODE -> facts.add(Facts.VISITS + goal.id());
            case ENCOUNTER -> facts.add(Facts.WON + goal.id());
            case ITEM -> facts.add(Facts.ITEM + goal.id());
            default -> {}
        }
        for (List<Integer> size = List.of(); !size.equals(size()); ) {
            size = size();
            flow.all.stream().filter(this::writes).forEach(steps::add);
            Map<Flow.Vertex, Set<Flow.Vertex>> first = flow.close(steps);
            leading = flow.leadingTo(steps);
            steps.forEach(vertex -> read(vertex, first));
            props.gather();
        }
    }

    private List<Integer> size() {
        return List.of(steps.size(), facts.names().size(), props.size());
    }

    /** Whether running a node could make a difference. */
    boolean matters(String title) {
        return flow.entry(title).filter(leading::contains).isPresent();
    }

    /** Whether it makes a difference which option is taken. */
    boolean decides(Program.Place offer) {
        return flow.at(offer).filter(steps::contains).isPresent();
    }

    private static Optional<Builtin.Use> command(Step step) {
        return Builtin.Use.in(step).stream()
                .filter(use -> use.builtin().isCommand())
                .findFirst();
    }

    private boolean writes(Flow.Vertex vertex) {
        return vertex.step()
                .map(step -> step instanceof Step.Assign assign
                        ? facts.has(assign.variable())
                        : step instanceof Step.Run run
                                && (run.command().outline().matches("\\S*" + Expression.Template.UNKNOWN + ".*")
                                        || command(step)
                                                .filter(use -> writes(use, vertex.title))
                                                .isPresent()))
                .orElseGet(() -> facts.has(Facts.VISITS + vertex.title));
    }

    private boolean writes(Builtin.Use use, String title) {
        String who = use.get(Parameter.WHO);
        return ALWAYS.contains(use.builtin())
                || switch (use.builtin()) {
                    case GIVE_ITEM, TAKE_ITEM -> facts.has(Facts.ITEM + use.get(Parameter.ITEM));
                    case GIVE_GOLD, TAKE_GOLD -> facts.has(Facts.GOLD);
                    case QUEST ->
                        facts.has(Facts.QUEST + use.get(Parameter.QUEST))
                                || module.find(Kind.QUEST, use.get(Parameter.QUEST))
                                        .flatMap(quest -> quest.stage(use.get(Parameter.STAGE)))
                                        .filter(stage -> props.wants(stage.gold(), stage.items(), Ref.none()))
                                        .isPresent();
                    case SHOP -> !props.wares(Ref.to(use.get(Parameter.SHOP))).isEmpty();
                    case SET_OWN -> facts.has(Facts.OWN + use.get(Parameter.WORD));
                    case TIMER, CANCEL_TIMER -> matters(use.get(Parameter.NODE));
                    case REST -> facts.has(Facts.HOUR) || props.restMatters();
                    case PASS_TIME -> facts.has(Facts.HOUR) || facts.has(Facts.TIMER);
                    case SPAWN ->
                        props.wants(Ref.to(use.get(Parameter.CREATURE)))
                                || facts.has(Facts.WHO)
                                || props.anyFightMatters();
                    case START_FIGHT ->
                        use.get(Parameter.ENCOUNTER).isEmpty()
                                ? props.names("this", title)
                                : props.fightMatters(Ref.to(use.get(Parameter.ENCOUNTER)));
                    case MOVE, WALK -> who.matches("party|leader|who|") || props.names(who, title);
                    case CHANGE_SIDE, JOIN, LEAVE, REMOVE -> facts.has(Facts.WHO + who) || props.names(who, title);
                    default -> false;
                };
    }

    private void read(Flow.Vertex vertex, Map<Flow.Vertex, Set<Flow.Vertex>> first) {
        Step step = vertex.step().orElse(null);
        if (step == null) {
            module.program()
                    .members(vertex.title)
                    .forEach(member -> member.node()
                            .when()
                            .ifPresent(guard -> rotate(guard, member.node().key())));
        } else if (step instanceof Step.Offer offer) {
            // An option that only comes back here, or leads where an unguarded one does, changes nothing by being open.
            List<Set<Flow.Vertex>> anyway = IntStream.range(0, offer.options().size())
                    .filter(i -> !Flow.isGuarded(offer.options().get(i)))
                    .mapToObj(i -> first.getOrDefault(vertex.next.get(i), Set.of()))
                    .toList();
            for (int i = 0; i < offer.options().size(); i++) {
                Set<Flow.Vertex> leads = first.getOrDefault(vertex.next.get(i), Set.of());
                if (anyway.isEmpty() || !(anyway.contains(leads) || leads.equals(Set.of(vertex)))) {
                    facts.read(
                            offer.options().get(i).line().guard(),
                            offer.options().get(i).line().id());
                }
            }
        } else if (step instanceof Step.Group group) {
            group.options()
                    .forEach(option ->
                            rotate(option.line().guard(), option.line().id()));
        } else if (step instanceof Step.Once once) {
            once.ids().forEach(id -> facts.add(Facts.SEEN + id));
        } else if (step instanceof Step.Assign assign) {
            facts.read(assign);
        } else {
            step.expressions().forEach(facts::read);
            command(step).ifPresent(use -> read(use, vertex));
        }
    }

    /** The members of a group take turns, so it counts how often each has been chosen. */
    private void rotate(Guard guard, String id) {
        facts.read(guard, id);
        facts.compare(Facts.SEEN + id, 1);
    }

    private void read(Builtin.Use use, Flow.Vertex where) {
        switch (use.builtin()) {
            case TAKE_ITEM -> facts.spend(Facts.ITEM + use.get(Parameter.ITEM), where, use.amount(1));
            case TAKE_GOLD -> facts.spend(Facts.GOLD, where, use.amount(GameState.MOST_GOLD));
            case QUEST -> facts.add(Facts.QUEST + use.get(Parameter.QUEST));
            case TIMER -> {
                facts.add(Facts.TIMER + use.get(Parameter.NODE));
                facts.doubts.add("a timer, which may run out at any step");
            }
            case SHOP ->
                module.find(Kind.SHOP, use.get(Parameter.SHOP))
                        .ifPresent(shop -> props.wares(Ref.to(use.get(Parameter.SHOP)))
                                .forEach(item -> facts.spend(
                                        Facts.GOLD,
                                        item,
                                        module.find(Kind.ITEM, item)
                                                                .map(Item::price)
                                                                .orElse(0)
                                                        * shop.sells()
                                                        / 100
                                                + 1)));
            default -> {}
        }
    }
}
