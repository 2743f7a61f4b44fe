package delvekit.runtime.game;

import delvekit.model.content.Action;
import delvekit.model.content.Item;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Equip;
import delvekit.model.rules.Lore;
import delvekit.model.rules.Prefer;
import delvekit.model.rules.Preference;
import delvekit.model.rules.Rest;
import delvekit.model.rules.Rummage;
import delvekit.model.rules.Search;
import delvekit.model.rules.World;
import delvekit.model.state.Expedition;
import delvekit.runtime.hud.Control;
import delvekit.runtime.hud.Table;
import java.util.Optional;
import java.util.stream.Stream;

/** The buttons by which a hero or the party changes its ways. */
record Upkeep(Repertoire buttons, World world, GameModule module, Actor hero, Repertoire.Hand hand) {
    Stream<Table.Choice> weapons() {
        return world.pack(hero).stream()
                .filter(stack -> Lore.knows(world, stack.item()))
                .flatMap(stack -> module
                        .find(Kind.ITEM, stack.item())
                        .filter(item -> item.slot() == Item.Slot.WEAPON || item.slot() == Item.Slot.AMMUNITION)
                        .stream()
                        .map(item -> buttons.command(
                                "Equip " + item.name(),
                                item.description(),
                                item.icon().id(),
                                new Equip(hero.id(), stack.item(), true))));
    }

    Stream<Table.Choice> preferences() {
        return Stream.concat(Stream.of(Ref.<Action>none()), Prefer.options(hero.sheet()).stream())
                .map(ref -> {
                    Prefer prefer = new Prefer(hero.id(), ref);
                    Optional<Action> action = module.find(Kind.ACTION, ref);
                    return buttons.choice(
                                    action.map(Action::name).orElse("A plain attack"),
                                    "What " + hero.name()
                                            + " does with an attack of opportunity, wherever it would work.",
                                    action.map(Action::icon).orElse(Ref.to("icons/opportunity.svg")),
                                    "",
                                    prefer.refusal(world),
                                    hero.onOpportunity().equals(ref),
                                    () -> hand.issue(prefer))
                            .as("", action.map(Action::name).orElse("A plain attack"));
                });
    }

    Stream<Table.Choice> exploring() {
        Expedition now = world.progress().expedition();
        return Stream.of(
                buttons.command(
                        "Search",
                        "Goes over everything within ten feet for traps and secret doors.",
                        "icons/gaze.svg",
                        new Search(hero.id())),
                buttons.command(
                        "Rest",
                        "Eight hours' sleep heals the party, and restores its spells.",
                        "icons/campfire.svg",
                        new Rest(hero.id())),
                buttons.command(
                        "Pick up or put down",
                        "Looks over the bodies and the ground nearby.",
                        "icons/coins.svg",
                        new Rummage(hero.id())),
                buttons.choice(
                        "Autowalk",
                        "Walks on in a direction, until there is something to decide.",
                        Ref.to("icons/step.svg"),
                        "",
                        Optional.empty(),
                        false,
                        () -> hand.perform(Control.AUTOWALK)),
                buttons.choice(
                                now.autoSearch() ? "Auto-search: on" : "Auto-search: off",
                                "The party searches with care at every step, and so takes six times as long.",
                                Ref.to("icons/gaze.svg"),
                                "",
                                Optional.empty(),
                                now.autoSearch(),
                                () -> hand.issue(new Preference.Habits(!now.autoSearch(), now.autoPickup())))
                        .asSetting(),
                buttons.choice(
                                now.autoPickup() ? "Auto-pickup: on" : "Auto-pickup: off",
                                "The party takes whatever it walks past, and whatever its enemies leave.",
                                Ref.to("icons/coins.svg"),
                                "",
                                Optional.empty(),
                                now.autoPickup(),
                                () -> hand.issue(new Preference.Habits(now.autoSearch(), !now.autoPickup())))
                        .asSetting());
    }
}
