package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("slot")
@Doc("The user spends a spell without casting it, or gets back one that it has cast.")
public record SlotEffect(
        @Doc("Inside a choice of spell, leave it empty for the one chosen.")
        Ref<ForwardDeclared.Spell> spell,

        @Doc(label = "Comes back", value = "Otherwise it is spent.")
        boolean regained)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.changeSlot(this);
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
        return (regained ? "gives back " : "uses up ")
                + (spell.isSet() ? names.of(ForwardDeclared.Spell.class, spell) : "that spell");
    }
}
