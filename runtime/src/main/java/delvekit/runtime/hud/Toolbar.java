package delvekit.runtime.hud;

import delvekit.model.rules.GameTime;
import delvekit.model.rules.TravelOn;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Map;

/** The clock, and a button for each of the keys that have no other. */
final class Toolbar {
    private static final double WIDTH = 188;
    private static final double ROW = 25;

    private Toolbar() {}

    static void draw(Pen pen, Ui ui, Frame frame, Table table) {
        List<Map.Entry<Control, Text>> buttons = List.of(
                Map.entry(Control.INVENTORY, HudLabel.PACK),
                Map.entry(Control.SHEET, HudLabel.HEROES),
                Map.entry(Control.SPELL_BOOK, HudLabel.SPELLS),
                Map.entry(Control.JOURNAL, HudLabel.JOURNAL),
                Map.entry(Control.MINIMAP, HudLabel.MAP),
                Map.entry(Control.HIGHLIGHT, HudLabel.LABELS),
                Map.entry(Control.LOOK, HudLabel.LOOK),
                Map.entry(Control.REST, HudLabel.REST),
                Map.entry(Control.BACK, HudLabel.GAME));
        Box box = new Box(frame.width() - WIDTH - Look.GAP, Look.GAP, WIDTH, 32 + 3 * ROW);
        ui.panel(pen, box);
        pen.text(GameTime.reading(table.world()), box.x() + 10, box.y() + 15, Look.BODY, Pen.Align.LEFT, Look.TEXT);
        pen.text(
                HudLabel.GP.with(table.world().progress().gold()),
                box.right() - 10,
                box.y() + 15,
                Look.STRONG,
                Pen.Align.RIGHT,
                Look.GOLD);
        double width = (WIDTH - 8) / 3;
        for (int i = 0; i < buttons.size(); i++) {
            Control control = buttons.get(i).getKey();
            int row = i / 3;
            Box place = new Box(box.x() + 4 + i % 3 * width, box.y() + 28 + row * ROW, width, ROW).inset(1.5);
            boolean hot = ui.region(
                    place,
                    Text.concat(control.label(), " (", table.options().cap(control), ")"),
                    () -> table.perform(control));
            pen.box(place, 4).fill(Look.RAISED.mix(Look.GOLD, hot || table.isHeld(control) ? 0.3 : 0));
        }
        // The words go in a pass of their own, so that the boxes stay in one batch.
        for (int i = 0; i < buttons.size(); i++) {
            int row = i / 3;
            pen.text(
                    pen.shortened(buttons.get(i).getValue(), width - 6, Look.SMALL),
                    box.x() + 4 + (i % 3 + 0.5) * width,
                    box.y() + 28 + (row + 0.5) * ROW,
                    Look.SMALL,
                    Pen.Align.CENTRE,
                    Look.TEXT);
        }
        if (new TravelOn(table.active().id()).refusal(table.world()).isEmpty()) {
            ui.button(
                    pen,
                    new Box(box.x(), box.bottom() + 8, WIDTH, 32),
                    HudLabel.TRAVEL_ON.with(table.options().cap(Control.CONFIRM)),
                    true,
                    () -> table.perform(Control.CONFIRM));
        }
    }
}
