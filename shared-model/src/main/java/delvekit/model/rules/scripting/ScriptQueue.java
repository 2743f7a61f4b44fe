package delvekit.model.rules.scripting;

import delvekit.model.content.encounter.Encounter;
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

    /** Of a placed thing. Its encounter, the map and the module hear of it too, but for the entering of a region. */
    public static void fire(Resolution resolution, ScriptTrigger occasion, Actor who, MapObject thing) {
        hear(resolution, occasion, thing.id(), thing.scripting().triggers(), who, thing.id());
        if (occasion != ScriptTrigger.ENTERED) {
            fire(
                    resolution,
                    occasion,
                    who,
                    thing instanceof PlacedCreature placed ? placed.encounter() : Ref.none(),
                    thing.id());
        }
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
                        actor.id(),
                        actor.placed().scripting().triggers(),
                        who,
                        actor.id()));
        fire(resolution, occasion, who, world.battle().map(Battle::encounter).orElse(Ref.none()), "");
    }

    private static void fire(
            Resolution resolution, ScriptTrigger occasion, Actor who, Ref<Encounter> encounter, String thing) {
        World world = resolution.world();
        world.module()
                .find(Kind.ENCOUNTER, encounter)
                .ifPresent(found -> hear(resolution, occasion, "encounter " + encounter, found.triggers(), who, thing));
        hear(resolution, occasion, "map " + world.mapRef(), world.map().triggers(), who, thing);
        hear(resolution, occasion, "module", world.module().manifest().triggers(), who, thing);
    }

    private static void hear(
            Resolution resolution,
            ScriptTrigger occasion,
            String owner,
            List<ScriptHook> hooks,
            Actor who,
            String thing) {
        GameProgress progress = resolution.world().progress();
        for (ScriptHook hook : hooks) {
            if (hook.on() != occasion || !hook.node().isSet()) {
                continue;
            }
            String key = key(owner, hook);
            ScriptCall call =
                    new ScriptCall(hook.node().id(), who.id(), thing, hook.parameters(), resolution.triggerDepth() + 1);
            String whyNot = whyNot(resolution, key, hook, call);
            resolution.trace(new RollTrace.Heard(key, whyNot));
            if (whyNot.isEmpty()) {
                progress.setSaga(
                        hook.once()
                                ? progress.saga()
                                        .withFired(Lists.plus(progress.saga().fired(), key))
                                : progress.saga());
                queue(resolution, call);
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
        if (node.isSet()) {
            queue(resolution, new ScriptCall(node.id(), who, thing, List.of(), resolution.triggerDepth() + 1));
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
