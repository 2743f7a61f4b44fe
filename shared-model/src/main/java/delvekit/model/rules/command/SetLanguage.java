package delvekit.model.rules.command;

import delvekit.model.content.campaign.Translation;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Resolution;
import delvekit.model.schema.Tag;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** Chooses the language that the game is shown in; none is the module's own. */
@Tag("speak")
public record SetLanguage(Ref<Translation> language) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.refuseIf(
                language.isSet()
                        && world.module().find(Kind.TRANSLATION, language).isEmpty(),
                Refusal.MODULE_HAS_NO_TRANSLATION.with(language));
    }

    @Override
    public void perform(Resolution resolution) {
        resolution
                .world()
                .progress()
                .setSaga(resolution.world().progress().saga().withLanguage(language));
    }
}
