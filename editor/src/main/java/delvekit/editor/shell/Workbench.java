package delvekit.editor.shell;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.StoppableWork;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.manual.Manual;
import delvekit.editor.manual.Tour;
import delvekit.editor.map.Painter;
import delvekit.editor.playtest.Handoff;
import delvekit.editor.playtest.PlayFromHere;
import delvekit.editor.playtest.TesterPanel;
import delvekit.editor.problems.LiveCheck;
import delvekit.editor.problems.ProblemsPanel;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Address;
import delvekit.model.core.Lazy;
import delvekit.model.core.Problem;
import delvekit.model.module.EntryReference;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.Command;
import delvekit.model.state.GameState;
import delvekit.runtime.hud.Hotkey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Parent;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.StatusBar;

/** Everything on screen for one module. */
public final class Workbench implements Workspace {
    private static final double TREE_FROM_WIDTH = 900;

    private final Document document;
    private final StatusBar status = new StatusBar();
    private final StatusWork statusWork;
    private final BorderPane editor = Controls.styled(new BorderPane(), "workbench");
    private final SplitPane middle = new SplitPane();
    /** It is folded away until it is asked for. */
    private final ProblemsPanel problemsPanel = new ProblemsPanel(
            this,
            () -> middle.setDividerPositions(Math.min(0.86, middle.getDividerPositions()[0])),
            this::createMissing);

    private final Duplicates duplicates;
    private String lastMap = "";

    private final Prompts prompts;
    private final ImportActions importActions;
    private final EntryActions actions;
    private final Tabs tabs;
    private final ModuleTree tree;
    private final Handoff handoff;
    private final StackPane root;
    private final Lazy<Refusals> refusals;
    private final TesterPanel panel;
    private final Manual manual = new Manual();
    private final Tour tour;
    private final LiveCheck check;
    private boolean closed;
    private final Safeguards safeguards;
    private Address partysPlace = Kind.MAP.address("");

    Workbench(Document document, Prompts prompts, Shell shell) {
        this.document = document;
        this.prompts = prompts;
        safeguards = new Safeguards(this, prompts);
        statusWork = new StatusWork(this, status);
        importActions = new ImportActions(this, prompts, statusWork);
        importActions.acceptDropsOn(editor);
        duplicates = new Duplicates(document);
        actions = new EntryActions(this, prompts, problemsPanel, duplicates);
        tabs = new Tabs(this, actions);
        tree = new ModuleTree(this, actions);
        tabs.onFront(tree::reveal);
        tabs.onFront(address -> {
            lastMap = address.kind().equals(Kind.MAP.name()) ? address.id() : lastMap;
            Platform.runLater(() -> duplicates.settle(tabs.frontAddress()));
        });
        check = new LiveCheck(document, problems -> {
            problemsPanel.showProblems(problems);
            tree.mark(problems);
        });
        handoff = new Handoff(this, editor, new Handoff.Editor() {

            @Override
            public CompletableFuture<List<Problem>> problems() {
                return check.current();
            }

            @Override
            public void openAt(GameState state, Runnable whenReady) {
                Workbench.this.openAt(state, whenReady);
            }

            @Override
            public void returned(Optional<Address> subject) {
                String key = handoff.key().get().label();
                say("Quick-saved. " + key + " plays on from here; Shift+" + key + " starts a new game; "
                        + Shortcuts.PANEL_KEY + " shows the steps to rewind through.");
                subject.ifPresent(place -> {
                    partysPlace = place;
                    tabs.openForNow(place);
                });
                tabs.keepAll();
                // Focus can only be taken once the editor is visible.
                front().ifPresent(view -> view.reveal(partysPlace.field()));
            }
        });
        PlayFromHere playFromHere = new PlayFromHere(this, handoff);
        panel = new TesterPanel(this, handoff, playFromHere);
        middle.getItems().addAll(tabs.node(), problemsPanel.node());
        middle.setOrientation(Orientation.VERTICAL);
        middle.setDividerPositions(1);
        SplitPane.setResizableWithParent(problemsPanel.node(), false);

        handoff.listen(() -> {
            if (editor.isVisible() && !handoff.playing().get()) {
                front().ifPresent(EntryView::refresh);
            }
        });
        status.setText("");
        editor.setTop(new TopBar(
                        this,
                        shell,
                        actions,
                        tabs,
                        new PlayMenu(this, prompts, playFromHere, tabs).menu(),
                        () -> tree.isFocused() || tabs.selection().isEmpty() ? tree.selection() : tabs.selection())
                .node());
        editor.setCenter(besideTree());
        editor.setBottom(status);
        editor.setMinSize(0, 0);
        tour = new Tour(handoff.key().map(Hotkey::label), handoff.playing());
        root = new StackPane(
                new BorderPane(handoff.gamePlacement().node(), null, new HBox(panel.node(), manual.node()), null, null),
                tour.node());
        refusals = new Lazy<>(() -> new Refusals(root));
        document.listen(() -> {
            tree.refresh();
            tabs.refresh();
        });
    }

