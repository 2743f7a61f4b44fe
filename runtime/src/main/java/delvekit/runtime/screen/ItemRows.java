package delvekit.runtime.screen;

import delvekit.model.content.Picture;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.narration.PlayerText;
import delvekit.model.query.Identification;
import delvekit.model.rules.command.Equip;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.MagicItems;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.widget.ListRow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Items in words: what the party knows of each, and what it would change for a hero. */
record ItemRows(World world, Actor hero) {
    ListRow line(Ref<Item> ref, Text aside) {
        return ListRow.of(Identification.name(world, ref), aside)
                .about(Kind.ITEM.address(ref.id()))
                .showing(icon(ref))
                .telling(() -> describe(ref, Identification.knows(world, ref), true));
    }

    Optional<Picture> icon(Ref<Item> ref) {
        return world.module().find(Kind.ITEM, ref).flatMap(item -> MissingPicture.or(world.module(), item.icon()));
    }

    static Text count(ItemStack stack) {
        return stack.count() == 1 ? Text.NONE : Text.concat("× ", stack.count());
    }

    /** @param puttingOn otherwise the comparison is with taking it off */
    Text describe(Ref<Item> ref, boolean known, boolean puttingOn) {
        Item item = world.module().find(Kind.ITEM, ref).orElse(null);
        if (item == null || !known) {
            return Text.concat(Identification.name(world, ref), "\n", ScreenLabel.HAS_NOT_BEEN_IDENTIFIED);
        }
        // A curse that wears no disguise is found out by wearing it.
        boolean secret = item.cursed() && puttingOn && item.unidentified().isBlank();
        return Stream.of(
                        Stream.of(
                                item.shownName(),
                                Text.of(item.description()),
                                item.story().bound()
                                        ? ScreenLabel.CANNOT_BE_SOLD_OR_PUT_DOWN
                                        : ScreenLabel.WORTH_GP.with(MagicItems.price(world.module(), item)),
                                !item.story().text().isBlank()
                                        ? ScreenLabel.IT_CAN_BE_READ
                                        : item.story().conversation().isSet() ? ScreenLabel.IT_SPEAKS : Text.NONE),
                        (secret
                                        ? Stream.<String>empty()
                                        : new PlayerText(world.module()).rules(hero.sheet(), item).stream())
                                .map(Text::of),
                        secret || item.slot() == Item.Slot.NOTHING
                                ? Stream.<Text>empty()
                                : compare(new Equip(hero.id(), ref, puttingOn), item))
                .flatMap(lines -> lines)
                .filter(line -> !line.isEmpty())
                .collect(Text.joining("\n"));
    }

    private Stream<Text> compare(Equip equip, Item item) {
        CreatureSheet after = equip.preview(world);
        Map<String, StatBlock.Row> before =
                rows(hero.sheet()).collect(Collectors.toMap(StatBlock.Row::key, row -> row, (first, second) -> first));
        List<Text> changes = Stream.of(
                        rows(after)
                                .flatMap(row -> Stream.ofNullable(before.get(row.key()))
                                        .filter(old ->
                                                old.sum().total() != row.sum().total())
                                        .map(old -> ScreenLabel.TO.with(
                                                Text.concat(
                                                        row.sum().total()
                                                                        > old.sum()
                                                                                .total()
                                                                ? "+ "
                                                                : "– ",
                                                        row.label()),
                                                old.value(),
                                                row.value()))),
                        Lists.minus(StatBlock.fullAttacks(after), StatBlock.fullAttacks(hero.sheet())).stream()
                                .map(attack -> Text.concat("+ ", attack)),
                        Lists.minus(StatBlock.fullAttacks(hero.sheet()), StatBlock.fullAttacks(after)).stream()
                                .map(attack -> Text.concat("– ", attack)),
                        Lists.minus(StatBlock.defences(after), StatBlock.defences(hero.sheet())).stream()
                                .map(defence -> Text.concat("+ ", defence)),
                        Lists.minus(StatBlock.defences(hero.sheet()), StatBlock.defences(after)).stream()
                                .map(defence -> Text.concat("– ", defence)),
                        Stream.<Text>of(ScreenLabel.NOT_TRAINED_WITH_IT)
                                .filter(unused -> equip.on()
                                        && !after.isTrainedWith(item)
                                        && (!item.attacks().isEmpty()
                                                || item.armor().penalty() > 0)))
                .flatMap(lines -> lines)
                .toList();
        return Stream.concat(
                Stream.of(
                        Text.of(" "),
                        equip.on()
                                ? ScreenLabel.IF_EQUIPS_IT.with(hero.name())
                                : ScreenLabel.IF_TAKES_IT_OFF.with(hero.name())),
                changes.isEmpty() ? Stream.of(ScreenLabel.NO_NUMBER_ON_SHEET_CHANGES) : changes.stream());
    }

    private static Stream<StatBlock.Row> rows(CreatureSheet sheet) {
        return Stream.concat(
                        StatBlock.abilities(sheet).stream(),
                        StatBlock.sections(sheet).stream().flatMap(section -> section.rows().stream()))
                .filter(row -> !row.key().matches("(attack|damage)[0-9]+"));
    }
}
