package delvekit.editor.form;

import java.util.List;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.stage.Window;
import org.controlsfx.control.PopOver;

/** Pop-overs as the editor shows them: at once, one at a time, and gone at a click elsewhere. */
public final class PopOvers {
    private PopOvers() {}

    /** @param arrow the side of the pop-over that points at its anchor */
    public static PopOver of(Node content, PopOver.ArrowLocation arrow) {
        // Two at once would share the keys between them.
        List.copyOf(Window.getWindows()).stream()
                .filter(PopOver.class::isInstance)
                .forEach(Window::hide);
        PopOver over = new PopOver(content);
        over.setArrowLocation(arrow);
        over.getStyleClass().add("themed");
        over.setAnimated(false);
        over.setDetachable(false);
        // Where the desktop cannot blend windows, an arrow and round corners would stand in a white frame.
        boolean blends = Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW);
        over.setArrowSize(blends ? 8 : 0);
        over.setCornerRadius(blends ? 6 : 0);
        return over;
    }
}
