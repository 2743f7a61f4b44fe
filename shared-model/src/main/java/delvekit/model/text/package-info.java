/** What players read: keyed messages, and the languages that they are put into. */
@NullMarked
package delvekit.model.text;

import org.jspecify.annotations.NullMarked;
