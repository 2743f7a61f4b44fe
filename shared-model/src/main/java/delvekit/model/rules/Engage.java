package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.content.Item;
import delvekit.model.content.Shop;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Tally;
import delvekit.model.text.LogLine;
import delvekit.model.text.Refusal;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.Optional;

/**
 * Pays for a service in the shop that is open.
 *
 * @param subject the id of a hero, or of the item to identify
 */
public record Engage(Shop.Service service, String subject) implements Command {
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
            case IDENTIFY -> world.progress().carries(Ref.to(subject)) && !Lore.knows(world, Ref.to(subject));
            case RAISE -> hero.filter(Actor::isDead).isPresent();
            case UNCURSE ->
                hero.filter(found -> world.module().findAll(Kind.ITEM, found.equipment()).stream()
                                .anyMatch(Item::cursed))
                        .isPresent();
            case CURE ->
                hero.filter(found -> !found.isDead()
                                && (found.wounds() > 0
                                        || found.tallies().any(Tally.Sort.ABILITY_DAMAGE)
                                        || found.conditions().stream()
                                                .anyMatch(held -> Situations.condition(world, held)
                                                        .filter(Condition::harmful)
                                                        .isPresent())))
                        .isPresent();
        };
    }

    @Override
    public Optional<Text> refusal(World world) {
        return price(world)
                .map(price -> Turn.refuseIf(!isNeeded(world), Refusal.NO_NEED_FOR_THAT)
                        .or(() -> Turn.refuseIf(world.progress().gold() < price, Refusal.PARTY_HAS_TOO_LITTLE_GOLD)))
                .orElse(Optional.of(Refusal.NOT_OFFERED_HERE));
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        PartyPack.giveGold(play, -price(world).orElseThrow());
        switch (service) {
            case IDENTIFY -> {
                Ref<Item> item = Ref.to(subject);
                play.emit(new Event.Announced(LogLine.TURNS_OUT_TO_BE.with(
                        Lore.name(world, item), world.module().shownName(Item.class, item))));
                PartyPack.identify(world, item);
            }
            case RAISE -> new Vitals(play, play.actor(subject)).raise();
            case UNCURSE -> new Gear(play, play.actor(subject)).liftCurses();
            case CURE -> {
                Actor hero = play.actor(subject);
                new Afflictions(play, hero).end((held, condition) -> condition.harmful());
                new Vitals(play, hero).restoreAbilities();
                new Vitals(play, hero).heal(Sum.of(SumTerm.CURE, hero.wounds()));
            }
        }
    }
}
