package delvekit.model.content;

import delvekit.model.core.Ids;
import delvekit.model.core.Lazy;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The bytes of an author's file. Two are equal when their contents hash alike. */
public abstract sealed class Asset permits Picture, Sound {
    private final byte[] bytes;
    private final Lazy<String> hash;

    Asset(byte[] bytes) {
        this.bytes = bytes;
        this.hash = new Lazy<>(() -> Ids.ofContent(bytes));
    }

    public InputStream open() {
        return new ByteArrayInputStream(bytes);
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** Its bytes without a copy. */
    public ByteBuffer view() {
        return ByteBuffer.wrap(bytes).asReadOnlyBuffer();
    }

    public int size() {
        return bytes.length;
    }
    /** Safe as a file's name. */
    public String hash() {
        return hash.get();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Asset asset && hash().equals(asset.hash());
    }

    @Override
    public final int hashCode() {
        return hash().hashCode();
    }
}
