package delvekit.model.rules.encounter;

import delvekit.model.content.Stance;
import delvekit.model.content.campaign.Difficulty;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.state.ActiveCondition;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the conditions of the chosen difficulty on everyone in a fight, and on nobody outside one. */
public final class Handicaps {
    private Handicaps() {}

    public static Ref<Difficulty> chosen(World world) {
        Ref<Difficulty> own = world.progress().expedition().difficulty();
        return own.isSet() ? own : world.module().manifest().play().difficulty();
    }

    public static void settle(Resolution resolution) {
        World world = resolution.world();
        world.module().find(Kind.DIFFICULTY, chosen(world)).ifPresent(difficulty -> {
            if (world.battle().isEmpty()) {
                lift(resolution);
            }
            for (Actor actor : world.fighters()) {
                Ref<Condition> due = actor.isHero()
                        ? difficulty.heroes()
                        : actor.loyalty() == Stance.HOSTILE ? difficulty.enemies() : Ref.none();
                if (due.isSet()
                        && Lists.none(
                                actor.conditions(), held -> held.condition().equals(due))) {
                    resolution.unseen(() -> new ConditionTracker(resolution, actor)
                            .gain(new ActiveCondition(due, 0, actor.id(), 1, 0, false)));
                }
            }
        });
    }

    public static void lift(Resolution resolution) {
        List<Ref<Condition>> all = resolution.world().module().all(Kind.DIFFICULTY).values().stream()
                .flatMap(each -> Stream.of(each.enemies(), each.heroes()))
                .toList();
        Lists.where(
                        resolution.world().awake(),
                        actor -> Lists.any(actor.conditions(), held -> all.contains(held.condition())))
                .forEach(actor -> resolution.unseen(() -> new ConditionTracker(resolution, actor)
                        .end((held, condition) -> all.contains(held.condition()))));
    }
}
