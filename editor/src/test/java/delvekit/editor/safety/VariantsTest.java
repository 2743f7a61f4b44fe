package delvekit.editor.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.FormattingStyle;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import delvekit.editor.cli.Main;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A module as people save it reads as the clean one does, in any locale. */
class VariantsTest {
    private static final GameModule CLEAN = ModuleReader.builtIn("format-1");

    @TempDir
    Path top;

    private static JsonElement reversed(JsonElement json) {
        if (json instanceof JsonArray array) {
            array.asList().replaceAll(VariantsTest::reversed);
        } else if (json instanceof JsonObject object) {
            JsonObject turned = new JsonObject();
            Lists.<String>changed(List.copyOf(object.keySet()), Collections::reverse)
                    .forEach(key -> turned.add(key, reversed(object.get(key))));
            return turned;
        }
        return json;
    }

    private Path untidy() throws IOException {
        Path folder = top.resolve("Le pont brûlé");
        for (Entry<?> entry : CLEAN.own().all()) {
            String text = Disk.text(entry.bytes());
            String json = entry.kind().hasForm()
                    ? new GsonBuilder()
                            .setFormattingStyle(FormattingStyle.PRETTY.withIndent("\t"))
                            .create()
                            .toJson(reversed(JsonParser.parseString(text)))
                    : text;
            Disk.write(
                    folder.resolve(entry.file().replace(".json", ".JSON").replace(".yarn", ".YARN")),
                    ("\uFEFF" + json.replace("\n", "\r\n")).getBytes(UTF_8));
        }
        return folder;
    }

    private static List<String> contents(GameModule module) {
        return module.own().all().stream()
                .map(entry -> entry.id() + Disk.text(entry.canonical().bytes()))
                .toList();
    }

    @Test
    void anUntidyFolderAndAZipWithItAtTheTopReadTheSame() throws IOException {
        Path folder = untidy();
        Path zip = top.resolve("Pont.ZIP");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip));
                Stream<Path> files = Files.walk(folder)) {
            out.putNextEntry(new ZipEntry("__MACOSX/._module.json"));
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(new ZipEntry(top.relativize(file).toString().replace('\\', '/')));
                Files.copy(file, out);
            }
        }
        assertThat(contents(ModuleReader.open(folder))).isEqualTo(contents(CLEAN));
        assertThat(contents(ModuleReader.open(zip))).isEqualTo(contents(CLEAN));
    }

    private static List<String> session(String language, Path module) throws Exception {
        List<String> outputs = new ArrayList<>();
        for (String command :
                List.of("check", "show creature hero-wizard", "show spell magic-missile", "simulate ambush --runs 3")) {
            List<String> words = new ArrayList<>(List.of(command.split(" ")));
            words.add(1, module.toString());
            outputs.add(Jvm.output(Jvm.with(
                            List.of("-Duser.language=" + language, "-XX:TieredStopAtLevel=1"),
                            Main.class,
                            Lists.plus(words, "--json").toArray(String[]::new)))
                    .replaceAll("\"seconds\": [\\d.]+", ""));
        }
        return outputs;
    }

    @Test
    void turkishAndGermanGiveWhatEnglishDoes() throws Exception {
        Path folder = untidy();
        List<String> english = session("en", folder);
        assertThat(english).allMatch(output -> output.endsWith("exit 0"));
        assertThat(session("tr", folder)).isEqualTo(english);
        assertThat(session("de", folder)).isEqualTo(english);
    }
}
