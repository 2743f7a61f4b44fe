package delvekit.model.translation;

import static java.util.Objects.requireNonNull;

import delvekit.model.content.campaign.Translation;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Script;
import delvekit.model.text.FormatOnePhrases;
import delvekit.model.text.Language;
import delvekit.model.text.Message;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One translation, ready for play. Lines of dialogue, names and the game's messages are found by key, and other texts by their wording. */
public final class Phrasebook {

    private record Key(Ref<Translation> language) {}

    private final GameModule module;
    private final Map<String, Translation.Phrase> byKey = new HashMap<>();
    private final Map<String, String> wordings = new HashMap<>();
    private final Language language;

    private Phrasebook(GameModule module, String code, Translation translation) {
        this.module = module;
        List<Translation.Phrase> filled =
                Lists.without(translation.phrases(), each -> each.text().isBlank());
        filled.forEach(phrase -> byKey.put(phrase.key(), phrase));
        byWording(Lists.without(filled, each -> each.key().startsWith(Translation.LINE)))
                .forEach(phrase -> wordings.putIfAbsent(phrase.source(), phrase.text()));
        IdentityHashMap<Object, String> names = new IdentityHashMap<>();
        filled.forEach(phrase -> EntryTexts.namedBy(module, phrase.key())
                .flatMap(Entry::value)
                .ifPresent(entry -> names.put(entry, phrase.text())));
        language = filled.isEmpty()
                ? Language.ENGLISH
                : new Language(Locale.forLanguageTag(code), messages(module, translation), wordings, names);
    }

    public static Phrasebook of(GameModule module, Ref<Translation> language) {
        return module.derive(
                new Key(language),
                Phrasebook.class,
                () -> new Phrasebook(
                        module,
                        language.id(),
                        module.find(Kind.TRANSLATION, language).orElseGet(() -> Schema.defaults(Translation.class))));
    }

    /** The pattern of each message that has a usable translation. */
    public static Map<Message, String> messages(GameModule module, Translation translation) {
        Map<String, String> keyed = new HashMap<>();
        Map<String, String> byEnglish = new HashMap<>();
        for (Translation.Phrase phrase : Lists.without(
                translation.phrases(),
                each -> each.text().isBlank() || each.key().startsWith(Translation.LINE))) {
            keyed.put(phrase.key(), phrase.text());
            // In format 1 a phrase that was worded like one of the module's own texts had no row but that one.
            if (phrase.key().equals(FormatOnePhrases.key(phrase.source()))) {
                byEnglish.put(phrase.source(), phrase.text());
            } else if (!phrase.key().startsWith(Message.PREFIX)) {
                byEnglish.putIfAbsent(phrase.source(), phrase.text());
            }
        }
        Map<Message, String> patterns = new HashMap<>();
        for (Message message : Message.all()) {
            Optional.ofNullable(keyed.get(message.key()))
                    .or(() -> FormatOnePhrases.pattern(message, byEnglish))
                    .filter(text -> Placeholders.fault(
                                    module, new Translation.Phrase(message.key(), message.pattern(), text))
                            .isEmpty())
                    .ifPresent(text -> patterns.put(message, text));
        }
        return patterns;
    }

    /** Each under the wording by which it will be asked for. Of two with one wording, the first holds. */
    private List<Translation.Phrase> byWording(List<Translation.Phrase> phrases) {
        Map<String, String> now = new HashMap<>();
        if (!phrases.isEmpty()) {
            module.entries().stream()
                    .filter(entry -> !entry.kind().equals(Kind.SCRIPT) && EntryTexts.isSeen(entry))
                    .forEach(entry -> {
                        if (module.owns(entry)) {
                            EntryTexts.of(entry).forEach(text -> now.put(text.key(), text.source()));
                        } else {
                            now.put(entry.textKey() + "/name", entry.name());
                        }
                    });
        }
        // One whose text has been reworded since is still used for it, unless the new wording has a translation.
        return Stream.concat(
                        phrases.stream()
                                .sorted(Comparator.comparing(phrase -> EntryTexts.hasOwnRow(module, phrase.key()))),
                        phrases.stream()
                                .filter(phrase -> now.containsKey(phrase.key()))
                                .map(phrase -> new Translation.Phrase(
                                        phrase.key(), requireNonNull(now.get(phrase.key())), phrase.text())))
                .filter(phrase -> Placeholders.fault(module, phrase).isEmpty())
                .toList();
    }

    public Language language() {
        return language;
    }

    /** The line of dialogue that a key stands for. */
    public static Optional<DialogueLine> lineOf(GameModule module, String key) {
        String id = key.substring(Translation.LINE.length());
        return module.program().line(id).stream()
                .flatMap(place -> place.step().lines().stream())
                .filter(line -> line.id().equals(id))
                .findFirst();
    }

    /** Empty if it has no translation, or one that would not show its values. */
    public Optional<Expression.Template> line(DialogueLine line) {
        return Optional.ofNullable(byKey.get(Translation.LINE + line.wordingId()))
                .filter(phrase -> Placeholders.fault(
                                module, new Translation.Phrase(phrase.key(), line.source(), phrase.text()))
                        .isEmpty())
                .map(phrase -> Script.wording(phrase.text()));
    }

    /** A bark is translated before its values are filled in. Any other command stays as it is. */
    public Expression.Template command(Instruction.Run run) {
        return wordings.isEmpty()
                ? run.command()
                : Barks.words(run)
                        .map(wordings::get)
                        .map(words -> Barks.reworded(run, words))
                        .orElse(run.command());
    }
}
