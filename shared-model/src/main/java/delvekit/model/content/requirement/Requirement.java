package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;

/** The vocabulary of questions about a creature. A description completes the words "it is". */
public sealed interface Requirement
        permits Always,
                InCircumstance,
                HasCondition,
                InvolvesKeyword,
                UsingAction,
                CastingSpell,
                CarriesItem,
                OtherParty,
                HasKeyword,
                IsRace,
                IsAligned,
                HasLevel,
                HasFeat,
                HasScore,
                HasRanks,
                HasAction,
                AtLeast,
                DamageIs,
                PassesTest,
                Not,
                AllOf,
                AnyOf {

    boolean holds(RequirementSubject subject);

    String describe(EntryNames names);

    /** The description as a clause to append; nothing for a test that always holds. */
    default String clause(EntryNames names) {
        return this instanceof Always ? "" : " when " + describe(names);
    }
}
