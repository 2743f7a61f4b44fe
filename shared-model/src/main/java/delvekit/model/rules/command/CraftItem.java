package delvekit.model.rules.command;

import delvekit.model.content.item.Item;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Crafting;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.PartyState;
import delvekit.model.text.LogLine;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;

/** Pays for a magic item, which a hero then works on at each rest. */
public record CraftItem(String actor, Ref<Item> item) implements Command {
    public static Optional<PartyState.Project> underWay(World world, String hero) {
        return world.progress().expedition().projects().stream()
                .filter(project -> project.maker().equals(hero))
                .findFirst();
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkAtPeace(world, actor, hero -> {
            Crafting crafting = new Crafting(world.module(), hero);
            return ActionEconomy.refuseIf(!crafting.canMake(item), Refusal.CANNOT_MAKE_THAT.with(hero.name()))
                    .or(() -> underWay(world, actor)
                            .map(project -> Refusal.IS_ALREADY_MAKING.with(
                                    hero.name(), world.module().shownName(Item.class, project.item()))))
                    .or(() -> ActionEconomy.refuseIf(
                            world.progress().gold() < crafting.gold(item), Refusal.PARTY_HAS_TOO_LITTLE_GOLD))
                    .or(() -> ActionEconomy.refuseIf(
                            Math.min(
                                            hero.earned(),
                                            hero.experience()
                                                    - ExperienceTable.needed(
                                                            hero.sheet().level()))
                                    < crafting.experience(item),
                            Refusal.HAS_TOO_LITTLE_EXPERIENCE.with(hero.name(), crafting.experience(item))));
        });
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        Actor hero = resolution.actor(actor);
        Crafting crafting = new Crafting(world.module(), hero);
        PartyPack.giveGold(resolution, -crafting.gold(item));
        hero.earn(-crafting.experience(item));
        PartyState party = world.progress().expedition();
        world.progress()
                .setExpedition(party.withProjects(
                        Lists.plus(party.projects(), new PartyState.Project(actor, item, crafting.rests(item)))));
        resolution.emit(new Event.Announced(
                LogLine.BEGINS_TO_MAKE.with(hero.name(), world.module().shownName(Item.class, item))));
    }
}
