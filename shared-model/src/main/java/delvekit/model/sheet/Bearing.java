package delvekit.model.sheet;

import delvekit.model.content.Condition;
import delvekit.model.content.Creature;
import delvekit.model.content.Item;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import java.util.List;

/** What play has done to a creature that changes its numbers. */
public record Bearing(List<Held> conditions, List<Ref<Item>> equipment, Creature.Abilities abilityDamage) {
    public record Held(Ref<Condition> condition, int casterLevel) {}

    /** As the creature was made. */
    public static Bearing fresh(Creature creature) {
        return new Bearing(
                List.of(),
                creature.offHand().isSet()
                        ? Lists.plus(creature.equipment(), creature.offHand())
                        : creature.equipment(),
                Creature.Abilities.of(ability -> 0));
    }
}
