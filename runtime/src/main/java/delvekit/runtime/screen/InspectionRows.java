package delvekit.runtime.screen;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Usable;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.narration.PlayerText;
import delvekit.model.query.ActionRules;
import delvekit.model.query.EffectSource;
import delvekit.model.query.ListedSpellRules;
import delvekit.model.query.Lore;
import delvekit.model.query.SpellRules;
import delvekit.model.query.SpellSlots;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.SheetLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.hud.CreatureTip;
import delvekit.runtime.widget.ListRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the party knows of a creature, as the lines of lists. */
record InspectionRows(World world, Actor actor) {
    private static final Set<String> OF_ATTACKS = Set.of("initiative", "baseAttack", "grapple");

    private boolean knows(Lore.Piece piece) {
        return Lore.of(world, actor).has(piece);
    }

    Text title() {
        return knows(Lore.Piece.DEFENCES)
                ? StatBlock.title(actor.sheet())
                : Text.label(actor.sheet().size());
    }

    Text about() {
        Lore lore = Lore.of(world, actor);
        return Stream.of(
                        CreatureTip.of(world, actor),
                        Text.of(" "),
                        Text.of(actor.creature().description()),
                        lore.by()
                                .map(sage -> ScreenLabel.KNOWLEDGE_CHECK.with(sage.name(), lore.roll(), lore.needed()))
                                .orElse(Text.NONE),
                        lore.has(Lore.Piece.POWERS)
                                ? ScreenLabel.POINT_AT_ANYTHING_TO_READ_IT
                                : lore.has(Lore.Piece.DEFENCES)
                                        ? ScreenLabel.KNOWS_NOT_ALL_OF_IT
                                        : ScreenLabel.KNOWS_NOTHING_OF_IT)
                .filter(line -> !line.isEmpty())
                .collect(Text.joining("\n"));
    }

    List<ListRow> numbers() {
        return Lists.plus(StatBlock.sections(actor.sheet()), CharacterRows.abilities(actor.sheet())).stream()
                .filter(section -> knows(
                        section.title().isEmpty()
                                ? Lore.Piece.DEFENCES
                                : section.title().equals(SheetLabel.ATTACKS) ? Lore.Piece.ATTACKS : Lore.Piece.POWERS))
                .map(section -> new StatBlock.Section(
                        section.title(),
                        Lists.without(
                                section.rows(), row -> OF_ATTACKS.contains(row.key()) && !knows(Lore.Piece.ATTACKS))))
                .flatMap(CharacterRows::lines)
                .toList();
    }

    List<ListRow> gifts() {
        CreatureSheet sheet = actor.sheet();
        List<ListRow> rows = new ArrayList<>(CharacterRows.conditions(world, actor));
        if (knows(Lore.Piece.DEFENCES)) {
            rows.addAll(CharacterRows.defences(sheet));
        }
        if (knows(Lore.Piece.POWERS)) {
            Set<Ref<Action>> basic = new CreatureSheet(world.module(), Schema.defaults(Creature.class))
                    .actions()
                    .keySet();
            rows.addAll(CharacterRows.under(
                    ScreenLabel.ACTIONS,
                    sheet.actions().keySet().stream()
                            .filter(ref -> !basic.contains(ref))
                            .flatMap(ref -> world.module().find(Kind.ACTION, ref).stream()
                                    .map(action -> usable(action, () -> ActionRules.source(world, actor, ref))))));
            rows.addAll(CharacterRows.under(
                    ScreenLabel.SPELLS,
                    sheet.spells().stream()
                            .distinct()
                            .flatMap(ref -> world.module().find(Kind.SPELL, ref).stream()
                                    .filter(unused -> new SpellSlots(world, actor, ref, CastingChoices.PLAIN).canPay())
                                    .map(spell -> usable(
                                            spell,
                                            () -> SpellRules.source(world, actor, ref, CastingChoices.PLAIN))))));
            rows.addAll(CharacterRows.under(
                    ScreenLabel.POWERS,
                    ListedSpellRules.entries(world, actor).stream()
                            .flatMap(entry -> world.module().find(Kind.SPELL, entry.spell()).stream()
                                    .map(spell -> usable(
                                            spell,
                                            () -> ListedSpellRules.source(
                                                    world, actor, entry, CastingChoices.PLAIN))))));
            rows.addAll(CharacterRows.talents(sheet));
        }
        return rows;
    }

    private ListRow usable(Usable what, Supplier<EffectSource> source) {
        return ListRow.of(what.shownName(), Text.NONE)
                .showing(MissingPicture.or(world.module(), what.icon()))
                .telling(() -> Text.concat(
                        what.shownName(),
                        "\n",
                        Text.join("\n", new PlayerText(world.module()).of(world, source.get(), what))));
    }
}
