package delvekit.runtime.input;

import delvekit.model.ai.Forecast;
import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.Intent;
import delvekit.model.content.effect.ManoeuvreEffect;
import delvekit.model.content.effect.SteerZoneEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionRules;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Intents;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.ShoveSquares;
import delvekit.model.query.SpellRules;
import delvekit.model.query.SpellSlots;
import delvekit.model.query.Targeting;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.command.UseItem;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.widget.Theme;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Aims one spell, action or item: what pointing at a square would do with it, and the words for that. */
final class PowerTargeting {
    private final World world;
    private final Actor hero;
    private final Usable what;
    private final EffectSource source;
    private final List<Effect> effects;
    private final Aim aim;
    private final Function<Square, Command> command;

    PowerTargeting(World world, Usable what, EffectSource source, Function<Square, Command> command) {
        this.world = world;
        this.what = what;
        this.source = source;
        this.command = command;
        hero = source.actor();
        effects = Targeting.effects(world, source, what);
        aim = Targeting.aim(world, source, what);
    }

    Aiming aiming(Object key) {
        boolean harms = harms();
        return Aiming.atCreatures(
                        world,
                        hero,
                        key,
                        !what.visual().preset().isSet()
                                ? Theme.GOLD
                                : Ink.of(what.visual().color()),
                        other -> aim.affects() == Aim.Affects.ALLIES
                                ? hero.sidesWith(other)
                                : (harms || aim.affects() == Aim.Affects.ENEMIES)
                                        ? hero.opposes(other)
                                        : (!helps() || hero.sidesWith(other)),
                        this::at)
                .inspectedBy(square -> Targeting.of(world, source, what, square));
    }

    ClickIntent at(Square square) {
        Command use = command.apply(square);
        Optional<Text> refusal = use.refusal(world);
        if (refusal.isPresent()) {
            return walkingUp(use, square).orElse(ClickIntent.refused(refusal.get()));
        }
        Targeting hit = Targeting.of(world, source, what, square);
        List<Actor> targets = effects.stream()
                                .anyMatch(effect ->
                                        effect instanceof ConjureZoneEffect || effect instanceof SteerZoneEffect)
                        && aim instanceof Aim.Point
                ? world.standing().stream()
                        .filter(actor -> !Collections.disjoint(actor.area().squares(), hit.squares()))
                        .toList()
                : hit.targets().stream().distinct().toList();
        ClickIntent intent = ClickIntent.of(
                use,
                Text.concat(
                        what.shownName(),
                        manner(world, source.deed().casting()),
                        "\n",
                        names(square, targets),
                        warning(targets),
                        risk(use)),
                hit.squares(),
                targets);
        if (!(use instanceof TakeAction act) || targets.size() != 1) {
            return intent;
        }
        Actor target = targets.get(0);
        if (has(new AttackEffect(AttackEffect.Style.CHARGE))) {
            List<Square> run = Pathfinding.charge(world, hero, target).orElse(List.of());
            return new ClickIntent(
                    intent.commands(),
                    Optional.empty(),
                    Text.concat(
                            intent.tip(),
                            ClickIntent.provoking(world, HudLabel.THE_RUN, Threats.along(world, hero, run))),
                    run,
                    List.of(),
                    targets,
                    Optional.empty());
        }
        List<Square> ends = Arrays.stream(ManoeuvreEffect.Move.values())
                .filter(move -> move.shoves() && has(new ManoeuvreEffect(move)))
                .flatMap(move -> ShoveSquares.destinations(world, hero, target, move).stream())
                .toList();
        if (ends.isEmpty()) {
            return intent;
        }
        ClickIntent shown = ClickIntent.of(use, intent.tip(), ends, targets);
        return ends.size() == 1
                ? shown
                : shown.asking(new Aiming(
                        act,
                        end -> ends.contains(end)
                                ? ClickIntent.of(
                                        new TakeAction(
                                                act.actor(), act.action(), act.aim(), Optional.of(end), act.how()),
                                        end.equals(hero.at())
                                                ? HudLabel.SWAP_PLACES
                                                : HudLabel.SLIDE_HERE.with(target.name()),
                                        target.areaAt(end).squares(),
                                        targets)
                                : ClickIntent.refused(HudLabel.CHOOSE_ONE_OF_MARKED_SQUARES),
                        () -> ends,
                        HudLabel.CHOOSE_WHERE_ENDS_UP.with(target.name()),
                        Theme.GOLD));
    }

