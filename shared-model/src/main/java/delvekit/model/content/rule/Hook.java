package delvekit.model.content.rule;

import delvekit.model.content.Moment;
import delvekit.model.core.Formula;

/** A rule that waits for a moment. */
public interface Hook {
    Moment on();

    /** In percent. */
    int chance();

    /** Rounds for which it rests after going off. */
    int cooldown();

    /** Times a day; 0 for no limit. */
    Formula uses();
}
