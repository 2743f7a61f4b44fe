package delvekit.runtime.stage;

import delvekit.model.content.Picture;
import delvekit.model.grid.Spot;
import delvekit.model.state.ScriptScene;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.widget.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a script lays over the map: darkness, a slide, and words over creatures' heads. It also holds where the camera was sent. */
public final class ScriptOverlay {
    private static final double BARK_WIDTH = 230;
    private static final double CLEAR_OF_PARTY = 212;

    private record Bark(String actor, String text, double start) {
        double end() {
            return start + Math.min(8, 1.6 + text.length() / 18.0);
        }
    }

    private final List<Bark> barks = new ArrayList<>();
    private ScriptScene scene = ScriptScene.NONE;
    private double darkness;

    /** @param share how far a fade has come */
    public void become(ScriptScene next, double share) {
        scene = next;
        darkness = next.dark() ? Math.max(darkness, share) : Math.min(darkness, 1 - share);
    }

    public boolean isDark() {
        return darkness > 0;
    }

    public Optional<Spot> focus() {
        return scene.focus().map(Spot::of);
    }

    /** It waits for the creature's last one to end. */
    void bark(String actor, String text, double start) {
        barks.add(new Bark(
                actor,
                text,
                barks.stream()
                        .filter(earlier -> earlier.actor().equals(actor))
                        .mapToDouble(Bark::end)
                        .reduce(start, Math::max)));
    }

    void hush() {
        barks.clear();
    }

    boolean isStill() {
        return barks.isEmpty();
    }

    void draw(Pen pen, Camera camera, Stage stage, double now) {
        barks.removeIf(bark -> now > bark.end());
        barks.stream()
                .filter(bark -> now >= bark.start())
                .forEach(bark -> stage.token(bark.actor()).ifPresent(token -> {
                    double width = Math.min(BARK_WIDTH, pen.width(Text.of(bark.text()), Theme.BODY) + 2);
                    double height = pen.height(Text.of(bark.text()), width, Theme.BODY);
                    Box box = new Box(
                            Math.max(
                                    Math.min(CLEAR_OF_PARTY, camera.screenX(token.x()) - 12),
                                    camera.screenX(token.x()) - width / 2),
                            camera.screenY(token.y() - token.squares() / 2.0) - height - 18,
                            width,
                            height);
                    pen.circle(camera.screenX(token.x()), box.bottom() + 12, 3.5)
                            .fill(Theme.TEXT);
                    pen.box(box.inset(-7), 9).fill(Theme.TEXT).stroke(Ink.BLACK.faded(0.6), 1);
                    pen.paragraph(Text.of(bark.text()), box, Theme.BODY, Ink.BLACK);
                }));
        Box view = new Box(0, 0, camera.width(), camera.height());
        Optional<Picture> slide = MissingPicture.or(stage.world().module(), scene.slide());
        if (darkness > 0 || slide.isPresent()) {
            pen.tile(view, Ink.BLACK.faded(slide.isPresent() ? 1 : darkness));
        }
        slide.ifPresent(picture -> {
            Bitmaps.Size size = stage.world()
                    .module()
                    .derive(
                            List.of(ScriptOverlay.class, scene.slide()),
                            Bitmaps.Size.class,
                            () -> Rasters.size(picture));
            double scale = Math.min(view.width() / size.width(), (view.height() - 150) / size.height());
            pen.box(
                            Box.around(
                                    view.centreX(),
                                    size.height() * scale / 2,
                                    size.width() * scale,
                                    size.height() * scale),
                            0)
                    .fill(picture, 1 - darkness);
        });
    }
}
