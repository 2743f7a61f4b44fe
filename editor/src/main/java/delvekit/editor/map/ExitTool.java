package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Joins two places by a click on each. */
final class ExitTool implements Tool {
    /** The field of a map's address that asks for an exit's other end: {@code link/MAP/EXIT}, or alone for none. */
    static final String LINK = "link";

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

    private static Thing.Exit end(Gesture gesture, GameMap map) {
        Square at = map.bounds().nearestTo(gesture.square());
        Thing.Exit old = map.all(Thing.Exit.class).stream()
                .filter(exit -> exit.at().equals(at))
                .findFirst()
                .orElse(Thing.blank(Thing.Exit.class, gesture.newId(), at));
        Optional<Address> link = gesture.kit().link();
        return new Thing.Exit(
                old.id(),
                at,
                old.name(),
                Ref.to(link.map(Address::id).orElse(gesture.kit().choice())),
                link.map(Address::field).orElse(""),
                old.when());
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
        Thing.Exit end = end(gesture, map);
        return end.otherEnd().equals(end.id()) ? map : map.with(end);
    }

    @Override
    public GameModule finish(Gesture gesture, GameModule module) {
        String id = end(gesture, module.find(Kind.MAP, gesture.mapId()).orElseThrow())
                .id();
        return gesture.kit()
                .link()
                .filter(link -> !link.field().equals(id))
                .map(link -> module.update(
                        Kind.MAP,
                        link.id(),
                        other -> other.thing(link.field()).orElse(null) instanceof Thing.Exit first
                                ? other.with(new Thing.Exit(
                                        first.id(),
                                        first.at(),
                                        first.name(),
                                        Ref.to(gesture.mapId()),
                                        id,
                                        first.when()))
                                : other))
                .orElse(module);
    }

    @Override
    public Optional<Address> leadsTo(Gesture gesture, GameMap map) {
        return Optional.of(
                gesture.kit().link().isPresent()
                        ? Kind.MAP.address(gesture.mapId()).at(LINK)
                        : Kind.MAP
                                .address(gesture.kit().choice())
                                .at(String.join(
                                        "/",
                                        LINK,
                                        gesture.mapId(),
                                        end(gesture, map).id())));
    }
}
