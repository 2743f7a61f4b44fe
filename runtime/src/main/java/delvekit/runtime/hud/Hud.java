package delvekit.runtime.hud;

import delvekit.model.rules.Narration;
import delvekit.model.rules.StoryView;
import delvekit.model.rules.World;
import delvekit.model.script.Page;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import delvekit.runtime.audio.Foley;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Ui;
import java.util.Optional;

/** Lays out the HUD, and keeps what it remembers between frames. */
public final class Hud {
    private final Ui ui = new Ui();
    private final LogPanel log = new LogPanel();
    private final Notices notices = new Notices();
    private final ActionMenu menu = new ActionMenu();
    private final DialoguePanel dialogue = new DialoguePanel();

    public Ui ui() {
        return ui;
    }

    public ActionMenu menu() {
        return menu;
    }

    public DialoguePanel dialogue() {
        return dialogue;
    }

    public LogPanel log() {
        return log;
    }

    public Notices notices() {
        return notices;
    }

    /** Posts a notice, and keeps it in the log. */
    public void notice(Text text) {
        notices.post(text);
        if (log.notes().stream().noneMatch(note -> note.text().equals(text))) {
            log.add(new Narration.Note(text, Text.NONE, Narration.Tone.QUIET));
        }
    }

    public void refuse(Text reason) {
        notices.flash(reason);
        Speaker.play(Foley.REFUSAL);
    }

    public void draw(Pen pen, Frame frame, Table table) {
        World world = table.world();
        double logWidth = Math.min(320, frame.width() * 0.26);
        Box floor = new Box(Look.GAP, 0, frame.width() - logWidth - 3 * Look.GAP, frame.height() - 30);
        if (!world.progress().scene().slide().isSet()
                && !world.progress().scene().dark()) {
            Roster.party(pen, ui, table);
            Toolbar.draw(pen, ui, frame, table);
            log.draw(pen, ui, new Box(floor.right() + Look.GAP, floor.bottom() - 220, logWidth, 220));
        }
        world.battle().ifPresent(battle -> Roster.initiative(pen, ui, frame, table, battle));
        Optional<Page> page = table.waiting() ? StoryView.page(world) : Optional.empty();
        if (page.isPresent()) {
            dialogue.draw(pen, ui, table, page.get(), floor);
        } else if (world.progress().ending() == GameState.Ending.NONE
                && world.progress().conversation().isEmpty()) {
            Hotbar.draw(pen, ui, table, floor, menu);
            if (menu.isOpen() && table.waiting()) {
                menu.draw(pen, ui, table, new Box(floor.x(), 0, floor.width(), floor.bottom() - 108));
            }
        }
    }

    /** @param hostKeys the keys that the window around the game adds */
    public static void footer(Pen pen, Frame frame, Text help, Text hostKeys) {
        pen.tile(new Box(0, frame.height() - 22, frame.width(), 22), Look.PANEL);
        pen.text(
                pen.shortened(help, frame.width() - pen.width(hostKeys, Look.SMALL) - 3 * Look.GAP, Look.SMALL),
                Look.GAP,
                frame.height() - 11,
                Look.SMALL,
                Pen.Align.LEFT,
                Look.MUTED);
        pen.text(hostKeys, frame.width() - Look.GAP, frame.height() - 11, Look.SMALL, Pen.Align.RIGHT, Look.GOLD);
    }

    /** Where a panel along the floor begins. */
    static double left(Box floor, double width) {
        return Math.min(floor.right() - width, floor.centreX() + 160 - width / 2);
    }
}
