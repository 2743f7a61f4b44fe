package delvekit.runtime.screen;

import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.creation.Recruiting;
import delvekit.model.engine.Recruit;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Gathers the party for a new game. It starts with the ready-made heroes, so that Enter is enough. */
public final class PartyScreen implements Screen {
    private final ScreenHost host;
    private final Recruiting recruiting;
    private final List<Recruit> party;
    private final ScrollList members = new ScrollList();
    private final ScrollList others = new ScrollList();
    private final TextPanel details = new TextPanel();

    public PartyScreen(ScreenHost host) {
        this.host = host;
        recruiting = new Recruiting(host.module());
        party = new ArrayList<>(
                recruiting.readyMade().stream().limit(recruiting.size()).toList());
    }

    private void begin() {
        try {
            host.begin(List.copyOf(party));
        } catch (BadInput refused) {
            host.say(Text.of(Objects.requireNonNull(refused.getMessage())));
        }
    }

    private void ifRoom(Runnable add) {
        if (party.size() < recruiting.size()) {
            add.run();
        } else {
            host.say(ScreenLabel.PARTY_IS_FULL);
        }
    }

    private void make() {
        ifRoom(() -> host.open(
                new HeroMaker(host, Optional.empty(), hero -> party.add(new Recruit(Ids.mint(), Ref.none(), hero)))));
    }

    /** One that the player made is opened again, so that a slip of the hand loses nothing. */
    private void release(Recruit member) {
        if (member.readyMade().isSet()) {
            party.remove(member);
            return;
        }
        host.open(new HeroMaker(
                host,
                Optional.of(member.creature()),
                hero -> party.set(party.indexOf(member), new Recruit(member.id(), Ref.none(), hero))));
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = ScreenFrame.open(pen, ui, view, ScreenLabel.GATHER_YOUR_PARTY, 1040, 560, host::close);
        Box bar = box.foot(ScreenFrame.BAR);
        Box lists = box.over(ScreenFrame.BAR_AND_GAP);
        ui.button(pen, bar.column(2, 3), ScreenLabel.BEGIN, !party.isEmpty(), this::begin);
        ui.preferLast();
        ui.button(
                pen,
                bar.column(0, 3),
                ScreenLabel.DISMISS_LAST_HERO,
                !party.isEmpty(),
                () -> party.subList(Math.max(0, party.size() - 1), party.size()).clear());
        if (!recruiting.classes().isEmpty()) {
            ui.button(pen, bar.column(1, 3), ScreenLabel.MAKE_A_HERO, party.size() < recruiting.size(), this::make);
        }
        ScreenFrame.caption(pen, lists.column(0, 3), ScreenLabel.THE_PARTY_OF.with(party.size(), recruiting.size()));
        ScreenFrame.caption(pen, lists.column(1, 3), ScreenLabel.READY_MADE);
        members.grid(
                pen,
                ui,
                lists.column(0, 3).under(26),
                1,
                62,
                party.stream()
                        .map(member -> line(member).doing(() -> release(member)))
                        .toList(),
                (line, place) -> card(pen, line, place));
        others.grid(
                pen,
                ui,
                lists.column(1, 3).under(26),
                1,
                62,
                Lists.minus(recruiting.readyMade(), party).stream()
                        .map(hero -> line(hero).doing(() -> ifRoom(() -> party.add(hero))))
                        .toList(),
                (line, place) -> card(pen, line, place));
        details.details(
                pen,
                ui,
                lists.column(2, 3).under(26),
                Text.concat(
                        ScreenLabel.YOUR_PARTY,
                        "\n",
                        ScreenLabel.UP_TO_MAY_SET_OUT.with(recruiting.size(), recruiting.level()),
                        "\n \n",
                        ScreenLabel.CHOOSE_READY_MADE_HERO_TO_MOVE));
    }

    private ListRow line(Recruit hero) {
        CreatureSheet sheet = new CreatureSheet(host.module(), hero.creature());
        return ListRow.of(Text.of(hero.creature().name()), StatBlock.title(sheet))
                .showing(MissingPicture.or(host.module(), hero.creature().token()))
                .telling(() -> Text.concat(
                        HeroMaker.summary(sheet), "\n \n", hero.creature().description()));
    }

    private static void card(Pen pen, ListRow line, Box place) {
        line.icon()
                .ifPresent(
                        token -> pen.circle(place.x() + 32, place.centreY(), 25).fill(token, 1));
        pen.text(
                pen.shortened(line.text(), place.width() - 76, Theme.HEADING),
                place.x() + 68,
                place.y() + 22,
                Theme.HEADING,
                Pen.Align.LEFT,
                Theme.TEXT);
        pen.text(
                pen.shortened(line.aside(), place.width() - 76, Theme.BODY),
                place.x() + 68,
                place.y() + 42,
                Theme.BODY,
                Pen.Align.LEFT,
                Theme.MUTED);
    }
}
