package delvekit.editor.shell;

import delvekit.editor.form.ShelfFilter;
import delvekit.model.core.Address;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.module.Shelving;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TreeItem;

/** One kind's rows in the tree. They are made when they are first wanted, and after that an edit moves only its own. */
final class TreeBranch extends TreeItem<TreeBranch.Row> {
    /** @param address with no id for a kind's heading */
    record Row(Address address, String label, boolean inherited, boolean override, boolean favourite, String tags) {}

    private static final Comparator<TreeItem<Row>> ORDER = Comparator.comparing(
            TreeItem::getValue,
            Comparator.comparing((Row row) -> !row.favourite())
                    .thenComparing(row -> row.inherited() || row.override())
                    .thenComparing(Row::label, String.CASE_INSENSITIVE_ORDER)
                    .thenComparing(row -> row.address().id()));
    /** Past this many changes, it is quicker to begin again. */
    private static final int FEW = 16;

    private final Kind<?> kind;
    private GameModule module;
    private String search = "";
    private ShelfFilter.Wanted wanted = ShelfFilter.Wanted.ALL;
    /** What the rows are of. */
    private Optional<GameModule> listed = Optional.empty();
    /** As the author left it; a search opens it for a while. */
    private boolean open;

    TreeBranch(Kind<?> kind, GameModule module) {
        super(new Row(
                kind.address(kind.equals(Kind.MODULE) ? kind.name() : ""),
                kind.equals(Kind.MODULE) ? "Module settings" : kind.plural(),
                false,
                false,
                false,
                ""));
        this.kind = kind;
        this.module = module;
        open = kind.equals(Kind.MAP) || kind.equals(Kind.SCRIPT);
        expandedProperty().addListener(change -> {
            open = isSearching() ? open : isExpanded();
            list();
        });
    }

    @Override
    public boolean isLeaf() {
        return kind.equals(Kind.MODULE)
                || (module.own().of(kind).isEmpty()
                        && module.inherited().of(kind).isEmpty());
    }

    /** Whether so few rows are wanted that every branch should show its own. */
    boolean isSearching() {
        return !search.isEmpty() || wanted.favourite() || !wanted.tag().isEmpty();
    }

    void show(GameModule now, String sought, ShelfFilter.Wanted narrowing) {
        module = now;
        listed = listed.filter(before -> sought.equals(search)
                && narrowing.equals(wanted)
                && now.shares(before, List.of())
                && now.manifest().shelving().equals(before.manifest().shelving()));
        search = sought;
        wanted = narrowing;
        setExpanded(open || isSearching());
        list();
    }

    /** Opens it, and gives an entry's row, unless the search leaves that out. */
    Optional<TreeItem<Row>> reveal(String id) {
        setExpanded(true);
        return item(module, id).map(this::placeOf).filter(place -> place >= 0).map(getChildren()::get);
    }

    private int placeOf(TreeItem<Row> item) {
        return Collections.binarySearch(getChildren(), item, ORDER);
    }

    private Optional<TreeItem<Row>> item(GameModule in, String id) {
        return in.entry(kind, id)
                .filter(entry -> !kind.equals(Kind.MODULE) && wanted.admits(in, entry, search))
                .map(entry -> new TreeItem<>(new Row(
                        entry.address(),
                        entry.name(),
                        !in.owns(entry),
                        in.owns(entry) && in.inherits(entry),
                        Shelving.of(in, entry).favourite(),
                        Shelving.of(in, entry).words())));
    }

    private void list() {
        if (!isExpanded()) {
            return;
        }
        List<Shelf.Change> changes = listed.map(before -> module.own().changesSince(before.own(), kind))
                .orElse(List.of());
        if (listed.isPresent() && changes.size() <= FEW) {
            for (Shelf.Change change : changes) {
                move(item(listed.get(), change.id()), item(module, change.id()));
            }
        } else {
            getChildren()
                    .setAll(module.ids(kind).stream()
                            .flatMap(id -> item(module, id).stream())
                            .sorted(ORDER)
                            .toList());
        }
        listed = Optional.of(module);
    }

    private void move(Optional<TreeItem<Row>> before, Optional<TreeItem<Row>> after) {
        if (!before.map(TreeItem::getValue).equals(after.map(TreeItem::getValue))) {
            before.ifPresent(item -> getChildren().remove(placeOf(item)));
            after.ifPresent(item -> getChildren().add(-placeOf(item) - 1, item));
        }
    }
}
