package delvekit.runtime.screen;

import delvekit.model.content.creature.Feat;
import delvekit.model.content.item.Item;
import delvekit.model.query.Crafting;
import delvekit.model.rules.command.CraftItem;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.widget.ListRow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** What a hero is making, and what it could make. */
record CraftingRows(World world, Actor hero, BiConsumer<Text, CraftItem> ask) {
    List<ListRow> all() {
        Crafting crafting = new Crafting(world.module(), hero);
        ItemRows items = new ItemRows(world, hero);
        List<ListRow> rows = new ArrayList<>();
        CraftItem.underWay(world, hero.id())
                .ifPresent(project -> rows.add(items.line(project.item(), ScreenLabel.RESTS_TO_GO.with(project.rests()))
                        .styled(ListRow.Style.CHOSEN)));
        for (Feat.Craft craft : crafting.crafts()) {
            rows.addAll(CharacterRows.under(
                    Text.label(craft), crafting.all(craft).stream().map(ref -> {
                        CraftItem make = new CraftItem(hero.id(), ref);
                        Text name = world.module().shownName(Item.class, ref);
                        Text cost = ScreenLabel.CRAFT_COSTS.with(
                                crafting.gold(ref), crafting.experience(ref), crafting.rests(ref));
                        return ListRow.of(name, ScreenLabel.GP.with(crafting.gold(ref)))
                                .showing(items.icon(ref))
                                .styled(make.refusal(world).isEmpty() ? ListRow.Style.PLAIN : ListRow.Style.DIM)
                                .telling(() -> Text.concat(items.describe(ref, true, true), "\n \n", cost))
                                .doing(() -> ask.accept(
                                        Text.concat(ScreenLabel.MAKE_IT_QUESTION.with(name), " ", cost), make));
                    })));
        }
        return rows.isEmpty()
                ? List.of(ListRow.of(ScreenLabel.MAKES_NOTHING.with(hero.name()), Text.NONE)
                        .styled(ListRow.Style.DIM))
                : rows;
    }
}
