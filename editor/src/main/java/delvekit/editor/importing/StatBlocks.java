package delvekit.editor.importing;

import delvekit.model.content.Body;
import delvekit.model.content.BonusType;
import delvekit.model.content.Creature;
import delvekit.model.content.Gift;
import delvekit.model.content.Picture;
import delvekit.model.content.Rule;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.content.Test;
import delvekit.model.core.BadInput;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Build;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Sheet;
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
public final class StatBlocks {
    /**
     * What a text held.
     *
     * @param failures one message for each block that could not be read
     * @param notes one for each paragraph that is no part of a block
     */
    public record Reading(List<Creature> creatures, List<String> failures, List<String> notes) {}

    private static final int LONGEST_QUOTE = 160;
    private static final int MOST_SPEED_CHANGE = 60;

    private final Draft draft;
    private final Block block;

    private StatBlocks(GameModule module, Block block) {
        this.block = block;
        draft = new Draft(module, block);
    }

    public static Reading read(GameModule module, String text) {
        List<Creature> creatures = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        List<Block> blocks = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        List<Block> scraps = new ArrayList<>();
        try {
            CompactBlocks.read(module, PastedText.tidy(text), blocks::add, between -> {
                List<String> around = new ArrayList<>();
                List<Block> found =
                        Blocks.read(between, words -> Nature.type(module, words).isPresent(), around::add);
                if (found.stream()
                        .anyMatch(block -> block.rows().containsKey(Row.HIT_DICE)
                                || block.rows().containsKey(Row.ABILITIES))) {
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
            return new Reading(List.of(), List.of(tooLong.getMessage()), List.of());
        }
        if (blocks.isEmpty()) {
            // Each then says what it lacks.
            blocks.addAll(scraps);
            passedOver.clear();
        }
        for (Block block : blocks) {
            try {
                creatures.add(new StatBlocks(module, block).creature());
            } catch (BadInput bad) {
                failures.add(
                        (blocks.size() > 1 && !block.title().isEmpty() ? block.title() + ": " : "") + bad.getMessage());
            }
        }
        return new Reading(
                List.copyOf(creatures),
                List.copyOf(failures),
                passedOver.stream()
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
        new Nature(draft).read();
        Talents talents = new Talents(draft);
        Attacks attacks = new Attacks(draft);
        talents.feats();
        talents.specials();
        talents.armor();
        attacks.read();
        gradeSaves();
        excuseFeats();
        baseSpeed();
        token();
        Sheet sheet = draft.sheet();
        for (Creature.Figure figure : Creature.Figure.OF_THE_CREATURE) {
            published(figure)
                    .ifPresent(number -> draft.adjust(
                            figure, number, StatBlock.figure(sheet, figure).total(), ""));
        }
        Stream.of(Row.INITIATIVE, Row.SPEED, Row.ARMOR_CLASS, Row.BASE_ATTACK, Row.SAVES)
                .filter(label -> block.row(label).isEmpty())
                .forEach(label -> draft.skip("Missing, and left to the rules", label.title()));
        attacks.reconcile();
        skills();
        Leftovers.list(draft);
        return draft.creature();
    }

    private Optional<Integer> published(Creature.Figure figure) {
        String armor = block.row(Row.ARMOR_CLASS);
        return switch (figure) {
            case HIT_POINTS ->
                Phrases.after("^", block.row(Row.HIT_POINTS))
                        .or(() -> Phrases.find(
                                        "([0-9][0-9,]{0,5}) ?(?:hp|hit points)|(?:hp|\\() ?([0-9]{1,5})\\b",
                                        block.row(Row.HIT_DICE))
                                .map(match -> Phrases.number(Objects.requireNonNullElse(match.group(1), match.group(2))
                                        .replace(",", ""))));
            case INITIATIVE -> Phrases.after("^", block.row(Row.INITIATIVE));
            case ARMOR_CLASS -> Phrases.after("^", armor);
            case TOUCH -> Phrases.after("touch", armor);
            case FLAT_FOOTED -> Phrases.after("flat[- ]*footed", armor);
            case BASE_ATTACK -> Phrases.after("^", block.row(Row.BASE_ATTACK));
            case GRAPPLE ->
                Phrases.after("^", block.row(Row.GRAPPLE)).or(() -> Phrases.after("/", block.row(Row.BASE_ATTACK)));
            default -> Phrases.after("\\b" + Words.id(figure).substring(0, 3) + "[a-z]*\\.?", block.row(Row.SAVES));
        };
    }

    /** A block that gives one speed has already counted its armor and its class's swiftness in it. */
    private void baseSpeed() {
        Body body = draft.creature().body();
        if (Numbers.speed(draft.sheet().atRest()).total() != body.speed()
                && !block.row(Row.SPEED).isBlank()
                && Phrases.find("base", block.row(Row.SPEED)).isEmpty()) {
            IntStream.rangeClosed(0, 2 * MOST_SPEED_CHANGE / Square.FEET)
                    .map(step -> body.speed() + (step % 2 == 0 ? -step / 2 : (step + 1) / 2) * Square.FEET)
                    .filter(speed -> speed >= 0 && speed <= 500)
                    .mapToObj(speed -> body.withSpeed(speed))
                    .filter(tried -> Numbers.speed(new Sheet(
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
            published(Creature.Figure.valueOf(save.name())).ifPresent(number -> {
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
                                        - Numbers.save(
                                                        new Sheet(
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
        Build build = new Build(draft.module, draft.creature());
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
        for (String item : Phrases.items(block.row(Row.SKILLS))) {
            Phrases.find("^([^-+(]+)(?:\\([^)]*\\) ?)?" + Phrases.NUMBER, item)
                    .ifPresentOrElse(
                            match -> Phrases.named(draft.module, Kind.SKILL, match.group(1))
                                    .ifPresentOrElse(
                                            skill -> {
                                                int rest = Phrases.number(match.group(2))
                                                        - Numbers.skill(now, skill)
                                                                .total();
                                                if (seen.add(skill) && rest != 0) {
                                                    bonuses.add(new Rule.SkillBonus(
                                                            skill,
                                                            Formula.of(rest),
                                                            BonusType.UNTYPED,
                                                            new Test.Always()));
                                                }
                                            },
                                            () -> unknown.add(item)),
                            () -> unknown.add(item));
        }
        if (!bonuses.isEmpty()) {
            draft.add(Creature::rules, Creature::withRules, new Gift.Group("as published", List.copyOf(bonuses)));
        }
        if (!unknown.isEmpty()) {
            draft.skip("Skills", String.join(", ", unknown));
        }
    }

    /** The picture that shares most of the creature's name, or else its type's. */
    private void token() {
        List<String> words =
                Arrays.asList(Phrases.plain(draft.creature().name()).split(" ", -1));
        Ref<Picture> usual = draft.sheet().classes().get(0).in().token();
        String folder = usual.id().replaceFirst("[^/]*$", "");
        draft.set(
                Creature::withToken,
                draft.module.ids(Kind.PICTURE).stream()
                        .filter(id -> id.startsWith(folder)
                                && words.containsAll(Arrays.asList(Phrases.plain(
                                                id.substring(folder.length()).replaceFirst("\\.\\w+$", ""))
                                        .split(" ", -1))))
                        .max(Comparator.comparingInt(String::length))
                        .map(Ref::<Picture>to)
                        .orElse(usual));
    }
}
