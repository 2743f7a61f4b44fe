package delvekit.runtime.game;

import delvekit.model.content.Shop;
import delvekit.model.content.Stack;
import delvekit.model.content.Translation;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.rules.Description;
import delvekit.model.rules.Speak;
import delvekit.model.rules.Trade;
import delvekit.model.rules.World;
import delvekit.runtime.hud.Table;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The drawers that belong to the party rather than to a hero: an open shop, and the language. */
final class Counter {
    private Counter() {}

    static Stream<Table.Drawer> shop(World world, Shop shop, Repertoire.Hand hand) {
        return Stream.of(
                new Table.Drawer(
                        shop.name(),
                        shop.stock().stream()
                                .flatMap(item -> trade(world, new Trade(item, true), hand))
                                .toList()),
                new Table.Drawer(
                        "Sell",
                        world.progress().pack().stream()
                                .flatMap(stack -> trade(world, new Trade(stack.item(), false), hand))
                                .toList()));
    }

    private static Stream<Table.Choice> trade(World world, Trade trade, Repertoire.Hand hand) {
        int carried = world.progress().pack().stream()
                .filter(stack -> stack.item().equals(trade.item()))
                .mapToInt(Stack::count)
                .sum();
        return world.module().find(Kind.ITEM, trade.item()).stream()
                .map(item -> new Table.Choice(
                        trade.price(world) + " gp · " + item.name(),
                        item.description() + "\n"
                                + (item.cursed() ? "" : String.join("\n", Description.of(item, world.module()))),
                        world.module().find(Kind.PICTURE, item.icon()),
                        carried == 0 ? "" : Integer.toString(carried),
                        trade.refusal(world),
                        false,
                        true,
                        () -> hand.issue(trade)));
    }

    static Table.Drawer languages(World world, Repertoire.Hand hand) {
        Set<Ref<Translation>> all = world.module().all(Kind.TRANSLATION).keySet();
        return new Table.Drawer(
                "Language",
                Stream.concat(Stream.of(Ref.<Translation>none()).filter(unused -> !all.isEmpty()), all.stream())
                        .map(language -> new Table.Choice(
                                language.isSet() ? world.module().of(Translation.class, language) : "As it was written",
                                "What has not been translated stays as it was written.",
                                Optional.empty(),
                                "",
                                Optional.empty(),
                                language.equals(world.progress().saga().language()),
                                () -> hand.issue(new Speak(language))))
                        .toList());
    }
}
