package delvekit.runtime.hud;

import delvekit.model.rules.Actor;
import delvekit.model.rules.Reply;
import delvekit.model.rules.World;
import delvekit.model.script.Page;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The open conversation: a portrait, a line, and numbered answers. */
final class DialoguePanel {
    private static final double WIDEST = 780;
    private static final double PORTRAIT = 96;
    private static final double PADDING = 18;
    private static final Pen.Type ANSWER = new Pen.Type(15.5, false);

    private DialoguePanel() {}

    static void draw(Pen pen, Ui ui, Table table, Page page, Box floor) {
        Optional<Actor> speaker = speaker(table.world(), page.speaker());
        double width = Math.min(WIDEST, floor.width());
        double indent = PADDING + (speaker.isPresent() ? PORTRAIT + PADDING : 0);
        double textWidth = width - indent - PADDING;
        boolean choosing = page.choices().stream().anyMatch(Page.Choice::available);
        List<Page.Choice> choices =
                choosing ? page.choices() : List.of(new Page.Choice(Reply.CONTINUE.option(), "Continue", true));
        double nameHeight = page.speaker().isEmpty() ? 0 : 28;
        double textHeight = page.text().isEmpty() ? 0 : pen.height(page.text(), textWidth, Look.SPEECH) + 16;
        double height = Math.max(
                        speaker.isPresent() ? PORTRAIT : 0,
                        nameHeight
                                + textHeight
                                + choices.stream()
                                        .mapToDouble(choice -> rowHeight(pen, choice, textWidth))
                                        .sum())
                + 2 * PADDING;
        Box box = new Box(
                Math.min(floor.right() - width, floor.centreX() + 160 - width / 2),
                floor.bottom() - height,
                width,
                height);
        ui.panel(pen, box);
        speaker.ifPresent(actor -> table.token(actor)
                .portrait(pen, box.x() + PADDING + PORTRAIT / 2, box.y() + PADDING + PORTRAIT / 2, PORTRAIT / 2, 1));
        Box text = new Box(box.x() + indent, box.y() + PADDING, textWidth, 0);
        pen.paragraph(page.speaker(), text, Look.HEADING, Look.GOLD);
        pen.paragraph(page.text(), text.moved(0, nameHeight), Look.SPEECH, Look.TEXT);
        double y = text.y() + nameHeight + textHeight;
        for (int i = 0; i < choices.size(); i++) {
            Page.Choice choice = choices.get(i);
            Box row = new Box(text.x() - 6, y, textWidth + 12, rowHeight(pen, choice, textWidth));
            if (ui.region(row, "", () -> table.issue(new Reply(choice.id()))) && choice.available()) {
                pen.box(row, 5).fill(Look.RAISED);
            }
            pen.paragraph((i + 1) + ".", row.moved(6, 5), ANSWER, choice.available() ? Look.GOLD : Look.BORDER);
            pen.paragraph(
                    choice.text(),
                    new Box(text.x() + 24, y + 5, textWidth - 24, 0),
                    ANSWER,
                    choice.available() ? Ink.of(0xb9d8ff) : Look.MUTED);
            y += row.height();
        }
    }

    private static double rowHeight(Pen pen, Page.Choice choice, double width) {
        return pen.height(choice.text(), width - 24, ANSWER) + 11;
    }

    /** The creature whose name holds the speaker's, favouring the one being talked to; or else that one. */
    private static Optional<Actor> speaker(World world, String name) {
        Optional<Actor> talker = world.actor(world.progress().speaker());
        return name.isEmpty()
                ? Optional.empty()
                : Stream.concat(talker.stream(), world.actors().stream())
                        .filter(actor -> actor.name().contains(name))
                        .findFirst()
                        .or(() -> talker);
    }
}
