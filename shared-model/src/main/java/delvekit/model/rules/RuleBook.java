package delvekit.model.rules;

import delvekit.model.content.BonusType;
import delvekit.model.content.DamageType;
import delvekit.model.content.Rule;
import delvekit.model.content.Stat;
import delvekit.model.content.Subject;
import delvekit.model.content.Test;
import delvekit.model.content.Traits;
import delvekit.model.core.Formula;
import delvekit.model.core.Sum;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;

/** All the rules that hold for one creature, and how their bonuses stack. */
final class RuleBook implements Traits {
    /** A rule's amount, with the name and caster level of where it came from. */
    record Grant(String source, int casterLevel, Formula amount, BonusType type, Test test) {}

    private static final Test ALWAYS = new Test.Always();
    private static final Set<Stat> ABILITIES = EnumSet.range(Stat.STRENGTH, Stat.CHARISMA);

    private final ToIntBiFunction<String, Integer> variables;
    private final Map<Stat, List<Grant>> modifiers = new EnumMap<>(Stat.class);
    private final Map<DamageType, List<Grant>> resistances = new EnumMap<>(DamageType.class);
    private final List<Grant> extraDamage = new ArrayList<>();
    private int dexterityCap = Integer.MAX_VALUE;
    private boolean canAct = true;
    private String source = "";
    private int casterLevel;

    RuleBook(ToIntBiFunction<String, Integer> variables) {
        this.variables = variables;
    }

    void add(String name, int level, List<Rule> rules) {
        source = name;
        casterLevel = level;
        rules.forEach(rule -> rule.apply(this));
    }

    @Override
    public void modify(Stat stat, BonusType type, Formula amount, Test test) {
        modifiers
                .computeIfAbsent(stat, unused -> new ArrayList<>())
                .add(new Grant(source, casterLevel, amount, type, test));
    }

    @Override
    public void addDamage(Formula amount, Test test) {
        extraDamage.add(new Grant(source, casterLevel, amount, BonusType.UNTYPED, test));
    }

    @Override
    public void resist(DamageType type, Formula amount) {
        resistances
                .computeIfAbsent(type, unused -> new ArrayList<>())
                .add(new Grant(source, casterLevel, amount, BonusType.UNTYPED, ALWAYS));
    }

    @Override
    public void capDexterity(int bonus) {
        dexterityCap = Math.min(dexterityCap, bonus);
    }

    @Override
    public void preventActing() {
        canAct = false;
    }

    int dexterityCap() {
        return dexterityCap;
    }

    boolean canAct() {
        return canAct;
    }

    List<Grant> extraDamage(Subject subject) {
        return extraDamage.stream().filter(grant -> grant.test().holds(subject)).toList();
    }

    int resistance(DamageType type) {
        return resistances.getOrDefault(type, List.of()).stream()
                .mapToInt(grant -> amount(grant, true))
                .reduce(0, Math::max);
    }

    Sum modifiers(Stat stat, Subject subject) {
        return modifiers(stat, subject, type -> true);
    }

    /** Suppressed bonuses stay in the sum, uncounted, so that people can see why they do nothing. */
    Sum modifiers(Stat stat, Subject subject, Predicate<BonusType> applies) {
        List<Sum.Term> terms = new ArrayList<>();
        Map<BonusType, Integer> best = new EnumMap<>(BonusType.class);
        for (Grant grant : modifiers.getOrDefault(stat, List.of())) {
            if (!applies.test(grant.type()) || !grant.test().holds(subject)) {
                continue;
            }
            int amount = amount(grant, !ABILITIES.contains(stat));
            boolean counted = true;
            if (amount > 0 && !grant.type().stacks()) {
                Integer rival = best.get(grant.type());
                counted = rival == null || amount > terms.get(rival).amount();
                if (counted && rival != null) {
                    terms.set(
                            rival,
                            new Sum.Term(
                                    terms.get(rival).label(), terms.get(rival).amount(), false));
                }
                if (counted) {
                    best.put(grant.type(), terms.size());
                }
            }
            terms.add(new Sum.Term(grant.source(), amount, counted));
        }
        return new Sum(terms);
    }

    /** In a rule that changes an ability, abilities count as zero; otherwise one could be defined by itself. */
    private int amount(Grant grant, boolean withAbilities) {
        return grant.amount()
                .average(name -> withAbilities || name.equals("level") || name.equals("casterLevel")
                        ? variables.applyAsInt(name, grant.casterLevel())
                        : 0);
    }
}
