package delvekit.editor.importing;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A creature being read, and what could not be read into it. */
final class CreatureDraft {
    final GameModule module;
    final StatBlockText block;
    private Creature creature = Schema.defaults(Creature.class);

    CreatureDraft(GameModule module, StatBlockText block) {
        this.module = module;
        this.block = block;
    }

    Creature creature() {
        return creature;
    }

    CreatureSheet sheet() {
        return new CreatureSheet(module, creature);
    }

    <V> void set(BiFunction<Creature, V, Creature> wither, V value) {
        creature = wither.apply(creature, value);
    }

    <V> void add(Function<Creature, List<V>> list, BiFunction<Creature, List<V>, Creature> wither, V item) {
        set(wither, Lists.plus(list.apply(creature), item));
    }

    void rule(String name, Rule rule) {
        add(Creature::rules, Creature::withRules, new RuleGroup(Words.capital(name), List.of(rule)));
    }

    void skip(String what, String text) {
        if (!creature.unmodelled().contains(what + ": " + text)) {
            add(Creature::unmodelled, Creature::withUnmodelled, what + ": " + text);
        }
    }

    /** Keeps what a published number has over the derived one. */
    void adjust(PublishedStat figure, int published, int derived, String attack) {
        if (published != derived) {
            add(
                    Creature::adjustments,
                    Creature::withAdjustments,
                    new Creature.Adjustment(figure, Math.max(-9999, Math.min(9999, published - derived)), attack));
        }
    }
}
