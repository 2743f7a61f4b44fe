/** Playing for the author: fights in the lab, timelines, replays and starts in the middle. */
@NullMarked
package delvekit.model.playtest;

import org.jspecify.annotations.NullMarked;
