package delvekit.model.explore;

import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.query.Journal;
import delvekit.model.rules.scripting.StoryVariables;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.Expression;
import delvekit.model.script.Value;
import delvekit.model.state.ActorState;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import delvekit.model.state.PartyState;
import delvekit.model.world.World;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;

/** A game, as far as one goal can tell it from another. */
final class StateKey {
    /** In place of a fact, for what may bear on any errand. */
    static final String EVERYWHERE = "";

    /** One thing that is so in a game, and the fact that it is about. */
    record Mark(String fact, String text) {}

    private record Marks(Set<Mark> all, String fact) {
        Marks of(String other) {
            return new Marks(all, other);
        }

        void add(String text) {
            all.add(new Mark(fact, text));
        }
    }

    private final RelevantFacts relevantFacts;

    /** One errand begins where the last was judged, so the same game is asked about again and again. */
    private final Map<World, Set<Mark>> recent = new WeakHashMap<>();

    StateKey(RelevantFacts relevantFacts) {
        this.relevantFacts = relevantFacts;
    }

    static Mark begun(Object quest) {
        return new Mark(StateFacts.QUEST + quest, "begun");
    }

    static Mark ended(Object quest) {
        return new Mark(StateFacts.QUEST + quest, "ended");
    }

    /** All but where on its map the party is, and the hour, which any walk may change. */
    Set<Mark> of(World world) {
        return recent.computeIfAbsent(world, this::read);
    }

    private Set<Mark> read(World world) {
        GameState state = world.origin();
        StateFacts facts = relevantFacts.facts;
        Journal journal = new Journal(world);
        Expression.Scope story = StoryView.scope(world);
        Marks marks = new Marks(new HashSet<>(), EVERYWHERE);
        List.of(
                        "map " + state.map(),
                        "ending " + state.ending(),
                        "back " + state.expedition().wayBack().map(PartyState.Place::map))
                .forEach(marks::add);
        facts.names().stream()
                .filter(name -> name.startsWith("$"))
                .forEach(name -> marks.of(name).add(value(story, name)));
        state.story().variables().stream()
                .filter(each -> StoryVariables.isOwn(each.name())
                        && facts.has(StateFacts.OWN
                                + each.name().substring(each.name().indexOf('/') + 1)))
                .forEach(each -> marks.add(each.name() + " " + each.value()));
        state.story().visits().forEach(each -> count(StateFacts.VISITS + each.node(), each.count(), marks));
        state.story().seen().forEach(each -> count(StateFacts.SEEN + each.node(), each.count(), marks));
        state.pack().forEach(stack -> count(StateFacts.ITEM + stack.item(), stack.count(), marks));
        count(StateFacts.GOLD, state.gold(), marks);
        state.won().forEach(won -> count(StateFacts.WON + won, 1, marks));
        state.expedition()
                .timers()
                .forEach(timer -> count(StateFacts.TIMER + timer.cue().node(), 1, marks));
        state.saga().quests().stream()
                .filter(begun -> facts.has(StateFacts.QUEST + begun.quest()))
                .forEach(begun -> marks.of(StateFacts.QUEST + begun.quest())
                        .add(new TreeSet<>(begun.stages()) + " "
                                + journal.latest(begun.quest()).map(Quest.Stage::word)));
        state.saga().quests().stream()
                .map(begun -> begun.quest())
                .filter(quest -> facts.has(StateFacts.QUEST + quest))
                .forEach(quest -> {
                    marks.all().add(begun(quest));
                    if (journal.ending(quest) != Quest.Ending.GOES_ON) {
                        marks.all().add(ended(quest));
                    }
                });
        state.saga()
                .fired()
                .forEach(key -> Arrays.stream(key.split(" "))
                        .filter(relevantFacts::matters)
                        .forEach(node -> marks.of(StateFacts.VISITS + node).add(key)));
        world.heroes().stream()
                .filter(hero -> facts.has(StateFacts.WHO) || relevantFacts.relevantObjects.isWatched(hero.id()))
                .forEach(hero -> marks.add("hero " + hero.id()));
        if (!relevantFacts.relevantObjects.wares(state.saga().shop()).isEmpty()) {
            marks.add("shop " + state.saga().shop());
        }
        state.conversation()
                .ifPresent(open -> marks.add("talk " + open.node() + open.anchors() + open.detours()
                        + state.scene().cue().thing() + state.scene().cue().parameters()));
        marks.add("queued "
                + state.queued().stream()
                        .filter(call -> relevantFacts.matters(call.node()))
                        .map(call -> call.node() + call.thing())
                        .toList());
        state.battle().ifPresent(fight -> marks.add("fight " + fight.encounter()));
        state.saga().attempt().ifPresent(attempt -> marks.add("attempt " + attempt.guarded() + attempt.thing()));
        state.saga().sales().stream()
                .filter(sale -> facts.has(StateFacts.ITEM + sale.item()))
                .forEach(sale -> marks.add("sold " + sale.shop() + sale.item() + sale.count()));
        state.maps().forEach(record -> note(record, marks.of(StateFacts.MAP + record.map())));
        return marks.all();
    }

