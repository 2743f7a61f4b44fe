package delvekit.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import delvekit.editor.document.CrashLog;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.gl.NoGraphics;
import delvekit.runtime.window.Alerts;
import delvekit.runtime.window.RenderThread;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code delvekit} command. It must not extend JavaFX's Application, or it could not start from the class path. */
@Command(
        name = "delvekit",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.class,
        description =
                "Make, playtest and correct modules for a turn-based party RPG. With no command, opens the editor.",
        footerHeading = "%n",
        footer = "Exit status: 0 done; 1 the content has errors or a check failed; 2 a wrong call.")
public final class Main implements CommandLine.IVersionProvider {
    static final int FAILED = 1;
    static final int WRONG_CALL = 2;
    private static final List<Class<?>> COMMANDS = List.of(
            EditCommand.class,
            PlayCommand.class,
            NewCommand.class,
            CheckCommand.class,
            FormatCommand.class,
            ListCommand.class,
            ShowCommand.class,
            ImportCommand.class,
            RenderCommand.class,
            SimulateCommand.class,
            BalanceCommand.class,
            ReplayCommand.class,
            ExamplesCommand.class,
            ExploreCommand.class,
            TalkCommand.class,
            StringsCommand.class,
            MergeCommand.class,
            PackCommand.class);

    public static void main(String[] arguments) {
        // Picocli would open every jar in search of Groovy, and load the database classes for options that no command
        // has.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time|net)\\..*");
        // Nearly every command needs them, and the other core is idle while the options are read.
        ForkJoinPool.commonPool().execute(ModuleReader::coreRules);
        // A console shows its own code page. What goes to a file or a program is always UTF-8.
        Charset charset = Optional.ofNullable(System.console())
                .map(java.io.Console::charset)
                .orElse(UTF_8);
        System.exit(run(
                new PrintWriter(new OutputStreamWriter(System.out, charset), true),
                new PrintWriter(new OutputStreamWriter(System.err, charset), true),
                arguments));
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        String[] call = arguments.length == 0 ? new String[] {"edit"} : arguments;
        CommandLine line = new CommandLine(new Main());
        // Reading all the commands' options would add a tenth of a second to every start.
        List<Class<?>> called = Lists.without(
                COMMANDS, type -> !type.getAnnotation(Command.class).name().equals(call[0]));
        (called.isEmpty() ? COMMANDS : called).forEach(line::addSubcommand);
        line.setOut(out).setErr(err).setExpandAtFiles(false).setExecutionExceptionHandler((thrown, command, parsed) -> {
            Throwable failure = RenderThread.cause(thrown);
            if (!(failure instanceof IOException
                    || failure instanceof BadInput
                    || failure instanceof NoGraphics
                    || failure instanceof WrongCall)) {
                tell(err, CrashLog.log(thrown));
                return FAILED;
            }
            tell(err, failure instanceof IOException io ? Disk.explain(io) : String.valueOf(failure.getMessage()));
            return failure instanceof WrongCall ? WRONG_CALL : FAILED;
        });
        try {
            return line.execute(call);
        } catch (OutOfMemoryError full) {
            err.println("delvekit: This needs more than the "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of memory that Java may use. Set JAVA_TOOL_OPTIONS to a higher limit, such as -Xmx4g.");
            return FAILED;
        }
    }

    @Override
    public String[] getVersion() {
        return new String[] {
            "Delvekit " + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
                    + ", module format " + Manifest.FORMAT
        };
    }

    private static void tell(PrintWriter err, String failure) {
        err.println("delvekit: " + failure);
        Alerts.show(failure);
    }
}
