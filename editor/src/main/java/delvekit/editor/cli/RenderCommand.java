package delvekit.editor.cli;

import delvekit.model.content.GameMap;
import delvekit.model.core.Disk;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.window.MapPicture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Draw a whole map to a PNG file. It needs no display.")
final class RenderCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Parameters(index = "1", paramLabel = "map", description = "What to draw.")
    String kind = "";

    @Parameters(index = "2", paramLabel = "ID", description = "The map's id.")
    String id = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.png",
            required = true,
            description = "Where to write the picture.")
    Path output = Path.of("");

    @Option(names = "--cell", paramLabel = "PX", description = "Pixels to a square (default: ${DEFAULT-VALUE}).")
    int cell = 48;

    @Option(names = "--plain", description = "Art only: no grid, light, creatures or markers.")
    boolean plain;

    @Override
    public Integer call() throws IOException {
        if (!kind.equals(Kind.MAP.name())) {
            throw new WrongCall("Only a map can be rendered: delvekit render MODULE map ID -o FILE.png");
        }
        if (cell < 1) {
            throw new WrongCall("--cell must be at least 1.");
        }
        if (Files.isDirectory(output)) {
            throw new WrongCall(output + " is a folder. Give -o the name of a file.");
        }

        GameModule opened = open(module);
        Entry<GameMap> entry = entry(opened, Kind.MAP, id);
        if (entry.value().isPresent()) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(MapPicture.of(opened, entry.value().get(), cell, plain), "png", png);
            Disk.write(output, png.toByteArray());
        }
        return reportFaults(List.of(entry));
    }
}
