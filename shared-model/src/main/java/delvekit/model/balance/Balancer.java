package delvekit.model.balance;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabParty;
import delvekit.model.playtest.LabReport;
import delvekit.model.state.GameState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Looks for small changes that bring a fight to a win rate, and measures each on seeds that the search has not used. */
public final class Balancer {
    public static final int PROPOSALS = 3;
    public static final int MEASURING_RUNS = 300;

    /** In shares of the fights: nearer than this is as good as exact, since the dice would hide the difference. */
    private static final double NEAR = 0.04;

    private static final int BATCH = 16;
    private static final int COARSE_RUNS = 64;
    private static final int FINE_RUNS = 128;
    private static final int TRIMS = 2;
    private static final int PERCENT_A_RUNG = 10;

    public record Proposal(Adjustment adjustment, double wins) {}

    /** @param proposals the best first */
    public record Result(double before, List<Proposal> proposals) {}

    /**
     * Where a ladder came nearest.
     *
     * @param outrun even its top falls short
     */
    private record Climb(Proposal best, int rung, boolean outrun) {}

    private final CombatLab lab;
    private final GameModule module;
    private final Ref<Encounter> encounter;
    private final LabParty party;
    private final double target;
    private final long seed;
    private final Map<List<String>, Proposal> measurements = new HashMap<>();

    /** @param target the share of the fights that the party should win */
    public Balancer(
            CombatLab lab, GameModule module, Ref<Encounter> encounter, LabParty party, double target, long seed) {
        this.lab = lab;
        this.module = module;
        this.encounter = encounter;
        this.party = party;
        this.target = target;
        this.seed = seed;
    }

    /**
     * Throws {@link BadInput} if the encounter cannot be staged. A lab that is cancelled gives what it had found by then.
     *
     * @param news told of each proposal as it is found
     */
    public Result run(Consumer<Result> news) {
        Proposal before = measured(new Adjustment(module, List.of()));
        List<Proposal> found = new ArrayList<>();
        if (miss(before) <= NEAR) {
            return new Result(before.wins(), List.of(before));
        }
        Ladders ladders = new Ladders(before.adjustment(), encounter, before.wins() > target);
        List<Supplier<Optional<Proposal>>> ways = new ArrayList<>();
        Stream.<Supplier<Ladders.Ladder>>of(ladders::numbers, ladders::templates, ladders::levels, ladders::kindred)
                .forEach(way -> ways.add(() -> Optional.of(way.get())
                        .filter(ladder -> ladder.height() > 0)
                        .map(ladder -> proposal(before, ladder))));
        ways.add(() -> Optional.of(trimmed(before)));
        for (Supplier<Optional<Proposal>> way : ways) {
            news.accept(result(before, found));
            if (found.stream().filter(each -> miss(each) <= 2 * NEAR).count() >= PROPOSALS || lab.isCancelled()) {
                break;
            }
            way.get()
                    .filter(each -> !lab.isCancelled()
                            && miss(each) < miss(before)
                            && found.stream()
                                    .noneMatch(other -> other.adjustment()
                                            .changes()
                                            .equals(each.adjustment().changes())))
                    .ifPresent(found::add);
        }
        return result(before, found);
    }

    /** Of those that are near enough, the smallest comes first. */
    private Result result(Proposal before, List<Proposal> found) {
        return new Result(
                before.wins(),
                found.stream()
                        .sorted(Comparator.comparingDouble((Proposal each) -> Math.max(NEAR, miss(each)))
                                .thenComparingInt(
                                        each -> each.adjustment().changes().size())
                                .thenComparingDouble(this::miss))
                        .limit(PROPOSALS)
                        .toList());
    }

    private double miss(Proposal proposal) {
        return Math.abs(proposal.wins() - target);
    }

    private Proposal proposal(Proposal before, Ladders.Ladder ladder) {
        boolean harder = before.wins() > target;
        Climb climb = climb(before, ladder, COARSE_RUNS);
        for (Function<Ladders, Ladders.Ladder> more :
                List.<Function<Ladders, Ladders.Ladder>>of(Ladders::numbers, Ladders::templates, Ladders::levels)) {
            Ladders.Ladder next = climb.outrun() && Math.abs(climb.best().wins() - target) > 3 * NEAR
                    ? more.apply(new Ladders(climb.best().adjustment(), encounter, harder))
                    : Ladders.Ladder.NONE;
            climb = next.height() > 0 ? climb(climb.best(), next, COARSE_RUNS) : climb;
        }
        return trimmed(climb.best().equals(before) ? probed(ladder.rung().apply(1), COARSE_RUNS) : climb.best());
    }

