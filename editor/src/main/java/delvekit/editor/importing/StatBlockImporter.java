package delvekit.editor.importing;

import delvekit.model.content.BonusType;
import delvekit.model.content.Picture;
import delvekit.model.content.Save;
import delvekit.model.content.Size;
import delvekit.model.content.Skill;
import delvekit.model.content.creature.Body;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.EnlargesWeaponRule;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.content.rule.SkillBonusRule;
import delvekit.model.core.BadInput;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.AttackList;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.StatBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns published stat blocks into creatures. It reads inputs, lets the rules derive the rest, and keeps each difference as an adjustment. */
public final class StatBlockImporter {
    /**
     * What a text held.
     *
     * @param parts the actions and conditions that were made for the creatures, under ids that are free in the module
     * @param failures one message for each block that could not be read
     * @param notes one for each paragraph that is no part of a block
     */
    public record Reading(List<Creature> creatures, List<Entry<?>> parts, List<String> failures, List<String> notes) {
        public static final Reading NOTHING = new Reading(List.of(), List.of(), List.of(), List.of());

        public GameModule withParts(GameModule module) {
            return parts.stream().reduce(module, GameModule::with, (first, last) -> last);
        }
    }

    private static final int LONGEST_QUOTE = 160;
    private static final int HIGHEST_TREASURE = 20;
    private static final int MOST_SPEED_CHANGE = 60;

    private final CreatureDraft draft;
    private final StatBlockText block;

    private StatBlockImporter(GameModule module, StatBlockText block) {
        this.block = block;
        draft = new CreatureDraft(module, block);
    }

    public static Reading read(GameModule module, String text) {
        List<Creature> creatures = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        List<StatBlockText> blocks = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        List<StatBlockText> scraps = new ArrayList<>();
        try {
            CompactBlocks.read(module, PastedText.tidy(text), blocks::add, between -> {
                List<String> around = new ArrayList<>();
                List<StatBlockText> found = StatBlockSplitter.read(
                        between, words -> BodyReader.type(module, words).isPresent(), around::add);
                if (found.stream()
                        .anyMatch(block -> block.rows().containsKey(BlockRow.HIT_DICE)
                                || block.rows().containsKey(BlockRow.ABILITIES))) {
                    blocks.addAll(found);
                    passedOver.addAll(around);
                } else {
                    scraps.addAll(found);
                    Stream.of(between.split("\n\\s*\n", -1))
                            .map(String::strip)
                            .filter(paragraph -> !paragraph.isEmpty())
                            .forEach(passedOver::add);
                }
            });
        } catch (BadInput tooLong) {
            return new Reading(List.of(), List.of(), List.of(tooLong.getMessage()), List.of());
        }
        if (blocks.isEmpty()) {
            // Each then says what it lacks.
            blocks.addAll(scraps);
            passedOver.clear();
        }
        List<Entry<?>> parts = new ArrayList<>();
        GameModule grown = module;
        for (StatBlockText block : blocks) {
            try {
                StatBlockImporter importer = new StatBlockImporter(grown, block);
                creatures.add(importer.creature());
                parts.addAll(importer.draft.parts());
                grown = importer.draft.module;
            } catch (BadInput bad) {
                failures.add(
                        (blocks.size() > 1 && !block.title().isEmpty() ? block.title() + ": " : "") + bad.getMessage());
            }
        }
        return new Reading(
                List.copyOf(creatures),
                List.copyOf(parts),
                List.copyOf(failures),
                passedOver.stream()
                        .filter(paragraph -> !paragraph.strip().equalsIgnoreCase("combat"))
                        .map(paragraph -> paragraph.replace('\n', ' '))
                        .map(paragraph -> "Not read, as no part of a stat block: "
                                + (paragraph.length() > LONGEST_QUOTE
                                        ? paragraph.substring(0, LONGEST_QUOTE) + "…"
                                        : paragraph))
                        .toList());
    }

    /** What an author should look at after an import. */
    public static List<String> warnings(Creature creature) {
        return Lists.both(
                creature.adjustments().stream()
                        .map(each -> "Adjusted " + Words.plain(each.stat())
                                + (each.attack().isEmpty() ? "" : " of " + each.attack()) + " by "
                                + Words.signed(each.amount()) + " to match the published number.")
                        .toList(),
                creature.unmodelled().stream()
                        .map(line -> "Not modelled. " + line)
                        .toList());
    }

