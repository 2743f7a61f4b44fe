package delvekit.runtime.game;

import delvekit.model.content.Action;
import delvekit.model.content.Aim;
import delvekit.model.content.Cost;
import delvekit.model.content.Effect;
import delvekit.model.content.Feat;
import delvekit.model.content.Flag;
import delvekit.model.content.Gate;
import delvekit.model.content.Spell;
import delvekit.model.content.Usable;
import delvekit.model.content.Working;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.rules.Act;
import delvekit.model.rules.ActionRules;
import delvekit.model.rules.Actor;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Command;
import delvekit.model.rules.Contests;
import delvekit.model.rules.ShoveSquares;
import delvekit.model.rules.Source;
import delvekit.model.rules.SpellRules;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.Threats;
import delvekit.model.rules.UseItem;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.model.state.Casting;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.widget.Look;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Aims one spell, action or item: what pointing at a square would do with it, and the words for that. */
final class Using {
    private final World world;
    private final Actor hero;
    private final Usable what;
    private final Source source;
    private final Function<Square, Command> command;

    Using(World world, Usable what, Source source, Function<Square, Command> command) {
        this.world = world;
        this.what = what;
        this.source = source;
        this.command = command;
        hero = source.actor();
    }

    Aiming aiming(Object key) {
        Aim aim = Targeting.aim(world, source, what);
        boolean harms = harms();
        return Aiming.atCreatures(
                        world,
                        hero,
                        key,
                        !what.visual().preset().isSet()
                                ? Look.GOLD
                                : Ink.of(what.visual().color()),
                        other -> aim.affects() == Aim.Affects.ALLIES
                                ? hero.sidesWith(other)
                                : !(harms || aim.affects() == Aim.Affects.ENEMIES) || hero.opposes(other),
                        this::at)
                .inspectedBy(square -> Targeting.of(world, source, what, square));
    }

    /** Asks for each missile's target in turn. */
    Aiming splitting(Object key, CastSpell begun, List<Square> chosen) {
        Aiming single = aiming(key);
        int count = Targeting.count(world, source, Targeting.aim(world, source, what));
        return new Aiming(
                List.of(key, chosen),
                square -> {
                    Intent one = at(square);
                    List<Square> all = Lists.plus(chosen, square);
                    Text tip = Text.concat(one.tip(), "\n", HudLabel.MISSILE_OF.with(all.size(), count));
                    return one.refusal().isPresent() || !one.path().isEmpty()
                            ? one
                            : all.size() < count
                                    ? one.withTip(tip).asking(splitting(key, begun, all))
                                    : Intent.of(
                                            new CastSpell(
                                                    begun.actor(),
                                                    begun.spell(),
                                                    all.get(0),
                                                    begun.how().withOthers(all.subList(1, all.size()))),
                                            tip,
                                            all,
                                            one.targets());
                },
                single.stops(),
                Text.NONE,
                single.ink());
    }

    private Intent at(Square square) {
        Command use = command.apply(square);
        Optional<Text> refusal = use.refusal(world);
        if (refusal.isPresent()) {
            return walkingUp(use, square).orElse(Intent.refused(refusal.get()));
        }
        Targeting hit = Targeting.of(world, source, what, square);
        List<Actor> targets = what.effects().stream().anyMatch(Working.Conjure.class::isInstance)
                        && what.aim() instanceof Aim.Point
                ? world.standing().stream()
                        .filter(actor -> !Collections.disjoint(actor.area().squares(), hit.squares()))
                        .toList()
                : hit.targets().stream().distinct().toList();
        Intent intent = Intent.of(
                use,
                Text.concat(
                        what.shownName(),
                        manner(world, source.deed().casting()),
                        "\n",
                        names(targets),
                        warning(targets),
                        odds(targets),
                        risk(use)),
                hit.squares(),
                targets);
        if (!(use instanceof Act act) || targets.size() != 1) {
            return intent;
        }
        Actor target = targets.get(0);
        if (has(new Effect.Attack(Effect.Attack.Style.CHARGE))) {
            List<Square> run = Ways.charge(world, hero, target).orElse(List.of());
            return new Intent(
                    intent.commands(),
                    Optional.empty(),
                    Text.concat(intent.tip(), Intent.provoking(HudLabel.THE_RUN, Threats.along(world, hero, run))),
                    run,
                    List.of(),
                    targets,
                    Optional.empty());
        }
        List<Square> ends = Arrays.stream(Effect.Manoeuvre.Move.values())
                .filter(move -> move.shoves() && has(new Effect.Manoeuvre(move)))
                .flatMap(move -> ShoveSquares.destinations(world, hero, target, move).stream())
                .toList();
        if (ends.isEmpty()) {
            return intent;
        }
        Intent shown = Intent.of(use, intent.tip(), ends, targets);
        return ends.size() == 1
                ? shown
                : shown.asking(new Aiming(
                        act,
                        end -> ends.contains(end)
                                ? Intent.of(
                                        new Act(act.actor(), act.action(), act.aim(), Optional.of(end)),
                                        end.equals(hero.at())
                                                ? HudLabel.SWAP_PLACES
                                                : HudLabel.SLIDE_HERE.with(target.name()),
                                        target.areaAt(end).squares(),
                                        targets)
                                : Intent.refused(HudLabel.CHOOSE_ONE_OF_MARKED_SQUARES),
                        () -> ends,
                        HudLabel.CHOOSE_WHERE_ENDS_UP.with(target.name()),
                        Look.GOLD));
    }

