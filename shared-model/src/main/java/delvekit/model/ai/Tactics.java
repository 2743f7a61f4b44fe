package delvekit.model.ai;

import delvekit.model.content.Cost;
import delvekit.model.content.Flag;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Command;
import delvekit.model.rules.EndTurn;
import delvekit.model.rules.Move;
import delvekit.model.rules.Reload;
import delvekit.model.rules.Threats;
import delvekit.model.rules.Turn;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the next command for whoever's turn it is: the most worthwhile thing that it can do, or a move towards one. */
public final class Tactics {
    private static final int FURTHEST_CHASE = 300;
    /** Free actions that undo each other would otherwise make a turn endless. */
    private static final int MOST_DEEDS = 8;

    private final World world;
    private final Actor self;
    private final List<Actor> enemies;

    private Tactics(World world, Actor self) {
        this.world = world;
        this.self = self;
        this.enemies = world.fighters().stream().filter(self::opposes).toList();
    }

    /** Needs a fight under way. The command is always one that the rules accept. */
    public static Command next(World world) {
        Tactics tactics = new Tactics(world, world.current().orElseThrow());
        Optional<Command> choice =
                world.battle().orElseThrow().spent().deeds() >= MOST_DEEDS || tactics.enemies.isEmpty()
                        ? Optional.empty()
                        : tactics.self.flagged(Flag.FLEES)
                                ? tactics.flee()
                                : tactics.act().or(tactics::approach);
        return choice.filter(command -> command.refusal(world).isEmpty()).orElse(new EndTurn(tactics.self.id()));
    }

    /** Standing up, raging and the like come first, since they leave the action that they improve. */
    private Optional<Command> act() {
        List<Options.Option> options = new Options(world, self, enemies).all();
        Reload reload = new Reload(self.id());
        boolean apart = enemies.stream()
                .noneMatch(
                        foe -> Threats.melee(world, self, self.at(), foe.area()).isPresent());
        return options.stream()
                .filter(Options.Option::brief)
                .map(Options.Option::command)
                .findFirst()
                .or(() -> Optional.<Command>of(reload)
                        .filter(unused -> apart && reload.refusal(world).isEmpty()))
                .or(() -> options.stream()
                        .map(Options.Option::command)
                        .filter(command -> command.refusal(world).isEmpty())
                        .findFirst());
    }

    private Optional<Command> flee() {
        return stops().filter(square -> gap(square) > gap(self.at()))
                .max(Comparator.comparingInt(this::gap))
                .map(square -> new Move(self.id(), square));
    }

    private Stream<Square> stops() {
        return Ways.safe(world, self, Turn.movement(world, self))
                .all()
                .map(Routes.Route::end)
                .filter(square -> world.hasRoom(self, square));
    }

    /** With nothing to hit this turn, it goes as far as it can towards the nearest enemy. */
    private Optional<Command> approach() {
        if (!self.canAct() || !Turn.has(world, self, Cost.STANDARD)) {
            return Optional.empty();
        }
        Set<Square> stops = stops().collect(Collectors.toSet());
        return Ways.to(
                        world,
                        self,
                        Routes.halves(FURTHEST_CHASE),
                        square -> enemies.stream()
                                .anyMatch(foe -> Threats.melee(world, self, square, foe.area())
                                        .isPresent()))
                .map(route -> route.steps().stream().filter(stops::contains).reduce((near, far) -> far))
                .orElseGet(() ->
                        stops().filter(square -> gap(square) < gap(self.at())).min(Comparator.comparingInt(this::gap)))
                .map(square -> new Move(self.id(), square));
    }

    private int gap(Square from) {
        return enemies.stream()
                .mapToInt(foe -> self.areaAt(from).feetTo(foe.area()))
                .min()
                .orElse(0);
    }
}
