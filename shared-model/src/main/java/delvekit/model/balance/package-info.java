/** What a fight is worth, how to change its difficulty, and how hard the fights of a whole campaign are. */
@NullMarked
package delvekit.model.balance;

import org.jspecify.annotations.NullMarked;
