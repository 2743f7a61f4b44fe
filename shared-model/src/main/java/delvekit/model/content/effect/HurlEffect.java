package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Formula;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("hurl")
@Doc("Throws the target away from the middle of the area, or from the user. Below 0 it drags it closer.")
public record HurlEffect(@Doc(unit = "feet") @Default("10") Formula distance) implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.hurl(distance);
    }

    @Override
    public String describe(EntryNames names) {
        return "throws it " + distance.inWords() + " feet";
    }
}
