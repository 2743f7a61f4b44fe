package delvekit.model.content.requirement;

import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Skill;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import java.util.Optional;

/** A creature in some situation, as tests see it. */
public interface RequirementSubject {
    boolean has(Ref<? extends ForwardDeclared.Condition> condition);

    boolean isOf(Ref<? extends ForwardDeclared.Race> race);

    boolean is(Ref<Keyword> keyword);

    boolean knows(Ref<? extends ForwardDeclared.Feat> feat);

    boolean hasActionWith(Ref<Keyword> keyword);

    boolean carries(Ref<Keyword> category, boolean equipped);

    boolean in(Circumstance circumstance);

    /** Whether the attack, spell or action being made or resisted has a keyword. */
    boolean involves(Ref<Keyword> keyword);

    boolean involvesAction(Ref<? extends ForwardDeclared.Action> action);

    boolean involvesSpell(Ref<? extends ForwardDeclared.Spell> spell);

    boolean passes(Ref<NamedTest> test);

    /** Of the damage that is being taken, if any is. */
    Optional<DamageType> damageType();

    Alignment alignment();

    int levelIn(Ref<? extends ForwardDeclared.CharacterClass> characterClass);

    int score(Ability ability);

    int ranks(Ref<Skill> skill);

    int value(Formula formula);

    /** The other party to the attack, spell or action, if there is one. */
    Optional<RequirementSubject> other();
}
