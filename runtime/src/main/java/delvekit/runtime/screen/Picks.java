package delvekit.runtime.screen;

import delvekit.model.content.Ability;
import delvekit.model.content.Creature;
import delvekit.model.content.Feat;
import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.Skill;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Build;
import delvekit.model.sheet.Sheet;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Placeholder;
import delvekit.runtime.widget.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The feats, skills and spells that a new hero or a new level brings, as lines to choose from. {@link Build} judges them, as it does
 * in the editor's wizard.
 *
 * @param settled what was chosen before, and stays
 */
record Picks(GameModule module, Creature settled, Creature draft, Consumer<Creature> change, Consumer<Text> refuse) {
    private Build build() {
        return new Build(module, draft);
    }

    private Row option(
            Named entry,
            Text name,
            String description,
            boolean taken,
            Optional<Text> whyNot,
            Supplier<Creature> toggled) {
        return Row.of(name, taken ? ScreenLabel.CHOSEN : Text.NONE)
                .styled(taken ? Row.Style.CHOSEN : whyNot.isPresent() ? Row.Style.DIM : Row.Style.PLAIN)
                .telling(() -> Text.concat(
                        Profile.about(module, entry, description),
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
    List<Row> feats() {
        Build build = build();
        List<Row> lines = new ArrayList<>();
        build.pools().forEach(pool -> lines.add(Row.heading(pool.name(), ScreenLabel.LEFT.with(pool.left()))));
        List<Ref<Keyword>> offered =
                build.pools().stream().map(Build.Pool::from).toList();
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
                                    || !(feat.perWeapon()
                                            ? settled.feats().contains(pick)
                                            : build.sheet().feats().contains(pick.feat())))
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
                row -> row.style() == Row.Style.HEADING ? 0 : row.style() == Row.Style.CHOSEN ? 1 : 2));
        return lines;
    }

    /** Choosing a skill buys a rank; when no more can be bought, it gives the new ranks back. */
    List<Row> skills() {
        Build build = build();
        Sheet before = new Sheet(module, settled);
        return Stream.concat(
                        Stream.of(
                                Row.heading(ScreenLabel.SKILL_POINTS, ScreenLabel.LEFT.with(build.skillPointsLeft()))),
                        module.all(Kind.SKILL).entrySet().stream().map(each -> {
                            Ref<Skill> skill = each.getKey();
                            int ranks = build.sheet().ranks(skill);
                            int old = before.ranks(skill);
                            boolean room = ranks < build.mostRanks(skill)
                                    && build.skillPointsLeft() >= build.costOfRank(skill);
                            return Row.of(
                                            each.getValue().shownName(),
                                            ScreenLabel.OF.with(ranks, build.mostRanks(skill)))
                                    .styled(ranks > old ? Row.Style.CHOSEN : room ? Row.Style.PLAIN : Row.Style.DIM)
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

    List<Row> spells() {
        Build build = build();
        List<Row> lines = new ArrayList<>();
        module.all(Kind.SPELL).entrySet().stream()
                .filter(each -> !settled.spells().contains(each.getKey())
                        && (draft.spells().contains(each.getKey())
                                || (!each.getValue().classes().isEmpty()
                                        && build.whyNot(each.getValue()).isEmpty())))
                .collect(Collectors.groupingBy(
                        each -> each.getValue().level(),
                        () -> new TreeMap<>(Comparator.<Integer>reverseOrder()),
                        Collectors.toList()))
                .forEach((level, spells) -> {
                    int left = Math.max(0, Build.spellsLeft(module, draft.spells(), level));
                    lines.add(Row.heading(ScreenLabel.LEVEL.with(level), ScreenLabel.LEFT.with(left)));
                    spells.forEach(each -> lines.add(option(
                                    each.getValue(),
                                    each.getValue().shownName(),
                                    each.getValue().description(),
                                    draft.spells().contains(each.getKey()),
                                    Optional.<Text>of(ScreenLabel.NO_MORE_SPELLS_OF_THIS_LEVEL)
                                            .filter(unused -> left == 0),
                                    () -> draft.withSpells(toggled(draft.spells(), each.getKey())))
                            .showing(Placeholder.or(module, each.getValue().icon()))));
                });
        return lines.isEmpty()
                ? List.of(Row.of(ScreenLabel.NO_SPELLS_TO_CHOOSE, Text.NONE).styled(Row.Style.DIM))
                : lines;
    }

    /** The point that every fourth level gives. Nothing, at other levels. */
    List<Row> raises() {
        return build().raises() <= settled.raises().size()
                ? List.of()
                : Profile.under(
                        ScreenLabel.RAISE_AN_ABILITY,
                        Arrays.stream(Ability.values())
                                .map(ability -> Row.of(
                                                Text.label(ability),
                                                Text.of(Integer.toString(build().sheet()
                                                        .score(ability)
                                                        .total())))
                                        .styled(
                                                Lists.minus(draft.raises(), settled.raises())
                                                                .contains(ability)
                                                        ? Row.Style.CHOSEN
                                                        : Row.Style.PLAIN)
                                        .doing(() -> change.accept(draft.withRaises(Lists.both(
                                                settled.raises(),
                                                Collections.nCopies(
                                                        build().raises()
                                                                - settled.raises()
                                                                        .size(),
                                                        ability)))))));
    }
}
