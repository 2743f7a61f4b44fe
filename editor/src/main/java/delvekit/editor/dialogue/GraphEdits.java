package delvekit.editor.dialogue;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Composer;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.content.Note;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;

/** What working the graph does to the text.
 * @param rewrite replaces the whole text, as one step to undo */
record GraphEdits(Workspace workspace, String script, Typist typist, Consumer<Draft> rewrite, Consumer<String> play) {
    void open(Outline.Card card) {
        card.node()
                .map(node -> Kind.SCRIPT.address(script).at(Integer.toString(node.opening() + 1)))
                .or(() -> Symbols.ofNode(workspace, card.title()).definition())
                .ifPresentOrElse(workspace::open, () -> typist.addNode(card.title()));
    }

    void pin(delvekit.model.script.Node node, Point2D at) {
        rewrite.accept(
                typist.draft().withHeader(node, "position", Math.round(at.getX()) + "," + Math.round(at.getY())));
    }

    void unpinAll() {
        Draft draft = typist.draft();
        for (delvekit.model.script.Node node :
                Lists.<delvekit.model.script.Node>changed(new Script(draft.text()).nodes(), Collections::reverse)) {
            draft = draft.withHeader(node, "position", "");
        }
        rewrite.accept(draft);
    }

    /** @param target empty for a new node */
    void link(delvekit.model.script.Node from, Optional<String> target, Node anchor) {
        target.or(() -> workspace.askName("Name the new node").map(typist::freeTitle))
                .ifPresent(title -> {
                    Draft draft = typist.draft();
                    String jump = "<<jump " + title + ">>";
                    Consumer<Draft.Insertion> write = insertion -> {
                        if (target.isPresent()) {
                            typist.write(insertion);
                            return;
                        }
                        rewrite.accept(Draft.of(draft.with(insertion).text().stripTrailing() + "\n"
                                + Composer.plain(typist.nodeText(title))));
                        workspace.open(Kind.SCRIPT.address(script).at(Integer.toString(insertion.after() + 2)));
                    };
                    List<Picker.Option> ways = new ArrayList<>(List.of(
                            Composer.option(
                                    "By a new choice",
                                    "",
                                    () -> write.accept(
                                            draft.atEnd(from, "-> «" + Draft.CHOOSING + "»\n" + Draft.STEP + jump))),
                            Composer.option("At its end", "jump", () -> write.accept(draft.atEnd(from, jump))),
                            Composer.option(
                                    "At its end, and come back",
                                    "detour",
                                    () -> write.accept(draft.atEnd(from, jump.replaceFirst("jump", "detour"))))));
                    IntStream.range(from.opening(), Math.min(draft.lines().size(), from.closing() - 1))
                            .filter(line -> draft.isOption(line)
                                    && !draft.lines().get(draft.end(line)).contains("<<jump"))
                            .forEach(line -> ways.add(Composer.option(
                                    "After: "
                                            + draft.lines()
                                                    .get(line)
                                                    .strip()
                                                    .substring(2)
                                                    .strip(),
                                    "",
                                    () -> write.accept(draft.at(
                                            draft.end(line),
                                            draft.end(line) > line
                                                    ? draft.indent(line + 1)
                                                    : draft.indent(line) + Draft.STEP,
                                            jump)))));
                    Picker.showBelow(anchor, "How does " + from.title() + " lead to " + title + "?", ways);
                });
    }

    ContextMenu menu(Outline.Card card) {
        Symbols symbols = Symbols.ofNode(workspace, card.title());
        ContextMenu menu = new ContextMenu(
                Controls.item("Try It from Here", "", () -> play.accept(card.title())),
                Controls.item("Find Usages", "", symbols::showUsages),
                Controls.item("Rename…", "", symbols::rename),
                Controls.item("Add a Note…", "", () -> note(card.title())));
        workspace.module().all(Kind.NOTE).forEach((ref, note) -> {
            if (note.about().id().equals(card.title())) {
                menu.getItems()
                        .add(Controls.item(
                                "Open the note: " + note.name(),
                                "",
                                () -> workspace.open(Kind.NOTE.address(ref.id()))));
            }
        });
        card.node()
                .ifPresent(node -> menu.getItems()
                        .add(Controls.item(
                                "Delete",
                                "",
                                () -> rewrite.accept(typist.draft()
                                        .without(
                                                node.headers().values().stream()
                                                                .mapToInt(delvekit.model.script.Node.Header::number)
                                                                .min()
                                                                .orElseThrow()
                                                        - 1,
                                                node.closing() - 1)))));
        return menu;
    }

    private void note(String title) {
        workspace
                .askName("A note on " + title)
                .ifPresent(name -> workspace.edit(
                        "New note",
                        Document.ALONE,
                        module -> module.with(
                                Kind.NOTE, module.freeId(Kind.NOTE, name), new Note(name, "", Ref.to(title), false))));
    }
}
