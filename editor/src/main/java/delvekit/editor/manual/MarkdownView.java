package delvekit.editor.manual;

import delvekit.editor.form.Controls;
import delvekit.model.core.Ids;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;

/** Sets a page of Markdown in a narrow column. */
final class MarkdownView {
    private final Consumer<String> follow;
    private final Map<String, Region> headings = new HashMap<>();
    private final Map<String, Region> passages = new HashMap<>();
    private final VBox column;
    private final String title;

    MarkdownView(String markdown, Consumer<String> follow) {
        this.follow = follow;
        Node page = parse(markdown);
        title = plain(page.getFirstChild());
        page.getFirstChild().unlink();
        column = Controls.styled(blocks(page), "side");
    }

    static Node parse(String markdown) {
        return Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .parse(markdown);
    }

    /** The paragraphs, listings and rows of tables in a block. */
    static List<Node> passages(Node block) {
        return block instanceof Paragraph || block instanceof FencedCodeBlock || block instanceof TableRow
                ? List.of(block)
                : children(block).stream()
                        .filter(child -> !(child instanceof TableHead))
                        .flatMap(child -> passages(child).stream())
                        .toList();
    }

    Optional<Region> passage(String text) {
        return Optional.ofNullable(passages.get(text));
    }

    String title() {
        return title;
    }

    Region node() {
        return column;
    }

    Optional<Region> heading(String anchor) {
        return Optional.ofNullable(headings.get(anchor));
    }

    static String anchor(String heading) {
        return Ids.slug(heading.replace("'", ""));
    }

    static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    static String plain(Node node) {
        return node instanceof FencedCodeBlock listing
                ? listing.getLiteral().strip()
                : node instanceof org.commonmark.node.Text text
                        ? text.getLiteral()
                        : node instanceof Code code
                                ? code.getLiteral()
                                : node instanceof SoftLineBreak
                                        ? " "
                                        : children(node).stream()
                                                .map(MarkdownView::plain)
                                                .collect(Collectors.joining(node instanceof TableRow ? " – " : ""));
    }

    private VBox blocks(Node parent) {
        VBox box = new VBox(9);
        for (Node child : children(parent)) {
            Region shown = block(child);
            passages.putIfAbsent(plain(child), shown);
            box.getChildren().add(shown);
        }
        return box;
    }

    private Region block(Node node) {
        if (node instanceof Heading heading) {
            Label label = Controls.text(plain(node), heading.getLevel() > 2 ? "text-bold" : "title-4");
            headings.put(anchor(plain(node)), label);
            return label;
        }
        if (node instanceof FencedCodeBlock code) {
            Label label = Controls.text(code.getLiteral().stripTrailing(), "formula", "text-small", "card-row");
            label.setMaxWidth(Double.MAX_VALUE);
            return label;
        }
        if (node instanceof ListBlock) {
            VBox items = new VBox(5);
            for (Node item : children(node)) {
                items.getChildren()
                        .add(new HBox(
                                6,
                                Controls.whole(new Label(
                                        node instanceof OrderedList
                                                ? (items.getChildren().size() + 1) + "."
                                                : "•")),
                                Controls.growing(blocks(item))));
            }
            return items;
        }
        if (node.getFirstChild() instanceof org.commonmark.node.Image picture) {
            return new HBox(new ImageView(new Image(
                    Manual.file(picture.getDestination()).toExternalForm(), Manual.WIDTH - 44, 0, true, true)));
        }
        return node instanceof TableBlock
                ? table(node)
                : new TextFlow(spans(node).toArray(Text[]::new));
    }

    /** There is no room for columns, so each row is a card. */
    private Region table(Node table) {
        List<String> heads = children(table.getFirstChild().getFirstChild()).stream()
                .map(MarkdownView::plain)
                .toList();
        VBox rows = new VBox(4);
        for (Node row : children(table.getLastChild())) {
            VBox card = Controls.styled(new VBox(2), "card-row");
            List<Node> cells = children(row);
            for (int i = 0; i < cells.size(); i++) {
                TextFlow line = new TextFlow(spans(cells.get(i)).toArray(Text[]::new));
                if (line.getChildren().isEmpty()) {
                    continue;
                }
                if (card.getChildren().isEmpty()) {
                    line.getStyleClass().add("text-bold");
                } else if (heads.size() > 2 && !heads.get(i).isEmpty()) {
                    line.getChildren().add(0, Controls.styled(new Text(heads.get(i) + ": "), "aside"));
                }
                card.getChildren().add(line);
            }
            passages.putIfAbsent(plain(row), card);
            rows.getChildren().add(card);
        }
        return rows;
    }

    private List<Text> spans(Node node) {
        List<Text> spans = node.getFirstChild() == null
                ? Stream.of(plain(node))
                        .filter(text -> !text.isEmpty())
                        .map(text -> Controls.styled(new Text(text), "prose"))
                        .toList()
                : children(node).stream()
                        .flatMap(child -> spans(child).stream())
                        .toList();
        for (Text span : spans) {
            if (node instanceof Link link && link.getDestination().matches("([a-z-]+\\.md)?(#.*)?")) {
                Controls.styled(span, "reference-link")
                        .setOnMouseClicked(event -> follow.accept(link.getDestination()));
            } else if (node instanceof Code || node instanceof Emphasis || node instanceof StrongEmphasis) {
                span.getStyleClass().add(node instanceof Code ? "formula" : "text-bold");
            }
        }
        return spans;
    }
}
