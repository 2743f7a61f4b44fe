package delvekit.model.module;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.content.Asset;
import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.Sound;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lazy;
import delvekit.model.core.Problem;
import delvekit.model.schema.Fault;
import delvekit.model.schema.Json;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * One file of a module. One that was read keeps its bytes and is parsed when first needed; one that was edited keeps
 * its value and is written when first needed. Entries are compared by identity, which is how a change is noticed.
 */
public final class Entry<T> {
    private record Reading<V>(Optional<V> value, List<Fault> faults) {}

    private final Kind<T> kind;
    private final String id;
    private final String file;
    /** Whether it came with the program. */
    private final boolean packaged;

    private final Lazy<byte[]> bytes;
    private final Lazy<Reading<T>> reading;
    private final Lazy<String> hash = new Lazy<>(() -> Ids.ofContent(bytes()));
    private final Lazy<String> name;
    private final Lazy<ToIntFunction<String>> lines = new Lazy<>(() -> Json.lines(Disk.text(bytes())));
    private final Lazy<List<EntryReference>> references = new Lazy<>(() -> EntryReference.in(this));

    private Entry(
            Kind<T> kind,
            String id,
            String file,
            Supplier<byte[]> bytes,
            Supplier<Reading<T>> reading,
            Supplier<String> name,
            boolean packaged) {
        this.packaged = packaged;
        this.name = new Lazy<>(name);
        this.kind = kind;
        this.id = id;
        this.file = file;
        this.bytes = new Lazy<>(bytes);
        this.reading = new Lazy<>(reading);
    }

    public static <T> Entry<T> of(Kind<T> kind, String id, String file, T value) {
        return new Entry<>(
                kind,
                id,
                file,
                () -> write(value),
                () -> new Reading<>(Optional.of(value), List.of()),
                () -> value instanceof Named named ? named.name() : "",
                false);
    }

    public static <T> Entry<T> read(Kind<T> kind, String id, String file, byte[] bytes) {
        return new Entry<>(
                kind,
                id,
                file,
                () -> bytes,
                () -> parse(kind, bytes),
                () -> kind.hasForm() ? Json.peek(bytes, "name") : "",
                false);
    }

    /** One whose file cannot change, and is read only when it is first needed. */
    public static <T> Entry<T> unread(Kind<T> kind, String id, String file, Supplier<byte[]> source) {
        Lazy<byte[]> bytes = new Lazy<>(source);
        return new Entry<>(
                kind,
                id,
                file,
                bytes::get,
                () -> parse(kind, bytes.get()),
                () -> kind.hasForm() ? Json.peek(bytes.get(), "name") : "",
                true);
    }

    private static byte[] write(Object value) {
        return value instanceof Asset asset
                ? asset.bytes()
                : value instanceof ExampleFile example
                        ? example.bytes()
                        : value instanceof ReplayFile replayFile
                                ? replayFile.bytes()
                                : (value instanceof Script script ? script.text() : Schema.write(value))
                                        .getBytes(UTF_8);
    }

    private static <T> Reading<T> parse(Kind<T> kind, byte[] bytes) {
        List<Fault> faults = new ArrayList<>();
        try {

            Optional<Object> value = kind.hasForm()
                    ? Schema.of(kind.type()).tryRead(Json.parse(Disk.text(bytes)), "", faults)
                    : Optional.of(
                            kind.equals(Kind.SCRIPT)
                                    ? new Script(Disk.text(bytes))
                                    : kind.equals(Kind.EXAMPLE)
                                            ? new ExampleFile(Disk.text(bytes))
                                            : kind.equals(Kind.REPLAY)
                                                    ? new ReplayFile(Disk.text(bytes))
                                                    : kind.equals(Kind.SOUND) ? new Sound(bytes) : new Picture(bytes));
            if (value.orElse(null) instanceof Manifest manifest && manifest.format() > Manifest.FORMAT) {
                faults.add(
                        0,
                        new Fault(
                                "format",
                                0,
                                "This module is in format " + manifest.format()
                                        + ", which is newer than this Delvekit's format " + Manifest.FORMAT
                                        + ". Update Delvekit to open all of it."));
            }
            return new Reading<>(value.map(kind.type()::cast), List.copyOf(faults));
        } catch (BadInput bad) {
            return new Reading<>(Optional.empty(), List.of(new Fault("", bad.line(), bad.getMessage())));
        }
    }

    public Kind<T> kind() {
        return kind;
    }

    public String id() {
        return id;
    }
    /** Its path within the module. */
    public String file() {
        return file;
    }

    public Address address() {
        return kind.address(id);
    }

    public byte[] bytes() {
        return bytes.get();
    }

    /** As much as could be read: a faulty field has its default. Empty when the file is malformed. */
    public Optional<T> value() {
        return reading.get().value();
    }

    /** False where it is known, without parsing, that a word is nowhere in it. */
    public boolean mayHold(String word) {
        return !packaged || Disk.text(bytes()).contains(word);
    }

    public List<Fault> faults() {
        return reading.get().faults();
    }

    /** Whether its value lacks something that its file holds, so that writing the value back would lose work. */
    public boolean isBroken() {
        return !faults().isEmpty();
    }

    public List<EntryReference> references() {
        return references.get();
    }

    public String hash() {
        return hash.get();
    }

    /** Known without parsing the rest, so that a list of maps loads none. */
    public String name() {
        return name.get().isBlank() ? id : name.get();
    }

    /** The same file with other content. */
    public Entry<T> holding(byte[] content) {
        return read(kind, id, file, content);
    }

    /** The same value, to be written afresh; itself, when it is broken. */
    public Entry<T> canonical() {
        return isBroken() ? this : of(kind, id, file, value().orElseThrow());
    }

    /** A problem with this entry, placed on the line of its file where the fault is. */
    public Problem problem(Problem.Severity severity, Fault fault) {
        int line =
                fault.line() > 0 ? fault.line() : kind.hasForm() ? lines.get().applyAsInt(fault.path()) : 1;
        return new Problem(
                severity,
                address().at(kind.hasForm() && !isBroken() ? fault.path() : Integer.toString(line)),
                file,
                line,
                value().orElse(null) instanceof Script script ? script.column(fault) : 0,
                fault.message());
    }

    /** What the keys of its texts begin with, in a translation. */
    public String textKey() {
        return kind().name() + "/" + id();
    }
}
