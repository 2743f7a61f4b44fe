package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("choose-spell")
@Doc(
        "The user picks a spell. With no effects inside this, that spell is cast, with its own range and aim. Otherwise it is what Cast and Slot mean, and chosen is its level.")
public record SpellChoiceEffect(
        From from,

        @Doc(label = "On the lists of", value = "With none, any list will do. A spell's level is the lowest on these.")
        @Required
        List<Ref<ForwardDeclared.CharacterClass>> classes,

        @Doc(label = "Only those", value = "A test of the user, as if it were casting the spell.")
        Requirement test,

        @Override List<Effect> effects)
        implements Effect {
    public enum From {
        ALL_SPELLS,
        THOSE_IT_COULD_CAST_NOW,
        THOSE_IT_HAS_CAST_TODAY
    }

    /** With nobody to choose, nothing happens. */
    @Override
    public void apply(EffectContext context) {}

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "with a choice among " + Words.plain(from) + test.clause(names) + ", "
                + (effects.isEmpty() ? "casts that spell" : Effect.describe(effects, names));
    }
}
