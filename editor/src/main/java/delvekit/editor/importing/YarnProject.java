package delvekit.editor.importing;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import delvekit.model.core.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A {@code .yarnproject}, which lists scripts and the sheets of their translations. */
final class YarnProject {
    private static final int DEEPEST = 12;

    private YarnProject() {}

    /** Its scripts, and then its sheets. */
    static List<Path> files(Path project) {
        ForeignFields root = ForeignFields.read(project);
        Path folder = project.toAbsolutePath().normalize().resolveSibling("");
        List<Path> files = new ArrayList<>(
                matching(folder, root.has("sourceFiles") ? texts(root, "sourceFiles") : List.of("**/*.yarn")));
        files.removeAll(matching(folder, texts(root, "excludeFiles")));
        if (files.isEmpty()) {
            throw new BadInput("This Yarn project lists no script that is beside it.");
        }
        ForeignFields languages = root.child("localisation");
        for (String language : languages.json().keySet()) {
            String sheet = languages.child(language).text("strings");
            if (!language.equals(root.text("baseLanguage")) && !sheet.isEmpty() && !sheet.startsWith("unity:")) {
                files.add(folder.resolve(sheet.replace('\\', '/').replaceAll("[\\p{Cntrl}<>:\"|?*]|^/+", "")));
            }
        }
        return files;
    }

    private static List<String> texts(ForeignFields root, String name) {
        return root.json().get(name) instanceof JsonArray array
                ? array.asList().stream()
                        .filter(JsonElement::isJsonPrimitive)
                        .map(JsonElement::getAsString)
                        .toList()
                : List.of();
    }

    private static List<Path> matching(Path folder, List<String> patterns) {
        List<Path> found = new ArrayList<>();
        for (String given : patterns) {
            String pattern = given.replace('\\', '/');
            String fixed = pattern.replaceFirst("[^/]*[*?].*|[^/]*$", "");
            try {
                Path start = folder.resolve(fixed).normalize();
                // To Yarn, **/ is any number of folders; to Java it is at least one.
                PathMatcher glob = folder.getFileSystem()
                        .getPathMatcher("glob:"
                                + pattern.substring(fixed.length())
                                        .replaceAll("[\\[\\]{}]", "\\\\$0")
                                        .replace("**/", "{**/,}"));
                try (Stream<Path> all = Files.isDirectory(start) ? Files.walk(start, DEEPEST) : Stream.empty()) {
                    all.filter(file ->
                                    FileImporter.extension(file).equals("yarn") && glob.matches(start.relativize(file)))
                            .sorted()
                            .forEach(found::add);
                }
            } catch (IOException | UncheckedIOException | IllegalArgumentException failure) {
                throw new BadInput("The scripts \"" + given + "\" cannot be listed: " + failure.getMessage());
            }
        }
        return found;
    }
}
