package delvekit.editor.lab;

import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.CastListedSpell;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.command.UseItem;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** The part of a map where a fight is, with its creatures, and the score of each square that an area could be aimed at. */
final class HeatMap extends Pane {
    private final Canvas canvas = new Canvas();
    private Runnable painting = () -> {};

    HeatMap() {
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, 0);
        layoutBoundsProperty().addListener((observed, before, now) -> {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            painting.run();
        });
    }

    void clear() {
        painting = () -> canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        painting.run();
    }

    void show(World world, Map<Square, Double> heat, Command command) {
        painting = () -> paint(world, heat, command);
        painting.run();
    }

    private static Optional<Square> placeOf(World world, Command command) {
        return command instanceof Attack attack
                ? world.actor(attack.target()).map(Actor::at)
                : Optional.ofNullable(
                        command instanceof Move move
                                ? move.to()
                                : command instanceof TakeAction act
                                        ? act.aim()
                                        : command instanceof CastSpell cast
                                                ? cast.aim()
                                                : command instanceof CastListedSpell cast
                                                        ? cast.aim()
                                                        : command instanceof UseItem use ? use.aim() : null);
    }

    private void paint(World world, Map<Square, Double> heat, Command command) {
        Area all = world.fighters().stream()
                .map(Actor::area)
                .reduce(Area::joined)
                .orElse(world.map().bounds())
                .grown(4);
        Area view = Area.spanning(
                world.map().bounds().nearestTo(all.corner()),
                world.map().bounds().nearestTo(all.farCorner()));
        double cell = Math.min(36, Math.min(getWidth() / view.width(), getHeight() / view.height()));
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, getWidth(), getHeight());
        pen.save();
        pen.translate(
                (getWidth() - view.width() * cell) / 2 - view.corner().x() * cell,
                -view.corner().y() * cell);
        pen.setTextAlign(TextAlignment.CENTER);
        pen.setTextBaseline(VPos.CENTER);
        pen.setFont(Font.font("Roboto", cell * 0.55));
        double most = heat.values().stream().mapToDouble(Math::abs).max().orElse(1);
        for (Square square : view.squares()) {
            pen.setFill(Color.web(world.ground().terrain(square).color().toString())
                    .deriveColor(0, 0.5, world.ground().cost(square) == 0 ? 0.2 : 0.42, 1));
            pen.fillRect(square.x() * cell, square.y() * cell, cell - 0.7, cell - 0.7);
            double score = heat.getOrDefault(square, 0.0);
            if (score != 0) {
                pen.setFill((score > 0 ? Color.LIMEGREEN : Color.CRIMSON)
                        .deriveColor(0, 1, 1, 0.2 + 0.6 * Math.abs(score) / most));
                pen.fillRect(square.x() * cell, square.y() * cell, cell - 0.7, cell - 0.7);
                pen.setFill(Color.WHITE);
                pen.fillText(Words.number(score), (square.x() + 0.5) * cell, (square.y() + 0.5) * cell, cell);
            }
        }
        Actor self = world.current().orElseThrow();
        for (Actor actor : world.standing()) {
            Area area = actor.area();
            pen.setFill(actor.equals(self) ? Color.GOLD : Color.web(self.opposes(actor) ? "#ff8f80" : "#8cc8ff"));
            pen.fillOval(
                    area.corner().x() * cell + 1,
                    area.corner().y() * cell + 1,
                    area.width() * cell - 3,
                    area.height() * cell - 3);
            pen.setFill(Color.BLACK);
            pen.fillText(
                    actor.name().substring(0, Math.min(2, actor.name().length())),
                    area.centreX() * cell,
                    area.centreY() * cell,
                    area.width() * cell - 4);
        }
        pen.setStroke(Color.WHITE);
        pen.setLineWidth(2);
        placeOf(world, command).ifPresent(at -> {
            pen.strokeRect(at.x() * cell - 1, at.y() * cell - 1, cell + 1, cell + 1);
            pen.setLineDashes(4);
            pen.strokeLine(
                    self.area().centreX() * cell,
                    self.area().centreY() * cell,
                    (at.x() + 0.5) * cell,
                    (at.y() + 0.5) * cell);
        });
        pen.restore();
    }
}
