package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Sheet;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/** Chooses the manoeuvre that a hero makes in place of its attacks of opportunity; an unset one means a plain attack. */
public record Prefer(String actor, Ref<Action> manoeuvre) implements Command {
    public static List<Ref<Action>> options(Sheet sheet) {
        return sheet.actions().keySet().stream()
                .filter(ref -> sheet.module()
                        .find(Kind.ACTION, ref)
                        .filter(Action::manoeuvre)
                        .isPresent())
                .toList();
    }

    @Override
    public Optional<Text> refusal(World world) {
        return Turn.checkTurn(
                world,
                actor,
                user -> Turn.refuseIf(
                        manoeuvre.isSet() && !options(user.sheet()).contains(manoeuvre),
                        Refusal.HAS_NO_SUCH_MANOEUVRE.with(user.name())));
    }

    @Override
    public void perform(Play play) {
        Actor user = play.actor(actor);
        user.setOnOpportunity(Optional.of(manoeuvre));
        play.emit(new Incident.OpportunityActionChosen(user.id(), manoeuvre));
    }
}
