package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.List;

@Tag("takes-form")
@Doc(
        "It has another creature's size, speeds, natural armor, attacks and token, and keeps its mind and hit points. Its gear melds into a form that has claws or teeth, and none of its own.")
public record TakesFormRule(
        @Doc("With none, the form that was chosen when the condition was given.")
        Ref<ForwardDeclared.Creature> creature,

        @Doc(label = "Takes its abilities", value = "Strength, Dexterity and Constitution, and its special attacks.")
        @Default("true")
        boolean abilities,

        @Doc(label = "Becomes its kind", value = "It counts as what the form counts as.")
        boolean kind,

        @Doc(label = "But no action that is") @Required List<Ref<Keyword>> without)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "takes the form of "
                + (creature.isSet()
                        ? "a " + names.of(ForwardDeclared.Creature.class, creature)
                        : "the creature chosen");
    }
}