    /** The metamagic that is on, in brackets; or nothing. */
    static Text manner(World world, CastingChoices how) {
        return how.metamagic().isEmpty()
                ? Text.NONE
                : how.metamagic().stream()
                        .map(feat -> world.module().shownName(Feat.class, feat))
                        .collect(Text.joining(", ", " (", ")"));
    }

    private boolean harms() {
        return Intents.of(world.module(), effects).onlyHarms()
                && !(what instanceof Action action && action.manoeuvre());
    }

    private boolean helps() {
        Intents intents = Intents.of(world.module(), effects);
        return intents.has(Intent.HELPS) && !intents.has(Intent.HARMS);
    }

    private Text warning(List<Actor> targets) {
        return harms() && aim.isAimed() && targets.stream().anyMatch(hero::sidesWith)
                ? Text.concat("\n", HudLabel.WILL_HURT_YOUR_OWN_SIDE)
                : Text.NONE;
    }

    private boolean has(Effect effect) {
        return Effect.all(effects).anyMatch(effect::equals);
    }

    /** A touch, or a manoeuvre that leaves time to move, walks up to its target first. */
    private Optional<ClickIntent> walkingUp(Command use, Square square) {
        if (!source.close()
                || !aim.needsCreature()
                || (use instanceof TakeAction act
                        && ActionRules.cost(world, hero, act.action()) == ActionCost.FULL_ROUND)) {
            return Optional.empty();
        }
        return world.actorAt(square)
                .filter(target -> !world.touches(hero.area(), target.area())
                        && (aim.affects() == Aim.Affects.EVERYONE
                                || hero.sidesWith(target) == (aim.affects() == Aim.Affects.ALLIES))
                        && (!(what instanceof Action action)
                                || action.eligible().holds(source.met(world, target))))
                .flatMap(target -> new Pointing(world, hero)
                        .approach(from -> world.touches(hero.areaAt(from), target.area()))
                        .filter(route -> route.halves() > 0)
                        .map(route -> from(route.end(), use, square, target).after(world, hero, route)));
    }

    /** As it will be when the walk is over. */
    private ClickIntent from(Square end, Command use, Square square, Actor target) {
        World there = Engine.supposing(world, hero.id(), end);
        PowerTargeting near = new PowerTargeting(
                there, what, source.withActor(there.actor(hero.id()).orElseThrow()), command);
        return ClickIntent.of(
                use,
                Text.concat(
                        what.shownName(),
                        "\n",
                        near.names(square, List.of(there.actor(target.id()).orElseThrow())),
                        near.risk(use)),
                List.of(),
                List.of(target));
    }

    private Text names(Square square, List<Actor> targets) {
        return targets.isEmpty()
                ? aim instanceof Aim.Point ? HudLabel.HERE : HudLabel.NOBODY_IS_IN_AREA
                : Odds.lines(world, targets, target -> Forecast.of(world, source, what, square, target));
    }

    private Text risk(Command use) {
        if (use instanceof UseItem item
                && world.module()
                        .find(Kind.ITEM, item.item())
                        .filter(UseItem::provokes)
                        .isEmpty()) {
            return Text.NONE;
        }
        if (use instanceof TakeAction act) {
            return ClickIntent.provoking(world, HudLabel.IT, act.provoked(world));
        }
        List<Actor> near =
                source.situation(world).flagged(Flag.NEVER_PROVOKES) ? List.of() : Threats.at(world, hero, hero.at());
        OptionalDouble defensive =
                what instanceof Spell spell ? SpellRules.defensiveChance(world, source, spell) : OptionalDouble.empty();
        int failure = use instanceof CastSpell cast
                ? new SpellSlots(world, hero, cast.spell(), cast.how())
                        .next()
                        .map(purse ->
                                SpellRules.failure(world, source, purse.with().arcane()))
                        .orElse(0)
                : 0;
        return Text.concat(
                SpellRules.castsDefensively(hero, defensive)
                        ? HudLabel.TO_CAST_ON_DEFENSIVE.with(percent(defensive.orElseThrow()))
                        : ClickIntent.provoking(world, HudLabel.IT, near),
                failure > 0 ? HudLabel.SPELL_FAILURE.with(percent(failure / 100.0)) : Text.NONE);
    }

    private static Text percent(double chance) {
        return Text.concat("\n", Odds.percent(chance));
    }
}
