package delvekit.editor.form;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/** Named in the stylesheet. JavaFX's own keeps a picture of what it shows, and does not give that back when its tab is closed. */
public final class PlainScrollSkin extends ScrollPaneSkin {
    public PlainScrollSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(part -> part.setCache(false));
    }
}
