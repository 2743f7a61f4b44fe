package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("summon")
@Doc("Calls creatures to the square aimed at. They fight for the caster, by themselves.")
public record SummonEffect(
        @Required Ref<ForwardDeclared.Creature> creature,
        @Doc("At most 8 come.") @Default("1") Formula count,
        @Default("casterLevel") Formula rounds)
        implements Effect {
    public static final int MOST = 8;

    @Override
    public void apply(EffectContext context) {
        context.summon(this);
    }

    @Override
    public boolean isOnce() {
        return true;
    }

    @Override
    public String describe(EntryNames names) {
        return "summons " + count.inWords() + " " + names.of(ForwardDeclared.Creature.class, creature) + " for "
                + rounds.inWords() + " rounds";
    }
}
