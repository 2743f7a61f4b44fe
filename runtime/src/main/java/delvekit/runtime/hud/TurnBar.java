package delvekit.runtime.hud;

import delvekit.model.module.Kind;
import delvekit.model.state.Battle;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.stream.IntStream;

/** The order of a fight along the top, beginning with whoever's turn it is. */
final class TurnBar {
    private static final double HEIGHT = 72;
    private static final double WIDEST = 54;
    private static final double ROUND = 70;

    private TurnBar() {}

    static void draw(Pen pen, Ui ui, Frame frame, HudModel model, Battle battle) {
        List<Battle.Place> cycle = battle.cycle();
        int now = Math.max(0, cycle.indexOf(battle.place()));
        List<Integer> order = IntStream.range(now, now + cycle.size())
                .filter(i -> model.world()
                        .actor(cycle.get(i % cycle.size()).actor())
                        .filter(actor -> model.token(actor).health() != Health.DEAD)
                        .isPresent())
                .boxed()
                .toList();
        double step = Math.min(
                WIDEST,
                (frame.width() - 2 * (PartyBar.CARD_WIDTH + 2 * Theme.GAP) - ROUND - 8) / Math.max(1, order.size()));
        Box bar = Box.around(frame.width() / 2, Theme.GAP / 2 + HEIGHT / 2, step * order.size() + ROUND + 8, HEIGHT);
        ui.panel(pen, bar);
        pen.text(
                battle.round() == 0 ? HudLabel.SURPRISE : HudLabel.ROUND,
                bar.x() + ROUND / 2,
                bar.y() + 26,
                Theme.SMALL,
                Pen.Align.CENTRE,
                Theme.MUTED);
        pen.text(
                Text.of(battle.round() == 0 ? "!" : Integer.toString(battle.round())),
                bar.x() + ROUND / 2,
                bar.y() + 45,
                Theme.HEADING,
                Pen.Align.CENTRE,
                Theme.TEXT);
        for (int i = 0; i < order.size(); i++) {
            Actor actor = model.world()
                    .actor(cycle.get(order.get(i) % cycle.size()).actor())
                    .orElseThrow();
            Box slot = new Box(bar.x() + ROUND + i * step, bar.y() + 3, step, HEIGHT - 6);
            if (i == 0) {
                pen.box(slot, 8).fill(Theme.GOLD.faded(0.25)).stroke(Theme.GOLD, 1.5);
            } else if (order.get(i) >= cycle.size() && order.get(i - 1) < cycle.size()) {
                // The next round begins here.
                pen.tile(new Box(slot.x() - 1, slot.y() + 4, 2, slot.height() - 8), Theme.MUTED);
            }
            if (i < 2) {
                pen.text(
                        i == 0 ? HudLabel.NOW : HudLabel.NEXT,
                        slot.centreX(),
                        slot.y() + 9,
                        Theme.SMALL,
                        Pen.Align.CENTRE,
                        i == 0 ? Theme.GOLD : Theme.TEXT);
            }
            face(pen, model.token(actor), slot);
            ui.about(slot, Kind.CREATURE.address(actor.placed().creature().id()));
            if (ui.region(slot, Text.NONE, () -> model.pick(actor))) {
                ui.tip(CreatureTip.of(model.world(), actor));
                ui.light(List.of(actor.id()));
            }
        }
    }

    private static void face(Pen pen, Token token, Box slot) {
        double radius = Math.max(6, Math.min(20, slot.width() / 2 - 3));
        token.portrait(pen, slot.centreX(), slot.y() + 38, radius, 1);
        token.marks(pen, slot.centreX(), slot.y() + 38, radius, 8, 1);
        Box health = new Box(slot.centreX() - radius, slot.bottom() - 6, 2 * radius, 4);
        pen.tile(health, Ink.BLACK.faded(0.7));
        pen.tile(
                new Box(health.x(), health.y(), health.width() * Math.max(0, token.share()), health.height()),
                Token.healthInk(token.share()));
    }
}
