package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

@Tag("table")
@Doc("Rolls percentile dice, and takes the first row that reaches the roll.")
public record TableEffect(List<Row> rows) implements Effect {
    public record Row(
            @Default("100") @Range(min = 1, max = 100) int upTo, List<Effect> effects) {}

    @Override
    public void apply(EffectContext context) {
        context.byTable(rows);
    }

    @Override
    public List<Effect> effects() {
        return rows.stream().flatMap(row -> row.effects().stream()).toList();
    }

    @Override
    public Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful) {
        return Intent.NONE;
    }

    @Override
    public String describe(EntryNames names) {
        return rows.stream()
                .map(row -> "up to " + row.upTo() + ", " + Effect.describe(row.effects(), names))
                .collect(Collectors.joining("; ", "by percentile dice (", ")"));
    }
}
