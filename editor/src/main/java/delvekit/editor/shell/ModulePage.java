package delvekit.editor.shell;

import delvekit.editor.dialogue.SearchView;
import delvekit.editor.dialogue.WritingView;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.lab.CurveView;
import delvekit.editor.lab.WhyView;
import delvekit.editor.playtest.ExploreView;
import delvekit.editor.playtest.TestsView;
import delvekit.editor.safekeeping.BackupsView;
import delvekit.model.core.Address;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A tab that is about the whole module rather than one entry. */
record ModulePage(Address address, String title, String icon, String page, Function<Workspace, EntryView> view) {
    static final List<ModulePage> ALL = List.of(
            new ModulePage(
                    Kind.SCRIPT.address(""),
                    "Find and replace",
                    "mdi2f-find-replace",
                    "scripts.md#writing",
                    SearchView::new),
            new ModulePage(
                    WhyView.ADDRESS,
                    "Why did it do that?",
                    "mdi2h-head-cog-outline",
                    "encounters.md#why-did-it-do-that",
                    WhyView::new),
            new ModulePage(
                    ExploreView.ADDRESS,
                    "Can it be finished?",
                    "mdi2s-sign-direction",
                    "playtesting.md#can-it-be-finished",
                    ExploreView::new),
            new ModulePage(
                    CurveView.ADDRESS,
                    "The campaign's curve",
                    "mdi2c-chart-line",
                    "encounters.md#the-campaigns-curve",
                    CurveView::new),
            new ModulePage(
                    WritingView.ADDRESS,
                    "Spelling and word counts",
                    "mdi2s-spellcheck",
                    "scripts.md#spelling-and-word-counts",
                    WritingView::new),
            new ModulePage(
                    BackupsView.ADDRESS, "Backups", "mdi2b-backup-restore", "safety.md#backups", BackupsView::new),
            new ModulePage(
                    TestsView.ADDRESS, "Tests", "mdi2t-test-tube", "playtesting.md#reports-and-tests", TestsView::new));

    static Optional<ModulePage> at(Address address) {
        return ALL.stream().filter(page -> page.address.equals(address.entry())).findFirst();
    }
}
