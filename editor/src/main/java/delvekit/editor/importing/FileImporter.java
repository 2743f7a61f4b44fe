package delvekit.editor.importing;

import delvekit.model.content.Picture;
import delvekit.model.content.Sound;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.ForeignFormats;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.runtime.audio.Wave;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.PicturePyramid;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads an author's file into a module, by the kind of file that it is. */
public final class FileImporter {
    /** What a picture is wanted for. */
    public enum Use {
        BACKDROP,
        TILE_SHEET,
        PROP,
        PORTRAIT,
        ICON,
        PARTICLE,
        PICTURE
    }

    private static final int START = 512;

    public static final List<String> MAPS = List.of("tmx", "tmj", "json", "dd2vtt", "uvtt", "df2vtt");
    public static final List<String> PICTURES =
            List.of("svg", "png", "jpg", "jpeg", "jpe", "jfif", "webp", "gif", "bmp");
    public static final List<String> SOUNDS = List.of("wav", "ogg");

    public static final List<String> SHEETS = List.of("csv", "tsv");
    public static final String YARN_PROJECT = "yarnproject";

    /** @param collisionLayers the names of a Tiled map's layers that block, besides those that say so */
    public record Options(Use use, List<String> collisionLayers) {
        public Options(Use use) {
            this(use, List.of());
        }
    }

    private FileImporter() {}

    /** For a file chooser, which on some systems minds the case. */
    public static List<String> patterns(List<String> extensions) {
        return extensions.stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
    }

    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }

    static String title(Path file) {
        return Words.capital(stem(file).replaceAll("[-_ ]+", " ").strip());
    }

    /** Throws {@link BadInput} for a file that is refused, and the haul is then to be dropped. */
    public static void read(ImportResult result, Path file, Options options) {
        String extension = extension(file);
        ForeignFormats.refusal(file.toString())
                .or(() -> ForeignFormats.refusal(start(file)))
                .ifPresent(refusal -> {
                    throw new BadInput(refusal);
                });
        if (PICTURES.contains(extension)) {
            picture(result, file, options.use());
        } else if (SOUNDS.contains(extension)) {
            Sound sound = new Sound(bytes(file));
            Wave.of(sound);
            result.present(Kind.SOUND, result.asset(Kind.SOUND, "sounds", stem(file), "." + extension, sound));
        } else if (extension.equals("yarn")) {
            result.script(stem(file), new Script(Disk.text(bytes(file))));
        } else if (extension.matches("ts[xj]|t[xj]")) {
            throw new BadInput("This is a Tiled tileset or template. Import a map that uses it, and it comes along.");
        } else if (MAPS.contains(extension)) {
            ForeignFields root = ForeignFields.read(file);
            GameMap map = root.has("resolution") || extension.endsWith("vtt")
                    ? VttMap.read(result, root, file)
                    : new TiledMap(result, root, file, options.collisionLayers()).map();
            result.present(Kind.MAP, result.add(Kind.MAP, map));
        } else {
            other(result, file, options.use());
        }
    }

    /** A file whose ending does not say what it is. */
    private static void other(ImportResult result, Path file, Use use) {
        byte[] bytes = bytes(file);
        if (IntStream.range(0, Math.min(bytes.length, START))
                        .anyMatch(i -> bytes[i] == 0) // UTF-16 has zeros too, and is told by its first two bytes.
                && !new String(bytes, 0, Math.min(2, bytes.length), StandardCharsets.ISO_8859_1)
                        .matches("\u00ff\u00fe|\u00fe\u00ff")) {
            if (Bitmaps.size(new Picture(bytes)).isEmpty()) {
                throw new BadInput(
                        "Delvekit does not read this kind of file. It imports pictures (" + String.join(", ", PICTURES)
                                + "), sounds (wav, ogg), Tiled and Universal VTT maps, Yarn scripts, and stat blocks as text.");
            }
            picture(result, file, use);
            return;
        }
        String text = Disk.text(bytes);
        Optional<String> language =
                SHEETS.contains(extension(file)) ? Spreadsheet.languageOf(text, stem(file)) : Optional.empty();
        if (language.isPresent()) {
            result.translation(language.get(), Spreadsheet.read(result.module(), language.get(), bytes, false));
            return;
        }
        StatBlockImporter.Reading reading = StatBlockImporter.read(result.module(), text);
        reading.parts().forEach(result::add);
        reading.creatures().forEach(creature -> result.present(Kind.CREATURE, result.add(Kind.CREATURE, creature)));
        reading.failures().forEach(result::fail);
        reading.notes().forEach(result::warn);
    }

    private static ByteBuffer start(Path file) {
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return ByteBuffer.wrap(in.readNBytes(START));
        } catch (IOException failure) {
            throw new BadInput(Disk.explain(failure));
        }
    }

    public static String explain(BadInput refused) {
        return (refused.line() > 0 ? "Line " + refused.line() + ": " : "") + refused.getMessage();
    }

    static byte[] bytes(Path file) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new BadInput(file + " is not a file.");
            }
            return Disk.read(file);
        } catch (IOException failure) {
            throw new BadInput(Disk.explain(failure));
        }
    }

    private static void picture(ImportResult result, Path file, Use use) {
        Picture picture = new Picture(bytes(file));
        String folder = switch (use) {
            case BACKDROP -> "backdrops";
            case TILE_SHEET -> "tiles";
            case PROP -> "props";
            case PORTRAIT -> "tokens";
            case ICON -> "icons";
            case PICTURE -> "pictures";
            case PARTICLE -> "particles";
        };
        use(result, result.picture(folder, stem(file), picture), title(file), use);
    }

    /** Makes the entry that a use calls for from a picture that the module has. */
    public static void use(ImportResult result, Ref<Picture> picture, String name, Use use) {
        Bitmaps.Size size = PicturePyramid.of(
                        result.module().find(Kind.PICTURE, picture).orElseThrow())
                .size();
        switch (use) {
            case BACKDROP -> result.present(Kind.MAP, result.add(Kind.MAP, Backdrops.guessed(name, picture, size)));
            case TILE_SHEET ->
                result.present(
                        Kind.TILESET,
                        result.add(
                                Kind.TILESET,
                                Schema.defaults(Tileset.class).withName(name).withPicture(picture)));
            case PROP -> {
                int shortest = Math.min(size.width(), size.height());
                Prop prop = Schema.defaults(Prop.class).withName(name).withPicture(picture);
                result.present(
                        Kind.PROP,
                        result.add(
                                Kind.PROP,
                                prop.withWidth(Math.min(8, Math.round(size.width() / (float) shortest)))
                                        .withHeight(Math.min(8, Math.round(size.height() / (float) shortest)))));
            }
            default -> result.present(Kind.PICTURE, picture);
        }
    }

    /** Under the name of its file. */
    public static void use(ImportResult result, Ref<Picture> picture, Use use) {
        use(result, picture, Words.label(picture.id().replaceAll(".*/|\\.[^.]*$", "")), use);
    }
}
