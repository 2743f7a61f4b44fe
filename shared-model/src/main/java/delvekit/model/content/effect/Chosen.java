package delvekit.model.content.effect;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Part;
import java.util.List;
import java.util.function.UnaryOperator;

/** Writes what a user has chosen into the effects that waited for it. */
public final class Chosen {
    private Chosen() {}

    public static List<Effect> amount(List<Effect> effects, int number) {
        return rewritten(effects, value -> value instanceof Formula formula ? formula.with("chosen", number) : value);
    }

    public static List<Effect> creature(List<Effect> effects, Ref<ForwardDeclared.Creature> creature) {
        return rewritten(
                effects,
                value -> value instanceof SummonEffect summon
                                && !summon.creature().isSet()
                        ? summon.withCreature(creature)
                        : value instanceof InflictEffect inflict
                                        && !inflict.form().isSet()
                                ? inflict.withForm(creature)
                                : value);
    }

    public static List<Effect> spell(List<Effect> effects, Ref<ForwardDeclared.Spell> spell) {
        return rewritten(
                effects,
                value -> value instanceof CastEffect cast && !cast.spell().isSet()
                        ? cast.withSpell(spell)
                        : value instanceof SlotEffect slot && !slot.spell().isSet()
                                ? new SlotEffect(spell, slot.regained())
                                : value);
    }

    private static List<Effect> rewritten(List<Effect> effects, UnaryOperator<Object> change) {
        return effects.stream()
                .map(effect -> (Effect) Part.root(effect)
                        .rewrite(part -> part.with(change.apply(part.value())))
                        .value())
                .toList();
    }
}
