package delvekit.runtime.input;

import delvekit.model.content.ActionCost;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.HasCondition;
import delvekit.model.content.requirement.InCircumstance;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.PlayerText;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.ActionRules;
import delvekit.model.query.CastingOption;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Identification;
import delvekit.model.query.ListedSpellRules;
import delvekit.model.query.SpellRules;
import delvekit.model.query.SpellSlots;
import delvekit.model.query.Targeting;
import delvekit.model.rules.ReadyTrigger;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.CastListedSpell;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.DelayTurn;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.ReadyAction;
import delvekit.model.rules.command.Reload;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.command.UseItem;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.hud.HudModel;
import delvekit.runtime.widget.Theme;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything that a hero could choose to do, as buttons for the hotbar and the menu. */
public final class ActionCatalog {
    private static final int HOTBAR = PlayerSetting.Bind.SLOTS;

    private final World world;
    private final GameModule module;
    private final Actor hero;
    private final ActionButtons.Hand hand;
    private final ActionButtons buttons;
    /** What every creature can do, as against what this one has learned. */
    private final Set<Ref<Action>> basic;

    public ActionCatalog(World world, Actor hero, ActionButtons.Hand hand) {
        buttons = new ActionButtons(world, hand);
        this.world = world;
        this.hero = hero;
        this.hand = hand;
        module = world.module();
        basic = new CreatureSheet(module, Schema.defaults(Creature.class))
                .actions()
                .keySet();
    }

    /** The attack, its own actions, spells and items, and basic actions if there is room. Whatever gets it out of trouble takes the last keys, so that the others stay put. */
    private List<HudModel.Choice> usual() {
        boolean fighting = world.battle().isPresent();
        List<HudModel.Choice> urgent = Stream.concat(
                        Reload.unloaded(hero).isPresent() ? Stream.of(reload()) : Stream.empty(),
                        actions((ref, action) -> basic.contains(ref)
                                && !action.aim().isAimed()
                                && (action.requires() instanceof InCircumstance
                                        || action.requires() instanceof HasCondition)
                                && action.requires().holds(CurrentSituation.of(world, hero))))
                .limit(3)
                .toList();
        List<HudModel.Choice> usual = Stream.of(
                        Stream.of(attack()),
                        listed(),
                        actions((ref, action) -> !basic.contains(ref)),
                        spells(),
                        shot(),
                        items(),
                        actions((ref, action) ->
                                fighting && basic.contains(ref) && action.requires() instanceof Always))
                .flatMap(choices -> choices)
                .limit(HOTBAR)
                .toList();
        return urgent.isEmpty()
                ? usual
                : Lists.both(usual.stream().limit((long) HOTBAR - urgent.size()).toList(), urgent);
    }

    /** What the player has bound, with the usual on the keys that are left. */
    List<HudModel.Choice> hotbar() {
        List<Optional<String>> keys = IntStream.range(0, HOTBAR)
                .mapToObj(slot -> PlayerSetting.Bind.on(hero, slot))
                .toList();
        List<HudModel.Choice> all = keys.stream().allMatch(Optional::isEmpty)
                ? List.of()
                : drawers().stream()
                        .flatMap(drawer -> drawer.choices().stream())
                        .toList();
        Iterator<HudModel.Choice> rest = usual().stream()
                .filter(choice -> !keys.contains(Optional.of(choice.key())))
                .iterator();
        return keys.stream()
                .map(key -> key.flatMap(bound -> all.stream()
                                .filter(choice -> choice.key().equals(bound))
                                .findFirst())
                        .orElseGet(() -> rest.hasNext() ? rest.next() : HudModel.Choice.BLANK))
                .toList();
    }

    List<HudModel.Drawer> drawers() {
        StanceButtons stanceButtons = new StanceButtons(buttons, world, module, hero, hand);
        Stream<HudModel.Choice> timing = Stream.of(
                delay(),
                ready(HudLabel.READY_AGAINST_APPROACH, ReadyTrigger.APPROACH),
                ready(HudLabel.READY_AGAINST_SPELL, ReadyTrigger.SPELL),
                buttons.command(
                        HudLabel.READY_A_COUNTERSPELL,
                        HudLabel.READY_A_COUNTERSPELL_HELP,
                        "icons/ready.svg",
                        new ReadyAction(hero.id(), ReadyTrigger.COUNTERSPELL)),
                reload());
        HudModel.Drawer exploring = drawer(HudLabel.EXPLORING, stanceButtons.exploring());
        List<HudModel.Drawer> others = List.of(
                drawer(
                        HudLabel.MANOEUVRES,
                        Stream.of(actions((ref, action) -> basic.contains(ref)), timing, Stream.of(attack()), shot())
                                .flatMap(choices -> choices)),
                drawer(HudLabel.POWERS, actions((ref, action) -> !basic.contains(ref))),
                drawer(HudLabel.SPELLS, Stream.concat(listed(), spells())),
                drawer(HudLabel.CASTING, hand.castingSettings().choices(hero)),
                drawer(HudLabel.ITEMS, Stream.concat(items(), stanceButtons.weapons())),
                drawer(
                        HudLabel.ON_OPPORTUNITIES,
                        Stream.concat(stanceButtons.preferences(), stanceButtons.reactions())));
        return (world.battle().isPresent() ? Lists.plus(others, exploring) : Lists.both(List.of(exploring), others))
                .stream().filter(drawer -> !drawer.choices().isEmpty()).toList();
    }

