package delvekit.runtime.screen;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.Identification;
import delvekit.model.query.PreparedSlots;
import delvekit.model.query.SpellSlots;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.CopyScroll;
import delvekit.model.rules.command.PrepareSpell;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.widget.ListRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A hero's spells as the lines of lists: its slots, what could go in one, and what it could copy into its book. */
record SpellRows(World world, Actor hero, Consumer<Command> attempt) {
    /** @param place from 1 */
    record Slot(Ref<CharacterClass> in, int level, int place) {}

    private ListRow row(Ref<Spell> ref, Text aside) {
        Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow();
        return ListRow.of(spell.shownName(), aside)
                .about(Kind.SPELL.address(ref.id()))
                .showing(MissingPicture.or(world.module(), spell.icon()))
                .telling(() -> CharacterRows.about(hero.sheet(), spell, spell.description()));
    }

    /** Empty for a hero who prepares nothing. */
    List<ListRow> slots(Optional<Slot> chosen, Consumer<Slot> choose) {
        List<ListRow> rows = new ArrayList<>();
        for (PreparedSlots slots : PreparedSlots.of(hero)) {
            rows.add(ListRow.heading(
                    ScreenLabel.SLOTS_OF_LEVEL.with(slots.with().in().shownName(), slots.level()), Text.NONE));
            for (int i = 0; i < slots.size(); i++) {
                Slot slot = new Slot(slots.with().ref(), slots.level(), i + 1);
                boolean spent = slots.isSpent(i);
                rows.add((i < slots.spells().size()
                                ? row(slots.spells().get(i), spent ? ScreenLabel.USED : Text.NONE)
                                : ListRow.of(ScreenLabel.EMPTY_SLOT, Text.NONE))
                        .styled(
                                chosen.equals(Optional.of(slot))
                                        ? ListRow.Style.CHOSEN
                                        : spent ? ListRow.Style.DIM : ListRow.Style.PLAIN)
                        .doing(() -> choose.accept(slot)));
            }
            if (Spellcasting.hasDomainSlot(hero.sheet(), slots.with(), slots.level())) {
                rows.add(ListRow.of(ScreenLabel.DOMAIN_SLOT, Text.NONE)
                        .styled(ListRow.Style.DIM)
                        .telling(() -> Text.concat(ScreenLabel.DOMAIN_SLOT, "\n", ScreenLabel.DOMAIN_SLOT_HELP)));
            }
        }
        return rows;
    }

    List<ListRow> fitting(Slot slot) {
        return CharacterRows.under(
                ScreenLabel.FOR_THIS_SLOT,
                PreparedSlots.of(hero).stream()
                        .filter(slots -> slots.with().ref().equals(slot.in()) && slots.level() == slot.level())
                        .flatMap(slots -> world.module().all(Kind.SPELL).entrySet().stream()
                                .filter(each -> slots.takes(each.getKey(), each.getValue())))
                        .sorted(Comparator.comparing(each -> each.getValue().name()))
                        .map(each -> row(each.getKey(), Text.NONE)
                                .doing(() ->
                                        attempt.accept(new PrepareSpell(hero.id(), each.getKey(), slot.place())))));
    }

    /** What it could cast today, by level. */
    List<ListRow> known() {
        List<ListRow> rows = new ArrayList<>();
        hero.sheet().spells().stream()
                .distinct()
                .filter(ref -> world.module().find(Kind.SPELL, ref).isPresent())
                .collect(Collectors.groupingBy(this::levelOf, TreeMap::new, Collectors.toList()))
                .forEach((level, spells) -> {
                    rows.add(ListRow.heading(ScreenLabel.LEVEL.with(level), ScreenLabel.CASTS_LEFT));
                    for (Ref<Spell> ref : spells) {
                        int casts = new SpellSlots(world, hero, ref, CastingChoices.PLAIN).casts();
                        rows.add(row(ref, Text.of(Integer.toString(casts)))
                                .styled(casts > 0 ? ListRow.Style.PLAIN : ListRow.Style.DIM));
                    }
                });
        return rows.isEmpty()
                ? List.of(ListRow.of(ScreenLabel.KNOWS_NO_SPELLS.with(hero.name()), Text.NONE)
                        .styled(ListRow.Style.DIM))
                : rows;
    }

    private int levelOf(Ref<Spell> ref) {
        Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow();
        return Spellcasting.sources(hero.sheet(), spell).stream()
                .findFirst()
                .map(with -> Spellcasting.level(hero.sheet(), ref, spell, with))
                .orElse(spell.level());
    }

    List<ListRow> scrolls() {
        return CharacterRows.under(
                ScreenLabel.SCROLLS_TO_COPY,
                world.progress().pack().stream()
                        .filter(stack -> Identification.knows(world, stack.item()))
                        .map(stack -> new CopyScroll(hero.id(), stack.item()))
                        .filter(copy -> !hero.creature().spells().contains(copy.spell(world)))
                        .flatMap(copy -> copy
                                .price(world)
                                .map(price -> row(copy.spell(world), ScreenLabel.GP.with(price))
                                        .doing(() -> attempt.accept(copy)))
                                .stream()));
    }
}
