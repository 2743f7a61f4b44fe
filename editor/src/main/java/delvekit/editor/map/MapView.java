package delvekit.editor.map;

import delvekit.editor.document.Workspace;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.effects.Spot;
import delvekit.runtime.scene.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/** The picture of a map in its painter, with the minimap and the quick-save's tokens. */
final class MapView {
    /**
     * What a tool makes of the map just now.
     *
     * @param shown without what is hidden, and with what a click would add
     */
    record Preview(GameMap shown, Canvas.Outline outline, Optional<Square> hover) {}

    private final Workspace workspace;
    private final String id;
    private final Supplier<Set<Overlay>> overlays;
    private final Canvas canvas = new Canvas();
    private final Viewport viewport = new Viewport(canvas);
    private final Vantage vantage = new Vantage(viewport, this::map, this::draw);
    private final Minimap minimap = new Minimap(vantage::lookAt);
    private final StackPane node = new StackPane(viewport, minimap.node());
    private Preview preview;
    private Optional<Thing> selectedThing = Optional.empty();
    private Optional<Area> selectedArea = Optional.empty();
    private Standing standing = Standing.NOBODY;
    private List<Object> standingFor = List.of();

    MapView(Workspace workspace, String id, Supplier<Set<Overlay>> overlays) {
        this.workspace = workspace;
        this.id = id;
        this.overlays = overlays;
        preview =
                new Preview(workspace.module().find(Kind.MAP, id).orElseThrow(), Canvas.Outline.NONE, Optional.empty());
        node.setMinSize(0, 0);
        viewport.setId("painter");
        viewport.setFocusTraversable(true);
        viewport.setOnScroll(event -> vantage.zoom(event.getDeltaY() / 40, new Spot(event.getX(), event.getY())));
        viewport.setOnZoom(
                event -> vantage.zoom(Math.log(event.getZoomFactor()) * 6, new Spot(event.getX(), event.getY())));
        Stream.of(viewport.widthProperty(), viewport.heightProperty())
                .forEach(side -> side.addListener((observed, before, after) -> draw()));
    }

    Node node() {
        return node;
    }

    Viewport viewport() {
        return viewport;
    }

    Vantage vantage() {
        return vantage;
    }

    /** A map that has just been deleted stays as it was last shown, until its tab closes. */
    GameMap map() {
        return workspace.module().find(Kind.MAP, id).orElseGet(() -> preview.shown());
    }

    Spot spot(MouseEvent event) {
        Camera camera = vantage.camera();
        return new Spot(camera.mapX(event.getX()), camera.mapY(event.getY()));
    }

    void centre(Square square) {
        vantage.centre(square.x() + 0.5, square.y() + 0.5);
    }

    void centreOnParty() {
        if (!standing.party().isEmpty()) {
            vantage.centre(
                    standing.party().stream().mapToDouble(Token::x).average().orElse(0),
                    standing.party().stream().mapToDouble(Token::y).average().orElse(0));
        }
    }

    /** Catches up with the module, the quick-save and the selection; the next {@link #show} draws them. */
    void refresh(Optional<Thing> thing, Optional<Area> area) {
        GameModule module = workspace.module();
        List<Object> key = List.of(
                workspace.playtest(),
                map().things(),
                module.manifest(),
                module.own().of(Kind.CREATURE));
        if (!key.equals(standingFor)) {
            standingFor = key;
            standing = workspace
                    .playtest()
                    .map(state -> Standing.of(module, state, id))
                    .orElse(Standing.NOBODY);
        }
        selectedThing = thing;
        selectedArea = area;
    }

    void show(Preview next) {
        preview = next;
        draw();
    }

    void draw() {
        Camera camera = vantage.camera();
        minimap.show(workspace.module(), map(), camera, overlays.get().contains(Overlay.MINIMAP));
        if (canvas.show(new Canvas.Scene(
                workspace.module(),
                preview.shown(),
                camera,
                preview.outline(),
                preview.hover(),
                selectedThing,
                selectedArea,
                overlays.get(),
                standing))) {
            viewport.redraw();
        } else {
            viewport.catchUp();
        }
    }
}
