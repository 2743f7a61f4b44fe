package delvekit.editor.manual;

import static java.util.Objects.requireNonNull;

import delvekit.editor.document.LatestQuery;
import delvekit.editor.form.Controls;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The pages under docs, in a panel beside the editor. */
public final class Manual {
    public static final String CONTENTS = "using.md";
    public static final String TUTORIAL = "tutorial.md";
    static final double WIDTH = 400;
    private static final int LONGEST_EXCERPT = 220;

    /** In pixels: how much of what comes before a passage is shown with it. */
    private static final int LEAD = 48;

    private static final Map<String, String> PAGES = new HashMap<>();

    static {
        about(
                "maps.md",
                Kind.MAP,
                Kind.TERRAIN,
                Kind.WALL,
                Kind.OPENING,
                Kind.PROP,
                Kind.TRAP,
                Kind.TILESET,
                Kind.STAMP,
                Kind.PICTURE,
                Kind.SOUND);
        about("scripts.md", Kind.SCRIPT, Kind.QUEST, Kind.STORYLINE, Kind.REGION);
        about("creatures.md", Kind.CREATURE, Kind.TEMPLATE);
        about("spells.md", Kind.SPELL, Kind.ZONE);
        about("looks.md", Kind.PRESET);
        about("encounters.md", Kind.ENCOUNTER, Kind.BEHAVIOUR, Kind.FACTION, Kind.DIFFICULTY);
        about("adventures.md", Kind.MODULE, Kind.SHOP, Kind.LOOT_TABLE, Kind.ENCOUNTER_TABLE);
        about("playtesting.md", Kind.REPLAY, Kind.OUTSET);
        about("examples.md", Kind.EXAMPLE);
        about("effects.md", Kind.CONDITION, Kind.NAMED_TEST);
        about("translation.md", Kind.TRANSLATION);
        about(
                "rules.md",
                Kind.ITEM,
                Kind.ENCHANTMENT,
                Kind.FEAT,
                Kind.TRAIT,
                Kind.ACTION,
                Kind.CLASS,
                Kind.RACE,
                Kind.SKILL,
                Kind.KEYWORD);
    }

    private final Label title = Controls.styled(new Label(), "text-bold");
    private final ScrollPane pane = Controls.scrolling(new VBox());
    private final Deque<String> trail = new ArrayDeque<>();
    private final Button back = Controls.iconButton("mdi2a-arrow-left", "Back", this::back);
    private final TextField search = Controls.search("Search the manual");
    private final LatestQuery searching = new LatestQuery();
    private final VBox box;

    private boolean listing;

    public Manual() {
        HBox tools = Controls.styled(
                Controls.row(
                        back,
                        Controls.iconButton(
                                "mdi2t-table-of-contents", "Contents", () -> show(CONTENTS + "#the-manual")),
                        title,
                        Controls.growing(new Region()),
                        Controls.iconButton("mdi2c-close", "Close (F1)", this::close)),
                "entry-tools");
        search.setId("manual-search");
        search.textProperty().addListener(change -> find());
        VBox.setMargin(search, new Insets(6, 12, 6, 12));
        box = Controls.styled(new VBox(tools, search, Controls.growing(pane)), "tester", "manual");
        box.setMinSize(WIDTH, 0);
        box.setPrefWidth(WIDTH);
        close();
    }

    private static void about(String page, Kind<?>... kinds) {
        for (Kind<?> kind : kinds) {
            PAGES.put(kind.name(), page);
        }
    }

    public static String pageFor(String kind) {
        return PAGES.getOrDefault(kind, CONTENTS);
    }

    static URL file(String name) {
        return requireNonNull(Manual.class.getResource("/delvekit/docs/" + name), name);
    }

    static String text(String page) {
        try (InputStream text = file(page).openStream()) {
            return Disk.text(text.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void find() {
        String query = search.getText();
        searching.ask(() -> query.isBlank() ? List.<ManualSearch.Hit>of() : ManualSearch.find(query), hits -> {
            if (query.isBlank()) {
                if (listing) {
                    show(trail.pop());
                }
                return;
            }
            VBox found = Controls.styled(new VBox(6), "side");
            found.getChildren()
                    .setAll(
                            hits.isEmpty()
                                    ? List.of(Controls.text("No page has all of those words.", "text-muted"))
                                    : Lists.map(hits, this::card));
            listing = true;
            title.setText("Search");
            pane.setContent(found);
            pane.setVvalue(0);
        });
    }

    private Node card(ManualSearch.Hit hit) {
        VBox card = Controls.styled(
                new VBox(
                        2,
                        Controls.text(
                                hit.heading().equals(hit.title()) ? hit.title() : hit.title() + " › " + hit.heading(),
                                "text-bold",
                                "accent"),
                        Controls.text(
                                hit.text().length() > LONGEST_EXCERPT
                                        ? hit.text().substring(0, LONGEST_EXCERPT) + "…"
                                        : hit.text(),
                                "text-small")),
                "card-row",
                "manual-hit");
        card.setCursor(Cursor.HAND);
        card.setOnMouseClicked(event -> show(hit.page() + "#" + MarkdownView.anchor(hit.heading()), hit.text()));
        return card;
    }

    public Node node() {
        return box;
    }

    private void close() {
        Controls.setShown(box, false);
    }

    /** Closes the panel if it has this page already. */
    public void toggle(String link) {
        if (box.isVisible() && link.equals(trail.peek())) {
            close();
        } else {
            show(link);
        }
    }

    private void back() {
        trail.pop();
        show(trail.pop());
    }

    /** @param link a page, perhaps with a heading after a # */
    public void show(String link) {
        show(link, "");
    }

    private void show(String link, String passage) {
        String[] parts = link.split("#", -1);
        MarkdownView page =
                new MarkdownView(text(parts[0]), next -> show(next.startsWith("#") ? parts[0] + next : next));
        listing = false;
        trail.push(link);
        back.setDisable(trail.size() < 2);
        title.setText(page.title());
        pane.setContent(page.node());
        Controls.setShown(box, true);
        box.applyCss();
        box.getScene().getRoot().layout();
        double hidden = page.node().getHeight() - pane.getViewportBounds().getHeight();
        pane.setVvalue(page.passage(passage)
                .map(found -> page.node().sceneToLocal(found.localToScene(0, 0)).getY() - LEAD)
                .or(() -> page.heading(parts.length > 1 ? parts[1] : "").map(Region::getLayoutY))
                .map(y -> Math.max(0, Math.min(1, y / Math.max(1, hidden))))
                .orElse(0.0));
    }
}
