package delvekit.model.content.magic;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Moment;
import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.visual.ConditionLook;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Among;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A passing state, good or bad. */
@RecordBuilder
public record Condition(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc("Its badge on a token.") Ref<Picture> icon,

        @Doc(label = "Colour", value = "That of its badge's rim, and of its look.") @Default("#b48cff")
        Rgb color,

        @Doc(label = "On the token", style = Doc.Style.FOLDED)
        ConditionLook look,

        @Doc("Monsters put harmful conditions on their enemies, and the rest on their friends.")
        boolean harmful,

        @Doc(
                label = "Hidden from players",
                value = "For one that only keeps count for other rules. It has no badge, and the log leaves it out.")
        boolean hidden,

        @Doc("How much the computer makes of it, from 0 (never uses it) to 1 (as good as a kill).")
        @Default("0.25")
        @Range(min = 0, max = 1, step = 0.05)
        double weight,

        @Doc("Each application counts by itself.") boolean stacks,
        @Doc(label = "Given again, it becomes") Ref<Condition> worsensTo,
        @Doc(label = "Cannot be dispelled") boolean steadfast,
        @Doc(label = "Ends early on") @Among(Moment.ENDING) List<Moment> endsOn,

        @Doc(
                label = "Laid on",
                value = "On a weapon, its rules hold only for attacks with the one that its bearer had then.")
        Anchor anchor,

        @Doc(label = "Break Free", value = "The check that gets its bearer out.")
        Escape escape,

        @Doc("A creature that is immune to one of these never gets it.") @Required
        List<Ref<Keyword>> keywords,

        List<Rule> rules,

        @Doc(value = "Temporary hit points, absorbed damage, decoys or charges.", style = Doc.Style.FOLDED)
        ConditionPool pool,

        @Doc(label = "Sets off", value = "Effects on its bearer, from whoever caused it.")
        List<ConditionTrigger> triggers)
        implements ForwardDeclared.Condition, Named, ConditionBuilder.With {
    public enum Anchor {
        THE_CREATURE,
        ITS_WEAPON,
        ITS_NATURAL_WEAPON
    }

    public enum Escape {
        NONE,
        STRENGTH,
        WILL,
        GRAPPLE
    }
}
