package delvekit.runtime.game;

import delvekit.model.grid.Square;
import delvekit.model.rules.Preference;
import delvekit.model.rules.World;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.hud.Control;
import delvekit.runtime.hud.Hud;
import delvekit.runtime.scene.Minimap;
import delvekit.runtime.screen.TitleScreen;
import delvekit.runtime.widget.Ui;
import java.util.function.Supplier;

/** Draws what lies over the stage: guides, labels, the HUD, the screen on top, the footer and notices. */
final class GameOverlay {
    private final Player player;
    private final Hall hall;
    private final Guides guides;
    private Text mapTip = Text.NONE;
    private boolean marking;

    GameOverlay(Player player, Hall hall) {
        this.player = player;
        this.hall = hall;
        guides = new Guides(player.orders());
    }

    void beginFrame() {
        marking = player.isInCommand() && hall.top().isEmpty();
        mapTip = Text.NONE;
    }

    /** What goes on the floor, under the creatures. */
    void markFloor(Pen pen) {
        if (marking) {
            mapTip = guides.mark(pen, player.follow().camera(), player.world());
        }
    }

    /** @param hostKeys the keys that the window around the game adds */
    void draw(Frame frame, Supplier<Text> hostKeys) {
        Hud hud = player.hud();
        Ui ui = hud.ui();
        World world = player.world();
        Camera camera = player.follow().camera();
        Stage stage = player.session().stage();
        Box view = new Box(0, 0, frame.width(), frame.height());
        if (player.isHeld(Control.MINIMAP)) {
            Minimap.draw(frame, camera, world, stage.fog());
        }
        frame.vectors(pen -> {
            stage.translate(pen);
            ui.beginFrame();
            if (marking) {
                guides.explain(pen, camera);
            }
            if (player.isHeld(Control.HIGHLIGHT)) {
                Sighting.label(pen, camera, Sighting.all(world, stage.fog()));
            }
            // An aim that the keys have moved has its words beside it, not at the pointer.
            player.orders().cursor().ifPresent(at -> ui.tip(mapTip, camera.box(Square.containing(at.x(), at.y()))));
            if (hall.isAtTitle()) {
                TitleScreen.backdrop(pen, view, world.module());
            } else {
                hud.draw(pen, frame, player);
            }
            hall.top().ifPresent(screen -> {
                ui.beginFrame();
                screen.draw(pen, ui, view);
            });
            Hud.footer(pen, frame, help(world), hostKeys.get());
            if (hall.top().isPresent()) {
                hud.notices().drawLatest(pen, ui, frame);
            } else {
                hud.notices().draw(pen, ui, frame);
            }
            ui.endFrame(pen, frame);
        });
    }

    private Text help(World world) {
        if (hall.top().isPresent()) {
            return Hints.IN_A_SCREEN;
        }
        return Preference.Watch.isOn(world)
                ? Text.concat(
                        HudLabel.COMPUTER_IS_PLAYING_PARTY,
                        " · ",
                        HudLabel.TAKES_OVER.with(player.options().cap(Control.TAKE_OVER)))
                : Hints.of(
                        world,
                        player.options(),
                        player.hud().menu().isOpen(),
                        player.orders().isAiming());
    }
}
