package delvekit.model.example;

import delvekit.model.core.Dice;
import delvekit.model.core.Words;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** Dice that show the faces which a step asks for. Otherwise a d20 shows 10, a percentile die 100, and any other 1. */
record ExampleDice(Map<Purpose, Integer> faces) implements Dice {
    static ExampleDice of(ExamplePart step) {
        Map<Purpose, Integer> faces = new EnumMap<>(Purpose.class);
        step.find("dice").ifPresent(dice -> {
            dice.allowOnly(Arrays.stream(Purpose.values()).map(Words::id).toList());
            for (Purpose purpose : Purpose.values()) {
                dice.find(Words.id(purpose)).ifPresent(face -> faces.put(purpose, face.number(1, 1000)));
            }
        });
        return new ExampleDice(faces);
    }

    @Override
    public int roll(String key, int sides) {
        return roll(Purpose.OTHER, key, sides);
    }

    @Override
    public int roll(Purpose purpose, String key, int sides) {
        return Math.min(sides, faces.getOrDefault(purpose, sides == 20 ? 10 : sides == 100 ? 100 : 1));
    }
}
