package delvekit.model.core;

/** The families of systems that Delvekit runs on. */
public enum OperatingSystem {
    WINDOWS,
    MACOS,
    LINUX;

    public static final OperatingSystem HERE = named(System.getProperty("os.name", ""));

    /** As Java, or a JDK's own notes, call it. */
    public static OperatingSystem named(String name) {
        return name.startsWith("Windows")
                ? WINDOWS
                : name.startsWith("Mac") || name.startsWith("Darwin") ? MACOS : LINUX;
    }
}
