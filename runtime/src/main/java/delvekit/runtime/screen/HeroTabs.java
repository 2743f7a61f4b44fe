package delvekit.runtime.screen;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Ref;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.function.BiConsumer;

/** A row of the heroes, of whom one is chosen. */
final class HeroTabs {
    private final ScreenHost host;
    private String chosen;

    HeroTabs(ScreenHost host) {
        this.host = host;
        chosen = host.model().active().id();
    }

    Actor hero() {
        return host.world()
                .actor(chosen)
                .filter(Actor::isHero)
                .orElse(host.world().heroes().get(0));
    }

    /** @param give what dropping an item on a hero does */
    void draw(Pen pen, Ui ui, Box box, BiConsumer<Actor, Ref<Item>> give) {
        List<Actor> heroes = host.world().heroes();
        for (int i = 0; i < heroes.size(); i++) {
            Actor hero = heroes.get(i);
            Box tab = box.column(i, Math.max(4, heroes.size()));
            ui.toggle(pen, tab, Text.NONE, hero.equals(hero()), () -> chosen = hero.id());
            host.model().token(hero).portrait(pen, tab.x() + 20, tab.centreY(), 14, 1);
            pen.text(
                    pen.shortened(Text.of(hero.name()), tab.width() - 44, Theme.STRONG),
                    tab.x() + 40,
                    tab.centreY(),
                    Theme.STRONG,
                    Pen.Align.LEFT,
                    hero.equals(hero()) ? Theme.GOLD : Theme.TEXT);
            ui.dock(pen, tab, ItemStack.class, stack -> give.accept(hero, stack.item()));
        }
    }
}
