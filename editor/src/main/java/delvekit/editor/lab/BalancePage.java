package delvekit.editor.lab;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Segments;
import delvekit.model.balance.Balancer;
import delvekit.model.balance.Hardness;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.LabParty;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** "Balance for me": the author names a difficulty, and takes one of the lab's proposals. */
final class BalancePage {
    private final Workspace workspace;
    private final Ref<Encounter> encounter;
    private final PartyChooser party;
    private final LabWork work;
    private final Segments<Hardness> hardness = new Segments<>(
            List.of(Hardness.values()), each -> Words.label(each) + ", " + each.wins() + "%", each -> {});
    private final Label state = Controls.text(
            "Choose how many of the fights the party should win. The lab tries small changes, and measures each.",
            "text-muted");
    private final Label stale = Controls.text("", "warning");
    private final VBox cards = new VBox(6);
    private final VBox box;
    private Optional<GameModule> measured = Optional.empty();
    private List<Balancer.Proposal> shown = List.of();

    BalancePage(Workspace workspace, Ref<Encounter> encounter, PartyChooser party, LabWork work) {
        this.workspace = workspace;
        this.encounter = encounter;
        this.party = party;
        this.work = work;
        Button propose = Controls.button("Propose changes", "mdi2s-scale-balance", this::propose, "accent");
        propose.setId("propose");
        propose.disableProperty().bind(work.busy());
        state.setId("balance-state");
        box = new VBox(8, new FlowPane(8, 6, hardness.node(), propose), state, stale, cards);
        refresh();
    }

    Node node() {
        return box;
    }

    private void propose() {
        GameModule module = workspace.module();
        LabParty heroes = party.party();
        double target = hardness.chosen().wins() / 100.0;
        AtomicReference<Optional<Balancer.Result>> soFar = new AtomicReference<>(Optional.empty());
        measured = Optional.of(module);
        show(List.of());
        state.setText("Measuring the fight as it is…");
        work.start(
                lab -> {
                    Balancer.Result result = new Balancer(lab, module, encounter, heroes, target, 0)
                            .run(news -> soFar.set(Optional.of(news)));
                    return () -> {
                        state.setText(
                                lab.isCancelled()
                                        ? "It was stopped."
                                        : before(result)
                                                + (result.proposals().isEmpty()
                                                        ? " No small change brings it nearer. Is the party's level the one that you expect here?"
                                                        : ""));
                        show(result.proposals());
                    };
                },
                lab -> {
                    Objects.requireNonNull(soFar.get()).ifPresent(result -> {
                        state.setText(before(result) + " Trying changes: " + Words.count(lab.finished(), "fight")
                                + " so far.");
                        show(result.proposals());
                    });
                    return -1;
                },
                state::setText);
    }

    private static String before(Balancer.Result result) {
        return "As it is, the party wins " + Math.round(100 * result.before()) + "% of " + Balancer.MEASURING_RUNS
                + " fights.";
    }

    private void show(List<Balancer.Proposal> proposals) {
        if (!proposals.equals(shown)) {
            shown = proposals;
            cards.getChildren().setAll(proposals.stream().map(this::card).toList());
        }
        refresh();
    }

    private Node card(Balancer.Proposal proposal) {
        Label text = Controls.growing(Controls.text(proposal.adjustment().describe()));
        text.setMaxWidth(Double.MAX_VALUE);
        Button apply = Controls.button(
                "Apply",
                "",
                () -> {
                    workspace.edit(
                            "Balance " + workspace.module().of(Encounter.class, encounter),
                            Document.ALONE,
                            unused -> proposal.adjustment().module());
                    workspace.say(KeyWords.of("Applied. Ctrl+Z takes it back."));
                },
                "apply");
        apply.setVisible(!proposal.adjustment().changes().isEmpty());
        return Controls.styled(
                Controls.row(
                        Controls.whole(Controls.styled(new Label(Math.round(100 * proposal.wins()) + "%"), "title-4")),
                        text,
                        apply),
                "card-row");
    }

    void refresh() {
        boolean edited = !shown.isEmpty() && !measured.equals(Optional.of(workspace.module()));
        cards.setDisable(edited);
        Controls.setShown(stale, edited);
        stale.setText(
                shown.stream().anyMatch(each -> each.adjustment().module().equals(workspace.module()))
                        ? "One has been applied. Undo it to try another."
                        : "The module has changed since these were measured. Undo, or propose again.");
    }
}
