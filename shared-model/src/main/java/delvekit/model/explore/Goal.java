package delvekit.model.explore;

import delvekit.model.content.Quest;
import delvekit.model.rules.Journal;
import delvekit.model.rules.World;
import delvekit.model.state.GameState;
import java.util.stream.Stream;

/** Something that play might reach.
 * @param part a quest's stage, or a thing's id on a map */
record Goal(Sort sort, String id, String part) {
    static final Goal ENDING = new Goal(Sort.ENDING, "", "");

    /** A quest is reached by being done or failed, and a thing by being opened or pulled. */
    enum Sort {
        ENDING,
        QUEST,
        STAGE,
        NODE,
        MAP,
        ENCOUNTER,
        THING,
        ITEM
    }

    static Goal of(Sort sort, Object id) {
        return new Goal(sort, id.toString(), "");
    }

    /** All that a game has reached, as far as its state tells. */
    static Stream<Goal> in(World world) {
        GameState state = world.origin();
        Journal journal = new Journal(world);
        return Stream.of(
                        Stream.of(ENDING).filter(unused -> state.ending() == GameState.Ending.VICTORY),
                        Stream.of(of(Sort.MAP, state.map())),
                        state.saga().quests().stream()
                                .flatMap(begun -> journal.stages(begun.quest()).stream()
                                        .map(stage -> new Goal(
                                                Sort.STAGE, begun.quest().id(), stage.word()))),
                        state.saga().quests().stream()
                                .filter(begun -> journal.ending(begun.quest()) != Quest.Ending.GOES_ON)
                                .map(begun -> of(Sort.QUEST, begun.quest())),
                        world.fighters().stream()
                                .map(fighter ->
                                        of(Sort.ENCOUNTER, fighter.placed().encounter())),
                        state.won().stream().map(won -> of(Sort.ENCOUNTER, won)),
                        state.here().opened().stream()
                                .map(thing -> new Goal(Sort.THING, state.map().id(), thing)),
                        state.pack().stream().map(stack -> of(Sort.ITEM, stack.item())))
                .flatMap(each -> each);
    }
}
