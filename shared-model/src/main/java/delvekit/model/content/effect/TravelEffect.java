package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("travel")
@Doc("Takes the party to the start of another map. Only a hero can use it, and not in a fight.")
public record TravelEffect(
        @Doc("With none, the player chooses among those that the party has been to.")
        Ref<ForwardDeclared.GameMap> map) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.travel(map);
    }

    @Override
    public boolean isOnce() {
        return true;
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return "takes the party to "
                + (map.isSet() ? names.of(ForwardDeclared.GameMap.class, map) : "a place that it knows");
    }
}
