package delvekit.model.rules.command;

import delvekit.model.content.magic.Action;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.schema.Tag;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** Chooses the manoeuvre that a hero makes in place of its attacks of opportunity; an unset one means a plain attack. */
@Tag("prefer")
public record SetOpportunityAction(String actor, Ref<Action> manoeuvre) implements Command {
    public static List<Ref<Action>> options(CreatureSheet sheet) {
        return sheet.actions().keySet().stream()
                .filter(ref -> sheet.module()
                        .find(Kind.ACTION, ref)
                        .filter(Action::manoeuvre)
                        .isPresent())
                .toList();
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkTurn(
                world,
                actor,
                user -> ActionEconomy.refuseIf(
                        manoeuvre.isSet() && !options(user.sheet()).contains(manoeuvre),
                        Refusal.HAS_NO_SUCH_MANOEUVRE.with(user.name())));
    }

    @Override
    public void perform(Resolution resolution) {
        Actor user = resolution.actor(actor);
        user.setOnOpportunity(Optional.of(manoeuvre));
        resolution.emit(new Incident.OpportunityActionChosen(user.id(), manoeuvre));
    }
}
