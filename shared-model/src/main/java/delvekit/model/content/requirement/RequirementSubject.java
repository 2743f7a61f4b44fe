package delvekit.model.content.requirement;

import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Forward;
import delvekit.model.content.Keyword;
import delvekit.model.content.Skill;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import java.util.Optional;

/** A creature in some situation, as tests see it. */
public interface RequirementSubject {
    boolean has(Ref<? extends Forward.Condition> condition);

    boolean isOf(Ref<? extends Forward.Race> race);

    boolean is(Ref<Keyword> keyword);

    boolean knows(Ref<? extends Forward.Feat> feat);

    boolean hasActionWith(Ref<Keyword> keyword);

    boolean carries(Ref<Keyword> category, boolean equipped);

    boolean in(Circumstance circumstance);

    /** Whether the attack, spell or action being made or resisted has a keyword. */
    boolean involves(Ref<Keyword> keyword);

    boolean involvesAction(Ref<? extends Forward.Action> action);

    boolean involvesSpell(Ref<? extends Forward.Spell> spell);

    Alignment alignment();

    int levelIn(Ref<? extends Forward.CharacterClass> characterClass);

    int score(Ability ability);

    int ranks(Ref<Skill> skill);

    int value(Formula formula);

    /** The other party to the attack, spell or action, if there is one. */
    Optional<RequirementSubject> other();
}
