package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("attack")
@Doc("Attacks with the user's own weapons.")
public record AttackEffect(Style style) implements Effect {
    public enum Style {
        SINGLE_ATTACK,
        FULL_ATTACK,
        CHARGE,
        COUP_DE_GRACE
    }

    @Override
    public void apply(EffectContext context) {
        context.attack(style);
    }

    @Override
    public String describe(EntryNames names) {
        return "a " + Words.plain(style);
    }
}
