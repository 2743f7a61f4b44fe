package delvekit.runtime.game;

import delvekit.model.core.Disk;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.Timeline;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.screen.ReportScreen;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Writes a tester's reports. The picture is of the next whole frame, before the note is asked for. */
public final class BugReports {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT).withZone(ZoneId.systemDefault());
    private final ScreenStack screenStack;
    private final Session session;
    private boolean asked;

    BugReports(ScreenStack screenStack, Session session) {
        this.screenStack = screenStack;
        this.session = session;
    }

    public static Path folder(GameModule module) {
        return Disk.home().resolve("reports").resolve(module.id());
    }

    void ask() {
        asked = !screenStack.isAtTitle() && !(screenStack.top().orElse(null) instanceof ReportScreen);
    }

    /** Says whether it had nothing to do. */
    boolean attend(Frame frame) {
        if (!asked) {
            return true;
        }
        asked = false;
        BufferedImage picture = frame.capture();
        GameModule module = session.module();
        Timeline played = session.timeline();
        screenStack.open(new ReportScreen(screenStack, note -> {
            Path file = folder(module).resolve("report-" + WHEN.format(Instant.now()) + ".json");
            screenStack
                    .saving()
                    .saveWriter()
                    .store(
                            () -> Replay.of(module, played, note)
                                    .asReport(played.now(), Rasters.png(picture).bytes())
                                    .write(file),
                            HudLabel.REPORT_IS_IN.with(file),
                            Text.concat(HudLabel.REPORT_COULD_NOT_BE_WRITTEN, " "));
        }));
        return false;
    }
}
