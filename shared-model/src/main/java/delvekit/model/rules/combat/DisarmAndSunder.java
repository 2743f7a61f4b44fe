package delvekit.model.rules.combat;

import delvekit.model.content.ActionCost;
import delvekit.model.content.DamageQuality;
import delvekit.model.content.effect.RuinEffect;
import delvekit.model.content.item.Item;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Equipment;
import delvekit.model.query.Threats;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Set;

/** What happens to one creature's equipment. */
public final class DisarmAndSunder {
    private static final int HARDNESS = 5;
    private static final int HIT_POINTS = 10;
    private final Resolution resolution;
    private final World world;
    private final Actor actor;

    public DisarmAndSunder(Resolution resolution, Actor actor) {
        this.resolution = resolution;
        this.actor = actor;
        world = resolution.world();
    }

    /** Runs the effects of whatever has gone on or come off since the last time, by whatever means: an edit, a disarm or the player. */
    public void settle() {
        if (!actor.tallies().any(Tally.Sort.EQUIPPED) && !actor.cachedStats().reactiveGear()) {
            return;
        }
        List<String> worn = actor.equipment().stream().map(Ref::id).toList();
        for (String id : Lists.without(actor.tallies().all(Tally.Sort.EQUIPPED), worn::contains)) {
            actor.tallies().set(Tally.Sort.EQUIPPED, id, 0);
            world.module()
                    .find(Kind.ITEM, id)
                    .ifPresent(item ->
                            Activation.direct(resolution, EffectSource.of(actor, item), actor, item.onUnequip()));
        }
        for (String id : worn) {
            world.module()
                    .find(Kind.ITEM, id)
                    .filter(item ->
                            !(item.onEquip().isEmpty() && item.onUnequip().isEmpty())
                                    && !actor.tallies().has(Tally.Sort.EQUIPPED, id))
                    .ifPresent(item -> {
                        actor.tallies().set(Tally.Sort.EQUIPPED, id, 1);
                        Activation.direct(resolution, EffectSource.of(actor, item), actor, item.onEquip());
                    });
        }
    }

    public void don(Ref<Item> item) {
        actor.outfit().don(item);
        rederive();
    }

    public void lose(Ref<Item> item) {
        actor.outfit().lose(item);
        rederive();
    }

    private void rederive() {
        actor.reshape(actor::rederive);
    }

    /** After a shot: the weapon may need loading, and special ammunition runs down. */
    void fire(AttackProfile with) {
        if (with.ranged()
                && world.battle().isPresent()
                && AttackBonuses.reload(actor.sheet().atRest(), with) != ActionCost.FREE) {
            actor.tallies().set(Tally.Sort.UNLOADED, with.name(), 1);
        }
        world.module()
                .find(Kind.ITEM, with.ammunition())
                .filter(bundle -> bundle.shots() > 0 && actor.equipment().contains(with.ammunition()))
                .ifPresent(bundle -> {
                    actor.tallies().add(Tally.Sort.SHOTS, with.ammunition(), 1);
                    if (actor.tallies().get(Tally.Sort.SHOTS, with.ammunition()) >= bundle.shots()) {
                        actor.tallies().set(Tally.Sort.SHOTS, with.ammunition(), 0);
                        lose(with.ammunition());
                        resolution.emit(new Incident.AmmunitionUsedUp(actor.id(), bundle));
                    }
                });
    }

    void disarm() {
        Equipment.wielded(actor).ifPresent(ref -> {
            Item item = world.module().find(Kind.ITEM, ref).orElseThrow();
            if (item.cursed()) {
                resolution.emit(new Incident.HeldByCurse(actor.id(), item));
            } else {
                actor.tallies().set(Tally.Sort.DROPPED, ref, 1);
                rederive();
                resolution.emit(new Incident.Disarmed(actor.id(), item));
            }
        });
    }

    void pickUp() {
        actor.tallies().clear(Tally.Sort.DROPPED);
        rederive();
    }

    void sunder(Actor by) {
        Equipment.breakable(world, actor)
                .ifPresent(ref -> Threats.melee(world, by, by.at(), actor.area())
                        .ifPresent(with -> {
                            Item item = world.module().find(Kind.ITEM, ref).orElseThrow();
                            Sum damage = new AttackResolver(resolution, by)
                                    .damage(
                                            AttackOdds.of(
                                                            world,
                                                            by,
                                                            by.at(),
                                                            AttackBonuses.Swing.single(with, Set.of()),
                                                            actor)
                                                    .attacker(),
                                            with,
                                            1)
                                    .plus(
                                            SumTerm.HARDNESS,
                                            with.qualities().contains(DamageQuality.ADAMANTINE)
                                                    ? 0
                                                    : -HARDNESS - 2 * item.enhancement())
                                    .atLeast(0);
                            actor.tallies().add(Tally.Sort.ITEM_DAMAGE, ref, damage.total());
                            boolean broken = actor.tallies().get(Tally.Sort.ITEM_DAMAGE, ref)
                                    >= HIT_POINTS + 10 * item.enhancement();
                            resolution.emit(new Incident.Sundered(actor.id(), item, damage, broken));
                            if (broken) {
                                actor.tallies().set(Tally.Sort.ITEM_DAMAGE, ref, 0);
                                lose(ref);
                            }
                        }));
    }

    void ruin(RuinEffect ruin) {
        Equipment.ruined(world, actor, ruin).ifPresent(ref -> {
            resolution.emit(new Incident.Sundered(
                    actor.id(), world.module().find(Kind.ITEM, ref).orElseThrow(), Sum.NOTHING, true));
            lose(ref);
        });
    }

    public void liftCurses() {
        for (Ref<Item> ref : actor.equipment()) {
            world.module().find(Kind.ITEM, ref).filter(Item::cursed).ifPresent(item -> {
                if (actor.isHero()) {
                    PartyPack.identify(world, ref);
                }
                lose(ref);
                resolution.emit(new Incident.CurseLifted(actor.id(), item));
                if (actor.isHero()) {
                    world.progress().add(ref, 1);
                }
            });
        }
    }
}