    private String value(Expression.Scope story, String name) {
        try {
            return story.variable(name)
                    .map(value -> value instanceof Value.Amount amount
                            ? Double.toString(Math.min(amount.value(), relevantFacts.facts.ceiling(name)))
                            : StoryVariables.written(value))
                    .orElse("false");
        } catch (BadInput unworkable) {
            return "";
        }
    }

    private void count(String fact, int count, Marks marks) {
        if (count > 0 && relevantFacts.facts.has(fact)) {
            marks.of(fact).add(Double.toString(Math.min(count, relevantFacts.facts.ceiling(fact))));
        }
    }

    private void note(MapState record, Marks marks) {
        RelevantObjects relevantObjects = relevantFacts.relevantObjects;

        record.opened().stream().filter(relevantObjects::isWatched).forEach(id -> marks.add("opened " + id));
        record.unlocked().stream().filter(relevantObjects::isWatched).forEach(id -> marks.add("unlocked " + id));
        record.locked().forEach(id -> marks.add("locked " + id));
        record.changes().alterations().stream()
                .filter(each -> each.prop().isSet())
                .forEach(each -> marks.add(each.thing() + " " + each.prop()));
        record.changes().gone().stream().filter(relevantObjects::isWatched).forEach(id -> marks.add("gone " + id));
        if (!record.changes().patches().isEmpty()) {
            marks.add(record.changes().patches().toString());
        }
        for (ActorState actor : Lists.where(record.actors(), each -> relevantObjects.isWatched(each.id()))) {
            // A band that is slain and one that is sent away leave the same game, unless a script asks which.
            if (!relevantObjects.isAskedAbout(actor.id())
                    && (actor.dead() || record.changes().gone().contains(actor.id()))) {
                marks.add("gone " + actor.id());
                continue;
            }
            if (actor.dead() || actor.provoked() || actor.taught().side().isSet()) {
                marks.add(actor.id()
                        + (actor.dead()
                                ? " dead"
                                : " " + actor.provoked() + actor.taught().side()));
            }
            if (!actor.dead() && relevantObjects.staysPut(actor.id())) {
                actor.at().ifPresent(at -> marks.add(actor.id() + " at " + at));
            }
        }
        record.changes().spawned().stream()
                .filter(placed -> relevantFacts.facts.has(StateFacts.WHO)
                        && record.actors().stream()
                                .noneMatch(actor -> actor.dead() && actor.id().equals(placed.id())))
                .forEach(placed -> marks.add("spawned " + placed.creature() + placed.tag()));
        // The explorer puts things down only to weigh down a plate.
        record.traces().piles().stream()
                .filter(pile -> pile.id().isEmpty())
                .forEach(pile -> marks.add("weight " + pile.at()));
        record.traces().piles().stream()
                .filter(pile -> relevantObjects.wants(pile.gold(), pile.items(), Ref.none()))
                .forEach(pile -> marks.add("loot " + (relevantObjects.isWatched(pile.id()) ? pile.id() : "")));
    }
}
