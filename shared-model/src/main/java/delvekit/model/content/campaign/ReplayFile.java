package delvekit.model.content.campaign;

import java.nio.charset.StandardCharsets;

/** The file of a replay that a module keeps as a test. Its steps are commands, which only the playtesting code can read. */
public final class ReplayFile {
    private final String text;

    public ReplayFile(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }

    public byte[] bytes() {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
