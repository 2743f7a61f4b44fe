package delvekit.model.content.creature;

import delvekit.model.content.Picture;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** How one placed creature differs from its definition. */
@RecordBuilder
public record CreatureOverrides(
        @Doc(label = "Hit points", value = "More or fewer than usual.") @Range(min = -999, max = 999)
        int hitPoints,

        Ref<Picture> token,
        Ref<Behaviour> behaviour,
        @Required List<Ref<CreatureTemplate>> templates,

        @Doc("Taken up in place of what it would use.") @Required
        List<Ref<Item>> equipment,

        @Doc("Besides its own.") List<ItemStack> loot)
        implements CreatureOverridesBuilder.With {
    public static final CreatureOverrides NONE =
            new CreatureOverrides(0, Ref.none(), Ref.none(), List.of(), List.of(), List.of());

    public Creature applyTo(Creature usual) {
        return hitPoints == 0
                        && !token.isSet()
                        && !behaviour.isSet()
                        && templates.isEmpty()
                        && equipment.isEmpty()
                        && loot.isEmpty()
                ? usual
                : usual.withAdjustments(
                                hitPoints == 0
                                        ? usual.adjustments()
                                        : Lists.plus(
                                                usual.adjustments(),
                                                new Creature.Adjustment(PublishedStat.HIT_POINTS, hitPoints, "")))
                        .withToken(token.isSet() ? token : usual.token())
                        .withBehaviour(behaviour.isSet() ? behaviour : usual.behaviour())
                        .withTemplates(Lists.both(usual.templates(), templates))
                        .withEquipment(Lists.both(equipment, usual.equipment()))
                        .withLoot(Lists.both(usual.loot(), loot));
    }
}
