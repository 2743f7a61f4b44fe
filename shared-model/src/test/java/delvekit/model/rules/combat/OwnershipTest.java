package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.schema.Schema;
import delvekit.model.world.Actor;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnershipTest {
    private static Scenario withWolf(String map, boolean commanded) {
        return new Scenario(map)
                .give("A", "'rules': [{'type': 'companion', 'creature': 'wolf', 'commanded': " + commanded + "}]")
                .reload();
    }

    private static List<Actor> owned(Scenario game) {
        return Lists.without(game.world().actors(), actor -> actor.owner().isEmpty() || actor.isDead());
    }

    @Test
    void aCompanionFollowsItsOwnerToAnotherMapWithItsWounds() {
        Scenario game = withWolf("A.........\n..........", false).move(8, 0);
        Actor wolf = owned(game).get(0);
        assertThat(wolf.area().feetTo(game.actor("A").area())).isLessThanOrEqualTo(10);
        game.state(
                        "maps",
                        List.of(game.state()
                                .here()
                                .withActors(List.of(wolf.state().withWounds(5)))))
                .with(Kind.MAP, "yard", "{'base': 'flagstones', 'width': 6, 'height': 6}")
                .play(new TesterCommand.Teleport(Ref.to("yard"), new Square(3, 3), ""))
                .reload();
        assertThat(owned(game)).singleElement().satisfies(same -> {
            assertThat(same.wounds()).isEqualTo(5);
            assertThat(same.at().feetTo(new Square(3, 3))).isEqualTo(5);
        });
        assertThat(game.state().recordOf(Ref.to("arena")).summoned()).isEmpty();
    }

    @Test
    void whoControlsItIsAnotherMatter() {
        assertThat(owned(withWolf("A...", true)).get(0).isControlled()).isTrue();
        assertThat(owned(withWolf("A...", false)).get(0).isControlled()).isFalse();
    }

    @Test
    void itOutlastsAFight() {
        Scenario game = withWolf("A....b\n......", false).play(new TesterCommand.Win());
        assertThat(game.state().battle()).isEmpty();
        assertThat(owned(game)).hasSize(1);
    }

    @Test
    void oneThatDiesIsReplacedOnlyAfterARest() {
        Scenario game = withWolf("A...\n....", false)
                .editMap(map -> map.withAtmosphere(Schema.with(map.atmosphere(), "restful", true)));
        game.state(
                        "maps",
                        List.of(game.state()
                                .here()
                                .withActors(List.of(owned(game).get(0).state().withDead(true)))))
                .reload()
                .move(3, 0)
                .move(0, 0);
        assertThat(owned(game)).isEmpty();
        assertThat(owned(game.play(new Rest("A")))).hasSize(1);
    }

    @Test
    void itGoesWhenItsRuleDoes() {
        assertThat(owned(withWolf("A...", false).give("A", "'rules': []").reload()))
                .isEmpty();
    }
}
