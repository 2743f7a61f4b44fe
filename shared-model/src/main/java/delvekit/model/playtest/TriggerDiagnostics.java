package delvekit.model.playtest;

import delvekit.model.check.ThingNames;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.RollTrace;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.scripting.ScriptHost;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.rules.scripting.UnmetConditions;
import delvekit.model.script.Program;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.ScriptCall;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers a tester's questions: why a trigger did not fire, and why an option is not there. */
public record TriggerDiagnostics(World world) {
    /**
     * @param key as {@link TesterCommand.SetTrigger} and {@link RollTrace.Heard} know it
     * @param whyNot empty while it would fire
     */
    public record Trigger(String key, String label, Address address, boolean once, boolean spent, String whyNot) {}

    /** @param hidden the player does not see it at all */
    public record Withheld(String text, Address address, boolean hidden, String why) {}

    /** All that could fire on this map. */
    public List<Trigger> triggers() {
        List<Trigger> all = new ArrayList<>();
        GameModule module = world.module();
        GameMap map = world.site().authored();
        for (MapObject thing : map.things()) {
            Address address = address(thing.id());
            String absence = world.map().thing(thing.id()).isPresent()
                            || world.actor(thing.id()).isPresent()
                            || world.isHidden(thing)
                    ? ""
                    : world.holds(thing.when())
                            ? "It lies in wait, and has not appeared."
                            : "It exists only if " + UnmetConditions.why(thing.when(), StoryView.scope(world));
            if (thing instanceof TriggerRegion region && region.onEntering().isSet()) {
                boolean spent = !region.repeats() && world.isOpened(region);
                all.add(new Trigger(
                        region.id(),
                        name(region) + ": entered → " + region.onEntering(),
                        address,
                        !region.repeats(),
                        spent,
                        spent ? ScriptQueue.SPENT : absence));
            }
            list(thing.id(), name(thing), address, thing.scripting().triggers(), thing.id(), absence, all);
        }
        map.all(PlacedCreature.class).stream()
                .map(PlacedCreature::encounter)
                .distinct()
                .forEach(ref -> module.find(Kind.ENCOUNTER, ref)
                        .ifPresent(encounter -> list(
                                "encounter " + ref,
                                encounter.name(),
                                Kind.ENCOUNTER.address(ref.id()).at("triggers"),
                                encounter.triggers(),
                                "",
                                "",
                                all)));
        Stream.concat(
                        world.progress().pack().stream().map(ItemStack::item),
                        world.heroes().stream().flatMap(hero -> hero.equipment().stream()))
                .distinct()
                .forEach(ref -> module.find(Kind.ITEM, ref)
                        .ifPresent(item -> list(
                                "item " + ref,
                                item.name(),
                                Kind.ITEM.address(ref.id()).at("story/triggers"),
                                item.story().triggers(),
                                "",
                                "",
                                all)));
        list(
                "map " + world.mapRef(),
                "This map",
                Kind.MAP.address(world.mapRef().id()).at("triggers"),
                map.triggers(),
                "",
                "",
                all);
        list(
                "module",
                "The module",
                Kind.MODULE.address(Kind.MODULE.name()).at("triggers"),
                module.manifest().triggers(),
                "",
                "",
                all);
        return all;
    }

    private void list(
            String owner,
            String name,
            Address address,
            List<ScriptHook> hooks,
            String thing,
            String absence,
            List<Trigger> all) {
        for (ScriptHook hook : hooks) {
            String key = ScriptQueue.key(owner, hook);
            ScriptCall call = new ScriptCall(hook.node().id(), "", thing, hook.parameters(), 0);
            String whyNot = world.module().program().start(hook.node().id()).isEmpty()
                    ? "It has no node to run."
                    : absence.isEmpty() ? ScriptQueue.whyNot(Resolution.aside(world), key, hook, call) : absence;
            all.add(new Trigger(
                    key,
                    name + ": " + Words.plain(hook.on()) + " → " + hook.node(),
                    address,
                    hook.once(),
                    hook.once() && world.progress().saga().fired().contains(key),
                    whyNot));
        }
    }

    /** Where the painter shows a thing of this map; the map itself for one that a script brought on. */
    public Address address(String thing) {
        return address(world.module(), world.mapRef(), thing);
    }

    public static Address address(GameModule module, Ref<GameMap> map, String thing) {
        int index = module.find(Kind.MAP, map)
                .map(found ->
                        found.things().stream().map(MapObject::id).toList().indexOf(thing))
                .orElse(-1);
        return Kind.MAP.address(map.id()).at(index < 0 ? "" : "things/" + index);
    }

    public String name(MapObject thing) {
        return ThingNames.located(world.module(), thing);
    }

    /** Where the options on the open page are. */
    public Optional<Program.Place> offer() {
        return world.progress().conversation().flatMap(ScriptHost.aside(world).interpreter()::offer);
    }

    /** The options at this point of the conversation that cannot be chosen. */
    public List<Withheld> options() {
        List<DialoguePage.Choice> shown =
                StoryView.page(world).map(DialoguePage::choices).orElse(List.of());
        return offer().stream()
                .flatMap(place -> place.step().lines().stream()
                        .filter(line ->
                                shown.stream().noneMatch(choice -> choice.id().equals(line.id()) && choice.available()))
                        .map(line -> {
                            String values = UnmetConditions.values(line.guard().conditions(), StoryView.scope(world));
                            boolean chosen = line.guard().once()
                                    && world.progress().story().seen().stream()
                                            .anyMatch(seen -> seen.node().equals(line.id()));
                            return new Withheld(
                                    line.source(),
                                    Kind.SCRIPT.address(place.script()).at(Integer.toString(line.number())),
                                    shown.stream()
                                            .noneMatch(choice -> choice.id().equals(line.id())),
                                    chosen
                                            ? "It can be chosen only once, and has been."
                                            : line.guard().conditions().isEmpty()
                                                    ? "Its speaker is not in the party, or cannot act."
                                                    : "Its condition does not hold"
                                                            + (values.isEmpty() ? "." : ": " + values + "."));
                        }))
                .toList();
    }

    /** Empty while the condition holds. */
    public Optional<String> unmet(StoryCondition condition) {
        return world.holds(condition)
                ? Optional.empty()
                : Optional.of(UnmetConditions.why(condition, StoryView.scope(world)));
    }
}
