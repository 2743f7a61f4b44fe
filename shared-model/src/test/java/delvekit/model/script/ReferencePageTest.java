package delvekit.model.script;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The reference page is written from the declarations. */
class ReferencePageTest {
    private static String table(String title, String headings, Stream<String> rows) {
        return "\n## " + title + "\n\n| " + headings + " |\n|" + "---|".repeat(headings.split(" \\| ", -1).length)
                + "\n" + rows.map(row -> "| " + row + " |\n").collect(Collectors.joining());
    }

    @Test
    void itIsUpToDate() throws IOException {
        String page =
                "# Script reference\n\nAn argument in brackets may be left out. One that is not explained [below](#arguments) is the id of an entry of that kind.\nA function's arguments go in quotation marks, unless they are numbers.\n"
                        + table(
                                "Commands",
                                "Command | Does",
                                Arrays.stream(Builtin.values())
                                        .filter(Builtin::isCommand)
                                        .map(each -> "`" + each.usage() + "` | " + each.help()))
                        + table(
                                "The game's functions",
                                "Function | Gives | Meaning",
                                Arrays.stream(Builtin.values())
                                        .filter(each -> !each.isCommand())
                                        .map(each -> "`" + each.usage() + "` | " + each.result() + " | " + each.help()))
                        + table(
                                "Arguments",
                                "Argument | Is",
                                Arrays.stream(Parameter.values())
                                        .filter(each -> !each.help().isEmpty() && each != Parameter.VARIABLE)
                                        .map(each -> each + " | " + Words.capital(each.help())))
                        + table(
                                "Yarn's functions",
                                "Function | Gives | Meaning",
                                Arrays.stream(YarnFunction.values())
                                        .map(each -> "`" + each.word()
                                                + each.signature().parameters().stream()
                                                        .map(type -> type.isEmpty() ? "any" : type)
                                                        .collect(Collectors.joining(", ", "(", ")"))
                                                + "` | " + each.signature().result() + " | " + each.help()));
        Path fresh = Files.writeString(Path.of("target/script-reference.md"), page);
        assertThat(Path.of("../docs/script-reference.md"))
                .as("Copy " + fresh.toAbsolutePath() + " over it")
                .hasSameTextualContentAs(fresh);
    }
}
