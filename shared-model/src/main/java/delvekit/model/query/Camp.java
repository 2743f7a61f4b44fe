package delvekit.model.query;

import delvekit.model.content.Flag;
import delvekit.model.content.Stance;
import delvekit.model.content.item.Item;
import delvekit.model.content.map.Overland;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Atmosphere;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;

/**
 * What resting would take where the party stands.
 *
 * @param safe it costs nothing, and nothing comes
 * @param supplies how many it uses up
 * @param risk the percent chance that something comes upon it
 */
public record Camp(boolean safe, Ref<Item> supply, int supplies, int risk) {
    private static final int SHELTER_FEET = 15;

    /** An enemy this near is heard through a wall. */
    private static final int EARSHOT_FEET = 30;

    public static Camp of(World world, Actor leader) {
        Atmosphere here = world.map().atmosphere();
        boolean safe = here.safe()
                || isConjured(world)
                || world.ground().placement().near(leader.area().grown(SHELTER_FEET / Square.FEET)).stream()
                        .anyMatch(thing -> thing instanceof PlacedProp prop
                                && world.module()
                                        .find(Kind.PROP, prop.prop())
                                        .filter(Prop::shelter)
                                        .isPresent()
                                && MapGround.areaOf(world.module(), prop).feetTo(leader.area()) <= SHELTER_FEET);
        Ref<Item> supply = world.module().manifest().play().supplies();
        return new Camp(
                safe,
                supply,
                safe || !supply.isSet()
                        ? 0
                        : (int) world.heroes().stream()
                                .filter(hero -> !hero.isDead())
                                .count(),
                safe
                        ? 0
                        : world.isOverland()
                                ? world.map()
                                        .overland()
                                        .riskOn(world.ground().terrainRef(leader.at()))
                                        .map(Overland.Risk::chance)
                                        .orElse(0)
                                : here.disturbers().isSet() ? here.disturbance() : 0);
    }

    private static boolean isConjured(World world) {
        return world.heroes().stream().anyMatch(hero -> hero.flagged(Flag.RESTS_SAFELY));
    }

    public Optional<Text> refusal(World world) {
        int carried = LootInReach.count(world.progress().pack(), supply);
        return ActionEconomy.refuseIf(!safe && !world.map().atmosphere().restful(), Refusal.NO_PLACE_TO_REST)
                .or(() -> ActionEconomy.refuseIf(
                        !isConjured(world) && hasEnemiesNear(world), Refusal.ENEMIES_ARE_TOO_NEAR))
                .or(() -> ActionEconomy.refuseIf(
                        carried < supplies,
                        Refusal.TOO_FEW_SUPPLIES.with(
                                supplies, world.module().shownName(Item.class, supply), carried)));
    }

    private static boolean hasEnemiesNear(World world) {
        Vision vision = new Vision(world);
        return world.standing().stream()
                .filter(other -> other.stance() == Stance.HOSTILE)
                .anyMatch(foe -> foe.area().squares().stream().anyMatch(vision::sees)
                        || world.heroes().stream().anyMatch(hero -> hero.area().feetTo(foe.area()) <= EARSHOT_FEET));
    }
}
