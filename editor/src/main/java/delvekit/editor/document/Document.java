package delvekit.editor.document;

import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.ModuleReader;
import delvekit.model.module.ModuleWriter;
import delvekit.model.module.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The open module and its history. An entry keeps the values before and after, so no edit needs an inverse. */
public final class Document {
    /** An edit that never merges with its neighbours. */
    public static final String ALONE = "";

    private record Change(String label, String mergeKey, GameModule before, GameModule after) {}

    private final Deque<Change> done = new ArrayDeque<>();
    private final Deque<Change> undone = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Path location;
    private GameModule module;
    private Shelf stored;
    private boolean mayMerge;

    public Document(Path location, GameModule module) {
        this.location = location;
        this.module = module;
        stored = module.own();
    }

    public static Document open(Path path) throws IOException {
        return new Document(ModuleReader.locate(path), ModuleReader.open(path));
    }

    public GameModule module() {
        return module;
    }

    public Path location() {
        return location;
    }

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public boolean isDirty() {
        return Kind.ALL.stream().anyMatch(kind -> !module.own().of(kind).equals(stored.of(kind)));
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(done.peek()).map(Change::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(undone.peek()).map(Change::label);
    }

    /**
     * The only way to change the module.
     *
     * @param mergeKey edits in a row with the same key, such as the samples of one stroke, are one step to undo
     */
    public void edit(String label, String mergeKey, UnaryOperator<GameModule> change) {
        GameModule after = change.apply(module);
        if (after.equals(module)) {
            return;
        }
        boolean merges =
                mayMerge && !mergeKey.equals(ALONE) && done.element().mergeKey().equals(mergeKey);
        done.push(new Change(label, mergeKey, merges ? done.pop().before() : module, after));
        undone.clear();
        become(after, true);
    }

    public void undo() {
        if (!done.isEmpty()) {
            undone.push(done.pop());
            become(undone.element().before(), false);
        }
    }

    public void redo() {
        if (!undone.isEmpty()) {
            done.push(undone.pop());
            become(done.element().after(), false);
        }
    }

    /** A package cannot be saved in place. */
    public boolean canSave() {
        return Files.isDirectory(location);
    }

    public void save() throws IOException {
        ModuleWriter.save(location, stored, module.own());
        saved(location);
    }

    public void saveAs(Path folder) throws IOException {
        ModuleWriter.create(folder, module);
        saved(folder.toAbsolutePath());
    }

    private void saved(Path folder) {
        location = folder;
        stored = module.own();
        become(module, false);
    }

    private void become(GameModule next, boolean mergeable) {
        module = next;
        mayMerge = mergeable;
        listeners.forEach(Runnable::run);
    }
}
