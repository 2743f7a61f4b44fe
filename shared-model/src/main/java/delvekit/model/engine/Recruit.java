package delvekit.model.engine;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.state.ActorState;
import java.util.Optional;

/**
 * A hero whom the player brings to a new game.
 *
 * @param readyMade unset for one that the player made
 */
public record Recruit(String id, Ref<Creature> readyMade, Creature creature) {
    ActorState state() {
        return ActorState.untouched(id).withMade(Optional.of(creature).filter(unused -> !readyMade.isSet()));
    }

    PlacedCreature placed() {
        return PlacedCreature.of(id, new Square(0, 0), readyMade, Ref.none())
                .withName(readyMade.isSet() ? "" : creature.name());
    }
}
