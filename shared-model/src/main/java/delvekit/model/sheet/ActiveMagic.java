package delvekit.model.sheet;

import delvekit.model.content.Flag;
import delvekit.model.content.item.Item;
import delvekit.model.content.rule.FlagRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A creature's conditions and items, less their magic while one of those conditions suppresses it. */
record ActiveMagic(GameModule module, List<ActiveState.Held> conditions, boolean suppressed) {
    static ActiveMagic of(GameModule module, List<ActiveState.Held> all) {
        Predicate<ActiveState.Held> suppresses = held -> module.find(Kind.CONDITION, held.condition()).stream()
                .flatMap(condition -> condition.rules().stream())
                .anyMatch(rule -> rule instanceof FlagRule state && state.flag() == Flag.WITHOUT_MAGIC);
        boolean suppressed = all.stream().anyMatch(suppresses);
        return new ActiveMagic(
                module,
                suppressed ? Lists.without(all, held -> held.magical() && !suppresses.test(held)) : all,
                suppressed);
    }

    Optional<Item> item(Ref<Item> ref) {
        return module.find(Kind.ITEM, ref)
                .map(item -> !suppressed || item.mundane()
                        ? item
                        : item.withRules(List.of()).withEnhancement(0).withEnchantments(List.of()));
    }
}
