package delvekit.model.content.item;

import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;

/** Some number of one item. */
public record ItemStack(
        @Required Ref<Item> item,
        @Default("1") @Range(min = 1, max = 9999) int count) {}
