package delvekit.model.schema;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.core.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Rewrites what format 1 stored as format 2 stores it, as each part is read. Every step leaves format 2 as it is, so a module may
 * mix the two, as one does after a merge.
 */
public enum FormatOneMigration {
    /** Flags and a number that served one feat each became hooks. */
    RULE,
    ZONE,
    /** Experience, a boss's phase and a player's settings left the tallies. */
    ACTOR,
    /** What a fight had come to was counted on the first hero. */
    GAME,
    /** A placed prop had quarter turns, and now has an angle. */
    PROP,
    /** A shop's stock was a list of ids, and each now has a quantity and a price. */
    SHOP;

    private static final String SAVED = "{\"type\": \"while\", \"circumstance\": \"dodging\"}";

    /** The object that is given is left as it is. */
    static JsonObject apply(Class<?> type, JsonObject json) {
        Migrated step = type.getAnnotation(Migrated.class);
        return step == null
                ? json
                : switch (step.value()) {
                    case RULE -> rule(json);
                    case ZONE -> zone(json);
                    case ACTOR -> actor(json);
                    case GAME -> game(json);
                    case PROP -> prop(json);
                    case SHOP -> shop(json);
                };
    }

    private static String word(JsonObject json, String field) {
        return json.get(field) instanceof JsonPrimitive value
                ? value.getAsString().toLowerCase(Locale.ROOT)
                : "";
    }

    private static JsonObject rule(JsonObject json) {
        String type = word(json, "type");
        if (type.equals("modifier") && word(json, "stat").equals("cleaves")) {
            return hook(
                    json,
                    "{\"type\": \"trigger\", \"on\": \"kill\", \"effects\": [{\"type\": \"attack\", \"style\": \"carry-on\"}], \"cooldown\": "
                            + (List.of("", "1").contains(word(json, "amount")) ? 1 : 0) + "}",
                    circumstance("beside-another-enemy"));
        }
        String cancel = "{\"type\": \"intercept\", \"on\": \"taking-damage\"}";
        return !type.equals("state")
                ? json
                : switch (word(json, "flag")) {
                    case "second-save" ->
                        hook(json, "{\"type\": \"intercept\", \"on\": \"failed-save\", \"response\": \"reroll\"}");
                    case "blind-fights" ->
                        hook(
                                json,
                                "{\"type\": \"intercept\", \"on\": \"miss\", \"response\": \"reroll\"}",
                                circumstance("foiled-by-concealment"));
                    case "falls-softly" -> hook(json, "{\"type\": \"intercept\", \"on\": \"falling\"}");
                    case "evasion" -> hook(json, cancel, SAVED);
                    case "improved-evasion" ->
                        Json.object(
                                "type",
                                "group",
                                "name",
                                "Improved Evasion",
                                "rules",
                                List.of(
                                        hook(json, cancel, SAVED),
                                        hook(
                                                json,
                                                "{\"type\": \"intercept\", \"on\": \"taking-damage\", \"response\": \"reduce\", \"amount\": \"damage - damage / 2\"}",
                                                circumstance("failing-to-dodge"))));
                    default -> json;
                };
    }

    private static String circumstance(String name) {
        return "{\"type\": \"while\", \"circumstance\": \"" + name + "\"}";
    }

    /** A rule that holds when the old one did, and some more tests do. */
    private static JsonObject hook(JsonObject old, String rule, String... tests) {
        List<JsonElement> all = Stream.concat(Stream.of(tests).map(Json::parse), Stream.ofNullable(old.get("when")))
                .toList();
        JsonObject hook = Json.parse(rule).getAsJsonObject();
        if (!all.isEmpty()) {
            hook.add("when", all.size() == 1 ? all.get(0) : Json.object("type", "all", "tests", all));
        }
        return hook;
    }

    private static JsonObject prop(JsonObject json) {
        if (!word(json, "turns").matches("[0-3](\\.0*)?") || json.has("angle")) {
            return json;
        }
        JsonObject prop = json.deepCopy();
        prop.addProperty("angle", 90 * (int) prop.remove("turns").getAsDouble());
        return prop;
    }

