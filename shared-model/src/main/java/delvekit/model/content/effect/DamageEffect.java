package delvekit.model.content.effect;

import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("damage")
@Doc("Wounds the target.")
public record DamageEffect(
        @Default("1d6") Formula amount,
        @Default("fire") DamageType damageType,
        @Doc("Whoever deals it is healed by as much.") boolean drains,

        @Doc(label = "Never fells", value = "It leaves the target at least 1 hit point.")
        boolean spares,

        @Doc(label = "Is a blow", value = "Damage reduction applies, as it does to its dealer's first attack.")
        boolean blow,

        @Doc("It can knock out, but never kill.") boolean nonlethal)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.damage(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.HARMS;
    }

    @Override
    public String describe(EntryNames names) {
        return amount.inWords() + (nonlethal ? " nonlethal " : " ") + Words.plain(damageType) + " damage"
                + (drains ? " that heals its dealer" : "") + (spares ? " that leaves at least 1 hit point" : "");
    }
}
