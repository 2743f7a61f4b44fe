package delvekit.editor.packaging;

import delvekit.model.core.OperatingSystem;
import delvekit.model.core.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A system and a processor that a game can be made for. */
public record Target(OperatingSystem system, boolean arm) {
    public static final Target HERE = of(System.getProperty("os.name", ""), System.getProperty("os.arch", ""));
    public static final List<Target> ALL = Arrays.stream(OperatingSystem.values())
            .flatMap(system -> Stream.of(new Target(system, false), new Target(system, true)))
            .toList();

    static Target of(String system, String processor) {
        return new Target(OperatingSystem.named(system), processor.matches("aarch64|arm64"));
    }

    /** Such as windows-x64. */
    public String id() {
        return Words.id(system) + (arm ? "-arm64" : "-x64");
    }

    public String label() {
        return switch (system) {
            case WINDOWS -> arm ? "Windows on Arm" : "Windows";
            case MACOS -> arm ? "macOS on Apple silicon" : "macOS on Intel";
            case LINUX -> arm ? "Linux on Arm" : "Linux";
        };
    }
}
