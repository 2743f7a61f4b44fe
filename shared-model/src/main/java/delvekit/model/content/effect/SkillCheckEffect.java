package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Skill;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;

@Tag("skill-check")
@Doc("Effects that need the user to pass a skill check.")
public record SkillCheckEffect(
        @Required Ref<Skill> skill,

        @Doc("The target rolls this skill, and adds the difficulty.")
        Ref<Skill> opposedBy,

        @Doc("Worked out with the target's numbers.") @Default("15")
        Formula difficulty,

        @Override List<Effect> effects,
        @Doc(label = "If it fails") @Override List<Effect> otherwise)
        implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.check(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "on a " + names.of(Skill.class, skill) + " check against "
                + (opposedBy.isSet() ? names.of(Skill.class, opposedBy) + " + " : "") + difficulty.inWords() + ", "
                + Effect.describe(effects, names)
                + (otherwise.isEmpty() ? "" : " (if it fails, " + Effect.describe(otherwise, names) + ")");
    }
}
