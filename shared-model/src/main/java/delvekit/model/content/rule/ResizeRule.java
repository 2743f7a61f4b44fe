package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;

@Tag("resize")
@Doc("It grows or shrinks, with its reach and its weapons. Only the greatest growth and the greatest shrinking count.")
public record ResizeRule(
        @Doc(unit = "sizes") @Default("1") @Range(min = -8, max = 8)
        int steps) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "is " + Words.count(Math.abs(steps), "size") + (steps < 0 ? " smaller" : " larger");
    }
}
