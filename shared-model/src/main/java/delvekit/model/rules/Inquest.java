package delvekit.model.rules;

import delvekit.model.content.Creature;
import delvekit.model.content.Device;
import delvekit.model.content.GameMap;
import delvekit.model.content.Hook;
import delvekit.model.content.Prop;
import delvekit.model.content.Proviso;
import delvekit.model.content.Thing;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Page;
import delvekit.model.script.Program;
import delvekit.model.state.Cue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Answers a tester's questions: why a trigger did not fire, and why an option is not there. */
public record Inquest(World world) {
    /**
     * @param key as {@link Cheat.SetTrigger} and {@link Trace.Heard} know it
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
        for (Thing thing : map.things()) {
            Address address = address(thing.id());
            String absence = world.map().thing(thing.id()).isPresent()
                            || world.actor(thing.id()).isPresent()
                            || world.isHidden(thing)
                    ? ""
                    : world.holds(thing.when())
                            ? "It lies in wait, and has not appeared."
                            : "It exists only if " + UnmetConditions.why(thing.when(), StoryView.scope(world));
            if (thing instanceof Device.Trigger region && region.onEntering().isSet()) {
                boolean spent = !region.repeats() && world.isOpened(region);
                all.add(new Trigger(
                        region.id(),
                        name(region) + ": entered → " + region.onEntering(),
                        address,
                        !region.repeats(),
                        spent,
                        spent ? Cues.SPENT : absence));
            }
            list(thing.id(), name(thing), address, thing.scripting().triggers(), thing.id(), absence, all);
        }
        map.all(Thing.Figure.class).stream()
                .map(Thing.Figure::encounter)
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
            List<Hook> hooks,
            String thing,
            String absence,
            List<Trigger> all) {
        for (Hook hook : hooks) {
            String key = Cues.key(owner, hook);
            Cue cue = new Cue(hook.node().id(), "", thing, hook.parameters(), 0);
            String whyNot = world.module().program().start(hook.node().id()).isEmpty()
                    ? "It has no node to run."
                    : absence.isEmpty() ? Cues.whyNot(Play.aside(world), key, hook, cue) : absence;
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
                .map(found -> found.things().stream().map(Thing::id).toList().indexOf(thing))
                .orElse(-1);
        return Kind.MAP.address(map.id()).at(index < 0 ? "" : "things/" + index);
    }

    public String name(Thing thing) {
        return name(world.module(), thing);
    }

    /** Such as "Door at 3,12". */
    public static String name(GameModule module, Thing thing) {
        String what = thing instanceof Thing.Figure figure
                ? figure.name().isBlank() ? module.of(Creature.class, figure.creature()) : figure.name()
                : thing instanceof Thing.Chest chest
                        ? chest.name()
                        : thing instanceof Device.Trap trap
                                ? trap.name()
                                : thing instanceof Thing.Scenery prop
                                        ? module.of(Prop.class, prop.prop())
                                        : thing instanceof Device.Trigger || thing instanceof Device.Fight
                                                ? "region"
                                                : Words.label(Schema.of(thing.getClass())
                                                        .tag());
        return Words.capital(what) + " at " + thing.at();
    }

    /** Where the options on the open page are. */
    public Optional<Program.Place> offer() {
        return world.progress().conversation().flatMap(ScriptHost.aside(world).interpreter()::offer);
    }

    /** The options at this point of the conversation that cannot be chosen. */
    public List<Withheld> options() {
        List<Page.Choice> shown = StoryView.page(world).map(Page::choices).orElse(List.of());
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
    public Optional<String> unmet(Proviso condition) {
        return world.holds(condition)
                ? Optional.empty()
                : Optional.of(UnmetConditions.why(condition, StoryView.scope(world)));
    }
}
