package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("dispel")
@Doc("Ends spells on the target, and zones in the area, each on a check against 11 + its caster level.")
public record DispelEffect(
        @Default("min(casterLevel, 10)") Formula bonus,

        @Doc(
                label = "Ends",
                value = "The strongest is tried first, and then the next until one ends. The user's own need no check.")
        Which which)
        implements Effect {
    public enum Which {
        EVERY_SPELL,
        THE_STRONGEST,
        THE_USERS_OWN
    }

    @Override
    public void apply(EffectContext context) {
        context.dispel(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.LIFTS;
    }

    @Override
    public String describe(EntryNames names) {
        return which == Which.THE_USERS_OWN
                ? "ends the user's own spells"
                : "dispels" + (which == Which.THE_STRONGEST ? " one spell" : "") + ", with a bonus of "
                        + bonus.inWords();
    }
}
