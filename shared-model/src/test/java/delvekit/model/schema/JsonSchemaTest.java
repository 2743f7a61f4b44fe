package delvekit.model.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class JsonSchemaTest {
    private static final Path PUBLISHED = Path.of("../docs/schemas");
    private static final Path FRESH = Path.of("target/schemas");

    private final Map<Kind<?>, com.networknt.schema.JsonSchema> validators = new HashMap<>();

    @BeforeAll
    static void generate() throws IOException {
        JsonSchema schema = new JsonSchema();
        for (Kind<?> kind : Lists.without(Kind.ALL, each -> !each.hasForm() && !each.equals(Kind.REPLAY))) {
            String pointer = schema.define(kind.hasForm() ? kind.type() : Replay.class);
            Disk.write(
                    FRESH.resolve(kind.name() + ".json"),
                    Json.print(Json.object("$schema", JsonSchema.DRAFT, "$ref", "definitions.json" + pointer))
                            .getBytes(UTF_8));
        }
        Disk.write(FRESH.resolve("definitions.json"), schema.text().getBytes(UTF_8));
    }

    private Set<ValidationMessage> faults(Kind<?> kind, String text) {
        return validators
                .computeIfAbsent(
                        kind,
                        unused -> JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                                .getSchema(FRESH.resolve(kind.name() + ".json").toUri()))
                .validate(text, InputFormat.JSON);
    }

    @Test
    void thePublishedSchemasAreCurrent() {
        String[] names = FRESH.toFile().list();
        assertThat(PUBLISHED.toFile().list()).containsExactlyInAnyOrder(names);
        for (String name : names) {
            assertThat(PUBLISHED.resolve(name))
                    .as("Copy %s over it", FRESH.toAbsolutePath())
                    .hasSameTextualContentAs(FRESH.resolve(name), UTF_8);
        }
    }

    @Test
    void soundFilesAreValidAndFaultyOnesAreNot() {
        for (Entry<?> entry : Lists.without(
                ModuleReader.builtIn("format-1").entries(), each -> !each.kind().hasForm())) {
            assertThat(faults(entry.kind(), Disk.text(entry.canonical().bytes())))
                    .as(entry.file())
                    .isEmpty();
        }
        assertThat(faults(Kind.FEAT, "{\"rulez\": []}")).isNotEmpty();
        assertThat(faults(Kind.MAP, "{\"width\": 5000}")).isNotEmpty();
        assertThat(faults(Kind.SPELL, "{\"effects\": [{\"type\": \"tickle\"}]}"))
                .isNotEmpty();
    }
}
