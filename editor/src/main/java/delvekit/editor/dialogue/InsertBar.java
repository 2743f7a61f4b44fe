package delvekit.editor.dialogue;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.check.ScriptVocabulary;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.script.Builtin;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;

/** Buttons that write Yarn, so that nobody has to remember its syntax or type an id. */
final class InsertBar {
    private static final String SOMEONE = "Speaker";
    private final Workspace workspace;
    private final ScriptWriter writer;
    private final FlowPane bar;

    InsertBar(Workspace workspace, ScriptWriter writer) {
        this.workspace = workspace;
        this.writer = writer;
        bar = Controls.styled(
                new FlowPane(
                        button("Line", "mdi2m-message-text-outline", "Something said, below the caret", this::line),
                        button(
                                "Choice",
                                "mdi2s-source-branch",
                                "Something the player can say",
                                ask -> choice(
                                        ask, "-> «" + ScriptLines.CHOOSING + "»\n" + ScriptLines.STEP + saying())),
                        button(
                                "Typed",
                                "mdi2f-form-textbox",
                                "An answer that the player must type, and what comes of a wrong one",
                                ask -> choice(
                                        ask,
                                        "-> «The answer, another way to say it» #" + DialogueLine.TYPED + "\n"
                                                + ScriptLines.STEP + saying() + "\n-> Anything else #"
                                                + DialogueLine.WRONG + "\n" + ScriptLines.STEP + saying())),
                        button(
                                "Check",
                                "mdi2d-dice-d20-outline",
                                "A choice that rolls a skill, and shows its odds",
                                ask -> ask.call(
                                        Builtin.CHECK,
                                        test -> choice(
                                                ask,
                                                "-> «" + ScriptLines.CHOOSING + "»\n" + ScriptLines.STEP
                                                        + block(CommandBuilder.plain(test), true)
                                                                .replace("\n", "\n" + ScriptLines.STEP)))),
                        button(
                                "If",
                                "mdi2h-help-rhombus-outline",
                                "A condition on the choice at the caret, or else on new lines",
                                ask -> ask.ask("On what condition?", ask.conditions(true, this::condition))),
                        button(
                                "Action",
                                "mdi2l-lightning-bolt-outline",
                                "Something that happens in the game",
                                ask -> ask.ask("What happens?", ask.commands(this::below))),
                        button(
                                "Jump",
                                "mdi2d-debug-step-over",
                                "Go on at another node",
                                ask -> ask.ask(
                                        "To which node?",
                                        Picker.choices(
                                                workspace,
                                                ScriptNode.class,
                                                title -> below("<<jump " + title + ">>")))),
                        button(
                                "Node",
                                "mdi2p-plus-box-outline",
                                "A new part of the conversation",
                                ask -> workspace
                                        .askName("Name the node")
                                        .ifPresent(name -> writer.addNode(writer.freeTitle(name))))),
                "entry-tools");
    }

    Node node() {
        return bar;
    }

    private Button button(String label, String icon, String tip, Consumer<CommandBuilder> action) {
        Button button = Controls.button(label, icon, () -> {}, "flat");
        button.setId("insert-" + Words.id(label));
        button.setTooltip(Controls.tooltip(tip));
        button.setFocusTraversable(false);
        button.setOnAction(event -> action.accept(new CommandBuilder(workspace, button)));
        return button;
    }

    private String saying() {
        return writer.speakers().stream().findFirst().orElse(SOMEONE) + ": " + ScriptLines.SAYING;
    }

    private void line(CommandBuilder ask) {
        List<Picker.Option> options = new ArrayList<>();
        Lists.both(writer.speakers(), ScriptVocabulary.cast(workspace.module())).stream()
                .distinct()
                .forEach(name -> options.add(CommandBuilder.option(
                        name, "", () -> below(Script.escaped(name) + ": «" + ScriptLines.SAYING + "»"))));
        options.addAll(
                Math.min(options.size(), writer.speakers().size()),
                List.of(
                        CommandBuilder.option("Narration", "no speaker", () -> below("«What happens.»")),
                        CommandBuilder.option(
                                "Someone else",
                                "type the name",
                                () -> below("«" + SOMEONE + "»: " + ScriptLines.SAYING)),
                        CommandBuilder.option(
                                "A companion who interjects",
                                "said only if in the party",
                                () -> ask.ask(
                                        "Who?",
                                        ScriptVocabulary.cast(workspace.module()).stream()
                                                .map(name -> CommandBuilder.option(
                                                        name,
                                                        "",
                                                        () -> below(
                                                                name + ": «" + ScriptLines.SAYING + "» #interject")))
                                                .toList()))));
        ask.ask("Who speaks?", options);
    }

    private void choice(CommandBuilder ask, String snippet) {
        ScriptLines draft = writer.draft();
        int line = writer.line();
        OptionalInt around = draft.optionAround(line);
        int next = line + 1;
        if (around.isEmpty()) {
            // Just above a group of choices, it joins them.
            writer.write(
                    next < draft.lines().size() && draft.isOption(next)
                            ? draft.at(line, draft.indent(next), snippet)
                            : draft.below(line, snippet));
        } else if (around.getAsInt() == line) {
            writer.write(draft.beside(line, snippet));
        } else {
            ask.ask(
                    "Where does the choice go?",
                    List.of(
                            CommandBuilder.option(
                                    "Beside the choice above",
                                    draft.lines().get(around.getAsInt()).strip(),
                                    () -> writer.write(draft.beside(around.getAsInt(), snippet))),
                            CommandBuilder.option(
                                    "In answer to this line",
                                    draft.lines().get(line).strip(),
                                    () -> below(snippet))));
        }
    }

    private String block(String test, boolean otherwise) {
        return "<<if " + test + ">>\n" + ScriptLines.STEP + saying()
                + (otherwise ? "\n<<else>>\n" + ScriptLines.STEP + saying() : "") + "\n<<endif>>";
    }

    private void condition(String test) {
        boolean rolls = test.matches("(check|save)\\(.*");
        if (writer.draft().isOption(writer.line()) && !rolls) {
            writer.reword(line -> ScriptLines.guarded(line, test));
        } else {
            below(block(test, rolls).replace(ScriptLines.SAYING, "«" + ScriptLines.SAYING + "»"));
        }
    }

    private void below(String snippet) {
        writer.write(writer.draft().below(writer.line(), snippet));
    }
}
