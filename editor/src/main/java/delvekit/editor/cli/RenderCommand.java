package delvekit.editor.cli;

import delvekit.editor.document.OutputFile;
import delvekit.editor.importing.FileImporter;
import delvekit.editor.packaging.MapExport;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Disk;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.PreviewSubject;
import delvekit.runtime.window.MapPicture;
import delvekit.runtime.window.RenderThread;
import delvekit.runtime.window.SpellStrip;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        description =
                "Draw a whole map, or frames of the preview of a spell, preset, zone, condition, action, item or trap, to a PNG file. A map can also be written as Universal VTT. It needs no display.")
final class RenderCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "KIND",
            description = "What to draw: map, spell, preset, zone, condition, action, item or trap.")
    String kind = "";

    @Parameters(index = "2", paramLabel = "ID", description = "As \"list\" prints it.")
    String id = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.png",
            required = true,
            description =
                    "Where to write the picture. A name that ends in .dd2vtt or .uvtt gives a map as Universal VTT.")
    Path output = Path.of("");

    @Option(names = "--cell", paramLabel = "PX", description = "Pixels to a square (default: ${DEFAULT-VALUE}).")
    int cell = 48;

    @Option(
            names = "--plain",
            description = "Art only: no grid, light, creatures or markers on a map, and no words in a preview.")
    boolean plain;

    @Mixin
    Overwriting overwriting = new Overwriting();

    @Override
    public Integer call() throws IOException {
        if (!kind.equals(Kind.MAP.name())
                && PreviewSubject.KINDS.stream().map(Kind::name).noneMatch(kind::equals)) {
            throw new WrongCall(
                    "Only a map, spell, preset, zone, condition, action, item or trap can be rendered: delvekit render MODULE map ID -o FILE.png");
        }
        if (cell < 1) {
            throw new WrongCall("--cell must be at least 1.");
        }
        boolean vtt = FileImporter.extension(output).endsWith("vtt");
        if (vtt && !kind.equals(Kind.MAP.name())) {
            throw new WrongCall("Only a map can be written as Universal VTT.");
        }
        overwriting.require(output, module, vtt ? OutputFile.VTT : OutputFile.PICTURE);

        RenderThread.start();
        GameModule opened = open(module);
        Entry<?> entry = entry(opened, kind(kind), id);
        if (vtt && entry.value().orElse(null) instanceof GameMap map) {
            Disk.write(output, MapExport.vtt(opened, map, cell));
        } else if (entry.value().isPresent()) {
            Disk.write(
                    output,
                    Rasters.png(
                                    entry.value().get() instanceof GameMap map
                                            ? MapPicture.of(opened, map, cell, plain)
                                            : SpellStrip.of(
                                                    PreviewSubject.furnished(
                                                            opened, entry.kind(), entry.id(), PreviewSettings.USUAL),
                                                    PreviewSubject.of(
                                                            opened, entry.kind(), entry.id(), PreviewSettings.USUAL),
                                                    PreviewSettings.USUAL,
                                                    plain))
                            .bytes());
        }
        return reportFaults(List.of(entry));
    }
}
