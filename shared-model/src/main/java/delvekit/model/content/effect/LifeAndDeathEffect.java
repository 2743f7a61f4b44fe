package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("fate")
@Doc("Kills, raises, stabilises, restores abilities or lifts curses.")
public record LifeAndDeathEffect(Outcome outcome) implements Effect {
    public enum Outcome {
        DIES,
        RETURNS_TO_LIFE,
        STOPS_BLEEDING,
        REGAINS_ITS_ABILITIES,
        SHEDS_CURSED_ITEMS
    }

    @Override
    public void apply(EffectContext context) {
        context.decide(outcome);
    }

    @Override
    public String describe(EntryNames names) {
        return "the target " + Words.plain(outcome);
    }
}
