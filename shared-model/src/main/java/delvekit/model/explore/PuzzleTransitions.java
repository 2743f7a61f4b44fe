package delvekit.model.explore;

import delvekit.model.check.ThingNames;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.grid.Area;
import delvekit.model.module.Kind;
import delvekit.model.playtest.TriggerDiagnostics;
import delvekit.model.query.SpellBoundThings;
import delvekit.model.query.SpellRules;
import delvekit.model.rules.RollTrace;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Equip;
import delvekit.model.rules.command.ExamineItem;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.rules.command.UseItem;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.state.CastingChoices;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a player might do about plates, regions that hear of being left, items with a story, and things that wait for a spell. */
final class PuzzleTransitions {
    /** For one trigger. Further spells would set off the same. */
    private static final int SPELLS_TRIED = 6;

    private final StateGraph.Setting setting;
    private final RelevantFacts relevantFacts;
    private final World world;
    private final List<Transition> all = new ArrayList<>();

    PuzzleTransitions(StateGraph.Setting setting, World world) {
        this.setting = setting;
        this.world = world;
        relevantFacts = setting.relevantFacts();
    }

    List<Transition> all() {
        world.ground().placement().all(Lever.class).stream()
                .filter(lever -> lever.plate() && relevantFacts.relevantObjects.isUsable(lever.id()))
                .forEach(this::plate);
        setting.safeArea()
                .watchedWayOut(world)
                .ifPresent(area -> all.add(Transition.choice(
                        "stepping away from " + area.corner() + " on "
                                + world.map().name(),
                        Kind.MAP.address(world.mapRef().id()),
                        runner -> runner.walk("", square -> !area.contains(square)))));
        world.ground()
                .placement()
                .awaitingSpells()
                .forEach(thing -> relevantFacts
                        .relevantObjects
                        .spellHooks(thing)
                        .forEach(hook -> at(thing, "casting a spell at the", runner -> cast(runner, thing, hook))));
        for (Actor hero : world.heroes()) {
            Stream.concat(
                            world.progress().pack().stream()
                                    .map(ItemStack::item)
                                    .filter(unused -> hero.equals(SafeArea.leader(world))),
                            hero.equipment().stream())
                    .distinct()
                    .filter(item -> relevantFacts.facts.has(StateFacts.HANDLED + item))
                    .forEach(item -> item(hero, item));
        }
        return all;
    }

    private void at(MapObject thing, String verb, Consumer<TransitionRunner> deed) {
        all.add(Transition.choice(
                verb + " " + ThingNames.located(world.module(), thing) + " on "
                        + world.map().name(),
                new TriggerDiagnostics(world).address(thing.id()),
                deed));
    }

    private void plate(Lever plate) {
        Area square = Area.of(plate.at(), 1);
        boolean weighed =
                world.traces().piles().stream().anyMatch(pile -> pile.at().equals(plate.at()));
        if (!world.isOpened(plate)) {
            at(plate, "stepping on the", runner -> TransitionFinder.enter(runner, plate, square));
        }
        if (weighed) {
            at(plate, "clearing the", runner -> {
                if (runner.walk(plate.id(), square::contains)) {
                    runner.order(TransferItems.everything(runner.world(), SafeArea.leader(runner.world()), ""));
                }
            });
        } else if (square.contains(SafeArea.leader(world).at()) && !plate.isInSequence() && !plate.once()) {
            at(plate, "weighing down the", this::weighDown);
        }
    }

    /** With anything that the party can spare, from its pack or else off a hero. */
    private void weighDown(TransitionRunner runner) {
        Predicate<Ref<Item>> spare = ref -> !relevantFacts.facts.has(StateFacts.ITEM + ref)
                && world.module()
                        .find(Kind.ITEM, ref)
                        .filter(item -> !item.story().bound() && !item.cursed())
                        .isPresent();
        Supplier<Optional<Ref<Item>>> packed = () -> runner.world().progress().pack().stream()
                .map(ItemStack::item)
                .filter(spare)
                .findFirst();
        if (packed.get().isEmpty()) {
            world.heroes().stream()
                    .flatMap(hero ->
                            hero.equipment().stream().filter(spare).map(item -> new Equip(hero.id(), item, false)))
                    .reduce((first, last) -> last)
                    .ifPresent(runner::order);
        }
        packed.get()
                .ifPresent(item -> runner.order(
                        new TransferItems(runner.leader(), "", List.of(), false, List.of(new ItemStack(item, 1)))));
    }

    private void item(Actor hero, Ref<Item> item) {
        Map<String, Command> ways = new LinkedHashMap<>();
        ways.put("examining ", new ExamineItem(hero.id(), item));
        ways.put("using ", new UseItem(hero.id(), item, hero.at()));
        ways.put("equipping ", new Equip(hero.id(), item, true));
        ways.forEach((verb, command) -> {
            if (command.refusal(world).isEmpty()) {
                all.add(Transition.choice(
                        verb + world.module().of(Item.class, item),
                        Kind.ITEM.address(item.id()),
                        runner -> runner.order(command)));
            }
        });
    }

    private void cast(TransitionRunner runner, MapObject thing, ScriptHook hook) {

        List<CastSpell> castings = world.heroes().stream()
                .flatMap(hero -> world.module().all(Kind.SPELL).keySet().stream()
                        .filter(spell -> SpellRules.unavailable(world, hero.id(), spell, CastingChoices.PLAIN)
                                        .isEmpty()
                                && ScriptQueue.wouldFire(
                                        world, hook, thing, ScriptQueue.about(ScriptHook.SPELL, spell)))
                        .limit(SPELLS_TRIED)
                        .flatMap(spell -> SpellBoundThings.squaresOf(world, thing).stream()
                                .limit(2)
                                .map(square -> new CastSpell(hero.id(), spell, square))))
                .toList();
        if (!castings.isEmpty() && TransitionFinder.approach(runner, thing)) {
            castings.stream()
                    .filter(cast -> Engine.apply(world.module(), runner.world().origin(), cast)
                                    instanceof Outcome.Done done
                            && done.traces().contains(new RollTrace.Heard(ScriptQueue.key(thing.id(), hook), "")))
                    .findFirst()
                    .ifPresent(runner::order);
        }
    }
}