    private static HudModel.Drawer drawer(Text name, Stream<HudModel.Choice> choices) {
        return new HudModel.Drawer(name, choices.toList());
    }

    /** With the weapon in hand. A sword walks up to its target. */
    public HudModel.Choice attack() {
        return strike(HudLabel.ATTACK, Attack.class, hero.sheet().attacks().get(0));
    }

    private Stream<HudModel.Choice> shot() {
        return hero.sheet().attacks().stream()
                .filter(with -> with.ranged() && !hero.sheet().attacks().get(0).ranged())
                .limit(1)
                .map(with -> strike(HudLabel.SHOOT, HudLabel.SHOOT, with));
    }

    private HudModel.Choice strike(Text name, Object key, AttackProfile with) {
        List<Text> attacks = StatBlock.fullAttacks(hero.sheet());
        return buttons.choice(
                name,
                attacks.get(with.ranged() ? attacks.size() - 1 : 0),
                module.find(Kind.ITEM, with.item()).map(Item::icon).orElse(Ref.to("icons/fist.svg")),
                Text.NONE,
                hero.canAct()
                        ? ActionEconomy.lacks(world, hero, ActionCost.STANDARD)
                        : Optional.of(Refusal.CANNOT_ACT.with(hero.name())),
                hand.isAiming(key),
                () -> hand.aim(Aiming.atCreatures(
                        world,
                        hero,
                        key,
                        Theme.HARM,
                        hero::mayAttack,
                        square -> world.actorAt(square)
                                .map(foe -> with.ranged()
                                                && hero.sheet().attacks().get(0).ranged()
                                        ? new WeaponTargeting(world, hero).best(foe)
                                        : new WeaponTargeting(world, hero).with(foe, with.ranged()))
                                .orElse(ClickIntent.NOTHING))));
    }

    private HudModel.Choice reload() {
        return buttons.command(
                HudLabel.RELOAD, HudLabel.LOADS_CROSSBOW_OR_SLING, "icons/reload.svg", new Reload(hero.id()));
    }

    private HudModel.Choice ready(Text name, ReadyTrigger trigger) {
        return buttons.command(
                name,
                trigger == ReadyTrigger.SPELL
                        ? HudLabel.READY_AGAINST_SPELL_HELP
                        : HudLabel.READY_AGAINST_APPROACH_HELP,
                "icons/ready.svg",
                new ReadyAction(hero.id(), trigger));
    }

    private HudModel.Choice delay() {
        List<Actor> later = DelayTurn.later(world, hero.id());
        return buttons.choice(
                HudLabel.DELAY,
                HudLabel.PUTS_THIS_TURN_OFF_UNTIL_AFTER,
                Ref.to("icons/delay.svg"),
                Text.NONE,
                new DelayTurn(hero.id(), later.isEmpty() ? "" : later.get(0).id()).refusal(world),
                hand.isAiming(DelayTurn.class),
                () -> hand.aim(new Aiming(
                        DelayTurn.class,
                        square -> world.actorAt(square)
                                .filter(later::contains)
                                .map(other -> ClickIntent.of(
                                        new DelayTurn(hero.id(), other.id()),
                                        HudLabel.ACT_AFTER.with(other.name()),
                                        List.of(),
                                        List.of(other)))
                                .orElse(ClickIntent.refused(Refusal.CHOOSE_SOMEONE_WHO_ACTS_LATER_THIS_ROUND)),
                        () -> later.stream().map(Actor::at).toList(),
                        HudLabel.CHOOSE_WHOM_TO_ACT_AFTER,
                        Theme.GOLD)));
    }

