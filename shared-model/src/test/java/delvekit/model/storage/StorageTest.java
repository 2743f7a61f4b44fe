package delvekit.model.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.check.Checker;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Disk;
import delvekit.model.core.Layer;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StorageTest {
    @TempDir
    Path folder;

    @BeforeEach
    void createModule() throws IOException {
        GameMap map = Schema.defaults(GameMap.class).withBase(Ref.to("grass"));
        Layer.Draft<Ref<Terrain>> painted = map.terrain().draft();
        map.bounds().squares().forEach(square -> painted.set(square.x(), square.y(), Ref.to("dirt")));
        ModuleWriter.create(
                folder, ModuleReader.empty("Test").with(Kind.MAP, "field", map.withTerrain(painted.build())));
    }

    private void put(String file, String text) throws IOException {
        Disk.write(folder.resolve(file), text.getBytes(UTF_8));
    }

    private List<String> save(UnaryOperator<GameModule> edit) throws IOException {
        GameModule opened = ModuleReader.open(folder);
        return ModuleWriter.save(folder, opened.own(), edit.apply(opened).own());
    }

    private List<Problem> problemsIn(String file) throws IOException {
        return Checker.check(ModuleReader.open(folder)).stream()
                .filter(problem -> problem.file().equals(file))
                .toList();
    }

    @Test
    void savingAnUnchangedModuleWritesNothing() throws IOException {
        put("feats/odd.json", "{  \"name\":\"Odd\"}");
        assertThat(save(module -> module)).isEmpty();
    }

    @Test
    void paintingOneSquareChangesOneLine() throws IOException {
        List<String> before = Files.readAllLines(folder.resolve("maps/field.json"));
        save(module -> module.update(
                Kind.MAP, "field", map -> map.withTerrain(map.terrain().with(3, 4, Ref.to("lava")))));
        assertThat(Files.readAllLines(folder.resolve("maps/field.json")))
                .hasSameSizeAs(before)
                .filteredOn(line -> !before.contains(line))
                .containsExactly("    \"4\": \"dirt*3 lava dirt*20\",");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "\"widdth\": 2|Did you mean \"width\"?",
                "\"width\": \"wide\"|expected a number",
                "\"width\": 1.9|whole number",
                "\"width\": 9000|limits of 1 to 8",
                "\"flat\": \"yes\"|true or false",
                "\"name\": \"Twice\"|given twice",
                "\"width\" 2|not valid JSON",
                "<<<<<<< HEAD|merge conflict"
            })
    void aBadFileIsReportedAtItsLineAndNeverTouched(String line, String cause) throws IOException {
        String text = "{\n\"name\": \"Imp\", \"picture\": \"props/chest.svg\",\n" + line + "\n}";
        put("props/imp.json", text);
        assertThat(problemsIn("props/imp.json")).singleElement().satisfies(problem -> {
            assertThat(problem.line()).isEqualTo(3);
            assertThat(problem.message()).contains(cause);
        });
        assertThat(save(module -> module.withManifest(settings -> settings.withAuthor("Us"))))
                .containsExactly("module.json");
        ModuleWriter.format(folder, ModuleReader.open(folder));
        assertThatThrownBy(() -> save(module -> module.with(Kind.PROP, "imp", Schema.defaults(Prop.class))))
                .hasMessageContaining("Mend the errors");
        assertThat(folder.resolve("props/imp.json")).hasContent(text);
    }

    @Test
    void aDanglingReferenceIsReportedAtItsLine() throws IOException {
        put("creatures/imp.json", "{\n\"name\": \"Imp\",\n\"levels\": [],\n\"race\": \"dwraf\"\n}");
        assertThat(problemsIn("creatures/imp.json"))
                .extracting(Problem::toString)
                .containsExactly("creatures/imp.json:4: error: There is no race \"dwraf\". Did you mean \"dwarf\"?");
    }

    @Test
    void aNewerFormatOpensButIsNotRewritten() throws IOException {
        put("module.json", "{\"name\": \"Next\",\n\"format\": 99}");
        put("feats/odd.json", "{  \"name\":\"Odd\"}");
        assertThat(problemsIn("module.json"))
                .anyMatch(problem -> problem.line() == 2 && problem.message().contains("format 99"));
        assertThat(ModuleWriter.format(folder, ModuleReader.open(folder))).isEmpty();
        assertThat(ModuleReader.open(folder).find(Kind.FEAT, "odd")).isPresent();
    }

    @Test
    void aFileAsWindowsSavesItReadsTheSame() throws IOException {
        put("feats/Odd.JSON", "\uFEFF{\r\n\t\"description\": \"Café\",\r\n\t\"name\": \"Odd\"\r\n}\r\n");
        assertThat(ModuleReader.open(folder)
                        .find(Kind.FEAT, "Odd")
                        .orElseThrow()
                        .description())
                .isEqualTo("Café");
    }

    @Test
    void aSaveThatFailsChangesNoFile() throws IOException {
        put("feats", "A file where the folder should be");
        String before = Files.readString(folder.resolve("module.json"));
        assertThatThrownBy(() -> save(module -> module.withManifest(settings -> settings.withAuthor("Us"))
                        .with(Kind.FEAT, "odd", Schema.defaults(Feat.class))))
                .isInstanceOf(IOException.class);
        assertThat(folder.resolve("module.json")).hasContent(before);
        assertThat(folder.resolve(SaveLock.STAGING)).doesNotExist();
    }

    @Test
    void aLinkOutOfTheModuleIsNotFollowed(@TempDir Path outside) throws IOException {
        Files.createSymbolicLink(folder.resolve("feats"), outside);
        Files.writeString(outside.resolve("secret.json"), "{}");
        assertThat(ModuleReader.open(folder).entry(Kind.FEAT, "secret")).isEmpty();
        assertThat(problemsIn("feats"))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("reads nothing outside");
    }

    @Test
    void aSaveOfAnotherModuleOrANewerFormatIsRefused() throws IOException {
        GameModule module = ModuleReader.open(folder);
        put("other.save", "{\"format\": 1, \"module\": \"other\"}");
        put("newer.save", "{\"format\": 99, \"unheardOf\": 1}");
        assertThatThrownBy(() -> SavedGame.read(folder.resolve("other.save"), module))
                .hasMessageContaining("save of the module \"other\"");
        assertThatThrownBy(() -> SavedGame.read(folder.resolve("newer.save"), module))
                .hasMessageContaining("newer than this Delvekit");
    }
}
