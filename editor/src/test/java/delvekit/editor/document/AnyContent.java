package delvekit.editor.document;

import delvekit.model.content.scenery.Tile;
import delvekit.model.core.Layer;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.schema.ChoiceForm;
import delvekit.model.schema.Field;
import delvekit.model.schema.Form;
import delvekit.model.schema.LayerForm;
import delvekit.model.schema.ListForm;
import delvekit.model.schema.NumberForm;
import delvekit.model.schema.OptionalForm;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.RefForm;
import delvekit.model.schema.Schema;
import delvekit.model.schema.TextForm;
import delvekit.model.schema.UnionForm;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generates values from the schema, so that a new kind or field is covered with no work here. */
final class AnyContent {
    private static final int DEEPEST = 3;

    private AnyContent() {}

    static Arbitrary<Object> of(Class<?> record) {
        return of(Schema.of(record), 0);
    }

    private static Arbitrary<Object> of(Form form, int depth) {
        if (form instanceof RecordForm record) {
            List<Field> fields = record.fields();
            return Combinators.combine(fields.stream()
                            .map(field -> of(field.form(), depth))
                            .toList())
                    .as(values -> record.build(field -> values.get(fields.indexOf(field))));
        } else if (form instanceof UnionForm union) {
            return depth > DEEPEST
                    ? Arbitraries.just(union.zero())
                    : Arbitraries.of(union.cases()).flatMap(each -> of(each, depth + 1));
        } else if (form instanceof ListForm list) {
            return depth > DEEPEST
                    ? Arbitraries.just(List.of())
                    : of(list.item(), depth + 1).list().ofMaxSize(3).map(List::copyOf);
        } else if (form instanceof OptionalForm optional) {
            return of(optional.present(), depth).optional().asGeneric();
        } else if (form instanceof LayerForm layer) {
            Arbitrary<Integer> place = Arbitraries.integers().between(0, Limits.MAP_SIDE);
            return Combinators.combine(
                            place,
                            place,
                            place,
                            of(layer.cell(), depth)
                                    .filter(cell -> !cell.toString().isEmpty()))
                    .as((x, y, other, cell) ->
                            Layer.blank().with(x, y, cell).with(x / 2, y, cell).with(other, other, cell));
        }
        return simple(form).asGeneric();
    }

    private static Arbitrary<?> simple(Form form) {
        if (form instanceof NumberForm number) {
            return number.whole()
                    ? Arbitraries.longs()
                            .between((long) number.min(), (long) number.max())
                            .map(whole -> number.parse(whole.toString()))
                    : Arbitraries.doubles().between(number.min(), number.max());
        } else if (form instanceof ChoiceForm choice) {
            return Arbitraries.of(choice.choices());
        } else if (form instanceof RefForm) {
            return Arbitraries.of("", "goblin", "grass", "fighter", "longsword", "fireball", "nowhere", "épée")
                    .map(Ref::to);
        } else if (form.equals(new TextForm(Tile.class))) {
            return Arbitraries.of("nowhere:0", "grass:12dv", "épée:3h").map(Tile::parse);
        } else if (form instanceof TextForm text && text.type() == Vertex.class) {
            return Combinators.combine(
                            Arbitraries.integers().between(-40, 40),
                            Arbitraries.integers().between(-40, 40),
                            Arbitraries.of(true, false))
                    .as((x, y, bent) -> new Vertex(x / 4.0, y / 4.0, bent));
        } else if (form instanceof TextForm text) {
            return text.type() == Rgb.class
                    ? Arbitraries.integers().between(0, 0xffffff).map(Rgb::new)
                    : text.type() == Square.class
                            ? Combinators.combine(
                                            Arbitraries.integers().between(-9, 40),
                                            Arbitraries.integers().between(-9, 40))
                                    .as(Square::new)
                            : Arbitraries.oneOf(
                                            Arbitraries.strings()
                                                    .withChars("aZ 0\"\\\n\r\t<>&'/{}é雪\u2028\uFEFF\0")
                                                    .ofMaxLength(8),
                                            Arbitraries.of("2d6 + level", "-3", "🐉"))
                                    .map(text::parse);
        }
        return Arbitraries.of(true, false);
    }
}
