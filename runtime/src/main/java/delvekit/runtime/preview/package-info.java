/** The spell editor's live preview. */
@NullMarked
package delvekit.runtime.preview;

import org.jspecify.annotations.NullMarked;
