package delvekit.model.sheet;

import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.rule.BearsConditionRule;
import delvekit.model.content.rule.DamageImmunityRule;
import delvekit.model.content.rule.ExtraDamageRule;
import delvekit.model.content.rule.FlagRule;
import delvekit.model.content.rule.GrantsFeatRule;
import delvekit.model.content.rule.GrantsTraitRule;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.content.rule.ResistanceRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.content.rule.TakesFormRule;
import delvekit.model.content.rule.VulnerabilityRule;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.text.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All the rules that hold for one creature, indexed by what they are about. It is filled once, and then only read. */
final class RuleBook {
    private final GameModule module;
    private final Map<Object, List<GrantedRule<?>>> index = new HashMap<>();
    private final Map<Stat, List<GrantedRule<?>>> modifiers = new EnumMap<>(Stat.class);
    private final Map<Flag, List<GrantedRule<?>>> states = new EnumMap<>(Flag.class);
    private final Set<Ref<Feat>> feats = new LinkedHashSet<>();
    private final Set<Ref<Trait>> traits = new LinkedHashSet<>();
    private final Set<Ref<Condition>> conditions = new LinkedHashSet<>();

    /** The rules that are yet to be added, in place of recursion, since one trait may grant the next thousands deep. */
    private final Deque<GrantedRule<?>> waiting = new ArrayDeque<>();

    private boolean adding;

    RuleBook(GameModule module) {
        this.module = module;
    }

    Set<Ref<Feat>> feats() {
        return feats;
    }

    Set<Ref<Trait>> traits() {
        return traits;
    }

    Set<Ref<Condition>> conditions() {
        return conditions;
    }

    void add(Text source, int level, String scope, List<Rule> rules) {
        add(source, level, scope, "", rules);
    }

    void add(Text source, int level, String scope, String origin, List<Rule> rules) {
        boolean outermost = !adding;
        for (int i = rules.size() - 1; i >= 0; i--) {
            waiting.push(new GrantedRule<>(rules.get(i), source, level, scope, origin));
        }
        adding = true;
        while (outermost && !waiting.isEmpty()) {
            take(waiting.pop());
        }
        adding = !outermost;
    }

    private void take(GrantedRule<?> grant) {
        Rule rule = grant.rule();
        int level = grant.level();
        if (rule instanceof RuleGroup group) {
            add(Text.of(group.name()), level, grant.scope(), grant.origin(), group.rules());
        } else if (rule instanceof GrantsTraitRule gift) {
            addTrait(gift.trait().narrow(), level);
        } else if (rule instanceof GrantsFeatRule gift) {
            if (!feats.contains(gift.feat())) {
                addFeat(gift.feat().narrow(), "", level);
            }
        } else if (rule instanceof BearsConditionRule gift) {
            if (!conditions.contains(gift.condition())) {
                addCondition(new ActiveState.Held(gift.condition().narrow(), level));
            }
        } else {
            (rule instanceof ModifierRule modifier
                            ? modifiers.computeIfAbsent(modifier.stat(), unused -> new ArrayList<>())
                            : rule instanceof FlagRule state
                                    ? states.computeIfAbsent(state.flag(), unused -> new ArrayList<>())
                                    : index.computeIfAbsent(rule.getClass(), unused -> new ArrayList<>()))
                    .add(grant);
        }
    }

    /** Each counts once, which also stops two traits that grant each other. */
    void addTrait(Ref<Trait> ref, int level) {
        if (traits.add(ref)) {
            module.find(Kind.TRAIT, ref).ifPresent(trait -> add(trait.shownName(), level, "", trait.rules()));
        }
    }

    void addFeat(Ref<Feat> ref, String weapon, int level) {
        boolean first = feats.add(ref);
        module.find(Kind.FEAT, ref)
                .filter(feat -> first || feat.repeatable() || feat.perWeapon())
                .ifPresent(feat -> add(
                        feat.shownName(),
                        level,
                        feat.metamagic() > 0
                                ? "#with " + ref
                                : !feat.perWeapon() ? "" : weapon.isBlank() ? "(none chosen)" : weapon.strip(),
                        feat.rules()));
    }

    void addCondition(ActiveState.Held held) {
        conditions.add(held.condition());
        module.find(Kind.CONDITION, held.condition())
                .ifPresent(condition -> add(
                        condition.shownName(),
                        held.casterLevel(),
                        held.weapon(),
                        held.condition().id(),
                        condition.rules().stream()
                                .map(rule -> chosen(rule, held))
                                .toList()));
    }

    /** With the energy and the form that the condition's caster chose. */
    private static Rule chosen(Rule rule, ActiveState.Held held) {
        if (rule instanceof ResistanceRule resistance && resistance.damageType() == DamageType.CHOSEN_ENERGY) {
            return resistance.withDamageType(held.energy());
        }
        if (rule instanceof DamageImmunityRule immunity && immunity.damageType() == DamageType.CHOSEN_ENERGY) {
            return new DamageImmunityRule(held.energy());
        }
        if (rule instanceof VulnerabilityRule weakness && weakness.damageType() == DamageType.CHOSEN_ENERGY) {
            return new VulnerabilityRule(held.energy());
        }
        if (rule instanceof ExtraDamageRule extra && extra.damageType() == DamageType.CHOSEN_ENERGY) {
            return new ExtraDamageRule(
                    extra.amount(), held.energy(), extra.bonusType(), extra.withSpells(), extra.when());
        }
        if (rule instanceof RuleGroup group) {
            return new RuleGroup(
                    group.name(),
                    group.rules().stream().map(each -> chosen(each, held)).toList());
        }
        return rule instanceof TakesFormRule form && !form.creature().isSet()
                ? new TakesFormRule(Ref.to(held.form().id()), form.abilities(), form.kind(), form.without())
                : rule;
    }

    void add(GrantedRule<?> grant) {
        add(grant.source(), grant.level(), grant.scope(), grant.origin(), List.of(grant.rule()));
    }

    void drop(Class<? extends Rule> type) {
        index.remove(type);
    }

    /** @param key a stat, a flag, or else the rule's class */
    @SuppressWarnings("unchecked")
    <R extends Rule> List<GrantedRule<R>> find(Object key) {
        List<?> found =
                key instanceof Flag ? states.get(key) : key instanceof Stat ? modifiers.get(key) : index.get(key);
        return found == null ? List.of() : (List<GrantedRule<R>>) found;
    }
}