    private static JsonObject shop(JsonObject json) {
        JsonObject shop = json.deepCopy();
        if (shop.get("stock") instanceof JsonArray stock) {
            stock.asList().replaceAll(ware -> ware.isJsonPrimitive() ? Json.object("item", ware) : ware);
        }
        return shop;
    }

    private static JsonObject zone(JsonObject json) {
        if (!(json.get("solid") instanceof JsonPrimitive solid && solid.isBoolean()) || json.has("blocks")) {
            return json;
        }
        JsonObject zone = json.deepCopy();
        zone.remove("solid");
        if (solid.getAsBoolean()) {
            zone.add("blocks", Json.parse("[\"movement\", \"blows\", \"missiles\", \"spells\"]"));
        }
        return zone;
    }

    private static List<JsonObject> objects(JsonObject json, String field) {
        return json.get(field) instanceof JsonArray list
                ? list.asList().stream()
                        .filter(JsonElement::isJsonObject)
                        .map(JsonElement::getAsJsonObject)
                        .toList()
                : List.of();
    }

    /** Takes a creature's tallies of one sort out of it. */
    private static List<JsonObject> take(JsonObject actor, String sort) {
        List<JsonObject> found = Lists.without(
                objects(actor, "tallies"), tally -> !word(tally, "sort").equals(sort));
        found.forEach(tally -> actor.getAsJsonArray("tallies").remove(tally));
        return Lists.without(found, tally -> !tally.has("count"));
    }

    private static JsonElement of(JsonObject tally) {
        return Objects.requireNonNullElse(tally.get("of"), new JsonPrimitive(""));
    }

    private static JsonObject actor(JsonObject json) {
        JsonObject actor = json.deepCopy();
        take(actor, "cleaves");
        take(actor, "experience").forEach(tally -> actor.add("experience", tally.get("count")));
        JsonObject phase = new JsonObject();
        take(actor, "phase").forEach(tally -> phase.add("passed", tally.get("count")));
        take(actor, "phase-began").forEach(tally -> phase.add("began", tally.get("count")));
        JsonObject settings = new JsonObject();
        take(actor, "auto-play").forEach(tally -> settings.addProperty("autoPlay", true));
        JsonArray keys = new JsonArray();
        take(actor, "hotbar").forEach(tally -> keys.add(Json.object("number", tally.get("count"), "what", of(tally))));
        if (!keys.isEmpty()) {
            settings.add("hotbar", keys);
        }
        addUnlessEmpty(actor, "phase", phase);
        addUnlessEmpty(actor, "settings", settings);
        return actor;
    }

    private static void addUnlessEmpty(JsonObject json, String field, JsonObject value) {
        if (value.size() > 0) {
            json.add(field, value);
        }
    }

    private static JsonObject game(JsonObject json) {
        JsonObject game = json.deepCopy();
        JsonObject course = new JsonObject();
        JsonArray waves = new JsonArray();
        JsonArray weakened = new JsonArray();
        JsonArray named = new JsonArray();
        for (JsonObject hero : objects(game, "heroes")) {
            take(hero, "watched").forEach(tally -> course.addProperty("watched", true));
            take(hero, "wave").stream()
                    .map(tally -> word(tally, "of"))
                    .filter(index -> index.matches("[0-9]{1,9}"))
                    .forEach(index -> waves.add(Integer.parseInt(index)));
            take(hero, "winning").forEach(tally -> named.add(of(tally)));
        }
        objects(game, "maps").stream()
                .flatMap(map -> objects(map, "actors").stream())
                .filter(foe -> !take(foe, "winning").isEmpty())
                .forEach(foe -> weakened.add(foe.get("id")));
        if (!waves.isEmpty()) {
            course.add("waves", waves);
        }
        if (named.remove(new JsonPrimitive(""))) {
            course.add(
                    "win",
                    named.remove(new JsonPrimitive("*"))
                            ? Json.object("weakened", weakened, "spared", named)
                            : Json.object("weakened", weakened));
        }
        if (game.get("battle") instanceof JsonObject battle) {
            addUnlessEmpty(battle, "course", course);
        }
        return game;
    }
}
