package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Aim;
import delvekit.model.content.Feat;
import delvekit.model.content.Spell;
import delvekit.model.content.Thing;
import delvekit.model.core.Words;
import delvekit.model.sheet.Sum;
import java.util.Optional;
import java.util.stream.Collectors;

/** Events in words, for the log. */
public final class Narration implements Event.Handler {
    /**
     * @param detail the sums behind the line; empty when nothing was rolled
     * @param cry floats off the token of the creature that it is about
     */
    public record Note(String text, String detail, Tone tone, String cry) {
        public Note(String text, String detail, Tone tone) {
            this(text, detail, tone, "");
        }
    }

    public enum Tone {
        PLAIN,
        QUIET,
        HARM,
        HELP,
        HEADING
    }

    private final World world;
    private final World after;
    private Optional<Note> told = Optional.empty();

    /** @param world the one in which the command was given, which still holds everyone who took part */
    public Narration(World world) {
        this(world, world);
    }

    /** @param after has those whom the command brought on */
    public Narration(World world, World after) {
        this.world = world;
        this.after = after;
    }

    /** Empty for an event that is only shown. */
    public Optional<Note> of(Event event) {
        told = Optional.empty();
        event.accept(this);
        return told;
    }

    private void tell(String line, String detail, Tone tone) {
        told = Optional.of(new Note(line, detail, tone));
    }

    @Override
    public void on(Incident incident) {
        incident.accept(new IncidentNarration(world.module(), this::actor, note -> told = Optional.of(note)));
    }

    @Override
    public void on(Event.Attacked e) {
        String line = (e.opportunity() ? "Opportunity: " : "")
                + name(e.actor())
                + switch (e.result()) {
                    case MISS, CONCEALED -> " misses ";
                    case HIT -> " hits ";
                    case CRITICAL -> " critically hits ";
                }
                + name(e.target())
                + (isUsualWeapon(e) ? "" : " with " + e.with());
        if (e.roll().terms().isEmpty()) {
            tell(line, "", Tone.PLAIN);
        } else {
            tell(
                    e.result() == Event.Attacked.Result.CONCEALED
                            ? line + " (concealed)"
                            : line + " " + versus(e.roll(), e.armorClass()),
                    e.with() + ": " + e.roll().explained() + "\nArmor class: "
                            + e.armorClass().explained(),
                    Tone.PLAIN);
        }
    }

    @Override
    public void on(Event.Used e) {
        String what = e.what().name()
                + e.metamagic().stream()
                        .map(feat -> " with " + world.module().of(Feat.class, feat))
                        .collect(Collectors.joining());
        tell(
                e.what() instanceof Spell
                        ? name(e.actor()) + " casts " + what
                        : e.aim() instanceof Aim.OneCreature
                                        && e.what() instanceof Action
                                        && !e.targets().isEmpty()
                                ? name(e.actor()) + " uses " + what + " on "
                                        + name(e.targets().get(0))
                                : name(e.actor()) + " uses " + what,
                "",
                Tone.PLAIN);
    }

    @Override
    public void on(Event.Checked e) {
        // English alone needs the two articles, and another language gives both the same words.
        boolean vowel = e.what().toString().matches("[AEIOU].*");
        String line = name(e.actor()) + (e.passed() ? " makes " : " fails ") + (vowel ? "an " : "a ") + e.what();
        tell(
                line + " " + versus(e.roll(), e.against()),
                "Roll: " + e.roll().explained() + "\nAgainst: " + e.against().explained(),
                Tone.PLAIN);
    }

    @Override
    public void on(Event.DamageTaken e) {
        tell(
                name(e.actor()) + " takes " + e.amount().total() + " " + Words.plain(e.type()) + " damage",
                e.amount().explained(),
                Tone.HARM);
    }

    @Override
    public void on(Event.Bled e) {
        tell(name(e.actor()) + " is at " + e.hitPointsLeft() + " from " + e.why(), "", Tone.HARM);
    }

    @Override
    public void on(Event.Weakened e) {
        tell(
                name(e.actor()) + " takes " + e.amount().total() + " " + Words.label(e.ability()) + " damage",
                e.amount().explained(),
                Tone.HARM);
    }

    @Override
    public void on(Event.Healed e) {
        tell(
                name(e.actor()) + " regains " + Words.count(e.amount().total(), "hit point"),
                e.amount().explained(),
                Tone.HELP);
    }

