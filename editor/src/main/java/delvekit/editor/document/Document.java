package delvekit.editor.document;

import delvekit.model.merge.ShelfMerge;
import delvekit.model.module.GameModule;
import delvekit.model.module.Shelf;
import delvekit.model.save.SaveFolder;
import delvekit.model.save.WorkingCopy;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The open module and its history. An entry keeps the values before and after, so no edit needs an inverse. */
public final class Document {
    /** An edit that never merges with its neighbours. */
    public static final String ALONE = "";

    private record Change(String label, String mergeKey, GameModule before, GameModule after) {}

    private final List<Consumer<Shelf>> savers = new ArrayList<>();
    private final Deque<Change> done = new ArrayDeque<>();
    private final Deque<Change> undone = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Runnable> movers = new ArrayList<>();
    private Path location;
    private WorkingCopy copy;
    private Optional<SaveFolder> saves = Optional.empty();
    private GameModule module;
    private Shelf stored;
    private GameModule.Surroundings surroundings;
    private boolean mayMerge;
    /** The field whose typing made the latest step. */
    private @Nullable Object typist;

    private boolean dirty;

    public Document(Path location, GameModule module) {
        this.location = location;
        this.module = module;
        copy = WorkingCopy.of(location, module);
        stored = module.own();
        surroundings = module.surroundings();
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

    public WorkingCopy workingCopy() {
        return copy;
    }

    /** Where its playtests are kept. */
    public SaveFolder saves() {
        saves = saves.or(() -> Optional.of(SaveFolder.of(copy, module)));
        return saves.orElseThrow().under(module);
    }

    /** @param listener told after Save As */
    public void onMove(Runnable listener) {
        movers.add(listener);
    }

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    /** @param listener given what the folder held before */
    public void onSave(Consumer<Shelf> listener) {
        savers.add(listener);
    }

    /** What the folder holds, as far as is known. */
    public Shelf stored() {
        return stored;
    }

    public boolean isDirty() {
        return dirty;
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

    /**
     * Makes an edit in place of the one that the same field made just before, so that nothing is left of a value that was only
     * on the way to another. An edit that changes nothing, or throws, just takes that one back.
     */
    public void retype(Object field, Runnable edit) {
        GameModule shown = module;
        if (mayMerge && field.equals(typist)) {
            module = done.pop().before();
        }
        GameModule before = module;
        mayMerge = false;
        try {
            edit.run();
        } finally {
            if (!module.equals(before)) {
                shown.rest();
                typist = field;
            } else if (!module.equals(shown)) {
                become(module, false);
            }
        }
    }

    /** A change that follows from the latest step, and is undone with it. */
    public void amend(UnaryOperator<GameModule> change) {
        Change latest = done.peek();
        if (latest != null && undone.isEmpty()) {
            GameModule after = change.apply(module);
            done.pop();
            done.push(new Change(latest.label(), ALONE, latest.before(), after));
            become(after, false);
        }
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

    /** The changes that have been made in the folder, against the unsaved edits. */
    public ShelfMerge outside(GameModule found) {
        return new ShelfMerge(module.own(), found.own().differencesFrom(stored));
    }

    /**
     * Takes in what the folder holds now, as one step to undo, and gives the changes that this made.
     *
     * @param takesTheirs asked with the place of each clash
     */
    public List<Shelf.Change> absorb(GameModule found, Predicate<String> takesTheirs) {
        ShelfMerge merge = outside(found);
        List<Shelf.Change> outside = merge.theirs();
        List<Shelf.Change> taken = merge.changes(takesTheirs);
        boolean moved = !found.surroundings().isLike(surroundings);
        stored = stored.with(outside);
        surroundings = moved ? found.surroundings() : surroundings;
        if (moved || !taken.isEmpty()) {
            edit(
                    "Changes from outside",
                    ALONE,
                    before -> moved
                            ? GameModule.of(before.own().with(taken), surroundings)
                            : before.with(before.own().with(taken)));
        } else if (!outside.isEmpty()) {
            become(module, false);
        }
        return taken;
    }

    /** A package cannot be saved in place. */
    public boolean canSave() {
        return !Files.isRegularFile(location);
    }

    public void save() throws IOException {
        if (!Files.isDirectory(location)) {
            throw new IOException(location + " has been moved or deleted.");
        }
        GameModule stamped = ModuleWriter.stamped(module, stored);
        ModuleWriter.save(location, stored, stamped.own());
        module = stamped;
        copy.follow(location, module);
        saved(location);
    }

    public void saveAs(Path folder) throws IOException {
        ModuleWriter.copy(location, stored, folder, module);
        copy = WorkingCopy.of(ModuleReader.locate(folder), module);
        saves = Optional.empty();
        saved(ModuleReader.locate(folder));
        movers.forEach(Runnable::run);
    }

    private void saved(Path folder) {
        Shelf before = folder.equals(location) ? stored : module.own();
        location = folder;
        stored = module.own();
        savers.forEach(listener -> listener.accept(before));
        become(module, false);
    }

    private void become(GameModule next, boolean mergeable) {
        if (!next.equals(module)) {
            module.rest();
        }
        module = next;
        mayMerge = mergeable;
        typist = null;
        dirty = !module.own().changesSince(stored).isEmpty();
        for (Runnable listener : listeners) {
            try {
                listener.run();
            } catch (RuntimeException unexpected) {
                // A view that fails must not keep the others, or the journal, from hearing of the edit.
                Thread.currentThread()
                        .getUncaughtExceptionHandler()
                        .uncaughtException(Thread.currentThread(), unexpected);
            }
        }
    }
}
