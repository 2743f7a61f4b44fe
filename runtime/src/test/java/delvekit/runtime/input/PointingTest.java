package delvekit.runtime.input;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.magic.Action;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionRules;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a click would do and what its tip says, with no window. */
class PointingTest {
    private static final GameMap FIELD =
            GameMap.blank("Field", 20, 9, Ref.to("grass")).withStart(new Square(2, 4));

    private static GameModule module(GameMap map, String... heroes) {
        return ModuleReader.empty("Test")
                .with(Kind.MAP, "field", map)
                .withManifest(settings -> settings.withStartMap(Ref.to("field"))
                        .withParty(Stream.of(heroes)
                                .map(id -> new Manifest.Hero(id, Ref.to("hero-" + id)))
                                .toList()));
    }

    /** The fighter's turn against an orc at 8,4. */
    private static World fight(Square fighter, Square cleric) {
        GameModule module = module(
                FIELD.with(PlacedCreature.of("o", new Square(8, 4), Ref.to("orc"), Ref.to("monsters"))),
                "fighter",
                "cleric");
        return Engine.world(module, Schema.read(GameState.class, """
{"map": "field", "heroes": [{"id": "fighter", "at": "%s"}, {"id": "cleric", "at": "%s"}],
 "battle": {"round": 2, "current": "fighter", "order": [{"actor": "fighter"}, {"actor": "o"}, {"actor": "cleric"}]}}
""".formatted(fighter, cleric)));
    }

    private static Actor fighter(World world) {
        return world.actor("fighter").orElseThrow();
    }

    private static String tip(World world, String action) {
        Ref<Action> ref = Ref.to(action);
        TakeAction command = new TakeAction("fighter", ref, new Square(8, 4));
        return new PowerTargeting(
                        world,
                        world.module().find(Kind.ACTION, ref).orElseThrow(),
                        ActionRules.source(world, fighter(world), ref),
                        square -> command)
                .at(new Square(8, 4))
                .tip()
                .toString();
    }

    @Test
    void theFlankingSquareIsAcrossFromAFriend() {
        World world = fight(new Square(4, 4), new Square(9, 5));
        assertThat(new WeaponTargeting(world, fighter(world))
                        .flanks(world.actor("o").orElseThrow()))
                .containsExactly(new Square(7, 3));
    }

    @Test
    void aChargeShowsItsOdds() {
        assertThat(tip(fight(new Square(3, 4), new Square(0, 0)), "charge"))
                .containsPattern("Orc: \\d+% to hit, about \\d+ damage");
    }

    @Test
    void aGrappleFromADistanceWarnsOfItsTargetsOwnAttack() {
        assertThat(tip(fight(new Square(5, 4), new Square(0, 0)), "grapple")).containsPattern("provokes.*Orc");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aClickBeyondALockedDoorUsesTheKeyThatThePartyHolds(boolean held) {
        GameMap map = FIELD.with(Schema.read(Door.class, """
{"id": "gate", "at": "5,4", "border": "west", "key": "dagger"}"""));
        for (int y = 0; y < map.height(); y++) {
            map = map.withWall(Edge.between(new Square(4, y), new Square(5, y)), Ref.to("stone-wall"));
        }
        GameModule module = module(map, "fighter");
        GameState state = Engine.start(module, 1)
                .state()
                .withPack(held ? List.of(new ItemStack(Ref.to("dagger"), 1)) : List.of());
        World before = Engine.world(module, state);
        for (Command command :
                new Pointing(before, fighter(before)).at(9.5, 4.5).commands()) {
            state = ((Outcome.Done) Engine.apply(module, state, command)).state();
        }
        assertThat(fighter(Engine.world(module, state)).at()).isEqualTo(held ? new Square(9, 4) : new Square(2, 4));
    }
}
