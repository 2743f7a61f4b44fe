package delvekit.model.rules.placement;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.RollTrace;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.function.Predicate;

/** What trigger regions and encounter regions do as heroes enter and leave them. */
public final class RegionEntry {
    private final Resolution resolution;
    private final World world;

    public RegionEntry(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    /** Sets off the regions that a hero has left and entered, and says whether it should stop there. */
    public boolean step(Actor hero, Area from) {
        int before = world.progress().queued().size();
        for (MapObject thing : world.ground().placement().near(from)) {
            if (thing instanceof TriggerRegion region
                    && region.area().overlaps(from)
                    && !region.area().overlaps(hero.area())) {
                ScriptQueue.fire(resolution, ScriptTrigger.LEFT, hero, thing);
            }
        }
        return enter(hero, from::overlaps) || world.progress().queued().size() > before;
    }

    /** Sets off the regions that a hero has come into, and says whether it should stop there. */
    public boolean enter(Actor hero, Predicate<Area> wasInside) {
        boolean stop = false;
        for (MapObject thing : world.ground().placement().near(hero.area())) {
            if (!(thing instanceof Spanning region)
                    || !region.area().overlaps(hero.area())
                    || wasInside.test(region.area())) {
                continue;
            }
            if (thing instanceof TriggerRegion trigger && (world.site().markWorked(thing.id()) || trigger.repeats())) {
                int before = world.progress().queued().size();
                ScriptQueue.run(resolution, trigger.onEntering(), hero.id(), thing.id());
                resolution.trace(new RollTrace.Heard(thing.id(), ""));
                ScriptQueue.fire(resolution, ScriptTrigger.ENTERED, hero, thing);
                if (world.progress().queued().size() == before) {
                    // It is not spent while it has had nothing to do.
                    world.site().unmarkWorked(thing.id());
                }
                stop |= world.progress().queued().size() > before;
            } else if (thing instanceof EncounterRegion fight
                    && fight.encounter().isSet()
                    && world.site().markWorked(thing.id())) {
                new Restaging(resolution).restage();
                Lists.where(world.band(fight.encounter()), Actor::isStanding).forEach(resolution::rouse);
                stop = true;
            }
        }
        return stop;
    }

    /** Once an encounter has been begun or won in another way, to step into its region does nothing. */
    public void spendRegions(Ref<Encounter> encounter) {
        world.site().authored().all(EncounterRegion.class).stream()
                .filter(fight -> fight.encounter().equals(encounter))
                .forEach(fight -> world.site().markWorked(fight.id()));
        new Restaging(resolution).restage();
    }
}