    /** It doubles its steps until it has passed the target, and then halves them. */
    private Climb climb(Proposal ground, Ladders.Ladder ladder, int runs) {
        boolean harder = ground.wins() > target;
        Proposal before = ground;
        Proposal past = null;
        int low = 0;
        int high = ladder.height() + 1;
        while (high - low > 1 && !lab.isCancelled()) {
            int rung = past == null ? Math.min(ladder.height(), Math.max(1, 2 * low)) : (low + high) / 2;
            Proposal tried = probed(ladder.rung().apply(rung), runs);
            if (miss(tried) <= NEAR) {
                return new Climb(tried, rung, false);
            }
            if ((tried.wins() > target) == harder) {
                low = rung;
                before = tried;
            } else {
                high = rung;
                past = tried;
            }
        }
        return past != null && miss(past) < miss(before)
                ? new Climb(past, high, false)
                : new Climb(before, low, past == null);
    }

    /** With hit points changed as far as it takes. Each measurement narrows the percentages that are left to try. */
    private Proposal trimmed(Proposal found) {
        Proposal rough = miss(found) <= 3 * NEAR ? measured(found.adjustment()) : found;
        if (miss(rough) <= NEAR) {
            return rough;
        }
        boolean harder = rough.wins() > target;
        Ladders ladders = new Ladders(rough.adjustment(), encounter, harder);
        NavigableMap<Integer, Double> rates = new TreeMap<>(Map.of(0, rough.wins()));
        IntUnaryOperator percentOf = rung -> (harder ? rung : -rung) * PERCENT_A_RUNG;
        Climb climb = climb(
                rough,
                new Ladders.Ladder(harder ? 30 : 9, rung -> ladders.hitPoints(percentOf.applyAsInt(rung))),
                FINE_RUNS);
        int percent = percentOf.applyAsInt(climb.rung());
        Proposal best = measured(ladders.hitPoints(percent));
        rates.put(percent, best.wins());
        for (int trim = 0; trim < TRIMS && miss(best) > NEAR && !climb.outrun(); trim++) {
            percent = nextPercent(rates, percent);
            Proposal tried = measured(ladders.hitPoints(percent));
            best = miss(tried) < miss(best) ? tried : best;
            rates.put(percent, tried.wins());
        }
        return best;
    }

    /** Straight between the nearest measurements on either side of the target, or else a rung further. */
    private int nextPercent(NavigableMap<Integer, Double> rates, int last) {
        double wins = rates.getOrDefault(last, target);
        int way = wins > target ? 1 : -1;
        return (way > 0
                        ? rates.tailMap(last, false)
                        : rates.headMap(last, false).descendingMap())
                .entrySet().stream()
                        .filter(each -> (each.getValue() > target) != (wins > target))
                        .findFirst()
                        .map(other -> last
                                + way
                                        * Math.max(1, (int) Math.round(Math.abs((other.getKey() - last)
                                                * (wins - target)
                                                / (wins - other.getValue())))))
                        .orElse(Math.max(-90, last + way * PERCENT_A_RUNG));
    }

    /** It stops as soon as the rate is clearly to one side of the target. All are tried on the same seeds. */
    private Proposal probed(Adjustment adjustment, int most) {
        GameState set = party.stage(adjustment.module(), encounter);
        LabReport report = new LabReport(List.of());
        for (int batch = 1;
                report.runs() < most
                        && !lab.isCancelled()
                        && (report.runs() == 0 || (report.bound(-1) < target && target < report.bound(1)));
                batch++) {
            report = new LabReport(Lists.both(
                    report.fights(),
                    lab.run(adjustment.module(), set, BATCH, Ids.hash(seed, "search " + batch))
                            .fights()));
        }
        return new Proposal(adjustment, report.winRate());
    }

    private Proposal measured(Adjustment adjustment) {
        return measurements.computeIfAbsent(
                adjustment.changes(),
                unused -> new Proposal(
                        adjustment,
                        lab.run(adjustment.module(), party.stage(adjustment.module(), encounter), MEASURING_RUNS, seed)
                                .winRate()));
    }
}
