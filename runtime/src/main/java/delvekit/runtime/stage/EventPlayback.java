package delvekit.runtime.stage;

import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Words;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.narration.Narration;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.schema.Schema;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.effects.Arrow;
import delvekit.runtime.effects.Leg;
import delvekit.runtime.effects.ParticleLayout;
import delvekit.runtime.effects.ParticleShow;
import delvekit.runtime.effects.Setting;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns one command's events into movement on a stage. Nothing is decided here, so it can be dropped at any moment. */
public final class EventPlayback implements Event.Handler {
    private static final double STEP_SECONDS = 0.11;
    private static final double LUNGE_SECONDS = 0.3;
    private static final double BETWEEN_NUMBERS = 0.3;

    /** Something that runs from 0 to 1; it is always given its last value, however late the frame. */
    private record Act(double start, double duration, DoubleConsumer progress) {}

    private final Stage stage;
    private final World after;
    private final List<Act> acts = new ArrayList<>();
    private final Map<String, Spot> places = new HashMap<>();
    private final Map<String, Double> nextNumber = new HashMap<>();
    private Optional<Spot> interest = Optional.empty();
    private Optional<Double> impact = Optional.empty();
    /** When the next event happens. */
    private double cursor;
    /** When all that has been laid out is over. */
    private double end;

    /** @param onEvent told of each event at the moment that it is shown */
    public EventPlayback(Stage stage, World after, List<Event> events, double now, Consumer<Event> onEvent) {
        this.stage = stage;
        this.after = after;
        cursor = now;
        end = now;
        for (Event event : events) {

            event.accept(this);
            acts.add(new Act(cursor, 0, unused -> onEvent.accept(event)));
        }
    }

    /** Moves everything to a time, and says whether it is all over. */
    public boolean advance(double now) {
        for (Iterator<Act> each = acts.iterator(); each.hasNext(); ) {
            Act act = each.next();
            if (now >= act.start()) {
                boolean over = now >= act.start() + act.duration();
                act.progress().accept(over ? 1 : (now - act.start()) / act.duration());
                if (over) {
                    each.remove();
                }
            }
        }
        return acts.isEmpty() && now >= end;
    }

    public double end() {
        return end;
    }

    /** When the first spell or shot lands; with none, when it is all over. */
    public double impact() {
        return impact.orElse(end);
    }

    /** Where a blow or spell is aimed, for the camera. */
    public Optional<Spot> interest() {
        return interest;
    }

    @Override
    public void on(Incident incident) {
        new Narration(after)
                .of(incident)
                .ifPresent(note -> number(incident.actor(), note.cry(), Theme.GOLD, token -> {}));
    }

    @Override
    public void on(Event.Checked check) {
        number(
                check.actor(),
                check.save()
                        ? check.passed() ? HudLabel.SAVED : Text.NONE
                        : check.passed() ? Text.NONE : HudLabel.FAILED,
                Theme.TEXT,
                token -> {});
    }

    @Override
    public void on(Event.DamageTaken damage) {
        number(
                damage.actor(),
                Text.of(Integer.toString(-damage.amount().total())),
                Theme.HARM,
                token -> token.setHitPoints(damage.hitPointsLeft()));
        animate(
                damage.actor(),
                nextNumber.getOrDefault(damage.actor(), cursor) - BETWEEN_NUMBERS,
                0.35,
                (token, share) -> token.setFlash(1 - share));
    }

    @Override
    public void on(Event.Bled bled) {
        number(bled.actor(), Text.of("-1"), Theme.HARM, token -> token.setHitPoints(bled.hitPointsLeft()));
    }

    @Override
    public void on(Event.Weakened loss) {
        number(
                loss.actor(),
                Text.concat(
                        -loss.amount().total(),
                        " ",
                        Text.of(loss.ability().shortName()).capitalised()),
                Theme.HARM,
                token -> {});
    }

    @Override
    public void on(Event.Healed healed) {
        number(
                healed.actor(),
                Text.of(Words.signed(healed.amount().total())),
                Theme.HELP,
                token -> token.setHitPoints(healed.hitPointsLeft()));
    }

