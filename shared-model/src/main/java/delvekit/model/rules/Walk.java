package delvekit.model.rules;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.core.Sum;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Numbers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes a creature along some squares, and lets the ground and its enemies answer each step. */
final class Walk {
    private static final int TUMBLING = 15;
    private static final int PACES_IN_A_ROUND = 6;
    private final Play play;
    private final World world;
    private final Actor mover;
    private final List<Square> trail = new ArrayList<>();
    /** Each enemy gets one chance in a move, however many of its squares are left. */
    private final Set<Actor> passed = new HashSet<>();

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
            if (!exploring) {
                new Opportunities(play).readied(mover, Ready.Cue.APPROACH);
            } else if (++world.progress().paces >= PACES_IN_A_ROUND) {
                world.progress().paces = 0;
                play.passRound();
            }
            if (exploring) {
                patrols.step();
            }
            boolean halted = mover.isHero() && devices.enter(mover, mover.areaAt(from)::overlaps);
            boolean warned = exploring && devices.search(mover, 10);
            if (halted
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

    private boolean tumbles() {
        return Numbers.isTrained(mover.sheet().atRest(), Skill.Use.TUMBLING)
                && mover.sheet().equipment().stream()
                        .noneMatch(item -> item.armor().slows())
                && Checks.skill(
                        play,
                        mover,
                        Skill.Use.TUMBLING,
                        Sum.of("base", TUMBLING).plus("enemies already passed", 2 * (passed.size() - 1)));
    }
}
