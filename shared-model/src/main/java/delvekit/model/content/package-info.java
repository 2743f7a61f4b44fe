/** The records that a module is made of, and the vocabularies that they are written in. */
@NullMarked
package delvekit.model.content;

import org.jspecify.annotations.NullMarked;
