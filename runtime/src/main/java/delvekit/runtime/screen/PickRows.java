package delvekit.runtime.screen;

import delvekit.model.content.Ability;
import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.Skill;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.rule.ProficientRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.sheet.SpellsKnown;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.widget.ListRow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The feats, skills and spells that a new hero or a new level brings, as lines to choose from. {@link BuildRules} judges them, as it does
 * in the editor's wizard.
 *
 * @param settled what was chosen before, and stays
 */
record PickRows(GameModule module, Creature settled, Creature draft, Consumer<Creature> change, Consumer<Text> refuse) {
    private BuildRules build() {
        return new BuildRules(module, draft);
    }

    private ListRow option(
            Named entry,
            Text name,
            String description,
            boolean taken,
            Optional<Text> whyNot,
            Supplier<Creature> toggled) {
        return ListRow.of(name, taken ? ScreenLabel.CHOSEN : Text.NONE)
                .styled(taken ? ListRow.Style.CHOSEN : whyNot.isPresent() ? ListRow.Style.DIM : ListRow.Style.PLAIN)
                .telling(() -> Text.concat(
                        CharacterRows.about(build().sheet(), entry, description),
                        whyNot.filter(unused -> !taken)
                                .map(reason -> Text.concat("\n– ", reason))
                                .orElse(Text.NONE)))
                .doing(() ->
                        whyNot.filter(unused -> !taken).ifPresentOrElse(refuse, () -> change.accept(toggled.get())));
    }

    private static <T> List<T> toggled(List<T> list, T item) {
        return list.contains(item) ? Lists.minus(list, List.of(item)) : Lists.plus(list, item);
    }

    /** The chosen come first, and last those whose prerequisites it lacks. */
    List<ListRow> feats() {
        BuildRules build = build();
        List<ListRow> lines = new ArrayList<>();
        build.pools().forEach(pool -> lines.add(ListRow.heading(pool.name(), ScreenLabel.LEFT.with(pool.left()))));
        List<Ref<Keyword>> offered =
                build.pools().stream().map(BuildRules.Pool::from).toList();
        module.all(Kind.TRAIT).forEach((ref, trait) -> {
            if (!Collections.disjoint(trait.keywords(), offered)
                    && !settled.traits().contains(ref)) {
                lines.add(option(
                        trait,
                        trait.shownName(),
                        trait.description(),
                        draft.traits().contains(ref),
                        build.whyNot(trait),
                        () -> draft.withTraits(toggled(draft.traits(), ref))));
            }
        });
        List<Creature.Pick> fresh = Lists.minus(draft.feats(), settled.feats());
        module.all(Kind.FEAT).entrySet().stream()
                .sorted(Comparator.comparing(
                        each -> build.unmet(each.getValue().prerequisites()).isPresent()))
                .forEach(each -> {
                    Feat feat = each.getValue();
                    Stream.concat(
                                    fresh.stream().filter(pick -> pick.feat().equals(each.getKey())),
                                    (feat.perWeapon() ? build.choices(feat).stream() : Stream.of(""))
                                            .map(weapon -> new Creature.Pick(each.getKey(), weapon, false)))
                            .distinct()
                            .filter(pick -> fresh.contains(pick)
                                    || !(build.hasInEffect(pick.feat(), feat)
                                            || ((feat.repeatable() && !feat.perWeapon())
                                                    ? fresh.stream()
                                                            .anyMatch(other ->
                                                                    other.feat().equals(pick.feat()))
                                                    : settled.feats().contains(pick))
                                            || isTrainedAlready(build, feat, pick)))
                            .forEach(pick -> lines.add(option(
                                    feat,
                                    Text.concat(
                                            feat.shownName(),
                                            pick.weapon().isEmpty()
                                                    ? Text.NONE
                                                    : Text.concat(" (", pick.weapon(), ")")),
                                    feat.description(),
                                    fresh.contains(pick),
                                    build.whyNot(feat),
                                    () -> draft.withFeats(toggled(draft.feats(), pick)))));
                });
        lines.sort(Comparator.comparing(
                row -> row.style() == ListRow.Style.HEADING ? 0 : row.style() == ListRow.Style.CHOSEN ? 1 : 2));
        return lines;
    }

    private boolean isTrainedAlready(BuildRules build, Feat feat, Creature.Pick pick) {
        return feat.perWeapon()
                && !feat.rules().isEmpty()
                && feat.rules().stream().allMatch(ProficientRule.class::isInstance)
                && build.sheet().equipment().stream()
                        .noneMatch(item -> item.name().toLowerCase(Locale.ROOT).startsWith(pick.weapon())
                                && !build.sheet().isTrainedWith(item));
    }

