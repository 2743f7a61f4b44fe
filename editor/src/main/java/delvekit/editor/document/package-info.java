/** The open module, its one history, where modules are kept, and how features reach one another. */
@NullMarked
package delvekit.editor.document;

import org.jspecify.annotations.NullMarked;
