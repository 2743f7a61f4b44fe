package delvekit.model.content.effect;

import delvekit.model.content.Ability;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.requirement.RequirementSubject;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import java.util.List;

/** One source acting on one target: all that an effect can ask or do. The rules implement it, and so does the AI. */
public interface EffectContext {
    /** Its other party is the source. */
    RequirementSubject target();

    void damage(DamageEffect damage);

    void heal(Formula amount);

    void inflict(InflictEffect inflict);

    void cure(Ref<ForwardDeclared.Condition> condition);

    void cureAll(Ref<Keyword> keyword);

    void weaken(Ability ability, Formula amount);

    void decide(LifeAndDeathEffect.Outcome outcome);

    void attack(AttackEffect.Style style);

    void manoeuvre(ManoeuvreEffect.Move move);

    /** Applies the effects in full if the target fails; if it saves, half their damage or nothing. */
    void unlessSaved(SavingThrowEffect save);

    void onTouch(List<Effect> effects);

    void byChance(int percent, List<Effect> effects);

    void byTable(TableEffect table);

    void onSelf(List<Effect> effects);

    void contest(ContestEffect contest);

    void check(SkillCheckEffect check);

    void withinHitDice(HitDiceLimitEffect limit);

    void conjure(ConjureZoneEffect conjure);

    void summon(SummonEffect summon);

    void teleport();

    void dispel(Formula bonus);

    void hurl(Formula feet);

    default void apply(List<Effect> effects) {
        effects.forEach(effect -> effect.apply(this));
    }
}
