package delvekit.model.rules;

import delvekit.model.content.CharacterClass;
import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Magic;
import delvekit.model.sheet.Sheet;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Between fights, puts a spell in one more of a hero's unspent slots, in place of the spell that was asked for least lately. */
public record Prepare(String actor, Ref<Spell> spell) implements Command {
    /** More than any class has slots. */
    private static final int REMEMBERED = 100;

    @Override
    public Optional<Text> refusal(World world) {
        return Turn.checkAtPeace(
                world,
                actor,
                hero -> Turn.refuseIf(
                        !hero.creature().spells().contains(spell)
                                || world.module().find(Kind.SPELL, spell).stream()
                                        .flatMap(known -> Magic.sources(hero.sheet(), known).stream())
                                        .noneMatch(
                                                with -> with.in().casting().style() == CharacterClass.Style.PREPARED),
                        Refusal.DOES_NOT_PREPARE_THAT_SPELL.with(hero.name())));
    }

    /** What is prepared now is written down first, so that only one slot changes. */
    @Override
    public void perform(Play play) {
        Actor hero = play.actor(actor);
        Sheet sheet = hero.sheet();
        List<Ref<Spell>> now = Magic.casters(sheet).stream()
                .flatMap(with -> IntStream.rangeClosed(0, Magic.HIGHEST_LEVEL)
                        .boxed()
                        .flatMap(level -> Magic.prepared(sheet, with, level).stream()))
                .sorted(Comparator.comparing(ref -> !ref.equals(spell)))
                .toList();
        hero.setPrepared(
                Stream.concat(Stream.of(spell), now.stream()).limit(REMEMBERED).toList());
        hero.rederive();
        play.emit(new Incident.SpellPrepared(hero.id(), spell));
    }
}
