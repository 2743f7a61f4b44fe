package delvekit.model.explore;

import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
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
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A game, as far as one goal can tell it from another. */
record StateKey(RelevantFacts relevantFacts) {
    /** All but where on its map the party is, and the hour, which any walk may change. */
    String of(World world) {
        GameState state = world.origin();
        StateFacts facts = relevantFacts.facts;
        Journal journal = new Journal(world);
        Expression.Scope story = StoryView.scope(world);
        Set<String> marks = new TreeSet<>(List.of(
                "map " + state.map(),
                "ending " + state.ending(),
                "back " + state.expedition().wayBack().map(PartyState.Place::map)));
        facts.names().stream()
                .filter(name -> name.startsWith("$"))
                .forEach(name -> marks.add(name + " " + value(story, name)));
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
                .forEach(begun -> marks.add(begun.quest() + " " + new TreeSet<>(begun.stages())
                        + journal.latest(begun.quest()).map(Quest.Stage::word)));
        state.saga().fired().stream()
                .filter(key -> Arrays.stream(key.split(" ")).anyMatch(relevantFacts::matters))
                .forEach(marks::add);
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
        state.maps().forEach(record -> note(record, marks));
        return String.join("\n", marks);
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

    private void count(String fact, int count, Set<String> marks) {
        if (count > 0 && relevantFacts.facts.has(fact)) {
            marks.add(fact + " " + Math.min(count, relevantFacts.facts.ceiling(fact)));
        }
    }

    private void note(MapState record, Set<String> marks) {
        RelevantObjects relevantObjects = relevantFacts.relevantObjects;
        String on = record.map() + " ";
        record.opened().stream().filter(relevantObjects::isWatched).forEach(id -> marks.add(on + "opened " + id));
        record.unlocked().stream().filter(relevantObjects::isWatched).forEach(id -> marks.add(on + "unlocked " + id));
        record.locked().forEach(id -> marks.add(on + "locked " + id));
        record.changes().alterations().stream()
                .filter(each -> each.prop().isSet())
                .forEach(each -> marks.add(on + each.thing() + " " + each.prop()));
        record.changes().gone().stream().filter(relevantObjects::isWatched).forEach(id -> marks.add(on + "gone " + id));
        if (!record.changes().patches().isEmpty()) {
            marks.add(on + record.changes().patches());
        }
        for (ActorState actor : record.actors()) {
            if (relevantObjects.isWatched(actor.id())
                    && (actor.dead()
                            || actor.provoked()
                            || actor.taught().side().isSet())) {
                marks.add(on
                        + actor.id()
                        + (actor.dead()
                                ? " dead"
                                : " " + actor.provoked() + actor.taught().side()));
            }
            if (relevantObjects.isWatched(actor.id()) && !actor.dead() && relevantObjects.staysPut(actor.id())) {
                actor.at().ifPresent(at -> marks.add(on + actor.id() + " at " + at));
            }
        }
        record.changes().spawned().stream()
                .filter(placed -> relevantFacts.facts.has(StateFacts.WHO)
                        && record.actors().stream()
                                .noneMatch(actor -> actor.dead() && actor.id().equals(placed.id())))
                .forEach(placed -> marks.add(on + "spawned " + placed.creature() + placed.tag()));
        // The explorer puts things down only to weigh down a plate.
        record.traces().piles().stream()
                .filter(pile -> pile.id().isEmpty())
                .forEach(pile -> marks.add(on + "weight " + pile.at()));
        record.traces().piles().stream()
                .filter(pile -> relevantObjects.wants(pile.gold(), pile.items(), Ref.none()))
                .forEach(pile -> marks.add(on + "loot " + (relevantObjects.isWatched(pile.id()) ? pile.id() : "")));
    }
}
