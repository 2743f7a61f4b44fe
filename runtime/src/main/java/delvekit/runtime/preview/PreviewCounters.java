package delvekit.runtime.preview;

import delvekit.model.content.magic.Condition;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.state.ActiveCondition;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Theme;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Spells out, under a token, what a designer wants to watch: its hit points, and what is left of each pool and duration. */
final class PreviewCounters {
    private static final int MOST_LINES = 4;
    private static final double LINE = 16;

    private PreviewCounters() {}

    static void draw(Pen pen, Camera camera, Token token, Optional<Actor> watched) {
        List<String> lines = watched.stream()
                .filter(actor -> token.hitPoints() < actor.maxHitPoints()
                        || !actor.conditions().isEmpty())
                .flatMap(actor -> Stream.concat(
                        Stream.of(token.hitPoints() + " of " + actor.maxHitPoints() + " hit points"),
                        actor.conditions().stream()
                                .map(held -> describe(actor.sheet().module(), held))))
                .limit(MOST_LINES)
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            pen.caption(
                    Text.verbatim(lines.get(i)),
                    camera.screenX(token.x()),
                    camera.screenY(token.y() + token.squares() / 2.0) + LINE * (i + 0.8),
                    Theme.BODY,
                    i == 0 ? Theme.TEXT : Theme.GOLD);
        }
    }

    static String describe(GameModule module, ActiveCondition held) {
        return module.of(Condition.class, held.condition())
                + held.pool().map(left -> ": " + left + " left").orElse("")
                + (held.rounds() > 0 ? ", " + Words.count(held.rounds(), "round") : "");
    }
}
