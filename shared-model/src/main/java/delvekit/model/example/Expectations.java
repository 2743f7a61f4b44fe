package delvekit.model.example;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Size;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.ConditionPools;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Identification;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Compares creatures with what an example expects of them. */
final class Expectations {
    private static final List<String> FIELDS = List.of(
            "wounds",
            "nonlethal",
            "hitPoints",
            "temporaryHitPoints",
            "dead",
            "size",
            "at",
            "armorClass",
            "strength",
            "speed",
            "has",
            "lacks",
            "is",
            "identified",
            "unidentified",
            "wears",
            "lost",
            "down");

    private Expectations() {}

    static void check(World world, ExamplePart expect) {
        if (expect.fields().isEmpty()) {
            throw expect.failure("This expects nothing.");
        }
        expect.fields().forEach((letter, wanted) -> {
            if (Square.isWritten(letter) && wanted.json().isJsonNull()) {
                world.actorAt(Square.parse(letter)).ifPresent(found -> {
                    throw wanted.failure("Expected nobody at " + letter + ", but found " + found.name() + ".");
                });
                return;
            }
            Actor actor = ExampleStage.creature(world, letter, wanted);
            wanted.allowOnly(FIELDS);
            if (wanted.fields().isEmpty()) {
                throw wanted.failure("This expects nothing of " + letter + ".");
            }
            wanted.fields().forEach((field, value) -> check(world, actor, field, value));
        });
    }

    private static void check(World world, Actor actor, String field, ExamplePart value) {
        Situation now = CurrentSituation.of(world, actor);
        BiConsumer<Object, Object> same = (wanted, found) -> {
            if (!wanted.equals(found)) {
                throw value.failure(
                        "Expected " + actor.id() + "'s " + field + " to be " + wanted + ", but found " + found + ".");
            }
        };
        switch (field) {
            case "dead" -> same.accept(value.flag(), actor.isDead());
            case "size" ->
                same.accept(
                        Words.id(value.choice(List.of(Size.values()))),
                        Words.id(actor.sheet().size()));
            case "is" ->
                same.accept(
                        value.entry(world.module(), Kind.CREATURE).name(),
                        actor.creature().name());
            case "identified", "unidentified" ->
                value.items().forEach(item -> {
                    if (Identification.knows(world, item.ref(world.module(), Kind.ITEM))
                            != field.equals("identified")) {
                        throw item.failure("Expected " + item.text() + " to be " + field + ".");
                    }
                });
            case "down" -> same.accept(value.flag(), actor.isDown());
            case "wears", "lost" ->
                value.items().forEach(item -> {
                    if (actor.equipment().contains(item.ref(world.module(), Kind.ITEM)) != field.equals("wears")) {
                        throw item.failure("Expected " + actor.id()
                                + (field.equals("wears") ? " to have " : " to have lost ") + item.text() + ".");
                    }
                });
            case "at" -> same.accept(value.square(), actor.at());
            case "has", "lacks" ->
                value.items().forEach(item -> {
                    if (now.has(item.ref(world.module(), Kind.CONDITION)) != field.equals("has")) {
                        throw item.failure("Expected " + actor.id()
                                + (field.equals("has") ? " to have " : " not to have ") + item.text() + ". It has "
                                + (actor.sheet().conditions().isEmpty()
                                        ? "no condition"
                                        : actor.sheet().conditions().stream()
                                                .map(Ref::id)
                                                .collect(Collectors.joining(", ")))
                                + ".");
                    }
                });
            default -> same.accept(value.number(-Integer.MAX_VALUE, Integer.MAX_VALUE), number(actor, now, field));
        }
    }

    private static int number(Actor actor, Situation now, String field) {
        return switch (field) {
            case "wounds" -> actor.wounds();
            case "nonlethal" -> actor.bruises();
            case "hitPoints" -> actor.hitPoints();
            case "temporaryHitPoints" -> ConditionPools.temporaryHitPoints(actor);
            case "armorClass" ->
                DerivedStats.armorClass(now, false, now.in(Circumstance.OFF_GUARD))
                        .total();
            case "strength" -> now.score(Ability.STRENGTH);
            case "speed" -> DerivedStats.speed(now).total();
            default -> throw new IllegalArgumentException(field);
        };
    }
}
