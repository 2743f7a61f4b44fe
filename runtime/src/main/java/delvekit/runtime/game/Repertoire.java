package delvekit.runtime.game;

import delvekit.model.content.Action;
import delvekit.model.content.Aim;
import delvekit.model.content.Cost;
import delvekit.model.content.Creature;
import delvekit.model.content.Item;
import delvekit.model.content.Spell;
import delvekit.model.content.Test;
import delvekit.model.content.Usable;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Act;
import delvekit.model.rules.ActionRules;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Attack;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Command;
import delvekit.model.rules.Delay;
import delvekit.model.rules.Description;
import delvekit.model.rules.Invoke;
import delvekit.model.rules.ListedSpellRules;
import delvekit.model.rules.Lore;
import delvekit.model.rules.Preference;
import delvekit.model.rules.Ready;
import delvekit.model.rules.Reload;
import delvekit.model.rules.Reserves;
import delvekit.model.rules.Situations;
import delvekit.model.rules.Source;
import delvekit.model.rules.SpellRules;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.Turn;
import delvekit.model.rules.UseItem;
import delvekit.model.rules.World;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.Armament;
import delvekit.model.sheet.Sheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.Casting;
import delvekit.model.state.Tally;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.runtime.hud.Table;
import delvekit.runtime.widget.Look;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything that a hero could choose to do, as buttons for the hotbar and the menu. */
final class Repertoire {
    private static final int HOTBAR = Preference.Bind.SLOTS;

    private final World world;
    private final GameModule module;
    private final Actor hero;
    private final Buttons.Hand hand;
    private final Buttons buttons;
    /** What every creature can do, as against what this one has learned. */
    private final Set<Ref<Action>> basic;

    Repertoire(World world, Actor hero, Buttons.Hand hand) {
        buttons = new Buttons(world, hand);
        this.world = world;
        this.hero = hero;
        this.hand = hand;
        module = world.module();
        basic = new Sheet(module, Schema.defaults(Creature.class)).actions().keySet();
    }

    /** The attack, its own actions, spells and items, and basic actions if there is room. Whatever gets it out of trouble takes the last keys, so that the others stay put. */
    private List<Table.Choice> usual() {
        boolean fighting = world.battle().isPresent();
        List<Table.Choice> urgent = Stream.concat(
                        Reload.unloaded(hero).isPresent() ? Stream.of(reload()) : Stream.empty(),
                        actions((ref, action) -> basic.contains(ref)
                                && !action.aim().isAimed()
                                && (action.requires() instanceof Test.While
                                        || action.requires() instanceof Test.HasCondition)
                                && action.requires().holds(Situations.of(world, hero))))
                .limit(3)
                .toList();
        List<Table.Choice> usual = Stream.of(
                        Stream.of(attack()),
                        listed(),
                        actions((ref, action) -> !basic.contains(ref)),
                        spells(),
                        items(),
                        actions((ref, action) ->
                                fighting && basic.contains(ref) && action.requires() instanceof Test.Always))
                .flatMap(choices -> choices)
                .limit(HOTBAR)
                .toList();
        return urgent.isEmpty()
                ? usual
                : Lists.both(usual.stream().limit((long) HOTBAR - urgent.size()).toList(), urgent);
    }

    /** What the player has bound, with the usual on the keys that are left. */
    List<Table.Choice> hotbar() {
        List<Optional<String>> keys = IntStream.range(0, HOTBAR)
                .mapToObj(slot -> Preference.Bind.on(hero, slot))
                .toList();
        List<Table.Choice> all = keys.stream().allMatch(Optional::isEmpty)
                ? List.of()
                : drawers().stream()
                        .flatMap(drawer -> drawer.choices().stream())
                        .toList();
        Iterator<Table.Choice> rest = usual().stream()
                .filter(choice -> !keys.contains(Optional.of(choice.key())))
                .iterator();
        return keys.stream()
                .map(key -> key.flatMap(bound -> all.stream()
                                .filter(choice -> choice.key().equals(bound))
                                .findFirst())
                        .orElseGet(() -> rest.hasNext() ? rest.next() : Table.Choice.BLANK))
                .toList();
    }

