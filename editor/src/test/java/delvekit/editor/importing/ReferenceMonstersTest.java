package delvekit.editor.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import delvekit.model.content.Ability;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.StatBlock;
import delvekit.model.storage.ModuleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The reference's monster chapters, pasted an entry at a time, against what we promise and what we ship. */
class ReferenceMonstersTest {
    private static final Path CHAPTERS = Path.of("../../shared/data/srd/text");
    private static final GameModule RULES = ModuleReader.coreRules();

    /** Qualities that do nothing in a fight. Every other one that is left unread counts. */
    private static final Pattern PEACEFUL = Pattern.compile(
            "(?i)(telepathy|tongues|.*empathy|amphibious|hold breath|water breathing|speak with|detect |(also )?see text|keen scent|plane shift|astral projection|planewalk|mimicry"
                    + "|tree dependent|water dependent|freshwater|improved tracking|find (target|master)|dream haunting|guarded thoughts|stone shape|make whole|capsize|alternate form|change shape|mimic shape|natural cunning"
                    + "|double damage against objects|trap sense|poison use|oversized weapon|elemental endurance|aura of (evil|good)|drench|feed|implant|ground manip|unnatural aura|weakness).*");

    private record Pasted(GameModule module, Creature creature) {}

    private static final List<Pasted> PASTED = new ArrayList<>();

    @BeforeAll
    static void paste() throws IOException {
        assumeTrue(Files.exists(CHAPTERS), "The shared data folder is absent");
        try (Stream<Path> files = Files.list(CHAPTERS)) {
            for (Path chapter : files.filter(
                            file -> file.getFileName().toString().startsWith("monsters-"))
                    .sorted()
                    .toList()) {
                for (String entry : Files.readString(chapter).split("(?m)^(?=## )", -1)) {
                    if (entry.contains("Hit Dice: |")) {
                        StatBlockImporter.Reading reading = StatBlockImporter.read(RULES, entry);
                        GameModule module = reading.withParts(RULES);
                        reading.creatures().forEach(creature -> PASTED.add(new Pasted(module, creature)));
                    }
                }
            }
        }
    }

    private static boolean losesAnAbility(Creature creature) {
        return creature.unmodelled().stream()
                .anyMatch(line -> line.startsWith("Special: ")
                        ? !PEACEFUL.matcher(line.substring("Special: ".length()))
                                .matches()
                        : creature.naturalAttacks().stream().anyMatch(attack -> line.startsWith(attack.name() + ": "))
                                && !line.contains("no damage is printed"));
    }

    @Test
    void fewBlocksLoseACombatAbility() {
        assertThat(PASTED).hasSizeGreaterThan(430);
        List<String> losers = PASTED.stream()
                .map(Pasted::creature)
                .filter(ReferenceMonstersTest::losesAnAbility)
                .map(Creature::name)
                .toList();

        assertThat(losers).hasSizeLessThanOrEqualTo(PASTED.size() * 15 / 100);
    }

    private static Set<String> words(String name) {
        return new HashSet<>(List.of(
                BlockWording.plain(name).replace("hellhound", "hell hound").split(" ", -1)));
    }

    /** The shipped creature of the same size and Hit Dice whose name is most like it. */
    private static Optional<CreatureSheet> shipped(CreatureSheet printed, List<CreatureSheet> all) {
        Set<String> name = words(printed.creature().name());
        ToDoubleFunction<CreatureSheet> likeness = sheet -> {
            Set<String> own = words(sheet.creature().name());
            return own.stream().filter(name::contains).count() * 2.0 / (own.size() + name.size());
        };
        return all.stream()
                .filter(sheet -> sheet.size() == printed.size()
                        && sheet.level() == printed.level()
                        && sheet.lacks(Ability.CONSTITUTION) == printed.lacks(Ability.CONSTITUTION)
                        && likeness.applyAsDouble(sheet) >= 0.4)
                .max(Comparator.comparingDouble(likeness));
    }

    private static Map<String, String> attacks(CreatureSheet sheet) {
        Map<String, String> all = new HashMap<>();
        for (AttackProfile with : sheet.attacks()) {
            AttackBonuses.Swing swing = AttackBonuses.Swing.single(with, Set.of());
            Situation now = swing.in(sheet.atRest()).facing(sheet.atRest(), Integer.MAX_VALUE);
            if (with.use() != AttackProfile.Use.EXTRA && with.use() != AttackProfile.Use.UNARMED) {
                all.putIfAbsent(
                        with.name() + " " + with.use() + (with.ranged() ? " at range" : ""),
                        Words.signed(AttackBonuses.attack(now, swing).total())
                                + (with.weapon().damage().isZero()
                                        ? ""
                                        : " " + with.weapon().damage()
                                                + Words.signed(AttackBonuses.damage(now, with)
                                                        .total())));
            }
        }
        return all;
    }

    /** An import is adjusted to the printed numbers, so it stands for the block. A shapechanger is shipped in one form only. */
    @Test
    void shippedMonstersHaveTheirPrintedNumbers() {
        List<CreatureSheet> all = RULES.all(Kind.CREATURE).values().stream()
                .filter(creature -> creature.role() == Creature.Role.MONSTER)
                .map(creature -> new CreatureSheet(RULES, creature))
                .toList();
        List<String> wrong = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (Pasted block : Lists.without(
                PASTED,
                each -> each.creature().name().endsWith(" Form")
                        && !each.creature().name().contains("Hybrid"))) {
            CreatureSheet printed = new CreatureSheet(block.module(), block.creature());
            shipped(printed, all)
                    .ifPresentOrElse(
                            ours -> {
                                for (PublishedStat figure : List.of(
                                        PublishedStat.HIT_POINTS,
                                        PublishedStat.ARMOR_CLASS,
                                        PublishedStat.TOUCH,
                                        PublishedStat.FLAT_FOOTED,
                                        PublishedStat.FORTITUDE,
                                        PublishedStat.REFLEX,
                                        PublishedStat.WILL)) {
                                    if (StatBlock.figure(ours, figure).total()
                                            != StatBlock.figure(printed, figure).total()) {
                                        wrong.add(ours.creature().name() + ": " + figure.key() + " "
                                                + StatBlock.figure(ours, figure).total() + ", printed "
                                                + StatBlock.figure(printed, figure)
                                                        .total() + " ("
                                                + printed.creature().name() + ")");
                                    }
                                }
                                Map<String, String> own = attacks(ours);
                                attacks(printed).forEach((name, numbers) -> {
                                    if (!own.getOrDefault(name, numbers).equals(numbers)) {
                                        wrong.add(ours.creature().name() + ": " + name + " " + own.get(name)
                                                + ", printed " + numbers);
                                    }
                                });
                            },
                            () -> absent.add(printed.creature().name()));
        }
        // The deva's block forgets its uncanny dodge, and the athach's full attack has a penalty for its three weapons.
        assertThat(wrong)
                .extracting(line -> line.replaceFirst("[0-9+].*", "").strip())
                .containsExactlyInAnyOrder(
                        "Astral Deva: flatFooted", "Athach: Morningstar WIELDED", "Athach: Rock PRIMARY at range");
        assertThat(absent).containsExactlyInAnyOrder("Toad", "Shrieker");
    }
}
