package delvekit.model.content.effect;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.requirement.RequirementSubject;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import java.util.List;

/** One source acting on one target: all that an effect can ask or do. */
public interface EffectContext {
    /** Its other party is the source. */
    RequirementSubject target();

    void damage(DamageEffect damage);

    void heal(Formula amount);

    void inflict(InflictEffect inflict);

    void cure(Ref<ForwardDeclared.Condition> condition);

    void cureAll(Ref<Keyword> keyword);

    void spend(SpendChargesEffect spend);

    void weaken(AbilityDamageEffect weaken);

    void restore(RestoreAbilityEffect restore);

    void decide(LifeAndDeathEffect.Outcome outcome);

    void attack(AttackEffect.Style style);

    void manoeuvre(ManoeuvreEffect.Move move);

    /** Applies the effects in full if the target fails; if it saves, half their damage or nothing. */
    void unlessSaved(SavingThrowEffect save);

    void onTouch(TouchAttackEffect attack);

    void byTable(List<TableEffect.Row> rows);

    void onSelf(List<Effect> effects);

    void burst(BurstEffect burst);

    void repeat(RepeatEffect repeat);

    void contest(ContestEffect contest);

    void check(SkillCheckEffect check);

    void check(AbilityCheckEffect check);

    void withinHitDice(HitDiceLimitEffect limit);

    void conjure(ConjureZoneEffect conjure);

    void steer(SteerZoneEffect steer);

    void smash();

    void summon(SummonEffect summon);

    void animate(AnimateEffect animate);

    void split();

    void cast(CastEffect cast);

    void changeSlot(SlotEffect slot);

    void release(Ref<ForwardDeclared.Condition> condition);

    void dismiss(DismissEffect dismiss);

    void ruin(RuinEffect ruin);

    void teleport(TeleportEffect.Who who);

    void dispel(DispelEffect dispel);

    void hurl(HurlEffect hurl);

    void alter(WorldEffect effect);

    void travel(Ref<ForwardDeclared.GameMap> map);

    default void apply(List<Effect> effects) {
        effects.forEach(effect -> effect.apply(this));
    }
}
