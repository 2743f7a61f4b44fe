package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import java.util.List;

/** One source acting on one target: all that an effect can ask or do. The rules implement it, and so does the AI. */
public interface Impact {
    /** Its other party is the source. */
    Subject target();

    void damage(Formula amount, DamageType type, boolean drains);

    void heal(Formula amount);

    void inflict(Ref<Forward.Condition> condition, Formula rounds, boolean lasting);

    void cure(Ref<Forward.Condition> condition);

    void cureAll(Ref<Keyword> keyword);

    void weaken(Ability ability, Formula amount);

    void decide(Effect.Fate.Outcome outcome);

    void attack(Effect.Attack.Style style);

    void manoeuvre(Effect.Manoeuvre.Move move);

    /** Applies the effects in full if the target fails; if it saves, half their damage or nothing. */
    void unlessSaved(Gate.SavingThrow save);

    void onTouch(List<Effect> effects);

    void byChance(int percent, List<Effect> effects);

    void onSelf(List<Effect> effects);

    void contest(Gate.Contest contest);

    void check(Gate.SkillCheck check);

    void withinHitDice(Gate.UpToHitDice limit);

    void conjure(Working.Conjure conjure);

    void summon(Working.Summon summon);

    void teleport();

    void dispel(Formula bonus);

    void hurl(Formula feet);

    default void apply(List<Effect> effects) {
        effects.forEach(effect -> effect.apply(this));
    }
}
