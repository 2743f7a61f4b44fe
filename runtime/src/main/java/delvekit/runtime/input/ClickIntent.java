package delvekit.runtime.input;

import delvekit.model.core.Lists;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.Letters;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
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
public record ClickIntent(
        List<Command> commands,
        Optional<Text> refusal,
        Text tip,
        List<Square> path,
        List<Square> area,
        List<Actor> targets,
        Optional<Aiming> then) {
    static final ClickIntent NOTHING =
            new ClickIntent(List.of(), Optional.empty(), Text.NONE, List.of(), List.of(), List.of(), Optional.empty());

    static ClickIntent of(Command command, Text tip, List<Square> area, List<Actor> targets) {
        return new ClickIntent(List.of(command), Optional.empty(), tip, List.of(), area, targets, Optional.empty());
    }

    static ClickIntent refused(Text reason) {
        return new ClickIntent(
                List.of(), Optional.of(reason), reason, List.of(), List.of(), List.of(), Optional.empty());
    }

    public boolean leadsOn() {
        return !commands.isEmpty() || then.isPresent();
    }

    ClickIntent withTip(Text text) {
        return new ClickIntent(commands, refusal, text, path, area, targets, then);
    }

    ClickIntent asking(Aiming next) {
        return new ClickIntent(List.of(), refusal, tip, path, area, targets, Optional.of(next));
    }

    /** The same, after a walk. */
    ClickIntent after(World world, Actor hero, Routes.Route route) {
        Move move = new Move(hero.id(), route.end());
        return route.halves() == 0
                ? this
                : new ClickIntent(
                        Lists.both(List.of(move), commands),
                        refusal,
                        Text.concat(
                                tip,
                                move.isStep(world)
                                        ? Text.NONE
                                        : provoking(world, HudLabel.MOVING, Threats.along(world, hero, route.steps()))),
                        route.steps(),
                        area,
                        targets,
                        then);
    }

    /** A line of warning, or nothing. */
    static Text provoking(World world, Text what, List<Actor> foes) {
        return foes.isEmpty()
                ? Text.NONE
                : Text.concat(
                        "\n– ",
                        (foes.size() == 1 ? HudLabel.PROVOKES : HudLabel.PROVOKES_ALL)
                                .with(
                                        what,
                                        foes.stream()
                                                .map(foe -> Letters.name(world, foe))
                                                .collect(Text.joining(", "))));
    }
}
