package delvekit.model.content.map;

import delvekit.model.schema.Doc;
import java.util.List;

/** Things that the painter selects as one. */
public record ThingGroup(@Doc(style = Doc.Style.MINTED) String id, List<String> things) {}
