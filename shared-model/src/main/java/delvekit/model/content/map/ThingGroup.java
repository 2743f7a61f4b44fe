package delvekit.model.content.map;

import java.util.List;
import delvekit.model.schema.Doc;

/** Things that the painter selects as one. */
public record ThingGroup(@Doc(style = Doc.Style.MINTED) String id, List<String> things) {}