    @Override
    public void on(Event.ConditionChanged e) {
        tell(
                name(e.actor())
                        + (e.gained() ? " is " : " is no longer ")
                        + e.condition().name(),
                e.gained() ? String.join("\n", Description.of(e.condition(), world.module())) : "",
                e.gained() == e.condition().harmful() ? Tone.HARM : Tone.HELP);
    }

    @Override
    public void on(Event.HealthChanged e) {
        tell(
                name(e.actor())
                        + switch (e.health()) {
                            case STANDING -> " is up again";
                            case DISABLED -> " is disabled";
                            case DYING -> " is dying";
                            case STABLE -> " is unconscious, but stable";
                            case DEAD -> " dies";
                        },
                "",
                e.health() == Health.STANDING ? Tone.HELP : Tone.HARM);
    }

    @Override
    public void on(Event.BattleStarted e) {
        tell(e.name(), "", Tone.HEADING);
    }

    @Override
    public void on(Event.InitiativeRolled e) {
        tell(
                name(e.actor()) + " rolls " + e.roll().total() + " for initiative",
                e.roll().explained(),
                Tone.QUIET);
    }

    @Override
    public void on(Event.RoundStarted e) {
        tell(e.round() == 0 ? "Surprise round" : "Round " + e.round(), "", Tone.HEADING);
    }

    @Override
    public void on(Event.BattleEnded e) {
        tell(
                switch (e.result()) {
                    case VICTORY -> "Victory";
                    case DEFEAT -> "Defeat";
                    case BROKEN_OFF -> "The fight breaks off";
                },
                "",
                Tone.HEADING);
    }

    @Override
    public void on(Event.ZoneEnded e) {
        tell(e.name() + " ends", "", Tone.QUIET);
    }

    @Override
    public void on(Event.DoorMoved e) {
        if (!(after.map().thing(e.door()).orElse(null) instanceof Thing.Chest)) {
            tell(e.open() ? "The door opens" : "The door shuts", "", Tone.QUIET);
        }
    }

    @Override
    public void on(Event.GoldGained e) {
        gained(e.count(), "gold");
    }

    @Override
    public void on(Event.ExperienceGained e) {
        gained(e.count(), "experience");
    }

    @Override
    public void on(Event.ItemGained e) {
        tell((e.count() > 0 ? "Gained " : "Gave up ") + Math.abs(e.count()) + " × " + e.name(), "", Tone.HELP);
    }

    @Override
    public void on(Event.Travelled e) {
        tell(e.mapName(), "", Tone.HEADING);
    }

    @Override
    public void on(Event.Overkill e) {
        tell("Overkill: nothing is left of " + name(e.actor()), "", Tone.HARM);
    }

    @Override
    public void on(Event.Rested e) {
        tell("The party rests, and regains its health and spells", "", Tone.HELP);
    }

    @Override
    public void on(Event.Spoke e) {
        tell(e.text(), "", Tone.QUIET);
    }

    @Override
    public void on(Event.Barked e) {
        tell(name(e.actor()) + ": " + e.text(), "", Tone.QUIET);
    }

    @Override
    public void on(Event.Announced e) {
        tell(e.text(), "", Tone.HELP);
    }

    @Override
    public void on(Event.Adjusted e) {
        tell(e.notice(), "", Tone.QUIET);
    }

    @Override
    public void on(Event.Moved e) {}

    @Override
    public void on(Event.TurnStarted e) {}

    @Override
    public void on(Event.Teleported e) {}

    @Override
    public void on(Event.Opened e) {}

    @Override
    public void on(Event.Staged e) {}

    @Override
    public void on(Event.Shown e) {}

    @Override
    public void on(Event.Sounded e) {}

    @Override
    public void on(Event.Appeared e) {}

    @Override
    public void on(Event.Reshaped e) {}

    private void gained(int count, String what) {
        tell((count > 0 ? "Gained " : "Gave up ") + Math.abs(count) + " " + what, "", Tone.HELP);
    }

    private static String versus(Sum roll, Sum against) {
        return "(" + roll.total() + " vs " + against.total() + ")";
    }

    /** What a creature has in its hand goes without saying. */
    private boolean isUsualWeapon(Event.Attacked attack) {
        return world.actor(attack.actor())
                .map(actor -> actor.sheet().attacks().get(0))
                .filter(first -> first.item().isSet() && first.name().equals(attack.with()))
                .isPresent();
    }

    private Optional<Actor> actor(String id) {
        return world.actor(id).or(() -> after.actor(id));
    }

    private String name(String id) {
        return actor(id).map(Actor::name).orElse("Someone");
    }
}
