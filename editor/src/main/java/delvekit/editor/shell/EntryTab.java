package delvekit.editor.shell;

import delvekit.editor.asset.AssetBrowser;
import delvekit.editor.asset.AssetView;
import delvekit.editor.creature.ClassView;
import delvekit.editor.creature.CreatureWizard;
import delvekit.editor.dialogue.ScriptView;
import delvekit.editor.dialogue.TranslationView;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FormView;
import delvekit.editor.form.KindTable;
import delvekit.editor.form.SummaryView;
import delvekit.editor.item.StockEditor;
import delvekit.editor.lab.LabView;
import delvekit.editor.map.Painter;
import delvekit.editor.map.panel.TilesetView;
import delvekit.editor.playtest.ExampleView;
import delvekit.editor.playtest.ExamplesBar;
import delvekit.editor.playtest.ReplayView;
import delvekit.editor.problems.RepairView;
import delvekit.editor.safekeeping.ConflictView;
import delvekit.editor.spell.PresetView;
import delvekit.editor.spell.SpellView;
import delvekit.model.core.Address;
import delvekit.model.merge.ConflictMarkers;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.preview.PreviewSubject;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** One tab: the view that suits its entry, under a line that says whether the entry is inherited. */
final class EntryTab extends Tab {
    private final Workspace workspace;
    private final EntryActions actions;
    private final Address address;
    private final Kind<?> kind;
    private final Label origin = Controls.styled(new Label(), "text-small");
    private final HBox overrideTools;
    private final HBox banner;
    private final BorderPane pane = new BorderPane();
    private final Optional<ExamplesBar> examples;
    private EntryView view;

    EntryTab(Workspace workspace, EntryActions actions, Address address) {
        this.workspace = workspace;
        this.actions = actions;
        this.address = address;
        kind = Kind.named(address.kind()).orElse(Kind.MODULE);
        overrideTools = Controls.row(
                Controls.button(
                        "Compare",
                        "mdi2c-compare-horizontal",
                        () -> entry().ifPresent(actions::compare),
                        "flat",
                        "add"),
                Controls.button(
                        "Revert", "mdi2b-backup-restore", () -> entry().ifPresent(actions::revert), "flat", "add"));
        banner = Controls.styled(Controls.row(new FontIcon("mdi2s-source-branch"), origin, overrideTools), "origin");
        view = choose();
        pane.setCenter(view.node());
        pane.setTop(banner);
        examples = ExamplesBar.of(workspace, kind, address.id());
        examples.ifPresent(bar -> pane.setBottom(bar.node()));
        pane.setMinSize(0, 0);
        setContent(pane);
        setGraphic(
                address.id().isEmpty()
                        ? new FontIcon(
                                ModulePage.at(address).map(ModulePage::icon).orElse("mdi2t-table"))
                        : Controls.icon(kind));
        retitle();
    }

    Address address() {
        return address;
    }

    EntryView view() {
        return view;
    }

    private Optional<Entry<?>> entry() {
        return workspace.module().entry(address);
    }

    private boolean isBroken() {
        return entry().filter(Entry::isBroken).isPresent();
    }

    private boolean hasConflict() {
        return entry().flatMap(ConflictMarkers::read).isPresent();
    }

    private EntryView choose() {
        String id = address.id();
        Optional<ModulePage> modulePage = ModulePage.at(address);
        if (modulePage.isPresent()) {
            return modulePage.get().view().apply(workspace);
        }
        if (id.isEmpty()) {
            return kind.isAsset()
                    ? new AssetBrowser(workspace)
                    : new KindTable<>(workspace, kind, () -> actions.create(kind));
        }
        if (hasConflict()) {
            return new ConflictView(
                    workspace, address, this::rechoose, () -> show(new RepairView(workspace, address, this::rechoose)));
        }
        if (isBroken()) {
            return new RepairView(workspace, address, this::rechoose);
        }
        if (kind.equals(Kind.MAP)) {
            return new Painter(workspace, id);
        }
        if (kind.equals(Kind.SCRIPT)) {
            return new ScriptView(workspace, id);
        }
        if (kind.equals(Kind.ENCOUNTER)) {
            return new FormView(workspace, kind, id, new LabView(workspace, id), 0.42);
        }
        if (kind.equals(Kind.REPLAY)) {
            return new ReplayView(workspace, id);
        }
        if (kind.equals(Kind.EXAMPLE)) {
            return new ExampleView(workspace, id);
        }
        if (kind.equals(Kind.TRANSLATION)) {
            return new TranslationView(workspace, id);
        }
        if (kind.equals(Kind.CREATURE)) {
            return new CreatureWizard(workspace, id);
        }
        if (kind.equals(Kind.PRESET)) {
            return new PresetView(workspace, id);
        }
        if (kind.equals(Kind.CLASS)) {
            return new FormView(workspace, kind, id, new ClassView(workspace, id), 0.44);
        }
        if (PreviewSubject.KINDS.contains(kind)) {
            return new FormView(workspace, kind, id, new SpellView(workspace, kind, id), 0.54);
        }
        if (kind.isAsset()) {
            return new AssetView(workspace, kind, id);
        }
        if (kind.equals(Kind.TILESET)) {
            return new FormView(workspace, kind, id, new TilesetView(workspace, id), 0.38);
        }
        EntryView summary = new SummaryView(workspace, kind, id);
        return new FormView(
                workspace,
                kind,
                id,
                summary,
                0.65,
                place -> kind.equals(Kind.SHOP) && place.path().equals("stock")
                        ? Optional.of(new StockEditor(place))
                        : Optional.empty());
    }

    private void rechoose() {
        show(choose());
    }

    private void show(EntryView next) {
        view = next;
        pane.setCenter(view.node());
        view.refresh();
    }

    void retitle() {
        setText(
                address.id().isEmpty()
                        ? ModulePage.at(address)
                                .map(ModulePage::title)
                                .orElse(kind.isAsset() ? "Assets" : kind.plural())
                        : kind.equals(Kind.MODULE)
                                ? "Module settings"
                                : entry().map(Entry::name).orElse(""));
    }

    void refresh() {
        GameModule module = workspace.module();
        if (!address.id().isEmpty() && entry().isEmpty()) {
            return;
        }
        examples.ifPresent(ExamplesBar::refresh);
        boolean owned = entry().filter(module::owns).isPresent();
        Controls.setShown(banner, entry().filter(module::inherits).isPresent());
        overrideTools.setVisible(owned);
        origin.setText(
                owned
                        ? "This overrides an inherited " + kind.noun() + "."
                        : "Inherited. Editing it makes this module's own version, and leaves the original alone.");
        if (!(view instanceof RepairView || view instanceof ConflictView) && (isBroken() || hasConflict())) {
            rechoose();
        } else {
            view.refresh();
        }
    }
}
