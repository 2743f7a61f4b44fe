package delvekit.model.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.item.Item;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import org.junit.jupiter.api.Test;

class BaseItemsTest {
    private static Item item(GameModule module, String id) {
        return module.find(Kind.ITEM, id).orElseThrow();
    }

    @Test
    void aMagicWeaponIsItsBaseAndFollowsIt() {
        GameModule module = ModuleReader.empty("Forge")
                .with(Kind.ITEM, "brand", Schema.defaults(Item.class).withName("Brand"));
        module = BaseItems.with(module, "brand", item(module, "brand").withBase(Ref.to("longsword")));
        module = BaseItems.with(module, "brand", item(module, "brand").withEnhancement(2));
        assertThat(item(module, "brand").name()).isEqualTo("Brand");
        assertThat(item(module, "brand").attacks())
                .isEqualTo(item(module, "longsword").attacks());
        // The reference: 15 for the sword, 300 for masterwork, and 8,000 for +2.
        assertThat(MagicItems.price(module, item(module, "brand"))).isEqualTo(8315);
        module = BaseItems.with(module, "longsword", item(module, "longsword").withPrice(20));
        assertThat(MagicItems.price(module, item(module, "brand"))).isEqualTo(8320);
    }
}
