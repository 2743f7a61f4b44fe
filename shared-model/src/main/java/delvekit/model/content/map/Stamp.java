package delvekit.model.content.map;

import delvekit.model.content.Named;
import delvekit.model.schema.Doc;
import java.util.Optional;

/** A piece of map, kept to be painted again. */
public record Stamp(
        String name, @Doc(style = Doc.Style.HIDDEN) Optional<GameMap> piece) implements Named {}
