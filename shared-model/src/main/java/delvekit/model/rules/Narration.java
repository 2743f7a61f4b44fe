package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Aim;
import delvekit.model.content.Feat;
import delvekit.model.content.Spell;
import delvekit.model.content.Thing;
import delvekit.model.core.Sum;
import delvekit.model.core.Words;
import java.util.Optional;
import java.util.stream.Collectors;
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
    private final World after;

    /** @param world the one in which the command was given, which still holds everyone who took part */
    public Narration(World world) {
        this(world, world);
    }

    /** @param after has those whom the command brought on */
    public Narration(World world, World after) {
        this.world = world;
        this.after = after;
    }

    public Optional<Note> of(Event event) {
        return Optional.ofNullable(rolls(event))
                .or(() -> Optional.ofNullable(fortunes(event)))
                .or(() -> Optional.ofNullable(happenings(event)));
    }

    private static String versus(Sum roll, Sum against) {
        return " (" + roll.total() + " vs " + against.total() + ")";
    }

    private @Nullable Note rolls(Event event) {
        if (event instanceof Event.Attacked e) {
            String verb = switch (e.result()) {
                case MISS, CONCEALED -> " misses ";
                case HIT -> " hits ";
                case CRITICAL -> " critically hits ";
            };
            String line = (e.opportunity() ? "Opportunity: " : "")
                    + name(e.actor())
                    + verb
                    + name(e.target())
                    + (isUsualWeapon(e) ? "" : " with " + e.with());
            return e.roll().terms().isEmpty()
                    ? new Note(line, "", Tone.PLAIN)
                    : new Note(
                            line
                                    + (e.result() == Event.Attacked.Result.CONCEALED
                                            ? " (concealed)"
                                            : versus(e.roll(), e.armorClass())),
                            e.with() + ": " + e.roll() + "\nArmor class: " + e.armorClass(),
                            Tone.PLAIN);
        } else if (event instanceof Event.Checked e) {
            return new Note(
                    name(e.actor())
                            + (e.passed() ? " makes " : " fails ")
                            + (e.what().matches("[AEIOU].*") ? "an " : "a ")
                            + e.what()
                            + versus(e.roll(), e.against()),
                    "Roll: " + e.roll() + "\nAgainst: " + e.against(),
                    Tone.PLAIN);
        } else if (event instanceof Event.DamageTaken e) {
            return new Note(
                    name(e.actor()) + " takes " + e.amount().total() + " " + Words.plain(e.type()) + " damage",
                    e.amount().toString(),
                    Tone.HARM);
        } else if (event instanceof Event.Weakened e) {
            return new Note(
                    name(e.actor()) + " takes " + e.amount().total() + " " + Words.label(e.ability()) + " damage",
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

    private @Nullable Note fortunes(Event event) {
        if (event instanceof Event.Used e) {
            return new Note(
                    name(e.actor())
                            + (e.what() instanceof Spell ? " casts " : " uses ")
                            + e.what().name()
                            + e.metamagic().stream()
                                    .map(feat -> " with " + world.module().of(Feat.class, feat))
                                    .collect(Collectors.joining())
                            + (e.aim() instanceof Aim.OneCreature
                                            && e.what() instanceof Action
                                            && !e.targets().isEmpty()
                                    ? " on " + name(e.targets().get(0))
                                    : ""),
                    "",
                    Tone.PLAIN);
        } else if (event instanceof Event.ConditionChanged e) {
            return new Note(
                    name(e.actor())
                            + (e.gained() ? " is " : " is no longer ")
                            + e.condition().name(),
                    e.gained() ? String.join("\n", Description.of(e.condition(), world.module())) : "",
                    e.gained() == e.condition().harmful() ? Tone.HARM : Tone.HELP);
        } else if (event instanceof Event.HealthChanged e) {
            String verb = switch (e.health()) {
                case STANDING -> " is up again";
                case DISABLED -> " is disabled";
                case DYING -> " is dying";
                case STABLE -> " is unconscious, but stable";
                case DEAD -> " dies";
            };
            return new Note(name(e.actor()) + verb, "", e.health() == Health.STANDING ? Tone.HELP : Tone.HARM);
        } else if (event instanceof Event.Bled e) {
            return new Note(name(e.actor()) + " is at " + e.hitPointsLeft() + " from " + e.why(), "", Tone.HARM);
        }
        if (event instanceof Event.Overkill e) {
            return new Note("Overkill: nothing is left of " + name(e.actor()), "", Tone.HARM);
        }
        return event instanceof Event.Told e
                ? new Note(name(e.actor()) + " " + e.text(), e.detail(), Tone.PLAIN)
                : null;
    }

    private @Nullable Note happenings(Event event) {
        if (event instanceof Event.BattleStarted e) {
            return new Note(e.name(), "", Tone.HEADING);
        } else if (event instanceof Event.RoundStarted e) {
            return new Note(e.round() == 0 ? "Surprise round" : "Round " + e.round(), "", Tone.HEADING);
        } else if (event instanceof Event.BattleEnded e) {
            return new Note(
                    e.result() == Event.BattleEnded.Verdict.BROKEN_OFF
                            ? "The fight breaks off"
                            : Words.label(e.result()),
                    "",
                    Tone.HEADING);
        } else if (event instanceof Event.DoorMoved e) {
            return after.map().thing(e.door()).orElse(null) instanceof Thing.Chest
                    ? null
                    : new Note(e.open() ? "The door opens" : "The door shuts", "", Tone.QUIET);
        } else if (event instanceof Event.Gained e) {
            return new Note(
                    (e.count() > 0 ? "Gained " : "Gave up ")
                            + Math.abs(e.count())
                            + (e.what().matches("gold|experience") ? " " : " × ")
                            + e.what(),
                    "",
                    Tone.HELP);
        } else if (event instanceof Event.Travelled e) {
            return new Note(e.mapName(), "", Tone.HEADING);
        } else if (event instanceof Event.ZoneEnded e) {
            return new Note(e.name() + " ends", "", Tone.QUIET);
        } else if (event instanceof Event.Spoke e) {
            return new Note(e.text(), "", Tone.QUIET);
        } else if (event instanceof Event.Barked e) {
            return new Note(name(e.actor()) + ": " + e.text(), "", Tone.QUIET);
        } else if (event instanceof Event.Announced e) {
            return new Note(e.text(), "", Tone.HELP);
        } else if (event instanceof Event.Rested) {
            return new Note("The party rests, and regains its health and spells", "", Tone.HELP);
        }
        return event instanceof Event.Adjusted e ? new Note(e.notice(), "", Tone.QUIET) : null;
    }

    /** What a creature has in its hand goes without saying. */
    private boolean isUsualWeapon(Event.Attacked attack) {
        return world.actor(attack.actor())
                .map(actor -> actor.sheet().attacks().get(0))
                .filter(first -> first.item().isSet() && first.name().equals(attack.with()))
                .isPresent();
    }

    private String name(String id) {
        return world.actor(id).or(() -> after.actor(id)).map(Actor::name).orElse("Someone");
    }
}
