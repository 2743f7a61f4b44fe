package delvekit.model.query;

import delvekit.model.content.item.Item;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.text.Text;
import delvekit.model.world.World;

/** What the party knows of items. A kind that is found in disguise stays so until it is identified, worn, used, bought or given. */
public final class Identification {
    private Identification() {}

    public static boolean knows(World world, Ref<Item> ref) {
        return world.module()
                        .find(Kind.ITEM, ref)
                        .filter(item -> !item.unidentified().isBlank())
                        .isEmpty()
                || world.progress().expedition().identified().contains(ref)
                || world.heroes().stream().anyMatch(hero -> hero.equipment().contains(ref));
    }

    public static Text name(World world, Ref<Item> ref) {
        return knows(world, ref)
                ? world.module().shownName(Item.class, ref)
                : Text.of(world.module().find(Kind.ITEM, ref).orElseThrow().unidentified());
    }
}
