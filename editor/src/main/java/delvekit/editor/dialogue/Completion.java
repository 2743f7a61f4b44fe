package delvekit.editor.dialogue;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.check.ScriptVocabulary;
import delvekit.model.module.GameModule;
import delvekit.model.script.Builtin;
import delvekit.model.script.Mention;
import delvekit.model.script.YarnFunction;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.CodeArea;

/** Offers the commands, functions, variables and ids that could stand at the caret. */
final class Completion {
    private static final int SHOWN = 8;
    private static final double ROW = 24;
    private static final double WIDTH = 440;
    private static final Map<String, String> KEYWORDS = new TreeMap<>(Map.ofEntries(
            Map.entry("if ", "Only on a condition"),
            Map.entry("elseif ", "Otherwise, on another condition"),
            Map.entry("else>>", "Otherwise"),
            Map.entry("endif>>", ""),
            Map.entry("set $", "Set a variable"),
            Map.entry("declare $", "Declare a variable"),
            Map.entry("jump ", "Go on at another node"),
            Map.entry("detour ", "Run another node, and come back"),
            Map.entry("return>>", "End this node"),
            Map.entry("stop>>", "End the conversation"),
            Map.entry("once>>", "Only the first time"),
            Map.entry("endonce>>", ""),
            Map.entry("enum ", "Declare a set of cases"),
            Map.entry("case ", ""),
            Map.entry("endenum>>", "")));

    /** @param text what is written, which may go on past the word */
    record Offer(String text, String about) {
        String word() {
            return text.replaceFirst("(>>| \\$?|\\(\"?\\)?)$", "");
        }
    }

    /** @param start the column of what is typed so far */
    record Offers(int start, List<Offer> all) {}

    private final Workspace workspace;
    private final CodeArea area;
    private final ListView<Offer> list = Controls.styled(new ListView<>(), "completion");
    private int start;

