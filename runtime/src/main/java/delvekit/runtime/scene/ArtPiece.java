package delvekit.runtime.scene;

import delvekit.model.content.scenery.Tile;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.PicturePyramid;
import java.util.Optional;

/**
 * A part of an author's picture, laid on the map.
 *
 * @param part in the picture's pixels
 * @param place in squares
 * @param tile the tile that it is, for its flips; empty for a backdrop
 */
record ArtPiece(PicturePyramid picture, Box part, Box place, double turn, Ink tint, Optional<Tile> tile) {}
