package delvekit.model.explore;

import delvekit.model.content.story.Quest;
import delvekit.model.query.Journal;
import delvekit.model.state.GameState;
import delvekit.model.world.World;
import java.util.stream.Stream;

/** Something that play might reach.
 * @param part a quest's stage, or a thing's id on a map */
record ExplorerGoal(Sort sort, String id, String part) {
    static final ExplorerGoal ENDING = new ExplorerGoal(Sort.ENDING, "", "");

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

    static ExplorerGoal of(Sort sort, Object id) {
        return new ExplorerGoal(sort, id.toString(), "");
    }

    /** All that a game has reached, as far as its state tells. */
    static Stream<ExplorerGoal> in(World world) {
        GameState state = world.origin();
        Journal journal = new Journal(world);
        return Stream.of(
                        Stream.of(ENDING).filter(unused -> state.ending() == GameState.Ending.VICTORY),
                        Stream.of(of(Sort.MAP, state.map())),
                        state.saga().quests().stream()
                                .flatMap(begun -> journal.stages(begun.quest()).stream()
                                        .map(stage -> new ExplorerGoal(
                                                Sort.STAGE, begun.quest().id(), stage.word()))),
                        state.saga().quests().stream()
                                .filter(begun -> journal.ending(begun.quest()) != Quest.Ending.GOES_ON)
                                .map(begun -> of(Sort.QUEST, begun.quest())),
                        world.fighters().stream()
                                .map(fighter ->
                                        of(Sort.ENCOUNTER, fighter.placed().encounter())),
                        state.won().stream().map(won -> of(Sort.ENCOUNTER, won)),
                        state.here().opened().stream()
                                .map(thing ->
                                        new ExplorerGoal(Sort.THING, state.map().id(), thing)),
                        state.pack().stream().map(stack -> of(Sort.ITEM, stack.item())))
                .flatMap(each -> each);
    }
}
