package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Joins two places by a click on each. */
public final class ExitTool implements Tool {
    /** The field of a map's address that asks for an exit's other end: {@code link/MAP/EXIT}, or alone for none. */
    public static final String LINK = "link";

    @Override
    public Card card() {
        return new Card(
                "Exit",
                KeyCode.X,
                "mdi2e-exit-run",
                "Choose a map and click the square that leads to it. That map opens, for you to click the other end.",
                Offer.MAP,
                "");
    }

    private static MapExit end(Gesture gesture, GameMap map) {
        Square at = map.bounds().nearestTo(gesture.square());
        MapExit old = map.all(MapExit.class).stream()
                .filter(exit -> exit.at().equals(at))
                .findFirst()
                .orElse(MapObject.blank(MapExit.class, gesture.newId(), at));
        Optional<Address> link = gesture.settings().link();
        return old.withTo(Ref.to(link.map(Address::id).orElse(gesture.settings().choice())))
                .withOtherEnd(link.map(Address::field).orElse(""));
    }

    @Override
    public boolean previews(Gesture gesture) {
        return true;
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        return Selection.of(end(gesture, map).id());
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        MapExit end = end(gesture, map);
        return end.otherEnd().equals(end.id()) ? map : map.with(end);
    }

    @Override
    public GameModule finish(Gesture gesture, GameModule module) {
        String id = end(gesture, module.find(Kind.MAP, gesture.mapId()).orElseThrow())
                .id();
        return gesture.settings()
                .link()
                .filter(link -> !link.field().equals(id))
                .map(link -> module.update(
                        Kind.MAP,
                        link.id(),
                        other -> other.thing(link.field()).orElse(null) instanceof MapExit first
                                ? other.with(
                                        first.withTo(Ref.to(gesture.mapId())).withOtherEnd(id))
                                : other))
                .orElse(module);
    }

    @Override
    public Optional<Address> leadsTo(Gesture gesture, GameMap map) {
        return Optional.of(
                gesture.settings().link().isPresent()
                        ? Kind.MAP.address(gesture.mapId()).at(LINK)
                        : Kind.MAP
                                .address(gesture.settings().choice())
                                .at(String.join(
                                        "/",
                                        LINK,
                                        gesture.mapId(),
                                        end(gesture, map).id())));
    }
}
