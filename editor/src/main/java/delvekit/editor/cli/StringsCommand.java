package delvekit.editor.cli;

import delvekit.editor.importing.FileImporter;
import delvekit.editor.importing.Spreadsheet;
import delvekit.model.check.TranslationTable;
import delvekit.model.content.campaign.Translation;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "strings",
        description = "Carry every text that players see to a spreadsheet, and back.",
        subcommands = {StringsCommand.Export.class, StringsCommand.Import.class})
final class StringsCommand {
    /** What both directions share. */
    abstract static class Direction extends Subcommand {
        @Parameters(index = "0", paramLabel = "MODULE", description = MODULE_HELP)
        Path module = Path.of("");

        @Parameters(index = "1", paramLabel = "LANG", description = "The language's code, such as de or pt-br.")
        String language = "";

        String code() {
            try {
                return Spreadsheet.code(language);
            } catch (BadInput bad) {
                throw new WrongCall(bad.getMessage());
            }
        }

        Translation translation(GameModule opened) {
            opened.entry(Kind.TRANSLATION, code()).filter(Entry::isBroken).ifPresent(entry -> {
                throw new BadInput(
                        entry.problem(Problem.Severity.ERROR, entry.faults().get(0))
                                .toString());
            });
            return opened.find(Kind.TRANSLATION, code()).orElseGet(() -> Spreadsheet.blank(code()));
        }
    }

    @Command(
            name = "export",
            description =
                    "Write the sheet, with what is translated so far. A text whose source has changed since is flagged.")
    static final class Export extends Direction {
        @Option(
                names = {"-o", "--output"},
                required = true,
                paramLabel = "F.csv",
                description = "The sheet to write.")
        Path output = Path.of("");

        @Mixin
        Overwriting overwriting = new Overwriting();

        @Override
        public Integer call() throws IOException {
            GameModule opened = open(module);
            List<TranslationTable.Row> rows = TranslationTable.beside(opened, translation(opened));
            overwriting.require(output, module, file -> Spreadsheet.objection(opened, rows, Disk.read(file)));
            Disk.write(output, Spreadsheet.write(rows));
            out().println(output + ": " + TranslationTable.progress(rows));
            return reportFaults(opened.entries());
        }
    }

    @Command(name = "import", description = "Take a sheet's translations into the module.")
    static final class Import extends Direction {
        @Parameters(index = "2", paramLabel = "F.csv", description = "The sheet, saved as CSV in UTF-8.")
        Path sheet = Path.of("");

        @Option(
                names = "--force",
                description = "Take the sheet's text wherever it differs from the module's, even a newer one.")
        boolean force;

        @Override
        public Integer call() throws IOException {
            GameModule before = open(module);
            Path folder = writable(module, before);
            translation(before);
            byte[] bytes = read(sheet);
            Spreadsheet.Reading reading;
            try {
                reading = Spreadsheet.read(before, code(), bytes, force);
            } catch (BadInput bad) {
                throw new BadInput(sheet + ": " + FileImporter.explain(bad) + " Nothing was imported.");
            }
            save(folder, before, reading.module());
            reading.notes().forEach(note -> err().println(sheet + ": " + note));
            if (!reading.clashes().isEmpty()) {
                err().println(Words.count(reading.clashes().size(), "row")
                        + " clashed, and the module's text was kept. Add --force to take the sheet's.");
            }
            out().println("Took " + Words.count(reading.taken(), "translation") + ". "
                    + TranslationTable.progress(
                            TranslationTable.beside(reading.module(), translation(reading.module()))));
            return reading.clashes().isEmpty() && reading.refusals().isEmpty() ? 0 : Main.FAILED;
        }
    }
}
