package delvekit.runtime.preview;

import delvekit.model.content.area.Aim;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.engine.StagedFight;
import delvekit.model.example.ExampleScene;
import delvekit.model.example.KeptExample;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.RulesText;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Targeting;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Footprint;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One use of a spell, action or item by the real rules, or one round of what follows it.
 *
 * @param watched the id of the creature whose hit points and conditions are spelt out; empty for none
 */
public record PreviewRun(
        World before,
        World after,
        List<Event> events,
        Targeting hit,
        Square aim,
        Area view,
        String caption,
        String watched) {
    private static final int SMALLEST_VIEW = 5;
    private static final int MOST_TURNS = 60;

    /** In squares. A line is shown only so far beyond the last that it strikes, and a wall so far from its aim. */
    private static final int LINE_BEYOND = 4;

    /** One step of an example, which aims at nothing of its own. */
    public static PreviewRun of(ExampleScene scene, String caption) {
        Area map = scene.before().map().bounds();

        return new PreviewRun(
                scene.before(),
                scene.after(),
                scene.events(),
                nothingAt(map.corner()),
                map.corner(),
                map.grown(Math.max(1, (SMALLEST_VIEW + 2 - map.height()) / 2)),
                caption,
                "");
    }

    /** Throws {@link BadInput} with the rules' reason when the spell cannot be cast at all. */
    public static PreviewRun of(GameModule module, PreviewSubject subject, PreviewSettings set, long seed) {
        PreviewFixture fixture = PreviewFixture.of(module, subject, set);
        World before = Engine.world(fixture.module(), fixture.state());
        Dice dice = set.dice(seed);
        Outcome.Done done = apply(fixture.module(), fixture.state(), fixture.command(), dice);
        EffectSource source = fixture.source(before);
        Targeting hit = Targeting.of(before, source, subject.what(), fixture.aim());
        List<Event> events = done.events().stream()
                .takeWhile(event -> !(event instanceof Event.BattleStarted || event instanceof Event.BattleEnded))
                .toList();
        GameState state = done.state();
        if (set.then() != PreviewSettings.Then.NOTHING) {
            events = new ArrayList<>(events);
            state = spar(fixture, state, set, seed, events);
        }
        World start = before;
        for (int round = 0; round < set.round(); round++) {
            start = Engine.world(fixture.module(), state);
            events = new ArrayList<>();
            for (int turn = 0;
                    turn < MOST_TURNS
                            && state.battle().isPresent()
                            && !events.contains(new Event.TurnStarted(PreviewFixture.ID));
                    turn++) {
                done = apply(
                        fixture.module(),
                        state,
                        new EndTurn(state.battle().get().current()),
                        dice);
                events.addAll(done.events());
                state = done.state();
            }
        }
        World after = Engine.world(fixture.module(), state);
        // The view holds still while things are dragged about.
        Area view = set.moved().isEmpty()
                ? framing(before, after, fixture, hit)
                : of(module, subject, set.withMoved(List.of()).withRound(0), seed)
                        .view();
        String told = set.round() > 0
                ? "round " + set.round() + " after"
                : hit.aim() instanceof Aim.Point
                        ? Words.count(hit.squares().size(), "square")
                        : Words.count(hit.targets().stream().distinct().count(), "target");
        return new PreviewRun(
                start,
                after,
                Lists.without(events, event -> event instanceof Event.TurnStarted),
                hit,
                fixture.aim(),
                view,
                subject.kind().equals(Kind.SPELL)
                        ? "Caster level " + source.level() + " · " + told
                        : Words.capital(told),
                fixture.watched());
    }

    /** Has the one that is watched trade blows with its partner, and adds what comes of them to some events. */
    private static GameState spar(
            PreviewFixture fixture, GameState state, PreviewSettings set, long seed, List<Event> events) {
        List<Battle.Slot> order = Engine.world(fixture.module(), state).actors().stream()
                .map(actor -> new Battle.Slot(actor.id(), 0, 0, false, false))
                .toList();
        StagedFight fight = new StagedFight(
                fixture.module(), state.withBattle(Optional.of(Battle.begun(Ref.none(), 1, order, PreviewFixture.ID))));
        boolean struck = set.then() == PreviewSettings.Then.THE_TARGET_IS_STRUCK;
        Attack attack = struck
                ? new Attack(PreviewFixture.PARTNER, fixture.watched())
                : new Attack(fixture.watched(), PreviewFixture.PARTNER);
        for (int blow = 0; blow < set.blows(); blow++) {
            Optional<Text> refusal = fight.take(attack.actor(), attack, set.dice(seed * set.blows() + blow));
            if (refusal.isPresent()) {
                events.add(new Event.Barked(attack.actor(), refusal.get().toString()));
                break;
            }
            events.addAll(fight.events());
        }
        return fight.world().origin();
    }

    /** The caster and all that it reaches, with a little room round them. */
    private static Area framing(World before, World after, PreviewFixture fixture, Targeting hit) {
        Area caster = before.heroes().get(0).area();
        int furthest = !(hit.aim() instanceof Aim.Line)
                ? Integer.MAX_VALUE
                : hit.targets().stream()
                                .mapToInt(target -> caster.stepsTo(target.area()))
                                .reduce(SMALLEST_VIEW, Math::max)
                        + LINE_BEYOND;
        boolean wall =
                after.zones().stream().anyMatch(zone -> zone.zone().line().exists());
        Stream<Square> left = hit.aim() instanceof Aim.Point
                ? Stream.empty()
                : after.zones().stream().flatMap(zone -> zone.squares().stream());
        Stream<Area> reached = Stream.concat(
                        Stream.concat(hit.squares().stream(), left),
                        Stream.of(fixture.aim())
                                .filter(unused -> hit.aim().isAimed()
                                        || fixture.subject().trap().isPresent()))
                .map(square -> Area.of(square, 1))
                .filter(place -> caster.stepsTo(place) <= furthest
                        && (!wall || place.stepsTo(Area.of(fixture.aim(), 1)) <= LINE_BEYOND));
        Stream<Area> others = Stream.concat(
                        after.actor(PreviewFixture.PARTNER).stream(),
                        after.actors().stream()
                                .filter(actor -> before.actor(actor.id()).isEmpty()
                                        || actor.id().equals(fixture.watched())))
                .map(Actor::area);
        Area all = Stream.concat(reached, after.mapRef().equals(before.mapRef()) ? others : Stream.empty())
                .reduce(caster, Area::joined)
                .grown(1);
        int wider = Math.max(0, SMALLEST_VIEW + 2 - all.width()) / 2;
        int taller = Math.max(0, SMALLEST_VIEW - all.height()) / 2;
        return new Area(all.corner().plus(-wider, -taller), all.width() + 2 * wider, all.height() + 2 * taller);
    }

    /** The same, with only the place where it lands in view, and no outline round that. */
    public PreviewRun closeUp() {
        Area landing = hit.aim().needsCreature() || hit.squares().size() < 2
                ? Area.of(hit.aim().isAimed() ? aim : before.heroes().get(0).at(), 1)
                        .grown(1)
                : hit.squares().stream()
                        .filter(view::contains)
                        .map(square -> Area.of(square, 1))
                        .reduce(Area::joined)
                        .orElse(view);
        return new PreviewRun(before, after, events, nothingAt(aim), aim, landing, caption, watched);
    }

    private static Targeting nothingAt(Square at) {
        return new Targeting(new Aim.Self(), at, new Footprint(List.of()), List.of(), List.of(), Map.of());
    }

    /** A stand-in has the stage's own class, and takes the module's plainest in its place. */
    private static Creature classed(GameModule module, Creature standIn) {
        Ref<CharacterClass> plainest = module.all(Kind.CLASS).entrySet().stream()
                .min(Comparator.comparingInt(
                        each -> RulesText.of(each.getValue(), module).size()))
                .map(Map.Entry::getKey)
                .orElse(Ref.none());
        return standIn.withLevels(standIn.levels().stream()
                .map(levels -> levels.in().id().equals(PreviewFixture.ID)
                        ? new Creature.Levels(plainest, levels.count())
                        : levels)
                .toList());
    }

    /** The same cast on bare floor, as an example. Throws {@link BadInput} when the spell cannot be cast at all. */
    public static ExampleFile asExample(
            GameModule module, Ref<Spell> ref, Spell spell, PreviewSettings set, String name) {
        PreviewFixture fixture = PreviewFixture.of(module, PreviewSubject.of(ref, spell), set);
        World world = Engine.world(fixture.module(), fixture.state());
        Actor caster = world.heroes().get(0);
        int level = fixture.source(world).level();
        // The stage's caster has a class that no module holds.
        Creature casting = module.find(Kind.CREATURE, set.caster())
                .orElseGet(() -> caster.grown()
                        .withName("Caster")
                        .withSpells(Lists.without(
                                caster.grown().spells(),
                                known -> module.find(Kind.SPELL, known)
                                        .filter(other -> !known.equals(ref)
                                                && other.classes().stream().anyMatch(in -> spell.lists(in.in())))
                                        .isEmpty()))
                        .withLevels(module.all(Kind.CLASS).keySet().stream()
                                .filter(spell::lists)
                                .sorted(Comparator.comparingInt(in -> -caster.sheet()
                                        .score(module.find(Kind.CLASS, in)
                                                .orElseThrow()
                                                .casting()
                                                .ability())
                                        .total()))
                                .limit(1)
                                .map(in -> new Creature.Levels(in, level))
                                .toList()));
        Square watched = world.actor(fixture.watched()).orElseThrow().at();
        Square partner = world.actor(PreviewFixture.PARTNER).map(Actor::at).orElse(watched);
        return new KeptExample(
                        ref,
                        level,
                        !set.choice().isBlank() && spell.effects().stream().anyMatch(Effect::isChoice)
                                ? set.choice()
                                : spell.choosesEnergy() ? Words.id(fixture.how().energy()) : "",
                        fixture.aim(),
                        set.round(),
                        set.then() == PreviewSettings.Then.NOTHING
                                ? List.of()
                                : Collections.nCopies(
                                        set.blows(),
                                        set.then() == PreviewSettings.Then.THE_TARGET_IS_STRUCK
                                                ? new KeptExample.Blow(partner, watched)
                                                : new KeptExample.Blow(watched, partner)),
                        world.actors().stream()
                                .map(actor -> new KeptExample.Stand(
                                        actor.equals(caster) ? casting : classed(module, actor.grown()),
                                        actor.area(),
                                        actor.sidesWith(caster)))
                                .toList())
                .write(module, name);
    }

    private static Outcome.Done apply(GameModule module, GameState state, Command command, Dice dice) {
        Outcome outcome = Engine.apply(module, state, command, dice);
        if (outcome instanceof Outcome.Refused refused) {
            throw new BadInput(refused.reason().toString());
        }
        return (Outcome.Done) outcome;
    }

    /** The damage that the creature at the aim point takes, in each of a number of casts. */
    public static int[] damage(GameModule module, PreviewSubject subject, PreviewSettings set, int casts) {
        PreviewFixture fixture = PreviewFixture.of(module, subject, set);
        return IntStream.range(0, casts)
                .map(seed ->
                        apply(fixture.module(), fixture.state(), fixture.command(), set.dice(seed)).events().stream()
                                .takeWhile(event -> !(event instanceof Event.BattleStarted))
                                .mapToInt(event -> event instanceof Event.DamageTaken taken
                                                && taken.actor().equals(PreviewFixture.TARGET)
                                        ? taken.amount().total()
                                        : 0)
                                .sum())
                .toArray();
    }
}