    List<Table.Drawer> drawers() {
        Upkeep upkeep = new Upkeep(buttons, world, module, hero, hand);
        Stream<Table.Choice> timing = Stream.of(
                delay(),
                ready(HudLabel.READY_AGAINST_APPROACH, Ready.Cue.APPROACH),
                ready(HudLabel.READY_AGAINST_SPELL, Ready.Cue.SPELL),
                buttons.command(
                        HudLabel.READY_A_COUNTERSPELL,
                        HudLabel.READY_A_COUNTERSPELL_HELP,
                        "icons/ready.svg",
                        new Ready(hero.id(), Ready.Cue.COUNTERSPELL)),
                reload());
        Table.Drawer exploring = drawer(HudLabel.EXPLORING, upkeep.exploring());
        List<Table.Drawer> others = List.of(
                drawer(
                        HudLabel.MANOEUVRES,
                        Stream.of(actions((ref, action) -> basic.contains(ref)), timing, Stream.of(attack()))
                                .flatMap(choices -> choices)),
                drawer(HudLabel.POWERS, actions((ref, action) -> !basic.contains(ref))),
                drawer(HudLabel.SPELLS, Stream.concat(listed(), spells())),
                drawer(HudLabel.CASTING, hand.spellcraft().choices(hero)),
                drawer(HudLabel.ITEMS, Stream.concat(items(), upkeep.weapons())),
                drawer(HudLabel.ON_OPPORTUNITIES, upkeep.preferences()));
        return (world.battle().isPresent() ? Lists.plus(others, exploring) : Lists.both(List.of(exploring), others))
                .stream().filter(drawer -> !drawer.choices().isEmpty()).toList();
    }

    private static Table.Drawer drawer(Text name, Stream<Table.Choice> choices) {
        return new Table.Drawer(name, choices.toList());
    }

    Table.Choice attack() {
        Armament first = hero.sheet().attacks().get(0);
        return buttons.choice(
                HudLabel.ATTACK,
                Text.join("\n", StatBlock.fullAttacks(hero.sheet())),
                module.find(Kind.ITEM, first.item()).map(Item::icon).orElse(Ref.to("icons/fist.svg")),
                Text.NONE,
                hero.canAct()
                        ? Turn.lacks(world, hero, Cost.STANDARD)
                        : Optional.of(Refusal.CANNOT_ACT.with(hero.name())),
                hand.isAiming(Attack.class),
                () -> hand.aim(Aiming.atCreatures(
                        world,
                        hero,
                        Attack.class,
                        Look.HARM,
                        hero::opposes,
                        square -> world.actorAt(square)
                                .map(new Pointing(world, hero)::attack)
                                .orElse(Intent.NOTHING))));
    }

    private Table.Choice reload() {
        return buttons.command(
                HudLabel.RELOAD, HudLabel.LOADS_CROSSBOW_OR_SLING, "icons/reload.svg", new Reload(hero.id()));
    }

    private Table.Choice ready(Text name, Ready.Cue cue) {
        return buttons.command(
                name,
                cue == Ready.Cue.SPELL ? HudLabel.READY_AGAINST_SPELL_HELP : HudLabel.READY_AGAINST_APPROACH_HELP,
                "icons/ready.svg",
                new Ready(hero.id(), cue));
    }

    private Table.Choice delay() {
        List<Actor> later = Delay.later(world, hero.id());
        return buttons.choice(
                HudLabel.DELAY,
                HudLabel.PUTS_THIS_TURN_OFF_UNTIL_AFTER,
                Ref.to("icons/delay.svg"),
                Text.NONE,
                new Delay(hero.id(), later.isEmpty() ? "" : later.get(0).id()).refusal(world),
                hand.isAiming(Delay.class),
                () -> hand.aim(new Aiming(
                        Delay.class,
                        square -> world.actorAt(square)
                                .filter(later::contains)
                                .map(other -> Intent.of(
                                        new Delay(hero.id(), other.id()),
                                        HudLabel.ACT_AFTER.with(other.name()),
                                        List.of(),
                                        List.of(other)))
                                .orElse(Intent.refused(Refusal.CHOOSE_SOMEONE_WHO_ACTS_LATER_THIS_ROUND)),
                        () -> later.stream().map(Actor::at).toList(),
                        HudLabel.CHOOSE_WHOM_TO_ACT_AFTER,
                        Look.GOLD)));
    }

