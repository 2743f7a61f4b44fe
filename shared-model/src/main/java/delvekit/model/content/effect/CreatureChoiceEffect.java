package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

@Tag("choose-creature")
@Doc(
        "The user picks a creature. It is the form for a condition inside this, and what a summons calls; in formulas, chosen is its Hit Dice.")
public record CreatureChoiceEffect(
        @Doc("With none, every monster is on offer.") @Required
        List<Ref<ForwardDeclared.Creature>> among,

        @Doc(label = "Only those", value = "A test of the creature. The other party is the user.")
        Requirement test,

        @Override List<Effect> effects)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        among.stream().findFirst().ifPresent(creature -> context.apply(Chosen.creature(effects, creature)));
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "with a choice of "
                + (among.isEmpty()
                        ? "creature"
                        : among.stream()
                                .map(creature -> names.of(ForwardDeclared.Creature.class, creature))
                                .collect(Collectors.joining(" or ")))
                + test.clause(names) + ", " + Effect.describe(effects, names);
    }
}
