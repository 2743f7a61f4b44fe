package delvekit.model.rules.scripting;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Ids;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.RollTrace;
import delvekit.model.script.Parameter;
import delvekit.model.script.StoryConditionReader;
import delvekit.model.state.Attempt;
import delvekit.model.state.Battle;
import delvekit.model.state.ScriptCall;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** Queues the nodes that an author's triggers ask for. They run once the command is over. */
public final class ScriptQueue {
    public static final String SPENT = "It fires only once, and has.";
    private static final int MOST_QUEUED = 200;

    private ScriptQueue() {}

    /** Some triggers, under the name of what has them. */
    private record Owner(String name, List<ScriptHook> hooks) {}

    /** A thing's encounter, the map and the module hear of it too. For those, entering and leaving mean the map. */
    private static List<Owner> around(World world, ScriptTrigger occasion, MapObject thing) {
        return Lists.both(
                List.of(new Owner(thing.id(), thing.scripting().triggers())),
                occasion == ScriptTrigger.ENTERED || occasion == ScriptTrigger.LEFT
                        ? List.of()
                        : around(world, thing instanceof PlacedCreature placed ? placed.encounter() : Ref.none()));
    }

    private static List<Owner> around(World world, Ref<Encounter> encounter) {
        List<Owner> always = List.of(
                new Owner("map " + world.mapRef(), world.map().triggers()),
                new Owner("module", world.module().manifest().triggers()));
        return world.module()
                .find(Kind.ENCOUNTER, encounter)
                .map(found -> Lists.both(List.of(new Owner("encounter " + encounter, found.triggers())), always))
                .orElse(always);
    }

    /** Of a placed thing. */
    public static void fire(Resolution resolution, ScriptTrigger occasion, Actor who, MapObject thing) {
        hear(resolution, occasion, around(resolution.world(), occasion, thing), who, thing.id(), List.of());
    }

    /** Of the party as a whole. Each creature in a fight hears of its start, rounds and end. */
    public static void fire(Resolution resolution, ScriptTrigger occasion) {
        World world = resolution.world();
        Actor who = new ScriptTargets(world).leader();
        world.battle().stream()
                .flatMap(fight -> fight.actors().stream())
                .flatMap(id -> world.actor(id).stream())
                .filter(actor -> !actor.isDead())
                .forEach(actor -> hear(
                        resolution,
                        occasion,
                        List.of(new Owner(actor.id(), actor.placed().scripting().triggers())),
                        who,
                        actor.id(),
                        List.of()));
        hear(
                resolution,
                occasion,
                around(world, world.battle().map(Battle::encounter).orElse(Ref.none())),
                who,
                "",
                List.of());
    }

    /** @param from the container or body that it came out of */
    public static void fire(
            Resolution resolution, ScriptTrigger occasion, Actor who, Ref<Item> item, Optional<MapObject> from) {
        World world = resolution.world();
        hear(
                resolution,
                occasion,
                Lists.both(
                        world
                                .module()
                                .find(Kind.ITEM, item)
                                .map(found ->
                                        new Owner("item " + item, found.story().triggers()))
                                .stream()
                                .toList(),
                        from.map(thing -> around(world, occasion, thing)).orElseGet(() -> around(world, Ref.none()))),
                who,
                from.map(MapObject::id).orElse(""),
                about(ScriptHook.ITEM, item));
    }

    public static void fire(Resolution resolution, Actor caster, Ref<Spell> spell, MapObject struck) {
        hear(
                resolution,
                ScriptTrigger.STRUCK_BY_A_SPELL,
                around(resolution.world(), ScriptTrigger.STRUCK_BY_A_SPELL, struck),
                caster,
                struck.id(),
                about(ScriptHook.SPELL, spell));
    }

    public static List<ScriptHook.Argument> about(String name, Ref<?> entry) {
        return List.of(new ScriptHook.Argument(name, entry.id()));
    }

    /** Runs the triggers that guard something, and says whether there were any. It then waits until they have let it go ahead. */
    public static boolean holdUp(Resolution resolution, ScriptTrigger occasion, Actor who, Optional<MapObject> thing) {
        GameProgress progress = resolution.world().progress();
        int waiting = progress.queued().size();
        List<String> fired = progress.saga().fired();
        String id = thing.map(MapObject::id).orElse("");
        hear(
                resolution,
                occasion,
                thing.map(found -> around(resolution.world(), occasion, found))
                        .orElseGet(() -> around(resolution.world(), Ref.none())),
                who,
                id,
                List.of());
        if (progress.queued().size() == waiting) {
            return false;
        }
        progress.setSaga(progress.saga()
                .withAttempt(Optional.of(new Attempt(
                        occasion,
                        who.id(),
                        id,
                        thing.filter(resolution.world()::isOpened).isPresent(),
                        Lists.minus(progress.saga().fired(), fired)))));
        return true;
    }

