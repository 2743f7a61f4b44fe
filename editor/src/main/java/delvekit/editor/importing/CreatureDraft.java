package delvekit.editor.importing;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;

/** A creature being read, and what could not be read into it. */
final class CreatureDraft {
    /** With the actions and conditions that have been made for it so far. */
    GameModule module;

    private final List<Address> parts = new ArrayList<>();
    private final Set<String> explained = new HashSet<>();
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

    /** Takes lines off the list of what is not modelled. */
    void unskip(Predicate<String> read) {
        set(Creature::withUnmodelled, Lists.without(creature.unmodelled(), read));
    }

    /** A paragraph needs no listing. */
    void explain(String paragraph) {
        explained.add(paragraph);
    }

    boolean isExplained(String paragraph) {
        return explained.contains(paragraph);
    }

    /** What an attack's damage said, after "plus", that has not been read. */
    List<String> riders(String attack) {
        return creature.unmodelled().stream()
                .filter(line -> line.startsWith(attack + ": "))
                .map(line -> line.substring(attack.length() + 2))
                .toList();
    }

    /** Whether an item of a row, such as "constrict 2d6+4", names an ability. */
    boolean names(String item, String ability) {
        String listed = BlockWording.plain(item.replaceFirst(" ?[(+0-9].*", ""));
        String heading = BlockWording.plain(ability);
        return !listed.isEmpty()
                && (listed.startsWith(heading) || heading.startsWith(listed) || heading.endsWith(" " + listed));
    }

    /** Whether its rows of special attacks and qualities name an ability. */
    boolean lists(String ability) {
        return BlockWording.items(block.row(BlockRow.SPECIAL_ATTACKS) + "," + block.row(BlockRow.SPECIAL_QUALITIES))
                .stream()
                .anyMatch(item -> names(item, ability));
    }

    boolean hasTrait(String name) {
        return BlockWording.named(module, Kind.TRAIT, name)
                .filter(creature.traits()::contains)
                .isPresent();
    }

    /** The trait's usual numbers give way to those that have been read. */
    void dropTrait(String name) {
        BlockWording.named(module, Kind.TRAIT, name)
                .ifPresent(ref -> set(Creature::withTraits, Lists.without(creature.traits(), ref::equals)));
    }

    /** An entry of the creature's own. */
    <T> Ref<T> part(Kind<T> kind, String name, T value) {
        String id = module.freeId(kind, creature.name() + " " + name);
        module = module.with(kind, id, value);
        parts.add(kind.address(id));
        return Ref.to(id);
    }

    List<Entry<?>> parts() {
        return parts.stream()
                .<Entry<?>>flatMap(part -> module.entry(part).stream())
                .toList();
    }

    /** Nothing is left of a reading that fails. */
    boolean attempt(BooleanSupplier reading) {
        Creature creatureBefore = creature;
        GameModule moduleBefore = module;
        int partsBefore = parts.size();
        try {
            if (reading.getAsBoolean()) {
                return true;
            }
        } catch (BadInput unusable) {
            // It is then listed as not modelled, like any other that cannot be read.
        }
        creature = creatureBefore;
        module = moduleBefore;
        parts.subList(partsBefore, parts.size()).clear();
        return false;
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
