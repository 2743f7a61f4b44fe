package delvekit.editor.dialogue;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.model.core.Ids;
import delvekit.model.core.Words;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Instruction;
import delvekit.model.script.Script;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.CodeArea;

/** Writes into the text for the buttons and the graph, as the writer could have, so that the text stays the truth. */
final class ScriptWriter {
    private static final Pattern BLANK = Pattern.compile("«(.*?)»");
    private final Workspace workspace;
    private final CodeArea area;
    private final Runnable alone;

    /** @param alone makes the next change a step of its own to undo */
    ScriptWriter(Workspace workspace, CodeArea area, Runnable alone) {
        this.workspace = workspace;
        this.area = area;
        this.alone = alone;
    }

    ScriptLines draft() {
        return ScriptLines.of(area.getText());
    }

    /** The line that an insertion at the caret follows. */
    int line() {
        return draft().inBody(area.getCurrentParagraph());
    }

    /** Those who speak in this script, the last above the caret first. */
    List<String> speakers() {
        int caret = area.getCurrentParagraph() + 1;
        return new Script(area.getText())
                .steps().stream()
                        .filter(Instruction.Say.class::isInstance)
                        .flatMap(step -> step.lines().stream())
                        .sorted(Comparator.comparingInt(
                                line -> line.number() <= caret ? caret - line.number() : caret + line.number()))
                        .map(DialogueLine::speaker)
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList();
    }

    String freeTitle(String name) {
        return Ids.free(
                        Words.word(name),
                        id -> workspace.module().program().titles().contains(id.replace('-', '_')))
                .replace('-', '_');
    }

    String nodeText(String title) {
        return "\ntitle: " + title + "\n---\n" + speakers().stream().findFirst().orElse("Speaker") + ": «"
                + ScriptLines.SAYING + "»\n===\n";
    }

    void addNode(String title) {
        replace(area.getLength(), area.getLength(), (area.getText().endsWith("\n") ? "" : "\n") + nodeText(title));
    }

    void write(ScriptLines.Insertion insertion) {
        int end = area.getAbsolutePosition(insertion.after(), area.getParagraphLength(insertion.after()));
        replace(end, end, "\n" + insertion.text());
    }

    void reword(UnaryOperator<String> change) {
        int start = area.getAbsolutePosition(line(), 0);
        replace(start, start + area.getParagraphLength(line()), change.apply(area.getText(line())));
    }

    private void replace(int start, int end, String snippet) {
        Matcher blank = BLANK.matcher(snippet);
        alone.run();
        area.replaceText(start, end, CommandBuilder.plain(snippet));
        if (blank.find()) {
            area.selectRange(start + blank.start(), start + blank.end() - 2);
        }
        area.requestFollowCaret();
        area.requestFocus();
    }

    /** Selects a stand-in that follows on this line or the next few, and says whether there was one. */
    boolean nextBlank() {
        int last = Math.min(area.getParagraphs().size() - 1, area.getCurrentParagraph() + 2);
        int from = area.getSelection().getEnd();
        int found = area.getText(from, Math.max(from, area.getAbsolutePosition(last, area.getParagraphLength(last))))
                .indexOf(ScriptLines.SAYING);
        if (found >= 0) {
            area.selectRange(from + found, from + found + ScriptLines.SAYING.length());
        }
        return found >= 0;
    }
}
