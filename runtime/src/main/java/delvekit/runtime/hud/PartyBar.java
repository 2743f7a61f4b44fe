package delvekit.runtime.hud;

import delvekit.model.content.magic.Condition;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.query.ConditionPools;
import delvekit.model.query.Levelling;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.Marching;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The party, down the side. */
public final class PartyBar {
    static final double CARD_WIDTH = 188;
    private static final double CARD_HEIGHT = 56;
    private static final double ICON = 22;
    private static final int ICONS = 7;

    private PartyBar() {}

    static void party(Pen pen, Ui ui, HudModel model) {
        double y = Theme.GAP;
        for (Actor hero : inOrder(model.world())) {
            Map<ActiveCondition, Condition> held = CreatureTip.shown(model.world(), hero);
            Box card = new Box(Theme.GAP, y, CARD_WIDTH, CARD_HEIGHT);
            Box whole = card.top(CARD_HEIGHT + (held.isEmpty() ? 0 : ICON + 3));
            Token token = model.token(hero);
            ui.panel(pen, whole);
            ui.about(card, Kind.CREATURE.address(hero.placed().creature().id()));
            if (ui.region(card, Text.NONE, () -> model.pick(hero))) {
                ui.tip(CreatureTip.of(model.world(), hero));
                ui.light(List.of(hero.id()));
            }
            if (hero.equals(model.active())) {
                pen.box(whole, 8).stroke(Theme.GOLD, 1.5);
            }
            Text name = Text.of(hero.name());
            token.portrait(pen, card.x() + 29, card.centreY(), 23, 1);
            pen.text(
                    pen.shortened(
                            pen.width(name, Theme.STRONG) > CARD_WIDTH - 104
                                    ? Text.verbatim(pen.translated(name).split(" ", -1)[0])
                                    : name,
                            CARD_WIDTH - 104,
                            Theme.STRONG),
                    card.x() + 59,
                    card.y() + 17,
                    Theme.STRONG,
                    Pen.Align.LEFT,
                    Theme.TEXT);
            Box bar = new Box(card.x() + 59, card.y() + 31, CARD_WIDTH - 69, 15);
            pen.box(bar, 4).fill(Ink.BLACK.faded(0.6));
            if (token.hitPoints() > 0) {
                pen.box(new Box(bar.x(), bar.y(), Math.max(4, bar.width() * token.share()), bar.height()), 4)
                        .fill(Token.healthInk(token.share()).mix(Ink.BLACK, 0.4));
            }
            pen.text(
                    token.health() == Health.STANDING
                            ? Text.concat(
                                    token.hitPoints(),
                                    " / ",
                                    hero.maxHitPoints(),
                                    ConditionPools.temporaryHitPoints(hero) > 0
                                            ? Text.concat(" +", ConditionPools.temporaryHitPoints(hero))
                                            : Text.NONE)
                            : Text.concat(
                                    Words.label(token.health()),
                                    token.health() == Health.DEAD ? Text.NONE : Text.concat(", ", token.hitPoints())),
                    bar.centreX(),
                    bar.centreY() + 0.5,
                    Theme.SMALL,
                    Pen.Align.CENTRE,
                    Theme.TEXT);
            conditions(pen, ui, hero, held, card);
            switches(pen, ui, model, hero, card);
            y += whole.height() + 6;
        }
    }

    /** Auto-play; and a level to gain, over the portrait. */
    private static void switches(Pen pen, Ui ui, HudModel model, Actor hero, Box card) {
        boolean auto = PlayerSetting.AutoPlay.isOn(hero);
        Box box = new Box(card.right() - 43, card.y() + 8, 35, 18);
        boolean hot = ui.region(
                box,
                Text.concat(
                        HudLabel.AUTO_PLAY.with(model.options().cap(KeyAction.AUTO_PLAY)),
                        "\n",
                        auto
                                ? HudLabel.COMPUTER_FIGHTS_FOR_CLICK_TO_TAKE_OVER.with(hero.name())
                                : HudLabel.LET_COMPUTER_FIGHT_FOR.with(hero.name())),
                () -> model.issue(new PlayerSetting.AutoPlay(hero.id(), !auto)));
        pen.box(box, 4).fill(auto ? Theme.GOLD : Theme.RAISED.faded(hot ? 1 : 0.5));
        pen.text(
                HudLabel.AUTO,
                box.centreX(),
                box.centreY(),
                Theme.SMALL,
                Pen.Align.CENTRE,
                auto ? Ink.BLACK : Theme.MUTED);
        if (Levelling.isDue(hero)) {
            Box badge = new Box(card.x() + 34, card.bottom() - 22, 20, 20);
            ui.region(badge, HudLabel.CAN_GAIN_LEVEL.with(hero.name()), () -> {
                model.pick(hero);
                model.perform(KeyAction.SHEET);
            });
            pen.box(badge, 10).fill(Theme.GOLD).stroke(Ink.BLACK, 1.5);
            pen.text(Text.of("+"), badge.centreX(), badge.centreY(), Theme.HEADING, Pen.Align.CENTRE, Ink.BLACK);
        }
    }

    private static void conditions(Pen pen, Ui ui, Actor hero, Map<ActiveCondition, Condition> held, Box card) {
        Box place = new Box(card.x() + 8, card.bottom() - 2, ICON, ICON);
        for (Map.Entry<ActiveCondition, Condition> each : held.entrySet().stream()
                .limit(held.size() > ICONS ? ICONS - 1 : ICONS)
                .toList()) {
            Condition condition = each.getValue();
            ui.region(place, CreatureTip.of(hero, each.getKey(), condition), () -> {});
            pen.box(place, 5).fill(Ink.of(condition.color()));
            hero.sheet().module().find(Kind.PICTURE, condition.icon()).ifPresent(icon -> pen.fill(icon, 1));
            pen.stroke(condition.harmful() ? Theme.HARM : Theme.HELP, 1.5);
            place = place.moved(ICON + 3, 0);
        }
        if (held.size() > ICONS) {
            pen.text(
                    Text.verbatim("+" + (held.size() - ICONS + 1)),
                    place.centreX(),
                    place.centreY(),
                    Theme.SMALL,
                    Pen.Align.CENTRE,
                    Theme.TEXT);
        }
    }

    /** In marching order. */
    public static List<Actor> inOrder(World world) {
        Marching marching = world.progress().expedition().marching();
        return world.heroes().stream()
                .sorted(Comparator.comparingInt(hero -> marching.rank(hero.id())))
                .toList();
    }

    /** The next hero who can act, going round. */
    public static Optional<String> after(World world, String hero) {
        List<String> able =
                inOrder(world).stream().filter(Actor::canAct).map(Actor::id).toList();
        return able.isEmpty() ? Optional.empty() : Optional.of(able.get((able.indexOf(hero) + 1) % able.size()));
    }
}
