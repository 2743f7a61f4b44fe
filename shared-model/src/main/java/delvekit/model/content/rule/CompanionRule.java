package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("companion")
@Doc("A creature that it owns, and that stays with it. One that dies is replaced after a rest.")
public record CompanionRule(
        @Required Ref<ForwardDeclared.Creature> creature,

        @Doc(label = "Which has", value = "A condition that makes it grow.")
        Ref<ForwardDeclared.Condition> condition,

        @Doc(label = "At caster level", value = "What that condition's formulas mean by it.") @Default("classLevel")
        Formula level,

        @Doc(label = "Takes orders", value = "Whoever plays its owner plays it too.")
        boolean commanded)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "has a " + names.of(ForwardDeclared.Creature.class, creature) + " at its side";
    }
}
