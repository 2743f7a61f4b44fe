package delvekit.runtime.input;

import delvekit.model.content.DamageType;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.runtime.hud.HudModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the player has asked for spells to be cast: the energy, metamagic, extra power points, and whether each target is picked by itself. */
public final class CastingSettings {
    private static final int MOST_AUGMENT = 19;
    private CastingChoices asked = CastingChoices.PLAIN;
    private boolean splits;
    private boolean picks;

    List<Object> settings() {
        return List.of(asked, splits, picks);
    }

    /** Metamagic is for one cast. */
    public void spent() {
        asked = asked.withMetamagic(List.of());
    }

    DamageType energy() {
        return asked.energy();
    }

    boolean picksEachTarget(Aim aim) {
        return aim instanceof Aim.Missiles ? splits : aim instanceof Aim.Several && picks;
    }

    /** As much of it as applies to one hero and spell. */
    CastingChoices of(Actor hero, Spell spell) {
        return new CastingChoices(
                List.of(),
                asked.energy(),
                asked.metamagic().stream()
                        .filter(hero.sheet().feats()::contains)
                        .toList(),
                spell.augments() && usesPoints(hero) ? asked.augment() : 0,
                "");
    }

    private static boolean usesPoints(Actor hero) {
        return Spellcasting.casters(hero.sheet()).stream()
                .anyMatch(with -> with.in().casting().style() == CharacterClass.Style.POWER_POINTS);
    }

    /** Only the settings that could matter to a hero. */
    Stream<HudModel.Choice> choices(Actor hero) {
        GameModule module = hero.sheet().module();
        List<Spell> known = module.findAll(Kind.SPELL, hero.sheet().spells());
        List<HudModel.Choice> choices = new ArrayList<>();
        if (known.stream().anyMatch(Spell::choosesEnergy)) {
            DamageType.ENERGIES.forEach(energy -> choices.add(setting(
                    Text.label(energy),
                    HudLabel.SPELLS_WITH_CHOICE_OF_ENERGY_USE,
                    Text.NONE,
                    asked.energy() == energy,
                    () -> asked = asked.withEnergy(energy))));
        }
        for (Ref<Feat> ref : hero.sheet().feats()) {
            boolean on = asked.metamagic().contains(ref);
            module.find(Kind.FEAT, ref)
                    .filter(feat -> feat.metamagic() > 0)
                    .ifPresent(feat -> choices.add(setting(
                            on ? HudLabel.ON.with(feat.shownName()) : feat.shownName(),
                            Text.concat(
                                    feat.description(),
                                    "\n",
                                    HudLabel.NEXT_SPELL_TAKES_SLOT_LEVELS_HIGHER.with(feat.metamagic())),
                            Text.concat("+", feat.metamagic()),
                            on,
                            () -> asked = asked.withMetamagic(
                                    on
                                            ? Lists.without(asked.metamagic(), ref::equals)
                                            : Lists.plus(asked.metamagic(), ref)))));
        }
        if (usesPoints(hero)) {
            Text help = HudLabel.EXTRA_POWER_POINTS_FOR_POWERS;
            choices.add(setting(
                    HudLabel.AUGMENT_MORE,
                    help,
                    Text.concat("+", asked.augment()),
                    asked.augment() > 0,
                    () -> asked = asked.withAugment(Math.min(MOST_AUGMENT, asked.augment() + 1))));
            choices.add(setting(
                    HudLabel.AUGMENT_LESS,
                    help,
                    Text.NONE,
                    false,
                    () -> asked = asked.withAugment(Math.max(0, asked.augment() - 1))));
        }
        if (known.stream().anyMatch(spell -> spell.aim() instanceof Aim.Missiles)) {
            choices.add(setting(
                    HudLabel.SPLIT_MISSILES,
                    HudLabel.WHILE_THIS_IS_ON_EACH_MISSILE,
                    Text.NONE,
                    splits,
                    () -> splits = !splits));
        }
        if (known.stream().anyMatch(spell -> spell.aim() instanceof Aim.Several)) {
            choices.add(setting(
                    HudLabel.PICK_EACH_TARGET, HudLabel.PICK_EACH_TARGET_HELP, Text.NONE, picks, () -> picks = !picks));
        }
        return choices.stream();
    }

    private static HudModel.Choice setting(Text name, Text help, Text count, boolean on, Runnable change) {
        return new HudModel.Choice("", name, help, Optional.empty(), count, Optional.empty(), on, true, change);
    }
}
