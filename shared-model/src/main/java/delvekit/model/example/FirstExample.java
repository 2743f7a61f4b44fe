package delvekit.model.example;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.content.area.Aim;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.UseItem;
import delvekit.model.schema.Json;
import java.util.List;
import java.util.Optional;

/** An example to start from, in which one fighter tries an entry on another. Its author then says what must come of that. */
public final class FirstExample {
    private FirstExample() {}

    public static ExampleFile of(GameModule module, String name, Kind<?> kind, String id) {
        JsonObject user = fighter();
        JsonObject step = Json.object("by", "A", "attack", "b");
        Object entry = module.find(kind, id).map(Object.class::cast).orElse("");
        Optional<Usable> power = entry instanceof Item item
                ? UseItem.power(module, item)
                : entry instanceof Usable usable ? Optional.of(usable) : Optional.empty();
        String target = power.filter(what ->
                                what.aim() instanceof Aim.Self || what.aim().affects() == Aim.Affects.ALLIES)
                        .isPresent()
                ? "A"
                : "b";
        if (entry instanceof Spell spell) {
            step = Json.object(
                    "by", "A", "cast", id, "at", target, "casterLevel", Spell.lowestCasterLevel(spell.level()));
        } else if (entry instanceof Action) {
            user.add("rules", Json.parse("[" + Json.object("type", "grants-action", "action", id) + "]"));
            step = Json.object("by", "A", "act", id, "at", target);
        } else if (power.isPresent()) {
            step = Json.object("by", "A", "use", id, "at", target);
        } else if (entry instanceof Item) {
            user.getAsJsonArray("equipment").asList().add(0, new JsonPrimitive(id));
        } else if (entry instanceof Feat) {
            user.add("feats", Json.parse("[" + Json.object("feat", id) + "]"));
        } else if (entry instanceof Trait) {
            user.add("rules", Json.parse("[" + Json.object("type", "grants-trait", "trait", id) + "]"));
        } else if (entry instanceof Condition) {
            user.add("rules", Json.parse("[" + Json.object("type", "bears", "condition", id) + "]"));
        }
        return new ExampleFile("""
                {
                  "name": %s,
                  "map": ["A b . ."],
                  "creatures": {
                    "A": %s,
                    "b": %s
                  },
                  "steps": [
                    %s,
                    %s
                  ]
                }
                """.formatted(
                        Json.oneLine(new JsonPrimitive(name)),
                        Json.oneLine(user),
                        Json.oneLine(fighter()),
                        Json.oneLine(step),
                        Json.oneLine(Json.object("expect", Json.object(target, Json.object("wounds", 0))))));
    }

    private static JsonObject fighter() {
        return Json.object(
                "levels", List.of(Json.object("in", "fighter", "count", 4)), "equipment", List.of("longsword"));
    }
}
