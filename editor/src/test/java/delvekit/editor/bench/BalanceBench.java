package delvekit.editor.bench;

import delvekit.model.balance.Balancer;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabParty;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Whether the first change that Balance for me proposes holds up when it is fought again with other seeds. */
final class BalanceBench {
    private static final int REFIGHTS = 300;
    private static final double NEAR = 0.1;
    private static final Map<String, List<String>> FIGHTS = new TreeMap<>(Map.of(
            "arena", List.of("four-against-six", "the-witness", "sleeping-camp"),
            "cinder-bridge",
                    List.of(
                            "drain-vermin",
                            "the-disconnection",
                            "sack-thieves",
                            "kiln-hounds",
                            "gleam-spiders",
                            "the-meter",
                            "king-aldmer")));

    private BalanceBench() {}

    static boolean run() {
        boolean met = true;
        for (int percent : List.of(50, 85)) {
            int near = 0;
            for (Map.Entry<String, List<String>> sample : FIGHTS.entrySet()) {
                GameModule module = ModuleReader.builtIn(sample.getKey());
                for (String id : sample.getValue()) {
                    CombatLab lab = new CombatLab(CombatLab.cores());
                    Balancer.Result result =
                            new Balancer(lab, module, Ref.to(id), LabParty.USUAL, percent / 100.0, 1).run(news -> {});
                    double wins = result.proposals().stream()
                            .findFirst()
                            .map(first -> lab.run(first.adjustment().module(), Ref.<Encounter>to(id), REFIGHTS, 2)
                                    .winRate())
                            .orElse(result.before());
                    Bench.report("balance." + percent + "." + id, 100 * wins, "% won");
                    near += Math.abs(wins - percent / 100.0) <= NEAR ? 1 : 0;
                }
            }
            Bench.report("balance." + percent + ".near", near, "of 10");
            met &= near >= 9;
        }
        return met;
    }
}
