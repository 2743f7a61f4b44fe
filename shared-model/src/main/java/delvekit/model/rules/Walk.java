package delvekit.model.rules;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.Skill;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes a creature along some squares, and lets the ground and its enemies answer each step. */
final class Walk {
    private static final int TUMBLING = 15;

    /** What else goes on as a creature walks. Both are asked after every step, and say whether to stop there. */
    interface Surroundings {
        /** @param trail how many squares it has stood on */
        boolean interrupts(Square step, int trail);

        /** Asked once the regions on the square have been set off. */
        boolean warns();
    }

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

    /** In a fight, where those who are ready for it may strike. */
    void along(List<Square> steps, boolean provokes) {
        along(steps, provokes, new Surroundings() {
            @Override
            public boolean interrupts(Square step, int trail) {
                new Opportunities(play).readied(mover, Ready.Cue.APPROACH);
                return false;
            }

            @Override
            public boolean warns() {
                return false;
            }
        });
    }

    /** Gives the squares that it stood on, from the first. */
    List<Square> along(List<Square> steps, boolean provokes, Surroundings around) {
        boolean exploring = world.battle().isEmpty();
        int stride = Turn.stride(world, mover);
        boolean grounded = mover.flagged(Flag.GROUNDED);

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
            boolean eventful = around.interrupts(step, trail.size());
            boolean halted = mover.isHero() && new RegionEntry(play).enter(mover, mover.areaAt(from)::overlaps);
            boolean warned = around.warns();
            if (eventful
                    || halted
                    || warned
                    || trapped
                    || mover.isDown()
                    || !mover.at().equals(step)) {
                break;
            }
        }

        // It was stopped while passing through another's square.
        if (!exploring && mover.isPresent() && Occupancy.isCrowded(world, mover, mover.at())) {
            MakingRoom.stepAside(world, mover, mover.at());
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
                        Sum.of(SumTerm.BASE, TUMBLING).plus(SumTerm.ENEMIES_ALREADY_PASSED, 2 * (passed.size() - 1)));
    }
}
