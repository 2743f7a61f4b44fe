package delvekit.editor.manual;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Disk;
import delvekit.model.module.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static final Path DOCS = Path.of("../docs");

    private static boolean resolves(Path from, String link) throws IOException {
        String[] parts = link.split("#", -1);
        Path file = parts[0].isEmpty() ? from : from.resolveSibling(parts[0]);
        return Files.exists(file)
                && (parts.length == 1
                        || Files.readAllLines(file).stream()
                                .anyMatch(line -> line.startsWith("#")
                                        && MarkdownView.anchor(line).equals(parts[1])));
    }

    @Test
    void everyLinkLeadsToAPageAndHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        try (Stream<Path> pages =
                Stream.concat(Files.walk(DOCS), Stream.of(Path.of("../README.md"), Path.of("../CHANGELOG.md")))) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                Matcher link = Pattern.compile("]\\((?!http)([^)]+)\\)").matcher(Files.readString(page));
                while (link.find()) {
                    if (!resolves(page, link.group(1))) {
                        broken.add(page.getFileName() + ": " + link.group(1));
                    }
                }
            }
        }

        assertThat(broken).isEmpty();
    }

    @Test
    void everyKindButNotesHasAPageOfItsOwn() {
        assertThat(Kind.ALL)
                .allMatch(kind -> Files.exists(DOCS.resolve(Manual.pageFor(kind.name()))))
                .filteredOn(kind -> Manual.pageFor(kind.name()).equals(Manual.CONTENTS))
                .containsExactly(Kind.NOTE);
    }

    @Test
    void theSearchReachesEveryPage() throws IOException {
        assertThat(ManualSearch.pages())
                .containsExactlyInAnyOrderElementsOf(Disk.children(DOCS).stream()
                        .map(file -> file.getFileName().toString())
                        .filter(name -> name.endsWith(".md"))
                        .toList());
        assertThat(ManualSearch.find("Touch attack").get(0).page()).isEqualTo("reference.md");
        assertThat(ManualSearch.find("itembonus"))
                .extracting(ManualSearch.Hit::heading)
                .contains("Formula names");
        assertThat(ManualSearch.find("snerk")).isEmpty();
    }
}