    Completion(Workspace workspace, CodeArea area) {
        this.workspace = workspace;
        this.area = area;
        list.setManaged(false);
        list.setVisible(false);
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW);
        list.setCellFactory(Controls.cells(offer -> Controls.row(
                Controls.whole(new Label(offer.word())),
                Controls.styled(new Label(offer.about()), "text-muted", "text-small"))));
        list.setOnMouseClicked(event -> accept());
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hide());
        // A bracket that has been closed for the writer is typed over.
        area.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            String line = area.getText(area.getCurrentParagraph());
            if (event.getCharacter().equals(">")
                    && line.substring(area.getCaretColumn()).matches(">>?")
                    && !line.substring(0, area.getCaretColumn()).endsWith(" ")) {
                area.moveTo(area.getCaretPosition() + 1);
                hide();
                event.consume();
            }
        });
    }

    Node node() {
        return list;
    }

    /** @param before the line up to the caret */
    static Offers offers(GameModule module, String before, boolean header) {
        // One more letter makes a word of what is not yet begun.
        Optional<Mention> found = Mention.inLine(before + "x", header).stream()
                .filter(mention -> mention.end() == before.length() + 1 && !before.matches("\\s*title\\s*:.*"))
                .reduce((outer, inner) -> inner);
        if (found.isEmpty()) {
            return new Offers(0, List.of());
        }
        Mention mention = found.get();
        String typed = before.substring(mention.start()).toLowerCase(Locale.ROOT);
        Stream<Offer> all = mention.sort()
                .map(sort -> ScriptVocabulary.of(module, sort, mention.before()).entrySet().stream()
                        .map(each -> new Offer(each.getKey(), each.getValue())))
                .orElseGet(() -> names(mention.before().equals("<<")));
        return new Offers(
                mention.start(),
                all.filter(offer -> offer.word().toLowerCase(Locale.ROOT).contains(typed)
                                || (mention.sort().isPresent()
                                        && offer.about()
                                                .toLowerCase(Locale.ROOT)
                                                .startsWith(typed)))
                        .sorted(Comparator.comparing(
                                        (Offer offer) -> !offer.word().equalsIgnoreCase(typed))
                                .thenComparing(offer ->
                                        !offer.word().toLowerCase(Locale.ROOT).startsWith(typed)))
                        .toList());
    }

    private static Stream<Offer> names(boolean commands) {
        Stream<Offer> game = Arrays.stream(Builtin.values())
                .filter(each -> each.isCommand() == commands)
                .map(each -> new Offer(
                        each.word() + (each.parameters().isEmpty() ? commands ? ">>" : "()" : commands ? " " : "(\""),
                        each.help()));
        return commands
                ? Stream.concat(
                        KEYWORDS.entrySet().stream().map(each -> new Offer(each.getKey(), each.getValue())), game)
                : Stream.concat(
                        game,
                        Arrays.stream(YarnFunction.values())
                                .map(each -> new Offer(each.word() + (each.namesANode() ? "(\"" : "("), each.help())));
    }

    /** @param asked by Ctrl+Space, which offers functions before a letter of one is typed too */
    void update(boolean asked) {
        int line = area.getCurrentParagraph();
        String before = area.getText(line).substring(0, area.getCaretColumn());
        Offers offers = offers(
                workspace.module(),
                before,
                Mention.headers(ScriptLines.of(area.getText()).lines()).get(line));
        String typed = before.substring(offers.start());
        start = area.getAbsolutePosition(line, offers.start());
        boolean function = offers.all().stream().anyMatch(offer -> offer.text().contains("("));
        list.getItems().setAll(offers.all());
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
        list.setVisible(!offers.all().isEmpty()
                && (asked
                        || !(offers.all().get(0).word().equals(typed)
                                || (function
                                        && (typed.length() < 2
                                                || typed.matches("and|or|not|to|is|as|if|eq|lt|gt|true|false"))))));
        area.layout();
        area.getCaretBounds().map(list.getParent()::screenToLocal).ifPresent(caret -> {
            Bounds room = list.getParent().getLayoutBounds();
            double height = Math.min(SHOWN, offers.all().size()) * ROW + 4;
            list.resizeRelocate(
                    Math.max(0, Math.min(caret.getMinX() - 20, room.getWidth() - WIDTH)),
                    caret.getMaxY() + height > room.getHeight() ? caret.getMinY() - height : caret.getMaxY() + 2,
                    Math.min(WIDTH, room.getWidth()),
                    height);
        });
    }

    void hide() {
        list.setVisible(false);
    }

    /** Says whether the key was the list's. */
    boolean takes(KeyEvent event) {
        if (!list.isVisible()) {
            return false;
        }
        switch (event.getCode()) {
            case DOWN -> list.getSelectionModel().selectNext();
            case UP -> list.getSelectionModel().selectPrevious();
            case ENTER, TAB -> accept();
            case ESCAPE -> hide();
            default -> {
                if (event.getCode().isNavigationKey() || event.isShortcutDown()) {
                    hide();
                }
                return false;
            }
        }
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - SHOWN / 2));
        return true;
    }

    private void accept() {
        Offer offer = list.getSelectionModel().getSelectedItem();
        String after = area.getText(area.getCurrentParagraph()).substring(area.getCaretColumn());
        String rest = after.replaceFirst("^[\\p{L}\\p{N}_-]+", "");
        hide();
        boolean closing = rest.isBlank() && offer.text().matches(".* \\$?");
        area.replaceText(
                start,
                area.getCaretPosition() + after.length() - rest.length(),
                rest.isBlank() || offer.text().contains("(") || (offer.text().endsWith(" ") && !rest.startsWith(" "))
                        ? offer.text() + (closing ? ">>" : "")
                        : offer.word());
        area.moveTo(area.getCaretPosition() - (closing ? 2 : 0));
        area.requestFocus();
    }
}
