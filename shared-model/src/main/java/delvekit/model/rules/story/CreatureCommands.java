package delvekit.model.rules.story;

import delvekit.model.content.creature.Faction;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.magic.Action;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.rule.GrantsActionRule;
import delvekit.model.content.rule.GrantsFeatRule;
import delvekit.model.content.rule.GrantsTraitRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Pathfinding;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Companions;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.Spawning;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.schema.Schema;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import delvekit.model.state.ScriptedChanges;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.Optional;

/** The script commands that act on creatures. */
final class CreatureCommands {
    private static final int MOST_SPAWNED = 200;

    private static final int LONGEST_WALK_FEET = 1000;

    private final Resolution resolution;
    private final World world;
    private final GameProgress progress;

    CreatureCommands(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
        progress = world.progress();
    }

    void spawn(Builtin.Use use) {
        if (world.site().changes().spawned().size() >= MOST_SPAWNED) {
            throw new BadInput("Scripts can bring at most " + MOST_SPAWNED + " creatures onto one map.");
        }

        Ref<Faction> side = StateCommands.entry(world, use, Parameter.FACTION, Kind.FACTION);
        new Spawning(resolution)
                .bring(id -> PlacedCreature.of(
                                id,
                                new ScriptTargets(world).middleOf(use.get(Parameter.PLACE)),
                                StateCommands.entry(world, use, Parameter.CREATURE, Kind.CREATURE),
                                side.isSet()
                                        ? side
                                        : Schema.defaults(PlacedCreature.class).faction())
                        .withScripting(ObjectScripts.NONE.withTag(use.get(Parameter.WORD))));
    }

    void direct(Actor actor, Builtin.Use use) {
        ScriptedChanges taught = actor.state().taught();
        switch (use.builtin()) {
            case MOVE, WALK ->
                send(actor, new ScriptTargets(world).middleOf(use.get(Parameter.PLACE)), use.builtin() == Builtin.WALK);
            case REMOVE -> new Spawning(resolution).remove(actor);
            case JOIN -> new Companions(resolution).join(actor);
            case LEAVE -> new Companions(resolution).leave(actor);
            case CHANGE_SIDE ->
                new Spawning(resolution)
                        .changeSide(actor, StateCommands.entry(world, use, Parameter.FACTION, Kind.FACTION));
            case TEACH_FEAT -> {
                Ref<Feat> feat = StateCommands.entry(world, use, Parameter.FEAT, Kind.FEAT);
                if (!actor.sheet().feats().contains(feat)) {
                    teach(
                            actor,
                            taught.withFeats(Lists.plus(taught.feats(), feat)),
                            world.module().shownName(Feat.class, feat));
                }
            }
            case TEACH_ABILITY -> {
                ScriptedChanges.Racial racial = new ScriptedChanges.Racial(
                        StateCommands.entry(world, use, Parameter.RACE, Kind.RACE), use.get(Parameter.ABILITY));
                Rule rule = world.module()
                        .find(Kind.RACE, racial.race())
                        .map(race -> race.abilities().get(racial.ability()))
                        .orElseThrow(() -> new BadInput("That race has no ability \"" + racial.ability() + "\"."));
                if (!taught.abilities().contains(racial)
                        && !actor.creature().race().equals(racial.race())) {
                    teach(actor, taught.withAbilities(Lists.plus(taught.abilities(), racial)), nameOf(rule));
                }
            }
            default -> throw new IllegalStateException(use + " is not a command");
        }
    }

    private Text nameOf(Rule ability) {
        GameModule module = world.module();
        return ability instanceof GrantsActionRule gift
                ? module.shownName(Action.class, gift.action())
                : ability instanceof GrantsTraitRule gift
                        ? module.shownName(Trait.class, gift.trait())
                        : ability instanceof GrantsFeatRule gift
                                ? module.shownName(Feat.class, gift.feat())
                                : Text.of(ability.describe(module));
    }

    private void teach(Actor actor, ScriptedChanges taught, Text what) {
        world.population()
                .recast(actor, actor.placed(), actor.isHero(), actor.state().withTaught(taught));
        resolution.emit(new Event.Announced(LogLine.LEARNS.with(actor.name(), what)));
    }

    /** Where there is no way to walk, it is simply put there, so that the scene goes on. */
    private void send(Actor actor, Square place, boolean walking) {
        Square from = actor.at();
        Displacement.stepAside(world, actor, place);
        Square to = actor.at();
        actor.moveTo(from);
        Optional<Routes.Route> route =
                walking ? Pathfinding.to(world, actor, Routes.halves(LONGEST_WALK_FEET), to::equals) : Optional.empty();
        actor.moveTo(to);
        if (!to.equals(from)) {
            resolution.emit(new Event.Staged(progress.scene(), 0));
            resolution.emit(route.<Event>map(way -> new Event.Moved(actor.id(), way.steps()))
                    .orElse(new Event.Teleported(actor.id(), to)));
            resolution.emit(new Event.Staged(progress.scene(), 0));
        }
    }
}
