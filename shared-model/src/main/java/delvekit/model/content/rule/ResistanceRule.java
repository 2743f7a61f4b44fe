package delvekit.model.content.rule;

import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;

@Tag("resistance")
@RecordBuilder
@Doc("Takes this much off each hit of one type of damage.")
public record ResistanceRule(
        @Default("fire") DamageType damageType,
        @Default("5") Formula amount) implements Rule, ResistanceRuleBuilder.With {
    @Override
    public String describe(EntryNames names) {
        return "resists " + amount.inWords() + " " + Words.plain(damageType) + " damage";
    }
}
