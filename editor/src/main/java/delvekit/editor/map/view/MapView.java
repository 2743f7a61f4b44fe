package delvekit.editor.map.view;

import delvekit.editor.document.Workspace;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.map.GameMap;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Camera;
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
public final class MapView {
    /**
     * What a tool makes of the map just now.
     *
     * @param shown without what is hidden, and with what a click would add
     */
    public record Preview(GameMap shown, MapCanvas.Outline outline, Optional<Square> hover) {}

    private final Workspace workspace;
    private final String id;
    private final Supplier<Set<MapOverlay>> overlays;
    private final MapCanvas canvas = new MapCanvas();
    private final Viewport viewport = new Viewport(canvas);
    private final MapCamera mapCamera = new MapCamera(viewport, this::map, this::draw);
    private final PainterMinimap minimap = new PainterMinimap(mapCamera::lookAt);
    private final StackPane node = new StackPane(viewport, minimap.node());
    private Preview preview;
    private MapCanvas.Selected selected = new MapCanvas.Selected(List.of(), Optional.empty(), 0);
    private QuickSaveTokens quickSaveTokens = QuickSaveTokens.NOBODY;
    private List<Object> standingFor = List.of();

    public MapView(Workspace workspace, String id, Supplier<Set<MapOverlay>> overlays) {
        this.workspace = workspace;
        this.id = id;
        this.overlays = overlays;
        preview = new Preview(
                workspace.module().find(Kind.MAP, id).orElseThrow(), MapCanvas.Outline.NONE, Optional.empty());
        node.setMinSize(0, 0);
        viewport.setId("painter");
        viewport.setFocusTraversable(true);
        viewport.setOnScroll(event -> mapCamera.zoom(event.getDeltaY() / 40, new Spot(event.getX(), event.getY())));
        viewport.setOnZoom(
                event -> mapCamera.zoom(Math.log(event.getZoomFactor()) * 6, new Spot(event.getX(), event.getY())));
        Stream.of(viewport.widthProperty(), viewport.heightProperty())
                .forEach(side -> side.addListener((observed, before, after) -> draw()));
    }

    public Node node() {
        return node;
    }

    public Viewport viewport() {
        return viewport;
    }

    public MapCamera mapCamera() {
        return mapCamera;
    }

    /** A map that has just been deleted stays as it was last shown, until its tab closes. */
    public GameMap map() {
        return workspace.module().find(Kind.MAP, id).orElseGet(() -> preview.shown());
    }

    public Spot spot(MouseEvent event) {
        Camera camera = mapCamera.camera();
        return new Spot(camera.mapX(event.getX()), camera.mapY(event.getY()));
    }

    public void centre(Square square) {
        mapCamera.centre(square.x() + 0.5, square.y() + 0.5);
    }

    public void centreOnParty() {
        if (!quickSaveTokens.party().isEmpty()) {
            mapCamera.centre(
                    quickSaveTokens.party().stream()
                            .mapToDouble(Token::x)
                            .average()
                            .orElse(0),
                    quickSaveTokens.party().stream()
                            .mapToDouble(Token::y)
                            .average()
                            .orElse(0));
        }
    }

    /** Catches up with the module, the quick-save and the selection; the next {@link #show} draws them. */
    public void refresh(MapCanvas.Selected now) {
        GameModule module = workspace.module();
        List<Object> key = List.of(
                workspace.playtest(),
                map().things(),
                module.manifest(),
                module.own().of(Kind.CREATURE));
        if (!key.equals(standingFor)) {
            standingFor = key;
            quickSaveTokens = workspace
                    .playtest()
                    .map(state -> QuickSaveTokens.of(module, state, id))
                    .orElse(QuickSaveTokens.NOBODY);
        }
        selected = now;
    }

    public void show(Preview next) {
        preview = next;
        draw();
    }

    public void draw() {
        Camera camera = mapCamera.camera();
        minimap.show(workspace.module(), map(), camera, overlays.get().contains(MapOverlay.MINIMAP));
        if (canvas.show(new MapCanvas.Scene(
                workspace.module(),
                preview.shown(),
                camera,
                preview.outline(),
                preview.hover(),
                selected,
                overlays.get(),
                quickSaveTokens))) {
            viewport.redraw();
        } else {
            viewport.catchUp();
        }
    }
}
