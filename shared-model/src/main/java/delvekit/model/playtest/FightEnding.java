package delvekit.model.playtest;

import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.Objective;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.state.Battle;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a fight ended, as far as that bears on what follows.
 *
 * @param lost the party was beaten, and the story went on
 * @param slain the ids of the enemies who died in it, some of whom may have come from another encounter
 * @param spared the ids of those who outlived it
 */
public record FightEnding(
        Ref<Encounter> encounter,
        boolean lost,
        List<String> slain,
        List<String> spared,
        List<TesterCommand.Win.Stand> stands) {
    /** How many other bands of enemies are tried, where it is not known which of them the party met. */
    private static final int NEAREST = 3;

    /** @param begun the game as the fight began */
    static FightEnding of(World begun, World after) {
        Battle fight = begun.battle().orElseThrow();
        List<String> foes = Lists.without(begun.actors(), actor -> !isFoe(actor)).stream()
                .map(Actor::id)
                .toList();
        Predicate<String> died = id -> after.actor(id).filter(Actor::isDead).isPresent();
        return new FightEnding(
                fight.encounter(),
                canBeLost(after, fight) && !after.progress().won().contains(fight.encounter()),
                foes.stream().filter(died).toList(),
                foes.stream()
                        .filter(died.negate())
                        .filter(id -> fight.slot(id).isPresent()
                                || (after.mapRef().equals(begun.mapRef())
                                        && after.actor(id)
                                                .filter(FightEnding::isFoe)
                                                .isEmpty()))
                        .toList(),
                after.heroes().stream()
                        .filter(hero -> after.mapRef().equals(begun.mapRef()))
                        .map(hero -> new TesterCommand.Win.Stand(hero.id(), hero.at()))
                        .toList());
    }

    private static boolean isFoe(Actor actor) {
        return !actor.isHero() && !actor.isDown() && actor.stance() == Stance.HOSTILE;
    }

    /** One from each of the nearest bands of enemies that are not fighting. */
    static List<Actor> bystandingFoes(World world) {
        Area party = world.heroes().get(0).area();
        Set<Object> bands = new HashSet<>();
        return world.actors().stream()
                .filter(actor -> isFoe(actor)
                        && world.battle()
                                .flatMap(fight -> fight.slot(actor.id()))
                                .isEmpty())
                .sorted(Comparator.comparingInt(foe -> foe.area().feetTo(party)))
                .filter(foe -> bands.add(
                        foe.placed().encounter().isSet() ? foe.placed().encounter() : foe.id()))
                .limit(NEAREST)
                .toList();
    }

    /** The ways to win the fight under way with its neighbours drawn in: each alone, and the nearest together. */
    static List<Command> withNeighbours(World world) {
        List<String> near = bystandingFoes(world).stream().map(Actor::id).toList();
        return IntStream.range(0, near.size())
                .boxed()
                .flatMap(i -> Stream.of(List.of(near.get(i)), near.subList(0, i + 1)))
                .distinct()
                .<Command>map(ids -> new TesterCommand.Win(Optional.empty(), ids, List.of()))
                .toList();
    }

    private static boolean canBeLost(World world, Battle fight) {
        return world.module()
                .find(Kind.ENCOUNTER, fight.encounter())
                .filter(found -> found.onDefeat().isSet())
                .isPresent();
    }

    /** The ways other than its planned course in which the fight under way could end, the likeliest first. */
    static List<Command> others(World world) {
        Battle fight = world.battle().orElseThrow();
        List<Actor> foes = Lists.without(world.fighters(), actor -> actor.isHero() || actor.stance() != Stance.HOSTILE);
        List<String> all = foes.stream().map(Actor::id).toList();
        List<List<String>> survivors = new ArrayList<>();
        if (world.module()
                .find(Kind.ENCOUNTER, fight.encounter())
                .filter(found -> found.surrender() > 0 || !(found.objective() instanceof Objective.DefeatAll))
                .isPresent()) {
            survivors.add(List.of());
            // A script asks after those that have a script name, or are the only one of their kind.
            foes.stream()
                    .filter(foe -> !foe.placed().tag().isEmpty()
                            || foes.stream()
                                            .filter(other -> other.name().equals(foe.name()))
                                            .count()
                                    == 1)
                    .forEach(foe -> survivors.addAll(List.of(Lists.minus(all, List.of(foe.id())), List.of(foe.id()))));
        }
        return Lists.both(
                survivors.stream()
                        .distinct()
                        .map(ids -> new TesterCommand.Win(Optional.of(ids), List.of(), List.of()))
                        .toList(),
                canBeLost(world, fight) ? List.of(new TesterCommand.Lose()) : List.of());
    }

    Command command() {
        return lost
                ? new TesterCommand.Lose()
                : new TesterCommand.Win(Optional.of(spared), Lists.both(slain, spared), stands);
    }
}
