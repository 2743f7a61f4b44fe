package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.document.Document;
import delvekit.editor.form.FieldEditor;
import delvekit.editor.map.Painter;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ids;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.model.world.World;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.game.Game;
import delvekit.runtime.hud.ActionMenu;
import delvekit.runtime.hud.HudModel;
import delvekit.runtime.window.RenderThread;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** The real editor on a copy of the sample, worked by real keys and clicks. It needs a display and a window manager. */
public final class Desk implements AutoCloseable {
    private static final int PATIENCE_SECONDS = Integer.getInteger("delvekit.patience", 60);

    public final FxRobot robot = new FxRobot();
    private final Stage stage;
    final Shell shell;

    public Desk(Path folder) throws Exception {
        this(sample(folder));
    }

    public static Document sample(Path folder) throws IOException {
        ModuleWriter.create(
                folder, ModuleReader.builtIn("format-1").withManifest(settings -> settings.withId(Ids.mint())));
        return Document.open(folder);
    }

    public Desk(Document document) throws Exception {
        RenderThread.call(() -> true).join();
        FxToolkit.registerPrimaryStage();
        stage = fx(Stage::new);
        shell = fx(() -> new Shell(stage, document));
        robot.targetWindow(stage);
        await(
                "the window",
                () -> fx(() -> stage.isFocused()
                        && stage.getScene().getWidth()
                                >= Screen.getPrimary().getBounds().getWidth() - 10));
    }

