package delvekit.runtime.hud;

import delvekit.model.content.Picture;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.ChooseRoller;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.TextBox;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open conversation: a portrait, a line, numbered answers, and what was said before. */
public final class DialoguePanel {
    private static final double WIDEST = 780;
    private static final double PORTRAIT = 96;
    private static final double PADDING = 18;
    private static final Pen.Type ANSWER = new Pen.Type(15.5, false);
    private static final Ink OPEN = Ink.of(0xb9d8ff);
    private static final int LONGEST_ANSWER = 80;
    private static final double FIELD = 40;

    private final TextBox field = new TextBox("", LONGEST_ANSWER);
    private boolean recalling;
    private double scrolled;
    private @Nullable DialoguePage shown;
    /** The answer that the arrows have moved to. */
    private int selected = -1;

    /** Moves a page that is too tall for the window. */
    public void scroll(int steps) {
        scrolled += steps * 80;
    }

    public void toggleHistory() {
        recalling = !recalling;
    }

    /** Where typing goes, while the page that is on show asks for it. */
    public Optional<TextBox> field(World world) {
        return StoryView.page(world)
                .filter(page -> page.equals(shown) && page.takesTyping())
                .map(unused -> field);
    }

    /** What a key means while a conversation is open. */
    public Optional<Command> answer(World world, KeyAction key) {
        DialoguePage page = StoryView.page(world).orElseThrow();
        List<DialoguePage.Choice> choices = page.listed();
        key.direction().ifPresent(way -> {
            scroll(way.y());
            selected = Math.max(page.takesTyping() ? -1 : 0, Math.min(choices.size() - 1, selected + way.y()));
        });
        int number = key == KeyAction.CONFIRM ? selected : key.slot();
        if (key == KeyAction.NEXT) {
            return PartyBar.after(world, world.progress().scene().roller()).map(ChooseRoller::new);
        }
        if (page.takesTyping() && number < 0) {
            if (key != KeyAction.CONFIRM || field.text().isBlank()) {
                return Optional.empty();
            }
            Reply typed = Reply.typing(page, field.text());
            field.set("");
            return Optional.of(typed);
        }
        if ((key == KeyAction.CONFIRM && number < 0)
                || key == KeyAction.PASS
                || (number == 0 && choices.stream().noneMatch(DialoguePage.Choice::available))) {
            return Optional.of(Reply.CONTINUE);
        }
        return number >= 0 && number < choices.size()
                ? Optional.of(new Reply(choices.get(number).id()))
                : Optional.empty();
    }

    void draw(Pen pen, Ui ui, HudModel model, DialoguePage page, Box floor) {
        Optional<Actor> speaker = speaker(model.world(), page.cast().isEmpty() ? page.speaker() : page.cast());
        double width = Math.min(WIDEST, floor.width());
        Optional<Picture> item = speaker.isPresent() || page.speaker().isEmpty()
                ? Optional.empty()
                : model.world()
                        .module()
                        .find(Kind.ITEM, model.world().progress().scene().cue().parameter(ScriptHook.ITEM))
                        .flatMap(found -> model.world().module().find(Kind.PICTURE, found.icon()));
        double portrait = speaker.isPresent() || item.isPresent() ? PORTRAIT : 0;
        double indent = PADDING + (portrait > 0 ? portrait + PADDING : 0);
        double textWidth = width - indent - PADDING;
        List<DialoguePage.Choice> choices = page.choices().stream().anyMatch(DialoguePage.Choice::available)
                ? page.listed()
                : List.of(new DialoguePage.Choice(
                        Reply.CONTINUE.option(), "Continue", true, "", DialoguePage.Manner.PICKED, false));
        StyledText speech = new StyledText(pen, page.said().runs(), textWidth);
        double nameHeight = page.speaker().isEmpty() ? 0 : 28;
        double textHeight = (page.text().isEmpty() ? 0 : speech.height() + 12) + (page.takesTyping() ? FIELD : 0);
        double height = Math.max(
                        portrait,
                        nameHeight
                                + textHeight
                                + choices.stream()
                                        .mapToDouble(choice -> rowHeight(pen, choice, textWidth))
                                        .sum())
                + 2 * PADDING;
        scrolled = page.equals(shown) ? Math.max(0, Math.min(height - floor.bottom(), scrolled)) : 0;
        selected = page.equals(shown) ? selected : -1;
        if (!page.equals(shown)) {
            field.set("");
        }
        shown = page;
        Box box = new Box(Hud.left(floor, width), Math.max(-scrolled, floor.bottom() - height), width, height);
        history(
                pen,
                ui,
                model.world().progress().scene().history(),
                box,
                model.options().cap(KeyAction.HISTORY));
        ui.panel(pen, box);
        speaker.ifPresent(actor -> model.token(actor)
                .portrait(pen, box.x() + PADDING + PORTRAIT / 2, box.y() + PADDING + PORTRAIT / 2, PORTRAIT / 2, 1));
        item.ifPresent(icon -> pen.box(new Box(box.x() + PADDING, box.y() + PADDING, PORTRAIT, PORTRAIT), 10)
                .fill(icon, 1));
        Box text = new Box(box.x() + indent, box.y() + PADDING, textWidth, 0);
        pen.paragraph(Text.of(page.speaker()), text, Theme.HEADING, Theme.GOLD);
        speech.draw(pen, text.x(), text.y() + nameHeight);
        double y = text.y() + nameHeight + textHeight;
        if (page.takesTyping()) {
            Box line = new Box(text.x(), y - FIELD, textWidth - 96, FIELD - 8);
            field.draw(pen, line, HudLabel.TYPE_AN_ANSWER);
            ui.button(
                    pen,
                    new Box(line.right() + 6, line.y(), 90, line.height()),
                    HudLabel.SAY_IT,
                    !field.text().isBlank(),
                    () -> {
                        model.issue(Reply.typing(page, field.text()));
                        field.set("");
                    });
        }
        answers(pen, ui, model, choices, new Box(text.x(), y, textWidth, 0), !page.takesTyping());
        if (box.bottom() > floor.bottom() + 1) {
            ui.button(
                    pen,
                    new Box(box.right() - 130, floor.bottom() - 30, 120, 28),
                    HudLabel.READ_ON,
                    true,
                    () -> scroll(4));
        }
    }

