package delvekit.model.rules;

import delvekit.model.content.Flag;
import delvekit.model.content.GameMap;
import delvekit.model.content.Stack;
import delvekit.model.content.Stance;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.state.Battle;
import delvekit.model.state.Conjured;
import delvekit.model.state.GameState;
import delvekit.model.state.Summoned;
import delvekit.model.state.Tally;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Bends a state to a module that has changed since it was saved, and tells of each adjustment. */
final class Refit {
    private Refit() {}

    static Play apply(GameModule module, GameState saved) {
        boolean mapGone = module.find(Kind.MAP, saved.map()).isEmpty();
        module.entry(Kind.MAP, saved.map().id()).filter(unreadable -> mapGone).ifPresent(entry -> {
            throw new BadInput("The party is on " + entry.file() + ", which cannot be read. Mend it first.");
        });
        GameState state =
                mapGone ? saved.withMap(startMap(module)).withBattle(Optional.empty()) : Shifts.fitted(module, saved);
        World world = new World(module, state);
        if (world.heroes().isEmpty()) {
            throw new BadInput("The party has no heroes. Add one under Party in the module's settings.");
        }
        Play play = new Play(world, Dice.seeded(state.seed()));
        if (mapGone) {
            Party.gather(world, world.map().start());
            if (saved.map().isSet()) {
                play.notice("The map \"" + saved.map() + "\" is gone, so the party is at the start of "
                        + module.of(GameMap.class, state.map()) + ".");
            }
        }
        world.heroes().stream()
                .filter(hero -> !mapGone
                        && saved.heroes().stream().noneMatch(known -> known.id().equals(hero.id())))
                .forEach(hero -> {
                    Party.stepAside(world, hero, hero.at());
                    play.notice(hero.name() + " joins the party.");
                });
        world.heroes().forEach(hero -> bringBelongings(world, hero));
        Losses.tell(play);
        mendMap(play);
        world.battle().ifPresent(fight -> mendOrder(play, fight));
        new Talk(play).resume();
        if (mapGone) {
            Party.arrive(play);
        }
        return play;
    }

    /** A hero's loot and gold go to the party once, whether it began with them or an edit has just given them. */
    private static void bringBelongings(World world, Actor hero) {
        Map<String, Integer> owned = new TreeMap<>(Map.of("", hero.creature().gold()));
        hero.creature().loot().stream()
                .filter(stack -> world.module().find(Kind.ITEM, stack.item()).isPresent())
                .forEach(stack -> owned.merge(stack.item().id(), stack.count(), Integer::sum));
        owned.forEach((item, count) -> {
            Lore.learn(world, Ref.to(item));
            int more = count - hero.tallies().get(Tally.Sort.BROUGHT, item);
            if (more > 0) {
                hero.tallies()
                        .add(
                                Tally.Sort.BROUGHT,
                                item,
                                item.isEmpty()
                                        ? world.progress().addGold(more)
                                        : world.progress().add(Ref.to(item), more));
            }
        });
    }

    private static Ref<GameMap> startMap(GameModule module) {
        return Stream.concat(Stream.of(module.manifest().startMap().id()), module.ids(Kind.MAP).stream())
                .filter(id -> module.find(Kind.MAP, id).isPresent())
                .findFirst()
                .map(Ref::<GameMap>to)
                .orElseThrow(
                        () -> new BadInput("The module has no map that can be played. Add one, or mend its file."));
    }

    /** All that has to be put right on the map that the party is on. */
    static void mendMap(Play play) {
        dropWhatIsGone(play);
        makeRoom(play);
        Piles.refit(play);
    }

