package delvekit.runtime.screen;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.module.GameModule;
import delvekit.model.save.SaveFolder;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a player meets first. */
public final class TitleScreen implements Screen {
    private static final double PANEL = 420;
    private final ScreenHost host;
    private final Optional<SaveFolder.Slot> latest;
    private final TextPanel blurb = new TextPanel();

    public TitleScreen(ScreenHost host) {
        this.host = host;
        latest = host.saves().stream().filter(slot -> slot.state().isPresent()).findFirst();
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    /** The module's picture, as large as fills the window. */
    public static void backdrop(Pen pen, Box view, GameModule module) {
        MissingPicture.or(module, module.manifest().cover()).ifPresent(cover -> {
            Bitmaps.Size size = module.derive(TitleScreen.class, Bitmaps.Size.class, () -> Rasters.size(cover));
            double scale = Math.max(view.width() / size.width(), view.height() / size.height());
            pen.box(Box.around(view.centreX(), view.centreY(), size.width() * scale, size.height() * scale), 0)
                    .fill(cover, 1);
        });
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Manifest manifest = host.module().manifest();
        ui.region(view, Text.NONE, () -> {});
        pen.haze(
                new Box(-200, -200, PANEL + 260, view.height() + 400),
                0,
                160,
                Ink.of(0x0b0c10).faded(0.94));
        List<ScreenFrame.Way> ways = new ArrayList<>();
        latest.ifPresent(slot -> ways.add(new ScreenFrame.Way(
                ScreenLabel.CONTINUE, () -> host.load(slot.state().orElseThrow()))));
        ways.add(new ScreenFrame.Way(ScreenLabel.NEW_GAME, () -> host.open(new PartyScreen(host))));
        ways.add(new ScreenFrame.Way(ScreenLabel.LOAD, () -> host.open(new SavesScreen(host, false))));
        ways.add(new ScreenFrame.Way(ScreenLabel.OPTIONS, () -> host.open(new OptionsScreen(host))));
        host.other()
                .ifPresent(other -> ways.add(new ScreenFrame.Way(
                        ScreenLabel.ANOTHER_ADVENTURE, () -> host.open(new PackagesScreen(host, other)))));
        host.quit().ifPresent(quit -> ways.add(new ScreenFrame.Way(ScreenLabel.QUIT, quit)));
        Box box = new Box(48, Math.max(30, view.height() * 0.5 - 290), PANEL - 72, Math.min(604, view.height() - 70));
        Text name = pen.shortened(Text.of(manifest.name()), 2.4 * box.width(), Theme.BANNER);
        pen.paragraph(name, box, Theme.BANNER, Theme.GOLD);
        Box rest = box.under(pen.height(name, box.width(), Theme.BANNER) + 12);
        pen.text(
                pen.shortened(
                        manifest.author().isBlank() ? Text.NONE : ScreenLabel.BY.with(manifest.author()),
                        rest.width(),
                        Theme.SPEECH),
                rest.x(),
                rest.y() + 6,
                Theme.SPEECH,
                Pen.Align.LEFT,
                Theme.MUTED);
        Box buttons = rest.foot(ways.size() * (ScreenFrame.BAR + 10));
        ScreenFrame.column(pen, ui, buttons.across(0, 0.75), ways);
        Box room = rest.under(34).over(buttons.height() + 18);
        if (pen.height(Text.of(manifest.description()), room.width(), Theme.SPEECH) <= room.height()) {
            pen.paragraph(Text.of(manifest.description()), room, Theme.SPEECH, Theme.TEXT);
        } else {
            blurb.draw(pen, ui, room, Text.concat(ScreenLabel.THE_STORY, "\n", manifest.description()));
        }
    }
}
