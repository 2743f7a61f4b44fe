package delvekit.editor.form;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Skill;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Layer;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.FlagForm;
import delvekit.model.schema.Form;
import delvekit.model.schema.ListForm;
import delvekit.model.schema.NumberForm;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.RefForm;
import delvekit.model.schema.Schema;
import delvekit.model.schema.UnionForm;
import java.util.List;
import java.util.Locale;

/** Any value in a few words, for tables, comparisons and the command line. */
public final class ValueText {
    private ValueText() {}

    public static String of(Form form, Object value, EntryNames names) {
        if (form instanceof RefForm ref) {
            return ((Ref<?>) value).isSet() ? names.of(ref.target(), (Ref<?>) value) : "";
        }
        if (form instanceof ListForm list) {
            return ((List<?>) value)
                    .stream()
                            .map(item -> of(list.item(), item, names))
                            .collect(joining(
                                    list.item() instanceof RecordForm || list.item() instanceof UnionForm
                                            ? "; "
                                            : ", "));
        }
        if (value instanceof Effect effect) {
            return effect.describe(names);
        }
        if (value instanceof Rule rule) {
            return rule.describe(names);
        }
        if (value instanceof Requirement requirement) {
            return requirement.describe(names);
        }
        if (value instanceof Creature.Levels levels) {
            return names.of(CharacterClass.class, levels.in()) + " " + levels.count();
        }
        if (value instanceof Creature.Ranks ranks) {
            return names.of(Skill.class, ranks.skill()) + " " + ranks.ranks();
        }
        if (value instanceof Aim aim) {
            return aim.describe();
        }
        if (form instanceof RecordForm || form instanceof UnionForm) {
            return Schema.of(value.getClass()).fields().stream()
                    .filter(field -> field.shown() && !field.of(value).equals(false))
                    .filter(field -> !field.of(value).equals(0))
                    .map(field -> field.form() instanceof FlagForm
                            ? field.label().toLowerCase(Locale.ROOT)
                            : (field.form() instanceof NumberForm
                                            ? field.label().toLowerCase(Locale.ROOT) + " "
                                            : "")
                                    + of(field.form(), field.of(value), names))
                    .filter(text -> !text.isEmpty())
                    .collect(joining(", "));
        }
        if (value instanceof Enum<?> constant) {
            return Words.label(constant);
        }
        if (value instanceof Boolean flag) {
            return flag ? "Yes" : "No";
        }
        return value instanceof Double number
                ? Words.number(number)
                : value instanceof Layer<?> ? "(painted)" : value.toString();
    }
}
