package delvekit.model.rules.command;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Identification;
import delvekit.model.query.PreparedSlots;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.text.LogLine;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;

/** Copies the spell on a scroll into a hero's book. It uses up the scroll, and 100 gp for each level of the spell. */
public record CopyScroll(String actor, Ref<Item> scroll) implements Command {
    private static final int GOLD_A_PAGE = 100;

    public Ref<Spell> spell(World world) {
        return world.module()
                .find(Kind.ITEM, scroll)
                .map(Item::casts)
                .filter(casts -> casts.form() == Item.Form.SCROLL)
                .map(Item.Casts::spell)
                .orElse(Ref.none());
    }

    private Optional<ClassLevels> book(World world, Actor hero) {
        return world.module()
                .find(Kind.SPELL, spell(world))
                .flatMap(found -> Spellcasting.casters(hero.sheet()).stream()
                        .filter(with -> with.in().casting().knows() == CharacterClass.Knowing.THOSE_IN_ITS_BOOK
                                && with.lists(found))
                        .findFirst());
    }

    /** Empty where the hero has no book for it. */
    public Optional<Integer> price(World world) {
        return world.actor(actor)
                .flatMap(hero -> book(world, hero))
                .map(with -> GOLD_A_PAGE
                        * Math.max(
                                1,
                                with.levelOf(world.module()
                                        .find(Kind.SPELL, spell(world))
                                        .orElseThrow())));
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkAtPeace(
                world,
                actor,
                hero -> ActionEconomy.refuseIf(
                                !world.progress().carries(scroll) || !Identification.knows(world, scroll),
                                Refusal.PARTY_DOES_NOT_HAVE_THAT)
                        .or(() -> ActionEconomy.refuseIf(
                                price(world).isEmpty(), Refusal.KEEPS_NO_BOOK_FOR_IT.with(hero.name())))
                        .or(() -> ActionEconomy.refuseIf(
                                hero.creature().spells().contains(spell(world)),
                                Refusal.ALREADY_IN_BOOK.with(hero.name())))
                        .or(() -> ActionEconomy.refuseIf(
                                world.progress().gold() < price(world).orElseThrow(),
                                Refusal.PARTY_HAS_TOO_LITTLE_GOLD)));
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        Actor hero = resolution.actor(actor);
        PartyPack.giveGold(resolution, -price(world).orElseThrow());
        PartyPack.give(resolution, scroll, -1);
        // The slots are written down first, or the new spell would take its turn in them.
        hero.setPrepared(PreparedSlots.of(hero).stream()
                .flatMap(slots -> slots.spells().stream())
                .toList());
        hero.addToBook(spell(world));
        resolution.emit(new Event.Announced(
                LogLine.COPIES_INTO_BOOK.with(hero.name(), world.module().shownName(Spell.class, spell(world)))));
    }
}
