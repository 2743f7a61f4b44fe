package delvekit.runtime.hud;

import delvekit.model.core.Address;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;

/** Everything that the active hero can do, in drawers above the hotbar. It is worked by the pointer, or by Tab, the arrows and Enter. */
public final class ActionMenu {
    public static final int COLUMNS = 4;
    private static final int ROWS = 7;
    private static final double ROW_HEIGHT = 32;
    private static final double TABS = 44;
    private static final double HELP = 116;
    private boolean open;
    private int drawer;
    private int selected;
    private double pointerX;
    private double pointerY;

    public boolean isOpen() {
        return open;
    }

    public void toggle() {
        setOpen(!open);
    }

    public void setOpen(boolean now) {
        open = now;
        drawer = 0;
        selected = 0;
    }

    /** Opens the first drawer with a name, and says whether there is one. */
    public boolean open(HudModel model, Text name) {
        int index = model.drawers().stream().map(HudModel.Drawer::name).toList().indexOf(name);
        setOpen(index >= 0);
        drawer = Math.max(0, index);
        return open;
    }

    public void close() {
        open = false;
    }

    private List<HudModel.Choice> choices(HudModel model) {
        List<HudModel.Drawer> drawers = model.drawers();
        drawer = Math.floorMod(drawer, drawers.size());
        List<HudModel.Choice> choices = drawers.get(drawer).choices();
        selected = Math.max(0, Math.min(choices.size() - 1, selected));
        return choices;
    }

    public void scroll(int notches) {
        selected -= notches * COLUMNS;
    }

    /** A hotbar key takes whatever is selected. */
    public void key(HudModel model, KeyAction control) {
        HudModel.Choice choice = choices(model).get(selected);
        control.direction().ifPresent(step -> selected += step.x() + step.y() * COLUMNS);
        if (control == KeyAction.NEXT) {
            drawer++;
            selected = 0;
        } else if (control == KeyAction.CONFIRM || control == KeyAction.PASS) {
            choose(choice);
        } else if (control.slot() >= 0 && !choice.key().isEmpty()) {
            Hotbar.bind(model, control.slot(), choice);
        }
    }

    private void choose(HudModel.Choice choice) {
        open = choice.refusal().isPresent() || choice.setting();
        choice.run().run();
    }

    void draw(Pen pen, Ui ui, HudModel model, Box floor) {
        List<HudModel.Choice> choices = choices(model);
        double width = Math.min(820, floor.width());
        double height = TABS + ROWS * ROW_HEIGHT + HELP;
        Box box = new Box(Hud.left(floor, width), Math.max(Theme.GAP, floor.bottom() - height), width, height);
        ui.panel(pen, box);
        pen.box(box.inset(1), 8).fill(Theme.PANEL);
        double x = box.x() + 10;
        for (int i = 0; i < model.drawers().size(); i++) {
            int index = i;
            Text name = model.drawers().get(i).name();
            Box tab = new Box(x, box.y() + 8, pen.width(name, Theme.STRONG) + 24, 28);
            boolean hot = ui.region(tab, Text.NONE, () -> {
                drawer = index;
                selected = 0;
            });
            if (i == drawer || hot) {
                pen.box(tab, 6).fill(Theme.RAISED).stroke(i == drawer ? Theme.GOLD : Theme.BORDER, 1);
            }
            pen.text(
                    name,
                    tab.centreX(),
                    tab.centreY(),
                    Theme.STRONG,
                    Pen.Align.CENTRE,
                    i == drawer ? Theme.GOLD : Theme.TEXT);
            x = tab.right() + 4;
        }
        int page = selected / (ROWS * COLUMNS);
        int first = page * ROWS * COLUMNS;
        double cell = (width - 20) / COLUMNS;
        boolean moved = ui.x() != pointerX || ui.y() != pointerY;
        pointerX = ui.x();
        pointerY = ui.y();
        if (choices.size() > ROWS * COLUMNS) {
            ui.button(
                    pen,
                    new Box(box.right() - 90, box.y() + 8, 80, 28),
                    HudLabel.PAGE.with((page + 1), ((choices.size() - 1) / (ROWS * COLUMNS) + 1)),
                    true,
                    () -> selected = first + ROWS * COLUMNS < choices.size() ? first + ROWS * COLUMNS : 0);
        }
        for (int i = first; i < Math.min(choices.size(), first + ROWS * COLUMNS); i++) {
            HudModel.Choice choice = choices.get(i);
            int row = (i - first) / COLUMNS;
            Box place = new Box(
                    box.x() + 10 + i % COLUMNS * cell, box.y() + TABS + row * ROW_HEIGHT, cell - 4, ROW_HEIGHT - 2);
            ui.about(place, Address.parse(choice.key()));
            if (ui.region(place, Text.NONE, choice.cargo(), () -> choose(choice)) && moved) {
                selected = i;
            }
            row(pen, place, choice, i == selected);
        }
        explain(pen, new Box(box.x() + 14, box.bottom() - HELP + 8, width - 28, HELP - 14), choices.get(selected));
    }

    private static void row(Pen pen, Box place, HudModel.Choice choice, boolean selected) {
        boolean usable = choice.refusal().isEmpty();
        if (selected || choice.chosen()) {
            pen.box(place, 5).fill(Theme.RAISED).stroke(choice.chosen() ? Theme.GOLD : Theme.MUTED, 1);
        }
        choice.icon()
                .ifPresent(icon -> pen.box(new Box(place.x() + 2, place.y() + 2, 26, 26), 4)
                        .fill(icon, usable ? 1 : 0.35));
        pen.text(
                pen.shortened(choice.name(), place.width() - 36, Theme.BODY),
                place.x() + 34,
                place.centreY(),
                Theme.BODY,
                Pen.Align.LEFT,
                usable ? Theme.TEXT : Theme.MUTED.faded(0.8));
        pen.caption(choice.count(), place.x() + 22, place.bottom() - 8, Theme.STRONG, Theme.GOLD);
    }

    private static void explain(Pen pen, Box box, HudModel.Choice choice) {
        pen.tile(new Box(box.x(), box.y() - 4, box.width(), 1), Theme.BORDER);
        pen.text(choice.name(), box.x(), box.y() + 11, Theme.STRONG, Pen.Align.LEFT, Theme.GOLD);
        choice.refusal()
                .ifPresent(reason -> pen.text(
                        reason,
                        box.x() + pen.width(choice.name(), Theme.STRONG) + 14,
                        box.y() + 11,
                        Theme.BODY,
                        Pen.Align.LEFT,
                        Theme.HARM));
        String help = pen.translated(choice.help())
                .replaceFirst("\n", "\r")
                .replace('\n', ' ')
                .replace('\r', '\n');
        while (pen.height(Text.verbatim(help), box.width(), Theme.BODY) > box.height() - 24 && help.length() > 40) {
            help = help.substring(0, help.length() - 20) + "…";
        }
        pen.paragraph(Text.verbatim(help), box.moved(0, 25), Theme.BODY, Theme.TEXT);
    }
}