    private HudModel.Choice usable(
            Usable what,
            Object key,
            String count,
            Optional<Text> refusal,
            CastingChoices how,
            Function<CastingChoices, EffectSource> source,
            BiFunction<Square, CastingChoices, Command> command) {
        Consumer<CastingChoices> begin = chosen -> {
            if (Targeting.aim(world, source.apply(chosen), what).isAimed()) {
                hand.aim(new FurtherSquares(world, what, chosen, source, command).aiming(key, hand.castingSettings()));
            } else {
                hand.issue(command.apply(hero.at(), chosen));
            }
        };
        return buttons.choice(
                        what.shownName(),
                        Text.deferred(() -> Text.join("\n", new PlayerText(module).of(world, source.apply(how), what))),
                        what.icon(),
                        Text.of(count),
                        refusal,
                        hand.isAiming(key),
                        () -> {
                            List<CastingOption> options = hand.isAiming(key)
                                    ? List.of()
                                    : Targeting.options(world, source.apply(how), what)
                                            .map(found -> found.all().toList())
                                            .orElse(List.of());
                            if (options.size() > 1) {
                                hand.ask(
                                        world,
                                        options.stream()
                                                .map(option -> buttons.choice(
                                                                option.name(),
                                                                Text.deferred(() -> Text.concat(
                                                                        what.shownName(),
                                                                        "\n",
                                                                        Text.join(
                                                                                "\n",
                                                                                new PlayerText(module)
                                                                                        .of(
                                                                                                world,
                                                                                                source.apply(how),
                                                                                                option)))),
                                                                option.icon().isSet() ? option.icon() : what.icon(),
                                                                Text.NONE,
                                                                Optional.empty(),
                                                                false,
                                                                () -> begin.accept(how.withOption(option.id())))
                                                        .as("", option.name()))
                                                .toList());
                            } else {
                                begin.accept(how);
                            }
                        })
                .as(key.toString(), what.shownName());
    }

    private Stream<HudModel.Choice> actions(BiPredicate<Ref<Action>, Action> which) {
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
                                CastingChoices.PLAIN,
                                how -> ActionRules.source(world, hero, ref).choosing(how),
                                (square, how) -> new TakeAction(hero.id(), ref, square, Optional.empty(), how))));
    }

    /** Its own spell list, with the rounds left of each cooldown. */
    private Stream<HudModel.Choice> listed() {
        return ListedSpellRules.entries(world, hero).stream().map(entry -> {
            CastingChoices how = CastingChoices.PLAIN.withEnergy(hand.castingSettings()
                    .of(hero, module.find(Kind.SPELL, entry.spell()).orElseThrow())
                    .energy());
            int cooling = hero.tallies().get(Tally.Sort.COOLDOWN, entry.key());
            return usable(
                    module.find(Kind.SPELL, entry.spell()).orElseThrow(),
                    entry.key(),
                    cooling > 0 ? Integer.toString(cooling) : "",
                    ListedSpellRules.unavailable(world, hero.id(), entry.key()),
                    how,
                    chosen -> ListedSpellRules.source(world, hero, entry, chosen),
                    (square, chosen) -> new CastListedSpell(hero.id(), entry.key(), square, chosen));
        });
    }

    private Stream<HudModel.Choice> spells() {
        return hero.sheet().spells().stream()
                .flatMap(ref -> module.find(Kind.SPELL, ref).stream().map(spell -> spell(ref, spell)));
    }

    private HudModel.Choice spell(Ref<Spell> ref, Spell spell) {
        CastingChoices how = hand.castingSettings().of(hero, spell);
        HudModel.Choice plain = usable(
                spell,
                Kind.SPELL.address(ref.id()),
                Integer.toString(new SpellSlots(world, hero, ref, how).casts()),
                SpellRules.unavailable(world, hero.id(), ref, how),
                how,
                chosen -> SpellRules.source(world, hero, ref, chosen),
                (square, chosen) -> new CastSpell(hero.id(), ref, square, chosen));
        return plain.as(plain.key(), Text.concat(plain.name(), PowerTargeting.manner(world, how)));
    }

    private Stream<HudModel.Choice> items() {
        return world.pack(hero).stream()
                .filter(stack -> Identification.knows(world, stack.item()))
                .flatMap(stack -> module.find(Kind.ITEM, stack.item()).stream()
                        .flatMap(item -> UseItem.power(module, item).stream().map(power -> {
                            HudModel.Choice use = usable(
                                    power,
                                    Kind.ITEM.address(stack.item().id()),
                                    Integer.toString(UseItem.left(world, hero, stack, item)),
                                    UseItem.unavailable(world, hero.id(), stack.item()),
                                    CastingChoices.PLAIN.withEnergy(
                                            hand.castingSettings().energy()),
                                    how -> UseItem.source(world, hero, item).choosing(how),
                                    (square, how) -> new UseItem(hero.id(), stack.item(), square, how));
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
