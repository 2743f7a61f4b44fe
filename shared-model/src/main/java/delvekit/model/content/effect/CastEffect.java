package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.Predicate;

@Tag("cast")
@RecordBuilder
@Doc("Casts a spell at the target. It takes no action and no slot, and is never out of range.")
public record CastEffect(
        @Doc("Inside a choice of spell, leave it empty for the one chosen.")
        Ref<ForwardDeclared.Spell> spell,

        @Doc(label = "At caster level") @Default("casterLevel")
        Formula level,

        @Doc(label = "Save difficulty", value = "0 leaves it to whatever casts it.") @Default("0")
        Formula difficulty)
        implements Effect, CastEffectBuilder.With {
    @Override
    public void apply(EffectContext context) {
        context.cast(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "casts " + (spell.isSet() ? names.of(ForwardDeclared.Spell.class, spell) : "that spell");
    }
}
