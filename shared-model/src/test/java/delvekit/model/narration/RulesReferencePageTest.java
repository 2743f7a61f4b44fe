package delvekit.model.narration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Moment;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Disk;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.schema.Field;
import delvekit.model.schema.Part;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's reference is written from the declarations, and from the shipped entries that use them. */
class RulesReferencePageTest {
    private static final Path FRESH = Path.of("target/reference.md");
    private static final List<Kind<?>> KINDS = List.of(
            Kind.SPELL,
            Kind.FEAT,
            Kind.CONDITION,
            Kind.ITEM,
            Kind.ENCHANTMENT,
            Kind.ACTION,
            Kind.TRAIT,
            Kind.ZONE,
            Kind.CLASS,
            Kind.RACE,
            Kind.TEMPLATE,
            Kind.NAMED_TEST,
            Kind.TRAP,
            Kind.TERRAIN,
            Kind.DIFFICULTY,
            Kind.CREATURE);
    private static final Map<String, String> NAMES = Map.ofEntries(
            Map.entry("casterLevel", "the level of whatever the formula belongs to, such as a spell's caster"),
            Map.entry("classLevel", "the same as `casterLevel`; in a class feature, the level in that class"),
            Map.entry("level", "the creature's own level, or its Hit Dice"),
            Map.entry("baseAttack", "the creature's base attack bonus"),
            Map.entry("str", "the Strength modifier"),
            Map.entry("dex", "the Dexterity modifier"),
            Map.entry("con", "the Constitution modifier"),
            Map.entry("int", "the Intelligence modifier"),
            Map.entry("wis", "the Wisdom modifier"),
            Map.entry("cha", "the Charisma modifier"),
            Map.entry("size", "0 for Medium, 1 for Large, -1 for Small, and so on"),
            Map.entry("speed", "the creature's speed, before armor and magic"),
            Map.entry("distance", "the distance to the other party, in feet"),
            Map.entry("naturalAttacks", "the number of the creature's natural attacks"),
            Map.entry("otherLevel", "the other party's level"),
            Map.entry("otherSize", "the other party's size"),
            Map.entry("augment", "the number of extra power points spent"),
            Map.entry("damage", "the damage just dealt, or about to be"),
            Map.entry("rounds", "the number of rounds left to the condition"),
            Map.entry("hitPoints", "the number of hit points that the creature has left"),
            Map.entry("maxHitPoints", "the number of hit points that it has when unhurt"),
            Map.entry("spellLevel", "the level of the spell that is being cast or resisted"),
            Map.entry("count", "which target or repetition this is"),
            Map.entry("charges", "what is left in the condition's pool"),
            Map.entry("chosen", "the number that the user chose"),
            Map.entry("itemBonus", "the armor's whole bonus, or the weapon's enhancement bonus"));

    /** By a record's class, a moment or a formula's name. */
    private final Map<Object, Entry<?>> users = new HashMap<>();

    /** The shortest entry is the easiest to learn from. */
    private void note(Object what, Entry<?> entry) {
        users.merge(what, entry, (known, other) -> other.bytes().length < known.bytes().length ? other : known);
    }

    private void read(Entry<?> entry) {
        Part.root(entry.value().orElseThrow()).forEach(part -> {
            if (part.value() instanceof Formula formula) {
                Pattern.compile("[A-Za-z]{3,}")
                        .matcher(formula.toString())
                        .results()
                        .forEach(name -> note(name.group(), entry));
            } else {
                note(
                        part.value() instanceof Moment moment
                                ? moment
                                : part.value().getClass(),
                        entry);
            }
        });
    }

    private String example(Object what) {
        Entry<?> entry = users.get(what);
        return entry == null
                ? "No shipped entry uses it."
                : "See the " + entry.kind().noun() + " **" + entry.name() + "**.";
    }

    private String cases(Class<?> type) {
        return Stream.of(type.getPermittedSubclasses())
                .flatMap(each -> each.isSealed() ? Stream.of(each.getPermittedSubclasses()) : Stream.of(each))
                .map(Schema::of)
                .sorted(Comparator.comparing(RecordForm::tag))
                .map(form -> {
                    assertThat(form.help()).as("What %s does", form.tag()).isNotBlank();
                    return "\n### " + Words.label(form.tag()) + "\n\n" + form.help() + " " + example(form.type()) + "\n"
                            + fields(form);
                })
                .collect(Collectors.joining());
    }

    private static String fields(RecordForm form) {
        List<Field> shown = Lists.where(form.fields(), Field::shown);
        return (shown.isEmpty()
                        ? ""
                        : "\nIts form has "
                                + shown.stream()
                                        .map(field -> "**" + field.label() + "**")
                                        .collect(Collectors.joining(", "))
                                + ".\n")
                + shown.stream()
                        .filter(field -> !field.help().isEmpty())
                        .map(field -> "- **" + field.label() + ":** " + field.help() + "\n")
                        .collect(Collectors.joining())
                        .replaceFirst("^(?=-)", "\n");
    }

    private static String uses(Moment moment) {
        List<String> uses = Stream.of(
                        Map.entry(Moment.AFTER, "a trigger"),
                        Map.entry(Moment.BEFORE, "an interception"),
                        Map.entry(Moment.FOR_CONDITIONS, "a condition's effects"),
                        Map.entry(Moment.ENDING, "the end of a condition"),
                        Map.entry(Moment.FOR_ZONES, "a zone"))
                .filter(each -> List.of(each.getKey().split(" ")).contains(Words.id(moment)))
                .map(Map.Entry::getValue)
                .toList();
        return "It comes " + moment.phrase() + ", and serves for "
                + String.join(", ", uses).replaceFirst(", ([^,]*)$", " or $1") + ".";
    }

    @Test
    void thePageIsCurrent() throws IOException {
        KINDS.forEach(kind -> ModuleReader.coreRules().entries(kind).forEach(this::read));
        assertThat(NAMES.keySet()).containsExactlyInAnyOrderElementsOf(Formula.VARIABLES);
        String page = """
                # Reference

                This page lists everything that [spells, conditions and other rules](effects.md) are made from. Each comes with an entry of the
                core rules that uses it. Press Ctrl+P and type that entry's name to see how it is put together.

                ## Effects

                An effect is something that happens, such as damage or healing.
                """
                + cases(Effect.class)
                + "\n## Rules\n\nA rule holds for as long as a creature has the feat, item or condition that gives it.\n"
                + cases(Rule.class)
                + "\n## Tests\n\nA test decides whether a rule or an effect applies.\n"
                + cases(Requirement.class)
                + "\n## Moments\n\nA moment is something that a rule, a condition or a zone can wait for.\n\n"
                + Stream.of(Moment.values())
                        .map(moment ->
                                "- **" + Words.label(moment) + ".** " + uses(moment) + " " + example(moment) + "\n")
                        .collect(Collectors.joining())
                + "\n## Formula names\n\nA formula can use these names for numbers.\n\n"
                + Formula.VARIABLES.stream()
                        .map(name -> "- `" + name + "` is " + NAMES.get(name) + ". " + example(name) + "\n")
                        .collect(Collectors.joining());
        Disk.write(FRESH, page.getBytes(UTF_8));
        assertThat(Path.of("../docs/reference.md"))
                .as("Copy " + FRESH.toAbsolutePath() + " over it")
                .hasSameTextualContentAs(FRESH, UTF_8);
    }
}
