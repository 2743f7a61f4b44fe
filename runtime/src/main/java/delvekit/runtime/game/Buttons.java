package delvekit.runtime.game;

import delvekit.model.content.Picture;
import delvekit.model.core.Ref;
import delvekit.model.rules.Command;
import delvekit.model.rules.World;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Placeholder;
import delvekit.runtime.hud.Control;
import delvekit.runtime.hud.Table;
import java.util.Optional;

/** Makes the hotbar's and the menu's buttons. One that is refused says why when it is pressed. */
record Buttons(World world, Hand hand) {
    /** What a button can set in motion. */
    interface Hand {
        void issue(Command command);

        void aim(Aiming aiming);

        void refuse(Text reason);

        void perform(Control control);

        boolean isAiming(Object key);

        Spellcraft spellcraft();
    }

    Table.Choice choice(
            Text name, Text help, Ref<Picture> icon, Text count, Optional<Text> refusal, boolean chosen, Runnable run) {
        return new Table.Choice(
                name.toString(),
                name,
                help,
                Placeholder.or(world.module(), icon),
                count,
                refusal,
                chosen,
                false,
                () -> refusal.ifPresentOrElse(hand::refuse, run));
    }

    Table.Choice command(Text name, Text help, String icon, Command command) {
        return choice(name, help, Ref.to(icon), Text.NONE, command.refusal(world), false, () -> hand.issue(command));
    }
}
