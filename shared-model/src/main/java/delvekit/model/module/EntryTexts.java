package delvekit.model.module;

import delvekit.model.content.Quest;
import delvekit.model.content.Scripting;
import delvekit.model.content.Thing;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Textual;
import delvekit.model.core.Words;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Line;
import delvekit.model.script.Script;
import delvekit.model.script.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The texts of one entry that players see, each under a key that outlives a change of its wording. */
public final class EntryTexts {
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

    /** @param where for the translator */
    public record Text(String key, String source, String where) {}

    private EntryTexts() {}

    public static String keyOf(Entry<?> entry) {
        return entry.kind().name() + "/" + entry.id();
    }

    public static boolean isSeen(Entry<?> entry) {
        return !BACKSTAGE.contains(entry.kind());
    }

    public static String where(Entry<?> entry) {
        return Words.capital(entry.kind().noun()) + " " + entry.name();
    }

    public static List<Text> of(Entry<?> entry) {
        List<Text> all = new ArrayList<>();
        Object value = isSeen(entry) ? entry.value().orElse(null) : null;
        if (value instanceof Script script) {
            script.nodes()
                    .forEach(node ->
                            node.everything().forEach(step -> collect(step, entry.id() + ", " + node.title(), all)));
        } else if (value instanceof Record) {
            collect(value, keyOf(entry), where(entry), all);
        }
        return all;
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
