package delvekit.model.sheet;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import java.util.List;

/** What play has done to a creature that changes its numbers. */
public record ActiveState(List<Held> conditions, List<Ref<Item>> equipment, Creature.Abilities abilityDamage) {
    public record Held(Ref<Condition> condition, int casterLevel) {}

    /** As the creature was made. */
    public static ActiveState fresh(Creature creature) {
        return new ActiveState(
                List.of(),
                creature.offHand().isSet()
                        ? Lists.plus(creature.equipment(), creature.offHand())
                        : creature.equipment(),
                Creature.Abilities.of(ability -> 0));
    }
}
