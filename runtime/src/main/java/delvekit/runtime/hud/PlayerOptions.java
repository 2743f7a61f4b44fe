package delvekit.runtime.hud;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import delvekit.model.schema.Schema;
import delvekit.model.text.KeyLabel;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The player's settings, for every module. The numbers are percentages.
 *
 * @param scale of the interface; 0 suits it to the window
 * @param keys those that differ from the usual, the latest last
 */
@RecordBuilder
public record PlayerOptions(
        @Default("100") @Range(min = 0, max = 100, step = 10)
        int volume,

        @Default("60") @Range(min = 0, max = 100, step = 10) int music,

        @Default("100") @Range(min = 0, max = 100, step = 10)
        int effects,

        @Default("100") @Range(min = 50, max = 400, step = 50)
        int speed,

        @Range(min = 0, max = 200, step = 25) int scale,
        boolean fullScreen,
        List<Binding> keys)
        implements PlayerOptionsBuilder.With {
    public static final PlayerOptions USUAL = Schema.defaults(PlayerOptions.class);
    /** What the screens need, in layout pixels. */
    private static final double LEAST_WIDTH = 900;

    private static final double LEAST_HEIGHT = 560;
    private static final double USUAL_HEIGHT = 800;
    /** Beside the editor the game may have less room than its screens need. */
    private static final double SMALLEST = 0.5;

    public record Binding(KeyAction control, List<String> keys) {}

    private static Path file() {
        return Disk.home().resolve("options.json");
    }

    public static PlayerOptions read() throws IOException {
        try {
            return Files.exists(file()) ? Schema.read(PlayerOptions.class, Disk.text(Disk.read(file()))) : USUAL;
        } catch (BadInput bad) {
            throw new IOException(file() + ":" + bad.line() + ": " + bad.getMessage(), bad);
        }
    }

    public void write() throws IOException {
        Disk.write(file(), Schema.write(this).getBytes(StandardCharsets.UTF_8));
    }

    /** How much larger everything is drawn in a window of this size; never so large that a screen would not fit. */
    public double magnification(double width, double height) {
        double wanted =
                scale > 0 ? Math.max(75, scale) / 100.0 : Math.max(1, Math.floor(height / USUAL_HEIGHT * 4) / 4);
        return Math.min(wanted, Math.max(SMALLEST, Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT)));
    }

    public List<String> keysOf(KeyAction control) {
        return keys.stream()
                .filter(each -> each.control() == control)
                .map(Binding::keys)
                .findFirst()
                .orElse(control.usualKeys());
    }

    /** The one that was bound to it last comes first, and is what the key does. */
    public List<KeyAction> controlsOf(String key) {
        return Stream.concat(
                        Lists.<Binding>changed(keys, Collections::reverse).stream()
                                .map(Binding::control),
                        Arrays.stream(KeyAction.values()))
                .distinct()
                .filter(control -> keysOf(control).contains(key))
                .toList();
    }

    /** The others that share a key with it. */
    public List<KeyAction> conflicts(KeyAction control) {
        return keysOf(control).stream()
                .flatMap(key -> controlsOf(key).stream())
                .filter(other -> other != control)
                .distinct()
                .toList();
    }

    /** A key takes the place of its first one; no key takes them all away. */
    public PlayerOptions bind(KeyAction control, String key) {
        List<String> now = key.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(key), keysOf(control).stream().skip(1))
                        .distinct()
                        .toList();
        return withKeys(Lists.plus(Lists.without(keys, each -> each.control() == control), new Binding(control, now)));
    }

    /** Its first key, as it is printed on the keyboard. */
    public String cap(KeyAction control) {
        return keysOf(control).stream().findFirst().map(PlayerOptions::cap).orElse("–");
    }

    public static String cap(String key) {
        return switch (key) {
            case "ESCAPE" -> KeyLabel.ESC.toString();
            case "EQUALS" -> "=";
            case "COMMA" -> ",";
            case "SLASH" -> "/";
            case "MINUS" -> "-";
            case "ADD" -> KeyLabel.PAD_PLUS.toString();
            case "SUBTRACT" -> KeyLabel.PAD_MINUS.toString();
            default -> Words.label(key.replace("DIGIT", "").replace("NUMPAD", "PAD_"));
        };
    }
}
