package delvekit.editor.shell;

import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Hands a node an event at a point of its scene, without going round by the display server. */
public final class Mouse {
    private Mouse() {}

    /** A node that an earlier event has taken off the screen gets no more. */
    public static void send(Node node, EventType<MouseEvent> type, MouseButton button, Point2D at, int clicks) {
        boolean down = type == MouseEvent.MOUSE_PRESSED || type == MouseEvent.MOUSE_DRAGGED;
        if (node.getScene() != null) {
            node.fireEvent(new MouseEvent(
                    type,
                    at.getX(),
                    at.getY(),
                    at.getX(),
                    at.getY(),
                    button,
                    clicks,
                    false,
                    false,
                    false,
                    false,
                    down && button == MouseButton.PRIMARY,
                    false,
                    down && button == MouseButton.SECONDARY,
                    false,
                    false,
                    true,
                    null));
        }
    }
}
