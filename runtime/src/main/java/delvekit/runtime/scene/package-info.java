/** The world on screen: baked map chunks, doors, chests and creature tokens. */
@NullMarked
package delvekit.runtime.scene;

import org.jspecify.annotations.NullMarked;