    private SplitPane besideTree() {
        SplitPane across = new SplitPane(tree.node(), middle);
        across.setDividerPositions(0.165);
        SplitPane.setResizableWithParent(tree.node(), false);
        // Beside the game on a small screen, the view in front needs the room.
        editor.widthProperty()
                .map(width -> width.doubleValue() < TREE_FROM_WIDTH)
                .addListener((observed, before, narrow) -> {
                    across.getItems().remove(tree.node());
                    if (!narrow) {
                        across.getItems().add(0, tree.node());
                        across.setDividerPositions(Math.min(0.22, 225 / editor.getWidth()));
                    }
                });
        return across;
    }

    Parent root() {
        return root;
    }

    public Handoff handoff() {
        return handoff;
    }
    /** The view in front. */
    public Optional<EntryView> front() {
        return tabs.front();
    }

    void openFirst() {
        handoff.readQuickSave();
        String start = module().manifest().startMap().id();
        open(
                module().entry(Kind.MAP, start).isPresent()
                        ? Kind.MAP.address(start)
                        : Kind.MODULE.address(Kind.MODULE.name()));
        say((document.canSave() ? "" : "This is a package, so saving will ask for a folder. ")
                + handoff.key().get().label()
                + " plays the module, with every edit in it, saved or not. The same key comes back.");
        // What can wait leaves the processor to the first frame.
        front().orElseThrow().whenReady(() -> {
            if (!closed) {
                safeguards.begin();
                check.begin();
                handoff.warm();
            }
        });
    }

    Safeguards safeguards() {
        return safeguards;
    }

    /** The edits have been saved, or given up. */
    void close() {
        closed = true;
        handoff.close();
        safeguards.close();
    }

    /** Makes a playtest the one to go on from, and shows its place in the editor. */
    public void openPlaytest(Timeline played) {
        handoff.adopt(played);
        openAt(played.now(), () -> {});
        tabs.keepAll();
    }

    private void createMissing(EntryReference reference) {
        actions.createMissing(reference);
    }

    Duplicates duplicates() {
        return duplicates;
    }

    @Override
    public String lastMap() {
        return module().entry(Kind.MAP, lastMap).isPresent()
                ? lastMap
                : module().manifest().startMap().id();
    }

    Tour tour() {
        return tour;
    }

    Manual manual() {
        return manual;
    }

    ExportActions exportActions() {
        return new ExportActions(this, prompts);
    }

    /** Opens the manual's page for the view in front, or closes it. */
    void help() {
        Address front = tabs.frontAddress().orElse(Address.of("", ""));
        manual.toggle(
                handoff.playing().get()
                        ? "keys.md#the-game"
                        : ModulePage.at(front).map(ModulePage::page).orElse(Manual.pageFor(front.kind())));
    }

    void togglePanel() {
        panel.toggle();
    }

    /** Opens the line being read, or else the map at the party. */
    private void openAt(GameState state, Runnable whenReady) {
        partysPlace = state.conversation()
                .flatMap(open -> module().program()
                        .line(open.heard())
                        .or(() -> module().program().find(open)))
                .map(line -> Kind.SCRIPT
                        .address(line.script())
                        .at(Integer.toString(line.step().number())))
                .orElse(Kind.MAP
                        .address(EntryRenaming.currentId(
                                module(), GameMap.class, state.map().id()))
                        .at(Painter.PARTY));
        tabs.openForNow(partysPlace);
        front().ifPresentOrElse(view -> view.whenReady(whenReady), whenReady);
    }

    void undo() {
        say(document.undoLabel().map(label -> "Undid: " + label).orElse("Nothing to undo."));
        document.undo();
    }

    void redo() {
        say(document.redoLabel().map(label -> "Redid: " + label).orElse("Nothing to redo."));
        document.redo();
    }

    @Override
    public Document document() {
        return document;
    }

    @Override
    public void open(Address address) {
        tabs.open(address);
        tree.reveal(address);
    }

    ImportActions importActions() {
        return importActions;
    }

    @Override
    public Optional<String> askName(String title, String initial) {
        return prompts.name(title, initial, name -> "");
    }

    @Override
    public boolean confirm(String title, String text, List<String> details, String verb) {
        return prompts.confirm(title, text, details, verb);
    }

    @Override
    public Optional<String> create(Kind<?> kind, String suggested) {
        return actions.add(kind, suggested);
    }

    @Override
    public void showUsages(String name, List<Address> places) {
        problemsPanel.showUsages(name, places);
    }

    @Override
    public void list(String title, List<String> notes) {
        if (!notes.isEmpty()) {
            prompts.list(title, notes);
        }
    }

    @Override
    public List<Map.Entry<GameState, Command>> decisions() {
        return handoff.decisions();
    }

    @Override
    public void play(Timeline from) {
        handoff.play(from);
    }

    @Override
    public void importFiles() {
        importActions.chooseFiles();
    }

    @Override
    public void importPicture(Consumer<String> then) {
        importActions.choosePicture(then);
    }

    @Override
    public void replaceAsset(Address asset) {
        importActions.replace(asset);
    }

    @Override
    public void say(String text) {
        status.setText(text);
    }

    @Override
    public void inBackground(String doing, StoppableWork work) {
        statusWork.start(doing, () -> 0, work);
    }

    @Override
    public Optional<GameState> playtest() {
        return handoff.timeline().map(Timeline::now);
    }

    @Override
    public void refuse(String reason) {
        say(reason);
        refusals.get().show(reason);
    }
}
