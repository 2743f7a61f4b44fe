package delvekit.runtime.input;

import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Usable;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Targeting;
import delvekit.model.query.ZonePlacement;
import delvekit.model.rules.command.Command;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Asks for the squares after the first, where something takes them: more targets, the corners of a line, or where a target is sent. */
final class FurtherSquares {
    private final World world;
    private final Usable what;
    private final CastingChoices how;
    private final Function<CastingChoices, EffectSource> source;
    private final BiFunction<Square, CastingChoices, Command> command;

    FurtherSquares(
            World world,
            Usable what,
            CastingChoices how,
            Function<CastingChoices, EffectSource> source,
            BiFunction<Square, CastingChoices, Command> command) {
        this.world = world;
        this.what = what;
        this.how = how;
        this.source = source;
        this.command = command;
    }

    private PowerTargeting targeting(List<Square> others) {
        CastingChoices chosen = how.withOthers(others);
        return new PowerTargeting(world, what, source.apply(chosen), square -> command.apply(square, chosen));
    }

    private ClickIntent intent(List<Square> all) {
        return targeting(all.subList(1, all.size())).at(all.get(0));
    }

    Aiming aiming(Object key, CastingSettings settings) {
        EffectSource plain = source.apply(how);
        Aim aim = Targeting.aim(world, plain, what);
        List<Effect> effects = Targeting.effects(world, plain, what);
        Aiming first = targeting(List.of()).aiming(key);
        int longest = ZonePlacement.length(world, plain, effects);
        Function<Square, ClickIntent> intent = longest > 0
                ? square -> corner(first, List.of(), square, longest)
                : Targeting.sendsAnother(effects)
                        ? square -> sending(first, square)
                        : settings.picksEachTarget(aim)
                                ? square -> target(
                                        first,
                                        List.of(),
                                        square,
                                        Targeting.count(world, plain, aim),
                                        aim instanceof Aim.Missiles)
                                : first.intent();
        return new Aiming(key, intent, first.stops(), first.prompt(), first.ink(), first.inspect());
    }

    private static ClickIntent andThen(
            ClickIntent sofar, Text hint, Aiming first, List<Square> chosen, Function<Square, ClickIntent> next) {
        return sofar.refusal().isPresent() || !sofar.path().isEmpty()
                ? sofar
                : sofar.withTip(Text.concat(sofar.tip(), "\n", hint))
                        .asking(new Aiming(List.of(first.key(), chosen), next, first.stops(), Text.NONE, first.ink()));
    }

    private ClickIntent target(Aiming first, List<Square> chosen, Square square, int count, boolean missiles) {
        if (!missiles
                && chosen.stream().anyMatch(earlier -> world.actorAt(earlier).equals(world.actorAt(square)))) {
            return intent(Lists.plus(chosen, square));
        }
        List<Square> all = Lists.plus(chosen, square);
        ClickIntent sofar = intent(missiles || all.size() > 1 ? all : List.of(square, square));
        return all.size() >= count
                ? sofar
                : andThen(
                        sofar,
                        (missiles ? HudLabel.MISSILE_OF : HudLabel.TARGET_OF).with(all.size(), count),
                        first,
                        all,
                        next -> target(first, all, next, count, missiles));
    }

    private ClickIntent corner(Aiming first, List<Square> chosen, Square square, int longest) {
        if (!chosen.isEmpty() && chosen.get(chosen.size() - 1).equals(square)) {
            return intent(chosen);
        }
        List<Square> all = Lists.plus(chosen, square);
        return andThen(
                intent(all),
                chosen.isEmpty()
                        ? HudLabel.LINE_STARTS_HERE
                        : HudLabel.LINE_FEET_OF.with(ZonePlacement.length(all), longest),
                first,
                all,
                next -> corner(first, all, next, longest));
    }

    private ClickIntent sending(Aiming first, Square square) {
        Text name = Text.of(world.actorAt(square).map(Actor::name).orElse(""));
        return andThen(
                intent(List.of(square)), HudLabel.CHOOSE_WHERE_ENDS_UP.with(name), first, List.of(square), to -> {
                    ClickIntent sent = intent(List.of(square, to));
                    return sent.refusal().isPresent()
                            ? sent
                            : ClickIntent.of(
                                    sent.commands().get(sent.commands().size() - 1),
                                    HudLabel.SEND_HERE.with(name),
                                    List.of(to),
                                    sent.targets());
                });
    }
}
