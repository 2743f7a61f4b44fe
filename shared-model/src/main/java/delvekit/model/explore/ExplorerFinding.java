package delvekit.model.explore;

import delvekit.model.core.Address;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.TesterCommand;
import java.util.List;

/** Something wrong with how a module can be played through.
 * @param steps those that show it; for what is never reached, they go as near as they can
 * @param cause the message of the finding that it follows from, if it does */
public record ExplorerFinding(Sort sort, String message, Address address, Replay steps, String cause) {
    ExplorerFinding causedBy(ExplorerFinding other) {
        return new ExplorerFinding(sort, message, address, steps, other.message);
    }

    public enum Sort {
        NO_ENDING,
        KEY_BEHIND_DOOR,
        LOCKED_DOOR,
        DEAD_END,
        ONE_WAY_EXIT,
        STRANDED_QUEST,
        NEVER_REACHED
    }

    /** Whether a player could be the worse for it. */
    public boolean isError() {
        return sort != Sort.NEVER_REACHED;
    }

    /** Its steps in words, without the explorer's own housekeeping. */
    public List<String> told(GameModule module) {
        return steps.run(module).timeline().past().stream()
                .filter(beat -> beat.step()
                        .command()
                        .filter(command -> command instanceof TesterCommand.Rig
                                || command instanceof TesterCommand.Heal
                                || command.equals(Reply.CONTINUE))
                        .isEmpty())
                .map(Timeline.Beat::caption)
                .toList();
    }
}
