package delvekit.model.query;

import delvekit.model.content.Flag;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.SmashEffect;
import delvekit.model.content.effect.SteerZoneEffect;
import delvekit.model.content.effect.TeleportEffect;
import delvekit.model.content.effect.TouchAttackEffect;
import delvekit.model.content.effect.TravelEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Why a spell, action or item cannot be aimed where its user has chosen. */
public final class AimRefusal {
    private final World world;
    private final EffectSource source;
    private final Actor user;
    private final Area origin;
    private final Usable what;
    private final Aim aim;
    private final List<Effect> effects;
    private final Lazy<Optional<Text>> anywhere = new Lazy<>(this::anywhere);
    private final Lazy<Integer> range;

    private AimRefusal(World world, EffectSource source, Usable what) {
        this.world = world;
        this.source = source;
        this.what = what;
        user = source.actor();
        origin = source.origin(world);
        aim = Targeting.aim(world, source, what);
        effects = Targeting.effects(world, source, what);
        range = new Lazy<>(() -> Targeting.range(world, source, what));
    }

    /** For a square, and the others that were chosen with it. */
    public static Optional<Text> of(World world, EffectSource source, Usable what, Square first) {
        return new AimRefusal(world, source, what).of(first);
    }

    /** The same question, for many squares. */
    public static Predicate<Square> allows(World world, EffectSource source, Usable what) {
        AimRefusal asked = new AimRefusal(world, source, what);
        return square -> asked.of(square).isEmpty();
    }

    private Optional<Text> of(Square first) {
        return anywhere.get()
                .or(() -> at(first))
                .or(() -> source.deed().casting().others().isEmpty()
                        ? Optional.empty()
                        : further(first, source.deed().casting().others()));
    }

    private Optional<Text> anywhere() {
        if (Targeting.options(world, source, what)
                .filter(options -> options.chosen().isEmpty())
                .isPresent()) {
            return Optional.of(Refusal.HAS_NO_SUCH_CHOICE.with(what.shownName()));
        }
        if (user.flagged(Flag.PEACEFUL)
                && !(aim instanceof Aim.Self)
                && Intents.of(world.module(), effects).onlyHarms()) {
            return Optional.of(Refusal.WILL_NOT_FIGHT.with(user.name()));
        }
        for (Effect effect : effects) {
            if (effect instanceof SteerZoneEffect steer
                    && ZonePlacement.steerable(world, user, steer).isEmpty()) {
                return Optional.of(Refusal.NOTHING_TO_STEER);
            }
            if (effect instanceof TravelEffect
                    && (!user.isHero() || world.battle().isPresent())) {
                return Optional.of(
                        user.isHero() ? Refusal.NOT_IN_MIDDLE_OF_FIGHT : Refusal.ONLY_HERO_CAN_LEAD_PARTY_AWAY);
            }
        }
        return Optional.empty();
    }

    private Optional<Text> further(Square first, List<Square> others) {
        int longest = ZonePlacement.length(world, source, effects);
        if (longest > 0) {
            return ActionEconomy.refuseIf(
                    ZonePlacement.length(Lists.both(List.of(first), others)) > longest,
                    Refusal.LINE_IS_TOO_LONG.with(longest));
        }
        if (Targeting.sendsAnother(effects)) {
            Square to = others.get(0);
            return ActionEconomy.refuseIf(
                            world.actorAt(first)
                                    .filter(target -> Occupancy.hasRoom(world, target, to))
                                    .isEmpty(),
                            Refusal.NO_ROOM_TO_STAND_THERE)
                    .or(() -> outOfRange(Area.of(to, 1)))
                    .or(() -> ActionEconomy.refuseIf(
                            !Sight.between(world.ground(), origin, Area.of(to, 1)), Refusal.WALL_IS_IN_WAY));
        }
        return others.stream()
                .flatMap(other -> at(other)
                        .or(() -> aim instanceof Aim.Several several
                                ? ActionEconomy.refuseIf(
                                        place(first).feetTo(place(other)) > several.within(),
                                        Refusal.TOO_FAR_FROM_FIRST.with(several.within()))
                                : Optional.empty())
                        .stream())
                .findFirst();
    }

    private Area place(Square at) {
        return world.actorAt(at)
                .filter(unused -> aim.needsCreature())
                .map(Actor::area)
                .orElse(Area.of(at, 1));
    }

