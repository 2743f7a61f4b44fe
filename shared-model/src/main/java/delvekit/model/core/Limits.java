package delvekit.model.core;

/** Past one of these, input is refused at once and the limit is named. */
public final class Limits {
    public static final int MAP_SIDE = 1024;
    public static final int PICTURE_SIDE = 16_384;
    public static final long FILE_BYTES = 512L << 20;
    /** Of a JSON or Yarn file, which takes many times its size once it is read. */
    public static final int TEXT_BYTES = 64 << 20;

    public static final int JSON_VALUES = 2_000_000;
    /** Of one file. More would tell nothing new. */
    public static final int FAULTS = 1000;

    public static final long MODULE_BYTES = 4L << 30;
    public static final int MODULE_FILES = 100_000;
    public static final int NESTING = 64;
    /** In feet. */
    public static final int REACH = 300;

    public static final int DICE = 1000;
    public static final int SCRIPT_STEPS = 100_000;
    public static final int TRIGGER_DEPTH = 32;
    /** Of a loop that content could otherwise keep going for ever. */
    public static final int REPEATS = 1000;

    private Limits() {}
}