    @Override
    public void on(Event.ConditionChanged change) {
        number(
                change.actor(),
                change.gained() && !change.condition().hidden()
                        ? change.condition().shownName()
                        : Text.NONE,
                Ink.of(change.condition().color()).mix(Ink.WHITE, 0.45),
                token -> token.setCondition(change.condition(), change.gained()));
    }

    @Override
    public void on(Event.HealthChanged change) {
        boolean down = change.health().compareTo(Health.DYING) >= 0;
        animate(change.actor(), nextNumber.getOrDefault(change.actor(), cursor), 0.35, (token, share) -> {
            token.setHealth(change.health());
            token.setFallen(!down ? 0 : token.isFallen() ? 1 : share);
        });
    }

    @Override
    public void on(Event.BattleStarted event) {
        pause(0.7);
    }

    @Override
    public void on(Event.TurnStarted event) {
        pause(0.12);
    }

    @Override
    public void on(Event.BattleEnded event) {
        pause(0.7);
    }

    @Override
    public void on(Event.Teleported jump) {
        double half = stage.token(jump.actor()).map(Token::squares).orElse(1) / 2.0;
        Spot to = new Spot(jump.to().x() + half, jump.to().y() + half);
        places.put(jump.actor(), to);
        animate(jump.actor(), cursor, 0, (token, share) -> move(token, to));
    }

    @Override
    public void on(Event.DoorMoved door) {
        acts.add(new Act(cursor, 0, unused -> stage.swing(door.door(), door.open())));
    }

    @Override
    public void on(Event.Travelled event) {
        pause(0.12);
    }

    @Override
    public void on(Event.Overkill slain) {
        stage.run(ParticleLayout.overkill(place(slain.actor())), cursor);
        number(slain.actor(), HudLabel.OVERKILL, Theme.GOLD, token -> {});
        animate(slain.actor(), cursor, 0.15, (token, share) -> token.setPresence(1 - share));
    }

    @Override
    public void on(Event.Barked bark) {
        stage.scriptOverlay().bark(bark.actor(), bark.text(), cursor);
    }

    @Override
    public void on(Event.Staged staged) {
        cursor = end;
        end += staged.seconds();
        acts.add(
                new Act(cursor, staged.seconds(), share -> stage.scriptOverlay().become(staged.scene(), share)));
        cursor = end;
    }

    @Override
    public void on(Event.Shown shown) {
        Spot at = new Spot(shown.where().centreX(), shown.where().centreY());
        after.module()
                .find(Kind.PRESET, shown.visual().preset())
                .ifPresent(preset -> launch(
                        ParticleLayout.spell(
                                preset,
                                Setting.over(
                                        shown.visual().color(), shown.where().squares()),
                                shown.visual().mark()),
                        at));
    }

    @Override
    public void on(Event.Sounded sound) {
        acts.add(new Act(
                cursor,
                0,
                unused -> Speaker.play(
                        Schema.defaults(VisualEffect.Noise.class).withFile(sound.sound()),
                        after.module().find(Kind.SOUND, sound.sound()))));
    }

    @Override
    public void on(Event.Appeared came) {
        came.at().ifPresent(area -> after.actor(came.actor()).ifPresent(actor -> stage.expect(actor, area)));
        animate(
                came.actor(),
                cursor,
                0.25,
                (token, share) -> token.setPresence(came.at().isPresent() ? share : 1 - share));
    }

    @Override
    public void on(Event.Reshaped event) {
        if (after.mapRef().equals(stage.world().mapRef())) {
            acts.add(new Act(cursor, 0, unused -> stage.reshape(after)));
        }
    }

    @Override
    public void on(Event.InitiativeRolled event) {}

    @Override
    public void on(Event.RoundStarted event) {}

    @Override
    public void on(Event.ZoneEnded event) {}

    @Override
    public void on(Event.GoldGained event) {}

    @Override
    public void on(Event.ExperienceGained event) {}

    @Override
    public void on(Event.ItemGained event) {}

    @Override
    public void on(Event.Opened event) {}

    @Override
    public void on(Event.Rested event) {}

    @Override
    public void on(Event.Spoke event) {}

    @Override
    public void on(Event.Announced event) {}

    @Override
    public void on(Event.Adjusted event) {}

