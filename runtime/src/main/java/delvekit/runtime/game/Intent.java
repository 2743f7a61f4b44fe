package delvekit.runtime.game;

import delvekit.model.core.Lists;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Command;
import delvekit.model.rules.Move;
import delvekit.model.rules.Threats;
import delvekit.model.rules.World;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * What a click on a square would do. The same value draws the preview and is then carried out.
 *
 * @param commands none, when there is nothing to do or it is refused
 * @param path the squares that would be walked
 * @param area the squares that a spell or action would cover
 * @param then a further choice that must be made first
 */
record Intent(
        List<Command> commands,
        Optional<Text> refusal,
        Text tip,
        List<Square> path,
        List<Square> area,
        List<Actor> targets,
        Optional<Aiming> then) {
    static final Intent NOTHING =
            new Intent(List.of(), Optional.empty(), Text.NONE, List.of(), List.of(), List.of(), Optional.empty());

    static Intent of(Command command, Text tip, List<Square> area, List<Actor> targets) {
        return new Intent(List.of(command), Optional.empty(), tip, List.of(), area, targets, Optional.empty());
    }

    static Intent refused(Text reason) {
        return new Intent(List.of(), Optional.of(reason), reason, List.of(), List.of(), List.of(), Optional.empty());
    }

    boolean leadsOn() {
        return !commands.isEmpty() || then.isPresent();
    }

    Intent withTip(Text text) {
        return new Intent(commands, refusal, text, path, area, targets, then);
    }

    Intent asking(Aiming next) {
        return new Intent(List.of(), refusal, tip, path, area, targets, Optional.of(next));
    }

    /** The same, after a walk. */
    Intent after(World world, Actor hero, Routes.Route route) {
        Move move = new Move(hero.id(), route.end());
        return route.halves() == 0
                ? this
                : new Intent(
                        Lists.both(List.of(move), commands),
                        refusal,
                        Text.concat(
                                tip,
                                move.isStep(world)
                                        ? Text.NONE
                                        : provoking(HudLabel.MOVING, Threats.along(world, hero, route.steps()))),
                        route.steps(),
                        area,
                        targets,
                        then);
    }

    /** A line of warning, or nothing. */
    static Text provoking(Text what, List<Actor> foes) {
        return foes.isEmpty()
                ? Text.NONE
                : Text.concat(
                        "\n",
                        foes.size() == 1
                                ? HudLabel.PROVOKES.with(what, foes.get(0).name())
                                : HudLabel.PROVOKES_ENEMIES.with(what, foes.size()));
    }
}
