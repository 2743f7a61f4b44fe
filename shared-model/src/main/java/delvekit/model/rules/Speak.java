package delvekit.model.rules;

import delvekit.model.content.Translation;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;

/** Chooses the language that the game is shown in; none is the module's own. */
public record Speak(Ref<Translation> language) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return Turn.refuseIf(
                language.isSet()
                        && world.module().find(Kind.TRANSLATION, language).isEmpty(),
                Refusal.MODULE_HAS_NO_TRANSLATION.with(language));
    }

    @Override
    public void perform(Play play) {
        play.world().progress().setSaga(play.world().progress().saga().withLanguage(language));
    }
}
