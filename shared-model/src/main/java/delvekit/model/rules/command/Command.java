package delvekit.model.rules.command;

import delvekit.model.rules.Resolution;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** Something that the player or the AI asks for. */
public sealed interface Command
        permits Move,
                Attack,
                TakeAction,
                CastSpell,
                CastListedSpell,
                UseItem,
                ExamineItem,
                Equip,
                Reload,
                DelayTurn,
                ReadyAction,
                SetOpportunityAction,
                PrepareSpell,
                CopyScroll,
                CraftItem,
                Ambush,
                SellJunk,
                LevelUp,
                Interact,
                Search,
                Rest,
                TravelOn,
                LookForLoot,
                TransferItems,
                Trade,
                BuyService,
                PlayerSetting,
                TesterCommand,
                ChooseRoller,
                SetLanguage,
                EndTurn,
                Reply {
    /** Why it cannot be done. The same answer greys a button, fills its tooltip and prunes the AI's options. */
    Optional<Text> refusal(World world);

    /** Only the engine can call this, and only when there is no refusal. */
    void perform(Resolution resolution);
}
