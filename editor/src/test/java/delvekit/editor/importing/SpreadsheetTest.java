package delvekit.editor.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.check.Texts;
import delvekit.model.content.Translation;
import delvekit.model.core.BadInput;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.ModuleReader;
import delvekit.model.script.Script;
import java.io.IOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTest {
    private static final Translation BLANK = Spreadsheet.blank("ru");
    private static final GameModule MODULE = saying("=1+1; or, \"two\"");

    private static GameModule saying(String line) {
        return ModuleReader.empty("Test")
                .with(Kind.SCRIPT, "s", new Script("title: A\n---\n" + line + " #line:a\n===\n"));
    }

    private static Translation read(GameModule module, Translation before, String sheet) {
        return Spreadsheet.read(module, before, sheet.getBytes(UTF_8)).translation();
    }

    private static String export(GameModule module, Translation translation) throws IOException {
        return new String(Spreadsheet.write(Texts.beside(module, translation)), UTF_8);
    }

    private static Texts.Row row(GameModule module, Translation translation) {
        return Texts.beside(module, translation).stream()
                .filter(row -> row.text().key().equals("line/a"))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"=cmd()", "+1", "-да", "@x", "'=x", "'Tis", "a\nb, \"c\""})
    void aTextComesBackAsItWentAndIsNeverAFormula(String text) throws IOException {
        Translation translation = BLANK.with(List.of(
                new Translation.Phrase("line/a", row(MODULE, BLANK).text().source(), text)));
        String sheet = export(MODULE, translation);
        assertThat(CSVParser.parse(sheet.substring(1), CSVFormat.EXCEL).stream().flatMap(CSVRecord::stream))
                .noneMatch(cell -> cell.matches("(?s)\\s*[=+@-].*"));
        assertThat(read(MODULE, BLANK, sheet)).isEqualTo(translation);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "key,translation\nline/a,Два",
                "\uFEFF\"Translation\";\"x\";\"Key\"\r\n;;\r\nДва;1,5;line/a\r\n\r\n",
                "sep=;\nkey;translation;\nline/a ;Два;",
                "\n\nkey\ttranslation\tstatus\nline/a\tДва"
            })
    void aSheetReadsTheSameHoweverItWasSaved(String sheet) {
        assertThat(row(MODULE, read(MODULE, BLANK, sheet)))
                .extracting(Texts.Row::translation, Texts.Row::status)
                .containsExactly("Два", Texts.Status.DONE);
    }

    @Test
    void aChangedSourceStaysFlaggedUntilATranslatorHasSeenIt() throws IOException {
        Translation done = read(MODULE, BLANK, "key,translation\nline/a,Два");
        GameModule edited = saying("Three");
        String sheet = export(edited, done);
        assertThat(row(edited, read(edited, done, sheet)).status()).isEqualTo(Texts.Status.CHANGED);
        assertThat(row(edited, read(edited, BLANK, export(MODULE, done))).status())
                .isEqualTo(Texts.Status.CHANGED);
        assertThat(row(edited, read(edited, done, sheet.replace("Два", "Три"))).status())
                .isEqualTo(Texts.Status.DONE);
        assertThat(row(edited, read(edited, done, sheet.replace("\"changed\"", "\"done\"")))
                        .status())
                .isEqualTo(Texts.Status.DONE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id,text|no row with the headings",
                "key,translation~line/a,\"x|quotation marks",
                "key,translation~line/a,x,y|more cells",
                "key,translation~line/a,x~line/a,y|differently"
            })
    void anAmbiguousSheetIsRefused(String sheet, String cause) {
        assertThatThrownBy(() -> read(MODULE, BLANK, sheet.replace('~', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void whatCannotBeUsedIsTold() {
        assertThat(Spreadsheet.read(MODULE, BLANK, "key,translation\nline/z,x\nline/a,{oops".getBytes(UTF_8))
                        .warnings())
                .satisfiesExactly(
                        first -> assertThat(first).contains("line/z"),
                        second -> assertThat(second).contains("no closing }"));
    }
}
