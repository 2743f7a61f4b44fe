package delvekit.model.rules;

import delvekit.model.text.Text;
import java.util.Optional;

/** Something that the player or the AI asks for. */
public sealed interface Command
        permits Move,
                Attack,
                Act,
                CastSpell,
                Invoke,
                UseItem,
                Equip,
                Reload,
                Delay,
                Ready,
                Prefer,
                Prepare,
                LevelUp,
                Interact,
                Search,
                Rest,
                TravelOn,
                Rummage,
                Transfer,
                Trade,
                Engage,
                Preference,
                Cheat,
                Nominate,
                Speak,
                EndTurn,
                Reply {
    /** Why it cannot be done. The same answer greys a button, fills its tooltip and prunes the AI's options. */
    Optional<Text> refusal(World world);

    /** Only the engine can call this, and only when there is no refusal. */
    void perform(Play play);
}
