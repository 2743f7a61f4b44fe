package delvekit.model.rules;

import delvekit.model.content.CharacterClass;
import delvekit.model.content.Creature;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Build;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.Advance;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/** Spends a hero's experience on a level in any class. */
public record LevelUp(String actor, Advance advance) implements Command {

    /** Why a hero cannot take a level in a class now, whatever it chooses with it. */
    public static Optional<Text> unavailable(World world, String actor, Ref<CharacterClass> in) {
        return Turn.checkAtPeace(
                world,
                actor,
                hero -> Turn.refuseIf(
                                hero.sheet().level() >= Levelling.cap(hero),
                                Refusal.LEVEL_IS_HIGHEST.with(Levelling.cap(hero)))
                        .or(() -> Turn.refuseIf(
                                !Levelling.isDue(hero),
                                Refusal.HAS_OF_EXPERIENCE_NEEDED.with(
                                        hero.name(),
                                        hero.experience(),
                                        ExperienceTable.needed(hero.sheet().level() + 1))))
                        .or(() -> world.module()
                                .find(Kind.CLASS, in)
                                .filter(found ->
                                        world.module().manifest().enlistment().permits(in, found)
                                                || (found.sort() == CharacterClass.Sort.ADVENTURER
                                                        && hero.sheet().atRest().levelIn(in) > 0))
                                .map(found -> new Build(world.module(), hero.grown()).unmet(found.prerequisites()))
                                .orElse(Optional.of(Refusal.CLASS_IS_NOT_PERMITTED_IN_THIS_ADVENTURE))));
    }

    /** What the author overruled stays, but a player may overrule nothing. */
    @Override
    public Optional<Text> refusal(World world) {
        return unavailable(world, actor, advance.in()).or(() -> {
            Creature before = world.actor(actor).orElseThrow().grown();
            List<String> excused = new Build(world.module(), before)
                    .warnings().stream().map(Build.Warning::field).toList();
            return Turn.refuseIf(advance.feats().stream().anyMatch(Creature.Pick::bonus), Refusal.FEAT_NEEDS_SLOT)
                    .or(() -> Turn.refuseIf(
                            world.module().findAll(Kind.SPELL, advance.spells()).stream()
                                    .anyMatch(spell -> Build.spellsLeft(
                                                    world.module(),
                                                    advance.applyTo(before).spells(),
                                                    spell.level())
                                            < 0),
                            Refusal.TOO_MANY_SPELLS_OF_ONE_LEVEL))
                    .or(() -> new Build(world.module(), advance.applyTo(before))
                            .warnings().stream()
                                    .filter(warning -> !excused.contains(warning.field()))
                                    .map(Build.Warning::message)
                                    .findFirst());
        });
    }

    @Override
    public void perform(Play play) {
        Actor hero = play.actor(actor);

        hero.advance(advance);

        play.emit(new Incident.LevelGained(
                hero.id(),
                advance,
                hero.sheet().atRest().levelIn(advance.in()),
                hero.sheet().level()));
    }
}
