package delvekit.runtime.hud;

import delvekit.model.narration.Narration;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import delvekit.runtime.audio.BuiltInSound;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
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
        Speaker.play(BuiltInSound.REFUSAL);
    }

    private static double logWidth(Frame frame) {
        return Math.min(320, frame.width() * 0.26);
    }

    /** The part of the view that no panel covers in a fight. */
    public static Box clear(Frame frame) {
        double left = PartyBar.CARD_WIDTH + 2 * Theme.GAP;
        return new Box(
                left,
                88,
                Math.max(100, frame.width() - left - logWidth(frame) - 2 * Theme.GAP),
                Math.max(100, frame.height() - 88 - 138));
    }

    public void draw(Pen pen, Frame frame, HudModel model) {
        World world = model.world();
        double logWidth = logWidth(frame);
        Box floor = new Box(Theme.GAP, 0, frame.width() - logWidth - 3 * Theme.GAP, frame.height() - 30);
        if (!world.progress().scene().slide().isSet()
                && !world.progress().scene().dark()) {
            PartyBar.party(pen, ui, model);
            Toolbar.draw(pen, ui, frame, model);
            log.draw(pen, ui, new Box(floor.right() + Theme.GAP, floor.bottom() - 220, logWidth, 220));
        }
        world.battle().ifPresent(battle -> TurnBar.draw(pen, ui, frame, model, battle));
        Optional<DialoguePage> page = model.waiting() ? StoryView.page(world) : Optional.empty();
        if (page.isPresent()) {
            dialogue.draw(pen, ui, model, page.get(), floor);
        } else if (world.progress().ending() == GameState.Ending.NONE
                && world.progress().conversation().isEmpty()) {
            Hotbar.draw(pen, ui, model, floor, menu);
            if (menu.isOpen() && model.waiting()) {
                menu.draw(pen, ui, model, new Box(floor.x(), 0, floor.width(), floor.bottom() - 108));
            }
        }
    }

    /** @param hostKeys the keys that the window around the game adds */
    public static void footer(Pen pen, Frame frame, Text help, Text hostKeys) {
        pen.tile(new Box(0, frame.height() - 22, frame.width(), 22), Theme.PANEL);
        pen.text(
                pen.shortened(help, frame.width() - pen.width(hostKeys, Theme.SMALL) - 3 * Theme.GAP, Theme.SMALL),
                Theme.GAP,
                frame.height() - 11,
                Theme.SMALL,
                Pen.Align.LEFT,
                Theme.MUTED);
        pen.text(hostKeys, frame.width() - Theme.GAP, frame.height() - 11, Theme.SMALL, Pen.Align.RIGHT, Theme.GOLD);
    }

    /** Where a panel along the floor begins. */
    static double left(Box floor, double width) {
        return Math.min(floor.right() - width, floor.centreX() + 160 - width / 2);
    }
}