    public static <T> T fx(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    public static void await(String what, BooleanSupplier condition) {
        await(() -> what, condition);
    }

    static void await(Supplier<String> what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime())
                    .as(() -> "Waited in vain for " + what.get())
                    .isLessThan(deadline);
            WaitForAsyncUtils.sleep(20, TimeUnit.MILLISECONDS);
        }
    }

    public Workbench workbench() {
        return Platform.isFxApplicationThread() ? shell.workbench() : fx(shell::workbench);
    }

    public GameModule module() {
        return fx(() -> shell.workbench().module());
    }

    GameMap map() {
        return module().find(Kind.MAP, module().manifest().startMap()).orElseThrow();
    }

    String title() {
        return fx(stage::getTitle);
    }

    /** The one on show, since tabs that are behind keep their nodes. */
    public <T extends Node> T node(String query) {
        Supplier<Optional<T>> lookup =
                () -> fx(() -> robot.lookup(query).match(Desk::isShown).tryQuery());
        await(query, () -> lookup.get().isPresent());
        return lookup.get().orElseThrow();
    }

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    public void zoom(int notches) {
        robot.moveTo(this.<Node>node("#painter"), Motion.DIRECT).scroll(notches, VerticalDirection.UP);
    }

    public void click(String query) {
        // A list that has just been filtered makes and places its rows only at the next layout.
        await(query + " to stay put", () -> {
            Node found = node(query);
            List<Object> before = placed(found);
            robot.moveTo(found, Motion.DIRECT);
            return !before.isEmpty() && before.equals(placed(node(query)));
        });
        robot.clickOn(MouseButton.PRIMARY);
    }

    /** Empty for a node that layout has taken away. */
    private static List<Object> placed(Node node) {
        return fx(() -> {
            Optional.ofNullable(node.getScene()).map(Scene::getRoot).ifPresent(root -> {
                root.applyCss();
                root.layout();
            });
            return node.getScene() == null ? List.of() : List.of(node, node.localToScreen(node.getLayoutBounds()));
        });
    }

    public void goTo(String name) {
        robot.push(KeyCode.CONTROL, KeyCode.P);
        node(".picker");
        type(name);
        robot.push(KeyCode.ENTER);
    }

    /** Types with real keys, on an American keyboard. */
    void type(String text) {
        for (char letter : text.toCharArray()) {
            KeyCode key = switch (letter) {
                case '#' -> KeyCode.DIGIT3;
                case '_' -> KeyCode.MINUS;
                case ',' -> KeyCode.COMMA;
                case ' ' -> KeyCode.SPACE;
                default -> KeyCode.getKeyCode(String.valueOf(Character.toUpperCase(letter)));
            };
            // A finger lets go of a key whether or not the editor has answered, or the key would repeat.
            robot.interact(() -> {
                Robot keys = new Robot();
                List<KeyCode> shift = Character.isUpperCase(letter) || letter == '#' || letter == '_'
                        ? List.of(KeyCode.SHIFT)
                        : List.of();
                shift.forEach(keys::keyPress);
                keys.keyType(key);
                shift.forEach(keys::keyRelease);
            });
        }
        // Real keys go round by the display server, and may arrive after the robot has returned.
        await(
                "\"" + text + "\" to arrive",
                () -> fx(() -> Window.getWindows().stream()
                                        .map(window -> window.getScene().getFocusOwner())
                                        .reduce(null, (under, over) -> over instanceof TextField ? over : under)
                                instanceof TextField field
                        ? field.getText().contains(text)
                        : true));
    }

    /** Chooses something from a drawer of the game's menu, by keys. */
    void chooseInMenu(String drawer, String name) {
        List<HudModel.Drawer> drawers = game(game -> game.player().drawers());
        int tabs = drawers.stream().map(each -> each.name().toString()).toList().indexOf(drawer);
        int place = drawers.get(tabs).choices().stream()
                .map(choice -> choice.name().toString())
                .toList()
                .indexOf(name);
        assertThat(place).as(name).isNotNegative();
        robot.push(KeyCode.M)
                .type(KeyCode.TAB, tabs)
                .type(KeyCode.DOWN, place / ActionMenu.COLUMNS)
                .type(KeyCode.RIGHT, place % ActionMenu.COLUMNS)
                .push(KeyCode.ENTER);
    }

    List<String> log() {
        return game(game -> game.hud().log().notes().stream()
                .map(note -> note.text().toString())
                .toList());
    }

    public void edit(UnaryOperator<GameModule> change) {
        robot.interact(() -> shell.workbench().edit("Set up", Document.ALONE, change));
    }

    void fill(String field, String text) {
        Node row = node(reach(field));
        Node input = fx(() -> robot.from(row).lookup(".text-input").query());
        robot.clickOn(input).push(KeyCode.CONTROL, KeyCode.A);
        type(text);
    }

    /** Chooses in one picker after another, by the start of each label. */
    void pick(String... labels) {
        for (String label : labels) {
            node(".picker");
            type(label);
            click(".picker .list-cell:selected");
        }
    }

    /** Scrolls a field of a form into view, and gives the query for it. */
    String reach(String field) {
        String query = "#" + FieldEditor.idOf(field);
        Node row = node(query);
        robot.interact(() -> {
            row.getScene().getRoot().layout();
            for (Node above = row; above != null; above = above.getParent()) {
                if (above instanceof ScrollPane pane && pane.getContent() instanceof Region content) {
                    double top = content.sceneToLocal(row.localToScene(0, 0)).getY();
                    pane.setVvalue((top - 60)
                            / Math.max(
                                    1,
                                    content.getHeight()
                                            - pane.getViewportBounds().getHeight()));
                    pane.layout();
                }
            }
        });
        return query;
    }

    /** Chooses from a field's drop-down list, by the start of a label. */
    void choose(String field, String label) {
        Node row = node(reach(field));
        ComboBox<?> box = fx(() -> robot.from(row).lookup(".combo-box").query());
        robot.interact(box::requestFocus);
        type(label);
        await(
                label + " to be chosen",
                () -> fx(() -> String.valueOf(box.getValue()).regionMatches(true, 0, label, 0, label.length())));
    }

    /** Presses a list's own Add button, which is its last. */
    void add(String field) {
        Parent list = node(reach(field));
        robot.clickOn(
                fx(() -> list.getChildrenUnmodifiable()
                        .get(list.getChildrenUnmodifiable().size() - 1)),
                Motion.DIRECT);
    }

    /** Answers a question that asks for a name. */
    void name(String name) {
        node("#prompt");
        type(name);
        click("OK");
    }

    /** Puts the caret in the script's line that holds some words. */
    void clickLine(String words) {
        CodeArea area = node("#script");
        int at = fx(() -> area.getText().indexOf(words));
        Supplier<Optional<Bounds>> bounds = () -> fx(() -> area.getCharacterBoundsOnScreen(at, at + 1));
        await(words, () -> bounds.get().isPresent());
        robot.clickOn(bounds.get().orElseThrow(), Motion.DIRECT);
    }

    String textOf(String query) {
        Labeled label = node(query);
        return fx(label::getText);
    }

    void altS() {
        boolean playing = title().contains("Playing");
        robot.push(KeyCode.ALT, KeyCode.S);
        await("the hand-off", () -> title().contains("Playing") != playing);
    }

    <T> T game(Function<Game, T> question) {
        return workbench().handoff().pane().ask(question).join().orElseThrow();
    }

    /** Waits until the game wants the player, and its camera has come to rest. */
    World settle() {
        Camera[] last = {null};
        await("the game to settle", () -> {
            WaitForAsyncUtils.sleep(120, TimeUnit.MILLISECONDS);
            Camera before = last[0];
            last[0] = game(Game::camera);
            return game(game -> game.player().waiting())
                    && last[0].equals(before)
                    && !fx(() -> ((Viewport) shell.workbench().handoff().node()).isStale());
        });
        return game(game -> game.player().world());
    }

    /** Where a point of the map is on the screen, in the game or else the painter. */
    Point2D at(double x, double y) {
        boolean playing = title().contains("Playing");
        Node view = node(playing ? "#game" : "#painter");
        Camera camera = playing
                ? game(Game::camera)
                : fx(() -> ((Painter) shell.workbench().front().orElseThrow()).camera());
        return fx(() -> view.localToScreen(camera.screenX(x), camera.screenY(y)));
    }

    Point2D at(Square square) {
        return at(square.x() + 0.5, square.y() + 0.5);
    }

    /** The mean colour that the screen really shows around a point. */
    Color colorAt(Point2D point) {
        List<Color> colors = pixels(new Rectangle2D(point.getX() - 6, point.getY() - 6, 12, 12));
        return Color.color(mean(colors, Color::getRed), mean(colors, Color::getGreen), mean(colors, Color::getBlue));
    }

    private static double mean(List<Color> colors, ToDoubleFunction<Color> channel) {
        return colors.stream().mapToDouble(channel).average().orElseThrow();
    }

    /** The share of a node's place on the screen that has some colour. */
    double share(String query, Predicate<Color> test) {
        Node node = node(query);
        Bounds bounds = fx(() -> node.localToScreen(node.getLayoutBounds()));
        return mean(
                pixels(new Rectangle2D(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight())),
                color -> test.test(color) ? 1 : 0);
    }

    private List<Color> pixels(Rectangle2D region) {
        Image image = fx(() -> new Robot().getScreenCapture(null, region));
        int width = (int) image.getWidth();
        int stride = width > 100 ? 17 : 1;
        return IntStream.iterate(0, i -> i < width * image.getHeight(), i -> i + stride)
                .mapToObj(i -> image.getPixelReader().getColor(i % width, i / width))
                .toList();
    }

    @Override
    public void close() {
        robot.release(new KeyCode[0]);
        robot.interact(stage::hide);
        try {
            WaitForAsyncUtils.checkException();
        } catch (Throwable thrown) {
            throw new AssertionError("The editor threw", thrown);
        }
    }
}
