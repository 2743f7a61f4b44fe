package delvekit.model.core;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Formats that authors have and Delvekit does not read, each with what to do instead. */
public final class ForeignFormats {
    private static final String PICTURE = "Open it in a picture editor, and save it as PNG, JPEG or WebP.";
    private static final String SOUND = "Convert it to Ogg Vorbis or WAV, as the free Audacity can.";
    private static final String TEXT =
            "Copy the stat block out of it, and use File > Paste a Stat Block or save it as a .txt file.";
    private static final int HEAD = 64;

    /** @param start a pattern for its first bytes; empty where only its ending tells */
    private record Format(String name, String endings, String start, String cure) {
        String refusal() {
            return "This is " + name + ", which Delvekit does not read. " + cure;
        }
    }

    private static final List<Format> ALL = List.of(
            new Format("an AVIF picture", "avif", "....ftypavi[fs]", PICTURE),
            new Format("a HEIC picture", "heic|heif", "....ftyp(hei[cx]|mif1)", PICTURE),
            new Format("a JPEG XL picture", "jxl", "\u00ff\n|....JXL ", PICTURE),
            new Format("a Photoshop file", "psd|psb", "8BPS", PICTURE),
            new Format("a GIMP file", "xcf", "gimp xcf", PICTURE),
            new Format("a painting program's own file", "kra|ora|clip|ase|aseprite|afphoto|ai|pdn", "", PICTURE),
            new Format("a game texture or an icon", "tga|dds|ktx2?|exr|ico", "", PICTURE),
            new Format("an MP3 sound", "mp3", "ID3[\2-\4]|\u00ff[\u00fb\u00f3\u00f2]", SOUND),
            new Format("a FLAC sound", "flac", "fLaC", SOUND),
            new Format("an Opus sound", "opus", "OggS.{24}OpusHead", SOUND),
            new Format("an AAC sound", "m4a|aac", "....ftypM4A", SOUND),
            new Format("a WMA sound", "wma", "", SOUND),
            new Format("an AIFF sound", "aiff?", "", SOUND),
            new Format("a MIDI tune", "midi?", "MThd", SOUND),
            new Format(
                    "a video",
                    "mp4|m4v|mov|webm|mkv|avi",
                    "",
                    "Save one frame of it as a PNG, or its sound as Ogg Vorbis."),
            new Format("a PDF document", "pdf", "%PDF-", TEXT),
            new Format("a word processor's document", "docx?|odt|rtf|pages", "\\{\\\\rtf", TEXT),
            new Format("a spreadsheet's own file", "xls[xm]?|ods|numbers", "", "Save it as CSV UTF-8."),
            new Format("a Dungeondraft map", "dungeondraft_map", "", "Export it from Dungeondraft as Universal VTT."),
            new Format("an LDtk project", "ldtk", "", "Export it from LDtk as a Tiled map."),
            new Format(
                    "an archive",
                    "zip|7z|rar|tar|gz",
                    "PK\3\4|7z\u00bc\u00af|Rar!",
                    "Unpack it, and import the files that are in it."));

    private ForeignFormats() {}

    /** By the ending of a file's name. */
    public static Optional<String> refusal(String name) {
        return ALL.stream()
                .filter(format -> name.matches("(?is).*\\.(" + format.endings + ")"))
                .map(Format::refusal)
                .findFirst();
    }

    /** By what a file begins with, whatever it is called. */
    public static Optional<String> refusal(ByteBuffer content) {
        String head = StandardCharsets.ISO_8859_1
                .decode(content.slice(0, Math.min(HEAD, content.limit())))
                .toString();
        if (head.startsWith("version https://git-lfs")) {
            return Optional.of(
                    "This is a Git LFS pointer, not the file itself. Install Git LFS, and run \"git lfs pull\".");
        }
        return ALL.stream()
                .filter(format -> !format.start.isEmpty() && head.matches("(?s)(" + format.start + ").*"))
                .map(Format::refusal)
                .findFirst();
    }
}
