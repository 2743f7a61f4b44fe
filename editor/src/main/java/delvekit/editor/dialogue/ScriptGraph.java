package delvekit.editor.dialogue;

import delvekit.model.script.Instruction;
import delvekit.model.script.Script;
import delvekit.model.script.YarnNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.geometry.Point2D;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** A script as cards and the links between them. A node of another script, or a missing one, has a card too. */
record ScriptGraph(List<Card> cards, List<Link> links) {
    static final double WIDTH = 176;
    static final double HEIGHT = 70;

    /** @param node empty unless it is this script's */
    record Card(String key, String title, Optional<YarnNode> node) {
        Optional<Point2D> pinned() {
            return node.map(own -> Pattern.compile("(-?[0-9]{1,6})(?:\\.[0-9]*)?\\s*,\\s*(-?[0-9]{1,6})(?:\\.[0-9]*)?")
                            .matcher(own.header("position")))
                    .filter(Matcher::matches)
                    .map(at -> new Point2D(Integer.parseInt(at.group(1)), Integer.parseInt(at.group(2))));
        }
    }

    /** Between the indexes of two cards. */
    record Link(int from, int to, boolean detour) {}

    static ScriptGraph of(Script script) {
        List<Card> cards = new ArrayList<>();
        Map<String, List<Integer>> titled = new HashMap<>();
        for (YarnNode node : script.nodes()) {
            titled.computeIfAbsent(node.title(), unused -> new ArrayList<>()).add(cards.size());
            cards.add(new Card(node.key(), node.title(), Optional.of(node)));
        }
        Set<Link> links = new LinkedHashSet<>();
        for (int i = 0; i < script.nodes().size(); i++) {
            int from = i;
            for (Instruction step : script.nodes().get(i).steps()) {
                if (step instanceof Instruction.Jump jump) {
                    jump.node()
                            .fixed()
                            .ifPresent(title -> titled.computeIfAbsent(title, unused -> {
                                        cards.add(new Card(title, title, Optional.empty()));
                                        return List.of(cards.size() - 1);
                                    })
                                    .forEach(to -> links.add(new Link(from, to, jump.isDetour()))));
                }
            }
        }
        return new ScriptGraph(cards, List.copyOf(links));
    }

    /** All that the layout depends on. */
    List<Object> shape() {
        return List.of(cards.size(), links);
    }

    /** Where each card goes unless it is pinned: in layers from the top, with few crossings. */
    List<Point2D> arranged() {
        // Asking for it registers the types of ELK's options.
        LayoutMetaDataService.getInstance();
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(CoreOptions.DIRECTION, Direction.DOWN)
                .setProperty(CoreOptions.ASPECT_RATIO, 0.9)
                .setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 44.0)
                .setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        List<ElkNode> boxes =
                cards.stream().map(unused -> ElkGraphUtil.createNode(graph)).toList();
        boxes.forEach(box -> box.setDimensions(WIDTH, HEIGHT));
        // A link back up the page would only turn the story upside down.
        links.stream()
                .filter(link -> link.from() != link.to()
                        && (link.from() < link.to()
                                || links.stream()
                                        .noneMatch(other -> other.from() == link.to() && other.to() != link.to())))
                .forEach(link -> ElkGraphUtil.createSimpleEdge(boxes.get(link.from()), boxes.get(link.to())));
        new RecursiveGraphLayoutEngine().layout(graph, new NullElkProgressMonitor());
        return boxes.stream().map(box -> new Point2D(box.getX(), box.getY())).toList();
    }
}
