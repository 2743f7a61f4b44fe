package delvekit.model.rules;

import delvekit.model.core.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Events in words, for the log. */
public final class Narration {
    /** @param detail the sums behind the line; empty when nothing was rolled */
    public record Note(String text, String detail, Tone tone) {}

    public enum Tone {
        PLAIN,
        QUIET,
        HARM,
        HELP,
        HEADING
    }

    private final World world;

    /** @param world the one in which the command was given, which still holds everyone who took part */
    public Narration(World world) {
        this.world = world;
    }

    public Optional<Note> of(Event event) {
        return Optional.ofNullable(rolls(event)).or(() -> Optional.ofNullable(happenings(event)));
    }

    private @Nullable Note rolls(Event event) {
        if (event instanceof Event.Attacked e) {
            String verb = switch (e.result()) {
                case MISS -> " misses ";
                case HIT -> " hits ";
                case CRITICAL -> " critically hits ";
            };
            return new Note(
                    name(e.actor()) + verb + name(e.target()) + " (" + e.roll().total() + " vs "
                            + e.armorClass().total() + ")",
                    e.with() + ": " + e.roll() + "\nArmor class: " + e.armorClass(),
                    Tone.PLAIN);
        } else if (event instanceof Event.SaveRolled e) {
            return new Note(
                    name(e.actor()) + (e.passed() ? " makes a " : " fails a ") + Words.label(e.save()) + " save ("
                            + e.roll().total() + " vs " + e.difficulty().total() + ")",
                    "Roll: " + e.roll() + "\nDifficulty: " + e.difficulty(),
                    Tone.PLAIN);
        } else if (event instanceof Event.DamageTaken e) {
            return new Note(
                    name(e.actor()) + " takes " + e.amount().total() + " " + Words.plain(e.type()) + " damage",
                    e.amount().toString(),
                    Tone.HARM);
        } else if (event instanceof Event.Healed e) {
            return new Note(
                    name(e.actor()) + " regains " + Words.count(e.amount().total(), "hit point"),
                    e.amount().toString(),
                    Tone.HELP);
        } else if (event instanceof Event.InitiativeRolled e) {
            return new Note(
                    name(e.actor()) + " rolls " + e.roll().total() + " for initiative",
                    e.roll().toString(),
                    Tone.QUIET);
        }
        return null;
    }

    private @Nullable Note happenings(Event event) {
        if (event instanceof Event.SpellCast e) {
            return new Note(name(e.actor()) + " casts " + e.spell().name(), "", Tone.PLAIN);
        } else if (event instanceof Event.ItemUsed e) {
            return new Note(name(e.actor()) + " uses " + e.item().name(), "", Tone.PLAIN);
        } else if (event instanceof Event.ConditionChanged e) {
            return new Note(
                    name(e.actor())
                            + (e.gained() ? " gains " : " loses ")
                            + e.condition().name(),
                    "",
                    e.gained() == e.condition().harmful() ? Tone.HARM : Tone.HELP);
        } else if (event instanceof Event.Fell e) {
            return new Note(name(e.actor()) + " falls", "", Tone.HARM);
        } else if (event instanceof Event.BattleStarted e) {
            return new Note(e.name(), "", Tone.HEADING);
        } else if (event instanceof Event.TurnStarted e && e.newRound()) {
            return new Note("Round " + e.round(), "", Tone.HEADING);
        } else if (event instanceof Event.BattleEnded e) {
            return new Note(
                    e.result() == Event.BattleEnded.Verdict.BROKEN_OFF
                            ? "The fight breaks off"
                            : Words.label(e.result()),
                    "",
                    Tone.HEADING);
        } else if (event instanceof Event.DoorMoved e) {
            return new Note(e.open() ? "The door opens" : "The door shuts", "", Tone.QUIET);
        } else if (event instanceof Event.Gained e) {
            return new Note(
                    (e.count() > 0 ? "Gained " : "Gave up ") + Math.abs(e.count()) + " × " + e.what(), "", Tone.HELP);
        } else if (event instanceof Event.Travelled e) {
            return new Note(e.mapName(), "", Tone.HEADING);
        } else if (event instanceof Event.Rested) {
            return new Note("The party rests, and regains its health and spells", "", Tone.HELP);
        }
        return event instanceof Event.Adjusted e ? new Note(e.notice(), "", Tone.QUIET) : null;
    }

    private String name(String id) {
        return world.actor(id).map(Actor::name).orElse("Someone");
    }
}
