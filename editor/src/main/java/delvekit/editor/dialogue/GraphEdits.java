package delvekit.editor.dialogue;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.content.map.AuthorNote;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.script.Script;
import delvekit.model.script.YarnNode;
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
record GraphEdits(
        Workspace workspace, String script, ScriptWriter writer, Consumer<ScriptLines> rewrite, Consumer<String> play) {
    void open(ScriptGraph.Card card) {
        card.node()
                .map(node -> Kind.SCRIPT.address(script).at(Integer.toString(node.opening() + 1)))
                .or(() -> ScriptSymbols.ofNode(workspace, card.title()).definition())
                .ifPresentOrElse(workspace::open, () -> writer.addNode(card.title()));
    }

    void pin(YarnNode node, Point2D at) {
        rewrite.accept(
                writer.draft().withHeader(node, "position", Math.round(at.getX()) + "," + Math.round(at.getY())));
    }

    void unpinAll() {
        ScriptLines draft = writer.draft();
        for (YarnNode node : Lists.<YarnNode>changed(new Script(draft.text()).nodes(), Collections::reverse)) {
            draft = draft.withHeader(node, "position", "");
        }
        rewrite.accept(draft);
    }

    /** @param target empty for a new node */
    void link(YarnNode from, Optional<String> target, Node anchor) {
        target.or(() -> workspace.askName("Name the new node").map(writer::freeTitle))
                .ifPresent(title -> {
                    ScriptLines draft = writer.draft();
                    String jump = "<<jump " + title + ">>";
                    Consumer<ScriptLines.Insertion> write = insertion -> {
                        if (target.isPresent()) {
                            writer.write(insertion);
                            return;
                        }
                        rewrite.accept(
                                ScriptLines.of(draft.with(insertion).text().stripTrailing() + "\n"
                                        + CommandBuilder.plain(writer.nodeText(title))));
                        workspace.open(Kind.SCRIPT.address(script).at(Integer.toString(insertion.after() + 2)));
                    };
                    List<Picker.Option> ways = new ArrayList<>(List.of(
                            CommandBuilder.option(
                                    "By a new choice",
                                    "",
                                    () -> write.accept(draft.atEnd(
                                            from, "-> «" + ScriptLines.CHOOSING + "»\n" + ScriptLines.STEP + jump))),
                            CommandBuilder.option("At its end", "jump", () -> write.accept(draft.atEnd(from, jump))),
                            CommandBuilder.option(
                                    "At its end, and come back",
                                    "detour",
                                    () -> write.accept(draft.atEnd(from, jump.replaceFirst("jump", "detour"))))));
                    IntStream.range(from.opening(), Math.min(draft.lines().size(), from.closing() - 1))
                            .filter(line -> draft.isOption(line)
                                    && !draft.lines().get(draft.end(line)).contains("<<jump"))
                            .forEach(line -> ways.add(CommandBuilder.option(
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
                                                    : draft.indent(line) + ScriptLines.STEP,
                                            jump)))));
                    Picker.showBelow(anchor, "How does " + from.title() + " lead to " + title + "?", ways);
                });
    }

    ContextMenu menu(ScriptGraph.Card card) {
        ScriptSymbols symbols = ScriptSymbols.ofNode(workspace, card.title());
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
                                () -> rewrite.accept(writer.draft()
                                        .without(
                                                node.headers().values().stream()
                                                                .mapToInt(YarnNode.Header::number)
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
                                Kind.NOTE,
                                module.freeId(Kind.NOTE, name),
                                new AuthorNote(name, "", Ref.to(title), false))));
    }
}
