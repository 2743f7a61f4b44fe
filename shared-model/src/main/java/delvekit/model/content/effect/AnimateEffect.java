package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@Tag("animate")
@Doc("Raises a dead target's body as a creature that the user owns, and that stays with it.")
public record AnimateEffect(
        @Doc(label = "Rises as", value = "With none, it is what it was.")
        Ref<ForwardDeclared.Creature> creature,

        @Required List<Ref<ForwardDeclared.CreatureTemplate>> templates,

        @Doc(label = "Most Hit Dice", value = "Of all that the user has raised. The oldest fall to make room.")
        @Default("4 * casterLevel")
        Formula most,

        @Doc(label = "Takes orders", value = "Whoever plays its owner plays it too.")
        boolean commanded)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.animate(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.HELPS;
    }

    @Override
    public String describe(EntryNames names) {
        return "its body rises as a "
                + Stream.concat(
                                templates.stream()
                                        .map(template -> names.of(ForwardDeclared.CreatureTemplate.class, template)),
                                Stream.of(
                                        creature.isSet()
                                                ? names.of(ForwardDeclared.Creature.class, creature)
                                                : "servant"))
                        .collect(Collectors.joining(" "));
    }
}
