package delvekit.model.content;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Spanning;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The few changes that reach a field of many records by its name, which the compiler cannot check, are tried on every one. */
class SharedFieldsTest {
    private static <T> Stream<T> cases(Class<T> union) {
        return Stream.of(union.getPermittedSubclasses()).map(Schema::defaults).map(union::cast);
    }

    static Stream<MapObject> things() {
        return cases(MapObject.class);
    }

    static Stream<ArtLayer> layers() {
        return cases(ArtLayer.class);
    }

    static Stream<Named> entries() {
        return Kind.ALL.stream()
                .filter(kind -> Named.class.isAssignableFrom(kind.type()))
                .map(kind -> (Named) Schema.defaults(kind.type()));
    }

    @ParameterizedTest
    @MethodSource("things")
    void everyThingCanBePlaced(MapObject thing) {
        Square to = new Square(3, 4);
        assertThat(MapObject.moved(thing, to).at()).isEqualTo(to);
        assertThat(MapObject.identified(thing, "x").id()).isEqualTo("x");
        if (thing instanceof OnEdge) {
            Edge edge = new Edge(to, Edge.Border.WEST);
            assertThat(((OnEdge) OnEdge.put(thing, edge)).edge()).isEqualTo(edge);
        }
        if (thing instanceof Spanning) {
            Area area = new Area(to, 2, 5);
            assertThat(((Spanning) Spanning.over(thing, area)).area()).isEqualTo(area);
        }
    }

    @ParameterizedTest
    @MethodSource("layers")
    void everyLayerCanBeHidden(ArtLayer layer) {
        assertThat(layer.hiding(true).hidden()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("entries")
    void everyEntryCanBeRenamed(Named entry) {
        assertThat(Named.renamed(entry, "Other").name()).isEqualTo("Other");
    }
}
