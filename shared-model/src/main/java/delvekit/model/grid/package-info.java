/** The five-foot grid: squares, edges, paths and lines of sight. */
@NullMarked
package delvekit.model.grid;

import org.jspecify.annotations.NullMarked;
