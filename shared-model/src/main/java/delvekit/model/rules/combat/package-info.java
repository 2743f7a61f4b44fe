/** Attacks, magic and movement. They are one package because each can set off the others. */
@NullMarked
package delvekit.model.rules.combat;

import org.jspecify.annotations.NullMarked;
