package delvekit.editor.playtest;

import delvekit.editor.form.Controls;
import delvekit.model.playtest.Timeline;
import delvekit.model.playtest.TriggerDiagnostics;
import delvekit.model.rules.RollTrace;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Why an option is not there, and how each trigger on this map stands. */
final class WhyPage implements TesterContext.Page {
    private final TesterContext tester;
    private final VBox rows = Controls.styled(new VBox(3), "page");
    private final ScrollPane pane = Controls.scrolling(rows);
    private List<Object> built = List.of();

    WhyPage(TesterContext tester) {
        this.tester = tester;
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void show(Timeline played, World world) {
        TriggerDiagnostics triggerDiagnostics = new TriggerDiagnostics(world);
        List<TriggerDiagnostics.Withheld> options = triggerDiagnostics.options();
        List<TriggerDiagnostics.Trigger> triggers = triggerDiagnostics.triggers();
        List<Object> key = List.of(
                options, triggers, played.news(), played.now().conversation().isPresent());
        if (key.equals(built)) {
            return;
        }
        built = key;
        rows.getChildren().setAll(TesterContext.heading("Options that cannot be chosen"));
        options.forEach(option -> rows.getChildren()
                .add(card(
                        tester.link(option.text() + (option.hidden() ? "  (hidden)" : ""), option.address()),
                        Controls.text(option.why(), "warning", "text-small"))));
        if (options.isEmpty()) {
            rows.getChildren()
                    .add(TesterContext.aside(
                            played.now().conversation().isPresent() ? "None on this page." : "Nobody is talking."));
        }
        rows.getChildren().add(TesterContext.heading("Triggers on this map"));
        triggers.forEach(trigger -> rows.getChildren().add(trigger(trigger, played)));
        if (triggers.isEmpty()) {
            rows.getChildren().add(TesterContext.aside("There are none."));
        }
    }

    private static VBox card(Node... lines) {
        return Controls.styled(new VBox(2, lines), "card-row");
    }

    private Node trigger(TriggerDiagnostics.Trigger trigger, Timeline played) {
        Optional<Timeline.News> last = played.news().stream()
                .filter(news -> news.trace().orElse(null) instanceof RollTrace.Heard heard
                        && heard.trigger().equals(trigger.key()))
                .reduce((first, next) -> next);
        VBox card = card(
                tester.link(trigger.label(), trigger.address()),
                Controls.text(
                        trigger.whyNot().isEmpty() ? "Armed." : trigger.whyNot(),
                        trigger.whyNot().isEmpty() ? "success" : "warning",
                        "text-small"),
                TesterContext.aside(last.map(news -> news.text().isEmpty()
                                ? "It fired at step " + news.step() + "."
                                : "It did not fire at step " + news.step() + "."
                                        + (news.text().equals(trigger.whyNot()) ? "" : " " + news.text()))
                        .orElse("Its occasion has not come in these steps.")));
        if (trigger.once()) {
            card.getChildren()
                    .add(TesterContext.button(
                            trigger.spent() ? "Re-arm" : "Spend",
                            "",
                            trigger.spent() ? "Lets it fire again." : "Marks it as having fired.",
                            () -> tester.issue(new TesterCommand.SetTrigger(trigger.key(), !trigger.spent()))));
        }
        return card;
    }
}