    private boolean isClose() {
        return source.close() && range.get() <= Threats.reach(user);
    }

    private Optional<Text> outOfRange(Area place) {
        int range = this.range.get();
        boolean close = isClose();
        return (close ? Threats.gap(world, origin, place) : origin.feetTo(place)) <= range
                ? Optional.empty()
                : Optional.of(close ? Refusal.TARGET_MUST_BE_WITHIN_REACH : Refusal.OUT_OF_RANGE_FEET.with(range));
    }

    private Optional<Text> at(Square at) {
        if (!aim.isAimed()) {
            return Optional.empty();
        }
        if (aim.anchor() == Aim.Anchor.CASTER) {
            return ActionEconomy.refuseIf(
                    origin.contains(at), Refusal.POINT_AWAY_FROM.with(what.shownName(), user.name()));
        }
        Optional<Actor> target = world.actorAt(at).filter(unused -> aim.needsCreature());
        Area place = place(at);
        return unfit(at, target)
                .or(() -> outOfRange(place))
                .or(() -> ActionEconomy.refuseIf(!world.map().bounds().contains(at), Refusal.OFF_MAP))
                .or(() -> target.filter(found -> isHidden(found) && !isClose())
                        .map(found -> Refusal.OUT_OF_SIGHT.with(found.name())))
                .or(() -> unreachable(at, place));
    }

    private Optional<Text> unfit(Square at, Optional<Actor> target) {
        if (aim instanceof Aim.Corpse) {
            return ActionEconomy.refuseIf(
                    Targeting.corpseAt(world, at).isEmpty(), Refusal.AIM_AT_CORPSE.with(what.shownName()));
        }
        if (!aim.needsCreature()) {
            return ActionEconomy.refuseIf(
                    effects.contains(new SmashEffect())
                            && ZoneReach.breakableAt(world, at).isEmpty(),
                    Refusal.NOTHING_TO_BREAK_THERE);
        }
        if (target.isEmpty()
                && what instanceof Spell
                && !SpellBoundThings.on(world, List.of(at)).isEmpty()) {
            return Optional.empty();
        }
        if (target.isEmpty()
                && Lists.any(
                        world.zones(),
                        each -> each.squares().contains(at)
                                && Lists.any(
                                        each.zone().reactions(),
                                        reaction -> ZoneReach.answers(reaction, source, effects)))) {
            return Optional.empty();
        }
        if (target.filter(found -> aim.affects() == Aim.Affects.ENEMIES
                        ? !user.sidesWith(found)
                        : Targeting.suits(aim.affects(), user, found)
                                || (found.flagged(Flag.CHANGES_SIDE) && found.loyalty() == user.stance()))
                .isEmpty()) {
            return Optional.of(
                    aim instanceof Aim.OneCreature
                            ? Refusal.AIM_AT.with(what.shownName(), aim.describe())
                            : Refusal.AIM_AT_CREATURE.with(what.shownName()));
        }
        return target.filter(found -> !user.canAffect(found))
                .map(found -> Refusal.CANNOT_BE_REACHED.with(found.name()));
    }

    private Optional<Text> unreachable(Square at, Area place) {
        boolean teleports = !aim.needsCreature() && effects.contains(new TeleportEffect(TeleportEffect.Who.THE_USER));
        if (teleports && (!Occupancy.hasRoom(world, user, at) || world.isBarred(at, Zone.Barrier.MOVEMENT))) {
            return Optional.of(Refusal.NO_ROOM_TO_STAND_THERE);
        }
        return ActionEconomy.refuseIf(
                what.flight() != Usable.Flight.STRAIGHT
                        && (world.ground().blocksSight(at)
                                || !Sight.between(world.ground(), origin, place)
                                || (!teleports
                                        && world.isWalledOff(
                                                origin,
                                                place,
                                                source.close() ? Zone.Barrier.BLOWS : Zone.Barrier.SPELLS))),
                Refusal.WALL_IS_IN_WAY);
    }

    /** A spell that picks out a creature needs its caster to see it. A ray can be shot at a guess. */
    private boolean isHidden(Actor target) {
        return what instanceof Spell
                && !user.sidesWith(target)
                && Targeting.isHidden(world, user, target)
                && Effect.all(effects).noneMatch(TouchAttackEffect.class::isInstance);
    }
}
