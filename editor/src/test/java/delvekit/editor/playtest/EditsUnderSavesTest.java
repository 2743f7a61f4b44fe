package delvekit.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EditsUnderSavesTest {
    @Test
    void anyEditLeavesAnySavePlayable() {
        EditsUnderSaves property = new EditsUnderSaves(4);
        IntStream.range(0, 300).forEach(property::check);
        assertThat(property.counts)
                .containsKeys("in a conversation", "in a fight", "exploring", "adjusted", "resize", "delete", "rename")
                .hasSizeGreaterThan(20);
    }
}
