/** What holds for as long as its source does, one rule to a file. */
@NullMarked
package delvekit.model.content.rule;

import org.jspecify.annotations.NullMarked;
