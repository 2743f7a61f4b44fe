package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("world")
@Doc("Works on the things of the map near the square aimed at, or on the party's pack.")
public record WorldEffect(
        Change change,
        @Doc(unit = "feet") @Default("5") Formula radius,

        @Doc(label = "At most", value = "The nearest things, or the first items.") @Default("1")
        Formula count)
        implements Effect {
    public enum Change {
        OPENS_LOCKS,
        FINDS_SECRET_DOORS,
        FINDS_TRAPS,
        IDENTIFIES_ITEMS,
        SENSES_MAGIC,
        /** As deep as its radius, from the user towards the square aimed at. */
        OPENS_A_PASSAGE
    }

    @Override
    public void apply(EffectContext context) {
        context.alter(this);
    }

    @Override
    public boolean isOnce() {
        return true;
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return Words.plain(change) + (change == Change.IDENTIFIES_ITEMS ? "" : " within " + radius.inWords() + " feet")
                + ", " + count.inWords() + " at most";
    }
}
