package delvekit.editor.dialogue;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.script.Builtin;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.javafx.FontIcon;

/** Buttons that write Yarn, so that nobody has to remember its syntax or type an id. */
final class InsertBar {
    /** In a snippet, the part between these is selected, ready to be typed over. */
    private static final Pattern BLANK = Pattern.compile("«(.*?)»");

    private final Workspace workspace;
    private final CodeArea area;
    private final HBox bar;

    InsertBar(Workspace workspace, CodeArea area) {
        this.workspace = workspace;
        this.area = area;
        Button jump = Controls.button("Jump", "mdi2d-debug-step-over", () -> {}, "flat");
        jump.setOnAction(event ->
                Picker.showBelow(jump, Picker.nodes(workspace.module(), title -> insert("<<jump " + title + ">>"))));
        bar = Controls.styled(
                Controls.row(
                        Controls.button(
                                "Line",
                                "mdi2m-message-text-outline",
                                () -> insert("«Speaker: What they say.»"),
                                "flat"),
                        Controls.button(
                                "Choice",
                                "mdi2s-source-branch",
                                () -> insert("-> «What the player says.»\n    Speaker: The answer."),
                                "flat"),
                        builtins("If", "mdi2h-help-rhombus-outline", false),
                        builtins("Action", "mdi2l-lightning-bolt-outline", true),
                        jump,
                        Controls.button("Node", "mdi2p-plus-box-outline", this::addNode, "flat")),
                "entry-tools");
    }

    Node node() {
        return bar;
    }

    private Button builtins(String label, String icon, boolean commands) {
        Button button = Controls.button(label, icon, () -> {}, "flat");
        UnaryOperator<String> wrap =
                text -> commands ? text : "<<if " + text + ">>\n    Speaker: Said only then.\n<<endif>>";
        Picker.Option variable = new Picker.Option(
                commands ? "Set a variable" : "A variable is true",
                "",
                () -> new FontIcon(icon),
                () -> insert(wrap.apply(commands ? "<<set $«name» = true>>" : "$«name»")));
        button.setOnAction(event -> Picker.showBelow(
                button,
                Lists.plus(
                        Arrays.stream(Builtin.values())
                                .filter(builtin -> builtin.isCommand() == commands)
                                .map(builtin -> {
                                    String usage = builtin.usage().replace("NUMBER", "«1»")
                                            + (builtin == Builtin.GOLD || builtin == Builtin.VISITED_COUNT
                                                    ? " >= «2»"
                                                    : "");
                                    return new Picker.Option(
                                            builtin.help(),
                                            "",
                                            () -> new FontIcon(icon),
                                            () -> builtin.target()
                                                    .ifPresentOrElse(
                                                            type -> Picker.showBelow(
                                                                    button,
                                                                    Picker.targets(
                                                                            workspace.module(),
                                                                            type,
                                                                            id -> insert(wrap.apply(usage.replaceFirst(
                                                                                    "[A-Z]+",
                                                                                    Matcher.quoteReplacement(id)))))),
                                                            () -> insert(wrap.apply(usage))));
                                })
                                .toList(),
                        variable)));
        return button;
    }

    private void addNode() {
        String title = Ids.free(
                        "New_Node", id -> workspace.module().program().titles().contains(id.replace('-', '_')))
                .replace('-', '_');
        write(area.getLength(), "\ntitle: «" + title + "»\n---\nSpeaker: What they say.\n===\n");
    }

    /** Below the caret's line, or at the nearest place inside a node, at the same depth. */
    private void insert(String snippet) {
        List<String> lines = List.of(area.getText().split("\n", -1));
        int caret = area.getCurrentParagraph();
        int above = IntStream.rangeClosed(0, caret)
                .filter(i -> lines.get(i).matches("\\s*(---|===|title:).*"))
                .max()
                .orElse(0);
        int line = lines.get(above).contains("---")
                ? caret
                : lines.get(above).contains("===")
                        ? Math.max(0, above - 1)
                        : IntStream.range(caret, lines.size())
                                .filter(i -> lines.get(i).contains("---"))
                                .findFirst()
                                .orElse(caret);
        String text = lines.get(line);
        String indent = text.substring(0, text.length() - text.stripLeading().length())
                + (text.strip().matches("(->|<<(if|else)).*") && !snippet.startsWith("->") ? "    " : "");
        write(area.getAbsolutePosition(line, text.length()), ("\n" + snippet).replace("\n", "\n" + indent));
    }

    private void write(int position, String snippet) {
        Matcher blank = BLANK.matcher(snippet);
        area.insertText(position, snippet.replaceAll("[«»]", ""));
        if (blank.find()) {
            area.selectRange(position + blank.start(), position + blank.end() - 2);
        }
        area.requestFollowCaret();
        area.requestFocus();
    }
}
