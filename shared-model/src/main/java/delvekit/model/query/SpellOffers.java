package delvekit.model.query;

import delvekit.model.content.effect.SpellChoiceEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.state.CastingChoices;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The spells that a choice of spell draws on, the highest first. */
record SpellOffers(List<Offered> all) {
    /** @param level the lowest on the lists that the choice names */
    record Offered(Ref<Spell> ref, Spell spell, int level) {}

    static List<Offered> of(World world, EffectSource source, SpellChoiceEffect choice) {
        GameModule module = world.module();
        Actor user = source.actor();
        return switch (choice.from()) {
            case ALL_SPELLS ->
                module.derive(
                                List.of(SpellOffers.class, choice.classes()),
                                SpellOffers.class,
                                () -> new SpellOffers(listed(module, choice, module.all(Kind.SPELL).keySet().stream())))
                        .all();
            case THOSE_IT_COULD_CAST_NOW ->
                listed(
                        module,
                        choice,
                        known(user)
                                .filter(ref -> !ref.equals(source.deed().spell())
                                        && new SpellSlots(world, user, ref, CastingChoices.PLAIN).canPay()));
            case THOSE_IT_HAS_CAST_TODAY ->
                listed(
                        module,
                        choice,
                        known(user)
                                .filter(ref -> new SpellSlots(world, user, ref, CastingChoices.PLAIN)
                                        .spentSlot()
                                        .isPresent()));
        };
    }

    private static Stream<Ref<Spell>> known(Actor user) {
        return user.sheet().spells().stream()
                .filter(ref -> user.sheet().module().find(Kind.SPELL, ref).isPresent());
    }

    private static List<Offered> listed(GameModule module, SpellChoiceEffect choice, Stream<Ref<Spell>> refs) {
        return refs.flatMap(ref -> module.find(Kind.SPELL, ref).stream()
                        .flatMap(spell -> (choice.classes().isEmpty()
                                        ? Optional.of(spell.level())
                                        : choice.classes().stream()
                                                .filter(spell::lists)
                                                .map(spell::levelFor)
                                                .min(Comparator.naturalOrder()))
                                .map(level -> new Offered(ref, spell, level)).stream()))
                .sorted(Comparator.comparingInt(each -> -each.level()))
                .toList();
    }
}
