package delvekit.runtime.scene;

import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.Comparator;
import java.util.function.Function;

/** Which prop lies over which. */
public final class Stacking {
    private static final Prop MISSING = Schema.defaults(Prop.class);

    private Stacking() {}

    /** The author's order, and then rugs, seats, other things from the largest down, and what stands on tables. */
    public static Comparator<PlacedProp> lowestFirst(GameModule module) {
        Function<PlacedProp, Prop> kind =
                placed -> module.find(Kind.PROP, placed.prop()).orElse(MISSING);
        return Comparator.comparingInt(PlacedProp::order)
                .thenComparingInt(placed -> tier(kind.apply(placed)))
                .thenComparingDouble(placed ->
                        -kind.apply(placed).width() * kind.apply(placed).height() * placed.scale() * placed.scale())
                .thenComparingInt(placed -> placed.at().y());
    }

    private static int tier(Prop prop) {
        return prop.flat()
                ? 0
                : prop.stands() == Prop.Stands.AT_A_TABLE ? 1 : prop.stands() == Prop.Stands.ON_A_TABLE ? 3 : 2;
    }
}
