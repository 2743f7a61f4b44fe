package delvekit.model.translation;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.item.Item;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.Room;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.core.Textual;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Instruction;
import delvekit.model.script.Script;
import delvekit.model.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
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
            "sequence",
            "shelving",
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
            "groups",
            "locked",
            "author");

    private static final Pattern NAME = Pattern.compile("([^/]+)/([^/]+)/name");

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
            Kind.REPLAY,
            Kind.EXAMPLE);

    private EntryTexts() {}

    /** Whether a text has a translation of its own, rather than that of whatever is worded like it. */
    public static boolean hasOwnRow(GameModule module, String key) {
        return key.startsWith(Translation.LINE)
                || (key.startsWith(Message.PREFIX) && key.contains("."))
                || namedBy(module, key).isPresent();
    }

    /** The entry whose name has a key. A placed creature and an attack keep only the wording of a name, so theirs are shared. */
    static Optional<Entry<?>> namedBy(GameModule module, String key) {
        if (!key.endsWith("/name")) {
            return Optional.empty();
        }
        Matcher name = NAME.matcher(key);
        return name.matches()
                ? module.entry(Address.of(name.group(1), name.group(2)))
                        .filter(entry -> entry.kind().hasForm()
                                && !List.of(Kind.MODULE, Kind.CREATURE).contains(entry.kind())
                                && !(entry.kind().equals(Kind.ITEM)
                                        && entry.value()
                                                .filter(item ->
                                                        !((Item) item).attacks().isEmpty())
                                                .isPresent()))
                : Optional.empty();
    }

    public static boolean isSeen(Entry<?> entry) {
        return !BACKSTAGE.contains(entry.kind());
    }

    public static String where(Entry<?> entry) {
        return Words.capital(entry.kind().noun()) + " " + entry.name();
    }

    public static List<SourceText> of(Entry<?> entry) {
        List<SourceText> all = new ArrayList<>();
        Object value = isSeen(entry) ? entry.value().orElse(null) : null;
        if (value instanceof Script script) {
            script.nodes()
                    .forEach(node ->
                            node.everything().forEach(step -> collect(step, entry.id() + ", " + node.title(), all)));
        } else if (value instanceof Record) {
            collect(value, entry.textKey(), where(entry), all);
        }
        return all;
    }

    private static void collect(Instruction step, String where, List<SourceText> all) {
        for (DialogueLine line : step.lines()) {
            if (line.tag("shadow").isEmpty()) {
                all.add(new SourceText(Translation.LINE + line.id(), line.source(), where));
            }
            line.tag("reason")
                    .ifPresent(
                            reason -> all.add(new SourceText("reason/" + line.id(), reason.replace('_', ' '), where)));
        }
        if (step instanceof Instruction.Run run) {
            Barks.words(run).ifPresent(words -> all.add(new SourceText(Barks.key(words), words, where)));
        }
    }

    /** An item of a list is known by its id where it has one, so that its key survives reordering. */
    private static void collect(Object value, String key, String where, List<SourceText> all) {
        if (value instanceof String text) {
            all.add(new SourceText(key, text.strip(), where));
        } else if (value instanceof List<?> list) {
            IntStream.range(0, list.size())
                    .forEach(i -> collect(
                            list.get(i),
                            key + "/"
                                    + (list.get(i) instanceof MapObject thing
                                            ? thing.id()
                                            : list.get(i) instanceof Quest.Stage stage ? stage.identity() : i),
                            where,
                            all));
        } else if (value instanceof Record
                && !(value instanceof Textual
                        || value instanceof Ref<?>
                        || value instanceof Room
                        || value instanceof MapPath
                        || (value instanceof MapMarker marker && !marker.landmark()))) {
            Schema.of(value.getClass()).fields().stream()
                    .filter(field -> !UNSEEN.contains(field.name()) || field.form() instanceof RecordForm)
                    .filter(field ->
                            !(field.of(value) instanceof ObjectScripts || field.of(value) instanceof Manifest.Spelling))
                    .forEach(field -> collect(field.of(value), key + "/" + field.name(), where, all));
        }
    }
}
