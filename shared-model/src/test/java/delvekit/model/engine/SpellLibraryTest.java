package delvekit.model.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.SavingThrowEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ids;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Json;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every spell that the core rules ship. */
class SpellLibraryTest {
    private static final GameModule RULES = ModuleReader.coreRules();

    static Stream<String> spells() {
        return RULES.ids(Kind.SPELL).stream();
    }

    /** ExampleRunnerTest runs the example, with and without the spell's effects. */
    @ParameterizedTest
    @MethodSource("spells")
    void everySpellHasAnExampleAnIconAndALook(String id) {
        Spell spell = RULES.find(Kind.SPELL, id).orElseThrow();
        assertThat(RULES.entry(Kind.EXAMPLE, "spell-" + id)).isPresent();
        assertThat(RULES.find(Kind.PICTURE, spell.icon())).isPresent();
        assertThat(RULES.find(Kind.PRESET, spell.visual().preset())).isPresent();
    }

    private static String words(String name) {
        return Arrays.stream(Ids.slug(name.replace("Colour", "Color")).split("-", -1))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    @Test
    void levelRangeAndSaveAreThePublishedOnesOrTheEntrySaysOtherwise() throws IOException {
        Path file = Path.of("../../shared/data/srd/spells.json");
        assumeTrue(Files.exists(file), "The shared data folder is absent");
        Map<String, JsonObject> published = Json.parse(Files.readString(file)).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .collect(Collectors.toMap(
                        each -> words(each.get("name").getAsString()), each -> each, (first, second) -> first));

        List<Spell> known = RULES.all(Kind.SPELL).values().stream()
                .filter(spell -> published.containsKey(words(spell.name())))
                .toList();
        assertThat(known).hasSizeGreaterThan(100);
        assertThat(known.stream()
                        .filter(spell -> spell.differences().isBlank())
                        .flatMap(spell -> differences(spell, published.get(words(spell.name())))
                                .map(what -> spell.name() + ": " + what)))
                .isEmpty();
    }

    private static Stream<String> differences(Spell spell, JsonObject facts) {
        Function<String, String> fact = key -> facts.get(key) instanceof JsonPrimitive text
                ? text.getAsString().toLowerCase(Locale.ROOT)
                : "";
        List<String> found = new ArrayList<>();
        Map<String, String> marks = Map.of(
                "bard",
                "brd",
                "cleric",
                "clr",
                "druid",
                "drd",
                "paladin",
                "pal",
                "ranger",
                "rgr",
                "sorcerer",
                "(?:sor/wiz|sor)",
                "wizard",
                "wiz");
        spell.classes().stream()
                .filter(listing -> marks.containsKey(listing.in().id())
                        && !fact.apply("level")
                                .matches(".*" + marks.get(listing.in().id()) + " " + spell.levelFor(listing.in())
                                        + ".*"))
                .forEach(listing -> found.add("level for " + listing.in()));
        String range = fact.apply("range");
        int feet = spell.range().average(name -> 10);
        Stream.of("close 50", "medium 200", "long 800", "touch 0")
                .filter(band -> range.startsWith(band.replaceAll(" .*", ""))
                        && spell.aim().anchor() != Aim.Anchor.CASTER
                        && !band.endsWith(" " + feet))
                .forEach(band -> found.add("range"));
        String save = fact.apply("saving_throw");
        Set<String> ours = Stream.concat(
                        Effect.all(spell.effects()),
                        Effect.all(spell.effects())
                                .filter(ConjureZoneEffect.class::isInstance)
                                .flatMap(effect -> RULES.find(Kind.ZONE, ((ConjureZoneEffect) effect).zone()).stream())
                                .flatMap(zone -> Effect.all(zone.effects())))
                .filter(SavingThrowEffect.class::isInstance)
                .map(effect -> Words.id(((SavingThrowEffect) effect).save()))
                .collect(Collectors.toSet());
        boolean open = save.isEmpty()
                || save.contains("harmless")
                || save.startsWith("see text")
                || (save.contains("see text") && ours.isEmpty());
        if (!open
                && (ours.isEmpty()
                        ? !save.matches("(none|no).*")
                        : ours.stream().noneMatch(save::contains) && !save.contains("see text"))) {
            found.add("save");
        }
        return found.stream();
    }
}
