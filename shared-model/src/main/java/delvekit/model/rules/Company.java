package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Faction;
import delvekit.model.content.Feat;
import delvekit.model.content.Gift;
import delvekit.model.content.Rule;
import delvekit.model.content.Scripting;
import delvekit.model.content.Thing;
import delvekit.model.content.Trait;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import delvekit.model.state.Taught;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/** The script commands that act on creatures. */
final class Company {
    private static final int MOST_SPAWNED = 200;

    private static final int LONGEST_WALK_FEET = 1000;

    private final Play play;
    private final World world;
    private final Progress progress;

    Company(Play play) {
        this.play = play;
        world = play.world();
        progress = world.progress();
    }

    void spawn(Builtin.Use use) {
        if (world.site().changes().spawned().size() >= MOST_SPAWNED) {
            throw new BadInput("Scripts can bring at most " + MOST_SPAWNED + " creatures onto one map.");
        }

        Ref<Faction> side = Deeds.entry(world, use, Parameter.FACTION, Kind.FACTION);
        new Spawning(play)
                .bring(id -> Thing.Figure.of(
                                id,
                                new Cast(world).middleOf(use.get(Parameter.PLACE)),
                                Deeds.entry(world, use, Parameter.CREATURE, Kind.CREATURE),
                                side.isSet()
                                        ? side
                                        : Schema.defaults(Thing.Figure.class).faction())
                        .withScripting(new Scripting(use.get(Parameter.WORD), List.of())));
    }

    void direct(Actor actor, Builtin.Use use) {
        Taught taught = actor.state().taught();
        switch (use.builtin()) {
            case MOVE, WALK ->
                send(actor, new Cast(world).middleOf(use.get(Parameter.PLACE)), use.builtin() == Builtin.WALK);
            case REMOVE -> new Spawning(play).remove(actor);
            case JOIN -> new Companions(play).join(actor);
            case LEAVE -> new Companions(play).leave(actor);
            case CHANGE_SIDE ->
                new Spawning(play).changeSide(actor, Deeds.entry(world, use, Parameter.FACTION, Kind.FACTION));
            case TEACH_FEAT -> {
                Ref<Feat> feat = Deeds.entry(world, use, Parameter.FEAT, Kind.FEAT);
                if (!actor.sheet().feats().contains(feat)) {
                    teach(
                            actor,
                            taught.withFeats(Lists.plus(taught.feats(), feat)),
                            world.module().shownName(Feat.class, feat));
                }
            }
            case TEACH_ABILITY -> {
                Taught.Racial racial = new Taught.Racial(
                        Deeds.entry(world, use, Parameter.RACE, Kind.RACE), use.get(Parameter.ABILITY));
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
        return ability instanceof Gift.GrantsAction gift
                ? module.shownName(Action.class, gift.action())
                : ability instanceof Gift.GrantsTrait gift
                        ? module.shownName(Trait.class, gift.trait())
                        : ability instanceof Gift.GrantsFeat gift
                                ? module.shownName(Feat.class, gift.feat())
                                : Text.of(ability.describe(module));
    }

    private void teach(Actor actor, Taught taught, Text what) {
        world.population()
                .recast(actor, actor.placed(), actor.isHero(), actor.state().withTaught(taught));
        play.emit(new Event.Announced(LogLine.LEARNS.with(actor.name(), what)));
    }

    /** Where there is no way to walk, it is simply put there, so that the scene goes on. */
    private void send(Actor actor, Square place, boolean walking) {
        Square from = actor.at();
        MakingRoom.stepAside(world, actor, place);
        Square to = actor.at();
        actor.moveTo(from);
        Optional<Routes.Route> route =
                walking ? Ways.to(world, actor, Routes.halves(LONGEST_WALK_FEET), to::equals) : Optional.empty();
        actor.moveTo(to);
        if (!to.equals(from)) {
            play.emit(new Event.Staged(progress.scene(), 0));
            play.emit(route.<Event>map(way -> new Event.Moved(actor.id(), way.steps()))
                    .orElse(new Event.Teleported(actor.id(), to)));
            play.emit(new Event.Staged(progress.scene(), 0));
        }
    }
}
