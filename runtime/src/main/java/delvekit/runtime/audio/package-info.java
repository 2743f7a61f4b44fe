/** Sound: made from noise and tones or decoded from files, and played through OpenAL. */
@NullMarked
package delvekit.runtime.audio;

import org.jspecify.annotations.NullMarked;
