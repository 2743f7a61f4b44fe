package delvekit.model.rules.command;

import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.PreparedSlots;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.schema.Tag;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Between fights, puts a spell in one of a hero's unspent slots of its level.
 *
 * @param slot from 1; with 0, the last that holds another spell
 */
@Tag("prepare")
public record PrepareSpell(String actor, Ref<Spell> spell, int slot) implements Command {
    private Optional<PreparedSlots> slots(World world, Actor hero) {
        return world.module()
                .find(Kind.SPELL, spell)
                .flatMap(found -> PreparedSlots.of(hero).stream()
                        .filter(slots -> slots.takes(spell, found))
                        .findFirst());
    }

    private int place(PreparedSlots slots) {
        return slot > 0
                ? slot - 1
                : IntStream.range(0, slots.spells().size())
                        .filter(each -> !slots.isSpent(each)
                                && !slots.spells().get(each).equals(spell))
                        .max()
                        .orElse(slots.size() - 1);
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkAtPeace(
                world,
                actor,
                hero -> slots(world, hero)
                        .map(slots -> ActionEconomy.refuseIf(
                                        place(slots) >= slots.size(), Refusal.HAS_NO_SLOT_FOR_IT.with(hero.name()))
                                .or(() -> ActionEconomy.refuseIf(slots.isSpent(place(slots)), Refusal.SLOT_IS_SPENT)))
                        .orElse(Optional.of(Refusal.DOES_NOT_PREPARE_THAT_SPELL.with(hero.name()))));
    }

    /** Every slot is written down, so that only this one changes. */
    @Override
    public void perform(Resolution resolution) {
        Actor hero = resolution.actor(actor);
        PreparedSlots changed = slots(resolution.world(), hero).orElseThrow();
        List<Ref<Spell>> all = new ArrayList<>();
        for (PreparedSlots slots : PreparedSlots.of(hero)) {
            List<Ref<Spell>> held = slots.spells();
            for (int each = 0; each < held.size(); each++) {
                Ref<Spell> kept = held.get(each);
                boolean ofItsLevel = resolution
                        .world()
                        .module()
                        .find(Kind.SPELL, kept)
                        .filter(found -> Spellcasting.level(hero.sheet(), kept, found, slots.with()) == slots.level())
                        .isPresent();
                if (slots.equals(changed) && each == place(changed)) {
                    all.add(spell);
                } else if (ofItsLevel) {
                    all.add(kept);
                }
            }
        }
        hero.setPrepared(all.contains(spell) ? List.copyOf(all) : Lists.plus(all, spell));
        hero.rederive();
        resolution.emit(new Incident.SpellPrepared(hero.id(), spell));
    }
}
