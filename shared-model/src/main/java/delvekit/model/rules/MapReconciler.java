package delvekit.model.rules;

import delvekit.model.content.Flag;
import delvekit.model.content.Stack;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import delvekit.model.state.Conjured;
import delvekit.model.state.Summoned;
import java.util.List;
import java.util.Optional;

/** Puts right what a module's edits have left wrong on the party's map. */
public final class MapReconciler {
    private MapReconciler() {}

    /** All that has to be put right on the map that the party is on. */
    static void mendMap(Play play) {
        dropWhatIsGone(play);
        MakingRoom.makeRoom(play);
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
                world.zoneLayer().set(Lists.minus(world.conjured(), List.of(zone)));
                play.notice("The zone \"" + zone.zone() + "\" is gone, and has ended.");
            }
        }
        for (Summoned called :
                Lists.without(world.summoned(), each -> world.actor(each.id()).isPresent())) {
            world.population().setSummoned(Lists.minus(world.summoned(), List.of(called)));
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
            actor.pending()
                    .filter(cast ->
                            world.module().find(Kind.SPELL, cast.spell()).isEmpty())
                    .ifPresent(cast -> {
                        actor.setPending(Optional.empty());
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
}
