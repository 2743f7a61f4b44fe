package delvekit.model.engine;

import static delvekit.model.engine.Trials.cast;
import static delvekit.model.engine.Trials.caster;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.CureAllEffect;
import delvekit.model.content.effect.CureEffect;
import delvekit.model.content.effect.DispelEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.LifeAndDeathEffect;
import delvekit.model.content.effect.SavingThrowEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.schema.Json;
import delvekit.model.state.ActiveCondition;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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

    /** Casts it at a creature of some kind that has every trouble a spell could lift, and says whether anything came of it. */
    private static boolean changesAnything(String id, String target, String kind, String alignment) {
        Spell spell = RULES.find(Kind.SPELL, id).orElseThrow();
        List<ActiveCondition> troubles = Effect.all(spell.effects())
                .flatMap(effect -> RULES.all(Kind.CONDITION).entrySet().stream()
                        .filter(each -> effect.equals(
                                        new CureEffect(Ref.to(each.getKey().id())))
                                || each.getValue().keywords().stream()
                                        .map(CureAllEffect::new)
                                        .anyMatch(effect::equals)
                                || (effect instanceof DispelEffect
                                        && each.getKey().id().equals("dazzled")))
                        .limit(1))
                .map(each -> new ActiveCondition(each.getKey(), 9, "c", 1, 10, true))
                .toList();
        Scenario fight = caster(
                        ". B . . . . .\n. A c . . . d\n. . . . . . .",
                        spell.classes().get(0).in().id(),
                        20,
                        id)
                .give(
                        "A",
                        "'abilities': {'intelligence': 30, 'wisdom': 30, 'charisma': 30}, 'rules': [{'type': 'state', 'flag': 'never-provokes'}]")
                .with(Kind.ITEM, "hex", "{'slot': 'neck', 'cursed': true}")
                .give("B", "'equipment': ['hex']")
                .give("d", "'race': 'human'")
                .levels("c", kind, 1)
                .give("c", "'alignment': '" + alignment + "'")
                .dice("/save", Collections.nCopies(20, 1).toArray(Integer[]::new));
        boolean raises = Effect.all(spell.effects())
                .anyMatch(new LifeAndDeathEffect(LifeAndDeathEffect.Outcome.RETURNS_TO_LIFE)::equals);
        fight.state(
                "heroes",
                fight.state().heroes().stream()
                        .map(hero -> hero.id().equals("A") && spell.aim().isAimed()
                                ? hero
                                : hero.withWounds(5)
                                        .withConditions(
                                                hero.id().equals("A")
                                                        ? troubles.stream()
                                                                .filter(held -> !held.condition()
                                                                        .id()
                                                                        .matches("asleep|held|paralyzed|nauseated"))
                                                                .limit(1)
                                                                .toList()
                                                        : troubles)
                                        .withDead(raises))
                        .toList());
        CastSpell cast = new CastSpell(
                "A",
                Ref.to(id),
                target.isEmpty() ? new Square(5, 1) : fight.actor(target).at());
        if (cast.refusal(fight.world()).isPresent()) {
            return false;
        }
        fight.play(cast);
        if (spell.rounds() > 0) {
            fight.pass().pass().pass().pass();
        }
        return !fight.state().here().zones().isEmpty()
                || fight.events(Event.class).stream()
                        .anyMatch(event -> event instanceof Event.DamageTaken
                                || event instanceof Event.Healed
                                || event instanceof Event.ConditionChanged
                                || event instanceof Event.HealthChanged
                                || event instanceof Event.Weakened
                                || event instanceof Event.Moved
                                || event instanceof Event.Teleported
                                || event instanceof Incident.CreatureSummoned
                                || event instanceof Incident.AbilitiesRestored
                                || event instanceof Incident.CurseLifted);
    }

    @ParameterizedTest
    @MethodSource("spells")
    void everySpellTakesEffectAndHasAnIconAndALook(String id) {
        Spell spell = RULES.find(Kind.SPELL, id).orElseThrow();
        assertThat(Stream.of("c", "B", "")
                        .anyMatch(target -> Stream.of("humanoid", "undead", "animal")
                                .anyMatch(kind -> changesAnything(id, target, kind, "neutral-evil")
                                        || changesAnything(id, target, kind, "neutral-good"))))
                .isTrue();
        assertThat(RULES.find(Kind.PICTURE, spell.icon())).isPresent();
        assertThat(RULES.find(Kind.PRESET, spell.visual().preset())).isPresent();
    }

    private static String words(String name) {
        return Arrays.stream(Ids.slug(name.replace("Colour", "Color")).split("-", -1))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    @Test
    void levelRangeAndSaveAreThePublishedOnesOrTheManualSaysOtherwise() throws IOException {
        Path file = Path.of("../../shared/data/srd/spells.json");
        assumeTrue(Files.exists(file), "The shared data folder is absent");
        Map<String, JsonObject> published = Json.parse(Files.readString(file)).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .collect(Collectors.toMap(
                        each -> words(each.get("name").getAsString()), each -> each, (first, second) -> first));
        String manual = Files.readString(Path.of("../docs/spells.md")).replaceAll("\\s+", " ");
        List<Spell> known = RULES.all(Kind.SPELL).values().stream()
                .filter(spell -> published.containsKey(words(spell.name())))
                .toList();
        assertThat(known).hasSizeGreaterThan(100);
        assertThat(known.stream()
                        .filter(spell -> !manual.contains("*" + spell.name() + "*"))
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
