package delvekit.model.content.encounter;

import delvekit.model.content.Named;
import delvekit.model.content.Sound;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PhaseTrigger;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A fight. Placed creatures that name it all join as soon as one of them notices the party. */
@RecordBuilder
public record Encounter(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(
                label = "Party level",
                value = "That of the party expected here, for the lab. 0 is the level at which the game begins.")
        @Range(min = 0, max = 20)
        int level,

        @Doc(label = "Starts on") Start start,

        @Doc(unit = "feet", value = "How near a hero in sight must come.")
        @Default("30")
        @Range(min = 5, max = 200, step = 5)
        int noticeRange,

        @Doc("Its creatures lie in wait. Heroes who fail to notice them miss a surprise round.")
        boolean ambush,

        @Doc(
                "A conversation that runs when they first notice the party, before initiative. The fight follows, unless it changes their side.")
        Ref<ScriptNode> parley,

        Objective objective,
        List<Wave> reinforcements,

        @Doc(label = "Surrenders at", unit = "percent of its health", value = "0 fights to the last.")
        @Range(min = 0, max = 100, step = 5)
        int surrender,

        @Doc("A conversation that follows a surrender, before that of the victory.")
        Ref<ScriptNode> onSurrender,

        @Doc("A conversation that follows the party's victory.")
        Ref<ScriptNode> onVictory,

        @Doc("With one, a defeat does not end the game: the heroes come round, and this runs.")
        Ref<ScriptNode> onDefeat,

        @Doc("Plays for as long as the fight lasts, in place of the module's battle music.")
        Ref<Sound> music,

        @Doc("For its start, rounds and end, and for any of its creatures.")
        List<ScriptHook> triggers)
        implements Named, EncounterBuilder.With {

    public enum Start {
        SIGHT,
        FAILED_STEALTH,
        SCRIPT
    }

    public record Wave(
            @Required Ref<Creature> creature,
            @Default("1") @Range(min = 1, max = 20) int count,

            @Doc(
                    label = "Arrives at",
                    value = "A square such as 3,12, or a thing's script name. With none, beside the others.",
                    style = Doc.Style.PLACE)
            String place,

            @Doc(label = "Comes") PhaseTrigger onset) {}
}
