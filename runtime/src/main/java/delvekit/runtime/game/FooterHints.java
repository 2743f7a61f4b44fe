package delvekit.runtime.game;

import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import delvekit.runtime.hud.KeyAction;
import delvekit.runtime.hud.PlayerOptions;
import delvekit.runtime.input.PointerTarget;
import java.util.List;
import java.util.Optional;

/** What the game says about itself: the line of help along the bottom, and what errors leave out. */
final class FooterHints {
    static final Text IN_A_SCREEN = Text.concat(HudLabel.CLICK_OR_USE_ARROWS, " · ", HudLabel.ESC_GOES_BACK);
    private static final int ERRORS_NAMED = 3;

    private FooterHints() {}

    static Text of(World world, PlayerOptions keys, boolean inMenu, boolean aiming) {
        if (world.progress().conversation().isPresent()) {
            return Text.concat(
                    HudLabel.CLICK_ANSWER_OR_PRESS_ITS_NUMBER,
                    " · ",
                    HudLabel.CONTINUES.with(keys.cap(KeyAction.PASS)),
                    world.progress().scene().fixed()
                            ? Text.NONE
                            : Text.concat(
                                    " · ", HudLabel.OR_CLICK_ON_HERO_CHOOSES_WHO_ROLLS.with(keys.cap(KeyAction.NEXT))));
        }
        if (inMenu) {
            return Text.concat(
                    HudLabel.CLICK_OR_USE_ARROWS_AND.with(keys.cap(KeyAction.CONFIRM)),
                    " · ",
                    HudLabel.NEXT_DRAWER.with(keys.cap(KeyAction.NEXT)),
                    " · ",
                    HudLabel.PRESS_HOTBAR_KEY,
                    " · ",
                    HudLabel.CLOSES.with(keys.cap(KeyAction.BACK)));
        }
        if (aiming) {
            return Text.concat(
                    HudLabel.CLICK_A_TARGET,
                    " · ",
                    HudLabel.OR_ARROWS_MOVE_AIM.with(keys.cap(KeyAction.NEXT)),
                    " · ",
                    HudLabel.CONFIRMS.with(keys.cap(KeyAction.CONFIRM)),
                    " · ",
                    HudLabel.CANCELS.with(keys.cap(KeyAction.BACK)));
        }
        return world.battle().isPresent()
                ? Text.concat(
                        HudLabel.CLICK_TO_MOVE_OR_ATTACK,
                        " · ",
                        HudLabel.ATTACKS.with(keys.cap(KeyAction.ATTACK)),
                        " · ",
                        HudLabel.PLANS_A_WALK.with(keys.cap(KeyAction.WALK_TO)),
                        " · ",
                        HudLabel.MANOEUVRES_AND_MORE.with(keys.cap(KeyAction.MENU)),
                        " · ",
                        HudLabel.KEY_ENDS_THE_TURN.with(keys.cap(KeyAction.PASS)),
                        " · ",
                        HudLabel.LETS_COMPUTER_PLAY.with(keys.cap(KeyAction.TAKE_OVER)),
                        " · ",
                        HudLabel.RIGHT_CLICK_INSPECTS,
                        " · ",
                        HudLabel.RED_SQUARES_ARE_THREATENED)
                : Text.concat(
                        HudLabel.CLICK_OR_USE_ARROWS_TO_WALK,
                        " · ",
                        HudLabel.USES.with(keys.cap(KeyAction.USE)),
                        " · ",
                        HudLabel.SEARCHES.with(keys.cap(KeyAction.PASS)),
                        " · ",
                        HudLabel.CHANGES_LEADER.with(keys.cap(KeyAction.NEXT)),
                        " · ",
                        HudLabel.HOLD_FOR_LABELS.with(keys.cap(KeyAction.HIGHLIGHT)),
                        " · ",
                        HudLabel.HOLD_FOR_MAP.with(keys.cap(KeyAction.MINIMAP)),
                        " · ",
                        HudLabel.RIGHT_DRAG_PANS_WHEEL_ZOOMS);
    }

    static Text toEditor(GameHost host, Optional<PointerTarget> pointerTarget) {
        return host.editKey().isEmpty()
                ? Text.NONE
                : Text.concat(
                        host.editKey(),
                        pointerTarget
                                .map(found -> Text.concat(" ", HudLabel.EDITS.with(found.name())))
                                .orElse(Text.concat(" ", HudLabel.RETURNS_TO_EDITOR)));
    }

    static List<Text> leftOut(List<Problem> problems) {
        List<Problem> errors = problems.stream().filter(Problem::isError).toList();
        List<Text> named = errors.stream()
                .limit(ERRORS_NAMED)
                .map(error -> HudLabel.LEFT_OUT_OF_LINE.with(error.file(), error.line(), error.message()))
                .toList();
        return errors.size() == named.size()
                ? named
                : Lists.plus(named, HudLabel.ALSO_LEFT_OUT_OTHER_THINGS_WITH_ERRORS.with(errors.size() - ERRORS_NAMED));
    }
}
