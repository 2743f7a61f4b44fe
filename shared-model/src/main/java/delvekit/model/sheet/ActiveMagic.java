package delvekit.model.sheet;

import delvekit.model.content.Flag;
import delvekit.model.content.Keyword;
import delvekit.model.content.item.Item;
import delvekit.model.content.rule.FlagRule;
import delvekit.model.content.rule.SuppressesRule;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A creature's conditions and items, less their magic while one of those conditions suppresses it. */
record ActiveMagic(GameModule module, List<ActiveState.Held> conditions, boolean suppressed) {
    static ActiveMagic of(GameModule module, List<ActiveState.Held> all) {
        Predicate<ActiveState.Held> suppresses = held -> module.find(Kind.CONDITION, held.condition()).stream()
                .flatMap(condition -> condition.rules().stream())
                .anyMatch(rule -> rule instanceof FlagRule state && state.flag() == Flag.WITHOUT_MAGIC);
        boolean suppressed = all.stream().anyMatch(suppresses);
        List<ActiveState.Held> working =
                suppressed ? Lists.without(all, held -> held.magical() && !suppresses.test(held)) : all;
        List<Ref<Keyword>> heldOff = working.stream()
                .flatMap(held -> module.find(Kind.CONDITION, held.condition()).stream())
                .flatMap(condition -> condition.rules().stream())
                .flatMap(rule ->
                        rule instanceof SuppressesRule suppressing ? Stream.of(suppressing.keyword()) : Stream.empty())
                .toList();
        return new ActiveMagic(
                module,
                heldOff.isEmpty()
                        ? working
                        : Lists.without(
                                working,
                                held -> module.find(Kind.CONDITION, held.condition())
                                        .filter(condition -> !Collections.disjoint(condition.keywords(), heldOff)
                                                && condition.rules().stream()
                                                        .noneMatch(SuppressesRule.class::isInstance))
                                        .isPresent()),
                suppressed);
    }

    /** Those that do anything. A shield does not, beside a weapon that takes both hands. */
    List<Ref<Item>> inUse(List<Ref<Item>> equipment) {
        boolean bothHands = module.findAll(Kind.ITEM, equipment).stream()
                .flatMap(item -> item.attacks().stream())
                .findFirst()
                .filter(weapon -> weapon.grip() == Weapon.Grip.TWO_HANDED)
                .isPresent();
        return !bothHands
                ? equipment
                : Lists.without(
                        equipment,
                        ref -> item(ref)
                                .filter(item -> item.slot() == Item.Slot.SHIELD
                                        && !item.armor().strapped())
                                .isPresent());
    }

    Optional<Item> item(Ref<Item> ref) {
        return module.find(Kind.ITEM, ref)
                .map(item -> MagicItems.enchanted(module, suppressed ? MagicItems.withoutMagic(module, item) : item));
    }
}