    /** Whether one of a thing's own triggers would fire just now. */
    public static boolean awaits(
            World world, ScriptTrigger occasion, MapObject thing, List<ScriptHook.Argument> about) {
        return thing.scripting().triggers().stream()
                .anyMatch(hook -> hook.on() == occasion && wouldFire(world, hook, thing, about));
    }

    public static boolean wouldFire(World world, ScriptHook hook, MapObject thing, List<ScriptHook.Argument> about) {
        return hook.node().isSet()
                && whyNot(
                                Resolution.aside(world),
                                key(thing.id(), hook),
                                hook,
                                new ScriptCall(
                                        hook.node().id(), "", thing.id(), Lists.both(hook.parameters(), about), 0))
                        .isEmpty();
    }

    private static void hear(
            Resolution resolution,
            ScriptTrigger occasion,
            List<Owner> owners,
            Actor who,
            String thing,
            List<ScriptHook.Argument> about) {
        GameProgress progress = resolution.world().progress();
        for (Owner owner : owners) {
            for (ScriptHook hook : owner.hooks()) {
                if (hook.on() != occasion || !hook.node().isSet()) {
                    continue;
                }
                String key = key(owner.name(), hook);
                ScriptCall call = new ScriptCall(
                        hook.node().id(),
                        who.id(),
                        thing,
                        Lists.both(hook.parameters(), about),
                        resolution.triggerDepth() + 1);
                String whyNot = whyNot(resolution, key, hook, call);
                resolution.trace(new RollTrace.Heard(key, whyNot));
                if (whyNot.isEmpty()) {
                    progress.setSaga(
                            hook.once()
                                    ? progress.saga()
                                            .withFired(
                                                    Lists.plus(progress.saga().fired(), key))
                                    : progress.saga());
                    queue(resolution, call);
                }
            }
        }
    }

    public static String key(String owner, ScriptHook hook) {
        return owner + " " + Words.id(hook.on()) + " " + hook.node()
                + (hook.when().isAlways() ? "" : " " + Ids.derive(hook.when().text()))
                + (hook.parameters().isEmpty()
                        ? ""
                        : " " + Ids.derive(hook.parameters().toString()));
    }

    /** A key from an older save, under the names that its owner and node have now. */
    public static String currentKey(GameModule module, String key) {
        String[] words = key.split(" ", -1);
        Optional<Kind<?>> owner = Kind.named(words[0]).filter(kind -> !kind.equals(Kind.MODULE));
        int node = owner.isPresent() ? 3 : 2;
        if (words.length > node) {
            owner.ifPresent(kind -> words[1] = EntryRenaming.currentId(module, kind.type(), words[1]));
            words[node] = EntryRenaming.currentName(module, Parameter.NODE, words[node]);
        }
        return String.join(" ", words);
    }

    /** Empty if it fires. */
    public static String whyNot(Resolution resolution, String key, ScriptHook hook, ScriptCall call) {
        if (hook.once() && resolution.world().progress().saga().fired().contains(key)) {
            return SPENT;
        }

        // The reason is worked out on dice of its own, so that asking for it uses up no luck.
        return StoryConditionReader.holds(
                        hook.when(), ScriptHost.asking(resolution).scope(call))
                ? ""
                : "It fires only if "
                        + UnmetConditions.why(
                                hook.when(),
                                ScriptHost.aside(resolution.world()).scope(call));
    }

    public static void run(Resolution resolution, Ref<ScriptNode> node, String who, String thing) {
        run(resolution, node, who, thing, List.of());
    }

    public static void run(
            Resolution resolution, Ref<ScriptNode> node, String who, String thing, List<ScriptHook.Argument> about) {
        if (node.isSet()) {
            queue(resolution, new ScriptCall(node.id(), who, thing, about, resolution.triggerDepth() + 1));
        }
    }

    private static void queue(Resolution resolution, ScriptCall call) {
        if (call.depth() > Limits.TRIGGER_DEPTH || resolution.countQueued() > MOST_QUEUED) {
            resolution.notice("Triggers kept setting each other off, and were stopped at node " + call.node() + ".");
        } else {
            resolution.world().progress().enqueue(call);
        }
    }
}