    private Creature creature() {
        new BodyReader(draft).read();
        FeatReader featReader = new FeatReader(draft);
        AttackReader attackReader = new AttackReader(draft);
        featReader.feats();
        featReader.specials();
        featReader.armor();
        attackReader.read();
        keepPrintedDice();
        new AbilityReader(draft).read();
        gradeSaves();
        excuseFeats();
        baseSpeed();
        token();
        habitat();
        CreatureSheet sheet = draft.sheet();
        for (PublishedStat figure : PublishedStat.OF_THE_CREATURE) {
            published(figure)
                    .ifPresent(number -> draft.adjust(
                            figure, number, StatBlock.figure(sheet, figure).total(), ""));
        }
        Stream.of(BlockRow.INITIATIVE, BlockRow.SPEED, BlockRow.ARMOR_CLASS, BlockRow.BASE_ATTACK, BlockRow.SAVES)
                .filter(label -> block.row(label).isEmpty())
                .forEach(label -> draft.skip("Missing, and left to the rules", label.title()));
        attackReader.reconcile();
        skills();
        Leftovers.list(draft);
        return draft.creature();
    }

    private Optional<Integer> published(PublishedStat figure) {
        String armor = block.row(BlockRow.ARMOR_CLASS);
        return switch (figure) {
            case HIT_POINTS ->
                BlockWording.after("^", block.row(BlockRow.HIT_POINTS))
                        .or(() -> BlockWording.find(
                                        "([0-9][0-9,]{0,5}) ?(?:hp|hit points)|(?:hp|\\() ?([0-9]{1,5})\\b",
                                        block.row(BlockRow.HIT_DICE))
                                .map(match ->
                                        BlockWording.number(Objects.requireNonNullElse(match.group(1), match.group(2))
                                                .replace(",", ""))));
            case INITIATIVE -> BlockWording.after("^", block.row(BlockRow.INITIATIVE));
            case ARMOR_CLASS -> BlockWording.after("^", armor);
            case TOUCH -> BlockWording.after("touch", armor);
            case FLAT_FOOTED -> BlockWording.after("flat[- ]*footed", armor);
            case BASE_ATTACK -> BlockWording.after("^", block.row(BlockRow.BASE_ATTACK));
            case GRAPPLE ->
                BlockWording.after("^", block.row(BlockRow.GRAPPLE))
                        .or(() -> BlockWording.after("/", block.row(BlockRow.BASE_ATTACK)));
            default ->
                BlockWording.after("\\b" + Words.id(figure).substring(0, 3) + "[a-z]*\\.?", block.row(BlockRow.SAVES));
        };
    }

    /** Standard treasure is the module's table for its challenge rating, where there is one. */
    private void habitat() {
        draft.set(Creature::withEnvironment, block.row(BlockRow.ENVIRONMENT));
        draft.set(
                Creature::withGrowth,
                BlockWording.all(
                                "([0-9]{1,3})(?:\\+| ?- ?[0-9]{1,3})? ?(?:HD)? ?\\((\\w+)\\)",
                                block.row(BlockRow.ADVANCEMENT))
                        .stream()
                        .flatMap(match -> BlockWording.mentioned(Size.class, match.group(2)).stream()
                                .filter(size ->
                                        size.compareTo(draft.creature().body().size()) > 0)
                                .map(size -> new Creature.Growth(
                                        Math.max(1, Math.min(200, BlockWording.number(match.group(1)))), size)))
                        .toList());
        String table = "treasure-"
                + Math.max(1, Math.min(HIGHEST_TREASURE, (int) draft.creature().challenge()));
        BlockWording.find(
                        "^(double |triple )?standard$",
                        block.row(BlockRow.TREASURE).strip())
                .filter(unused -> draft.module.entry(Kind.LOOT_TABLE, table).isPresent())
                .ifPresent(match -> {
                    draft.set(Creature::withTreasure, Ref.to(table));
                    draft.set(
                            Creature::withHoards,
                            match.group(1) == null ? 1 : match.group(1).matches("(?i)d.*") ? 2 : 3);
                });
    }

    /** Printed dice already have what a feat adds to them. */
    private void keepPrintedDice() {
        for (NaturalAttack attack : draft.creature().naturalAttacks()) {
            Formula printed = attack.weapon().damage();
            if (draft.sheet().attacks().stream()
                    .noneMatch(with -> with.name().equals(attack.name())
                            && with.weapon().damage().equals(printed))) {
                // Dice that nothing grows into are kept by taking the growth off again.
                NaturalAttack kept = Stream.of(Size.SMALL, Size.TINY)
                        .map(size -> AttackList.resized(printed, size))
                        .filter(less -> AttackList.resized(less, Size.LARGE).equals(printed))
                        .findFirst()
                        .map(less -> attack.withWeapon(attack.weapon().withDamage(less)))
                        .orElse(attack.withRules(Lists.plus(attack.rules(), new EnlargesWeaponRule(-1))));
                draft.set(
                        Creature::withNaturalAttacks,
                        draft.creature().naturalAttacks().stream()
                                .map(each -> each.equals(attack) ? kept : each)
                                .toList());
            }
        }
    }

