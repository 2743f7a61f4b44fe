package delvekit.runtime.hud;

import delvekit.model.content.ActionCost;
import delvekit.model.core.Address;
import delvekit.model.grid.Routes;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Optional;

/** What the active hero can do, along the bottom. */
final class Hotbar {
    private static final double LARGEST_SLOT = 56;
    private static final double END_TURN_WIDTH = 84;
    private static final double MORE_WIDTH = 72;

    private Hotbar() {}

    /** Binding a thing to the key that it has frees the key. */
    static void bind(HudModel model, int slot, HudModel.Choice choice) {
        model.issue(new PlayerSetting.Bind(
                model.active().id(),
                slot,
                PlayerSetting.Bind.on(model.active(), slot).equals(Optional.of(choice.key())) ? "" : choice.key()));
    }

    static void draw(Pen pen, Ui ui, HudModel model, Box floor, ActionMenu menu) {
        Actor hero = model.active();
        if (!hero.isControlled()) {
            return;
        }
        List<HudModel.Choice> actions = model.actions();
        boolean fighting = model.world().battle().isPresent();
        double extra = 12 + MORE_WIDTH + 8 + (fighting ? END_TURN_WIDTH + 8 : 0);
        double slot = Math.min(LARGEST_SLOT, (floor.width() - extra) / actions.size());
        double width = slot * actions.size() + extra;
        Box bar = new Box(Hud.left(floor, width), floor.bottom() - slot - 12, width, slot + 12);
        ui.panel(pen, bar);
        for (int i = 0; i < actions.size(); i++) {
            int index = i;
            Box box = new Box(bar.x() + 6 + i * slot, bar.y() + 6, slot, slot).inset(3);
            slot(
                    pen,
                    ui,
                    box,
                    actions.get(i),
                    model.options().cap(KeyAction.of(KeyAction.Sort.HOTBAR).get(i)));
            ui.dock(pen, box, HudModel.Choice.class, choice -> bind(model, index, choice));
        }
        ui.button(
                pen,
                new Box(bar.x() + 10 + actions.size() * slot, bar.y() + 9, MORE_WIDTH, slot - 6),
                HudLabel.MORE.with(model.options().cap(KeyAction.MENU)),
                model.waiting(),
                menu::toggle);
        if (fighting) {
            ui.button(
                    pen,
                    new Box(bar.right() - END_TURN_WIDTH - 9, bar.y() + 9, END_TURN_WIDTH, slot - 6),
                    HudLabel.END_TURN,
                    model.waiting(),
                    () -> model.issue(new EndTurn(hero.id())));
            if (model.waiting()) {
                Text left = Text.concat(hero.name(), ": ", left(model.world(), hero));
                Box label = Box.around(bar.centreX(), bar.y() - 17, pen.width(left, Theme.STRONG) + 20, 24);
                pen.box(label, 6).fill(Theme.PANEL);
                pen.text(left, label.centreX(), label.centreY(), Theme.STRONG, Pen.Align.CENTRE, Theme.TEXT);
            }
        }
    }

    private static Text left(World world, Actor hero) {
        int feet = Routes.feet(ActionEconomy.movement(world, hero));
        if (!hero.canAct()) {
            return HudLabel.CAN_ONLY_STRUGGLE;
        }
        if (ActionEconomy.has(world, hero, ActionCost.STANDARD)) {
            int before = Routes.feet(ActionEconomy.beforeAction(world, hero));
            return before > 0
                    ? ActionEconomy.has(world, hero, ActionCost.FULL_ROUND)
                            ? feet > 0
                                    ? HudLabel.FT_AND_STANDARD_OR_FULL_ROUND_OR_FT.with(before, feet)
                                    : HudLabel.FT_AND_STANDARD_OR_FULL_ROUND.with(before)
                            : feet > 0
                                    ? HudLabel.FT_AND_STANDARD_ACTION_OR_FT.with(before, feet)
                                    : HudLabel.FT_AND_ONLY_STANDARD_ACTION.with(before)
                    : ActionEconomy.has(world, hero, ActionCost.FULL_ROUND)
                            ? feet > 0
                                    ? HudLabel.STANDARD_ACTION_OR_FULL_ROUND_ACTION.with(feet)
                                    : HudLabel.STANDARD_OR_FULL_ROUND_IN_PLACE
                            : feet > 0 ? HudLabel.STANDARD_ACTION_OR_FT.with(feet) : HudLabel.A_STANDARD_ACTION;
        }
        return ActionEconomy.has(world, hero, ActionCost.MOVE)
                ? feet > 0 ? HudLabel.MOVE_ACTION_OR_FT.with(feet) : HudLabel.A_MOVE_ACTION
                : feet > 0 ? HudLabel.FT_OF_MOVEMENT.with(feet) : HudLabel.ONLY_5_FOOT_STEP_IS_LEFT;
    }

    private static void slot(Pen pen, Ui ui, Box box, HudModel.Choice action, String key) {
        boolean hot = ui.region(
                box,
                action.name().isEmpty()
                        ? HudLabel.DRAG_ANY_ABILITY_OR_ITEM_HERE
                        : Text.concat(
                                action.name(),
                                "\n",
                                action.help(),
                                action.refusal()
                                        .map(reason -> Text.concat("\n", reason))
                                        .orElse(Text.NONE)),
                action.cargo(),
                action.run());
        ui.about(box, Address.parse(action.key()));
        pen.box(box, 6).fill(Theme.RAISED);
        action.icon()
                .ifPresentOrElse(
                        icon -> pen.fill(icon, action.refusal().isEmpty() ? 1 : 0.3),
                        () -> pen.text(
                                pen.shortened(action.name(), box.width() - 4, Theme.SMALL),
                                box.centreX(),
                                box.centreY(),
                                Theme.SMALL,
                                Pen.Align.CENTRE,
                                Theme.TEXT));
        pen.box(box, 6).stroke(action.chosen() ? Theme.GOLD : hot ? Theme.TEXT : Theme.BORDER, action.chosen() ? 3 : 1);
        pen.box(new Box(box.x() + 1, box.y() + 1, pen.width(Text.of(key), Theme.SMALL) + 7, 15), 4)
                .fill(Theme.PANEL);
        pen.text(Text.of(key), box.x() + 4, box.y() + 9, Theme.SMALL, Pen.Align.LEFT, Theme.TEXT);
        pen.caption(
                action.count(),
                box.right() - 4 - pen.width(action.count(), Theme.STRONG) / 2,
                box.bottom() - 9,
                Theme.STRONG,
                Theme.GOLD);
    }
}
