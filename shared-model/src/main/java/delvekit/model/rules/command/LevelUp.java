package delvekit.model.rules.command;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Levelling;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.SpellsKnown;
import delvekit.model.state.LevelChoices;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** Spends a hero's experience on a level in any class. */
public record LevelUp(String actor, LevelChoices advance) implements Command {

    /** Why a hero cannot take a level in a class now, whatever it chooses with it. */
    public static Optional<Text> unavailable(World world, String actor, Ref<CharacterClass> in) {
        return ActionEconomy.checkAtPeace(
                world,
                actor,
                hero -> ActionEconomy.refuseIf(
                                hero.sheet().level() >= Levelling.cap(hero),
                                Refusal.LEVEL_IS_HIGHEST.with(Levelling.cap(hero)))
                        .or(() -> ActionEconomy.refuseIf(
                                !Levelling.isDue(hero),
                                Refusal.HAS_OF_EXPERIENCE_NEEDED.with(
                                        hero.name(),
                                        hero.experience(),
                                        ExperienceTable.needed(hero.sheet().level() + 1))))
                        .or(() -> world.module()
                                .find(Kind.CLASS, in)
                                .filter(found ->
                                        world.module().manifest().enlistment().permits(in, found)
                                                || (found.isForHeroes()
                                                        && hero.sheet().atRest().levelIn(in) > 0))
                                .map(found -> new BuildRules(world.module(), hero.grown()).unmet(found.prerequisites()))
                                .orElse(Optional.of(Refusal.CLASS_IS_NOT_PERMITTED_IN_THIS_ADVENTURE))));
    }

    /** What the author overruled stays, but a player may overrule nothing. */
    @Override
    public Optional<Text> refusal(World world) {
        return unavailable(world, actor, advance.in()).or(() -> {
            Creature before = world.actor(actor).orElseThrow().grown();
            List<String> excused = new BuildRules(world.module(), before)
                    .warnings().stream().map(BuildRules.Warning::field).toList();
            return ActionEconomy.refuseIf(
                            advance.feats().stream().anyMatch(Creature.Pick::bonus), Refusal.FEAT_NEEDS_SLOT)
                    .or(() -> ActionEconomy.refuseIf(
                            world.module().findAll(Kind.SPELL, advance.spells()).stream()
                                    .anyMatch(spell -> new SpellsKnown(
                                                            new CreatureSheet(world.module(), before),
                                                            new CreatureSheet(world.module(), advance.applyTo(before)))
                                                    .left(spell)
                                            < 0),
                            Refusal.TOO_MANY_SPELLS_OF_ONE_LEVEL))
                    .or(() -> new BuildRules(world.module(), advance.applyTo(before))
                            .warnings().stream()
                                    .filter(warning -> !excused.contains(warning.field()))
                                    .map(BuildRules.Warning::message)
                                    .findFirst());
        });
    }

    @Override
    public void perform(Resolution resolution) {
        Actor hero = resolution.actor(actor);

        hero.advance(advance);

        resolution.emit(new Incident.LevelGained(
                hero.id(),
                advance,
                hero.sheet().atRest().levelIn(advance.in()),
                hero.sheet().level()));
    }
}
