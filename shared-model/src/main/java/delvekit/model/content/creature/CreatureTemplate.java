package delvekit.model.content.creature;

import delvekit.model.content.Alignment;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Named;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import java.util.List;

/** A change that is laid over a whole creature. */
public record CreatureTemplate(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        List<Requirement> prerequisites,

        @Doc(label = "Adds to challenge") @Range(min = -10, max = 20, step = 0.5)
        double challenge,

        @Doc(label = "Scales challenge", unit = "percent") @Default("100") @Range(min = 10, max = 400, step = 10)
        int scale,

        @Doc(
                label = "Remakes it as",
                value =
                        "Its Hit Dice become this type's, and it loses its class levels, feats, skills, spells, special rules and natural armor.")
        Ref<CharacterClass> type,

        @Doc(label = "Leans towards", value = "Neutral leaves its alignment alone.")
        Alignment alignment,

        List<Rule> rules)
        implements ForwardDeclared.CreatureTemplate, Named {}
