package delvekit.model.sheet;

import delvekit.model.content.BonusType;
import delvekit.model.content.Keyword;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.item.Item;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.text.SheetLabel;
import delvekit.model.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Collects a creature's rules from its race, feats, classes, traits, templates, gear and conditions. */
final class RuleGathering {
    private final GameModule module;
    private final Creature creature;
    private final List<ClassLevels> classes;
    private final int level;
    private final RuleBook rules;

    private RuleGathering(GameModule module, Creature creature) {
        this.module = module;
        this.creature = creature;
        classes = ClassLevels.of(module, creature);
        level = ClassLevels.total(classes);
        rules = new RuleBook(module);
    }

    /** @param inborn which of its race's rules hold */
    static RuleBook of(
            GameModule module,
            Creature creature,
            ActiveMagic magic,
            List<Ref<Item>> equipment,
            Predicate<Rule> inborn) {
        return new RuleGathering(module, creature).gather(magic, equipment, inborn);
    }

    private RuleBook gather(ActiveMagic magic, List<Ref<Item>> equipment, Predicate<Rule> inborn) {
        module.allThatMayHold(Kind.TRAIT, "universal").forEach((ref, trait) -> {
            if (trait.universal()) {
                rules.addTrait(ref, level);
            }
        });
        module.find(Kind.RACE, creature.race())
                .ifPresent(
                        race -> rules.add(race.shownName(), level, "", Lists.without(race.rules(), inborn.negate())));
        creature.feats().stream()
                .map(Creature.Pick::feat)
                .distinct()
                .toList()
                .forEach(feat -> picksOf(feat).forEach(pick -> rules.addFeat(feat, choice(pick), level)));
        classes.forEach(classLevels -> classLevels.in().features().stream()
                .filter(feature -> feature.level() <= classLevels.level())
                .forEach(feature -> rules.add(Text.of(feature.name()), classLevels.level(), "", feature.rules())));
        creature.traits().forEach(ref -> rules.addTrait(ref, levelBehind(ref)));
        module.findAll(Kind.TEMPLATE, creature.templates())
                .forEach(template -> rules.add(template.shownName(), level, "", template.rules()));
        // A pair of like weapons is one scope, so their enchantments count once.
        Set<Ref<Item>> seen = new HashSet<>();
        magic.inUse(equipment).stream()
                .filter(ref -> seen.add(ref)
                        || magic.item(ref)
                                .filter(item -> item.enchantments().isEmpty())
                                .isPresent())
                .forEach(ref -> magic.item(ref).ifPresent(item -> wear(ref, item)));
        rules.add(SheetLabel.SPECIAL, level, "", creature.rules());
        magic.conditions().forEach(rules::addCondition);
        return rules;
    }

    private List<Creature.Pick> picksOf(Ref<Feat> feat) {
        List<Creature.Pick> picks = creature.feats().stream()
                .filter(pick -> pick.feat().equals(feat))
                .toList();
        return module.find(Kind.FEAT, feat).filter(Feat::repeatable).isPresent()
                ? picks
                : picks.stream().distinct().toList();
    }

    private String choice(Creature.Pick pick) {
        return !pick.weapon().isBlank()
                ? pick.weapon()
                : module.find(Kind.FEAT, pick.feat())
                        .flatMap(feat -> BuildRules.obviousChoice(module, creature, feat))
                        .orElse("");
    }

    /** A class's option grows with that class; any other trait with the whole creature. */
    private int levelBehind(Ref<Trait> ref) {
        List<Ref<Keyword>> offers =
                module.find(Kind.TRAIT, ref).map(Trait::keywords).orElse(List.of());
        return classes.stream()
                .filter(classLevels ->
                        classLevels.in().choices().stream().anyMatch(choice -> offers.contains(choice.from())))
                .mapToInt(ClassLevels::level)
                .max()
                .orElse(level);
    }

    private void wear(Ref<Item> ref, Item item) {
        rules.add(item.shownName(), level, "", ref.id(), item.rules());
        boolean weapon = item.slot() == Item.Slot.AMMUNITION
                || (!item.attacks().isEmpty() && item.armor().bonus() == 0);
        module.findAll(Kind.ENCHANTMENT, item.enchantments())
                .forEach(each -> rules.add(
                        each.shownName(),
                        level,
                        weapon ? "#" + ref : "",
                        ref.id(),
                        each.rules().stream()
                                .map(rule -> rule instanceof ModifierRule modifier
                                        ? new ModifierRule(
                                                modifier.stat(),
                                                modifier.amount()
                                                        .with(
                                                                "itemBonus",
                                                                item.armor().bonus() + item.enhancement()),
                                                modifier.bonusType(),
                                                modifier.when())
                                        : rule)
                                .toList()));
        if (item.armor().bonus() > 0) {
            rules.add(
                    item.shownName(),
                    level,
                    "",
                    List.of(new ModifierRule(
                            Stat.ARMOR_CLASS,
                            Formula.of(item.armor().bonus() + item.enhancement()),
                            item.slot() == Item.Slot.SHIELD ? BonusType.SHIELD : BonusType.ARMOR,
                            new Always())));
        }
    }
}
