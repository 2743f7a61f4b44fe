package delvekit.runtime.input;

import delvekit.model.ai.Forecast;
import delvekit.model.content.Circumstance;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.DamageMitigation;
import delvekit.model.query.Letters;
import delvekit.model.query.Lore;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.StatBlock;
import delvekit.model.sheet.Sum;
import delvekit.model.text.HudLabel;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The chances and the damage of what is being aimed, in words. They tell no more of a creature than the party knows. */
final class Odds {
    private static final int MOST_NAMED = 6;

    private Odds() {}

    static Text percent(double chance) {
        return Text.verbatim(Math.round(100 * chance) + "%");
    }

    /** Empty where nothing is rolled or dealt. */
    private static Text of(World world, Actor target, Forecast forecast) {
        boolean known = Lore.of(world, target).has(Lore.Piece.DEFENCES);
        if (known && forecast.immune()) {
            return HudLabel.IS_IMMUNE;
        }
        Stream<Text> chances = forecast.chances().entrySet().stream()
                .filter(each -> known || each.getKey() != Forecast.Roll.RESISTANCE)
                .map(each -> (switch (each.getKey()) {
                            case RESISTANCE -> HudLabel.CHANCE_PAST_RESISTANCE;
                            case HIT -> HudLabel.CHANCE_TO_HIT;
                            case CONTEST -> HudLabel.CHANCE_TO_WIN;
                            case SAVE -> HudLabel.CHANCE_TO_SAVE;
                        })
                        .with(percent(each.getValue())));
        return Stream.concat(
                        chances,
                        Stream.of(HudLabel.ABOUT_DAMAGE.with(Math.max(1, Math.round(forecast.damage()))))
                                .filter(unused -> known && forecast.damage() > 0))
                .collect(Text.joining(", "));
    }

    /** A line for each creature. */
    static Text lines(World world, List<Actor> targets, Function<Actor, Forecast> forecasts) {
        Stream<Text> named = targets.stream()
                .limit(targets.size() > MOST_NAMED + 1 ? MOST_NAMED : targets.size())
                .map(target -> {
                    Text odds = of(world, target, forecasts.apply(target));
                    return Text.concat(
                            Letters.name(world, target), odds.isEmpty() ? Text.NONE : Text.concat(": ", odds));
                });
        return Stream.concat(
                        named,
                        Stream.of(HudLabel.AND_OTHERS.with(targets.size() - MOST_NAMED))
                                .filter(unused -> targets.size() > MOST_NAMED + 1))
                .collect(Text.joining("\n"));
    }

    /** Of one blow, or of each in a full attack. */
    static Text blows(World world, Actor foe, List<AttackOdds> odds) {
        AttackOdds first = odds.get(0);
        Text dice = HudLabel.DAMAGE_A_HIT.with(StatBlock.damage(first.attacker(), first.with()));
        double through = first.damage(0);
        boolean lessened = Lore.of(world, foe).has(Lore.Piece.DEFENCES)
                && DamageMitigation.reduced(
                                        first.defender(),
                                        Sum.of(Text.NONE, 100),
                                        first.with().weapon().damageType(),
                                        Optional.of(AttackBonuses.qualities(first.attacker(), first.with())))
                                .total()
                        != 100;
        return Text.concat(
                HudLabel.CHANCE_TO_HIT.with(
                        odds.stream().map(each -> percent(each.chance())).collect(Text.joining(" / "))),
                edge(first),
                "\n",
                !lessened
                        ? dice
                        : through == 0
                                ? Text.concat(dice, ", ", HudLabel.NO_DAMAGE_GETS_THROUGH)
                                : HudLabel.AFTER_ITS_DEFENCES.with(dice, Math.round(through)));
    }

    private static Text edge(AttackOdds odds) {
        Text notes = Stream.of(
                        odds.attacker().in(Circumstance.FLANKING) ? HudLabel.FLANKING : Text.NONE,
                        odds.defender().in(Circumstance.OFF_GUARD) ? HudLabel.OFF_GUARD : Text.NONE,
                        odds.armorClass().terms().stream()
                                        .anyMatch(term -> term.label().equals(SumTerm.COVER))
                                ? HudLabel.BEHIND_COVER
                                : Text.NONE,
                        odds.concealment() > 0 ? HudLabel.PERCENT_CONCEALED.with(odds.concealment()) : Text.NONE)
                .filter(note -> !note.isEmpty())
                .collect(Text.joining(", "));
        return notes.isEmpty() ? Text.NONE : Text.concat(" (", notes, ")");
    }
}
