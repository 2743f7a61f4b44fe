package delvekit.editor.shell;

import static java.util.Objects.requireNonNullElse;

import delvekit.editor.creature.PastePane;
import delvekit.editor.document.Document;
import delvekit.editor.document.Recipe;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.playtest.ExamplesBar;
import delvekit.editor.problems.ProblemsPanel;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.creation.AutoFill;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryClipboard;
import delvekit.model.module.EntryReference;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelving;
import delvekit.model.schema.Schema;
import delvekit.runtime.hud.KeyWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** What can be done to entries, from the tree, the menu or a tab. Each is one step to undo. */
final class EntryActions {
    private final Workspace workspace;
    private final Prompts prompts;
    private final ProblemsPanel problemsPanel;

    private final Duplicates duplicates;

    EntryActions(Workspace workspace, Prompts prompts, ProblemsPanel problemsPanel, Duplicates duplicates) {
        this.duplicates = duplicates;
        this.workspace = workspace;
        this.prompts = prompts;
        this.problemsPanel = problemsPanel;
    }

    /** @param keys whether the items own their shortcuts, which only one menu may */
    List<MenuItem> menu(Supplier<List<Entry<?>>> selection, boolean keys) {
        Function<Consumer<List<Entry<?>>>, Runnable> onAll = action -> () -> {
            List<Entry<?>> chosen =
                    Lists.without(selection.get(), entry -> entry.kind().equals(Kind.MODULE));
            if (chosen.isEmpty()) {
                workspace.refuse("Select an entry first.");
            } else {
                action.accept(chosen);
            }
        };
        Function<Consumer<Entry<?>>, Runnable> onOne = action -> onAll.apply(chosen -> action.accept(chosen.get(0)));
        return List.of(
                Controls.item(
                        "Duplicate",
                        keys ? "Shortcut+D" : "",
                        onAll.apply(chosen -> paste("Duplicate", EntryClipboard.of(workspace.module(), chosen)))),
                Controls.item("Copy", keys ? "Shortcut+C" : "", onAll.apply(this::copy)),
                Controls.item("Paste", keys ? "Shortcut+V" : "", this::paste),
                Controls.item("Rename…", keys ? "F2" : "", onOne.apply(this::rename)),
                Controls.item("Delete…", "", onAll.apply(this::delete)),
                new SeparatorMenuItem(),
                Controls.item("Favourite", "", onAll.apply(this::favour)),
                Controls.item("Tags…", "", onAll.apply(this::tag)),
                new SeparatorMenuItem(),
                Controls.item("Find Usages", keys ? "Shortcut+U" : "", onOne.apply(problemsPanel::showUsages)),
                Controls.item("Compare with Inherited…", "", onOne.apply(this::compare)),
                Controls.item("Revert to Inherited", "", onOne.apply(this::revert)));
    }

    <T> void create(Kind<T> kind) {
        if (kind.isAsset()) {
            workspace.importFiles();
            return;
        }
        if (kind.equals(Kind.REPLAY)) {
            workspace.refuse(
                    "A test is recorded by playing. Play, and then choose Keep under Steps in the tester's panel (F4).");
            return;
        }
        if (kind.equals(Kind.EXAMPLE)) {
            ExamplesBar.create(workspace, kind, "");
            return;
        }
        if (kind.equals(Kind.STAMP)) {
            workspace.refuse(KeyWords.of("To make a stamp, select a part of a map and press Ctrl+T."));
            return;
        }
        add(kind, "").map(kind::address).ifPresent(workspace::open);
    }

    <T> Optional<String> add(Kind<T> kind, String suggested) {
        Optional<Recipe> recipes = NewEntries.recipe(workspace, kind);
        boolean language = kind.equals(Kind.TRANSLATION);
        return prompts.name(
                        language ? "The language's code, such as de, ru or pt-br" : "New " + kind.noun(),
                        kind.equals(Kind.CREATURE) && suggested.isEmpty()
                                ? new AutoFill(
                                                workspace.module(),
                                                ThreadLocalRandom.current().nextLong())
                                        .name(Schema.defaults(Creature.class))
                                : suggested,
                        name -> "",
                        recipes.map(Recipe::node))
                .flatMap(name -> {
                    String id = workspace.module().freeId(kind, name);
                    workspace.edit(
                            "New " + kind.noun(),
                            Document.ALONE,
                            module -> recipes.map(recipe -> recipe.addTo(module, id, name))
                                    .orElseGet(() -> module.with(kind, id, NewEntries.of(module, kind, name))));
                    return workspace.module().entry(kind, id).map(Entry::id);
                });
    }

