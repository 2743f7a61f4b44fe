package delvekit.model.content.magic;

import delvekit.model.content.ActionCost;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Picture;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Something that a creature can do besides moving and casting: a manoeuvre, a breath weapon, a class's power. */
@RecordBuilder
public record Action(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        Ref<Picture> icon,
        @Doc(label = "Takes") @Default("standard") ActionCost cost,

        @Doc(unit = "feet", value = "0 is the user's melee reach.") @Default("0")
        Formula range,

        Aim aim,
        @Doc("What happens to each target.") List<Effect> effects,

        @Doc(label = "Only when", value = "A test of the user, which unlocks the action.")
        Requirement requires,

        @Doc(label = "Only on", value = "A test of the target.")
        Requirement eligible,

        @Doc(label = "Provokes", value = "Who gets an attack of opportunity.")
        Provokes provokes,

        @Doc(
                label = "Goes on if wounded",
                value = "Otherwise a wound from the target's attack of opportunity spoils it.")
        boolean undeterred,

        @Doc(label = "Uses a day", value = "0 for no limit.") @Default("0")
        Formula uses,

        @Doc(label = "Uses never come back") boolean charged,

        @Doc(unit = "rounds", value = "1 is once a round.") @Default("0")
        Formula cooldown,

        @Doc(label = "Counted with", value = "Its uses and its cooldown are shared with that action.")
        Ref<Action> sharesWith,

        @Doc(label = "Save difficulty", value = "0 is that of the condition which grants the action.")
        @Default("10 + level / 2 + con")
        Formula difficulty,

        @Doc(label = "Is a manoeuvre", value = "It may take the place of an attack of opportunity.")
        boolean manoeuvre,

        @Doc(value = "It can be used by a creature that cannot otherwise act.")
        boolean whileHelpless,

        @Doc(label = "Meets spell resistance") @Override boolean resistible,

        @Required List<Ref<Keyword>> keywords,
        @Default("{\"preset\": \"\"}") SpellLook visual)
        implements ForwardDeclared.Action, Usable, ActionBuilder.With {
    public enum Provokes {
        NOBODY,
        THE_TARGET,
        EVERYONE
    }

    /** What its uses and cooldown are counted under. */
    public Ref<Action> countedAs(Ref<Action> own) {
        return sharesWith.isSet() ? sharesWith : own;
    }

    public boolean isFullAttack() {
        return effects().equals(List.of(new AttackEffect(AttackEffect.Style.FULL_ATTACK)));
    }
}
