package delvekit.model.rules;

import delvekit.model.content.Encounter;
import delvekit.model.content.Hook;
import delvekit.model.content.ScriptNode;
import delvekit.model.content.Thing;
import delvekit.model.core.Ids;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Renaming;
import delvekit.model.script.Parameter;
import delvekit.model.script.Provisos;
import delvekit.model.state.Battle;
import delvekit.model.state.Cue;
import java.util.List;
import java.util.Optional;

/** Queues the nodes that an author's triggers ask for. They run once the command is over. */
public final class Cues {
    static final String SPENT = "It fires only once, and has.";
    private static final int MOST_QUEUED = 200;

    private Cues() {}

    /** Of a placed thing. Its encounter, the map and the module hear of it too, but for the entering of a region. */
    static void fire(Play play, Hook.Occasion occasion, Actor who, Thing thing) {
        hear(play, occasion, thing.id(), thing.scripting().triggers(), who, thing.id());
        if (occasion != Hook.Occasion.ENTERED) {
            fire(
                    play,
                    occasion,
                    who,
                    thing instanceof Thing.Figure figure ? figure.encounter() : Ref.none(),
                    thing.id());
        }
    }

    /** Of the party as a whole. Each creature in a fight hears of its start, rounds and end. */
    static void fire(Play play, Hook.Occasion occasion) {
        World world = play.world();
        Actor who = new Cast(world).leader();
        world.battle().stream()
                .flatMap(fight -> fight.actors().stream())
                .flatMap(id -> world.actor(id).stream())
                .filter(actor -> !actor.isDead())
                .forEach(actor -> hear(
                        play, occasion, actor.id(), actor.placed().scripting().triggers(), who, actor.id()));
        fire(play, occasion, who, world.battle().map(Battle::encounter).orElse(Ref.none()), "");
    }

    private static void fire(Play play, Hook.Occasion occasion, Actor who, Ref<Encounter> encounter, String thing) {
        World world = play.world();
        world.module()
                .find(Kind.ENCOUNTER, encounter)
                .ifPresent(found -> hear(play, occasion, "encounter " + encounter, found.triggers(), who, thing));
        hear(play, occasion, "map " + world.mapRef(), world.map().triggers(), who, thing);
        hear(play, occasion, "module", world.module().manifest().triggers(), who, thing);
    }

    private static void hear(
            Play play, Hook.Occasion occasion, String owner, List<Hook> hooks, Actor who, String thing) {
        Progress progress = play.world().progress();
        for (Hook hook : hooks) {
            if (hook.on() != occasion || !hook.node().isSet()) {
                continue;
            }
            String key = key(owner, hook);
            Cue cue = new Cue(hook.node().id(), who.id(), thing, hook.parameters(), play.triggerDepth() + 1);
            String whyNot = whyNot(play, key, hook, cue);
            play.trace(new Trace.Heard(key, whyNot));
            if (whyNot.isEmpty()) {
                progress.setSaga(
                        hook.once()
                                ? progress.saga()
                                        .withFired(Lists.plus(progress.saga().fired(), key))
                                : progress.saga());
                queue(play, cue);
            }
        }
    }

    static String key(String owner, Hook hook) {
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
            owner.ifPresent(kind -> words[1] = Renaming.currentId(module, kind.type(), words[1]));
            words[node] = Renaming.currentName(module, Parameter.NODE, words[node]);
        }
        return String.join(" ", words);
    }

    /** Empty if it fires. */
    static String whyNot(Play play, String key, Hook hook, Cue cue) {
        if (hook.once() && play.world().progress().saga().fired().contains(key)) {
            return SPENT;
        }

        // The reason is worked out on dice of its own, so that asking for it uses up no luck.
        return Provisos.holds(hook.when(), ScriptHost.asking(play).scope(cue))
                ? ""
                : "It fires only if "
                        + UnmetConditions.why(
                                hook.when(), ScriptHost.aside(play.world()).scope(cue));
    }

    static void run(Play play, Ref<ScriptNode> node, String who, String thing) {
        if (node.isSet()) {
            queue(play, new Cue(node.id(), who, thing, List.of(), play.triggerDepth() + 1));
        }
    }

    private static void queue(Play play, Cue cue) {
        if (cue.depth() > Limits.TRIGGER_DEPTH || play.countQueued() > MOST_QUEUED) {
            play.notice("Triggers kept setting each other off, and were stopped at node " + cue.node() + ".");
        } else {
            play.world().progress().enqueue(cue);
        }
    }
}
