/** What the build does to the compiled classes. None of it ships. */
@NullMarked
package delvekit.build;

import org.jspecify.annotations.NullMarked;
