package delvekit.editor.map.view;

import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Area;
import delvekit.model.module.GameModule;
import delvekit.model.state.GameState;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Theme;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The party on one map as the quick-save has it, and the creatures that are no longer as they were placed. */
public record QuickSaveTokens(List<Token> party, List<Stray> strays) {
    static final QuickSaveTokens NOBODY = new QuickSaveTokens(List.of(), List.of());

    record Stray(Token token, Area home) {}

    static QuickSaveTokens of(GameModule module, GameState state, String mapId) {
        World world = Engine.world(module, visiting(state, mapId));
        return new QuickSaveTokens(
                state.map().id().equals(mapId)
                        ? world.heroes().stream()
                                .map(hero -> Token.of(world, hero))
                                .toList()
                        : List.of(),
                world.actors().stream()
                        .filter(actor -> !actor.isHero()
                                && (actor.wounds() > 0
                                        || actor.isDead()
                                        || !actor.at().equals(actor.placed().at())))
                        .map(actor -> new Stray(
                                Token.of(world, actor),
                                actor.areaAt(actor.placed().at())))
                        .toList());
    }

    /** The state, as if the party had walked onto a map. */
    public static GameState visiting(GameState state, String mapId) {
        return state.map().id().equals(mapId)
                ? state
                : state.withMap(Ref.to(mapId)).withBattle(Optional.empty());
    }

    void draw(Pen pen, Camera camera) {
        for (Stray stray : strays) {
            Box home = camera.box(stray.home());
            pen.circle(home.centreX(), home.centreY(), home.width() * 0.47).fill(Ink.BLACK.faded(0.5));
            pen.line(
                            home.centreX(),
                            home.centreY(),
                            camera.screenX(stray.token().x()),
                            camera.screenY(stray.token().y()))
                    .stroke(Theme.GOLD.faded(0.7), 1.5);
        }
        strays.forEach(stray -> stray.token().draw(pen, camera, false));
        party.forEach(token -> token.draw(pen, camera, false));
        party.stream()
                .min(Comparator.comparingDouble(Token::y))
                .ifPresent(top -> pen.caption(
                        Text.of("Party in the quick-save"),
                        camera.screenX(top.x()),
                        camera.screenY(top.y() - top.squares() / 2.0) - 9,
                        Theme.STRONG,
                        Theme.GOLD));
    }
}
