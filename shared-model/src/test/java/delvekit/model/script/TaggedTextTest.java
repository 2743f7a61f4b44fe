package delvekit.model.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TaggedTextTest {
    private static final TaggedText TEXT =
            TaggedText.of(new Script("title: A\n---\nFirst line. #line:one\nSecond line. #line:two // Note\n===\n"));

    private static List<String> idsAfter(String body) {
        return TEXT.edited("title: A\n---\n" + body + "\n===\n").script().lines().stream()
                .map(DialogueLine::id)
                .toList();
    }

    @Test
    void tagsAreHiddenAndRestored() {
        assertThat(TEXT.visible()).doesNotContain("#line");
        assertThat(TEXT.script().text()).contains("Second line. #line:two // Note");
    }

    @Test
    void idsFollowLinesThatAreRewordedOrMoved() {
        assertThat(idsAfter("First line.\nQuite different.")).containsExactly("one", "two");
        assertThat(idsAfter("Second line. // Note\nFirst line.")).containsExactly("two", "one");
    }

    @Test
    void aPastedLineGetsANewId() {
        assertThat(idsAfter("First line.\nFirst line.\nSecond line. // Note"))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .startsWith("one")
                .endsWith("two");
    }
}