    private Table.Choice usable(
            Usable what,
            Object key,
            String count,
            Optional<Text> refusal,
            Supplier<Source> source,
            Function<Square, Command> command) {
        return buttons.choice(
                        what.shownName(),
                        Text.join(
                                "\n",
                                Text.all(Lists.without(
                                        Lists.both(List.of(what.description()), Description.of(what, module)),
                                        String::isBlank))),
                        what.icon(),
                        Text.of(count),
                        refusal,
                        hand.isAiming(key),
                        () -> {
                            if (Targeting.aim(world, source.get(), what).isAimed()) {
                                hand.aim(new Using(world, what, source.get(), command).aiming(key));
                            } else {
                                hand.issue(command.apply(hero.at()));
                            }
                        })
                .as(key.toString(), what.shownName());
    }

    private Stream<Table.Choice> actions(BiPredicate<Ref<Action>, Action> which) {
        return hero.sheet().actions().keySet().stream()
                .flatMap(ref -> module.find(Kind.ACTION, ref).filter(action -> which.test(ref, action)).stream()
                        .map(action -> usable(
                                action,
                                Kind.ACTION.address(ref.id()),
                                ActionRules.usesLeft(world, hero, ref).stream()
                                        .mapToObj(Integer::toString)
                                        .findFirst()
                                        .orElse(""),
                                ActionRules.unavailable(world, hero.id(), ref),
                                () -> ActionRules.source(world, hero, ref),
                                square -> new Act(hero.id(), ref, square))));
    }

    /** Its own spell list, with the rounds left of each cooldown. */
    private Stream<Table.Choice> listed() {
        return ListedSpellRules.entries(world, hero).stream().map(entry -> {
            Casting how = Casting.PLAIN.withEnergy(hand.spellcraft()
                    .of(hero, module.find(Kind.SPELL, entry.spell()).orElseThrow())
                    .energy());
            int cooling = hero.tallies().get(Tally.Sort.COOLDOWN, entry.key());
            return usable(
                    module.find(Kind.SPELL, entry.spell()).orElseThrow(),
                    entry.key(),
                    cooling > 0 ? Integer.toString(cooling) : "",
                    ListedSpellRules.unavailable(world, hero.id(), entry.key()),
                    () -> ListedSpellRules.source(world, hero, entry, how),
                    square -> new Invoke(hero.id(), entry.key(), square, how));
        });
    }

    private Stream<Table.Choice> spells() {
        return hero.creature().spells().stream()
                .flatMap(ref -> module.find(Kind.SPELL, ref).stream().map(spell -> spell(ref, spell)));
    }

    private Table.Choice spell(Ref<Spell> ref, Spell spell) {
        Casting how = hand.spellcraft().of(hero, spell);
        Object key = Kind.SPELL.address(ref.id());
        Function<Square, Command> cast = square -> new CastSpell(hero.id(), ref, square, how);
        Supplier<Source> source = () -> SpellRules.source(world, hero, ref, how);
        Table.Choice plain = usable(
                spell,
                key,
                Integer.toString(new Reserves(world, hero, ref, how).casts()),
                SpellRules.unavailable(world, hero.id(), ref, how),
                source,
                cast);
        Table.Choice whole = plain.as(plain.key(), Text.concat(plain.name(), Using.manner(world, how)));
        return !(spell.aim() instanceof Aim.Missiles && hand.spellcraft().splits())
                ? whole
                : buttons.choice(
                                whole.name(),
                                whole.help(),
                                spell.icon(),
                                whole.count(),
                                whole.refusal(),
                                false,
                                () -> hand.aim(new Using(world, spell, source.get(), cast)
                                        .splitting(key, new CastSpell(hero.id(), ref, hero.at(), how), List.of())))
                        .as(whole.key(), whole.name());
    }

    private Stream<Table.Choice> items() {
        return world.pack(hero).stream()
                .filter(stack -> Lore.knows(world, stack.item()))
                .flatMap(stack -> module.find(Kind.ITEM, stack.item()).stream()
                        .flatMap(item -> UseItem.power(module, item).stream().map(power -> {
                            Table.Choice use = usable(
                                    power,
                                    Kind.ITEM.address(stack.item().id()),
                                    Integer.toString(UseItem.left(world, hero, stack, item)),
                                    UseItem.unavailable(world, hero.id(), stack.item()),
                                    () -> UseItem.source(world, hero, item),
                                    square -> new UseItem(hero.id(), stack.item(), square));
                            return buttons.choice(
                                            item.shownName(),
                                            use.help(),
                                            item.icon(),
                                            use.count(),
                                            use.refusal(),
                                            use.chosen(),
                                            use.run())
                                    .as(use.key(), item.shownName());
                        })));
    }
}