    void createMissing(EntryReference reference) {
        if (reference.resolve(workspace.module()).isEmpty()) {
            workspace.edit(
                    "Create " + reference.id(), Document.ALONE, module -> NewEntries.withMissing(module, reference));
        }
        reference.resolve(workspace.module()).ifPresent(workspace::open);
    }

    private void favour(List<Entry<?>> entries) {
        boolean wanted = !entries.stream()
                .allMatch(entry -> Shelving.of(workspace.module(), entry).favourite());
        workspace.edit("Favourite", Document.ALONE, module -> Shelving.withFavourite(module, entries, wanted));
        workspace.say((wanted ? "Added to the favourites: " : "Taken from the favourites: ") + names(entries) + ".");
    }

    /** Of several entries it shows the tags that they share, and leaves their others alone. */
    private void tag(List<Entry<?>> entries) {
        GameModule module = workspace.module();
        List<String> all = Shelving.tagsIn(module);
        List<String> shared = all.stream()
                .filter(tag -> entries.stream()
                        .allMatch(entry -> Shelving.of(module, entry).tags().contains(tag)))
                .toList();
        TextField typed = Controls.search("Such as: chapter 1, crypt");
        typed.setId("tags");
        typed.setText(String.join(", ", shared));
        FlowPane known = new FlowPane(4, 4);
        all.forEach(tag -> known.getChildren()
                .add(Controls.button(
                        tag,
                        "mdi2t-tag-outline",
                        () -> typed.appendText((typed.getText().isBlank() ? "" : ", ") + tag),
                        "small")));
        Platform.runLater(typed::requestFocus);
        if (prompts.offer(
                "Tags of " + names(entries),
                new VBox(
                        8,
                        Controls.text(
                                "Put commas between them. The tree and every picker can then show one tag alone.",
                                "text-muted"),
                        typed,
                        known),
                "OK",
                new SimpleBooleanProperty())) {
            List<String> wanted = Arrays.stream(typed.getText().split("[,;#]", -1))
                    .map(String::strip)
                    .filter(tag -> !tag.isEmpty())
                    .toList();
            workspace.edit(
                    "Tag " + names(entries),
                    Document.ALONE,
                    before -> Shelving.withTags(before, entries, Lists.without(shared, wanted::contains), wanted));
        }
    }

    void pasteStatBlock() {
        PastePane paste = new PastePane(workspace::module);
        paste.node().setPrefWidth(640);
        List<String> ids = new ArrayList<>();
        if (prompts.offer("Paste a stat block", paste.node(), "Add", paste.unusable())) {
            workspace.edit(
                    "Paste a stat block", Document.ALONE, module -> paste.added(module, paste.creatures(), ids::add));
            ids.stream().findFirst().ifPresent(id -> workspace.open(Kind.CREATURE.address(id)));
            workspace.say("Added " + Words.count(ids.size(), "creature") + ". A pencil marks each adjusted number.");
        }
    }

    private void copy(List<Entry<?>> entries) {
        Clipboard.getSystemClipboard()
                .setContent(
                        Map.of(DataFormat.PLAIN_TEXT, Schema.write(EntryClipboard.of(workspace.module(), entries))));
        workspace.say("Copied " + names(entries) + ". Paste works in any module, and brings along what is needed.");
    }

