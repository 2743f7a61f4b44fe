package delvekit.runtime.hud;

import delvekit.model.query.GameTime;
import delvekit.model.rules.command.TravelOn;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Map;

/** The clock, and a button for each of the keys that have no other. */
final class Toolbar {
    private static final double WIDTH = 188;
    private static final double ROW = 25;

    private Toolbar() {}

    static void draw(Pen pen, Ui ui, Frame frame, HudModel model) {
        List<Map.Entry<KeyAction, Text>> buttons = List.of(
                Map.entry(KeyAction.INVENTORY, HudLabel.PACK),
                Map.entry(KeyAction.SHEET, HudLabel.HEROES),
                Map.entry(KeyAction.SPELL_BOOK, HudLabel.SPELLS),
                Map.entry(KeyAction.JOURNAL, HudLabel.JOURNAL),
                Map.entry(KeyAction.MINIMAP, HudLabel.MAP),
                Map.entry(KeyAction.HIGHLIGHT, HudLabel.LABELS),
                Map.entry(KeyAction.LOOK, HudLabel.LOOK),
                Map.entry(KeyAction.REST, HudLabel.REST),
                Map.entry(KeyAction.BACK, HudLabel.GAME),
                Map.entry(KeyAction.ORDERS, HudLabel.ORDERS));
        Box box = new Box(frame.width() - WIDTH - Theme.GAP, Theme.GAP, WIDTH, 32 + 4 * ROW);
        ui.panel(pen, box);
        pen.text(GameTime.reading(model.world()), box.x() + 10, box.y() + 15, Theme.BODY, Pen.Align.LEFT, Theme.TEXT);
        pen.text(
                HudLabel.GP.with(model.world().progress().gold()),
                box.right() - 10,
                box.y() + 15,
                Theme.STRONG,
                Pen.Align.RIGHT,
                Theme.GOLD);
        double width = (WIDTH - 8) / 3;
        for (int i = 0; i < buttons.size(); i++) {
            KeyAction control = buttons.get(i).getKey();
            int row = i / 3;
            Box place = new Box(box.x() + 4 + i % 3 * width, box.y() + 28 + row * ROW, width, ROW).inset(1.5);
            boolean hot = ui.region(
                    place,
                    Text.concat(control.label(), " (", model.options().cap(control), ")"),
                    () -> model.perform(control));
            pen.box(place, 4).fill(Theme.RAISED.mix(Theme.GOLD, hot || model.isHeld(control) ? 0.3 : 0));
        }
        // The words go in a pass of their own, so that the boxes stay in one batch.
        for (int i = 0; i < buttons.size(); i++) {
            int row = i / 3;
            pen.text(
                    pen.shortened(buttons.get(i).getValue(), width - 6, Theme.SMALL),
                    box.x() + 4 + (i % 3 + 0.5) * width,
                    box.y() + 28 + (row + 0.5) * ROW,
                    Theme.SMALL,
                    Pen.Align.CENTRE,
                    Theme.TEXT);
        }
        Box prompt = new Box(box.x(), box.bottom() + 8, WIDTH, 32);
        if (new TravelOn(model.active().id()).refusal(model.world()).isEmpty()) {
            ui.button(
                    pen,
                    prompt,
                    HudLabel.TRAVEL_ON.with(model.options().cap(KeyAction.CONFIRM)),
                    true,
                    () -> model.perform(KeyAction.CONFIRM));
            prompt = prompt.moved(0, 38);
        }
        for (HudModel.Choice choice : model.prompts()) {
            ui.button(pen, prompt, choice.name(), true, choice.run());
            if (ui.isOver(prompt)) {
                ui.tip(Text.concat(choice.name(), "\n", choice.help()));
            }
            prompt = prompt.moved(0, 38);
        }
    }
}
