package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

@Tag("ruin")
@Doc("Destroys one thing that the target holds or wears.")
public record RuinEffect(
        @Doc(label = "The first of", value = "A weapon is the one in its hand.") @Default("[\"weapon\"]")
        List<Gear> among,

        @Doc(label = "Only if it is", value = "A category, such as metal.")
        Ref<Keyword> category,

        @Doc(label = "Even if magic") boolean magic)
        implements Effect {
    public enum Gear {
        WEAPON,
        SHIELD,
        ARMOR
    }

    @Override
    public void apply(EffectContext context) {
        context.ruin(this);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.HARMS;
    }

    @Override
    public String describe(EntryNames names) {
        return "destroys its " + among.stream().map(Words::plain).collect(Collectors.joining(" or "))
                + (category.isSet() ? ", if that is " + names.of(Keyword.class, category) : "")
                + (magic ? "" : ", unless it is magic");
    }
}
