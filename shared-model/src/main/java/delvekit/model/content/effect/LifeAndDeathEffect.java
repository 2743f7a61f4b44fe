package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("fate")
@Doc("Kills, raises, stabilises, restores abilities or lifts curses.")
public record LifeAndDeathEffect(Outcome outcome) implements Effect {
    public enum Outcome {
        DIES,
        RETURNS_TO_LIFE,
        STOPS_BLEEDING,
        REGAINS_ITS_ABILITIES,
        SHEDS_CURSED_ITEMS,
        DIES_AND_LEAVES_NO_BODY,
        IS_BANISHED;

        public boolean removes() {
            return this == DIES || this == DIES_AND_LEAVES_NO_BODY || this == IS_BANISHED;
        }
    }

    @Override
    public void apply(EffectContext context) {
        context.decide(outcome);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return !outcome.removes() ? Intent.HELPS : Intent.HARMS;
    }

    @Override
    public String describe(EntryNames names) {
        return "the target " + Words.plain(outcome);
    }
}
