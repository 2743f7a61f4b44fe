package delvekit.editor.dialogue;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CodePane;
import delvekit.editor.form.Controls;
import delvekit.model.check.Checker;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Mention;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import delvekit.model.script.YarnNode;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/** Edits a Yarn file as text and as a graph. Its line ids are kept out of sight, and follow their lines as the writer types. */
public final class ScriptView implements EntryView {
    private final Workspace workspace;
    private final LatestQuery checking = new LatestQuery();
    private final String id;
    private final CodePane code = new CodePane(this::edit);
    private final CodeArea area = code.area();
    private final ScriptWriter writer;
    private final Completion completion;
    private final GraphPane graph;
    private final SpellingMarks spelling;
    private final Button words;
    private final ConversationPreviewPane trial;
    private final Tab trying;
    private final Label usage = Controls.styled(new Label(), "text-muted", "text-small", "graph-help");
    private final SplitPane split;
    private Script shown = new Script("");
    private TaggedText text = TaggedText.of(shown);
    private @Nullable GameModule described;
    private boolean alone;

    public ScriptView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        writer = new ScriptWriter(workspace, area, () -> alone = true);
        completion = new Completion(workspace, area);
        words = Controls.button("", "mdi2s-spellcheck", () -> workspace.open(WritingView.ADDRESS), "flat", "add");
        words.setMinWidth(Region.USE_PREF_SIZE);
        words.setFocusTraversable(false);
        words.setTooltip(Controls.tooltip("Spelling and word counts, for the whole module"));
        spelling = new SpellingMarks(workspace, area, count -> words.setText(Words.count(count, "word")));
        usage.setMaxWidth(Double.MAX_VALUE);
        trial = new ConversationPreviewPane(workspace, id);
        trying = new Tab("Try it", trial.node());
        graph = new GraphPane(workspace, new GraphEdits(workspace, id, writer, this::rewrite, this::play));
        trying.setOnSelectionChanged(event -> tryAgain());
        TabPane side = Controls.styled(new TabPane(new Tab("Graph", graph.node()), trying), "dense");
        side.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        StackPane page = new StackPane(code.node(), completion.node());
        page.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (completion.takes(event) || takes(event)) {
                event.consume();
            }
        });
        area.setId("script");
        area.focusedProperty().addListener(change -> {
            if (!completion.node().isHover()) {
                completion.hide();
            }
        });
        area.caretPositionProperty().addListener(change -> Platform.runLater(this::followCaret));
        area.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.isShortcutDown()) {
                symbol().ifPresent(ScriptSymbols::goTo);
            }
        });
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.isSecondaryButtonDown()) {
                area.moveTo(area.hit(event.getX(), event.getY()).getInsertionIndex());
            }
        });
        area.setContextMenu(menu());
        HBox foot = Controls.row(Controls.growing(usage), words);
        VBox.setVgrow(foot, Priority.NEVER);
        split = new SplitPane(new VBox(new InsertBar(workspace, writer).node(), Controls.growing(page), foot), side);
        split.setDividerPositions(0.62);
    }

    private ContextMenu menu() {
        MenuItem go = Controls.item("Go to Definition   F12", "", () -> symbol().ifPresent(ScriptSymbols::goTo));
        MenuItem usages = Controls.item(
                KeyWords.of("Find Usages   Ctrl+U"), "", () -> symbol().ifPresent(ScriptSymbols::showUsages));
        MenuItem rename = Controls.item("Rename…   F2", "", () -> symbol().ifPresent(ScriptSymbols::rename));
        ContextMenu menu = new ContextMenu(
                go,
                usages,
                rename,
                Controls.item(
                        "Try This Node",
                        "",
                        () -> shown.nodes().stream()
                                .filter(node -> node.closing() > area.getCurrentParagraph())
                                .findFirst()
                                .ifPresent(node -> play(node.title()))));
        List<MenuItem> usual = List.copyOf(menu.getItems());
        menu.setOnShowing(event -> {
            menu.getItems().setAll(usual);
            spelling.offerIn(menu.getItems());
            go.setDisable(symbol().isEmpty());
            usages.setDisable(symbol().isEmpty());
            rename.setDisable(symbol().filter(ScriptSymbols::isRenamable).isEmpty());
        });
        return menu;
    }

    private boolean takes(KeyEvent event) {
        if (event.getCode() == KeyCode.SPACE && event.isControlDown()) {
            completion.update(true);
            return true;
        }
        Optional<Runnable> action = switch (event.getCode()) {
            case F12 -> symbol().map(found -> found::goTo);
            case F2 ->
                symbol().map(found -> found.isRenamable()
                        ? found::rename
                        : () -> workspace.refuse(
                                "Rename that where it is defined; F12 goes there. Scripts will follow."));
            case U -> symbol().filter(unused -> event.isShortcutDown()).map(found -> found::showUsages);
            default -> Optional.empty();
        };
        action.ifPresent(Platform::runLater);
        return action.isPresent()
                || (event.getCode() == KeyCode.TAB
                        && area.getCaretColumn()
                                > writer.draft()
                                        .indent(area.getCurrentParagraph())
                                        .length()
                        && writer.nextBlank());
    }

    private List<Mention> mentions() {
        return Mention.inLine(
                area.getText(area.getCurrentParagraph()),
                Mention.headers(writer.draft().lines()).get(area.getCurrentParagraph()));
    }

    private Optional<ScriptSymbols> symbol() {
        return mentions().stream()
                .filter(mention -> mention.start() <= area.getCaretColumn() && area.getCaretColumn() <= mention.end())
                .findFirst()
                .map(mention -> new ScriptSymbols(workspace, mention));
    }

    private void followCaret() {
        graph.follow(area.getCurrentParagraph() + 1);
        usage.setText(mentions().stream()
                .filter(mention -> mention.sort().isEmpty() && mention.start() <= area.getCaretColumn())
                .flatMap(mention -> (mention.before().isEmpty()
                                ? Builtin.function(mention.name())
                                : Builtin.command(mention.name()))
                        .stream())
                .reduce((first, last) -> last)
                .map(builtin -> builtin.usage() + "   " + builtin.help())
                .orElse("A node is said by a creature that has it as its Conversation, or run by a trigger."));
    }

    private void play(String title) {
        trial.begin(title);
        trying.getTabPane().getSelectionModel().select(trying);
    }

    private void tryAgain() {
        if (trying.isSelected()) {
            trial.refresh();
        }
    }

    private void rewrite(ScriptLines draft) {
        code.show(draft.text());
        alone = true;
        edit(draft.text());
    }

    private void edit(String visible) {
        boolean typed = !alone;
        alone = false;
        if (visible.equals(text.visible())) {
            return;
        }
        text = text.edited(visible);
        shown = text.script();
        Script edited = shown;
        workspace.edit(
                "Edit " + id,
                typed ? Kind.SCRIPT.file(id) + area.getCurrentParagraph() : Document.ALONE,
                module -> module.with(Kind.SCRIPT, id, edited));
        if (typed) {
            Platform.runLater(() -> completion.update(false));
        }
    }

    @Override
    public Node node() {
        return split;
    }

    @Override
    public Optional<String> here() {
        List<YarnNode> nodes =
                workspace.module().find(Kind.SCRIPT, id).map(Script::nodes).orElse(List.of());
        return Stream.concat(nodes.stream().filter(node -> node.closing() > area.getCurrentParagraph()), nodes.stream())
                .findFirst()
                .map(node -> node.title());
    }

    @Override
    public void reveal(String field) {
        code.reveal(field);
    }

    @Override
    public void refresh() {
        GameModule module = workspace.module();
        Script script = module.find(Kind.SCRIPT, id).orElseThrow();
        if (!script.equals(shown)) {
            boolean first = described == null;
            shown = script;
            text = TaggedText.of(script);
            code.show(text.visible());
            completion.hide();
            if (first) {
                script.nodes().stream().findFirst().ifPresent(node -> {
                    int line = Math.min(node.opening(), area.getParagraphs().size() - 1);
                    area.moveTo(line, area.getParagraphLength(line));
                });
            }
        }
        if (!module.equals(described)) {
            described = module;
            // Later, because the text may not be restyled while it is telling of a change.
            Platform.runLater(() -> describe(module, script));
        }
    }

    private void describe(GameModule module, Script script) {
        checking.ask(
                () -> Checker.check(module, module.entry(Kind.SCRIPT, id).orElseThrow()),
                problems -> describe(module, script, problems));
    }

    private void describe(GameModule module, Script script, List<Problem> problems) {
        if (module.equals(workspace.module())) {
            area.setStyleSpans(0, spelling.over(Highlighting.of(area.getText())));
            spelling.check();
            code.mark(problems);
            graph.show(script, problems);
            followCaret();
            tryAgain();
        }
    }
}
