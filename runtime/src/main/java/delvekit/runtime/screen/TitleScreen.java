package delvekit.runtime.screen;

import delvekit.model.content.Manifest;
import delvekit.model.module.GameModule;
import delvekit.model.save.Saves;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.Placeholder;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Prose;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a player meets first. */
public final class TitleScreen implements Screen {
    private static final double PANEL = 420;
    private final Lobby lobby;
    private final Optional<Saves.Slot> latest;
    private final Prose blurb = new Prose();

    public TitleScreen(Lobby lobby) {
        this.lobby = lobby;
        latest = lobby.saves().stream().filter(slot -> slot.state().isPresent()).findFirst();
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    /** The module's picture, as large as fills the window. */
    public static void backdrop(Pen pen, Box view, GameModule module) {
        Placeholder.or(module, module.manifest().cover()).ifPresent(cover -> {
            Bitmaps.Size size = module.derive(TitleScreen.class, Bitmaps.Size.class, () -> Rasters.size(cover));
            double scale = Math.max(view.width() / size.width(), view.height() / size.height());
            pen.box(Box.around(view.centreX(), view.centreY(), size.width() * scale, size.height() * scale), 0)
                    .fill(cover, 1);
        });
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Manifest manifest = lobby.module().manifest();
        ui.region(view, Text.NONE, () -> {});
        pen.haze(
                new Box(-200, -200, PANEL + 260, view.height() + 400),
                0,
                160,
                Ink.of(0x0b0c10).faded(0.94));
        List<Window.Way> ways = new ArrayList<>();
        latest.ifPresent(slot -> ways.add(new Window.Way(
                ScreenLabel.CONTINUE, () -> lobby.load(slot.state().orElseThrow()))));
        ways.add(new Window.Way(ScreenLabel.NEW_GAME, () -> lobby.open(new PartyScreen(lobby))));
        ways.add(new Window.Way(ScreenLabel.LOAD, () -> lobby.open(new SavesScreen(lobby, false))));
        ways.add(new Window.Way(ScreenLabel.OPTIONS, () -> lobby.open(new OptionsScreen(lobby))));
        lobby.other()
                .ifPresent(other -> ways.add(new Window.Way(
                        ScreenLabel.ANOTHER_ADVENTURE, () -> lobby.open(new PackagesScreen(lobby, other)))));
        lobby.quit().ifPresent(quit -> ways.add(new Window.Way(ScreenLabel.QUIT, quit)));
        Box box = new Box(48, Math.max(30, view.height() * 0.5 - 290), PANEL - 72, Math.min(604, view.height() - 70));
        Text name = pen.shortened(Text.of(manifest.name()), 2.4 * box.width(), Look.BANNER);
        pen.paragraph(name, box, Look.BANNER, Look.GOLD);
        Box rest = box.under(pen.height(name, box.width(), Look.BANNER) + 12);
        pen.text(
                pen.shortened(
                        manifest.author().isBlank() ? Text.NONE : ScreenLabel.BY.with(manifest.author()),
                        rest.width(),
                        Look.SPEECH),
                rest.x(),
                rest.y() + 6,
                Look.SPEECH,
                Pen.Align.LEFT,
                Look.MUTED);
        Box buttons = rest.foot(ways.size() * (Window.BAR + 10));
        Window.column(pen, ui, buttons.across(0, 0.75), ways);
        Box room = rest.under(34).over(buttons.height() + 18);
        if (pen.height(Text.of(manifest.description()), room.width(), Look.SPEECH) <= room.height()) {
            pen.paragraph(Text.of(manifest.description()), room, Look.SPEECH, Look.TEXT);
        } else {
            blurb.draw(pen, ui, room, Text.concat(ScreenLabel.THE_STORY, "\n", manifest.description()));
        }
    }
}
