package delvekit.model.ai;

import delvekit.model.content.ActionCost;
import delvekit.model.grid.Square;
import delvekit.model.rules.command.Command;
import java.util.Map;

/** Something that a creature could do.
 * @param command the next step towards it, which may be a move
 * @param heat for an area, what each square that it could be aimed at scores; only where an explanation is wanted
 * @param novel it is a special ability that a monster means to show this turn */
public record ScoredOption(
        Sort sort,
        String name,
        Command command,
        ActionCost cost,
        Score score,
        Map<Square, Double> heat,
        boolean novel) {
    ScoredOption(Sort sort, String name, Command command, ActionCost cost, Score score, Map<Square, Double> heat) {
        this(sort, name, command, cost, score, heat, false);
    }

    public enum Sort {
        MELEE,
        RANGED,
        SPELL,
        POWER,
        MANOEUVRE,
        ITEM,
        RECOVERY
    }

    public double total() {
        return score.total();
    }
}
