package delvekit.model.rules.loot;

import delvekit.model.core.Formula;
import delvekit.model.core.Limits;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.sheet.CreatureSheet;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Rolls for tables. They depend on a key and their order alone, so loading a save does not change them. */
public final class LootRolls {
    private final Resolution resolution;
    private final String key;
    private int rolls;

    public LootRolls(Resolution resolution, String key) {
        this.resolution = resolution;
        this.key = key;
    }

    private int die(int sides) {
        return resolution.die(key + "/" + rolls++, sides);
    }

    /** A formula's variables are those of the party's leader. */
    public int roll(Formula formula) {
        CreatureSheet leader = new ScriptTargets(resolution.world()).leader().sheet();
        return formula.evaluate(new Formula.Scope() {
            @Override
            public int variable(String name) {
                return leader.atRest().variable(name, leader.level());
            }

            @Override
            public double dice(int count, int sides) {
                return IntStream.range(0, Math.min(Limits.DICE, count))
                        .map(unused -> die(sides))
                        .sum();
            }
        });
    }

    /** @param lines at least one */
    public <T> T draw(List<T> lines, ToIntFunction<T> weight) {
        int left = die(lines.stream().mapToInt(weight).sum());
        int index = 0;
        for (; left > weight.applyAsInt(lines.get(index)); index++) {
            left -= weight.applyAsInt(lines.get(index));
        }
        return lines.get(index);
    }
}
