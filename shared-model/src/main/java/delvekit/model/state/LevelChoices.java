package delvekit.model.state;

import delvekit.model.content.Ability;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import java.util.List;

/** A level that a hero has gained in play, with all that was chosen for it. */
public record LevelChoices(
        Ref<CharacterClass> in,
        List<Ability> raises,
        List<Creature.Pick> feats,
        List<Ref<Trait>> traits,
        List<Creature.Ranks> skills,
        List<Ref<Spell>> spells) {
    public Creature applyTo(Creature before) {
        return before.withLevels(Lists.plus(before.levels(), new Creature.Levels(in, 1)))
                .withRaises(Lists.both(before.raises(), raises))
                .withFeats(Lists.both(before.feats(), feats))
                .withTraits(Lists.both(before.traits(), traits))
                .withSkills(Lists.both(before.skills(), skills))
                .withSpells(Lists.both(before.spells(), spells));
    }
}
