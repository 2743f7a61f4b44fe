package delvekit.model.check;

import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.BonusType;
import delvekit.model.content.DamageType;
import delvekit.model.content.Quest;
import delvekit.model.content.Save;
import delvekit.model.content.Scripting;
import delvekit.model.content.Size;
import delvekit.model.content.Skill;
import delvekit.model.content.Thing;
import delvekit.model.content.Translation;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lazy;
import delvekit.model.core.Ref;
import delvekit.model.core.Textual;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Phrasebook;
import delvekit.model.rules.Description;
import delvekit.model.rules.Health;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Line;
import delvekit.model.script.Script;
import delvekit.model.script.Step;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every text that players see, by its stable key. */
public final class Texts {
    /** Fields of text that only authors and scripts read. */
    private static final Set<String> UNSEEN = Set.of(
            "id",
            "tag",
            "key",
            "variable",
            "otherEnd",
            "doors",
            "nameStarts",
            "nameEnds",
            "unmodelled",
            "weapon",
            "attack",
            "parents",
            "formerIds",
            "triggers",
            "scripting",
            "layers",
            "properties",
            "place",
            "who",
            "author");

    private static final List<Kind<?>> BACKSTAGE = List.of(
            Kind.NOTE,
            Kind.TRANSLATION,
            Kind.STAMP,
            Kind.TILESET,
            Kind.PRESET,
            Kind.BEHAVIOUR,
            Kind.WALL,
            Kind.PICTURE,
            Kind.SOUND,
            Kind.OUTSET,
            Kind.REPLAY);
    private static final Lazy<List<String>> INTERFACE = new Lazy<>(() -> {
        try (InputStream in = Objects.requireNonNull(Texts.class.getResourceAsStream("interface.txt"))) {
            return Disk.text(in.readAllBytes()).lines().toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    });

    /** @param where for the translator */
    public record Text(String key, String source, String where) {}

    public enum Status {
        NEW,
        CHANGED,
        DONE
    }

    /** A text beside its translation. */
    public record Row(Text text, String translation, Status status) {}

    private Texts() {}

    /** The module's own come first, then the game's interface, then what it inherits. Outside dialogue, one wording has one row. */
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
                        && (text.key().startsWith(Phrasebook.LINE) || seen.add("=" + text.source())))
                .toList();
    }

    public static List<Row> beside(GameModule module, Translation translation) {
        Map<String, Translation.Phrase> byKey = new HashMap<>();
        Map<String, Translation.Phrase> bySource = new HashMap<>();
        translation.phrases().forEach(phrase -> {
            byKey.putIfAbsent(phrase.key(), phrase);
            bySource.putIfAbsent(phrase.source(), phrase);
        });
        return of(module).stream()
                .map(text -> Optional.ofNullable(bySource.get(text.source()))
                        .filter(unused -> !text.key().startsWith(Phrasebook.LINE))
                        .or(() -> Optional.ofNullable(byKey.get(text.key())))
                        .map(phrase -> new Row(
                                text,
                                phrase.text(),
                                phrase.source().equals(text.source()) ? Status.DONE : Status.CHANGED))
                        .orElse(new Row(text, "", Status.NEW)))
                .toList();
    }

    public static String progress(List<Row> rows) {
        Map<Status, Long> counts = rows.stream().collect(Collectors.groupingBy(Row::status, Collectors.counting()));
        return counts.getOrDefault(Status.DONE, 0L) + " of " + Words.count(rows.size(), "text") + " translated; "
                + counts.getOrDefault(Status.CHANGED, 0L) + " changed since.";
    }

    private static void collect(GameModule module, Entry<?> entry, List<Text> all) {
        Object value = BACKSTAGE.contains(entry.kind()) ? null : entry.value().orElse(null);
        String prefix = entry.kind().name() + "/" + entry.id();
        if (value instanceof Script script) {
            script.nodes()
                    .forEach(node ->
                            node.everything().forEach(step -> collect(step, entry.id() + ", " + node.title(), all)));
        } else if (value instanceof Record) {
            String where = Words.capital(entry.kind().noun()) + " " + entry.name();
            collect(value, prefix, where, all);
            Description.of(value, module)
                    .forEach(line -> all.add(new Text(prefix + "/rules/" + Ids.derive(line), line, where)));
        }
    }

    private static void collect(Step step, String where, List<Text> all) {
        for (Line line : step.lines()) {
            if (line.tag("shadow").isEmpty()) {
                all.add(new Text(Phrasebook.LINE + line.id(), line.source(), where));
            }
            line.tag("reason")
                    .ifPresent(reason -> all.add(new Text("reason/" + line.id(), reason.replace('_', ' '), where)));
        }
        if (step instanceof Step.Run run && run.command().outline().startsWith(Builtin.BARK.word() + " ")) {
            int[] slot = {0};
            String words = Pattern.compile(Expression.Template.UNKNOWN)
                    .matcher(run.command()
                            .outline()
                            .replaceFirst("\\S+\\s+(\"[^\"]*\"|\\S+)\\s*", "")
                            .replaceFirst("^\"([^\"]*)\"$", "$1"))
                    .replaceAll(unused -> "{" + slot[0]++ + "}");
            all.add(new Text("bark/" + Ids.derive(words), words, where));
        }
    }

    /** An item of a list is known by its id where it has one, so that its key survives reordering. */
    private static void collect(Object value, String key, String where, List<Text> all) {
        if (value instanceof String text) {
            all.add(new Text(key, text.strip(), where));
        } else if (value instanceof List<?> list) {
            IntStream.range(0, list.size())
                    .forEach(i -> collect(
                            list.get(i),
                            key + "/"
                                    + (list.get(i) instanceof Thing thing
                                            ? thing.id()
                                            : list.get(i) instanceof Quest.Stage stage ? stage.identity() : i),
                            where,
                            all));
        } else if (value instanceof Record
                && !(value instanceof Textual || value instanceof Ref<?> || value instanceof Thing.Marker)) {
            Schema.of(value.getClass()).fields().stream()
                    .filter(field -> !UNSEEN.contains(field.name()) || field.form() instanceof RecordForm)
                    .filter(field -> !(field.of(value) instanceof Scripting))
                    .forEach(field -> collect(field.of(value), key + "/" + field.name(), where, all));
        }
    }
}
