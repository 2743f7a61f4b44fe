package delvekit.model.content;

import delvekit.model.core.Lazy;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The bytes of an SVG, PNG or JPEG file. Two pictures are equal when their contents hash alike. */
public final class Picture {
    private final byte[] bytes;
    private final Lazy<String> hash;

    public Picture(byte[] bytes) {
        this.bytes = bytes;
        this.hash = new Lazy<>(() -> UUID.nameUUIDFromBytes(bytes).toString());
    }

    public InputStream open() {
        return new ByteArrayInputStream(bytes);
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture picture && hash.get().equals(picture.hash.get());
    }

    @Override
    public int hashCode() {
        return hash.get().hashCode();
    }
}
