package delvekit.editor.safety;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Another Java, on this one's class path. */
public final class Jvm {
    private Jvm() {}

    /** With the options of this one, which in a benchmark are the launcher's. */
    public static ProcessBuilder like(Class<?> main, String... arguments) {
        return with(ManagementFactory.getRuntimeMXBean().getInputArguments(), main, arguments)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    public static ProcessBuilder with(List<String> options, Class<?> main, String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(ProcessHandle.current().info().command().orElseThrow()));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    /** All that it printed, and then a line with its exit status. */
    public static String output(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), UTF_8) + "exit " + process.waitFor();
    }

    /** A line of Linux's account of a process, such as VmRSS. */
    public static double megabytes(long pid, String figure) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + pid + "/status")).stream()
                .filter(line -> line.startsWith(figure + ":"))
                .mapToDouble(line -> Double.parseDouble(line.replaceAll("[^0-9]", "")) / 1024)
                .sum();
    }
}
