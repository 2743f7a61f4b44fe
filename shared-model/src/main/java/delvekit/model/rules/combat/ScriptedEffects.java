package delvekit.model.rules.combat;

import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.query.EffectSource;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Sum;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import java.util.Optional;

/** Spells and effects that a script sets off. As with a trap, nobody is their user. */
public record ScriptedEffects(Resolution resolution) {
    private EffectSource source(Actor victim, Text name, int level) {
        return EffectSource.ofTrap(victim, name, resolution.fresh(victim, "script"))
                .withLevel(Math.max(1, level));
    }

    /** @param near whose square it is, or else a hero */
    public void cast(Ref<Spell> ref, Spell spell, int level, Actor near, Square at) {
        new Activation(
                        resolution,
                        source(near, spell.shownName(), level)
                                .casting(ref, spell)
                                .withDifficulty(EffectSource.difficultyFromItem(spell)),
                        Optional.empty())
                .loose(spell, at);
    }

    public void run(Action action, int level, Actor victim) {
        EffectSource source = source(victim, action.shownName(), level);
        if (action.visual().preset().isSet()) {
            resolution.emit(new Event.Shown(action.visual(), victim.area()));
        }
        Activation.direct(
                resolution,
                action.difficulty().isZero()
                        ? source
                        : source.withDifficulty(Sum.of(
                                action.shownName(),
                                source.situation(resolution.world()).value(action.difficulty(), source.level()))),
                victim,
                action.effects());
    }
}
