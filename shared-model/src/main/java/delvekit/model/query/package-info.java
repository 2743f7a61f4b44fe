/** Questions about a world, which change nothing. The rules, the computer's tactics and the HUD all ask the same ones. */
@NullMarked
package delvekit.model.query;

import org.jspecify.annotations.NullMarked;
