package delvekit.model.content.creature;

import delvekit.model.content.Named;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;

/** How the computer plays a creature. A score of 1 is a likely kill. */
public record Behaviour(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(label = "A role for heroes", value = "Players may give it to a hero whom the computer plays.")
        boolean forHeroes,

        @Doc("This and the next four scale the scores of one kind of option.")
        @Default("1")
        @Range(min = 0, max = 5, step = 0.1)
        double melee,

        @Default("1") @Range(min = 0, max = 5, step = 0.1) double ranged,

        @Doc("Spells and special actions against enemies.") @Default("1") @Range(min = 0, max = 5, step = 0.1)
        double magic,

        @Doc("Healing and helping its own side.") @Default("1") @Range(min = 0, max = 5, step = 0.1)
        double support,

        @Doc("Above 1, it weighs manoeuvres that it has no training in, too.")
        @Default("1")
        @Range(min = 0, max = 5, step = 0.1)
        double manoeuvres,

        @Doc("How much it minds attacks of opportunity and harmful ground.")
        @Default("1")
        @Range(min = 0, max = 5, step = 0.1)
        double caution,

        @Doc(style = Doc.Style.FOLDED) Habits habits,
        @Doc(style = Doc.Style.FOLDED) Scoring scoring,
        @Doc(style = Doc.Style.FOLDED) Aiming aiming,

        @Doc(label = "Conditions", value = "In place of the weights that the conditions have themselves.")
        List<Weight> weights)
        implements Named {

    public record Habits(
            @Doc(label = "Flanking", value = "The share that it adds to an attack's score.")
            @Default("0.15")
            @Range(min = 0, max = 5, step = 0.05)
            double flank,

            @Doc(label = "Ganging up", value = "The same, for a target that a friend attacked last.")
            @Default("0.2")
            @Range(min = 0, max = 5, step = 0.05)
            double gangUp,

            @Doc(label = "Pure casters", value = "The same, for a target with no class but spellcasting ones.")
            @Default("0.25")
            @Range(min = 0, max = 5, step = 0.05)
            double casters,

            @Doc(label = "Exposure", value = "How much it minds the blows that it will get for walking into reach.")
            @Default("0.3")
            @Range(min = 0, max = 5, step = 0.05)
            double exposure,

            @Doc(
                    label = "Patience",
                    unit = "rounds",
                    value =
                            "For this long, it lets the enemy come to it rather than walk into more harm than it would deal.")
            @Default("2")
            @Range(min = 0, max = 20)
            int patience,

            @Doc(label = "Long shots", value = "It closes in rather than take a shot that scores less than this.")
            @Default("0.04")
            @Range(min = 0, max = 5, step = 0.01)
            double longShot,

            @Doc(label = "Summons count", unit = "times") @Default("0.4") @Range(min = 0, max = 5, step = 0.1)
            double summons,

            @Doc(label = "Heals below", unit = "percent") @Default("40") @Range(min = 0, max = 100, step = 5)
            int healBelow,

            @Doc(label = "Breaking free", value = "It tries when nothing scores more than this.")
            @Default("0.25")
            @Range(min = 0, max = 5, step = 0.05)
            double breakFree,

            @Doc(label = "Casts", unit = "percent of turns") @Default("100") @Range(min = 0, max = 100, step = 5)
            int castChance,

            @Doc(label = "Trained manoeuvres", unit = "percent of turns")
            @Default("15")
            @Range(min = 0, max = 100, step = 5)
            int manoeuvreChance,

            @Doc(
                    label = "New abilities",
                    unit = "percent of turns",
                    value =
                            "A monster then uses a special ability that it has yet to show in this fight, even if a blow would score more.")
            @Default("30")
            @Range(min = 0, max = 100, step = 5)
            int showChance,

            @Doc(label = "Flees below", unit = "percent") @Range(min = 0, max = 100, step = 5)
            int fleeBelow,

            @Doc(
                    label = "Dim up to",
                    unit = "Intelligence",
                    value = "A dim creature goes for whoever hurt it last round, or else the nearest.")
            @Default("5")
            @Range(min = -1, max = 99)
            int dim) {}

    public record Scoring(
            @Doc(
                    label = "Moderate wound",
                    unit = "percent",
                    value = "The share of a target's hit points that scores 0.5.")
            @Default("50")
            @Range(min = 5, max = 95, step = 5)
            int moderate,

            @Doc(label = "Likely", unit = "percent", value = "A chance from which nothing is taken off.")
            @Default("90")
            @Range(min = 5, max = 100, step = 5)
            int likely,

            @Doc(
                    label = "Lesser part",
                    value = "The share of the lower of damage and conditions that is added to the higher.")
            @Default("0.25")
            @Range(min = 0, max = 1, step = 0.05)
            double lesser,

            @Doc(label = "Most for a target") @Default("1.25") @Range(min = 0.1, max = 5, step = 0.05)
            double cap,

            @Doc(label = "Moves on at", value = "The score at which a full attack turns to its next target.")
            @Default("1")
            @Range(min = 0.1, max = 5, step = 0.05)
            double moveOn,

            @Doc(
                    label = "Spells drawn from",
                    value = "It draws among this many of the best, in proportion to their scores.")
            @Default("5")
            @Range(min = 1, max = 20)
            int drawn,

            @Doc(label = "Hurting allies", unit = "times") @Default("1.5") @Range(min = 0, max = 10, step = 0.5)
            double friendlyFire,

            @Doc(label = "Just used", unit = "percent", value = "What an ability with no cooldown weighs then.")
            @Default("75")
            @Range(min = 0, max = 100, step = 5)
            int justUsed,

            @Doc(label = "Recovers over", unit = "actions") @Default("3") @Range(min = 1, max = 20)
            int recovery,

            @Doc(label = "Each round of casting", unit = "times") @Default("0.7") @Range(min = 0, max = 1, step = 0.05)
            double patience,

            @Doc(label = "Using up an item", value = "What is taken off its score.")
            @Default("0.05")
            @Range(min = 0, max = 1, step = 0.05)
            double thrift) {}

    /** What each creature in an area adds to the square that it is aimed at. */
    public record Aiming(
            @Default("-5") @Range(min = -20, max = 20) double itself,
            @Default("-2") @Range(min = -20, max = 20) double ally,
            @Default("1") @Range(min = -20, max = 20) double enemy,

            @Doc(label = "Good enough above", value = "It is waived against a lone enemy.")
            @Default("1")
            @Range(min = -20, max = 20)
            double enough) {}

    public record Weight(
            @Required Ref<Condition> condition,

            @Default("0.5") @Range(min = 0, max = 1, step = 0.05)
            double weight) {}
}
