package delvekit.editor.cli;

import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabParty;
import delvekit.model.sheet.BuildRules;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whom the lab fights with, for the commands that use it. */
final class LabOptions {
    @Option(
            names = "--level",
            paramLabel = "N",
            description = "The party's; by default, the one that the encounter expects.")
    @Nullable
    Integer level;

    @Option(names = "--preset", paramLabel = "ID", description = "Fight with the party of a playtest preset.")
    String preset = "";

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same results.")
    long seed;

    @Option(names = "--threads", paramLabel = "N", description = "By default, one for each core.")
    int threads = CombatLab.cores();

    CombatLab lab() {
        if (threads < 1 || threads > CombatLab.MOST_THREADS) {
            throw new WrongCall("--threads must be from 1 to " + CombatLab.MOST_THREADS + ".");
        }
        return new CombatLab(threads);
    }

    LabParty party(GameModule module) {
        if (level != null && (level < 1 || level > BuildRules.HIGHEST_LEVEL)) {
            throw new WrongCall("--level must be from 1 to " + BuildRules.HIGHEST_LEVEL + ".");
        }
        return new LabParty(
                Ref.to(
                        preset.isEmpty()
                                ? ""
                                : Subcommand.entry(module, Kind.OUTSET, preset).id()),
                List.of(),
                Objects.requireNonNullElse(level, 0));
    }
}
