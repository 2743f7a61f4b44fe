package delvekit.editor.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.check.Checker;
import delvekit.model.check.TranslationTable;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.FormatOnePhrases;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.translation.Phrasebook;
import delvekit.model.translation.SourceText;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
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
        return reading(module, before, sheet)
                .module()
                .find(Kind.TRANSLATION, "ru")
                .orElseThrow();
    }

    private static Spreadsheet.Reading reading(GameModule module, Translation before, String sheet) {
        return Spreadsheet.read(module.with(Kind.TRANSLATION, "ru", before), "ru", sheet.getBytes(UTF_8), false);
    }

    private static Translation translated(GameModule module, Translation before, String key, String text) {
        return read(module, before, "key,translation\n" + key + "," + text);
    }

    private static Map<String, String> texts(GameModule module, Translation translation) {
        return TranslationTable.beside(module, translation).stream()
                .collect(Collectors.toMap(row -> row.text().key(), TranslationTable.Row::translation));
    }

    @Test
    void aRowThatWasNotTouchedChangesNothingAndATrueClashIsListed() throws IOException {
        GameModule module = saying("One #line:b\nTwo #line:c\nThree");
        Translation old = read(module, BLANK, "key,translation\nline/a,a1\nline/b,b1\nline/c,c1");
        String sheet = export(module, old).replace("\"b1\"", "\"b-sheet\"").replace("\"c1\"", "\"c-sheet\"");
        Translation newer = translated(module, translated(module, old, "line/a", "a2"), "line/c", "c2");

        assertThat(texts(module, read(module, newer, sheet)))
                .containsAllEntriesOf(Map.of("line/a", "a2", "line/b", "b-sheet", "line/c", "c2"));
        assertThat(reading(module, newer, sheet).clashes())
                .singleElement()
                .asString()
                .contains("line/c", "c2", "c-sheet");
        GameModule overruled = Spreadsheet.read(
                        module.with(Kind.TRANSLATION, "ru", newer), "ru", sheet.getBytes(UTF_8), true)
                .module();
        assertThat(texts(module, overruled.find(Kind.TRANSLATION, "ru").orElseThrow()))
                .containsAllEntriesOf(Map.of("line/a", "a2", "line/c", "c-sheet"));
    }

    @Test
    void aSheetOfTheFirstReleaseCannotRevertEither() {
        Translation newer = translated(MODULE, BLANK, "line/a", "New");

        Spreadsheet.Reading reading = reading(MODULE, newer, "key,source,translation,status,where\nline/a,,Old,done,s");

        assertThat(reading.taken()).isZero();
        assertThat(reading.clashes()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{$monety} шт.|has no {$monety}", "Много|leaves out {$coins}", "{0} шт.|leaves out {$coins}"})
    void aTranslationMustKeepItsValues(String text, String cause) {
        GameModule module = saying("<<declare $coins = 3>>\nYou have {$coins}.");
        Translation stored = BLANK.with(List.of(new Translation.Phrase("line/a", "You have {$coins}.", text)));
        GameModule faulty = module.with(Kind.TRANSLATION, "ru", stored);

        assertThat(reading(module, BLANK, "key,translation\nline/a," + text).refusals())
                .singleElement()
                .asString()
                .contains(cause);
        assertThat(Checker.check(faulty))
                .anyMatch(problem -> problem.isError() && problem.message().contains(cause));
        assertThat(Phrasebook.of(faulty, Ref.to("ru"))
                        .line(Phrasebook.lineOf(faulty, "line/a").orElseThrow()))
                .isEmpty();
    }

    @Test
    void aRenamedItemKeepsItsTranslationAndSoDoesAnOldSheet() {
        GameModule module = MODULE.with(Kind.ITEM, "key", Schema.read(Item.class, "{\"name\": \"Old Key\"}"));
        module = module.with(Kind.TRANSLATION, "ru", translated(module, BLANK, "item/key/name", "Ключ"));

        GameModule renamed =
                EntryRenaming.rename(module, module.entry(Kind.ITEM, "key").orElseThrow(), "brass-key", "Brass Key");

        assertThat(Text.of("Brass Key").in(Phrasebook.of(renamed, Ref.to("ru")).language()))
                .isEqualTo("Ключ");
        assertThat(TranslationTable.beside(
                        renamed, renamed.find(Kind.TRANSLATION, "ru").orElseThrow()))
                .filteredOn(row -> !row.translation().isEmpty())
                .extracting(row -> row.text().key() + " " + row.status())
                .containsExactly("item/brass-key/name CHANGED");
        assertThat(texts(renamed, translated(renamed, BLANK, "item/key/name", "Ключик")))
                .containsEntry("item/brass-key/name", "Ключик");
    }

    @Test
    void theSpellShieldAndTheInterfacesWordHaveATranslationEach() {
        String word = "game/" + Ids.derive("Shield");
        Translation spell = translated(MODULE, BLANK, "spell/shield/name", "Заслон");
        assertThat(texts(MODULE, spell)).containsEntry(word, "");

        GameModule played = MODULE.with(Kind.TRANSLATION, "ru", translated(MODULE, spell, word, "Щит"));

        Text both = Text.concat(played.shownName(Spell.class, Ref.to("shield")), ", ", Text.label(Item.Slot.SHIELD));

        assertThat(both.in(Phrasebook.of(played, Ref.to("ru")).language())).isEqualTo("Заслон, Щит");
        assertThat(both.in(Phrasebook.of(played, Ref.none()).language())).isEqualTo("Shield, Shield");
    }

    @Test
    void aSheetThatWentOutInFormatOneStillTranslatesTheGame() {
        GameModule after = reading(
                        MODULE,
                        BLANK,
                        "key,source,translation\n" + FormatOnePhrases.key("End turn") + ",End turn,Конец хода")
                .module();

        assertThat(HudLabel.END_TURN.in(Phrasebook.of(after, Ref.to("ru")).language()))
                .isEqualTo("Конец хода");
    }

    @Test
    void translatingAnUntaggedLineTagsIt() {
        GameModule module = MODULE.with(Kind.SCRIPT, "s", new Script("title: A\n---\nHelo\n===\n"));
        String id = module.find(Kind.SCRIPT, "s").orElseThrow().lines().get(0).id();

        GameModule after = reading(module, BLANK, "key,translation\nline/" + id + ",Привет")
                .module();

        assertThat(after.find(Kind.SCRIPT, "s").orElseThrow().text()).contains("Helo #line:" + id);
    }

    @Test
    void yarnsOwnSheetNumbersTheValues() {
        GameModule module = saying("{$who} has {$coins + 1}.");

        assertThat(texts(module, read(module, BLANK, "language,id,text\nru,line:a,{1} у {0}")))
                .containsEntry("line/a", "{$coins + 1} у {$who}");
        assertThatThrownBy(() -> read(module, BLANK, "language,id,text\nen,line:a,x"))
                .hasMessageContaining("language en");
    }

    private static String export(GameModule module, Translation translation) throws IOException {
        return new String(Spreadsheet.write(TranslationTable.beside(module, translation)), UTF_8);
    }

    private static TranslationTable.Row row(GameModule module, Translation translation) {
        return TranslationTable.beside(module, translation).stream()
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
                .extracting(TranslationTable.Row::translation, TranslationTable.Row::status)
                .containsExactly("Два", TranslationTable.Status.DONE);
    }

    @Test
    void aChangedSourceStaysFlaggedUntilATranslatorHasSeenIt() throws IOException {
        Translation done = read(MODULE, BLANK, "key,translation\nline/a,Два");
        GameModule edited = saying("Three");
        String sheet = export(edited, done);
        assertThat(row(edited, read(edited, done, sheet)).status()).isEqualTo(TranslationTable.Status.CHANGED);
        assertThat(row(edited, read(edited, BLANK, export(MODULE, done))).status())
                .isEqualTo(TranslationTable.Status.CHANGED);
        assertThat(row(edited, read(edited, done, sheet.replace("Два", "Три"))).status())
                .isEqualTo(TranslationTable.Status.DONE);
        assertThat(row(edited, read(edited, done, sheet.replace("\"changed\"", "\"done\"")))
                        .status())
                .isEqualTo(TranslationTable.Status.DONE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "name,words|no row with the headings",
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
        assertThat(reading(MODULE, BLANK, "key,translation\nline/z,x\nline/a,{oops")
                        .notes())
                .satisfiesExactly(
                        first -> assertThat(first).contains("line/z"),
                        second -> assertThat(second).contains("no closing }"));
    }

    @Test
    void theCoreRulesTextsFollowAnOverrideOfWhatTheyName() {
        Function<GameModule, List<String>> sources =
                module -> Lists.map(TranslationTable.of(module), SourceText::source);
        GameModule renamed = MODULE.update(Kind.CONDITION, "held", condition -> condition.withName("Rooted Fast"));

        assertThat(sources.apply(MODULE)).noneMatch(text -> text.contains("Rooted Fast"));
        assertThat(TranslationTable.of(renamed))
                .anyMatch(text -> text.key().startsWith("spell/hold-person/rules")
                        && text.source().contains("Rooted Fast"));
        assertThat(sources.apply(MODULE)).noneMatch(text -> text.contains("Rooted Fast"));
    }
}
