package delvekit.model.rules;

import delvekit.model.core.Formula;
import delvekit.model.core.Limits;
import delvekit.model.sheet.Sheet;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Rolls for tables. They depend on a key and their order alone, so loading a save does not change them. */
final class Lottery {
    private final Play play;
    private final String key;
    private int rolls;

    Lottery(Play play, String key) {
        this.play = play;
        this.key = key;
    }

    private int die(int sides) {
        return play.die(key + "/" + rolls++, sides);
    }

    /** A formula's variables are those of the party's leader. */
    int roll(Formula formula) {
        Sheet leader = new Cast(play.world()).leader().sheet();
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
    <T> T draw(List<T> lines, ToIntFunction<T> weight) {
        int left = die(lines.stream().mapToInt(weight).sum());
        int index = 0;
        for (; left > weight.applyAsInt(lines.get(index)); index++) {
            left -= weight.applyAsInt(lines.get(index));
        }
        return lines.get(index);
    }
}
