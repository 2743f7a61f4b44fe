package delvekit.model.rules.command;

import delvekit.model.content.Keyword;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Identification;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.sheet.MagicItems;
import delvekit.model.state.GameState;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** Sells every valuable in the pack, and every plain weapon, armor and shield that the module did not make for itself. */
public record SellJunk() implements Command {
    public static List<ItemStack> junk(World world) {
        return Lists.without(
                world.progress().pack(),
                stack -> !isJunk(world, stack.item()) || new Trade(stack.item(), false).price(world) == 0);
    }

    private static boolean isJunk(World world, Ref<Item> ref) {
        return Identification.knows(world, ref)
                && world.module()
                        .entry(Kind.ITEM, ref.id())
                        .filter(world.module()::owns)
                        .isEmpty()
                && world.module()
                        .find(Kind.ITEM, ref)
                        .filter(item -> !MagicItems.isMagic(item)
                                && item.effects().isEmpty()
                                && item.qualities().isEmpty()
                                && (item.keywords().contains(Ref.<Keyword>to("valuable"))
                                        || List.of(Item.Slot.WEAPON, Item.Slot.ARMOR, Item.Slot.SHIELD)
                                                .contains(item.slot())))
                        .isPresent();
    }

    public static int price(World world) {
        return (int) Math.min(
                GameState.MOST_GOLD,
                junk(world).stream()
                        .mapToLong(stack -> (long) stack.count() * new Trade(stack.item(), false).price(world))
                        .sum());
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.refuseIf(Trade.shop(world).isEmpty(), Refusal.NO_SHOP_IS_OPEN)
                .or(() -> ActionEconomy.refuseIf(junk(world).isEmpty(), Refusal.NO_JUNK_TO_SELL));
    }

    @Override
    public void perform(Resolution resolution) {
        PartyPack.giveGold(resolution, price(resolution.world()));
        junk(resolution.world()).forEach(stack -> PartyPack.give(resolution, stack.item(), -stack.count()));
    }
}
