package delvekit.runtime.screen;

import delvekit.model.content.creature.Behaviour;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.state.HeroSettings;
import delvekit.model.state.Marching;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.hud.PartyBar;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** How the party walks, and how the computer plays each hero. */
public record OrdersScreen(ScreenHost host) implements Screen {
    private static final double ROW = 50;

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Marching now = host.world().progress().expedition().marching();
        List<Actor> heroes = PartyBar.inOrder(host.world());
        Box box = ScreenFrame.open(pen, ui, view, ScreenLabel.ORDERS, 1000, 220 + heroes.size() * ROW, host::close);
        ScreenFrame.caption(pen, box, ScreenLabel.MARCHING_ORDER);
        for (int i = 0; i < heroes.size(); i++) {
            Actor hero = heroes.get(i);
            int place = i;
            Box row = box.under(26 + i * ROW).top(ScreenFrame.BAR);
            host.model().token(hero).portrait(pen, row.x() + 20, row.centreY(), 18, 1);
            pen.text(
                    pen.shortened(Text.of(hero.name()), row.width() * 0.2 - 50, Theme.STRONG),
                    row.x() + 46,
                    row.centreY(),
                    Theme.STRONG,
                    Pen.Align.LEFT,
                    Theme.TEXT);
            ui.button(pen, row.across(0.2, 0.3), ScreenLabel.MOVE_FORWARD, i > 0, () -> forward(now, heroes, place));
            ui.preferLast();
            roles(pen, ui, row, hero);
        }
        Box foot = box.under(30 + heroes.size() * ROW);
        boolean scouting = now.formation() != Marching.Formation.TOGETHER;
        ui.toggle(
                pen,
                foot.top(ScreenFrame.BAR).column(0, 2),
                now.sneaking() ? ScreenLabel.SNEAKING_ON : ScreenLabel.SNEAKING_OFF,
                now.sneaking(),
                () -> host.attempt(new PlayerSetting.March(now.withSneaking(!now.sneaking()))));
        ui.toggle(
                pen,
                foot.top(ScreenFrame.BAR).column(1, 2),
                scouting ? ScreenLabel.SCOUTING_ON : ScreenLabel.SCOUTING_OFF,
                scouting,
                () -> host.attempt(new PlayerSetting.March(
                        now.withFormation(scouting ? Marching.Formation.TOGETHER : Marching.Formation.SCOUTING))));
        pen.paragraph(ScreenLabel.ORDERS_HELP, foot.under(ScreenFrame.BAR_AND_GAP + 4), Theme.BODY, Theme.MUTED);
    }

    /** Whoever comes to be in front leads. */
    private void forward(Marching now, List<Actor> heroes, int place) {
        List<Actor> changed = Lists.changed(heroes, all -> Collections.swap(all, place, Math.max(0, place - 1)));
        host.attempt(new PlayerSetting.March(
                now.withOrder(changed.stream().map(Actor::id).toList())));
        host.model().pick(changed.get(0));
    }

    private void roles(Pen pen, Ui ui, Box row, Actor hero) {
        HeroSettings own = hero.settings();
        List<Ref<Behaviour>> roles = Lists.both(
                List.of(Ref.<Behaviour>none()),
                host.module().all(Kind.BEHAVIOUR).entrySet().stream()
                        .filter(each -> each.getValue().forHeroes())
                        .map(Map.Entry::getKey)
                        .toList());
        Box role = row.across(0.32, 0.65);
        ScreenFrame.stepper(
                pen,
                ui,
                role,
                ScreenLabel.ROLE,
                own.role().isSet() ? host.module().shownName(Behaviour.class, own.role()) : ScreenLabel.AS_IT_WAS_MADE,
                by -> host.attempt(new PlayerSetting.Role(
                        hero.id(),
                        roles.get(Math.floorMod(roles.indexOf(own.role()) + by, roles.size())),
                        own.thrift())));
        host.module()
                .find(Kind.BEHAVIOUR, hero.behaviour())
                .filter(unused -> ui.isOver(role))
                .ifPresent(found -> ui.tip(Text.concat(found.shownName(), "\n", found.description())));
        List<HeroSettings.Thrift> thrifts = List.of(HeroSettings.Thrift.values());
        int place = thrifts.indexOf(own.thrift());
        ScreenFrame.stepper(
                pen,
                ui,
                row.across(0.67, 1),
                ScreenLabel.THRIFT,
                List.of(ScreenLabel.SAVES_ITEMS, ScreenLabel.SAVES_ITEMS_AND_SPELLS, ScreenLabel.SPENDS_FREELY)
                        .get(place),
                by -> host.attempt(new PlayerSetting.Role(
                        hero.id(), own.role(), thrifts.get(Math.floorMod(place + by, thrifts.size())))));
    }
}
