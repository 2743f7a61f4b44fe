package delvekit.model.state;

import delvekit.model.content.Ability;
import delvekit.model.content.CharacterClass;
import delvekit.model.content.Creature;
import delvekit.model.content.Spell;
import delvekit.model.content.Trait;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import java.util.List;

/** A level that a hero has gained in play, with all that was chosen for it. */
public record Advance(
        Ref<CharacterClass> in,
        List<Ability> raises,
        List<Creature.Pick> feats,
        List<Ref<Trait>> traits,
        List<Creature.Ranks> skills,
        List<Ref<Spell>> spells) {
    public Creature applyTo(Creature before) {
        return before.with("levels", Lists.plus(before.levels(), new Creature.Levels(in, 1)))
                .with("raises", Lists.both(before.raises(), raises))
                .with("feats", Lists.both(before.feats(), feats))
                .with("traits", Lists.both(before.traits(), traits))
                .with("skills", Lists.both(before.skills(), skills))
                .with("spells", Lists.both(before.spells(), spells));
    }
}