    private void pause(double seconds) {
        cursor = end;
        end += seconds;
    }

    @Override
    public void on(Event.Used used) {
        cursor = end;
        Optional<VisualEffect> preset =
                stage.world().module().find(Kind.PRESET, used.visual().preset());
        if (preset.isEmpty()) {
            showZones(used);
            number(used.actor(), used.what().shownName(), Theme.GOLD, token -> {});
            return;
        }
        Spot aim = !used.aim().isAimed()
                ? place(used.actor())
                : used.aim().needsCreature() && !used.targets().isEmpty()
                        ? place(used.targets().get(0))
                        : Spot.of(used.at());
        launch(
                used.phases().isEmpty()
                        ? ParticleLayout.spell(
                                preset.get(),
                                new Setting(
                                        used.visual().color(),
                                        legs(used, aim),
                                        ground(used),
                                        targets(used),
                                        used.aim().isAimed() && used.aim().anchor() == Aim.Anchor.CASTER),
                                used.visual().mark())
                        : ParticleLayout.shapes(
                                preset.get(), used.visual(), legs(used, aim).get(0), used.phases()),
                aim);
        showZones(used);
        for (String target : used.targets()) {
            Square under = Square.containing(place(target).x(), place(target).y());
            IntStream.range(1, used.phases().size())
                    .filter(phase -> used.phases().get(phase).contains(under))
                    .findFirst()
                    .ifPresent(phase -> nextNumber.put(target, cursor + (phase - 1) * ParticleLayout.PHASE));
        }
        end = cursor + 0.6 + used.phases().size() * ParticleLayout.PHASE;
    }

    private Map<Spot, Integer> targets(Event.Used used) {
        Map<Spot, Integer> across = new LinkedHashMap<>();
        used.targets()
                .forEach(id -> across.put(
                        place(id), stage.token(id).map(Token::squares).orElse(1)));
        return across;
    }

    private static boolean leavesZone(Event.Used used) {
        return used.aim() instanceof Aim.Point
                || (used.aim().shapes().isEmpty()
                        && used.what().effects().stream().anyMatch(ConjureZoneEffect.class::isInstance));
    }

    private void showZones(Event.Used used) {
        if (leavesZone(used) && after.mapRef().equals(stage.world().mapRef())) {
            acts.add(new Act(cursor, 0, unused -> stage.showZones(after)));
        }
    }

    /** Of the zones that a spell leaves, the first is the thing itself, and the rest are such as a wall's heat. */
    private List<Square> ground(Event.Used used) {
        return after.zones().stream()
                .filter(zone -> leavesZone(used)
                        && zone.state().age() == 0
                        && (used.aim() instanceof Aim.Point
                                ? zone.state().at().equals(used.at())
                                        && used.squares().containsAll(zone.squares())
                                : zone.squares().containsAll(used.squares())
                                        && stage.world().zones().stream()
                                                .noneMatch(old -> old.state().equals(zone.state()))))
                .findFirst()
                .map(zone -> List.copyOf(zone.squares()))
                .orElse(used.squares());
    }

    /** A missile flies to each target, a chain from each to the next, a spell for several from the first to the rest, and a line to its far end. */
    private List<Leg> legs(Event.Used used, Spot aim) {
        Spot caster = place(used.actor());
        List<Spot> targets = used.targets().stream().map(this::place).toList();
        if (used.aim().needsCreature() && !targets.isEmpty()) {
            return IntStream.range(0, targets.size())
                    .mapToObj(i -> new Leg(
                            i == 0
                                    ? caster
                                    : used.aim() instanceof Aim.Chain
                                            ? targets.get(i - 1)
                                            : used.aim() instanceof Aim.Several ? targets.get(0) : caster,
                            targets.get(i)))
                    .toList();
        }
        return List.of(new Leg(
                caster,
                used.aim() instanceof Aim.Line
                        ? used.squares().stream()
                                .map(Spot::of)
                                .max(Comparator.comparingDouble(caster::distanceTo))
                                .orElse(aim)
                        // A cone may be pointed at a square far beyond its end.
                        : used.aim() instanceof Aim.Cone cone
                                ? caster.moved(caster.angleTo(aim), cone.length() * 0.6 / Square.FEET)
                                : aim));
    }

