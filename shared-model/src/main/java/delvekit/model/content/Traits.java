package delvekit.model.content;

import delvekit.model.core.Formula;

/** Collects what a creature's rules say about it. */
public interface Traits {
    void modify(Stat stat, BonusType type, Formula amount, Test test);

    void addDamage(Formula amount, Test test);

    void resist(DamageType type, Formula amount);

    void capDexterity(int bonus);

    void preventActing();
}
