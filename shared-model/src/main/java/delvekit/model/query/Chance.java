package delvekit.model.query;

import delvekit.model.content.Save;
import delvekit.model.core.Formula;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;

/** All the luck that effects need. The rules roll, and follow one outcome; the computer follows each, and weighs it. */
public interface Chance {
    /**
     * @param extraDice added to the first dice in it
     * @return what came of the roll, or the mean of what could
     */
    int roll(Situation now, Formula formula, int extraDice, ToIntFunction<Sum> outcome);

    /** A number that is not worth following every way: its roll, or its average. */
    Sum figure(Situation now, Formula formula, int level);

    /** The outcome is the place of the first bound that reaches a percentile roll, or the count of bounds if none does. */
    void percent(Actor roller, String purpose, List<Integer> bounds, IntConsumer outcome);

    void save(Actor target, Situation met, Save save, Sum extra, Sum needed, Consumer<Boolean> passed);

    /** The outcome is how many times its damage is rolled: 0 for a miss, and more than 1 for a critical hit. */
    void attack(AttackOdds odds, Actor target, IntConsumer times);

    void check(Actor roller, Text what, Sum bonus, Sum needed, Consumer<Boolean> passed);

    void opposed(Text what, Sum bonus, Actor defender, Sum defence, Consumer<Boolean> won);
}