    private void paste() {
        EntryClipboard clip;
        try {
            clip = Schema.read(
                    EntryClipboard.class,
                    requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
        } catch (BadInput somethingElse) {
            workspace.refuse("The clipboard holds no entries. Copy some in the tree first.");
            return;
        }
        paste("Paste", clip);
    }

    private void paste(String label, EntryClipboard clip) {
        List<EntryClipboard.Pasted> outcome = new ArrayList<>();
        workspace.edit(label, Document.ALONE, module -> {
            outcome.add(clip.pasteInto(module));
            return outcome.get(0).module();
        });
        for (EntryClipboard.Pasted pasted : outcome) {
            pasted.added().forEach(duplicates::watch);
            pasted.added().stream().findFirst().ifPresent(workspace::open);
            if (!pasted.brought().isEmpty()) {
                workspace.say("These came along: " + listed(pasted.brought()) + ".");
            }
            if (!pasted.clashing().isEmpty()) {
                workspace.refuse("This module has its own, different " + listed(pasted.clashing())
                        + ". What you pasted now uses that. To bring the other, copy and paste it too.");
            }
        }
    }

    private static String listed(List<Address> addresses) {
        return addresses.stream()
                .map(address -> address.kind() + " " + address.id())
                .collect(Collectors.joining(", "));
    }

    private <T> void rename(Entry<T> entry) {
        Kind<T> kind = entry.kind();
        boolean inherited = workspace.module().inherits(entry);
        String folder = entry.id().substring(0, entry.id().lastIndexOf('/') + 1);
        String ending = kind.isAsset() ? entry.id().substring(entry.id().lastIndexOf('.')) : "";
        UnaryOperator<String> idFor =
                name -> (inherited && kind.hasForm()) || (folder + Ids.slug(name) + ending).equals(entry.id())
                        ? entry.id()
                        : workspace.module().freeId(kind, folder + Ids.slug(name), ending);
        Lazy<String> references = new Lazy<>(
                () -> Words.count(EntryReference.to(workspace.module(), entry).size(), "reference"));
        prompts.name(
                        "Rename " + kind.noun(),
                        kind.hasForm()
                                ? entry.name()
                                : entry.id()
                                        .substring(folder.length(), entry.id().length() - ending.length()),
                        name -> idFor.apply(name).equals(entry.id())
                                ? "Its file stays " + entry.file() + "."
                                        + (kind.equals(Kind.CREATURE) ? " Scripts that name it will follow." : "")
                                : "Its file becomes " + kind.file(idFor.apply(name)) + ", and " + references.get()
                                        + " will follow.")
                .ifPresent(name -> {
                    String id = idFor.apply(name);
                    workspace.edit(
                            "Rename " + entry.name(),
                            Document.ALONE,
                            module -> EntryRenaming.rename(module, entry, id, name));
                    workspace.open(kind.address(id));
                });
    }

    void delete(List<Entry<?>> chosen) {
        GameModule module = workspace.module();
        List<Entry<?>> entries =
                Lists.without(chosen, entry -> entry.kind().equals(Kind.MODULE) || !module.owns(entry));
        if (entries.isEmpty()) {
            workspace.refuse(
                    "Only the module's own entries can be deleted. An inherited one belongs to the module that it comes from.");
            return;
        }
        List<String> breaks = entries.stream()
                .filter(entry -> !module.inherits(entry))
                .flatMap(entry -> EntryReference.to(module, entry).stream())
                .filter(use -> entries.stream()
                        .noneMatch(entry -> entry.address().equals(use.from().entry())))
                .map(use -> ProblemsPanel.describe(module, use.from()))
                .toList();
        String consequence = !breaks.isEmpty()
                ? "This would break " + Words.count(breaks.size(), "reference") + ":"
                : entries.stream().anyMatch(module::inherits)
                        ? "The inherited version will take its place."
                        : "Nothing else refers to it.";
        if (prompts.confirm("Delete " + names(entries) + "?", consequence, breaks, "Delete")) {
            workspace.edit("Delete " + names(entries), Document.ALONE, before -> {
                GameModule after = Shelving.forgetting(before, Lists.without(entries, before::inherits));
                for (Entry<?> entry : entries) {
                    after = after.without(entry.kind(), entry.id());
                }
                return after;
            });
        }
    }

    void compare(Entry<?> entry) {
        if (isOverride(entry)) {
            prompts.show(
                    entry.name() + ", compared with the inherited "
                            + entry.kind().noun(),
                    new Comparison<>(workspace, entry.kind(), entry.id()).node());
        }
    }

    void revert(Entry<?> entry) {
        if (isOverride(entry)) {
            workspace.edit(
                    "Revert " + entry.name(), Document.ALONE, module -> module.without(entry.kind(), entry.id()));
        }
    }

    private boolean isOverride(Entry<?> entry) {
        boolean override = workspace.module().owns(entry) && workspace.module().inherits(entry);
        if (!override) {
            workspace.refuse(entry.name() + " does not override an inherited entry.");
        }
        return override;
    }

    private static String names(List<Entry<?>> entries) {
        return entries.size() == 1 ? entries.get(0).name() : entries.size() + " entries";
    }
}
