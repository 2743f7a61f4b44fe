package delvekit.runtime.game;

import delvekit.model.content.Action;
import delvekit.model.content.CharacterClass;
import delvekit.model.content.Item;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.creation.Chooser;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Description;
import delvekit.model.rules.Equip;
import delvekit.model.rules.LevelUp;
import delvekit.model.rules.Prefer;
import delvekit.model.rules.Prepare;
import delvekit.model.rules.Reserves;
import delvekit.model.rules.World;
import delvekit.model.state.Casting;
import delvekit.runtime.hud.Table;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The buttons by which a hero changes itself: what it prepares and wears, its habit on opportunities, and its next level. */
record Upkeep(Repertoire buttons, World world, GameModule module, Actor hero, Repertoire.Hand hand) {
    Stream<Table.Choice> preparations() {
        return world.battle().isPresent()
                ? Stream.empty()
                : hero.creature().spells().stream()
                        .map(ref -> new Prepare(hero.id(), ref))
                        .filter(prepare -> prepare.refusal(world).isEmpty())
                        .flatMap(prepare -> module.find(Kind.SPELL, prepare.spell()).stream()
                                .map(spell -> buttons.choice(
                                        spell.name(),
                                        "Puts it in one more unspent slot of its level, in place of another spell.\n"
                                                + spell.description(),
                                        spell.icon(),
                                        Integer.toString(
                                                new Reserves(world, hero, prepare.spell(), Casting.PLAIN).casts()),
                                        Optional.empty(),
                                        false,
                                        () -> hand.issue(prepare))));
    }

    /** Of a cursed item only the description is shown, since the curse is found out by wearing it. */
    Stream<Table.Choice> equipment() {
        return Stream.concat(
                        world.pack(hero).stream().map(stack -> new Equip(hero.id(), stack.item(), true)),
                        hero.equipment().stream().distinct().map(ref -> new Equip(hero.id(), ref, false)))
                .flatMap(equip ->
                        module.find(Kind.ITEM, equip.item()).filter(item -> item.slot() != Item.Slot.NOTHING).stream()
                                .map(item -> buttons.command(
                                        (equip.on() ? "Equip " : "Remove ") + item.name(),
                                        item.description() + "\n"
                                                + (item.cursed() && equip.on()
                                                        ? ""
                                                        : String.join("\n", Description.of(item, module))),
                                        item.icon().id(),
                                        equip)));
    }

    Stream<Table.Choice> preferences() {
        return Stream.concat(Stream.of(Ref.<Action>none()), Prefer.options(hero.sheet()).stream())
                .map(ref -> {
                    Prefer prefer = new Prefer(hero.id(), ref);
                    Optional<Action> action = module.find(Kind.ACTION, ref);
                    return buttons.choice(
                            action.map(Action::name).orElse("A plain attack"),
                            "What " + hero.name() + " does with an attack of opportunity, wherever it would work.",
                            action.map(Action::icon).orElse(Ref.to("icons/opportunity.svg")),
                            "",
                            prefer.refusal(world),
                            hero.onOpportunity().equals(ref),
                            () -> hand.issue(prefer));
                });
    }

    Stream<Table.Choice> levels() {
        return module.all(Kind.CLASS).entrySet().stream()
                .filter(each -> each.getValue().sort() == CharacterClass.Sort.ADVENTURER)
                .sorted(Comparator.comparingInt(each -> -hero.sheet().atRest().levelIn(each.getKey())))
                .map(each -> buttons.choice(
                        each.getValue().name() + " " + (hero.sheet().atRest().levelIn(each.getKey()) + 1),
                        each.getValue().description() + "\nFeats, skills and spells are chosen to suit.",
                        each.getValue().token(),
                        "",
                        LevelUp.unavailable(world, hero.id(), each.getKey()),
                        false,
                        () -> hand.issue(new LevelUp(
                                hero.id(),
                                new Chooser(module, Ids.hash(0, hero.id())).advance(hero.grown(), each.getKey())))));
    }
}
