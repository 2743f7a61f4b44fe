package delvekit.runtime.screen;

import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Levelling;
import delvekit.model.query.SpellSlots;
import delvekit.model.rules.command.Equip;
import delvekit.model.rules.command.PrepareSpell;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.SheetLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One hero at a time: the character sheet, the inventory and the spell book. */
public final class HeroScreen implements Screen {
    public enum Tab {
        SHEET,
        INVENTORY,
        SPELLS
    }

    private final ScreenHost host;
    private final HeroTabs heroTabs;
    private final InventoryPage inventory;
    private final ScrollList first = new ScrollList();
    private final ScrollList second = new ScrollList();

    private TextPanel details = new TextPanel();
    private @Nullable Actor described;
    private Tab tab;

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
        described = hero;
        Box box = ScreenFrame.open(pen, ui, view, Text.NONE, 1080, 660, host::close);
        ScreenFrame.tabs(
                pen,
                ui,
                box.moved(0, -38).top(28).across(0, 0.5),
                List.of(ScreenLabel.CHARACTER, ScreenLabel.INVENTORY, ScreenLabel.SPELL_BOOK),
                List.of(Tab.values()).indexOf(tab),
                index -> {
                    tab = Tab.values()[index];
                    details = new TextPanel();
                    first.rewind();
                    second.rewind();
                });
        heroTabs.draw(pen, ui, box.top(36), (to, item) -> host.attempt(new Equip(to.id(), item, true)));
        Box page = box.under(44).across(0, 0.68);
        Text help = switch (tab) {
            case SHEET -> sheet(pen, ui, page, hero);
            case INVENTORY -> inventory.draw(pen, ui, page, hero);
            case SPELLS -> spells(pen, ui, page, hero);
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

    private Text spells(Pen pen, Ui ui, Box page, Actor hero) {
        GameModule module = host.module();
        List<ListRow> lines = new ArrayList<>();
        hero.creature().spells().stream()
                .distinct()
                .filter(ref -> module.find(Kind.SPELL, ref).isPresent())
                .collect(Collectors.groupingBy(ref -> levelOf(hero, ref), TreeMap::new, Collectors.toList()))
                .forEach((level, spells) -> {
                    lines.add(ListRow.heading(ScreenLabel.LEVEL.with(level), ScreenLabel.CASTS_LEFT));
                    spells.forEach(ref -> lines.add(spell(hero, ref)));
                });
        first.list(
                pen,
                ui,
                page.across(0, 0.56),
                lines.isEmpty()
                        ? List.of(ListRow.of(ScreenLabel.KNOWS_NO_SPELLS.with(hero.name()), Text.NONE)
                                .styled(ListRow.Style.DIM))
                        : lines);
        second.list(
                pen,
                ui,
                page.across(0.56, 1),
                StatBlock.sections(hero.sheet()).stream()
                        .filter(section -> section.title().equals(SheetLabel.SPELLS_A_DAY))
                        .flatMap(CharacterRows::lines)
                        .toList());
        return Text.concat(ScreenLabel.SPELL_BOOK, "\n", ScreenLabel.POINT_AT_SPELL_TO_READ_IT);
    }

    private int levelOf(Actor hero, Ref<Spell> ref) {
        Spell spell = host.module().find(Kind.SPELL, ref).orElseThrow();
        return Spellcasting.sources(hero.sheet(), spell).stream()
                .findFirst()
                .map(with -> Spellcasting.level(hero.sheet(), ref, spell, with))
                .orElse(spell.level());
    }

    private ListRow spell(Actor hero, Ref<Spell> ref) {
        Spell spell = host.module().find(Kind.SPELL, ref).orElseThrow();
        int casts = new SpellSlots(host.world(), hero, ref, CastingChoices.PLAIN).casts();
        return ListRow.of(spell.shownName(), Text.of(Integer.toString(casts)))
                .about(Kind.SPELL.address(ref.id()))
                .showing(MissingPicture.or(host.module(), spell.icon()))
                .styled(casts > 0 ? ListRow.Style.PLAIN : ListRow.Style.DIM)
                .telling(() -> CharacterRows.about(hero.sheet(), spell, spell.description()))
                .doing(() -> host.attempt(new PrepareSpell(hero.id(), ref)));
    }
}
