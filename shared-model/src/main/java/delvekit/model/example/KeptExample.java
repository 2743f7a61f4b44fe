package delvekit.model.example;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.ConditionPools;
import delvekit.model.schema.Json;
import delvekit.model.schema.Schema;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes an example from a staged cast. It expects whatever comes of that cast with an example's usual dice. */
public record KeptExample(
        Ref<Spell> spell,
        int casterLevel,
        String choice,
        Square aim,
        int rounds,
        List<Blow> blows,
        List<Stand> stands) {
    /** An attack after the cast, by the squares on which the two stood at first. */
    public record Blow(Square by, Square at) {}
    /** The first is the caster. */
    public record Stand(Creature creature, Area area, boolean friend) {}

    /** Throws {@link BadInput} if the spell cannot be cast there. */
    public ExampleFile write(GameModule module, String name) {
        List<Square> used = Lists.plus(
                stands.stream()
                        .flatMap(stand -> stand.area().squares().stream())
                        .toList(),
                aim);
        Square corner = new Square(
                used.stream().mapToInt(Square::x).min().orElse(0),
                used.stream().mapToInt(Square::y).min().orElse(0));
        UnaryOperator<Square> local = square -> square.plus(-corner.x(), -corner.y());
        Map<Square, String> letters = new HashMap<>();
        JsonObject creatures = new JsonObject();
        for (Stand stand : stands) {
            String letter = Character.toString((stand.friend() ? 'A' : 'a') + creatures.size());
            letters.put(local.apply(stand.area().corner()), letter);
            creatures.add(
                    letter,
                    module.all(Kind.CREATURE).entrySet().stream()
                            .filter(each -> each.getValue().equals(stand.creature()))
                            .findFirst()
                            .<JsonElement>map(
                                    each -> new JsonPrimitive(each.getKey().id()))
                            .orElseGet(() -> Schema.of(Creature.class).write(stand.creature())));
        }
        int width = used.stream().map(local).mapToInt(Square::x).max().orElse(0) + 1;
        List<String> map = IntStream.rangeClosed(
                        0, used.stream().map(local).mapToInt(Square::y).max().orElse(0))
                .mapToObj(y -> IntStream.range(0, width)
                        .mapToObj(x -> letters.getOrDefault(new Square(x, y), "."))
                        .collect(Collectors.joining(" ")))
                .toList();
        JsonObject cast = Json.object(
                "by",
                "A",
                "cast",
                spell.id(),
                "at",
                letters.getOrDefault(local.apply(aim), local.apply(aim).toString()),
                "casterLevel",
                casterLevel);
        if (!choice.isEmpty()) {
            cast.addProperty("choose", choice);
        }
        List<JsonObject> steps = new ArrayList<>(List.of(cast));
        blows.forEach(blow -> steps.add(Json.object(
                "by",
                letters.getOrDefault(local.apply(blow.by()), ""),
                "attack",
                letters.getOrDefault(local.apply(blow.at()), ""))));
        if (rounds > 0) {
            steps.add(Json.object("rounds", rounds));
        }
        JsonObject example = Json.object("name", name, "map", map, "creatures", creatures, "steps", steps);
        example.getAsJsonArray("steps")
                .add(Json.object("expect", observed(ExampleRunner.outcome(module, example), creatures.keySet())));
        return new ExampleFile(Json.print(example));
    }

    private static JsonObject observed(World world, Set<String> letters) {
        JsonObject all = new JsonObject();
        for (String letter : letters) {
            Actor actor = world.actor(letter).orElseThrow();
            JsonObject seen = actor.isDead() ? Json.object("dead", true) : Json.object("wounds", actor.wounds());
            if (!actor.conditions().isEmpty()) {
                seen.add(
                        "has",
                        Json.object(
                                        "has",
                                        actor.conditions().stream()
                                                .map(held -> held.condition().id())
                                                .distinct()
                                                .toList())
                                .get("has"));
            }
            if (ConditionPools.temporaryHitPoints(actor) > 0) {
                seen.addProperty("temporaryHitPoints", ConditionPools.temporaryHitPoints(actor));
            }
            if (!actor.at().equals(actor.placed().at())) {
                seen.addProperty("at", actor.at().toString());
            }
            all.add(letter, seen);
        }
        return all;
    }
}
