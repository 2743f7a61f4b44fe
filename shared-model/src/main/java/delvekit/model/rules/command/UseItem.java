package delvekit.model.rules.command;

import delvekit.model.content.ActionCost;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.AimRefusal;
import delvekit.model.query.EffectSource;
import delvekit.model.query.SpellRules;
import delvekit.model.query.SpellSlots;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Activation;
import delvekit.model.rules.combat.AttacksOfOpportunity;
import delvekit.model.rules.combat.Concentration;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.schema.Default;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.TallyCounter;
import delvekit.model.world.World;
import java.util.Optional;

/** Uses up an item, or one charge of it: a hero's from the party's pack, anyone else's from its own loot. */
public record UseItem(
        String actor, Ref<Item> item, @Default("0,0") Square aim, CastingChoices how) implements Command {
    public UseItem(String actor, Ref<Item> item, Square aim) {
        this(actor, item, aim, CastingChoices.PLAIN);
    }
    /** What using it does: its spell, or else its own effects. */
    public static Optional<Usable> power(GameModule module, Item item) {
        return module.find(Kind.SPELL, item.casts().spell())
                .<Usable>map(spell -> spell)
                .or(() -> Optional.<Usable>of(item).filter(own -> !own.effects().isEmpty()));
    }

    public static EffectSource source(World world, Actor user, Item item) {
        return world.module()
                .find(Kind.SPELL, item.casts().spell())
                .map(spell -> EffectSource.of(user, item, spell))
                .orElseGet(() -> EffectSource.of(user, item));
    }

    public static boolean provokes(Item item) {
        return item.casts().form() != Item.Form.WAND;
    }

    public static ActionCost cost(World world, Actor user, Item item) {
        return source(world, user, item).situation(world).cost(ActionCost.STANDARD);
    }

    /** Uses left in all of one item that a creature can reach. */
    public static int left(World world, Actor user, ItemStack stack, Item item) {
        return stack.count() * item.casts().charges()
                - ledger(world, user).tallies().get(Tally.Sort.CHARGES, stack.item());
    }

    private static Actor ledger(World world, Actor user) {
        return SpellSlots.payer(world, user, Tally.Sort.CHARGES);
    }

    /** Why it cannot be used now, wherever it is aimed. */
    public static Optional<Text> unavailable(World world, String actor, Ref<Item> ref) {
        return ActionEconomy.check(
                world,
                actor,
                user -> ActionEconomy.refuseIf(
                                world.pack(user).stream()
                                        .noneMatch(stack -> stack.item().equals(ref)),
                                Refusal.NONE_LEFT)
                        .or(() -> world.module()
                                .find(Kind.ITEM, ref)
                                .filter(found -> power(world.module(), found).isPresent())
                                .map(found -> untrained(world, user, found)
                                        .or(() -> ActionEconomy.lacks(world, user, cost(world, user, found))))
                                .orElse(Optional.of(Refusal.DOES_NOTHING_WHEN_USED))));
    }

    private static Optional<Text> untrained(World world, Actor user, Item item) {
        return world.module()
                .find(Kind.SPELL, item.casts().spell())
                .filter(spell -> item.casts().form() != Item.Form.POTION)
                .flatMap(spell -> ActionEconomy.refuseIf(
                                Lists.both(user.sheet().classes(), Spellcasting.casters(user.sheet())).stream()
                                        .noneMatch(classLevels -> classLevels.lists(spell)
                                                || (spell.classes().isEmpty()
                                                        && !classLevels
                                                                .in()
                                                                .casting()
                                                                .slots()
                                                                .isEmpty())),
                                Refusal.NOT_ON_LIST_OF_ANY_OF_CLASSES.with(spell.shownName(), user.name()))
                        .or(() -> SpellRules.silenced(
                                user, source(world, user, item).situation(world))));
    }

    @Override
    public Optional<Text> refusal(World world) {
        return unavailable(world, actor, item).or(() -> {
            Item used = world.module().find(Kind.ITEM, item).orElseThrow();
            return AimRefusal.of(
                    world,
                    source(world, world.actor(actor).orElseThrow(), used).choosing(how),
                    power(world.module(), used).orElseThrow(),
                    aim);
        });
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        Actor user = resolution.actor(actor);
        Item used = world.module().find(Kind.ITEM, item).orElseThrow();
        EffectSource source = source(world, user, used).choosing(how);
        ActionCost cost = cost(world, user, used);
        ActionSpending.spend(resolution, user, cost);
        if (user.isHero()) {
            PartyPack.identify(world, item);
        }
        Spell scroll = world.module()
                .find(Kind.SPELL, used.casts().spell())
                .filter(spell -> used.casts().form() == Item.Form.SCROLL)
                .orElse(null);
        if (scroll == null) {
            new AttacksOfOpportunity(resolution).provoke(user, source.situation(world), foe -> provokes(used));
        }
        // A scroll is cast as a spell is, and is used up even if that fails.
        boolean works = scroll == null
                || (Concentration.getsThrough(
                                resolution,
                                source,
                                used.casts().spell(),
                                SpellRules.defensiveChance(world, source, scroll))
                        && !Concentration.isSpoiled(
                                resolution,
                                user,
                                scroll,
                                SpellRules.failure(
                                        world,
                                        source,
                                        Spellcasting.sources(user.sheet(), scroll).stream()
                                                .allMatch(with ->
                                                        with.in().casting().arcane()))));
        if (!user.canAct()) {
            return;
        }
        TallyCounter charges = ledger(world, user).tallies();
        charges.add(Tally.Sort.CHARGES, item, 1);
        if (charges.get(Tally.Sort.CHARGES, item) >= used.casts().charges()) {
            charges.set(Tally.Sort.CHARGES, item, 0);
            if (user.isHero()) {
                world.progress().add(item, -1);
            } else {
                user.tallies().add(Tally.Sort.CONSUMED, item, 1);
            }
        }
        if (works) {
            new Activation(resolution, source, Optional.empty())
                    .land(power(world.module(), used).orElseThrow(), aim);
        }
        new DamageAndHealing(resolution, user).strain(cost);
        if (user.isHero()) {
            ScriptQueue.fire(resolution, ScriptTrigger.ITEM_USED, user, item, Optional.empty());
        }
    }
}
