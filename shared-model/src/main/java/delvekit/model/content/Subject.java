package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import java.util.Optional;

/** A creature in some situation, as tests see it. */
public interface Subject {
    boolean has(Ref<Condition> condition);

    boolean isOf(Ref<Race> race);

    boolean is(Ref<Keyword> keyword);

    boolean knows(Ref<Feat> feat);

    boolean hasActionWith(Ref<Keyword> keyword);

    boolean carries(Ref<Keyword> category, boolean equipped);

    boolean in(Circumstance circumstance);

    /** Whether the attack, spell or action being made or resisted has a keyword. */
    boolean involves(Ref<Keyword> keyword);

    boolean involvesAction(Ref<Action> action);

    boolean involvesSpell(Ref<Spell> spell);

    Alignment alignment();

    int levelIn(Ref<CharacterClass> characterClass);

    int score(Ability ability);

    int ranks(Ref<Skill> skill);

    int value(Formula formula);

    /** The other party to the attack, spell or action, if there is one. */
    Optional<Subject> other();
}
