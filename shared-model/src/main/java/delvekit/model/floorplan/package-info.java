/** What a map's free shapes come to: their true walls, floors and roofs, and the edges and squares that the rules use. */
@NullMarked
package delvekit.model.floorplan;

import org.jspecify.annotations.NullMarked;