    @Override
    public void on(Event.Moved moved) {
        double half = stage.token(moved.actor()).map(Token::squares).orElse(1) / 2.0;
        List<Spot> way = Stream.concat(
                        Stream.of(place(moved.actor())),
                        moved.steps().stream().map(step -> new Spot(step.x() + half, step.y() + half)))
                .toList();
        // Followers set off with the leader; a walk that was interrupted carries on after its interruption.
        double start = places.containsKey(moved.actor()) || !nextNumber.keySet().equals(places.keySet()) ? end : cursor;
        boolean following = start < end;
        double duration = Math.max(moved.steps().size() * STEP_SECONDS, 0.13);
        places.put(moved.actor(), way.get(way.size() - 1));
        nextNumber.put(moved.actor(), start + duration);
        animate(
                moved.actor(),
                start,
                following ? Math.min(duration, end - start + STEP_SECONDS / 2) : duration,
                (token, share) -> {
                    double along = share * (way.size() - 1);
                    int index = Math.min(way.size() - 2, (int) along);
                    move(token, way.get(index).towards(way.get(index + 1), along - index));
                });
    }

    @Override
    public void on(Event.Attacked attack) {
        // Blows come one after another, but a spell's rays land together.
        cursor = attack.reach() == Event.Attacked.Reach.SPELL ? cursor : end;
        if (attack.opportunity()) {
            number(attack.actor(), HudLabel.OPPORTUNITY, Theme.GOLD, token -> {});
        }
        Spot from = place(attack.actor());
        Spot to = place(attack.target());
        if (attack.reach() == Event.Attacked.Reach.MELEE) {
            interest = Optional.of(to);
            animate(
                    attack.actor(),
                    cursor,
                    LUNGE_SECONDS,
                    (token, share) ->
                            move(token, from.moved(from.angleTo(to), 0.45 * Math.pow(Math.sin(share * Math.PI), 2))));
            cursor += LUNGE_SECONDS / 2;
        } else if (attack.reach() == Event.Attacked.Reach.RANGED) {
            double loosed = cursor;
            launch(ParticleLayout.shot(from, to), to);
            stage.loose(new Arrow(from, to, loosed, cursor));
        }
        if (attack.result() != Event.Attacked.Result.HIT) {
            number(
                    attack.target(),
                    attack.result().lands()
                            ? HudLabel.CRITICAL
                            : attack.result() == Event.Attacked.Result.MISS ? HudLabel.MISS : HudLabel.CONCEALED,
                    attack.result().lands() ? Theme.GOLD : Theme.TEXT,
                    token -> {});
        }
        if (attack.result().lands()) {
            stage.run(ParticleLayout.blow(to), cursor);
        }
    }

    private void launch(ParticleShow show, Spot aim) {
        interest = Optional.of(aim);
        stage.run(show, cursor);
        cursor += show.impact();
        impact = impact.or(() -> Optional.of(cursor));
        end = Math.max(end, cursor);
    }

    /** Floats a word or number off a creature, after any that are already leaving it. */
    private void number(String actor, Text text, Ink ink, Consumer<Token> change) {
        double start = Math.max(cursor, nextNumber.getOrDefault(actor, cursor));
        nextNumber.put(actor, start + (text.isEmpty() ? 0 : BETWEEN_NUMBERS));
        animate(actor, start, 0, (token, share) -> {
            stage.say(text, ink, token, start);
            change.accept(token);
        });
        end = Math.max(end, start + (text.isEmpty() ? 0 : BETWEEN_NUMBERS));
    }

    private void animate(String actor, double start, double duration, ObjDoubleConsumer<Token> change) {
        stage.token(actor).ifPresent(token -> acts.add(new Act(start, duration, share -> change.accept(token, share))));
        end = Math.max(end, start + duration);
    }

    private Spot place(String actor) {
        return Optional.ofNullable(places.get(actor))
                .or(() -> stage.token(actor).map(token -> new Spot(token.x(), token.y())))
                .orElse(new Spot(0, 0));
    }

    private static void move(Token token, Spot to) {
        token.moveTo(to.x(), to.y());
    }
}
