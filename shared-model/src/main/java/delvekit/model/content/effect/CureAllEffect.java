package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import java.util.function.Predicate;

@Tag("cure-all")
@Doc("Ends every condition with a keyword.")
public record CureAllEffect(@Required Ref<Keyword> keyword) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.cureAll(keyword);
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.LIFTS;
    }

    @Override
    public String describe(EntryNames names) {
        return "ends all " + names.of(Keyword.class, keyword);
    }
}
