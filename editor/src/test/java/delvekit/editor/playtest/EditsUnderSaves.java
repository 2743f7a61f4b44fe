package delvekit.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.map.tool.RandomMapEdits;
import delvekit.model.content.map.Chest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.LootInReach;
import delvekit.model.query.Occupancy;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The property that any edit can be made under any save. A case is known by its number, which seeds it. */
public final class EditsUnderSaves {
    private static final int STEPS_IN_A_GAME = 150;
    private static final int STEPS_ONWARD = 6;

    private record Moment(GameModule module, GameState state) {}

    /** How often each sort of edit, moment and adjustment came up. */
    public final Map<String, Integer> counts = new TreeMap<>();

    private final List<Moment> moments = new ArrayList<>();

    public EditsUnderSaves(int games) {
        List<GameModule> samples = Stream.of("format-1", "arena")
                .map(ModuleReader::builtIn)
                .map(EditsUnderSaves::owningAll)
                .toList();
        for (int game = 0; game < games; game++) {
            GameModule module = samples.get(game % samples.size());
            Random random = new Random(game);
            GameState state = Engine.start(module, game).state();
            for (int step = 0; step < STEPS_IN_A_GAME && state.ending() == GameState.Ending.NONE; step++) {
                moments.add(new Moment(module, state));
                World world = Engine.world(module, state);
                // Most of a fight's moments are alike, so some fights are cut short.
                state = after(
                        module,
                        state,
                        world.battle().isPresent() && random.nextInt(25) == 0
                                ? new TesterCommand.Win()
                                : Wanderer.next(world, random));
            }
        }
    }

    /** So that what it inherits can be deleted and renamed too. */
    private static GameModule owningAll(GameModule sample) {
        GameModule module = sample.withManifest(settings -> settings.withParents(List.of()));
        for (Entry<?> entry : Lists.without(sample.entries(), sample::owns)) {
            module = module.with(entry);
        }
        return module;
    }

    private static GameState after(GameModule module, GameState state, Command command) {
        Outcome outcome = Engine.apply(module, state, command);
        assertThat(outcome).as("%s", command).isInstanceOf(Outcome.Done.class);
        return ((Outcome.Done) outcome).state();
    }

    private static GameState stored(GameState state) {
        return Schema.read(GameState.class, Schema.write(state));
    }

    private void count(String what) {
        counts.merge(what, 1, Integer::sum);
    }

    public void check(int number) {
        Random random = new Random(Ids.hash(number, "case"));
        Moment moment = moments.get(random.nextInt(moments.size()));
        List<String> edits = new ArrayList<>();
        try {
            check(moment, random, edits);
        } catch (RuntimeException | AssertionError failure) {
            throw new AssertionError("Case " + number + ", after " + edits + ": " + failure, failure);
        }
    }

    private void check(Moment moment, Random random, List<String> edits) {
        GameState saved = stored(moment.state());
        Outcome.Done unedited = SavedGame.reconcile(moment.module(), saved);
        assertThat(unedited.state()).as("An unedited round trip").isEqualTo(moment.state());
        assertThat(unedited.notices()).isEmpty();

        World before = Engine.world(moment.module(), saved);
        GameModule module = moment.module();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            Map.Entry<String, UnaryOperator<GameModule>> edit = new RandomMapEdits(random, before).next();
            edits.add(edit.getKey());
            try {
                module = edit.getValue().apply(module);
            } catch (BadInput refusedByTheEditor) {
                edits.add("(refused)");
            }
        }
        edits.forEach(this::count);
        count(
                saved.conversation().isPresent()
                        ? "in a conversation"
                        : saved.battle().isPresent() ? "in a fight" : "exploring");

        Outcome.Done fitted = SavedGame.reconcile(module, saved);
        if (!fitted.notices().isEmpty()) {
            count("adjusted");
        }
        World after = Engine.world(module, fitted.state());
        assertValid(after, fitted.notices());
        assertProgressKept(before, after);
        Outcome.Done again = SavedGame.reconcile(module, stored(fitted.state()));
        assertThat(Schema.write(again.state()).lines())
                .as("A second load, with %s", again.notices())
                .containsExactlyElementsOf(Schema.write(fitted.state()).lines().toList());

        GameState state = fitted.state();
        for (int step = 0; step < STEPS_ONWARD && state.ending() == GameState.Ending.NONE; step++) {
            state = after(module, state, Wanderer.next(Engine.world(module, state), random));
        }
    }

    private static void assertValid(World world, List<String> notices) {
        assertThat(world.heroes()).isNotEmpty();
        if (notices.stream().noneMatch(notice -> notice.contains("no room anywhere"))) {
            assertThat(world.standing())
                    .filteredOn(
                            actor -> !world.map().bounds().contains(actor.area().farCorner())
                                    || !Occupancy.hasRoom(world, actor, actor.at()))
                    .extracting(actor -> actor.name() + " at " + actor.at())
                    .as("Without room on %s, after %s", world.map().bounds(), notices)
                    .isEmpty();
        }
        world.battle()
                .ifPresent(fight -> assertThat(fight.actors())
                        .contains(fight.current())
                        .allMatch(id -> world.actor(id).isPresent()));
        assertThat(world.progress().pack())
                .allMatch(stack -> world.module().find(Kind.ITEM, stack.item()).isPresent());
        assertThat(StoryView.page(world).isPresent())
                .isEqualTo(world.progress().conversation().isPresent());
    }

    private static void assertProgressKept(World before, World after) {
        for (Actor was : before.actors()) {
            after.actor(was.id()).filter(now -> !now.isHero()).ifPresent(now -> {
                assertThat(now.isDead() || !was.isDead())
                        .as("%s stays dead", was.name())
                        .isTrue();
                assertThat(now.wounds() > 0
                                || was.wounds() == 0
                                || now.maxHitPoints() == 1
                                || !after.origin()
                                        .battle()
                                        .equals(before.origin().battle()))
                        .as("%s stays wounded", was.name())
                        .isTrue();
            });
        }
        for (Chest chest : before.map().all(Chest.class)) {
            if (before.isOpened(chest) && after.map().thing(chest.id()).isPresent()) {
                assertThat(after.isOpened(chest)).isTrue();
                assertThat(LootInReach.gold(
                                LootInReach.open(after, after.heroes().get(0), chest.id())))
                        .isEqualTo(LootInReach.gold(
                                LootInReach.open(before, before.heroes().get(0), chest.id())));
            }
        }
        assertThat(after.progress().won().size())
                .isGreaterThanOrEqualTo(before.progress().won().size());
    }
}
