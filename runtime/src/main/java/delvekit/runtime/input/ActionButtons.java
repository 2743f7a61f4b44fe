package delvekit.runtime.input;

import delvekit.model.content.Picture;
import delvekit.model.core.Ref;
import delvekit.model.rules.command.Command;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.hud.HudModel;
import delvekit.runtime.hud.KeyAction;
import java.util.List;
import java.util.Optional;

/** Makes the hotbar's and the menu's buttons. One that is refused says why when it is pressed. */
record ActionButtons(World world, Hand hand) {
    /** What a button can set in motion. */
    interface Hand {
        void issue(Command command);

        void aim(Aiming aiming);

        /** Opens the menu on some options, one of which must be taken first. */
        void ask(World world, List<HudModel.Choice> options);

        void refuse(Text reason);

        void perform(KeyAction control);

        boolean isAiming(Object key);

        CastingSettings castingSettings();
    }

    HudModel.Choice choice(
            Text name, Text help, Ref<Picture> icon, Text count, Optional<Text> refusal, boolean chosen, Runnable run) {
        return new HudModel.Choice(
                name.toString(),
                name,
                help,
                MissingPicture.or(world.module(), icon),
                count,
                refusal,
                chosen,
                false,
                () -> refusal.ifPresentOrElse(hand::refuse, run));
    }

    HudModel.Choice command(Text name, Text help, String icon, Command command) {
        return choice(name, help, Ref.to(icon), Text.NONE, command.refusal(world), false, () -> hand.issue(command));
    }
}
