package delvekit.model.rules;

import delvekit.model.content.Effect;
import delvekit.model.content.Names;
import delvekit.model.content.Rule;
import delvekit.model.content.Spell;
import delvekit.model.schema.Field;
import delvekit.model.schema.Schema;
import java.util.ArrayList;
import java.util.List;

/** What an entry does, written from its mechanics so that the words cannot drift from the rules. */
public final class Description {
    private Description() {}

    /** Empty for a kind whose fields already say it all. */
    public static List<String> of(Object entry, Names names) {
        if (entry instanceof Spell spell) {
            return List.of(
                    "Level " + spell.level() + ", range " + spell.range() + " feet: "
                            + spell.aim().describe() + ".",
                    "Effect: " + Effect.describe(spell.effects(), names) + ".");
        }
        List<String> lines = new ArrayList<>();
        if (entry instanceof Record) {
            for (Field field : Schema.of(entry.getClass()).fields()) {
                for (Object item : field.of(entry) instanceof List<?> list ? list : List.of()) {
                    if (item instanceof Rule rule) {
                        lines.add("• " + rule.describe(names));
                    }
                    if (item instanceof Effect effect) {
                        lines.add(field.label() + ": " + effect.describe(names) + ".");
                    }
                }
            }
        }
        return lines;
    }
}