    /** Choosing a skill buys a rank; when no more can be bought, it gives the new ranks back. */
    List<ListRow> skills() {
        BuildRules build = build();
        CreatureSheet before = new CreatureSheet(module, settled);
        return Stream.concat(
                        Stream.of(ListRow.heading(
                                ScreenLabel.SKILL_POINTS, ScreenLabel.LEFT.with(build.skillPointsLeft()))),
                        module.all(Kind.SKILL).entrySet().stream().map(each -> {
                            Ref<Skill> skill = each.getKey();
                            int ranks = build.sheet().ranks(skill);
                            int old = before.ranks(skill);
                            boolean room = ranks < build.mostRanks(skill)
                                    && build.skillPointsLeft() >= build.costOfRank(skill);
                            return ListRow.of(
                                            each.getValue().shownName(),
                                            ScreenLabel.OF.with(ranks, build.mostRanks(skill)))
                                    .styled(
                                            ranks > old
                                                    ? ListRow.Style.CHOSEN
                                                    : room ? ListRow.Style.PLAIN : ListRow.Style.DIM)
                                    .telling(() -> Text.concat(
                                            each.getValue().shownName(),
                                            "\n",
                                            each.getValue().description(),
                                            "\n",
                                            ScreenLabel.RANK_COSTS_POINTS.with(build.costOfRank(skill)),
                                            "\n",
                                            ScreenLabel.CHOOSING_IT_BUYS_RANK))
                                    .doing(() -> {
                                        if (!room && ranks == old) {
                                            refuse.accept(ScreenLabel.NO_RANK_CAN_BE_BOUGHT);
                                        }
                                        change.accept(draft.withSkills(Stream.concat(
                                                        draft.skills().stream()
                                                                .filter(own -> !own.skill()
                                                                        .equals(skill)),
                                                        Stream.of(new Creature.Ranks(skill, room ? ranks + 1 : old))
                                                                .filter(own -> own.ranks() > 0))
                                                .toList()));
                                    });
                        }))
                .toList();
    }

    /** @param known what it has learned in other ways, and need not choose */
    List<ListRow> spells(List<Ref<Spell>> known) {
        BuildRules build = build();
        SpellsKnown allowance = new SpellsKnown(new CreatureSheet(module, settled), build.sheet());
        List<ListRow> lines = new ArrayList<>();
        module.all(Kind.SPELL).entrySet().stream()
                .filter(each -> !settled.spells().contains(each.getKey())
                        && (!known.contains(each.getKey()) || draft.spells().contains(each.getKey()))
                        && (draft.spells().contains(each.getKey())
                                || (!each.getValue().classes().isEmpty()
                                        && build.whyNot(each.getValue()).isEmpty())))
                .collect(Collectors.groupingBy(
                        each -> Spellcasting.sources(build.sheet(), each.getValue()).stream()
                                .findFirst()
                                .map(with -> with.levelOf(each.getValue()))
                                .orElse(each.getValue().level()),
                        () -> new TreeMap<>(Comparator.<Integer>reverseOrder()),
                        Collectors.toList()))
                .forEach((level, spells) -> {
                    int left = Math.max(0, allowance.left(spells.get(0).getValue()));
                    lines.add(ListRow.heading(
                            ScreenLabel.LEVEL.with(level),
                            left == SpellsKnown.ANY ? ScreenLabel.ANY_NUMBER : ScreenLabel.LEFT.with(left)));
                    spells.forEach(each -> lines.add(option(
                                    each.getValue(),
                                    each.getValue().shownName(),
                                    each.getValue().description(),
                                    draft.spells().contains(each.getKey()),
                                    Optional.<Text>of(ScreenLabel.NO_MORE_SPELLS_OF_THIS_LEVEL)
                                            .filter(unused -> left == 0),
                                    () -> draft.withSpells(toggled(draft.spells(), each.getKey())))
                            .showing(MissingPicture.or(module, each.getValue().icon()))));
                });
        return lines.isEmpty()
                ? List.of(ListRow.of(ScreenLabel.NO_SPELLS_TO_CHOOSE, Text.NONE).styled(ListRow.Style.DIM))
                : lines;
    }

    /** The point that every fourth level gives. Nothing, at other levels. */
    List<ListRow> raises() {
        return build().raises() <= settled.raises().size()
                ? List.of()
                : CharacterRows.under(
                        ScreenLabel.RAISE_AN_ABILITY,
                        Arrays.stream(Ability.values())
                                .map(ability -> ListRow.of(
                                                Text.label(ability),
                                                Text.of(Integer.toString(build().sheet()
                                                        .score(ability)
                                                        .total())))
                                        .styled(
                                                Lists.minus(draft.raises(), settled.raises())
                                                                .contains(ability)
                                                        ? ListRow.Style.CHOSEN
                                                        : ListRow.Style.PLAIN)
                                        .doing(() -> change.accept(draft.withRaises(Lists.both(
                                                settled.raises(),
                                                Collections.nCopies(
                                                        build().raises()
                                                                - settled.raises()
                                                                        .size(),
                                                        ability)))))));
    }
}
