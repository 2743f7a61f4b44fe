/** Joins two authors' changes to one module: by entry, id, field, square and line. Only a true clash needs a choice. */
@NullMarked
package delvekit.model.merge;

import org.jspecify.annotations.NullMarked;
