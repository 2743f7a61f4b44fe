package delvekit.model.rules;

import delvekit.model.content.Circumstance;
import delvekit.model.content.EncounterTable;
import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes a creature along some squares, and lets the ground and its enemies answer each step. */
final class Walk {
    private static final int TUMBLING = 15;
    private static final int PACES_IN_A_ROUND = 6;
    private static final int PACES_TO_A_GLANCE = 3;
    private final Play play;
    private final World world;
    private final Actor mover;
    private final List<Square> trail = new ArrayList<>();
    /** Each enemy gets one chance in a move, however many of its squares are left. */
    private final Set<Actor> passed = new HashSet<>();

    private Optional<EncounterTable> met = Optional.empty();

    Walk(Play play, Actor mover) {
        this.play = play;
        this.mover = mover;
        world = play.world();
        trail.add(mover.at());
    }

    /** Gives the squares that it stood on, from the first. */
    List<Square> along(List<Square> steps, boolean provokes) {
        boolean exploring = world.battle().isEmpty();
        int stride = Turn.stride(world, mover);
        boolean grounded = mover.flagged(Flag.GROUNDED);
        Patrols patrols = new Patrols(world);
        Devices devices = new Devices(play);
        for (Square step : steps) {
            Square from = mover.at();
            if (provokes && !exploring) {
                world.setMover(mover);
                new Opportunities(play)
                        .provoke(
                                mover,
                                Situations.of(world, mover).plus(Circumstance.MOVING, true),
                                foe -> passed.add(foe) && !tumbles());
                world.setMover(null);
            }
            // A blow may fell it, trip it, hold it or shove it off its way.
            if (!mover.canAct()
                    || !mover.at().equals(from)
                    || Turn.stride(world, mover) == 0
                    || (!grounded && mover.flagged(Flag.GROUNDED))
                    || (!Situations.flies(mover)
                            && Turn.stride(world, mover) < stride
                            && world.ground().cost(step) == 0)) {
                break;
            }
            mover.moveTo(step);
            trail.add(step);
            play.step(mover, step);
            boolean trapped = mover.isHero()
                    && !Situations.flies(mover)
                    && world.site().armedTraps().stream()
                            .anyMatch(
                                    trap -> world.isHidden(trap) && trap.area().overlaps(mover.area()));
            Hazards.touch(play, mover);
            Zones.enter(play, mover, from);
            boolean eventful = exploring && explore(step);
            if (exploring) {
                patrols.step();
            } else {
                new Opportunities(play).readied(mover, Ready.Cue.APPROACH);
            }
            boolean halted = mover.isHero() && devices.enter(mover, mover.areaAt(from)::overlaps);
            boolean warned = exploring
                    && devices.search(mover, world.progress().expedition.autoSearch() ? 20 : 10);
            if (eventful
                    || halted
                    || warned
                    || trapped
                    || mover.isDown()
                    || !mover.at().equals(step)
                    || (exploring && !new Muster(play).watchers().isEmpty())) {
                break;
            }
        }
        patrols.events().forEach(play::emit);
        // It was stopped while passing through another's square.
        if (!exploring && mover.isPresent() && world.isCrowded(mover, mover.at())) {
            Party.stepAside(world, mover, mover.at());
            play.step(mover, mover.at());
        }
        return trail;
    }

    /** The table of the wandering encounter that cut the walk short. */
    Optional<EncounterTable> met() {
        return met;
    }

    /** Lets a step's time pass outside a fight, and says whether anything came of it to stop for. */
    private boolean explore(Square step) {
        Progress progress = world.progress();
        int queued = progress.queued.size();
        if (world.isOverland()) {
            Clock.pass(play, Clock.minutesOver(world, step) * Clock.ROUNDS_A_MINUTE);
            met = new Wanderers(play).roll(step);
        } else if (++progress.paces >= PACES_IN_A_ROUND || progress.expedition.autoSearch()) {
            progress.paces = 0;
            Clock.passRound(play);
        }
        Piles.sweep(play, mover, Square.FEET);
        boolean discovered = (world.isOverland() || trail.size() % PACES_TO_A_GLANCE == 0) && Vision.explore(play);
        return discovered || met.isPresent() || progress.queued.size() > queued;
    }

    private boolean tumbles() {
        return Numbers.isTrained(mover.sheet().atRest(), Skill.Use.TUMBLING)
                && mover.sheet().equipment().stream()
                        .noneMatch(item -> item.armor().slows())
                && Checks.skill(
                        play,
                        mover,
                        Skill.Use.TUMBLING,
                        Sum.of(SumTerm.BASE, TUMBLING).plus(SumTerm.ENEMIES_ALREADY_PASSED, 2 * (passed.size() - 1)));
    }
}
