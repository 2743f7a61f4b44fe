package delvekit.runtime.screen;

import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.query.Levelling;
import delvekit.model.rules.command.Equip;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.SheetLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One hero at a time: the character sheet, the inventory, the spell book and crafting. */
public final class HeroScreen implements Screen {
    public enum Tab {
        SHEET,
        INVENTORY,
        SPELLS,
        CRAFTING
    }

    private final ScreenHost host;
    private final HeroTabs heroTabs;
    private final InventoryPage inventory;
    private final ScrollList first = new ScrollList();
    private final ScrollList second = new ScrollList();

    private TextPanel details = new TextPanel();
    private @Nullable Actor described;
    private Tab tab;
    private Optional<SpellRows.Slot> slot = Optional.empty();

    /** The long list of the page on show, which is worked out only when something changes. */
    private Optional<List<ListRow>> offered = Optional.empty();

    public HeroScreen(ScreenHost host, Tab tab) {
        this.host = host;
        this.tab = tab;
        heroTabs = new HeroTabs(host);
        inventory = new InventoryPage(host);
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Actor hero = heroTabs.hero();
        // What was said of an item may no longer hold.
        details = hero.equals(described) ? details : new TextPanel();
        offered = offered.filter(unused -> hero.equals(described));
        slot = slot.filter(unused -> described != null && described.id().equals(hero.id()));
        described = hero;
        Box box = ScreenFrame.open(pen, ui, view, Text.NONE, 1080, 660, host::close);
        ScreenFrame.tabs(
                pen,
                ui,
                box.moved(0, -38).top(28).across(0, 0.667),
                List.of(ScreenLabel.CHARACTER, ScreenLabel.INVENTORY, ScreenLabel.SPELL_BOOK, ScreenLabel.CRAFTING),
                List.of(Tab.values()).indexOf(tab),
                index -> {
                    tab = Tab.values()[index];
                    details = new TextPanel();
                    offered = Optional.empty();
                    first.rewind();
                    second.rewind();
                });
        heroTabs.draw(pen, ui, box.top(36), (to, item) -> host.attempt(new Equip(to.id(), item, true)));
        Box page = box.under(44).across(0, 0.68);
        Text help = switch (tab) {
            case SHEET -> sheet(pen, ui, page, hero);
            case INVENTORY -> inventory.draw(pen, ui, page, hero);
            case SPELLS -> spells(pen, ui, page, hero);
            case CRAFTING -> crafting(pen, ui, page, hero);
        };
        details.details(pen, ui, box.under(44).across(0.68, 1), help);
    }

    private Text sheet(Pen pen, Ui ui, Box page, Actor hero) {
        int level = hero.sheet().level();
        pen.text(
                pen.shortened(StatBlock.title(hero.sheet()), page.width() - 170, Theme.HEADING),
                page.x() + 4,
                page.y() + 12,
                Theme.HEADING,
                Pen.Align.LEFT,
                Theme.TEXT);
        pen.text(
                Text.concat(
                        ScreenLabel.OF_HIT_POINTS.with(hero.hitPoints(), hero.maxHitPoints()),
                        "  ·  ",
                        level >= Levelling.cap(hero)
                                ? ScreenLabel.AT_LEVEL_CAP
                                : ScreenLabel.OF_EXPERIENCE.with(hero.experience(), ExperienceTable.needed(level + 1)),
                        "  ·  ",
                        Words.label(hero.creature().alignment())),
                page.x() + 4,
                page.y() + 34,
                Theme.BODY,
                Pen.Align.LEFT,
                Theme.MUTED);
        if (Levelling.isDue(hero)) {
            ui.button(
                    pen,
                    new Box(page.right() - 150, page.y() + 4, 150, 36),
                    ScreenLabel.GAIN_A_LEVEL,
                    true,
                    () -> host.open(new LevelUpScreen(host, hero)));
            ui.preferLast();
        }
        first.list(pen, ui, page.under(52).column(0, 2), CharacterRows.numbers(hero.sheet()));
        second.list(pen, ui, page.under(52).column(1, 2), CharacterRows.gifts(host.world(), hero));
        return Text.concat(ScreenLabel.CHARACTER, "\n", ScreenLabel.POINT_AT_ANY_NUMBER_TO_SEE);
    }

    private List<ListRow> offered(Supplier<List<ListRow>> rows) {
        offered = offered.or(() -> Optional.of(rows.get()));
        return offered.orElseThrow();
    }

    private Text spells(Pen pen, Ui ui, Box page, Actor hero) {
        SpellRows rows = new SpellRows(host.world(), hero, host::attempt);
        List<ListRow> slots = rows.slots(slot, chosen -> {
            slot = slot.equals(Optional.of(chosen)) ? Optional.empty() : Optional.of(chosen);
            offered = Optional.empty();
            second.rewind();
        });
        if (slots.isEmpty()) {
            first.list(pen, ui, page.column(0, 2), offered(rows::known));
            second.list(
                    pen,
                    ui,
                    page.column(1, 2),
                    StatBlock.sections(hero.sheet()).stream()
                            .filter(section -> section.title().equals(SheetLabel.SPELLS_A_DAY))
                            .flatMap(CharacterRows::lines)
                            .toList());
            return Text.concat(ScreenLabel.SPELL_BOOK, "\n", ScreenLabel.POINT_AT_ANYTHING_TO_READ_IT);
        }
        first.list(pen, ui, page.column(0, 2), slots);
        second.list(
                pen,
                ui,
                page.column(1, 2),
                offered(() -> slot.map(rows::fitting).orElseGet(() -> Lists.both(rows.scrolls(), rows.known()))));
        return Text.concat(ScreenLabel.SPELL_BOOK, "\n", ScreenLabel.CHOOSE_SLOT_THEN_SPELL);
    }

    private Text crafting(Pen pen, Ui ui, Box page, Actor hero) {
        first.list(
                pen,
                ui,
                page,
                offered(() -> new CraftingRows(
                                host.world(),
                                hero,
                                (question, make) -> make.refusal(host.world())
                                        .ifPresentOrElse(
                                                host::say,
                                                () -> host.open(new ConfirmScreen(
                                                        host,
                                                        question,
                                                        ScreenLabel.MAKE_IT,
                                                        () -> host.attempt(make)))))
                        .all()));
        return Text.concat(ScreenLabel.CRAFTING, "\n", ScreenLabel.CRAFTING_HELP);
    }
}
