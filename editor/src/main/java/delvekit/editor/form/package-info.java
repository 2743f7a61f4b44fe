/** Forms and tables generated from the schema. */
@NullMarked
package delvekit.editor.form;

import org.jspecify.annotations.NullMarked;
