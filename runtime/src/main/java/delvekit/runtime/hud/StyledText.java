package delvekit.runtime.hud;

import delvekit.model.script.Markup;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A line of dialogue, wrapped word by word so that its markup can change weight and colour. */
final class StyledText {
    private static final Pattern WORD = Pattern.compile("\\n|[^\\s]{1,40} *| +");
    private static final double LINE = Theme.SPEECH.size() * 1.3;
    private static final Ink STRESS = Ink.of(0xffe2a8);

    private record Word(String text, double x, int row, Pen.Type type, Ink ink) {}

    private final List<Word> words = new ArrayList<>();
    private int row;

    StyledText(Pen pen, List<Markup.Run> runs, double width) {
        double[] x = {0};
        runs.forEach(run -> {
            Pen.Type type = new Pen.Type(Theme.SPEECH.size(), run.tags().containsKey("b"));
            WORD.matcher(run.text()).results().map(MatchResult::group).forEach(word -> {
                if (word.equals("\n") || (x[0] > 0 && x[0] + pen.width(Text.verbatim(word.strip()), type) > width)) {
                    x[0] = 0;
                    row++;
                }
                words.add(new Word(word.strip(), x[0], row, type, ink(run.tags())));
                x[0] += pen.width(Text.verbatim(word.replace("\n", "")), type);
            });
        });
    }

    private static Ink ink(Map<String, String> tags) {
        String color = tags.getOrDefault("color", "").replace("#", "");
        return color.matches("\\p{XDigit}{6}")
                ? Ink.of(Integer.parseInt(color, 16))
                : tags.containsKey("i") ? STRESS : Theme.TEXT;
    }

    double height() {
        return (row + 1) * LINE;
    }

    void draw(Pen pen, double left, double top) {
        words.forEach(word -> pen.text(
                Text.verbatim(word.text()),
                left + word.x(),
                top + (word.row() + 0.4) * LINE,
                word.type(),
                Pen.Align.LEFT,
                word.ink()));
    }
}