    /** @param numbered the digits choose them, unless they are wanted for typing */
    private void answers(
            Pen pen, Ui ui, HudModel model, List<DialoguePage.Choice> choices, Box text, boolean numbered) {
        double y = text.y();
        for (int i = 0; i < choices.size(); i++) {
            DialoguePage.Choice choice = choices.get(i);
            Box row = new Box(text.x() - 6, y, text.width() + 12, rowHeight(pen, choice, text.width()));
            if ((ui.region(row, Text.NONE, () -> model.issue(new Reply(choice.id()))) && choice.available())
                    || i == selected) {
                pen.box(row, 5).fill(Theme.RAISED);
            }
            pen.paragraph(
                    numbered ? Text.concat((i + 1), ".") : Text.of("»"),
                    row.moved(6, 5),
                    ANSWER,
                    choice.available() ? Theme.GOLD : Theme.BORDER);
            pen.paragraph(
                    Text.verbatim(choice.text()),
                    new Box(text.x() + 24, y + 5, answerWidth(pen, choice, text.width()), 0),
                    ANSWER,
                    !choice.available() ? Theme.MUTED : choice.chosen() ? OPEN.faded(0.5) : OPEN);
            pen.text(
                    note(pen, choice, text.width()),
                    text.right(),
                    y + 13,
                    Theme.BODY,
                    Pen.Align.RIGHT,
                    choice.available() ? Theme.GOLD : Theme.HARM.faded(0.8));
            y += row.height();
        }
    }

    private static Text note(Pen pen, DialoguePage.Choice choice, double width) {
        return pen.shortened(Text.verbatim(choice.note()), width / 2, Theme.BODY);
    }

    private static double answerWidth(Pen pen, DialoguePage.Choice choice, double width) {
        return width - 36 - pen.width(note(pen, choice, width), Theme.BODY);
    }

    private static double rowHeight(Pen pen, DialoguePage.Choice choice, double width) {
        return pen.height(Text.verbatim(choice.text()), answerWidth(pen, choice, width), ANSWER) + 11;
    }

    /** As many of the latest lines as fit above the panel. */
    private void history(Pen pen, Ui ui, List<String> lines, Box panel, String key) {
        if (lines.isEmpty()) {
            return;
        }
        Box tab = new Box(panel.right() - 124, panel.y() - 28, 124, 24);
        ui.button(pen, tab, HudLabel.HISTORY.with(key), true, this::toggleHistory);
        double width = panel.width() - 2 * PADDING;
        double top = tab.y() - 12;
        int first = lines.size();
        while (recalling
                && first > 0
                && top - pen.height(Text.verbatim(lines.get(first - 1)), width, Theme.BODY) > 3 * Theme.GAP) {
            top -= pen.height(Text.verbatim(lines.get(--first)), width, Theme.BODY) + 6;
        }
        if (first < lines.size()) {
            ui.panel(pen, new Box(panel.x(), top - 10, panel.width(), tab.y() - top + 6));
        }
        for (String line : lines.subList(first, lines.size())) {
            pen.paragraph(
                    Text.verbatim(line),
                    new Box(panel.x() + PADDING, top + 2, width, 0),
                    Theme.BODY,
                    line.startsWith("»") ? OPEN : Theme.TEXT);
            top += pen.height(Text.verbatim(line), width, Theme.BODY) + 6;
        }
    }

    /** The creature that answers to the name, or else the one being talked to. */
    private static Optional<Actor> speaker(World world, String name) {
        ScriptTargets targets = new ScriptTargets(world);
        return name.isEmpty()
                ? Optional.empty()
                : Stream.of(name, "this")
                        .flatMap(each -> targets.all(each).stream())
                        .findFirst();
    }
}
