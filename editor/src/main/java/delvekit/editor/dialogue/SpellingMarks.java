package delvekit.editor.dialogue;

import delvekit.editor.document.Document;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import javafx.scene.control.IndexRange;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Underlines the doubtful words of a script, and offers to mend the one at the caret. */
final class SpellingMarks {
    private final Workspace workspace;
    private final CodeArea area;
    private final Consumer<Integer> onCount;
    private final LatestQuery checking = new LatestQuery();
    private final LatestQuery suggesting = new LatestQuery();
    private List<IndexRange> doubts = List.of();
    private String checked = "";

    private record Reading(List<IndexRange> doubts, int words) {}

    /** @param onCount given the script's number of words */
    SpellingMarks(Workspace workspace, CodeArea area, Consumer<Integer> onCount) {
        this.workspace = workspace;
        this.area = area;
        this.onCount = onCount;
    }

    void check() {
        GameModule module = workspace.module();
        String text = area.getText();
        checking.ask(() -> read(module, text), reading -> {
            if (text.equals(area.getText())) {
                checked = text;
                doubts = reading.doubts();
                onCount.accept(reading.words());
                area.setStyleSpans(0, over(Highlighting.of(text)));
            }
        });
    }

    private static Reading read(GameModule module, String text) {
        List<IndexRange> found = new ArrayList<>();
        int start = 0;
        int words = 0;
        for (Passage line : Passage.inScript(Kind.SCRIPT.address(""), text)) {
            for (MatchResult word : SpellChecker.of(module).misspelt(line)) {
                found.add(new IndexRange(start + word.start(), start + word.end()));
            }
            start += line.text().length() + 1;
            words += line.count();
        }
        return new Reading(found, words);
    }

    /** The colours with the underlines added. Until the text has been checked again, those that have not moved stay. */
    StyleSpans<Collection<String>> over(StyleSpans<Collection<String>> colours) {
        String text = area.getText();
        StyleSpansBuilder<Collection<String>> marks = new StyleSpansBuilder<>();
        int end = 0;
        for (IndexRange doubt : doubts) {
            int start = doubt.getStart()
                    + (checked.regionMatches(0, text, 0, doubt.getEnd()) ? 0 : text.length() - checked.length());
            if (start >= end && checked.regionMatches(doubt.getStart(), text, start, doubt.getLength())) {
                marks.add(List.of(), start - end).add(List.of("misspelt"), doubt.getLength());
                end = start + doubt.getLength();
            }
        }
        return colours.overlay(
                marks.add(List.of(), text.length() - end).create(),
                (colour, mark) -> Lists.both(List.copyOf(colour), List.copyOf(mark)));
    }

    /** Puts its items at the top of a menu that is opening. */
    void offerIn(List<MenuItem> menu) {
        int caret = area.getCaretPosition();
        doubts.stream()
                .filter(doubt -> checked.equals(area.getText()) && doubt.getStart() <= caret && caret <= doubt.getEnd())
                .findFirst()
                .ifPresent(doubt -> {
                    String word = area.getText(doubt);
                    GameModule module = workspace.module();
                    MenuItem allow = Controls.item(
                            "\"" + word + "\" Is Right",
                            "",
                            () -> workspace.edit(
                                    "Allow " + word, Document.ALONE, before -> SpellChecker.allowing(before, word)));
                    menu.addAll(0, List.of(allow, new SeparatorMenuItem()));
                    suggesting.ask(() -> SpellChecker.of(module).suggestions(word), found -> {
                        if (menu.contains(allow)) {
                            menu.addAll(
                                    0,
                                    found.stream()
                                            .map(each -> Controls.item(each, "", () -> area.replaceText(doubt, each)))
                                            .toList());
                        }
                    });
                });
    }
}
