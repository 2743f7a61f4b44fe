package delvekit.model.rules.command;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.schema.Tag;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Between fights, puts a spell in one more of a hero's unspent slots, in place of the spell that was asked for least lately. */
@Tag("prepare")
public record PrepareSpell(String actor, Ref<Spell> spell) implements Command {
    /** More than any class has slots. */
    private static final int REMEMBERED = 100;

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkAtPeace(
                world,
                actor,
                hero -> ActionEconomy.refuseIf(
                        !hero.creature().spells().contains(spell)
                                || world.module().find(Kind.SPELL, spell).stream()
                                        .flatMap(known -> Spellcasting.sources(hero.sheet(), known).stream())
                                        .noneMatch(
                                                with -> with.in().casting().style() == CharacterClass.Style.PREPARED),
                        Refusal.DOES_NOT_PREPARE_THAT_SPELL.with(hero.name())));
    }

    /** What is prepared now is written down first, so that only one slot changes. */
    @Override
    public void perform(Resolution resolution) {
        Actor hero = resolution.actor(actor);
        CreatureSheet sheet = hero.sheet();
        List<Ref<Spell>> now = Spellcasting.casters(sheet).stream()
                .flatMap(with -> IntStream.rangeClosed(0, Spellcasting.HIGHEST_LEVEL)
                        .boxed()
                        .flatMap(level -> Spellcasting.prepared(sheet, with, level).stream()))
                .sorted(Comparator.comparing(ref -> !ref.equals(spell)))
                .toList();
        hero.setPrepared(
                Stream.concat(Stream.of(spell), now.stream()).limit(REMEMBERED).toList());
        hero.rederive();
        resolution.emit(new Incident.SpellPrepared(hero.id(), spell));
    }
}
