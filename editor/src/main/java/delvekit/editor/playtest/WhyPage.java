package delvekit.editor.playtest;

import delvekit.editor.form.Controls;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Cheat;
import delvekit.model.rules.Inquest;
import delvekit.model.rules.Trace;
import delvekit.model.rules.World;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Why an option is not there, and how each trigger on this map stands. */
final class WhyPage implements Console.Page {
    private final Console console;
    private final VBox rows = Controls.styled(new VBox(3), "page");
    private final ScrollPane pane = Controls.scrolling(rows);
    private List<Object> built = List.of();

    WhyPage(Console console) {
        this.console = console;
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void show(Timeline played, World world) {
        Inquest inquest = new Inquest(world);
        List<Inquest.Withheld> options = inquest.options();
        List<Inquest.Trigger> triggers = inquest.triggers();
        List<Object> key = List.of(
                options, triggers, played.news(), played.now().conversation().isPresent());
        if (key.equals(built)) {
            return;
        }
        built = key;
        rows.getChildren().setAll(Console.heading("Options that cannot be chosen"));
        options.forEach(option -> rows.getChildren()
                .add(card(
                        console.link(option.text() + (option.hidden() ? "  (hidden)" : ""), option.address()),
                        Controls.text(option.why(), "warning", "text-small"))));
        if (options.isEmpty()) {
            rows.getChildren()
                    .add(Console.aside(
                            played.now().conversation().isPresent() ? "None on this page." : "Nobody is talking."));
        }
        rows.getChildren().add(Console.heading("Triggers on this map"));
        triggers.forEach(trigger -> rows.getChildren().add(trigger(trigger, played)));
        if (triggers.isEmpty()) {
            rows.getChildren().add(Console.aside("There are none."));
        }
    }

    private static VBox card(Node... lines) {
        return Controls.styled(new VBox(2, lines), "card-row");
    }

    private Node trigger(Inquest.Trigger trigger, Timeline played) {
        Optional<Timeline.News> last = played.news().stream()
                .filter(news -> news.trace().orElse(null) instanceof Trace.Heard heard
                        && heard.trigger().equals(trigger.key()))
                .reduce((first, next) -> next);
        VBox card = card(
                console.link(trigger.label(), trigger.address()),
                Controls.text(
                        trigger.whyNot().isEmpty() ? "Armed." : trigger.whyNot(),
                        trigger.whyNot().isEmpty() ? "success" : "warning",
                        "text-small"),
                Console.aside(last.map(news -> news.text().isEmpty()
                                ? "It fired at step " + news.step() + "."
                                : "It did not fire at step " + news.step() + "."
                                        + (news.text().equals(trigger.whyNot()) ? "" : " " + news.text()))
                        .orElse("Its occasion has not come in these steps.")));
        if (trigger.once()) {
            card.getChildren()
                    .add(Console.button(
                            trigger.spent() ? "Re-arm" : "Spend",
                            "",
                            trigger.spent() ? "Lets it fire again." : "Marks it as having fired.",
                            () -> console.issue(new Cheat.SetTrigger(trigger.key(), !trigger.spent()))));
        }
        return card;
    }
}
