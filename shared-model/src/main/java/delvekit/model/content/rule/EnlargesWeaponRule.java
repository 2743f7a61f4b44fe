package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;

@Tag("enlarges-weapon")
@Doc(
        "Its attacks have the damage dice of a larger weapon. In a feat for one choice, an enchantment or a condition on a weapon, only that one does.")
public record EnlargesWeaponRule(
        @Doc(unit = "sizes") @Default("1") @Range(min = -4, max = 4)
        int steps) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "deals damage as if " + Words.count(Math.abs(steps), "size") + (steps < 0 ? " smaller" : " larger");
    }
}
