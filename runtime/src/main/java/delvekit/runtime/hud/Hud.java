package delvekit.runtime.hud;

import delvekit.model.rules.World;
import delvekit.model.script.Page;
import delvekit.model.state.GameState;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Optional;

/** Lays out the HUD, and keeps what it remembers between frames. */
public final class Hud {
    private final Ui ui = new Ui();
    private final LogPanel log = new LogPanel();
    private final Notices notices = new Notices();
    private final ActionMenu menu = new ActionMenu();
    private final DialoguePanel dialogue = new DialoguePanel();
    private final JournalPanel journal = new JournalPanel();
    private final String hostKeys;

    /** @param hostKeys the keys that the window around the game adds, for the line of help */
    public Hud(String hostKeys) {
        this.hostKeys = hostKeys;
    }

    public Ui ui() {
        return ui;
    }

    public ActionMenu menu() {
        return menu;
    }

    public DialoguePanel dialogue() {
        return dialogue;
    }

    public JournalPanel journal() {
        return journal;
    }

    public void closePanels() {
        menu.close();
        journal.setOpen(false);
    }

    public LogPanel log() {
        return log;
    }

    public Notices notices() {
        return notices;
    }

    /**
     * Draws it all.
     *
     * @param mapTip what the pointer would do on the map
     */
    public void draw(Pen pen, Frame frame, Table table, String help, String mapTip) {
        ui.beginFrame();
        ui.tip(mapTip);
        World world = table.world();
        boolean screened = world.progress().scene().slide().isSet()
                || world.progress().scene().dark();
        if (!screened) {
            Roster.party(pen, ui, table);
            quests(pen, world);
        }
        world.battle().ifPresent(battle -> Roster.initiative(pen, ui, frame, table, battle));
        Optional<Page> page = table.waiting() ? world.page() : Optional.empty();
        double logWidth = Math.min(320, frame.width() * 0.26);
        Box floor = new Box(Look.GAP, 0, frame.width() - logWidth - 3 * Look.GAP, frame.height() - 30);
        if (!screened) {
            log.draw(pen, ui, new Box(floor.right() + Look.GAP, floor.bottom() - 220, logWidth, 220));
        }
        if (page.isPresent()) {
            dialogue.draw(pen, ui, table, page.get(), floor);
        } else if (world.progress().ending() == GameState.Ending.NONE
                && world.progress().conversation().isEmpty()) {
            Hotbar.draw(pen, ui, table, floor, menu);
            if (menu.isOpen() && table.waiting()) {
                menu.draw(pen, ui, table, new Box(floor.x(), 0, floor.width(), floor.bottom() - 108));
            }
        } else if (table.waiting()) {
            ending(pen, frame, table);
        }
        if (journal.isOpen()) {
            journal.draw(pen, ui, frame, world);
        }
        pen.tile(new Box(0, frame.height() - 22, frame.width(), 22), Look.PANEL);
        pen.text(
                pen.shortened(help, frame.width() - pen.width(hostKeys, Look.SMALL) - 3 * Look.GAP, Look.SMALL),
                Look.GAP,
                frame.height() - 11,
                Look.SMALL,
                Pen.Align.LEFT,
                Look.MUTED);
        pen.text(hostKeys, frame.width() - Look.GAP, frame.height() - 11, Look.SMALL, Pen.Align.RIGHT, Look.GOLD);
        notices.draw(pen, ui, frame);
        ui.endFrame(pen, frame);
    }

    private void quests(Pen pen, World world) {
        if (!world.progress().saga().quests().isEmpty()) {
            ui.button(pen, Roster.below(world), "Journal (J)", true, () -> journal.setOpen(!journal.isOpen()));
        }
    }

    private void ending(Pen pen, Frame frame, Table table) {
        boolean won = table.world().progress().ending() == GameState.Ending.VICTORY;
        List<Table.Choice> ways = table.restarts();
        Box box = Box.around(frame.width() / 2, frame.height() * 0.42, 380, 130 + ways.size() * 46);
        ui.panel(pen, box);
        pen.text(
                won ? "The End" : "Defeat",
                box.centreX(),
                box.y() + 46,
                Look.BANNER,
                Pen.Align.CENTRE,
                won ? Look.GOLD : Look.HARM);
        pen.text(
                pen.shortened(
                        won
                                ? "You have finished "
                                        + table.world().module().manifest().name() + "."
                                : "The whole party has fallen.",
                        box.width() - 30,
                        Look.BODY),
                box.centreX(),
                box.y() + 88,
                Look.BODY,
                Pen.Align.CENTRE,
                Look.TEXT);
        for (int i = 0; i < ways.size(); i++) {
            ui.button(
                    pen,
                    new Box(box.x() + 50, box.y() + 116 + i * 46, box.width() - 100, 36),
                    (i + 1) + ".  " + ways.get(i).name(),
                    true,
                    ways.get(i).run());
        }
    }
}
