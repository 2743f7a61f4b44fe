package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.rule.CountsAsRule;
import delvekit.model.content.rule.ExtraDamageRule;
import delvekit.model.content.rule.GrantsActionRule;
import delvekit.model.content.rule.GrantsAttackRule;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.TakesFormRule;
import delvekit.model.content.rule.TriggeredEffectsRule;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.text.Text;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Another creature's body, as one that has taken its form has it. */
record FormLayer(TakesFormRule rule, CreatureSheet shape) {
    private static final List<Ability> PHYSICAL = List.of(Ability.STRENGTH, Ability.DEXTERITY, Ability.CONSTITUTION);

    /** The form that was taken last. */
    static Optional<FormLayer> of(GameModule module, RuleBook rules) {
        return rules.<TakesFormRule>find(TakesFormRule.class).stream()
                .map(GrantedRule::rule)
                .flatMap(rule -> module
                        .find(Kind.CREATURE, rule.creature())
                        .map(form ->
                                new FormLayer(rule, new CreatureSheet(module, form, ActiveState.fresh(form), false)))
                        .stream())
                .reduce((first, last) -> last);
    }

    private boolean replaces(Ability ability) {
        return rule.abilities() && PHYSICAL.contains(ability) && !shape.lacks(ability);
    }

    Creature over(Creature own) {
        Creature form = shape.creature();
        return own.withToken(form.token())
                .withNaturalArmor(form.naturalArmor())
                .withNaturalAttacks(form.naturalAttacks().stream()
                        .map(attack -> rule.abilities() ? attack : attack.withRules(List.of()))
                        .toList())
                .withAbilities(Creature.Abilities.of(ability -> replaces(ability)
                        ? shape.score(ability).total()
                        : own.abilities().score(ability)))
                .withRaises(Lists.without(own.raises(), this::replaces));
    }

    /** Its race no longer adjusts the abilities that the form gives. */
    boolean keeps(Rule inborn) {
        return !(inborn instanceof ModifierRule modifier
                && PHYSICAL.stream().anyMatch(ability -> replaces(ability) && ability.stat() == modifier.stat()));
    }

    boolean meldsGear() {
        return shape.equipment().isEmpty() && shape.attacks().stream().anyMatch(AttackProfile::isNatural);
    }

    /** The form's ways of attacking, but neither its feats nor its defences. */
    void lendTo(RuleBook rules) {
        if (rule.kind()) {
            rules.drop(CountsAsRule.class);
            shape.rules(CountsAsRule.class).forEach(rules::add);
        }
        shape.rules(GrantsAttackRule.class).forEach(rules::add);
        if (!rule.abilities()) {
            return;
        }
        Set<Text> feats = shape.module().findAll(Kind.FEAT, List.copyOf(shape.feats())).stream()
                .map(Feat::shownName)
                .collect(Collectors.toSet());
        Stream.of(
                        shape.rules(TriggeredEffectsRule.class).stream()
                                .filter(grant -> grant.rule().on() == Moment.HIT),
                        shape.rules(ExtraDamageRule.class).stream(),
                        shape.ruleBook().find(Flag.POUNCES).stream(),
                        shape.rules(GrantsActionRule.class).stream()
                                .filter(grant -> shape.module()
                                        .find(Kind.ACTION, grant.rule().action())
                                        .filter(action -> Collections.disjoint(action.keywords(), rule.without()))
                                        .isPresent()))
                .<GrantedRule<?>>flatMap(grants -> grants)
                .filter(grant -> grant.scope().isEmpty() && grant.origin().isEmpty() && !feats.contains(grant.source()))
                .forEach(rules::add);
    }
}
