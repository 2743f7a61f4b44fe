package delvekit.model.text;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.TranslationTable;
import delvekit.model.content.campaign.Translation;
import delvekit.model.core.Disk;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.storage.ModuleReader;
import delvekit.model.translation.Phrasebook;
import delvekit.model.translation.Placeholders;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageTest {
    private static final GameModule MODULE = ModuleReader.empty("Messages");

    private static Language language(String code, Translation.Phrase... phrases) {
        return Phrasebook.of(MODULE.with(Kind.TRANSLATION, code, new Translation(code, List.of(phrases))), Ref.to(code))
                .language();
    }

    private static Translation.Phrase phrase(Message message, String text) {
        return new Translation.Phrase(message.key(), message.pattern(), text);
    }

    private static Translation.Phrase ofFormatOne(String english, String text) {
        return new Translation.Phrase(FormatOnePhrases.key(english), english, text);
    }

    @Test
    void everyMessageHasAKeyOfItsOwnAndBlanksFromZero() {
        assertThat(Message.all())
                .extracting(Message::key)
                .doesNotHaveDuplicates()
                .contains("game/hud-label.end-turn");
        for (Message message : Message.all()) {
            Set<String> blanks = new MessageTemplate(message.pattern(), Locale.ENGLISH).blanks();
            assertThat(blanks)
                    .as(message.key())
                    .containsExactlyElementsOf(IntStream.range(0, blanks.size())
                            .mapToObj(Integer::toString)
                            .toList());
        }
    }

    @Test
    void aLanguageHasItsOwnPlurals() {
        Language russian =
                language("ru", phrase(HudLabel.SQUARES, "{0, plural, one {# клетка} few {# клетки} other {# клеток}}"));

        assertThat(Stream.of(1, 3, 5, 21)
                        .map(count -> HudLabel.SQUARES.with(count).in(russian)))
                .containsExactly("1 клетка", "3 клетки", "5 клеток", "21 клетка");
        assertThat(LogLine.HOLD_OUT_FOR_ROUNDS.with(21).in(russian)).isEqualTo("Hold out for 21 rounds");
    }

    @Test
    void aTranslatorMayAddAPluralThatEnglishLacks() {
        Language german = language("de", phrase(HudLabel.GP, "{0, plural, one {eine Münze} other {# Münzen}}"));

        assertThat(HudLabel.GP.with(1).in(german)).isEqualTo("eine Münze");
        assertThat(HudLabel.GP.with(12000)).hasToString("12000 gp");
    }

    @Test
    void anApostropheBeforeAValueIsJustAnApostrophe() {
        assertThat(LogLine.HITS.with("Tam", "Orc").in(language("fr", phrase(LogLine.HITS, "{0} frappe l'{1}"))))
                .isEqualTo("Tam frappe l'Orc");
    }

    @Test
    void anAuthorsWordsAreNeverReadAsAPattern() {
        assertThat(LogLine.HITS.with("O'{1}", "Bo #1")).hasToString("O'{1} hits Bo #1");
    }

    @Test
    void oneWordInTwoPlacesHasTwoTranslations() {
        Language french = language("fr", phrase(HudLabel.FAILED, "Raté"), phrase(ScreenLabel.FAILED, "Échouée"));

        assertThat(Text.concat(HudLabel.FAILED, ", ", ScreenLabel.FAILED).in(french))
                .isEqualTo("Raté, Échouée");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{0} frappe {1", "{0} frappe", "{0} frappe {2}", "{0} frappe {cible}", "{0, date} frappe {1}"})
    void aPatternThatCannotBeFilledIsRefusedAndNotUsed(String text) {
        assertThat(Placeholders.fault(MODULE, phrase(LogLine.HITS, text))).isPresent();
        assertThat(LogLine.HITS.with("Tam", "Orc").in(language("fr", phrase(LogLine.HITS, text))))
                .isEqualTo("Tam hits Orc");
    }

    @Test
    void formatOneHadARowForOneAndARowForSeveralAndLeftOutWhoDidIt() {
        Language german = language(
                "de",
                ofFormatOne("It costs 1 power point, and {0} has {1}.", "{0} hat {1}, es kostet einen."),
                ofFormatOne("It costs {0} power points, and {1} has {2}.", "{1} hat {2}, es kostet {0}."),
                ofFormatOne("drops {0}", "lässt {0} fallen"));

        assertThat(Refusal.COSTS_POWER_POINTS.with(1, "Tam", 0).in(german)).isEqualTo("Tam hat 0, es kostet einen.");
        assertThat(Refusal.COSTS_POWER_POINTS.with(3, "Tam", 2).in(german)).isEqualTo("Tam hat 2, es kostet 3.");
        assertThat(LogLine.DROPS.with("Tam", "Axt").in(german)).isEqualTo("Tam lässt Axt fallen");
    }

    /** The file lists the phrases that format 1 gave to translators, and that players still see. */
    @Test
    void everyPhraseOfFormatOneIsCarriedOver() throws IOException {
        List<String> released;
        try (InputStream in = getClass().getResourceAsStream("format-1-phrases.txt")) {
            released = Disk.text(in.readAllBytes()).lines().toList();
        }
        Translation translation = new Translation(
                "X",
                IntStream.range(0, released.size())
                        .mapToObj(i -> ofFormatOne(released.get(i), "<" + i + ">" + released.get(i)))
                        .toList());

        String carried =
                String.join("\n", Phrasebook.messages(MODULE, translation).values());

        assertThat(IntStream.range(0, released.size())
                        .filter(i -> !carried.contains("<" + i + ">"))
                        .mapToObj(released::get))
                .as("only those that the game no longer says")
                .containsExactly(
                        "Point at a spell to read it. For a hero who prepares spells, choosing one puts it in one more unspent slot.",
                        "{0} enemies",
                        "{0} provokes {1} enemies.",
                        "{0} to touch",
                        "{0}: {1} to hit{2}",
                        "{0}Full attack, {1}: {2} to hit{3}");
        assertThat(TranslationTable.beside(MODULE, translation))
                .filteredOn(row -> row.text().key().equals(HudLabel.END_TURN.key()))
                .singleElement()
                .extracting(TranslationTable.Row::status)
                .isEqualTo(TranslationTable.Status.DONE);
    }
}
