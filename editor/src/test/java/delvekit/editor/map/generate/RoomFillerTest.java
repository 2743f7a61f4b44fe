package delvekit.editor.map.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import delvekit.model.balance.Hardness;
import delvekit.model.balance.Roster;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureFacts;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomFillerTest {
    private static final GameModule MODULE = ModuleReader.empty("Crypt")
            .with(Kind.MAP, "crypt", Schema.defaults(GameMap.class).withBase(Ref.to("flagstones")));
    private static final List<Square> ROOM = Area.of(new Square(2, 2), 8).squares();

    private static GameModule filled(String leader, int level, Hardness hardness) {
        return new RoomFiller(MODULE, "crypt", ROOM, "seed " + level)
                .fill(List.copyOf(CreatureFacts.all(MODULE).values()), leader, level, hardness);
    }

    @ParameterizedTest
    @CsvSource({"1,FAIR,1", "4,HARD,6", "9,EASY,7", "12,DEADLY,15"})
    void aRoomGetsAFightOfTheLevelAskedFor(int party, Hardness hardness, double level) {
        GameModule module = filled("", party, hardness);
        Roster roster =
                Roster.of(module, module.all(Kind.ENCOUNTER).keySet().iterator().next());
        assertThat(roster.encounterLevel()).isCloseTo(level, within(0.75));
        assertThat(roster.treasure()).isPositive();
        assertThat(module.find(Kind.MAP, "crypt").orElseThrow().things())
                .extracting(MapObject::at)
                .doesNotHaveDuplicates()
                .isSubsetOf(ROOM);
    }

    @Test
    void aLeaderThatIsTooStrongIsRefused() {
        assertThatThrownBy(() -> filled("troll", 1, Hardness.EASY)).hasMessageContaining("Troll is too strong");
    }
}
