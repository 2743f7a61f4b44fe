package delvekit.model.rules.scripting;

import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.Objective;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.script.CreatureGroup;
import delvekit.model.state.Battle;
import delvekit.model.state.ScriptCall;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the creatures, things and places that a script names. */
public record ScriptTargets(World world, ScriptCall call) {
    /** These give way to anything that has such a name of its own. */
    public static final List<String> CROWDS = List.of("band", "enemies");

    public ScriptTargets(World world) {
        this(world, world.progress().scene().cue());
    }

    public Actor leader() {
        return world.heroes().stream()
                .max(Comparator.comparing(Actor::canAct))
                .orElseThrow(() -> new BadInput("The party has no heroes."));
    }

    /** Everyone with a script name or in a group, or else one creature. */
    public List<Actor> all(String name) {
        return switch (name) {
            case "party" -> world.heroes();
            case "leader" -> List.of(leader());
            case "who" -> List.of(world.actor(call.who()).orElseGet(this::leader));
            case "this" -> world.actor(call.thing()).stream().toList();
            default -> {
                Optional<CreatureGroup> group = CreatureGroup.named(name);
                List<Actor> tagged = world.actors().stream()
                        .filter(actor -> group.map(found -> !actor.isHero() && found.includes(actor.placed()))
                                .orElse(actor.placed().answersTo(name)))
                        .toList();
                if (name.isEmpty() || !tagged.isEmpty() || group.isPresent()) {
                    yield tagged;
                }
                List<Actor> nearestFirst = Lists.both(all("this"), world.actors());
                yield name.equals("band")
                        ? band()
                        : name.equals("enemies")
                                ? Lists.without(
                                        world.fighters(), actor -> actor.isHero() || actor.stance() != Stance.HOSTILE)
                                : Stream.concat(
                                                nearestFirst.stream()
                                                        .filter(actor -> actor.placed()
                                                                .creature()
                                                                .id()
                                                                .equals(name)),
                                                nearestFirst.stream()
                                                        .filter(actor -> Words.answersTo(actor.name(), name)))
                                        .limit(1)
                                        .toList();
            }
        };
    }

    /** The encounter of whoever is being talked to, or else of the fight under way. */
    public Ref<Encounter> encounter() {
        return all("this").stream()
                .map(actor -> actor.placed().encounter())
                .filter(Ref::isSet)
                .findFirst()
                .or(() -> world.battle().map(Battle::encounter))
                .orElse(Ref.none());
    }

    private List<Actor> band() {
        Ref<Encounter> encounter = encounter();
        return Lists.without(
                world.actors(),
                actor -> actor.isHero()
                        || actor.isDead()
                        || !(actor.id().equals(call.thing())
                                || (encounter.isSet()
                                        && actor.placed().encounter().equals(encounter))));
    }

    public List<Actor> some(String name) {
        List<Actor> found = all(name);
        // A group may rightly have nobody left in it.
        if (found.isEmpty()
                && !CROWDS.contains(name)
                && CreatureGroup.named(name).isEmpty()) {
            throw new BadInput("There is no creature \"" + name + "\" on this map.");
        }
        return found;
    }

    public List<MapObject> things(String name) {
        return world.site().authored().things().stream()
                .filter(thing -> name.equals("this") ? thing.id().equals(call.thing()) : thing.answersTo(name))
                .toList();
    }

    /** The squares that the party must escape to, where that is its objective. */
    public Optional<List<Square>> goal() {
        return world.encounter().map(Encounter::objective).orElse(null) instanceof Objective.Escape escape
                ? find(escape.place().strip())
                        .map(place -> Lists.without(
                                place.grown(escape.within() / Square.FEET).squares(),
                                square -> world.ground().cost(square) == 0
                                        || place.feetTo(Area.of(square, 1)) > escape.within()))
                : Optional.empty();
    }

    public Optional<Area> find(String place) {
        if (Square.isWritten(place)) {
            return Optional.of(Area.of(world.map().bounds().nearestTo(Square.parse(place)), 1));
        }
        return things(place).stream()
                .filter(thing -> !(thing instanceof PlacedCreature))
                .findFirst()
                .map(thing -> MapGround.areaOf(world.module(), thing))
                .or(() -> all(place).stream().findFirst().map(Actor::area));
    }

    public Area place(String name) {
        return find(name).orElseThrow(() -> new BadInput("There is no place \"" + name + "\" on this map."));
    }

    public Square middleOf(String name) {
        Area area = place(name);
        return area.corner().plus((area.width() - 1) / 2, (area.height() - 1) / 2);
    }
}
