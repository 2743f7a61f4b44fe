package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.MovementCosts;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.schema.Schema;
import delvekit.model.state.CastingChoices;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class WorldChangesTest {
    private static Scenario wizard(String spell, String... things) {
        Scenario game = new Scenario("A.....\n......")
                .levels("A", "wizard", 9)
                .give("A", "'abilities': {'intelligence': 18}, 'spells': ['" + spell + "']");
        for (String thing : things) {
            game.editMap(map -> map.plus(
                    Scenario.read(GameMap.class, "{'things': [" + thing + "]}").things()));
        }
        return game;
    }

    private static Scenario cast(Scenario game, String spell, int x) {
        return game.play(new CastSpell("A", Ref.to(spell), new Square(x, 0)));
    }

    @Test
    void knockOpensALockThatNobodyCouldPick() {
        Scenario game = wizard("knock", "{'type': 'chest', 'id': 'box', 'at': '1,0', 'lock': 60}");
        assertThat(game.refusal(new Interact("A", "box"))).contains("locked");
        assertThat(cast(game, "knock", 1).refusal(new Interact("A", "box"))).isEqualTo("(allowed)");
    }

    @Test
    void aSecretDoorIsFoundAndATrapIsNot() {
        Scenario game = wizard(
                "detect-secret-doors",
                "{'type': 'door', 'id': 'way', 'at': '3,0', 'border': 'west', 'secret': 60}",
                "{'type': 'trap', 'id': 'pit', 'at': '2,1', 'search': 60}");
        cast(game, "detect-secret-doors", 2);
        assertThat(game.state().here().found()).containsExactly("way");
    }

    @Test
    void identifyNamesOneItem() {
        Scenario game = wizard("identify")
                .with(Kind.ITEM, "rod", "{'unidentified': 'Stick'}")
                .with(Kind.ITEM, "orb", "{'unidentified': 'Ball'}")
                .pack("rod", "orb");
        assertThat(cast(game, "identify", 0).state().expedition().identified()).containsExactly(Ref.to("rod"));
    }

    @Test
    void teleportGoesOnlyWhereThePartyHasBeen() {
        Scenario game = wizard("teleport")
                .with(Kind.MAP, "yard", "{'base': 'flagstones', 'width': 6, 'height': 6}")
                .with(Kind.MAP, "keep", "{'base': 'flagstones'}")
                .move(1, 0)
                .play(new TesterCommand.Teleport(Ref.to("yard"), new Square(3, 3), ""));
        Function<String, Command> to =
                map -> new CastSpell("A", Ref.to("teleport"), new Square(3, 3), CastingChoices.PLAIN.withOption(map));
        assertThat(game.refusal(to.apply("keep"))).contains("no such choice");
        assertThat(game.play(to.apply("arena")).state().map()).isEqualTo(Ref.to("arena"));
    }

    @Test
    void lowLightVisionSeesTwiceAsFarByATorch() {
        Function<String, Integer> concealment = race -> new Scenario("A......b")
                .editMap(map -> map.withAtmosphere(Schema.with(map.atmosphere(), "dark", true)))
                .give(
                        "A",
                        "'race': '" + race
                                + "', 'equipment': ['longbow'], 'rules': [{'type': 'modifier', 'stat': 'light', 'amount': 20}]")
                .fight("Ab")
                .odds("A", "b")
                .concealment();
        assertThat(concealment.apply("human")).isEqualTo(50);
        assertThat(concealment.apply("elf")).isZero();
    }

    @Test
    void iceOnWaterCanBeWalked() {
        Scenario game = new Scenario("A====.b")
                .with(Kind.ZONE, "floe", "{'afloat': true}")
                .with(
                        Kind.SPELL,
                        "freeze",
                        "{'aim': {'type': 'point'}, 'effects': [{'type': 'conjure', 'zone': 'floe'}]}")
                .levels("A", "wizard", 3)
                .give("A", "'abilities': {'intelligence': 18}, 'spells': ['freeze']")
                .fight("Ab");
        assertThat(new MovementCosts(game.world(), game.actor("A")).cost(new Square(2, 0)))
                .isGreaterThan(1);
        cast(game, "freeze", 2);
        assertThat(new MovementCosts(game.world(), game.actor("A")).cost(new Square(2, 0)))
                .isEqualTo(1);
        assertThat(game.world().zones().get(0).squares()).hasSize(4);
    }
}
