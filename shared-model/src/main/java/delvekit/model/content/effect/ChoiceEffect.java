package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.area.Aim;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

@Tag("choice")
@Doc(
        "The user picks one option as it acts. A choice stands among a spell's or action's own effects, or among an option's.")
public record ChoiceEffect(
        @Doc("The first is taken where nobody chooses.") List<Option> options) implements Effect {
    public record Option(
            @Default("Option") String name,

            @Doc(label = "Only when", value = "A test of the user.")
            Requirement when,

            @Doc(label = "Aimed instead at", value = "With none, it is aimed as the spell or action is.")
            List<Aim> aim,

            List<Effect> effects) {}

    @Override
    public void apply(EffectContext context) {
        options.stream().findFirst().ifPresent(option -> context.apply(option.effects()));
    }

    @Override
    public List<Effect> effects() {
        return options.stream().flatMap(option -> option.effects().stream()).toList();
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return options.stream()
                .map(option -> option.name()
                        + option.aim().stream()
                                .limit(1)
                                .map(aim -> ", for " + aim.describe())
                                .collect(Collectors.joining())
                        + ": " + Effect.describe(option.effects(), names))
                .collect(Collectors.joining("; ", "a choice (", ")"));
    }
}
