package delvekit.model.rules.command;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Identification;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.rules.combat.DisarmAndSunder;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.schema.Tag;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;

/**
 * Pays for a service in the shop that is open.
 *
 * @param subject the id of a hero, or of the item to identify
 */
@Tag("engage")
public record BuyService(Shop.Service service, String subject) implements Command {
    public Optional<Integer> price(World world) {
        return Trade.shop(world).stream()
                .flatMap(shop -> shop.services().stream())
                .filter(offer -> offer.service() == service)
                .map(Shop.Offer::price)
                .findFirst();
    }

    /** Whether it would do anything. */
    public boolean isNeeded(World world) {
        Optional<Actor> hero = world.actor(subject).filter(Actor::isHero);
        return switch (service) {
            case IDENTIFY -> world.progress().carries(Ref.to(subject)) && !Identification.knows(world, Ref.to(subject));
            case RAISE -> hero.filter(Actor::isDead).isPresent();
            case UNCURSE ->
                hero.filter(found -> world.module().findAll(Kind.ITEM, found.equipment()).stream()
                                .anyMatch(Item::cursed))
                        .isPresent();
            case CURE ->
                hero.filter(found -> !found.isDead()
                                && (found.wounds() > 0
                                        || found.tallies().any(Tally.Sort.ABILITY_DAMAGE)
                                        || found.tallies().any(Tally.Sort.ABILITY_DRAIN)
                                        || found.conditions().stream()
                                                .anyMatch(held -> CurrentSituation.condition(world, held)
                                                        .filter(Condition::harmful)
                                                        .isPresent())))
                        .isPresent();
        };
    }

    @Override
    public Optional<Text> refusal(World world) {
        return price(world)
                .map(price -> ActionEconomy.refuseIf(!isNeeded(world), Refusal.NO_NEED_FOR_THAT)
                        .or(() -> ActionEconomy.refuseIf(
                                world.progress().gold() < price, Refusal.PARTY_HAS_TOO_LITTLE_GOLD)))
                .orElse(Optional.of(Refusal.NOT_OFFERED_HERE));
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        PartyPack.giveGold(resolution, -price(world).orElseThrow());
        switch (service) {
            case IDENTIFY -> PartyPack.announce(resolution, Ref.to(subject));
            case RAISE -> new DamageAndHealing(resolution, resolution.actor(subject)).raise();
            case UNCURSE -> new DisarmAndSunder(resolution, resolution.actor(subject)).liftCurses();
            case CURE -> {
                Actor hero = resolution.actor(subject);
                new ConditionTracker(resolution, hero).end((held, condition) -> condition.harmful());
                new DamageAndHealing(resolution, hero).restoreAbilities();
                new DamageAndHealing(resolution, hero).heal(Sum.of(SumTerm.CURE, hero.wounds()));
            }
        }
    }
}
