package delvekit.model.rules.command;

import delvekit.model.content.ActionCost;
import delvekit.model.content.item.Item;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Equipment;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.DisarmAndSunder;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.sheet.ActiveState;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** Puts on an item from the party's pack, or takes one off into it. In a fight it is a move action, and armor cannot be changed. */
public record Equip(String actor, Ref<Item> item, boolean on) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(world, actor, hero -> {
            Item found = world.module().find(Kind.ITEM, item).orElse(null);
            if (found == null
                    || !hero.isHero()
                    || !(on ? world.progress().carries(item) : hero.equipment().contains(item))) {
                return Optional.of(Refusal.NO_SUCH_ITEM_HERE);
            }
            Optional<Item> leaving =
                    leaving(world, hero).flatMap(ref -> world.module().find(Kind.ITEM, ref));
            return ActionEconomy.refuseIf(on && found.slot() == Item.Slot.NOTHING, Refusal.CANNOT_BE_EQUIPPED)
                    .or(() -> leaving.filter(Item::cursed)
                            .map(stuck -> Refusal.CURSED_AND_WILL_NOT_COME_OFF.with(stuck.shownName())))
                    .or(() -> ActionEconomy.refuseIf(
                            found.slot() == Item.Slot.ARMOR && world.battle().isPresent(),
                            Refusal.ARMOR_TAKES_TOO_LONG_TO_CHANGE))
                    .or(() -> ActionEconomy.lacks(world, hero, ActionCost.MOVE));
        });
    }

    /** What would come off. */
    private Optional<Ref<Item>> leaving(World world, Actor hero) {
        return on
                ? world.module().find(Kind.ITEM, item).flatMap(found -> Equipment.inTheWay(world, hero, found))
                : Optional.of(item);
    }

    /** The hero's numbers as they would be afterwards. */
    public CreatureSheet preview(World world) {
        Actor hero = world.actor(actor).orElseThrow();
        Optional<Ref<Item>> leaving = leaving(world, hero);
        ActiveState now = hero.activeState();
        return new CreatureSheet(
                world.module(),
                hero.grown(),
                new ActiveState(
                        now.conditions(),
                        Lists.both(
                                on ? List.of(item) : List.of(),
                                Lists.minus(now.equipment(), leaving.stream().toList())),
                        now.abilityDamage()));
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        Actor hero = resolution.actor(actor);
        Item found = world.module().find(Kind.ITEM, item).orElseThrow();
        DisarmAndSunder disarmAndSunder = new DisarmAndSunder(resolution, hero);
        ActionSpending.spend(resolution, hero, ActionCost.MOVE);
        PartyPack.identify(world, item);
        leaving(world, hero).ifPresent(leaving -> {
            PartyPack.identify(world, leaving);
            disarmAndSunder.lose(leaving);
            world.progress().add(leaving, 1);
            resolution.emit(new Incident.Unequipped(hero.id(), leaving));
        });
        if (on) {
            world.progress().add(item, -1);
            disarmAndSunder.don(item);
            resolution.emit(new Incident.Equipped(hero.id(), found));
            ScriptQueue.fire(resolution, ScriptTrigger.ITEM_EQUIPPED, hero, item, Optional.empty());
        }
    }
}
