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
import delvekit.model.example.ExampleScene;
import delvekit.model.example.KeptExample;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.RulesText;
import delvekit.model.query.EffectSource;
import delvekit.model.query.SpellRules;
import delvekit.model.query.Targeting;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.Footprint;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One cast of a spell by the real rules, or one round of what follows it. */
public record PreviewRun(
        World before, World after, List<Event> events, Targeting hit, Square aim, Area view, String caption) {
    private static final int SMALLEST_VIEW = 5;
    private static final int MOST_TURNS = 60;

    /** One step of an example, which aims at nothing of its own. */
    public static PreviewRun of(ExampleScene scene, String caption) {
        Area map = scene.before().map().bounds();
        Targeting nothing =
                new Targeting(new Aim.Self(), map.corner(), new Footprint(List.of()), List.of(), List.of(), Map.of());
        return new PreviewRun(
                scene.before(),
                scene.after(),
                scene.events(),
                nothing,
                map.corner(),
                map.grown(Math.max(1, (SMALLEST_VIEW + 2 - map.height()) / 2)),
                caption);
    }

    /** Throws {@link BadInput} with the rules' reason when the spell cannot be cast at all. */
    public static PreviewRun of(GameModule module, Ref<Spell> ref, Spell spell, PreviewSettings set, long seed) {
        PreviewFixture fixture = PreviewFixture.of(module, ref, spell, set);
        World before = Engine.world(fixture.module(), fixture.state());
        Dice dice = set.dice(seed);
        Outcome.Done done = apply(fixture.module(), fixture.state(), fixture.cast(), dice);
        EffectSource source = SpellRules.source(
                before, before.heroes().get(0), ref, fixture.cast().how());
        Targeting hit = Targeting.of(before, source, spell, fixture.cast().aim());
        List<Event> events = done.events().stream()
                .takeWhile(event -> !(event instanceof Event.BattleStarted || event instanceof Event.BattleEnded))
                .toList();
        GameState state = done.state();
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
        Square middle = before.map().start().plus(set.map().isSet() ? 4 : -1, 0);
        // The view holds still while things are dragged about.
        int reach = (set.moved().isEmpty()
                        ? hit
                        : of(module, ref, spell, set.withMoved(List.of()).withRound(0), seed)
                                .hit())
                .squares().stream()
                        .mapToInt(square ->
                                Math.max(Math.abs(square.x() - middle.x()) - 2, Math.abs(square.y() - middle.y())))
                        .reduce(SMALLEST_VIEW, Math::max);
        return new PreviewRun(
                start,
                Engine.world(fixture.module(), state),
                Lists.without(events, event -> event instanceof Event.TurnStarted),
                hit,
                fixture.cast().aim(),
                new Area(middle.plus(-2, 0), 5, 1).grown(reach),
                "Caster level " + source.level() + " · "
                        + (set.round() > 0
                                ? "round " + set.round() + " after"
                                : hit.aim() instanceof Aim.Point
                                        ? Words.count(hit.squares().size(), "square")
                                        : Words.count(
                                                hit.targets().stream()
                                                        .distinct()
                                                        .count(),
                                                "target")));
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
        PreviewFixture fixture = PreviewFixture.of(module, ref, spell, set);
        World world = Engine.world(fixture.module(), fixture.state());
        Actor caster = world.heroes().get(0);
        int level = SpellRules.source(world, caster, ref, fixture.cast().how()).level();
        // The stage's caster has a class that no module holds.
        Creature casting = module.find(Kind.CREATURE, set.caster())
                .orElseGet(() -> caster.grown()
                        .withName("Caster")
                        .withSpells(List.of())
                        .withLevels(module.all(Kind.CLASS).keySet().stream()
                                .filter(spell::lists)
                                .limit(1)
                                .map(in -> new Creature.Levels(in, level))
                                .toList()));
        return new KeptExample(
                        ref,
                        level,
                        !set.choice().isBlank() && spell.effects().stream().anyMatch(Effect::isChoice)
                                ? set.choice()
                                : spell.choosesEnergy()
                                        ? Words.id(fixture.cast().how().energy())
                                        : "",
                        fixture.cast().aim(),
                        set.round(),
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
    public static int[] damage(GameModule module, Ref<Spell> ref, Spell spell, PreviewSettings set, int casts) {
        PreviewFixture fixture = PreviewFixture.of(module, ref, spell, set);
        return IntStream.range(0, casts)
                .map(seed -> apply(fixture.module(), fixture.state(), fixture.cast(), set.dice(seed)).events().stream()
                        .takeWhile(event -> !(event instanceof Event.BattleStarted))
                        .mapToInt(event -> event instanceof Event.DamageTaken taken
                                        && taken.actor().equals(PreviewFixture.TARGET)
                                ? taken.amount().total()
                                : 0)
                        .sum())
                .toArray();
    }
}
