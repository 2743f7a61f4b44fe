package delvekit.editor.importing;

import delvekit.model.content.Picture;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.Orientation;
import delvekit.runtime.draw.PicturePyramid;
import delvekit.runtime.draw.Rasters;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Copies the pictures that Tiled files name into the module. */
final class TiledImages {
    private static final int LARGEST_PLACEHOLDER = 2048;

    /** A picture in the module, and its size. */
    record Copied(Ref<Picture> ref, Bitmaps.Size size) {}

    private final ImportResult result;
    private final Map<List<Object>, Copied> copied = new HashMap<>();

    TiledImages(ImportResult result) {
        this.result = result;
    }

    /** A file that another names, if it is there. Maps made on Windows may use its slashes. */
    static Optional<Path> beside(Path file, String name) {
        try {
            return Optional.of(file.resolveSibling(name.replace('\\', '/')))
                    .filter(path -> !name.matches("[\\\\/]{2}.*") && Files.isRegularFile(path));
        } catch (InvalidPathException unspeakable) {
            return Optional.empty();
        }
    }

    static boolean hasOne(ForeignFields owner) {
        return !owner.text("image").isEmpty() || owner.has("imagedata");
    }

    /** The picture of a tileset, tile or layer; a placeholder if it is missing. */
    Copied of(ForeignFields owner, Path file) {
        String source = owner.text("image");
        return copied.computeIfAbsent(
                List.of(file, source, owner.text("imagedata"), owner.text("transparentcolor")), unused -> {
                    String name = source.isEmpty() ? FileImporter.stem(file) : source.replaceFirst(".*[/\\\\]", "");
                    try {
                        Picture picture = (owner.has("imagedata")
                                        ? Optional.of(Base64.getMimeDecoder().decode(owner.text("imagedata")))
                                        : beside(file, source).map(FileImporter::bytes))
                                .map(Picture::new)
                                // Tiled does not turn a photograph upright.
                                .map(Orientation::ignored)
                                .map(found -> keyed(found, owner.text("transparentcolor")))
                                .orElseGet(() -> placeholder(name, owner));
                        return new Copied(
                                result.picture("tiles", name.replaceFirst("\\.[^.]*$", ""), picture),
                                PicturePyramid.of(picture).size());
                    } catch (BadInput | IllegalArgumentException bad) {
                        throw new BadInput(name + ": " + bad.getMessage());
                    }
                });
    }

    private Picture placeholder(String name, ForeignFields owner) {
        result.warn("The image " + name + " is missing, so a placeholder stands in. Replace it in the asset browser.");
        int width = (int) Math.max(1, Math.min(LARGEST_PLACEHOLDER, owner.number("imagewidth", 256)));
        int height = (int) Math.max(1, Math.min(LARGEST_PLACEHOLDER, owner.number("imageheight", 256)));
        // Tinted by name, so that two missing images stay two files to replace.
        int dark = 0xff4a2a5a + (int) (Ids.hash(0, name) & 0x0f0f0f);
        return Rasters.png(
                IntStream.range(0, width * height)
                        .map(i -> (i % width / 8 + i / width / 8) % 2 == 0 ? dark : 0xffb060c0)
                        .toArray(),
                width,
                height);
    }

    /** With one colour made clear. */
    private static Picture keyed(Picture picture, String key) {
        PicturePyramid scales = PicturePyramid.of(picture);
        if (!key.matches("#?\\p{XDigit}{6,8}") || scales.fault().isPresent()) {
            return picture;
        }
        int clear = 0xff000000 | Integer.parseInt(key.substring(key.length() - 6), 16);
        int[] pixels =
                scales.region(0, 0, 0, scales.size().width(), scales.size().height());
        if (Arrays.stream(pixels).noneMatch(pixel -> pixel == clear)) {
            return picture;
        }
        Arrays.setAll(pixels, i -> pixels[i] == clear ? 0 : pixels[i]);
        return Rasters.png(
                Rasters.image(pixels, scales.size().width(), scales.size().height()));
    }
}
