package delvekit.runtime.screen;

import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Equip;
import delvekit.model.rules.Levelling;
import delvekit.model.rules.Prepare;
import delvekit.model.rules.Reserves;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.Magic;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.Casting;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.SheetLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.Placeholder;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Prose;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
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

    private final Lobby lobby;
    private final Faces faces;
    private final InventoryPage inventory;
    private final Rows first = new Rows();
    private final Rows second = new Rows();

    private Prose details = new Prose();
    private @Nullable Actor described;
    private Tab tab;

    public HeroScreen(Lobby lobby, Tab tab) {
        this.lobby = lobby;
        this.tab = tab;
        faces = new Faces(lobby);
        inventory = new InventoryPage(lobby);
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Actor hero = faces.hero();
        // What was said of an item may no longer hold.
        details = hero.equals(described) ? details : new Prose();
        described = hero;
        Box box = Window.open(pen, ui, view, Text.NONE, 1080, 660, lobby::close);
        Window.tabs(
                pen,
                ui,
                box.moved(0, -38).top(28).across(0, 0.5),
                List.of(ScreenLabel.CHARACTER, ScreenLabel.INVENTORY, ScreenLabel.SPELL_BOOK),
                List.of(Tab.values()).indexOf(tab),
                index -> {
                    tab = Tab.values()[index];
                    details = new Prose();
                    first.rewind();
                    second.rewind();
                });
        faces.draw(pen, ui, box.top(36), (to, item) -> lobby.attempt(new Equip(to.id(), item, true)));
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
                pen.shortened(StatBlock.title(hero.sheet()), page.width() - 170, Look.HEADING),
                page.x() + 4,
                page.y() + 12,
                Look.HEADING,
                Pen.Align.LEFT,
                Look.TEXT);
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
                Look.BODY,
                Pen.Align.LEFT,
                Look.MUTED);
        if (Levelling.isDue(hero)) {
            ui.button(
                    pen,
                    new Box(page.right() - 150, page.y() + 4, 150, 36),
                    ScreenLabel.GAIN_A_LEVEL,
                    true,
                    () -> lobby.open(new LevelUpScreen(lobby, hero)));
            ui.preferLast();
        }
        first.list(pen, ui, page.under(52).column(0, 2), Profile.numbers(hero.sheet()));
        second.list(pen, ui, page.under(52).column(1, 2), Profile.gifts(hero.sheet()));
        return Text.concat(ScreenLabel.CHARACTER, "\n", ScreenLabel.POINT_AT_ANY_NUMBER_TO_SEE);
    }

    private Text spells(Pen pen, Ui ui, Box page, Actor hero) {
        GameModule module = lobby.module();
        List<Row> lines = new ArrayList<>();
        hero.creature().spells().stream()
                .distinct()
                .filter(ref -> module.find(Kind.SPELL, ref).isPresent())
                .collect(Collectors.groupingBy(ref -> levelOf(hero, ref), TreeMap::new, Collectors.toList()))
                .forEach((level, spells) -> {
                    lines.add(Row.heading(ScreenLabel.LEVEL.with(level), ScreenLabel.CASTS_LEFT));
                    spells.forEach(ref -> lines.add(spell(hero, ref)));
                });
        first.list(
                pen,
                ui,
                page.across(0, 0.56),
                lines.isEmpty()
                        ? List.of(Row.of(ScreenLabel.KNOWS_NO_SPELLS.with(hero.name()), Text.NONE)
                                .styled(Row.Style.DIM))
                        : lines);
        second.list(
                pen,
                ui,
                page.across(0.56, 1),
                StatBlock.sections(hero.sheet()).stream()
                        .filter(section -> section.title().equals(SheetLabel.SPELLS_A_DAY))
                        .flatMap(Profile::lines)
                        .toList());
        return Text.concat(ScreenLabel.SPELL_BOOK, "\n", ScreenLabel.POINT_AT_SPELL_TO_READ_IT);
    }

    private int levelOf(Actor hero, Ref<Spell> ref) {
        Spell spell = lobby.module().find(Kind.SPELL, ref).orElseThrow();
        return Magic.sources(hero.sheet(), spell).stream()
                .findFirst()
                .map(with -> Magic.level(hero.sheet(), ref, spell, with))
                .orElse(spell.level());
    }

    private Row spell(Actor hero, Ref<Spell> ref) {
        Spell spell = lobby.module().find(Kind.SPELL, ref).orElseThrow();
        int casts = new Reserves(lobby.world(), hero, ref, Casting.PLAIN).casts();
        return Row.of(spell.shownName(), Text.of(Integer.toString(casts)))
                .about(Kind.SPELL.address(ref.id()))
                .showing(Placeholder.or(lobby.module(), spell.icon()))
                .styled(casts > 0 ? Row.Style.PLAIN : Row.Style.DIM)
                .telling(() -> Profile.about(lobby.module(), spell, spell.description()))
                .doing(() -> lobby.attempt(new Prepare(hero.id(), ref)));
    }
}
