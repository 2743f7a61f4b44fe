package delvekit.model.ai;

import delvekit.model.content.DamageType;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.core.Ref;
import delvekit.model.query.CastingOption;
import delvekit.model.query.CastingOptions;
import delvekit.model.query.EffectSource;
import delvekit.model.query.SpellSlots;
import delvekit.model.query.Targeting;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.CastingChoices;
import delvekit.model.world.Actor;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways of using one spell, action or item that are worth comparing. */
final class CastingVariants {
    /** A list of every monster would take too long, and its strongest come first. */
    private static final int MOST_OPTIONS = 6;

    private CastingVariants() {}

    /** Each energy and each option, with the energies in an order of chance, so that ties fall at random. */
    static List<CastingChoices> of(DecisionContext context, EffectSource source, Usable what) {
        Optional<CastingOptions> asked = Targeting.options(context.world, source, what);
        if (asked.isEmpty() && !(what instanceof Spell spell && spell.choosesEnergy())) {
            return List.of(CastingChoices.PLAIN);
        }
        List<String> options = asked.map(found ->
                        found.all().limit(MOST_OPTIONS).map(CastingOption::id).toList())
                .orElse(List.of(""));
        Stream<DamageType> energies = what instanceof Spell spell && spell.choosesEnergy()
                ? DamageType.ENERGIES.stream()
                        .sorted(Comparator.comparingDouble(energy -> context.world.whim("energy " + energy)))
                : Stream.of(CastingChoices.PLAIN.energy());
        return energies.flatMap(energy -> options.stream()
                        .map(option -> CastingChoices.PLAIN.withEnergy(energy).withOption(option)))
                .toList();
    }

    /** One way of casting, with each metamagic feat that the caster has, and with all the power points that it may add. */
    static List<CastingChoices> heightened(DecisionContext context, Ref<Spell> ref, Spell spell, CastingChoices how) {
        Actor self = context.self;
        if (!spell.augments() && ActionIndex.of(self.sheet()).metamagic().isEmpty()) {
            return List.of();
        }
        Predicate<CastingChoices> payable = each -> new SpellSlots(context.world, self, ref, each).canPay();
        Stream<CastingChoices> augmented = !spell.augments()
                        || Spellcasting.casters(self.sheet()).stream()
                                .noneMatch(with -> with.in().casting().style() == CharacterClass.Style.POWER_POINTS)
                ? Stream.empty()
                : IntStream.iterate(
                                Spellcasting.casterLevel(self.sheet()) - 1, points -> points > 0, points -> points - 1)
                        .mapToObj(how::withAugment)
                        .filter(payable)
                        .limit(1);
        return Stream.concat(
                        augmented,
                        ActionIndex.of(self.sheet()).metamagic().stream()
                                .map(feat -> how.withMetamagic(List.of(feat)))
                                .filter(payable))
                .toList();
    }
}
