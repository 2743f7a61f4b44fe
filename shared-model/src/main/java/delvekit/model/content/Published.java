package delvekit.model.content;

/** An entry that may follow one in the reference, and then owns up to where it does not. */
public interface Published {
    String DIFFERENCES = "How it departs from the reference, if it does. Players see this too.";

    String differences();
}
