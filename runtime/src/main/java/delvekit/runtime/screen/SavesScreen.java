package delvekit.runtime.screen;

import delvekit.model.content.GameMap;
import delvekit.model.content.Picture;
import delvekit.model.core.Disk;
import delvekit.model.rules.GameTime;
import delvekit.model.save.Saves;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
import delvekit.runtime.widget.TextBox;
import delvekit.runtime.widget.Ui;
import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Optional;

/** The saves, with their pictures, to load, replace or delete. */
public final class SavesScreen implements Screen {
    private static final int LONGEST_NAME = 60;
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofLocalizedDateTime(
                    FormatStyle.MEDIUM, FormatStyle.SHORT)
            .withZone(ZoneId.systemDefault());
    private final Lobby lobby;
    private final boolean saving;
    private final TextBox name = new TextBox("", LONGEST_NAME);
    private final Rows rows = new Rows();
    private List<Row> lines = List.of();
    private boolean deleting;

    public SavesScreen(Lobby lobby, boolean saving) {
        this.lobby = lobby;
        this.saving = saving;
        refresh();
    }

    @Override
    public Optional<TextBox> field() {
        return Optional.of(name).filter(unused -> saving);
    }

    private void refresh() {
        lines = lobby.saves().stream()
                .map(slot -> Row.of(Text.verbatim(slot.name()), Text.of(WHEN.format(slot.written())))
                        .showing(thumbnail(slot))
                        .styled(slot.state().isEmpty() ? Row.Style.WRONG : Row.Style.PLAIN)
                        .telling(() -> summary(slot))
                        .doing(() -> choose(slot)))
                .toList();
    }

    private static Optional<Picture> thumbnail(Saves.Slot slot) {
        try {
            return Optional.of(new Picture(Disk.read(Saves.thumbnail(slot.file()))));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    private Text summary(Saves.Slot slot) {
        return slot.state()
                .map(state -> Text.concat(
                        lobby.module().shownName(GameMap.class, state.map()),
                        "  ·  ",
                        ScreenLabel.GP.with(state.gold()),
                        state.battle().isPresent() ? Text.concat("  ·  ", ScreenLabel.IN_A_FIGHT) : Text.NONE))
                .orElse(Text.of(slot.fault()));
    }

    private void choose(Saves.Slot slot) {
        if (deleting) {
            lobby.open(new Question(
                    lobby, ScreenLabel.DELETE_FOR_GOOD.with(slot.name()), ScreenLabel.DELETE, () -> delete(slot)));
        } else if (saving) {
            name.set(slot.name());
            save();
        } else {
            slot.state().ifPresentOrElse(lobby::load, () -> lobby.say(summary(slot)));
        }
    }

    private void delete(Saves.Slot slot) {
        try {
            Saves.delete(slot.file());
        } catch (IOException failure) {
            lobby.say(Text.of(Disk.explain(failure)));
        }
        refresh();
    }

    private String usualName() {
        return lobby.world().map().name() + ", " + GameTime.reading(lobby.world());
    }

    private void save() {
        String chosen = name.text().isBlank() ? usualName() : name.text().strip();
        if (lobby.hasSave(chosen)) {
            lobby.open(new Question(
                    lobby, ScreenLabel.REPLACE_THE_SAVE.with(chosen), ScreenLabel.REPLACE, () -> lobby.save(chosen)));
        } else {
            lobby.save(chosen);
        }
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = Window.open(
                pen, ui, view, saving ? ScreenLabel.SAVE_THE_GAME : ScreenLabel.LOAD_A_GAME, 760, 600, lobby::close);
        if (saving) {
            name.draw(pen, box.top(Window.BAR).across(0, 0.8), ScreenLabel.TYPE_A_NAME_OR_KEEP.with(usualName()));
            ui.button(pen, box.top(Window.BAR).across(0.8, 1), ScreenLabel.SAVE, true, this::save);
            ui.preferLast();
        }
        Box list = box.under(saving ? Window.BAR_AND_GAP : 0).over(Window.BAR_AND_GAP);
        rows.grid(pen, ui, list, 1, 80, lines, (line, place) -> {
            ui.preferLast();
            row(pen, line, place);
        });
        ui.tip(Text.NONE);
        if (lines.isEmpty()) {
            pen.text(
                    ScreenLabel.NO_SAVES_YET,
                    list.centreX(),
                    list.centreY(),
                    Look.SPEECH,
                    Pen.Align.CENTRE,
                    Look.MUTED);
        }
        ui.toggle(
                pen,
                box.foot(Window.BAR).across(0.68, 1),
                deleting ? ScreenLabel.NOW_CHOOSE_ONE_TO_DELETE : ScreenLabel.DELETE_A_SAVE,
                deleting,
                () -> deleting = !deleting);
    }

    private static void row(Pen pen, Row line, Box place) {
        Box picture = new Box(place.x() + 5, place.y() + 5, 124, 70);
        pen.box(picture, 4).fill(Ink.BLACK.faded(0.6));
        line.icon().ifPresent(icon -> pen.box(picture, 4).fill(icon, 1));
        Box text = new Box(picture.right() + 12, place.y() + 32, place.width() - 156, 0);
        pen.text(
                pen.shortened(line.text(), text.width() - 170, Look.HEADING),
                text.x(),
                place.y() + 18,
                Look.HEADING,
                Pen.Align.LEFT,
                Look.TEXT);
        pen.text(line.aside(), text.right(), place.y() + 18, Look.BODY, Pen.Align.RIGHT, Look.MUTED);
        pen.paragraph(
                pen.shortened(line.tip().get(), 1.8 * text.width(), Look.BODY),
                text,
                Look.BODY,
                line.style() == Row.Style.WRONG ? Look.HARM : Look.MUTED);
    }
}
