package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Skill;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.MovementCosts;
import delvekit.model.query.Occasion;
import delvekit.model.query.Occupancy;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.ReadyTrigger;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.Mechanisms;
import delvekit.model.rules.placement.RegionEntry;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes a creature along some squares, and lets the ground and its enemies answer each step. */
public final class Walking {
    private static final int TUMBLING = 15;

    /** What else goes on as a creature walks. Both are asked after every step, and say whether to stop there. */
    public interface Surroundings {
        /** @param trail how many squares it has stood on */
        boolean interrupts(Square step, int trail);

        /** Asked once the regions on the square have been set off. */
        boolean warns();
    }

    private final Resolution resolution;
    private final World world;
    private final Actor mover;
    private final List<Square> trail = new ArrayList<>();
    /** Each enemy gets one chance in a move, however many of its squares are left. */
    private final Set<Actor> passed = new HashSet<>();

    public Walking(Resolution resolution, Actor mover) {
        this.resolution = resolution;
        this.mover = mover;
        world = resolution.world();
        trail.add(mover.at());
    }

    /** In a fight, where those who are ready for it may strike. */
    public void along(List<Square> steps, boolean provokes) {
        along(steps, provokes, new Surroundings() {
            @Override
            public boolean interrupts(Square step, int trail) {
                new AttacksOfOpportunity(resolution).readied(mover, ReadyTrigger.APPROACH);
                return false;
            }

            @Override
            public boolean warns() {
                return false;
            }
        });
    }

    /** Gives the squares that it stood on, from the first. */
    public List<Square> along(List<Square> steps, boolean provokes, Surroundings around) {
        boolean exploring = world.battle().isEmpty();
        int stride = ActionEconomy.stride(world, mover);
        boolean grounded = mover.flagged(Flag.GROUNDED);

        for (Square step : steps) {
            Square from = mover.at();
            if (provokes && !exploring) {
                world.setMover(mover);
                new AttacksOfOpportunity(resolution)
                        .provoke(
                                mover,
                                CurrentSituation.of(world, mover).plus(Circumstance.MOVING, true),
                                foe -> passed.add(foe) && !tumbles());
                world.setMover(null);
            }
            // A blow may fell it, trip it, hold it or shove it off its way.
            if (!mover.canAct()
                    || !mover.at().equals(from)
                    || ActionEconomy.stride(world, mover) == 0
                    || (!grounded && mover.flagged(Flag.GROUNDED))
                    || (!CurrentSituation.flies(mover)
                            && ActionEconomy.stride(world, mover) < stride
                            && world.ground().cost(step) == 0)
                    || Interceptor.stops(resolution, Occasion.alone(world, Moment.STEP, mover))) {
                break;
            }
            mover.moveTo(step);
            trail.add(step);
            resolution.step(mover, step);
            boolean trapped = mover.isHero()
                    && !CurrentSituation.flies(mover)
                    && Lists.any(
                            world.site().armedTraps(),
                            trap -> world.isHidden(trap) && trap.area().overlaps(mover.area()));
            TerrainHazards.touch(resolution, mover);
            ZoneEffects.enter(resolution, mover, from);
            Hooks.after(resolution, Moment.STEP, mover);
            boolean eventful = around.interrupts(step, trail.size());
            boolean halted = mover.isHero() && new RegionEntry(resolution).step(mover, mover.areaAt(from));
            boolean clicked = new Mechanisms(resolution).tread(mover, mover.areaAt(from));
            boolean warned = around.warns();
            if (eventful
                    || halted
                    || clicked
                    || warned
                    || trapped
                    || mover.isDown()
                    || !mover.at().equals(step)) {
                break;
            }
        }

        // It was stopped while passing through another's square, or through rock.
        if (!exploring
                && mover.isPresent()
                && (Occupancy.isCrowded(world, mover, mover.at())
                        || (new MovementCosts(world, mover).burrows() && !Occupancy.fits(world, mover, mover.at())))) {
            Displacement.stepAside(world, mover, mover.at());
            resolution.step(mover, mover.at());
        }
        return trail;
    }

    private boolean tumbles() {
        return mover.settings().tumbles()
                && DerivedStats.isTrained(mover.sheet().atRest(), Skill.Use.TUMBLING)
                && Lists.none(mover.sheet().equipment(), item -> item.armor().slows())
                && D20Checks.skill(
                        resolution,
                        mover,
                        Skill.Use.TUMBLING,
                        Sum.of(SumTerm.BASE, TUMBLING).plus(SumTerm.ENEMIES_ALREADY_PASSED, 2 * (passed.size() - 1)));
    }
}
