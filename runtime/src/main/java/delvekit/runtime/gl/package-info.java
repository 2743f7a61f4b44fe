/** Thin owners of OpenGL objects, and contexts that need no visible window. */
@NullMarked
package delvekit.runtime.gl;

import org.jspecify.annotations.NullMarked;
