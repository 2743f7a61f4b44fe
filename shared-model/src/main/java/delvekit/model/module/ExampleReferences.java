package delvekit.model.module;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.schema.Fault;
import delvekit.model.schema.Field;
import delvekit.model.schema.Json;
import delvekit.model.schema.Part;
import delvekit.model.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Finds the entries that an example names, and renames them. A file that cannot be read names none. */
public final class ExampleReferences {
    private static final Map<String, Class<?>> NAMING = Map.of(
            "like",
            Creature.class,
            "cast",
            Spell.class,
            "act",
            Action.class,
            "use",
            Item.class,
            "has",
            Condition.class,
            "lacks",
            Condition.class,
            "spell",
            Spell.class,
            "metamagic",
            Feat.class,
            "is",
            Creature.class,
            "choose",
            Creature.class);

    private ExampleReferences() {}

    /** The module's examples, its own and inherited, that name an entry. */
    public static List<Entry<ExampleFile>> naming(GameModule module, Kind<?> kind, String id) {
        return Lists.without(
                module.entries(Kind.EXAMPLE),
                entry -> entry.value()
                        .filter(file -> file.text().contains(id)
                                && !renamed(file, kind.type(), id, id + "~").equals(file))
                        .isEmpty());
    }

    /** The same object if it does not name the entry. */
    static ExampleFile renamed(ExampleFile file, Class<?> target, String was, String now) {
        try {
            JsonElement before = Json.parse(file.text());
            JsonElement after = before.deepCopy();
            BiFunction<Class<?>, String, String> newId =
                    (type, id) -> type.isAssignableFrom(target) && id.equals(was) ? now : id;
            if (after instanceof JsonObject example) {
                if (example.get("creatures") instanceof JsonObject creatures) {
                    creatures
                            .entrySet()
                            .forEach(each -> each.setValue(
                                    each.getValue() instanceof JsonObject fields
                                            ? inCreature(fields, newId)
                                            : ids(each.getValue(), Creature.class, newId)));
                }
                inSteps(example.get("steps"), newId);
            }
            return after.equals(before) ? file : new ExampleFile(Json.print(after));
        } catch (BadInput unreadable) {
            return file;
        }
    }

    private static JsonElement ids(JsonElement json, Class<?> type, BiFunction<Class<?>, String, String> newId) {
        if (json instanceof JsonArray list) {
            list.asList().replaceAll(each -> ids(each, type, newId));
        }
        return json instanceof JsonPrimitive id && id.isString()
                ? new JsonPrimitive(newId.apply(type, id.getAsString()))
                : json;
    }

    private static void inSteps(@Nullable JsonElement json, BiFunction<Class<?>, String, String> newId) {
        if (json instanceof JsonArray list) {
            list.forEach(each -> inSteps(each, newId));
        } else if (json instanceof JsonObject fields) {
            fields.entrySet()
                    .forEach(each -> Optional.ofNullable(NAMING.get(each.getKey()))
                            .ifPresentOrElse(
                                    type -> each.setValue(ids(each.getValue(), type, newId)),
                                    () -> inSteps(each.getValue(), newId)));
        }
    }

    private static JsonElement inCreature(JsonObject fields, BiFunction<Class<?>, String, String> newId) {
        for (Map.Entry<String, JsonElement> each : fields.entrySet()) {
            if (each.getKey().equals("like")) {
                each.setValue(ids(each.getValue(), Creature.class, newId));
            }
            Schema.of(Creature.class).field(each.getKey()).map(Field::form).ifPresent(form -> {
                List<Fault> faults = new ArrayList<>();
                form.tryRead(each.getValue(), "", faults)
                        .filter(value -> faults.isEmpty())
                        .ifPresent(value -> {
                            Object changed = new Part(form, value, "").withRefs(newId);
                            if (!changed.equals(value)) {
                                each.setValue(form.write(changed));
                            }
                        });
            });
        }
        return fields;
    }
}
