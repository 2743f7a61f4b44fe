package delvekit.editor.importing;

import delvekit.model.core.BadInput;
import delvekit.model.core.Layer;
import delvekit.model.core.Limits;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the cells of a Tiled layer, in any of its encodings. */
final class TiledCells {
    private static final int FURTHEST = 1 << 28;

    private TiledCells() {}

    /** Visits each cell that is not empty, with its tile's global id and flips. */
    static void forEach(ForeignFields layer, Layer.Visitor<Integer> visitor) {
        boolean chunked = layer.has("chunks");
        for (ForeignFields block : chunked ? layer.list("chunks") : List.of(layer)) {
            int width = block.whole("width", 0, 0, Limits.MAP_SIDE);
            int left = chunked ? block.whole("x", 0, -FURTHEST, FURTHEST) : 0;
            int top = chunked ? block.whole("y", 0, -FURTHEST, FURTHEST) : 0;
            int[] cells = decode(layer, block, width * block.whole("height", 0, 0, Limits.MAP_SIDE));
            for (int i = 0; i < cells.length; i++) {
                if (cells[i] != 0) {
                    visitor.visit(left + i % width, top + i / width, cells[i]);
                }
            }
        }
    }

    private static int[] decode(ForeignFields layer, ForeignFields block, int count) {
        String data = block.text("data").strip();
        int[] cells;
        try {
            cells = data.isEmpty()
                    ? new int[count]
                    : layer.text("encoding").equals("base64") && !data.startsWith("[")
                            ? unpack(Base64.getMimeDecoder().decode(data), layer.text("compression"), count)
                            : Pattern.compile("[^\\s,\\[\\]]+")
                                    .matcher(data)
                                    .results()
                                    .mapToInt(number -> Integer.parseUnsignedInt(number.group()))
                                    .toArray();
        } catch (IOException | IllegalArgumentException | MalformedInputException damaged) {
            throw new BadInput("The tiles of layer \"" + layer.text("name") + "\" are damaged or cut short.");
        }
        if (cells.length != count) {
            throw new BadInput("Layer \"" + layer.text("name") + "\" should have " + count + " tiles, but has "
                    + (cells.length > count ? "more." : "only " + cells.length + "."));
        }
        return cells;
    }

    private static int[] unpack(byte[] bytes, String compression, int count) throws IOException {
        InputStream packed = new ByteArrayInputStream(bytes);
        try (InputStream in = switch (compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> new ZstdInputStream(packed);
            default -> throw new BadInput("The compression \"" + compression + "\" is not one of zlib, gzip and zstd.");
        }) {
            IntBuffer ints = ByteBuffer.wrap(in.readNBytes((count + 1) * 4))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            int[] cells = new int[ints.remaining()];
            ints.get(cells);
            return cells;
        }
    }
}
