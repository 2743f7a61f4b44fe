package delvekit.runtime.screen;

import delvekit.model.content.Item;
import delvekit.model.content.Stack;
import delvekit.model.core.Ref;
import delvekit.model.rules.Actor;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.function.BiConsumer;

/** A row of the heroes, of whom one is chosen. */
final class Faces {
    private final Lobby lobby;
    private String chosen;

    Faces(Lobby lobby) {
        this.lobby = lobby;
        chosen = lobby.table().active().id();
    }

    Actor hero() {
        return lobby.world()
                .actor(chosen)
                .filter(Actor::isHero)
                .orElse(lobby.world().heroes().get(0));
    }

    /** @param give what dropping an item on a hero does */
    void draw(Pen pen, Ui ui, Box box, BiConsumer<Actor, Ref<Item>> give) {
        List<Actor> heroes = lobby.world().heroes();
        for (int i = 0; i < heroes.size(); i++) {
            Actor hero = heroes.get(i);
            Box tab = box.column(i, Math.max(4, heroes.size()));
            ui.toggle(pen, tab, Text.NONE, hero.equals(hero()), () -> chosen = hero.id());
            lobby.table().token(hero).portrait(pen, tab.x() + 20, tab.centreY(), 14, 1);
            pen.text(
                    pen.shortened(Text.of(hero.name()), tab.width() - 44, Look.STRONG),
                    tab.x() + 40,
                    tab.centreY(),
                    Look.STRONG,
                    Pen.Align.LEFT,
                    hero.equals(hero()) ? Look.GOLD : Look.TEXT);
            ui.dock(pen, tab, Stack.class, stack -> give.accept(hero, stack.item()));
        }
    }
}
