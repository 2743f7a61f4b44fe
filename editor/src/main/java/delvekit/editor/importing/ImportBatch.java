package delvekit.editor.importing;

import delvekit.model.check.Checker;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Several files imported together. One that is refused does not stop the others. */
public record ImportBatch(ImportResult result, List<Arrival> arrivals, List<Failure> failures) {
    public record Arrival(Path file, Entry<?> entry, List<String> warnings) {}

    public record Failure(Path file, String message) {}

    /** @param reading told of each file's haul as it begins, to show its progress */
    public static ImportBatch of(
            GameModule module, List<Path> given, FileImporter.Options options, Consumer<ImportResult> reading) {
        List<Failure> failures = new ArrayList<>();
        List<Path> files = new ArrayList<>();
        Set<Path> named = given.stream()
                .map(file -> file.toAbsolutePath().normalize())
                .collect(Collectors.toCollection(HashSet::new));
        for (Path file : given) {
            try {
                files.addAll(
                        FileImporter.extension(file).equals(FileImporter.YARN_PROJECT)
                                ? Lists.without(YarnProject.files(file), listed -> !named.add(listed.normalize()))
                                : List.of(file));
            } catch (BadInput refused) {
                failures.add(new Failure(file, FileImporter.explain(refused)));
            }
        }
        ImportResult all = new ImportResult(module);
        List<Map.Entry<Path, ImportResult>> hauls = new ArrayList<>();
        // A sheet translates scripts that may be named after it.
        for (Path file : files.stream()
                .sorted(Comparator.comparing(each -> FileImporter.SHEETS.contains(FileImporter.extension(each))))
                .toList()) {
            ImportResult one = new ImportResult(all.module());
            reading.accept(one);
            try {
                FileImporter.read(one, file, options);
                all.absorb(one);
                hauls.add(Map.entry(file, one));
                one.failures().forEach(message -> failures.add(new Failure(file, message)));
            } catch (BadInput refused) {
                failures.add(new Failure(file, FileImporter.explain(refused)));
            }
        }
        List<Arrival> arrivals = new ArrayList<>();
        hauls.forEach(read -> read.getValue().chief().stream()
                .flatMap(address -> all.module().entry(address).stream())
                .forEach(entry -> arrivals.add(new Arrival(
                        read.getKey(),
                        entry,
                        Lists.both(read.getValue().warnings(entry), problems(all.module(), entry))))));
        return new ImportBatch(all, List.copyOf(arrivals), List.copyOf(failures));
    }

    /** A script is checked once all are in, since they jump to each other. */
    private static List<String> problems(GameModule module, Entry<?> entry) {
        return entry.kind().equals(Kind.SCRIPT)
                ? Checker.check(module, entry).stream()
                        .map(problem -> "Line " + problem.line() + ": " + problem.message())
                        .toList()
                : List.of();
    }
}
