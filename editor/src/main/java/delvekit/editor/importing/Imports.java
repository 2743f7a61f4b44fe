package delvekit.editor.importing;

import delvekit.model.content.GameMap;
import delvekit.model.content.Picture;
import delvekit.model.content.Prop;
import delvekit.model.content.Sound;
import delvekit.model.content.Tileset;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.runtime.audio.Wave;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.Pyramid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Reads an author's file into a module, by the kind of file that it is. */
public final class Imports {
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

    public static final List<String> MAPS = List.of("tmx", "tmj", "json", "dd2vtt", "uvtt", "df2vtt");
    public static final List<String> PICTURES = List.of("svg", "png", "jpg", "jpeg", "webp", "gif", "bmp");
    public static final List<String> SOUNDS = List.of("wav", "ogg");

    private Imports() {}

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
    public static void read(Haul haul, Path file, Use use) {
        String extension = extension(file);
        if (PICTURES.contains(extension)) {
            picture(haul, file, use);
        } else if (SOUNDS.contains(extension)) {
            Sound sound = new Sound(bytes(file));
            Wave.of(sound);
            haul.present(Kind.SOUND, haul.asset(Kind.SOUND, "sounds", stem(file), "." + extension, sound));
        } else if (extension.equals("yarn")) {
            haul.script(stem(file), new Script(Disk.text(bytes(file))));
        } else if (extension.matches("ts[xj]|t[xj]")) {
            throw new BadInput("This is a Tiled tileset or template. Import a map that uses it, and it comes along.");
        } else if (MAPS.contains(extension)) {
            Fields root = Fields.read(file);
            GameMap map = root.has("resolution") || extension.endsWith("vtt")
                    ? VttMap.read(haul, root, file)
                    : new TiledMap(haul, root, file).map();
            haul.present(Kind.MAP, haul.add(Kind.MAP, map));
        } else {
            StatBlocks.Reading reading = StatBlocks.read(haul.module(), Disk.text(bytes(file)));
            reading.creatures().forEach(creature -> haul.present(Kind.CREATURE, haul.add(Kind.CREATURE, creature)));
            reading.failures().forEach(haul::fail);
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

    private static void picture(Haul haul, Path file, Use use) {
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
        use(haul, haul.picture(folder, stem(file), picture), title(file), use);
    }

    /** Makes the entry that a use calls for from a picture that the module has. */
    public static void use(Haul haul, Ref<Picture> picture, String name, Use use) {
        Bitmaps.Size size = Pyramid.of(haul.module().find(Kind.PICTURE, picture).orElseThrow())
                .size();
        switch (use) {
            case BACKDROP -> haul.present(Kind.MAP, haul.add(Kind.MAP, Backdrops.guessed(name, picture, size)));
            case TILE_SHEET ->
                haul.present(
                        Kind.TILESET,
                        haul.add(
                                Kind.TILESET,
                                Schema.with(
                                        Schema.with(Schema.defaults(Tileset.class), "name", name),
                                        "picture",
                                        picture)));
            case PROP -> {
                int shortest = Math.min(size.width(), size.height());
                Prop prop = Schema.with(Schema.with(Schema.defaults(Prop.class), "name", name), "picture", picture);
                haul.present(
                        Kind.PROP,
                        haul.add(
                                Kind.PROP,
                                Schema.with(
                                        Schema.with(
                                                prop,
                                                "width",
                                                Math.min(8, Math.round(size.width() / (float) shortest))),
                                        "height",
                                        Math.min(8, Math.round(size.height() / (float) shortest)))));
            }
            default -> haul.present(Kind.PICTURE, picture);
        }
    }

    /** Under the name of its file. */
    public static void use(Haul haul, Ref<Picture> picture, Use use) {
        use(haul, picture, Words.label(picture.id().replaceAll(".*/|\\.[^.]*$", "")), use);
    }
}
