package delvekit.model.rules.exploration;

import delvekit.model.content.Flag;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.rules.loot.LootDrops;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.state.ActiveZone;
import delvekit.model.state.SummonedCreature;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** Puts right what a module's edits have left wrong on the party's map. */
public final class MapReconciler {
    private MapReconciler() {}

    /** All that has to be put right on the map that the party is on. */
    public static void mendMap(Resolution resolution) {
        dropWhatIsGone(resolution);
        Displacement.makeRoom(resolution);
        LootDrops.refit(resolution);
    }

    private static void dropWhatIsGone(Resolution resolution) {
        World world = resolution.world();
        for (ItemStack stack : world.progress().pack()) {
            if (world.module().entry(Kind.ITEM, stack.item().id()).isEmpty()) {
                world.progress().add(stack.item(), -stack.count());
                resolution.notice("The item \"" + stack.item() + "\" is gone, and has left the pack.");
            }
        }

        for (ActiveZone zone : world.conjured()) {
            if (world.module().entry(Kind.ZONE, zone.zone().id()).isEmpty()) {
                world.zoneLayer().set(Lists.minus(world.conjured(), List.of(zone)));
                resolution.notice("The zone \"" + zone.zone() + "\" is gone, and has ended.");
            }
        }
        for (SummonedCreature called :
                Lists.without(world.summoned(), each -> world.actor(each.id()).isPresent())) {
            world.population().setSummoned(Lists.minus(world.summoned(), List.of(called)));
            resolution.notice("The creature \"" + called.creature() + "\" is gone, so the summoned one has vanished.");
        }
        for (Actor actor : world.awake()) {
            // Only a hero, or one that regenerates, can be alive with no hit points.
            if (!actor.isDead()
                    && actor.hitPoints() <= (actor.isHero() ? Actor.DEATH : 0)
                    && !actor.regenerates()
                    && !actor.flagged(Flag.FIGHTS_WHILE_DYING)) {
                actor.setWounds(actor.maxHitPoints() - 1);
                resolution.notice(actor.name() + " now has more wounds than hit points, and is left with 1.");
            }
            actor.pending()
                    .filter(cast ->
                            world.module().find(Kind.SPELL, cast.spell()).isEmpty())
                    .ifPresent(cast -> {
                        actor.setPending(Optional.empty());
                        resolution.notice("The spell \"" + cast.spell() + "\" is gone, so " + actor.name()
                                + " stops casting it.");
                    });
            new ConditionTracker(resolution, actor).change(held -> {
                if (world.module().entry(Kind.CONDITION, held.condition().id()).isPresent()) {
                    return Optional.of(held);
                }
                resolution.notice(
                        "The condition \"" + held.condition() + "\" is gone, and has left " + actor.name() + ".");
                return Optional.empty();
            });
        }
    }
}
