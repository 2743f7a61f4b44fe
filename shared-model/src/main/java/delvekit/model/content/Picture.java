package delvekit.model.content;

/** An SVG, PNG, JPEG or WebP file. */
public final class Picture extends Asset {
    public Picture(byte[] bytes) {
        super(bytes);
    }
}
