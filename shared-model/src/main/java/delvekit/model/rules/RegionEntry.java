package delvekit.model.rules;

import delvekit.model.content.Device;
import delvekit.model.content.Encounter;
import delvekit.model.content.Hook;
import delvekit.model.content.Spanning;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import java.util.function.Predicate;

/** What trigger regions and encounter regions do as heroes enter them. */
public final class RegionEntry {
    private final Play play;
    private final World world;

    RegionEntry(Play play) {
        this.play = play;
        world = play.world();
    }

    /** Sets off the regions that a hero has come into, and says whether it should stop there. */
    boolean enter(Actor hero, Predicate<Area> wasInside) {
        boolean stop = false;
        for (Thing thing : world.ground().placement().near(hero.area())) {
            if (!(thing instanceof Spanning region)
                    || !region.area().overlaps(hero.area())
                    || wasInside.test(region.area())) {
                continue;
            }
            if (thing instanceof Device.Trigger trigger && (world.site().markWorked(thing.id()) || trigger.repeats())) {
                int before = world.progress().queued().size();
                Cues.run(play, trigger.onEntering(), hero.id(), thing.id());
                play.trace(new Trace.Heard(thing.id(), ""));
                Cues.fire(play, Hook.Occasion.ENTERED, hero, thing);
                if (world.progress().queued().size() == before) {
                    // It is not spent while it has had nothing to do.
                    world.site().unmarkWorked(thing.id());
                }
                stop |= world.progress().queued().size() > before;
            } else if (thing instanceof Device.Fight fight
                    && fight.encounter().isSet()
                    && world.site().markWorked(thing.id())) {
                new Restaging(play).restage();
                world.standing().stream()
                        .filter(actor -> actor.placed().encounter().equals(fight.encounter()))
                        .forEach(play::rouse);
                stop = true;
            }
        }
        return stop;
    }

    /** Once an encounter has been begun or won in another way, to step into its region does nothing. */
    void spendRegions(Ref<Encounter> encounter) {
        world.site().authored().all(Device.Fight.class).stream()
                .filter(fight -> fight.encounter().equals(encounter))
                .forEach(fight -> world.site().markWorked(fight.id()));
        new Restaging(play).restage();
    }
}
