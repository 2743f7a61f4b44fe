package delvekit.model.rules;

import delvekit.model.content.Creature;
import delvekit.model.content.Weapon;
import delvekit.model.core.Sum;
import java.util.List;
import java.util.Optional;

/** One attack with a weapon, as a standard action. */
public record Attack(String actor, String target) implements Command {
    @Override
    public Optional<String> refusal(World world) {
        return Turn.checkAction(world, actor, attacker -> {
            Actor foe = world.actor(target)
                    .filter(other -> !other.isDown() && attacker.opposes(other))
                    .orElse(null);
            if (foe == null) {
                return Optional.of("That is not an enemy.");
            }
            return Turn.refuseIf(!world.sees(attacker, foe), foe.name() + " is out of sight.")
                    .or(() -> Turn.refuseIf(
                            Weapons.choose(world, attacker, attacker.at(), foe).isEmpty(),
                            foe.name() + " is out of reach."));
        });
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor attacker = play.actor(actor);
        Actor foe = play.actor(target);
        Creature.NaturalAttack with =
                Weapons.choose(world, attacker, attacker.at(), foe).orElseThrow();
        Weapon weapon = with.weapon();
        Sum bonus = Weapons.bonus(world, attacker, attacker.at(), weapon, foe);
        Sum armorClass = Weapons.armorClass(world, foe);
        Sum roll = play.d20(attacker, "attack", bonus);
        boolean hit = Weapons.succeeds(roll, armorClass);
        boolean critical = hit
                && Weapons.natural(roll) >= weapon.threat()
                && Weapons.succeeds(play.d20(attacker, "confirm", bonus), armorClass);
        play.emit(new Event.Attacked(
                actor,
                target,
                with.name(),
                weapon.ranged() ? Event.Attacked.Reach.RANGED : Event.Attacked.Reach.MELEE,
                critical
                        ? Event.Attacked.Result.CRITICAL
                        : hit ? Event.Attacked.Result.HIT : Event.Attacked.Result.MISS,
                roll,
                armorClass));
        play.alert(foe);
        if (hit) {
            play.wound(
                    foe,
                    damage(play, attacker, weapon, critical ? weapon.multiplier() : 1, world.isOffGuard(foe)),
                    weapon.damageType());
        }
        Turn.spendAction(play, attacker);
    }

    private static Sum damage(Play play, Actor attacker, Weapon weapon, int times, boolean offGuard) {
        Sheet sheet = attacker.sheet();
        Sum damage = new Sum(List.of());
        for (int i = 0; i < times; i++) {
            damage = damage.plus(play.roll(attacker, "damage " + i, weapon.damage(), sheet.level()))
                    .plus(sheet.damageBonus(weapon, offGuard));
        }
        for (RuleBook.Grant extra : sheet.rules().extraDamage(sheet.attacking(weapon.ranged(), offGuard))) {
            damage = damage.plus(play.roll(attacker, "extra " + extra.source(), extra.amount(), extra.casterLevel()));
        }
        return damage.plus("at least 1", Math.max(0, 1 - damage.total()));
    }
}
