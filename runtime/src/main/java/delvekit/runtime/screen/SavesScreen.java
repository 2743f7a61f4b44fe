package delvekit.runtime.screen;

import delvekit.model.content.Picture;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Disk;
import delvekit.model.query.GameTime;
import delvekit.model.save.SaveFolder;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextBox;
import delvekit.runtime.widget.Theme;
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
    private final ScreenHost host;
    private final boolean saving;
    private final TextBox name = new TextBox("", LONGEST_NAME);
    private final ScrollList rows = new ScrollList();
    private List<ListRow> lines = List.of();
    private boolean deleting;

    public SavesScreen(ScreenHost host, boolean saving) {
        this.host = host;
        this.saving = saving;
        refresh();
    }

    @Override
    public Optional<TextBox> field() {
        return Optional.of(name).filter(unused -> saving);
    }

    private void refresh() {
        lines = host.saves().stream()
                .map(slot -> ListRow.of(Text.verbatim(slot.name()), Text.of(WHEN.format(slot.written())))
                        .showing(thumbnail(slot))
                        .styled(slot.state().isEmpty() ? ListRow.Style.WRONG : ListRow.Style.PLAIN)
                        .telling(() -> summary(slot))
                        .doing(() -> choose(slot)))
                .toList();
    }

    private static Optional<Picture> thumbnail(SaveFolder.Slot slot) {
        try {
            return Optional.of(new Picture(Disk.read(SaveFolder.thumbnail(slot.file()))));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    private Text summary(SaveFolder.Slot slot) {
        return slot.state()
                .map(state -> Text.concat(
                        host.module().shownName(GameMap.class, state.map()),
                        "  ·  ",
                        ScreenLabel.GP.with(state.gold()),
                        state.battle().isPresent() ? Text.concat("  ·  ", ScreenLabel.IN_A_FIGHT) : Text.NONE))
                .orElse(Text.of(slot.fault()));
    }

    private void choose(SaveFolder.Slot slot) {
        if (deleting) {
            host.open(new ConfirmScreen(
                    host, ScreenLabel.DELETE_FOR_GOOD.with(slot.name()), ScreenLabel.DELETE, () -> delete(slot)));
        } else if (saving) {
            name.set(slot.name());
            save();
        } else {
            slot.state().ifPresentOrElse(host::load, () -> host.say(summary(slot)));
        }
    }

    private void delete(SaveFolder.Slot slot) {
        try {
            SaveFolder.delete(slot.file());
        } catch (IOException failure) {
            host.say(Text.of(Disk.explain(failure)));
        }
        refresh();
    }

    private String usualName() {
        return host.world().map().name() + ", " + GameTime.reading(host.world());
    }

    private void save() {
        String chosen = name.text().isBlank() ? usualName() : name.text().strip();
        if (host.hasSave(chosen)) {
            host.open(new ConfirmScreen(
                    host, ScreenLabel.REPLACE_THE_SAVE.with(chosen), ScreenLabel.REPLACE, () -> host.save(chosen)));
        } else {
            host.save(chosen);
        }
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = ScreenFrame.open(
                pen, ui, view, saving ? ScreenLabel.SAVE_THE_GAME : ScreenLabel.LOAD_A_GAME, 760, 600, host::close);
        if (saving) {
            name.draw(pen, box.top(ScreenFrame.BAR).across(0, 0.8), ScreenLabel.TYPE_A_NAME_OR_KEEP.with(usualName()));
            ui.button(pen, box.top(ScreenFrame.BAR).across(0.8, 1), ScreenLabel.SAVE, true, this::save);
            ui.preferLast();
        }
        Box list = box.under(saving ? ScreenFrame.BAR_AND_GAP : 0).over(ScreenFrame.BAR_AND_GAP);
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
                    Theme.SPEECH,
                    Pen.Align.CENTRE,
                    Theme.MUTED);
        }
        ui.toggle(
                pen,
                box.foot(ScreenFrame.BAR).across(0.68, 1),
                deleting ? ScreenLabel.NOW_CHOOSE_ONE_TO_DELETE : ScreenLabel.DELETE_A_SAVE,
                deleting,
                () -> deleting = !deleting);
    }

    private static void row(Pen pen, ListRow line, Box place) {
        Box picture = new Box(place.x() + 5, place.y() + 5, 124, 70);
        pen.box(picture, 4).fill(Ink.BLACK.faded(0.6));
        line.icon().ifPresent(icon -> pen.box(picture, 4).fill(icon, 1));
        Box text = new Box(picture.right() + 12, place.y() + 32, place.width() - 156, 0);
        pen.text(
                pen.shortened(line.text(), text.width() - 170, Theme.HEADING),
                text.x(),
                place.y() + 18,
                Theme.HEADING,
                Pen.Align.LEFT,
                Theme.TEXT);
        pen.text(line.aside(), text.right(), place.y() + 18, Theme.BODY, Pen.Align.RIGHT, Theme.MUTED);
        pen.paragraph(
                pen.shortened(line.tip().get(), 1.8 * text.width(), Theme.BODY),
                text,
                Theme.BODY,
                line.style() == ListRow.Style.WRONG ? Theme.HARM : Theme.MUTED);
    }
}
