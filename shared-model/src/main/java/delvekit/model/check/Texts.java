package delvekit.model.check;

import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.BonusType;
import delvekit.model.content.DamageType;
import delvekit.model.content.Save;
import delvekit.model.content.Size;
import delvekit.model.content.Skill;
import delvekit.model.content.Translation;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryTexts;
import delvekit.model.module.EntryTexts.Text;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Namesakes;
import delvekit.model.module.Phrasebook;
import delvekit.model.rules.Description;
import delvekit.model.rules.Health;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every text that players see, by its stable key. */
public final class Texts {
    private static final Lazy<List<String>> INTERFACE = new Lazy<>(() -> {
        try (InputStream in = Objects.requireNonNull(Texts.class.getResourceAsStream("interface.txt"))) {
            return Disk.text(in.readAllBytes()).lines().toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    });

    public enum Status {
        NEW,
        CHANGED,
        DONE
    }

    /** A text beside its translation. */
    public record Row(Text text, String translation, Status status) {}

    private Texts() {}

    /** The module's own come first, then the game's interface, then what it inherits. Each line of dialogue and each entry's name has a row of its own; otherwise one wording has one row. */
    public static List<Text> of(GameModule module) {
        List<Text> all = new ArrayList<>();
        module.entries().stream().filter(module::owns).forEach(entry -> collect(module, entry, all));
        Stream.concat(
                        INTERFACE.get().stream(),
                        Stream.of(
                                        DamageType.values(),
                                        Ability.values(),
                                        Save.values(),
                                        Size.values(),
                                        Health.values(),
                                        Alignment.values(),
                                        BonusType.values(),
                                        Skill.Use.values())
                                .flatMap(Arrays::stream)
                                .flatMap(constant -> Stream.of(Words.label(constant), Words.plain(constant))))
                .forEach(text -> all.add(new Text("game/" + Ids.derive(text), text.strip(), "The game's interface")));
        module.entries().stream().filter(entry -> !module.owns(entry)).forEach(entry -> collect(module, entry, all));
        Set<String> seen = new HashSet<>();
        return all.stream()
                .filter(text -> text.source().codePoints().anyMatch(Character::isLetter)
                        && seen.add(text.key())
                        && (hasItsOwn(module, text.key()) || seen.add("=" + text.source())))
                .toList();
    }

    private static boolean hasItsOwn(GameModule module, String key) {
        return key.startsWith(Phrasebook.LINE) || Namesakes.canTellApart(module, key);
    }

    public static List<Row> beside(GameModule module, Translation translation) {
        List<Text> texts = of(module);
        Map<String, Translation.Phrase> byKey = new HashMap<>();
        Map<String, Translation.Phrase> bySource = new HashMap<>();
        translation.phrases().forEach(phrase -> {
            byKey.putIfAbsent(phrase.key(), phrase);
            if (!hasItsOwn(module, phrase.key())) {
                bySource.putIfAbsent(phrase.source(), phrase);
            }
        });
        Set<String> listed = texts.stream().map(Text::key).collect(Collectors.toSet());
        return texts.stream()
                .map(text -> {
                    Optional<Translation.Phrase> own = Optional.ofNullable(byKey.get(text.key()));
                    return own.filter(phrase -> phrase.source().equals(text.source()))
                            .or(() -> Optional.ofNullable(bySource.get(text.source()))
                                    .filter(shared -> !text.key().startsWith(Phrasebook.LINE)
                                            && !(hasItsOwn(module, text.key())
                                                    && (own.isPresent() || listed.contains(shared.key())))))
                            .or(() -> own)
                            .map(phrase -> new Row(
                                    text,
                                    phrase.text(),
                                    phrase.source().equals(text.source()) ? Status.DONE : Status.CHANGED))
                            .orElse(new Row(text, "", Status.NEW));
                })
                .toList();
    }

    /** With some texts translated anew. The lines among them get their tags, so that mending a typo cannot orphan the translation. */
    public static GameModule translated(
            GameModule module, String language, Translation before, Collection<Translation.Phrase> changed) {
        Map<String, Translation.Phrase> replacing = new HashMap<>();
        changed.forEach(phrase -> replacing.put(phrase.key(), phrase));
        Set<String> rewordedFrom = before.phrases().stream()
                .filter(old -> replacing.containsKey(old.key())
                        && !replacing.get(old.key()).source().equals(old.source()))
                .map(Translation.Phrase::source)
                .collect(Collectors.toSet());
        // Another text may have shared the wording that a phrase is now leaving.
        List<Translation.Phrase> shared = rewordedFrom.isEmpty()
                ? List.of()
                : beside(module, before).stream()
                        .filter(row -> row.status() == Status.DONE
                                && rewordedFrom.contains(row.text().source()))
                        .map(row -> new Translation.Phrase(
                                row.text().key(), row.text().source(), row.translation()))
                        .toList();
        GameModule after =
                module.with(Kind.TRANSLATION, language, before.with(shared).with(changed));
        for (Entry<Script> script :
                Lists.without(module.entries(Kind.SCRIPT), entry -> !module.owns(entry) || entry.isBroken())) {
            if (script.value().orElseThrow().lines().stream()
                    .anyMatch(
                            line -> line.tag("line").isEmpty() && replacing.containsKey(Phrasebook.LINE + line.id()))) {
                after = after.update(Kind.SCRIPT, script.id(), TaggedText::tagged);
            }
        }
        return after;
    }

    public static String progress(List<Row> rows) {
        Map<Status, Long> counts = rows.stream().collect(Collectors.groupingBy(Row::status, Collectors.counting()));
        return counts.getOrDefault(Status.DONE, 0L) + " of " + Words.count(rows.size(), "text") + " translated; "
                + counts.getOrDefault(Status.CHANGED, 0L) + " changed since.";
    }

    private static void collect(GameModule module, Entry<?> entry, List<Text> all) {
        all.addAll(EntryTexts.of(entry));
        if (EntryTexts.isSeen(entry) && entry.value().orElse(null) instanceof Record value) {
            Description.of(value, module)
                    .forEach(line -> all.add(new Text(
                            EntryTexts.keyOf(entry) + "/rules/" + Ids.derive(line), line, EntryTexts.where(entry))));
        }
    }
}
