package delvekit.model.query;

import delvekit.model.content.Skill;
import delvekit.model.content.Stance;
import delvekit.model.content.campaign.PlayRules;
import delvekit.model.core.Dice;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How much the party knows of a creature. Where a module asks for a Knowledge check, the party's best makes one for each kind of
 * creature, against 10 and its Hit Dice. Success tells of its defences, and each 5 more of something else.
 *
 * @param by who made the check; empty where none was needed
 */
public record Lore(int pieces, Optional<Actor> by, int roll, int needed) {
    public enum Piece {
        DEFENCES,
        ATTACKS,
        POWERS
    }

    private static final int A_PIECE = 5;

    public static Lore of(World world, Actor creature) {
        if (creature.loyalty() == Stance.ALLIED
                || world.heroes().isEmpty()
                || world.module().manifest().play().inspection() == PlayRules.Inspection.EVERYTHING) {
            return new Lore(Piece.values().length, Optional.empty(), 0, 0);
        }
        Actor sage = world.heroes().stream()
                .max(Comparator.comparingInt(hero -> bonus(hero)))
                .orElseThrow();
        int roll = 1
                + (int) (20
                        * Dice.chance(world.seed(), "lore/" + creature.placed().creature()))
                + bonus(sage);
        int needed = 10 + creature.sheet().level();
        return new Lore(roll < needed ? 0 : 1 + (roll - needed) / A_PIECE, Optional.of(sage), roll, needed);
    }

    private static int bonus(Actor hero) {
        return DerivedStats.skill(hero.sheet().atRest(), Skill.Use.KNOWING_CREATURES)
                .total();
    }

    public boolean has(Piece piece) {
        return pieces > List.of(Piece.values()).indexOf(piece);
    }
}