    /** The metamagic that is on, in brackets; or nothing. */
    static Text manner(World world, Casting how) {
        return how.metamagic().isEmpty()
                ? Text.NONE
                : how.metamagic().stream()
                        .map(feat -> world.module().shownName(Feat.class, feat))
                        .collect(Text.joining(", ", " (", ")"));
    }

    private boolean harms() {
        return Effect.all(what.effects())
                        .anyMatch(effect -> effect instanceof Effect.Damage || effect instanceof Effect.Attack)
                && !what.heals();
    }

    private Text warning(List<Actor> targets) {
        return harms() && what.aim().isAimed() && targets.stream().anyMatch(hero::sidesWith)
                ? Text.concat("\n", HudLabel.WILL_HURT_YOUR_OWN_SIDE)
                : Text.NONE;
    }

    private boolean has(Effect effect) {
        return Effect.all(what.effects()).anyMatch(effect::equals);
    }

    /** A touch, or a manoeuvre that leaves time to move, walks up to its target first. */
    private Optional<Intent> walkingUp(Command use, Square square) {
        if (!source.close()
                || !what.aim().needsCreature()
                || (use instanceof Act act && ActionRules.cost(world, hero, act.action()) == Cost.FULL_ROUND)) {
            return Optional.empty();
        }
        return world.actorAt(square)
                .filter(target -> !world.touches(hero.area(), target.area())
                        && (what.aim().affects() == Aim.Affects.EVERYONE
                                || hero.sidesWith(target) == (what.aim().affects() == Aim.Affects.ALLIES))
                        && (!(what instanceof Action action)
                                || action.eligible().holds(source.met(world, target))))
                .flatMap(target -> new Pointing(world, hero)
                        .approach(from -> world.touches(hero.areaAt(from), target.area()))
                        .map(route -> Intent.of(
                                        use,
                                        Text.concat(what.shownName(), "\n", target.name(), odds(List.of(target))),
                                        List.of(),
                                        List.of(target))
                                .after(world, hero, route)));
    }

    private Text names(List<Actor> targets) {
        long enemies = targets.stream().filter(hero::opposes).count();
        return targets.isEmpty()
                ? what.aim() instanceof Aim.Point ? HudLabel.HERE : HudLabel.NOBODY_IS_IN_AREA
                : Stream.concat(
                                enemies > 1 ? Stream.of(HudLabel.ENEMIES.with(enemies)) : Stream.empty(),
                                targets.stream()
                                        .filter(target -> enemies == 1 || !hero.opposes(target))
                                        .map(Actor::name)
                                        .map(Text::of))
                        .collect(Text.joining(", "));
    }

    private Text odds(List<Actor> targets) {
        if (targets.size() != 1 || hero.sidesWith(targets.get(0))) {
            return Text.NONE;
        }
        Actor target = targets.get(0);
        return Effect.all(what.effects())
                .map(effect -> {
                    if (effect instanceof Gate.Contest contest) {
                        return HudLabel.TO_WIN_CONTEST.with(percent(Contests.chance(
                                Contests.bonus(source.facing(world, target), contest.trial(), false)
                                        .total(),
                                Contests.bonus(source.met(world, target), contest.trial(), true)
                                        .total())));
                    }
                    return effect instanceof Gate.TouchAttack
                            ? HudLabel.TO_TOUCH.with(
                                    percent(source.touch(world, target).chance()))
                            : Text.NONE;
                })
                .distinct()
                .collect(Text.joining());
    }

    private Text risk(Command use) {
        if (use instanceof UseItem && what instanceof Spell) {
            return Text.NONE;
        }
        if (use instanceof Act act) {
            return Intent.provoking(HudLabel.IT, act.provoked(world));
        }
        List<Actor> near =
                source.situation(world).flagged(Flag.NEVER_PROVOKES) ? List.of() : Threats.at(world, hero, hero.at());
        double defensive = what instanceof Spell spell
                ? SpellRules.defensiveChance(world, source, spell).orElse(0)
                : 0;
        return defensive >= 0.5
                ? HudLabel.TO_CAST_ON_DEFENSIVE.with(percent(defensive))
                : Intent.provoking(HudLabel.IT, near);
    }

    private static Text percent(double chance) {
        return Text.concat("\n", Math.round(100 * chance), "%");
    }
}
