package delvekit.model.rules;

import delvekit.model.content.Device;
import delvekit.model.content.Effect;
import delvekit.model.content.Encounter;
import delvekit.model.content.Hook;
import delvekit.model.content.OnEdge;
import delvekit.model.content.Skill;
import delvekit.model.content.Spanning;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.module.Placement;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Sum;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What traps, secret doors and trigger regions do as heroes move among them. */
final class Devices {
    /** In feet. */
    private static final int SEARCHED = 10;

    private final Play play;
    private final World world;

    Devices(Play play) {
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
            if (thing instanceof Device.Trigger trigger && (world.site().worked.add(thing.id()) || trigger.repeats())) {
                int before = world.progress().queued.size();
                Cues.run(play, trigger.onEntering(), hero.id(), thing.id());
                play.trace(new Trace.Heard(thing.id(), ""));
                Cues.fire(play, Hook.Occasion.ENTERED, hero, thing);
                if (world.progress().queued.size() == before) {
                    // It is not spent while it has had nothing to do.
                    world.site().worked.remove(thing.id());
                }
                stop |= world.progress().queued.size() > before;
            } else if (thing instanceof Device.Fight fight
                    && fight.encounter().isSet()
                    && world.site().worked.add(thing.id())) {
                restage();
                world.standing().stream()
                        .filter(actor -> actor.figure().encounter().equals(fight.encounter()))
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
                .forEach(fight -> world.site().worked.add(fight.id()));
        restage();
    }

    /** Brings on and takes off the things whose conditions have changed. Anyone now in the way steps aside. */
    void restage() {
        if (world.restage()) {
            play.unseen(() -> Refit.makeRoom(play));
        }
    }

    void tread(Actor actor) {
        if (actor.isHero()) {
            world.site().armedTraps().stream()
                    .filter(trap -> trap.area().overlaps(actor.area()))
                    .forEach(trap -> spring(trap, actor));
        }
    }

    private void spring(Device.Trap trap, Actor victim) {
        world.site().found.add(trap.id());
        if (!trap.resets()) {
            world.site().worked.add(trap.id());
        }
        befall(Text.of(trap.name()), trap.effects(), victim);
        Cues.fire(play, Hook.Occasion.ENTERED, victim, trap);
    }

    private void befall(Text name, List<Effect> effects, Actor victim) {
        play.emit(new Incident.TrapSprung(victim.id(), name));
        Delivery.direct(play, Source.ofTrap(victim, name, play.fresh(victim, "trap")), victim, effects);
    }

    /** The party's best tries, and one who fails by five or more springs it. */
    void disarm(Device.Trap trap) {
        Actor expert = best(world, Skill.Use.DISARMING);
        Sum roll = play.d20(expert, "disarm", skill(world, expert, Skill.Use.DISARMING));
        boolean passed = roll.total() >= trap.disarm();
        play.emit(new Event.Checked(
                expert.id(),
                LogLine.CHECK.with(Checks.name(world, Skill.Use.DISARMING)),
                false,
                roll,
                Sum.of(Text.of(trap.name()), trap.disarm()),
                passed));
        if (passed) {
            world.site().worked.add(trap.id());
            play.emit(new Incident.TrapDisarmed(expert.id()));
        } else if (roll.total() <= trap.disarm() - 5) {
            spring(trap, expert);
        }
    }

    void openTrapped(Thing.Chest chest, Actor opener) {
        Actor expert = best(world, Skill.Use.DISARMING);
        if (Checks.skill(play, expert, Skill.Use.DISARMING, Sum.of(SumTerm.TRAP, chest.disarm()))) {
            play.emit(new Incident.ContainerDisarmed(expert.id(), chest.name()));
        } else {
            befall(Text.of(chest.name()).capitalised(), chest.trap(), opener);
        }
    }

    /**
     * Looks for what is hidden near a hero, with the party's best skill, and says whether anything was found.
     *
     * @param taken what stands in for the d20: 10 in passing, and 20 for a careful search
     */
    boolean search(Actor hero, int taken) {
        List<Thing> hidden =
                Placement.of(world.module(), world.site().authored())
                        .near(hero.area().grown(SEARCHED / Square.FEET))
                        .stream()
                        .filter(thing -> world.site().isHidden(thing) && world.holds(thing.when()))
                        .filter(thing -> (thing instanceof OnEdge on
                                        ? Stream.of(on.at(), on.edge().across())
                                        : Stream.of(MapGround.areaOf(world.module(), thing)
                                                .nearestTo(hero.at())))
                                .map(square -> Area.of(square, 1))
                                .anyMatch(place -> hero.area().feetTo(place) <= SEARCHED
                                        && Sight.between(world.ground(), hero.area(), place)))
                        .toList();
        boolean any = false;
        for (Thing thing : hidden) {
            Actor expert = best(world, Skill.Use.SEARCHING);
            if (taken + skill(world, expert, Skill.Use.SEARCHING).total() >= Site.difficultyToFind(thing)) {
                world.site().found.add(thing.id());
                play.emit(
                        thing instanceof Device.Trap trap
                                ? new Incident.TrapFound(expert.id(), trap.name())
                                : new Incident.SecretDoorFound(expert.id()));
                restage();
                any = true;
            }
        }
        return any;
    }

    static Actor best(World world, Skill.Use use) {
        return world.heroes().stream()
                .max(Comparator.comparing(Actor::canAct)
                        .thenComparingInt(hero -> skill(world, hero, use).total()))
                .orElseThrow();
    }

    static Sum skill(World world, Actor hero, Skill.Use use) {
        return Numbers.skill(Situations.of(world, hero), use);
    }
}
