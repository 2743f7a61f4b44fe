package delvekit.model.content.campaign;

import java.nio.charset.StandardCharsets;

/** The file of an example: a tiny fight with fixed dice. Its keys are letters that the author chooses, so no form describes it. */
public final class ExampleFile {
    private final String text;

    public ExampleFile(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }

    public byte[] bytes() {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
