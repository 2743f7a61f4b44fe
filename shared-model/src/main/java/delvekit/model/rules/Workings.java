package delvekit.model.rules;

import delvekit.model.grid.Square;
import delvekit.model.sheet.Sum;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.List;

/** Ends magic on a creature or in an area, by a caster level check. */
public final class Workings {
    public static final int DISPELLING = 11;

    private Workings() {}

    static boolean overcomes(Play play, Actor user, int bonus, Text what, int level) {
        return Checks.check(
                play,
                user,
                LogLine.DISPEL,
                Sum.of(SumTerm.CASTER_LEVEL, bonus),
                Sum.of(SumTerm.BASE, DISPELLING).plus(SumTerm.CASTER_LEVEL_OF.with(what), level));
    }

    /** From a friend it lifts only what harms, and from an enemy only what helps. */
    static void dispel(Play play, Actor user, Actor target, int bonus) {
        boolean friend = user.sidesWith(target);
        new Afflictions(play, target)
                .end((held, condition) -> held.magical()
                        && condition.harmful() == friend
                        && overcomes(play, user, bonus, condition.shownName(), held.casterLevel()));
        play.world().summoned().stream()
                .filter(each -> each.id().equals(target.id())
                        && !friend
                        && overcomes(play, user, bonus, Text.of(target.name()), each.level()))
                .forEach(each -> Summoning.banish(play, each));
    }

    static void dispelZones(Play play, Actor user, List<Square> squares, int bonus) {
        play.world().zones().stream()
                .filter(each -> squares.stream().anyMatch(each.squares()::contains)
                        && (each.state().caster().equals(user.id())
                                || overcomes(
                                        play,
                                        user,
                                        bonus,
                                        each.zone().shownName(),
                                        each.state().level())))
                .forEach(each -> Zones.end(play, each.state()));
    }
}
