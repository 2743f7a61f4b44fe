package delvekit.model.narration;

import delvekit.model.content.Stance;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Words;
import delvekit.model.module.WallKinds;
import delvekit.model.query.Letters;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.sheet.Sum;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Events in words, for the log. */
public final class Narration implements Event.Handler {
    /**
     * @param detail the sums behind the line; empty when nothing was rolled
     * @param cry floats off the token of the creature that it is about
     * @param about the ids of the creatures that it names
     */
    public record Note(Text text, Text detail, Tone tone, Text cry, List<String> about) {
        public Note(Text text, Text detail, Tone tone, Text cry) {
            this(text, detail, tone, cry, List.of());
        }

        public Note(Text text, Text detail, Tone tone) {
            this(text, detail, tone, Text.NONE);
        }
    }

    /** Harm and help are as the party sees them. */
    public enum Tone {
        PLAIN,
        QUIET,
        HARM,
        HELP,
        HEADING
    }

    private final World world;
    private final World after;
    private final List<String> named = new ArrayList<>();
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
        named.clear();
        event.accept(this);
        return told.map(
                note -> new Note(note.text(), note.detail(), forTheParty(note.tone()), note.cry(), List.copyOf(named)));
    }

    private Tone forTheParty(Tone tone) {
        Stance side = named.stream()
                .findFirst()
                .flatMap(this::actor)
                .map(Actor::loyalty)
                .orElse(Stance.ALLIED);
        return side == Stance.ALLIED || (tone != Tone.HARM && tone != Tone.HELP)
                ? tone
                : side == Stance.NEUTRAL ? Tone.PLAIN : tone == Tone.HARM ? Tone.HELP : Tone.HARM;
    }

    private void tell(Text line, Text detail, Tone tone) {
        told = Optional.of(new Note(line, detail, tone));
    }

    @Override
    public void on(Incident incident) {
        incident.accept(new IncidentNarration(world.module(), this::name, note -> told = Optional.of(note)));
    }

    @Override
    public void on(Event.Attacked e) {
        // A trap's attack has no attacker of its own.
        Text line = e.actor().equals(e.target())
                ? (e.result().lands() ? LogLine.IS_HIT : LogLine.IS_MISSED).with(name(e.target()))
                : e.opportunity()
                        ? switch (e.result()) {
                            case MISS, CONCEALED ->
                                isUsualWeapon(e)
                                        ? LogLine.OPPORTUNITY_MISSES.with(name(e.actor()), name(e.target()))
                                        : LogLine.OPPORTUNITY_MISSES_WITH.with(
                                                name(e.actor()), name(e.target()), e.with());
                            case HIT ->
                                isUsualWeapon(e)
                                        ? LogLine.OPPORTUNITY_HITS.with(name(e.actor()), name(e.target()))
                                        : LogLine.OPPORTUNITY_HITS_WITH.with(
                                                name(e.actor()), name(e.target()), e.with());
                            case CRITICAL ->
                                isUsualWeapon(e)
                                        ? LogLine.OPPORTUNITY_CRITICALLY_HITS.with(name(e.actor()), name(e.target()))
                                        : LogLine.OPPORTUNITY_CRITICALLY_HITS_WITH.with(
                                                name(e.actor()), name(e.target()), e.with());
                        }
                        : switch (e.result()) {
                            case MISS, CONCEALED ->
                                isUsualWeapon(e)
                                        ? LogLine.MISSES.with(name(e.actor()), name(e.target()))
                                        : LogLine.MISSES_WITH.with(name(e.actor()), name(e.target()), e.with());
                            case HIT ->
                                isUsualWeapon(e)
                                        ? LogLine.HITS.with(name(e.actor()), name(e.target()))
                                        : LogLine.HITS_WITH.with(name(e.actor()), name(e.target()), e.with());
                            case CRITICAL ->
                                isUsualWeapon(e)
                                        ? LogLine.CRITICALLY_HITS.with(name(e.actor()), name(e.target()))
                                        : LogLine.CRITICALLY_HITS_WITH.with(
                                                name(e.actor()), name(e.target()), e.with());
                        };
        if (e.roll().terms().isEmpty()) {
            tell(line, Text.NONE, Tone.PLAIN);
        } else {
            tell(
                    e.result() == Event.Attacked.Result.CONCEALED
                            ? LogLine.CONCEALED.with(line)
                            : Text.concat(
                                    line,
                                    " ",
                                    versus(e.roll(), e.armorClass(), e.result().lands())),
                    Text.concat(
                            e.with(),
                            ": ",
                            e.roll().explained(),
                            "\n",
                            LogLine.ARMOR_CLASS.with(e.armorClass().explained())),
                    Tone.PLAIN);
        }
    }

    @Override
    public void on(Event.Used e) {
        Text what = Text.concat(
                e.what().shownName(),
                e.metamagic().stream()
                        .map(feat -> Text.concat(
                                " ", LogLine.WITH.with(world.module().shownName(Feat.class, feat))))
                        .collect(Text.joining()));
        tell(
                e.what() instanceof Spell
                        ? LogLine.CASTS.with(name(e.actor()), what)
                        : e.aim() instanceof Aim.OneCreature
                                        && e.what() instanceof Action
                                        && !e.targets().isEmpty()
                                ? LogLine.USES_ON.with(
                                        name(e.actor()), what, name(e.targets().get(0)))
                                : LogLine.USES.with(name(e.actor()), what),
                Text.NONE,
                Tone.PLAIN);
    }

    @Override
    public void on(Event.Checked e) {
        // English alone needs the two articles, and another language gives both the same words.
        boolean vowel = e.what().toString().matches("[AEIOU].*");
        Text line = e.passed()
                ? vowel
                        ? LogLine.MAKES_AN.with(name(e.actor()), e.what())
                        : LogLine.MAKES_A.with(name(e.actor()), e.what())
                : vowel
                        ? LogLine.FAILS_AN.with(name(e.actor()), e.what())
                        : LogLine.FAILS_A.with(name(e.actor()), e.what());
        tell(
                Text.concat(line, " ", versus(e.roll(), e.against(), e.passed())),
                Text.concat(
                        LogLine.ROLL.with(e.roll().explained()),
                        "\n",
                        LogLine.AGAINST.with(e.against().explained())),
                Tone.PLAIN);
    }

    @Override
    public void on(Event.DamageTaken e) {
        Optional<Sum.Term> stopper = e.amount().terms().stream()
                .filter(term -> term.amount() < 0 && e.amount().total() == 0)
                .reduce((first, last) -> last);
        if (stopper.isPresent()) {
            tell(
                    LogLine.TAKES_NO_DAMAGE.with(
                            name(e.actor()),
                            Words.plain(e.type()),
                            stopper.get().label()),
                    e.amount().explained(),
                    Tone.HELP);
            return;
        }
        tell(
                LogLine.TAKES_DAMAGE.with(name(e.actor()), e.amount().total(), Words.plain(e.type())),
                e.amount().explained(),
                Tone.HARM);
    }

    @Override
    public void on(Event.Bled e) {
        tell(LogLine.IS_AT_FROM.with(name(e.actor()), e.hitPointsLeft(), e.why()), Text.NONE, Tone.HARM);
    }

    @Override
    public void on(Event.Weakened e) {
        tell(
                LogLine.TAKES_DAMAGE.with(name(e.actor()), e.amount().total(), Words.label(e.ability())),
                e.amount().explained(),
                Tone.HARM);
    }

    @Override
    public void on(Event.Healed e) {
        tell(
                LogLine.REGAINS_HIT_POINTS.with(name(e.actor()), e.amount().total()),
                e.amount().explained(),
                Tone.HELP);
    }

    @Override
    public void on(Event.ConditionChanged e) {
        if (e.condition().hidden()) {
            return;
        }
        tell(
                e.gained()
                        ? LogLine.IS.with(name(e.actor()), e.condition().shownName())
                        : LogLine.IS_NO_LONGER.with(
                                name(e.actor()), e.condition().shownName()),
                e.gained() ? Text.of(e.condition().description()) : Text.NONE,
                e.gained() == e.condition().harmful() ? Tone.HARM : Tone.HELP);
    }

    @Override
    public void on(Event.HealthChanged e) {
        tell(
                switch (e.health()) {
                    case STANDING -> LogLine.IS_UP_AGAIN.with(name(e.actor()));
                    case DISABLED -> LogLine.IS_DISABLED.with(name(e.actor()));
                    case DYING -> LogLine.IS_DYING.with(name(e.actor()));
                    case STABLE -> LogLine.UNCONSCIOUS_BUT_STABLE.with(name(e.actor()));
                    case DEAD -> LogLine.DIES.with(name(e.actor()));
                },
                Text.NONE,
                e.health() == Health.STANDING ? Tone.HELP : Tone.HARM);
    }

    @Override
    public void on(Event.BattleStarted e) {
        tell(e.name(), Text.NONE, Tone.HEADING);
    }

    @Override
    public void on(Event.InitiativeRolled e) {
        tell(
                LogLine.ROLLS_FOR_INITIATIVE.with(name(e.actor()), e.roll().total()),
                e.roll().explained(),
                Tone.QUIET);
    }

    @Override
    public void on(Event.RoundStarted e) {
        tell(e.round() == 0 ? LogLine.SURPRISE_ROUND : LogLine.ROUND.with(e.round()), Text.NONE, Tone.HEADING);
    }

    @Override
    public void on(Event.BattleEnded e) {
        tell(
                switch (e.result()) {
                    case VICTORY -> LogLine.VICTORY;
                    case DEFEAT -> LogLine.DEFEAT;
                    case BROKEN_OFF -> LogLine.FIGHT_BREAKS_OFF;
                },
                Text.NONE,
                Tone.HEADING);
    }

    @Override
    public void on(Event.ZoneEnded e) {
        tell(LogLine.ENDS.with(e.name()), Text.NONE, Tone.QUIET);
    }

    @Override
    public void on(Event.DoorMoved e) {
        MapObject moved = after.map().thing(e.door()).orElse(null);
        if (moved instanceof Door door && !door.isPlain()) {
            tell(
                    (e.open() ? LogLine.NAMED_DOOR_OPENS : LogLine.NAMED_DOOR_SHUTS)
                            .with(Text.of(new WallKinds(after.module()).nameOf(door))
                                    .capitalised()),
                    Text.NONE,
                    Tone.QUIET);
        } else if (!(moved instanceof Chest)) {
            tell(e.open() ? LogLine.THE_DOOR_OPENS : LogLine.THE_DOOR_SHUTS, Text.NONE, Tone.QUIET);
        }
    }

    @Override
    public void on(Event.GoldGained e) {
        gained(e.count(), LogLine.GOLD);
    }

    @Override
    public void on(Event.ExperienceGained e) {
        gained(e.count(), LogLine.EXPERIENCE);
    }

    @Override
    public void on(Event.ItemGained e) {
        tell(
                e.count() > 0
                        ? LogLine.GAINED.with(Math.abs(e.count()), e.name())
                        : LogLine.GAVE_UP.with(Math.abs(e.count()), e.name()),
                Text.NONE,
                Tone.HELP);
    }

    @Override
    public void on(Event.Travelled e) {
        tell(e.mapName(), Text.NONE, Tone.HEADING);
    }

    @Override
    public void on(Event.Overkill e) {
        tell(LogLine.OVERKILL_NOTHING_IS_LEFT_OF.with(name(e.actor())), Text.NONE, Tone.HARM);
    }

    @Override
    public void on(Event.Rested e) {
        tell(LogLine.PARTY_RESTS_AND_REGAINS_ITS_HEALTH, Text.NONE, Tone.HELP);
    }

    @Override
    public void on(Event.Spoke e) {
        tell(Text.verbatim(e.text()), Text.NONE, Tone.QUIET);
    }

    @Override
    public void on(Event.Barked e) {
        tell(
                Text.verbatim(Text.concat(name(e.actor()), ": ", e.text())
                        .in(after.phrasebook().language())),
                Text.NONE,
                Tone.QUIET);
    }

    @Override
    public void on(Event.Announced e) {
        tell(e.text(), Text.NONE, e.bad() ? Tone.HARM : Tone.HELP);
    }

    @Override
    public void on(Event.Adjusted e) {
        tell(e.notice(), Text.NONE, Tone.QUIET);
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

    private void gained(int count, Text what) {
        tell(
                count > 0
                        ? LogLine.GAINED_AMOUNT.with(Math.abs(count), what)
                        : LogLine.GAVE_UP_AMOUNT.with(Math.abs(count), what),
                Text.NONE,
                Tone.HELP);
    }

    /** Names the die where it decided against the numbers. */
    private static Text versus(Sum roll, Sum against, boolean won) {
        int natural = won ? 20 : 1;
        return won != (roll.total() >= against.total())
                        && roll.terms().stream().limit(1).anyMatch(die -> die.amount() == natural)
                ? LogLine.VS_NATURAL.with(roll.total(), against.total(), natural)
                : LogLine.VS.with(roll.total(), against.total());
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

    private Text name(String id) {
        named.add(id);
        World fought = after.battle().flatMap(fight -> fight.slot(id)).isPresent() ? after : world;
        return actor(id).map(actor -> Letters.name(fought, actor)).orElse(LogLine.SOMEONE);
    }
}
