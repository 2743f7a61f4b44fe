package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.model.content.Picture;
import delvekit.model.core.BadInput;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.Rasters;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;

/** A picture behind a ring, to be dragged and zoomed until the right part shows. */
final class TokenCropper {
    private static final int SIDE = 256;
    private static final int WORKING_SIDE = 2048;
    private final Image image;
    private final ImageView view;
    private final Slider zoom = new Slider(1, 8, 1);
    private final VBox box;
    private Point2D centre;
    private Point2D pointer = Point2D.ZERO;

    /** @param onDone given the cropped picture, or nothing if the author gives up */
    TokenCropper(Picture picture, Consumer<Optional<Picture>> onDone) {
        Rasters.fault(picture).ifPresent(fault -> {
            throw new BadInput(fault);
        });
        Bitmaps.Size size = Rasters.size(picture);
        double scale = Math.min(1, WORKING_SIDE / (double) size.longest());
        image = new Image(Rasters.png(Rasters.of(
                        picture, (int) Math.max(1, size.width() * scale), (int) Math.max(1, size.height() * scale)))
                .open());
        view = new ImageView(image);
        view.setFitWidth(SIDE);
        view.setFitHeight(SIDE);
        centre = new Point2D(image.getWidth() / 2, image.getHeight() / 2);
        StackPane face = new StackPane(view);
        face.setMaxSize(SIDE, SIDE);
        face.setClip(new Circle(SIDE / 2.0, SIDE / 2.0, SIDE / 2.0));
        StackPane ring = new StackPane(face, Controls.styled(new Circle(SIDE / 2.0), "ring"));
        ring.setOnMousePressed(event -> pointer = new Point2D(event.getX(), event.getY()));
        ring.setOnMouseDragged(event -> {
            centre = centre.add(pointer.subtract(event.getX(), event.getY()).multiply(side() / SIDE));
            pointer = new Point2D(event.getX(), event.getY());
            frame();
        });
        ring.setOnScroll(event -> zoom.setValue(zoom.getValue() * Math.pow(1.1, event.getDeltaY() / 40)));
        zoom.valueProperty().addListener(change -> frame());
        HBox tools = Controls.row(
                new Label("Zoom"),
                zoom,
                Controls.button("Use it", "mdi2c-check", () -> onDone.accept(Optional.of(cropped())), "accent"),
                Controls.button("Cancel", "", () -> onDone.accept(Optional.empty())));
        tools.setAlignment(Pos.CENTER);
        box = new VBox(14, ring, Controls.text("Drag the picture to place it.", "text-muted"), tools);
        box.setAlignment(Pos.CENTER);
        Platform.runLater(() -> tools.lookup(".accent").requestFocus());
        frame();
    }

    Node node() {
        return box;
    }

    private double side() {
        return Math.min(image.getWidth(), image.getHeight()) / zoom.getValue();
    }

    private void frame() {
        double half = side() / 2;
        centre = new Point2D(
                Math.max(half, Math.min(image.getWidth() - half, centre.getX())),
                Math.max(half, Math.min(image.getHeight() - half, centre.getY())));
        view.setViewport(new Rectangle2D(centre.getX() - half, centre.getY() - half, side(), side()));
    }

    private Picture cropped() {
        int[] pixels = new int[SIDE * SIDE];
        view.snapshot(null, new WritableImage(SIDE, SIDE))
                .getPixelReader()
                .getPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbInstance(), pixels, 0, SIDE);
        return Rasters.png(pixels, SIDE, SIDE);
    }
}
