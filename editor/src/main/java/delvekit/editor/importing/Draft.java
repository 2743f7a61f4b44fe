package delvekit.editor.importing;

import delvekit.model.content.Creature;
import delvekit.model.content.Gift;
import delvekit.model.content.Rule;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.Sheet;
import java.util.List;

/** A creature being read, and what could not be read into it. */
final class Draft {
    final GameModule module;
    final Block block;
    private Creature creature = Schema.defaults(Creature.class);

    Draft(GameModule module, Block block) {
        this.module = module;
        this.block = block;
    }

    Creature creature() {
        return creature;
    }

    Sheet sheet() {
        return new Sheet(module, creature);
    }

    void set(String field, Object value) {
        creature = creature.with(field, value);
    }

    void add(String field, Object item) {
        set(
                field,
                Lists.plus(
                        (List<?>) Schema.of(Creature.class)
                                .field(field)
                                .orElseThrow()
                                .of(creature),
                        item));
    }

    void rule(String name, Rule rule) {
        add("rules", new Gift.Group(Words.capital(name), List.of(rule)));
    }

    void skip(String what, String text) {
        if (!creature.unmodelled().contains(what + ": " + text)) {
            add("unmodelled", what + ": " + text);
        }
    }

    /** Keeps what a published number has over the derived one. */
    void adjust(Creature.Figure figure, int published, int derived, String attack) {
        if (published != derived) {
            add(
                    "adjustments",
                    new Creature.Adjustment(figure, Math.max(-9999, Math.min(9999, published - derived)), attack));
        }
    }
}
