package delvekit.runtime.input;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.magic.Action;
import delvekit.model.core.Ref;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.ActionRules;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.Letters;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.hud.CreatureTip;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What striking at an enemy would come to: the walk, the weapon, the blows and their odds. */
final class WeaponTargeting {
    /** @param worth the damage that it can be expected to deal */
    private record Plan(ClickIntent intent, double worth) {}

    private final World world;
    private final Actor hero;

    WeaponTargeting(World world, Actor hero) {
        this.world = world;
        this.hero = hero;
    }

    /** Whichever of a blow and a shot is likely to deal more. */
    ClickIntent best(Actor foe) {
        return Stream.of(false, true)
                .flatMap(ranged -> plan(foe, ranged).stream())
                .max(Comparator.comparingDouble(Plan::worth))
                .map(Plan::intent)
                .orElseGet(() -> refused(foe));
    }

    ClickIntent with(Actor foe, boolean ranged) {
        return plan(foe, ranged).map(Plan::intent).orElseGet(() -> refused(foe));
    }

    private ClickIntent refused(Actor foe) {
        Text reason = new Attack(hero.id(), foe.id())
                .refusal(world)
                .orElse(HudLabel.CANNOT_REACH_THIS_TURN.with(hero.name(), Letters.name(world, foe)));
        return ClickIntent.refused(reason).withTip(Text.concat(CreatureTip.of(world, foe), "\n", reason));
    }

    private Optional<Plan> plan(Actor foe, boolean ranged) {
        if (!ActionEconomy.has(world, hero, ActionCost.STANDARD)
                || !hero.mayAttack(foe)
                || !hero.canAct()
                || hero.sheet().attacks().stream().noneMatch(with -> with.ranged() == ranged)) {
            return Optional.empty();
        }
        return new Pointing(world, hero)
                .approach(square -> AttackOdds.choose(world, hero, square, foe)
                        .filter(with -> with.ranged() == ranged)
                        .isPresent())
                .map(way -> along(way, foe));
    }

    /** A full attack wherever there is time for one and it has more than one blow. */
    private Plan along(Routes.Route way, Actor foe) {
        AttackProfile with = AttackOdds.choose(world, hero, way.end(), foe).orElseThrow();
        List<AttackBonuses.Swing> routine = AttackBonuses.routine(hero.sheet().atRest(), with);
        boolean still = way.halves() == 0 || new Move(hero.id(), way.end()).isStep(world);
        Optional<Ref<Action>> full = hero.sheet().actions().keySet().stream()
                .filter(ref -> routine.size() > 1
                        && world.module()
                                .find(Kind.ACTION, ref)
                                .filter(Action::isFullAttack)
                                .isPresent()
                        && ActionRules.unavailable(world, hero.id(), ref).isEmpty()
                        && (still || ActionRules.cost(world, hero, ref) != ActionCost.FULL_ROUND))
                .findFirst();
        List<AttackOdds> odds = (full.isPresent() ? routine : AttackBonuses.standard(with, Set.of()))
                .stream()
                        .map(swing -> AttackOdds.of(world, hero, way.end(), swing, foe))
                        .toList();
        List<Actor> provoked = with.ranged() && !odds.get(0).attacker().flagged(Flag.NEVER_PROVOKES)
                ? Threats.at(world, hero, way.end())
                : List.of();
        Text tip = Text.concat(
                CreatureTip.of(world, foe),
                "\n",
                (full.isPresent()
                                ? HudLabel.CLICK_FOR_FULL_ATTACK_WITH
                                : way.halves() > 0
                                        ? HudLabel.CLICK_TO_WALK_UP_AND_ATTACK_WITH
                                        : HudLabel.CLICK_TO_ATTACK_WITH)
                        .with(with.name()),
                "\n",
                Odds.blows(world, foe, odds),
                ClickIntent.provoking(world, HudLabel.SHOOTING, provoked));
        Command command = full.<Command>map(
                        ref -> new TakeAction(hero.id(), ref, foe.area().nearestTo(way.end())))
                .orElse(new Attack(hero.id(), foe.id()));
        // Each attack that it draws halves its worth, so that a click does not run a gauntlet for a little more damage.
        int drawn = provoked.size()
                + (still ? 0 : Threats.along(world, hero, way.steps()).size());
        return new Plan(
                ClickIntent.of(command, tip, List.of(), List.of(foe)).after(world, hero, way),
                odds.stream().mapToDouble(each -> each.chance() * each.damage()).sum() / (1 << Math.min(drawn, 8)));
    }

    /** The free squares from which it would flank an enemy. */
    List<Square> flanks(Actor foe) {
        return foe.area().grown(hero.area().width() + Threats.reach(hero) / Square.FEET - 1).squares().stream()
                .filter(square -> world.map().bounds().contains(square)
                        && Threats.melee(world, hero, square, foe.area()).isPresent()
                        && Threats.flanks(world, hero, square, foe)
                        && Occupancy.hasRoom(world, hero, square))
                .toList();
    }
}