    /** A block that gives one speed has already counted its armor and its class's swiftness in it. */
    private void baseSpeed() {
        Body body = draft.creature().body();
        if (DerivedStats.speed(draft.sheet().atRest()).total() != body.speed()
                && !block.row(BlockRow.SPEED).isBlank()
                && BlockWording.find("base", block.row(BlockRow.SPEED)).isEmpty()) {
            IntStream.rangeClosed(0, 2 * MOST_SPEED_CHANGE / Square.FEET)
                    .map(step -> body.speed() + (step % 2 == 0 ? -step / 2 : (step + 1) / 2) * Square.FEET)
                    .filter(speed -> speed >= 0 && speed <= 500)
                    .mapToObj(speed -> body.withSpeed(speed))
                    .filter(tried -> DerivedStats.speed(new CreatureSheet(
                                                    draft.module,
                                                    draft.creature().withBody(tried))
                                            .atRest())
                                    .total()
                            == body.speed())
                    .min(Comparator.comparing(tried -> tried.speed() % 10 != 0))
                    .ifPresent(found -> draft.set(Creature::withBody, found));
        }
    }

    /** A block does not say which saves are good, so each is read as whichever of good and poor its number is nearer to. */
    private void gradeSaves() {
        for (Save save : Save.values()) {
            published(PublishedStat.valueOf(save.name())).ifPresent(number -> {
                Creature.HitDice usual = draft.creature().hitDice();
                draft.set(
                        Creature::withHitDice,
                        Arrays.stream(Creature.Grade.values())
                                .map(grade -> switch (save) {
                                    case FORTITUDE -> usual.withFortitude(grade);
                                    case REFLEX -> usual.withReflex(grade);
                                    case WILL -> usual.withWill(grade);
                                })
                                .min(Comparator.comparingInt(dice -> Math.abs(number
                                        - DerivedStats.save(
                                                        new CreatureSheet(
                                                                        draft.module,
                                                                        draft.creature()
                                                                                .withHitDice(dice))
                                                                .atRest(),
                                                        save)
                                                .total())))
                                .orElseThrow());
            });
        }
    }

    /** A published creature has its feats whether or not it could choose them here. */
    private void excuseFeats() {
        BuildRules build = new BuildRules(draft.module, draft.creature());
        List<Creature.Pick> picks = new ArrayList<>();
        int slots = build.pools().get(build.pools().size() - 1).size();
        for (Creature.Pick pick : draft.creature().feats()) {
            boolean bonus = pick.bonus()
                    || picks.stream().filter(each -> !each.bonus()).count() >= slots
                    || build.unmet(draft.module
                                    .find(Kind.FEAT, pick.feat())
                                    .orElseThrow()
                                    .prerequisites())
                            .isPresent();
            picks.add(new Creature.Pick(pick.feat(), pick.weapon(), bonus));
        }
        draft.set(Creature::withFeats, List.copyOf(picks));
    }

    /** A block prints skills' totals and not their ranks, so what the rules do not account for is a named bonus. */
    private void skills() {
        Situation now = draft.sheet().atRest();
        List<Rule> bonuses = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        Set<Ref<Skill>> seen = new HashSet<>();
        for (String item : BlockWording.items(block.row(BlockRow.SKILLS))) {
            BlockWording.find("^([^-+(]+)(?:\\([^)]*\\) ?)?" + BlockWording.NUMBER, item)
                    .ifPresentOrElse(
                            match -> BlockWording.named(draft.module, Kind.SKILL, match.group(1))
                                    .ifPresentOrElse(
                                            skill -> {
                                                int rest = BlockWording.number(match.group(2))
                                                        - DerivedStats.skill(now, skill)
                                                                .total();
                                                if (seen.add(skill) && rest != 0) {
                                                    bonuses.add(new SkillBonusRule(
                                                            skill, Formula.of(rest), BonusType.UNTYPED, new Always()));
                                                }
                                            },
                                            () -> unknown.add(item)),
                            () -> unknown.add(item));
        }
        if (!bonuses.isEmpty()) {
            draft.add(Creature::rules, Creature::withRules, new RuleGroup("as published", List.copyOf(bonuses)));
        }
        if (!unknown.isEmpty()) {
            draft.skip("Skills", String.join(", ", unknown));
        }
    }

    /** The picture that shares most of the creature's name, or else its type's. */
    private void token() {
        List<String> words =
                Arrays.asList(BlockWording.plain(draft.creature().name()).split(" ", -1));
        Ref<Picture> usual = draft.sheet().classes().get(0).in().token();
        String folder = usual.id().replaceFirst("[^/]*$", "");
        draft.set(
                Creature::withToken,
                draft.module.ids(Kind.PICTURE).stream()
                        .filter(id -> id.startsWith(folder)
                                && words.containsAll(Arrays.asList(BlockWording.plain(
                                                id.substring(folder.length()).replaceFirst("\\.\\w+$", ""))
                                        .split(" ", -1))))
                        .max(Comparator.comparingInt(String::length))
                        .map(Ref::<Picture>to)
                        .orElse(usual));
    }
}
