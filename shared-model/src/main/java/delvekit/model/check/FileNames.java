package delvekit.model.check;

import delvekit.model.core.Problem;
import delvekit.model.module.GameModule;
import delvekit.model.storage.ModuleWriter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names that Windows or macOS cannot hold, so that a module would not arrive there whole. */
public final class FileNames {
    private static final Pattern DEVICE =
            Pattern.compile("(?i)(?:^|/)(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(?:[./]|$)");
    private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"|?*\\\\\\p{Cntrl}]");
    private static final Pattern LOOSE_END = Pattern.compile("[. ](/|$)");

    private FileNames() {}

    static List<Problem> check(GameModule module) {
        List<Problem> problems = new ArrayList<>();
        Map<String, String> seen = new HashMap<>();
        ModuleWriter.files(module)
                .forEach((file, entry) -> fault(file)
                        .or(() -> Optional.ofNullable(seen.putIfAbsent(
                                        Normalizer.normalize(file, Normalizer.Form.NFC)
                                                .toLowerCase(Locale.ROOT),
                                        file))
                                .map(twin -> "To Windows and macOS this is the same file as " + twin
                                        + ", so one would be lost there."))
                        .ifPresent(why -> problems.add(new Problem(
                                Problem.Severity.ERROR, entry.address(), file, 1, 0, why + " Rename it."))));
        return problems;
    }

    /** Why some system cannot hold a file of this name. */
    public static Optional<String> fault(String file) {
        Matcher device = DEVICE.matcher(file);
        Matcher forbidden = FORBIDDEN.matcher(file);
        return device.find()
                ? Optional.of(
                        "Windows keeps the name \"" + device.group(1) + "\" for a device, and cannot hold this file.")
                : forbidden.find()
                        ? Optional.of("Windows cannot hold a file with " + forbidden.group() + " in its name.")
                        : LOOSE_END.matcher(file).find()
                                ? Optional.of(
                                        "Windows cannot hold a file or folder whose name ends in a full stop or a space.")
                                : Optional.empty();
    }
}
