package delvekit.runtime.game;

import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.hud.KeyAction;
import delvekit.runtime.input.FloorGuides;
import delvekit.runtime.input.Sighting;
import delvekit.runtime.scene.GameMinimap;
import delvekit.runtime.screen.TitleScreen;
import delvekit.runtime.stage.Stage;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.function.Supplier;

/** Draws what lies over the stage: guides, labels, the HUD, the screen on top, the footer and notices. */
final class GameOverlay {
    private final Player player;
    private final ScreenStack screenStack;
    private final FloorGuides guides;
    private Text mapTip = Text.NONE;
    private boolean marking;

    GameOverlay(Player player, ScreenStack screenStack) {
        this.player = player;
        this.screenStack = screenStack;
        guides = new FloorGuides(player.orders());
    }

    void beginFrame() {
        marking = player.isInCommand() && screenStack.top().isEmpty();
        mapTip = Text.NONE;
    }

    /** What goes on the floor, under the creatures. */
    void markFloor(Pen pen) {
        if (marking) {
            mapTip = guides.mark(pen, player.cameraController().camera(), player.world());
        }
    }

    /** @param hostKeys the keys that the window around the game adds */
    void draw(Frame frame, Supplier<Text> hostKeys) {
        Hud hud = player.hud();
        Ui ui = hud.ui();
        World world = player.world();
        Camera camera = player.cameraController().camera();
        Stage stage = player.session().stage();
        Box view = new Box(0, 0, frame.width(), frame.height());
        if (player.isHeld(KeyAction.MINIMAP)) {
            GameMinimap.draw(frame, camera, world, stage.fog());
        }
        frame.vectors(pen -> {
            stage.translate(pen);
            ui.beginFrame();
            if (marking) {
                guides.explain(pen, camera);
            }
            if (player.isHeld(KeyAction.HIGHLIGHT)) {
                Sighting.label(pen, camera, Sighting.all(world, stage.fog()));
            }
            // An aim that the keys have moved has its words beside it, not at the pointer.
            player.orders().cursor().ifPresent(at -> ui.tip(mapTip, camera.box(Square.containing(at.x(), at.y()))));
            if (screenStack.isAtTitle()) {
                TitleScreen.backdrop(pen, view, world.module());
            } else {
                hud.draw(pen, frame, player);
                stage.light(pen, camera, screenStack.top().isPresent() ? List.of() : ui.lit());
            }
            screenStack.top().ifPresent(screen -> {
                ui.beginFrame();
                screen.draw(pen, ui, view);
            });
            Hud.footer(pen, frame, help(world), hostKeys.get());
            if (screenStack.top().isPresent()) {
                hud.notices().drawLatest(pen, ui, frame);
            } else {
                hud.notices().draw(pen, ui, frame);
            }
            ui.endFrame(
                    pen,
                    frame,
                    screenStack.top().isPresent()
                            ? List.of()
                            : Lists.both(stage.creatures(camera), marking ? guides.marked() : List.of()));
        });
    }

    private Text help(World world) {
        if (screenStack.top().isPresent()) {
            return FooterHints.IN_A_SCREEN;
        }
        return PlayerSetting.Watch.isOn(world)
                ? Text.concat(
                        HudLabel.COMPUTER_IS_PLAYING_PARTY,
                        " · ",
                        HudLabel.TAKES_OVER.with(player.options().cap(KeyAction.TAKE_OVER)))
                : FooterHints.of(
                        world,
                        player.options(),
                        player.hud().menu().isOpen(),
                        player.orders().isAiming());
    }
}
