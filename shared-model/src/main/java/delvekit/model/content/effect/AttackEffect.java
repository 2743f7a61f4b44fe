package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("attack")
@Doc("Attacks with the user's own weapons.")
public record AttackEffect(Style style) implements Effect {
    public enum Style {
        SINGLE_ATTACK,
        FULL_ATTACK,
        CHARGE,
        COUP_DE_GRACE,
        /** For a trigger on felling a foe: the same blow, at another enemy in its reach. */
        CARRY_ON
    }

    @Override
    public void apply(EffectContext context) {
        context.attack(style);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.HARMS;
    }

    @Override
    public String describe(EntryNames names) {
        return style == Style.CARRY_ON ? "the same attack on another enemy in reach" : "a " + Words.plain(style);
    }
}
