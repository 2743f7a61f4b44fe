/** Records reflected once into a schema, which drives reading, writing, forms and references. */
@NullMarked
package delvekit.model.schema;

import org.jspecify.annotations.NullMarked;
