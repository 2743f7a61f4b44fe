package delvekit.model.sheet;

import delvekit.model.content.DamageType;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.state.ActiveCondition;
import java.util.List;

/** What play has done to a creature that changes its numbers. */
public record ActiveState(List<Held> conditions, List<Ref<Item>> equipment, Creature.Abilities abilityDamage) {
    /** As much of an {@link ActiveCondition} as changes a sheet. */
    public record Held(
            Ref<Condition> condition,
            int casterLevel,
            boolean magical,
            DamageType energy,
            Ref<Creature> form,
            String weapon) {
        public Held(Ref<Condition> condition, int casterLevel) {
            this(condition, casterLevel, false, DamageType.FIRE, Ref.none(), "");
        }

        public static Held of(ActiveCondition held) {
            return new Held(
                    held.condition(), held.casterLevel(), held.magical(), held.energy(), held.form(), held.weapon());
        }
    }

    public static final Creature.Abilities UNHARMED = Creature.Abilities.of(ability -> 0);

    /** As the creature was made. */
    public static ActiveState fresh(Creature creature) {
        return new ActiveState(
                List.of(),
                creature.offHand().isSet()
                        ? Lists.plus(creature.equipment(), creature.offHand())
                        : creature.equipment(),
                UNHARMED);
    }
}
