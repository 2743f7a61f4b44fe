package delvekit.runtime.screen;

import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.creation.Recruiting;
import delvekit.model.rules.Recruit;
import delvekit.model.sheet.Sheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.Placeholder;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Prose;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Gathers the party for a new game. It starts with the ready-made heroes, so that Enter is enough. */
public final class PartyScreen implements Screen {
    private final Lobby lobby;
    private final Recruiting recruiting;
    private final List<Recruit> party;
    private final Rows members = new Rows();
    private final Rows others = new Rows();
    private final Prose details = new Prose();

    public PartyScreen(Lobby lobby) {
        this.lobby = lobby;
        recruiting = new Recruiting(lobby.module());
        party = new ArrayList<>(
                recruiting.readyMade().stream().limit(recruiting.size()).toList());
    }

    private void begin() {
        try {
            lobby.begin(List.copyOf(party));
        } catch (BadInput refused) {
            lobby.say(Text.of(Objects.requireNonNull(refused.getMessage())));
        }
    }

    private void ifRoom(Runnable add) {
        if (party.size() < recruiting.size()) {
            add.run();
        } else {
            lobby.say(ScreenLabel.PARTY_IS_FULL);
        }
    }

    private void make() {
        ifRoom(() -> lobby.open(
                new HeroMaker(lobby, Optional.empty(), hero -> party.add(new Recruit(Ids.mint(), Ref.none(), hero)))));
    }

    /** One that the player made is opened again, so that a slip of the hand loses nothing. */
    private void release(Recruit member) {
        if (member.readyMade().isSet()) {
            party.remove(member);
            return;
        }
        lobby.open(new HeroMaker(
                lobby,
                Optional.of(member.creature()),
                hero -> party.set(party.indexOf(member), new Recruit(member.id(), Ref.none(), hero))));
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = Window.open(pen, ui, view, ScreenLabel.GATHER_YOUR_PARTY, 1040, 560, lobby::close);
        Box bar = box.foot(Window.BAR);
        Box lists = box.over(Window.BAR_AND_GAP);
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
        Window.caption(pen, lists.column(0, 3), ScreenLabel.THE_PARTY_OF.with(party.size(), recruiting.size()));
        Window.caption(pen, lists.column(1, 3), ScreenLabel.READY_MADE);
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

    private Row line(Recruit hero) {
        Sheet sheet = new Sheet(lobby.module(), hero.creature());
        return Row.of(Text.of(hero.creature().name()), StatBlock.title(sheet))
                .showing(Placeholder.or(lobby.module(), hero.creature().token()))
                .telling(() -> Text.concat(
                        HeroMaker.summary(sheet), "\n \n", hero.creature().description()));
    }

    private static void card(Pen pen, Row line, Box place) {
        line.icon()
                .ifPresent(
                        token -> pen.circle(place.x() + 32, place.centreY(), 25).fill(token, 1));
        pen.text(
                pen.shortened(line.text(), place.width() - 76, Look.HEADING),
                place.x() + 68,
                place.y() + 22,
                Look.HEADING,
                Pen.Align.LEFT,
                Look.TEXT);
        pen.text(
                pen.shortened(line.aside(), place.width() - 76, Look.BODY),
                place.x() + 68,
                place.y() + 42,
                Look.BODY,
                Pen.Align.LEFT,
                Look.MUTED);
    }
}
