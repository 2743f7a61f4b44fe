package delvekit.model.content.map;

import delvekit.model.content.Picture;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;

/** Lets anyone up or down the ledge that it stands on. */
public record Ladder(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Doc(style = Doc.Style.HIDDEN) Edge.Border border,
        @Default("props/ladder.svg") Ref<Picture> picture,
        @Doc(label = MapObject.WHEN) StoryCondition when)
        implements MapObject, OnEdge {}