    private static void dropWhatIsGone(Play play) {
        World world = play.world();
        for (Stack stack : world.progress().pack()) {
            if (world.module().entry(Kind.ITEM, stack.item().id()).isEmpty()) {
                world.progress().add(stack.item(), -stack.count());
                play.notice("The item \"" + stack.item() + "\" is gone, and has left the pack.");
            }
        }

        for (Conjured zone : world.conjured()) {
            if (world.module().entry(Kind.ZONE, zone.zone().id()).isEmpty()) {
                world.setZones(Lists.minus(world.conjured(), List.of(zone)));
                play.notice("The zone \"" + zone.zone() + "\" is gone, and has ended.");
            }
        }
        for (Summoned called :
                Lists.without(world.summoned(), each -> world.actor(each.id()).isPresent())) {
            world.setSummoned(Lists.minus(world.summoned(), List.of(called)));
            play.notice("The creature \"" + called.creature() + "\" is gone, so the summoned one has vanished.");
        }
        for (Actor actor : world.actors()) {
            // Only a hero, or one that regenerates, can be alive with no hit points.
            if (!actor.isDead()
                    && actor.hitPoints() <= (actor.isHero() ? Actor.DEATH : 0)
                    && !actor.regenerates()
                    && !actor.flagged(Flag.FIGHTS_WHILE_DYING)) {
                actor.setWounds(actor.maxHitPoints() - 1);
                play.notice(actor.name() + " now has more wounds than hit points, and is left with 1.");
            }
            actor.pending
                    .filter(cast ->
                            world.module().find(Kind.SPELL, cast.spell()).isEmpty())
                    .ifPresent(cast -> {
                        actor.pending = Optional.empty();
                        play.notice("The spell \"" + cast.spell() + "\" is gone, so " + actor.name()
                                + " stops casting it.");
                    });
            new Afflictions(play, actor).change(held -> {
                if (world.module().entry(Kind.CONDITION, held.condition().id()).isPresent()) {
                    return Optional.of(held);
                }
                play.notice("The condition \"" + held.condition() + "\" is gone, and has left " + actor.name() + ".");
                return Optional.empty();
            });
        }
    }

    /** Whoever stands in a wall, off the map or on someone else steps aside; monsters give way to heroes. */
    static void makeRoom(Play play) {
        World world = play.world();
        Set<String> crammed = new LinkedHashSet<>();
        boolean moved = false;
        for (Actor actor : Lists.<Actor>changed(world.actors(), Collections::reverse)) {
            if (actor.isPresent() && !world.hasRoom(actor, actor.at())) {
                Square from = actor.at();
                String cause = !world.map().bounds().contains(from)
                        ? "the map now ends there"
                        : world.fits(actor, from) ? "someone else stands there" : "that square is now blocked";
                Party.stepAside(world, actor, from);
                if (world.hasRoom(actor, actor.at())) {
                    play.notice(actor.name() + " stepped aside: " + cause + ".");
                    moved = true;
                } else {
                    crammed.add(actor.name() + " has no room anywhere on this map.");
                }
            }
        }
        // Whoever has moved may have left room for another.
        if (moved && !crammed.isEmpty()) {
            makeRoom(play);
        } else {
            crammed.forEach(play::notice);
        }
    }

    static void mendOrder(Play play, Battle fight) {
        World world = play.world();
        List<Battle.Slot> kept = fight.order().stream()
                .filter(slot -> world.actor(slot.actor())
                        .filter(actor -> actor.stance() != Stance.NEUTRAL
                                || fight.actors().stream()
                                        .flatMap(id -> world.actor(id).stream())
                                        .anyMatch(actor::opposes))
                        .isPresent())
                .toList();
        if (kept.size() < fight.order().size()) {
            List<Actor> neutral = Lists.minus(fight.order(), kept).stream()
                    .flatMap(slot -> world.actor(slot.actor()).stream())
                    .toList();
            neutral.forEach(actor -> play.notice(actor.name() + " is now neutral, and has left the fight."));
            int removed = fight.order().size() - kept.size() - neutral.size();
            if (removed > 0) {
                play.notice(Words.count(removed, "creature") + " left the fight, having been removed."
                        + (world.actor(fight.current()).isEmpty() ? " The turn passes to the next." : ""));
            }
        }
        Battle mended = fight.withOrder(kept);
        if (!mended.actors().contains(fight.current())) {
            Optional<String> next = fight.actors().stream()
                    .dropWhile(id -> !id.equals(fight.current()))
                    .filter(mended.actors()::contains)
                    .findFirst();
            mended = mended.turnOf(
                    new Battle.Place(
                            next.or(mended.actors().stream()::findFirst).orElse(""), 0),
                    fight.round() + (next.isPresent() ? 0 : 1));
        }
        world.setBattle(Optional.of(mended));
    }
}
