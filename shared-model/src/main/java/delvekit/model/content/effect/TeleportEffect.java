package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("teleport")
@Doc("Takes the user to the square aimed at, provoking nothing.")
public record TeleportEffect() implements Effect {
    @Override
    public void apply(EffectContext context) {
        context.teleport();
    }

    @Override
    public boolean isOnce() {
        return true;
    }

    @Override
    public String describe(EntryNames names) {
        return "the user is taken there";
    }
}
