package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import java.util.List;

/** One source acting on one target: all that an effect can ask or do. The rules implement it, and so does the AI. */
public interface Impact {
    Subject target();

    void damage(Formula amount, DamageType type);

    void heal(Formula amount);

    void inflict(Ref<Condition> condition, Formula rounds);

    void cure(Ref<Condition> condition);
    /** Applies the effects in full if the target fails; if it saves, half their damage or nothing. */
    void unlessSaved(Save save, boolean half, List<Effect> effects);
    /** Applies the effects if a ranged touch attack hits. */
    void onTouch(List<Effect> effects);

    default void apply(List<Effect> effects) {
        effects.forEach(effect -> effect.apply(this));
    }
}
