package delvekit.model.sheet;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All of a creature's levels in one class. */
public record ClassLevels(Ref<CharacterClass> ref, CharacterClass in, int level) {
    /** In the order in which the classes were first taken. */
    public static List<ClassLevels> of(GameModule module, Creature creature) {
        Map<Ref<CharacterClass>, Integer> levels = new LinkedHashMap<>();
        creature.levels().forEach(each -> levels.merge(each.in(), each.count(), Integer::sum));
        return levels.entrySet().stream()
                .flatMap(each -> module
                        .find(Kind.CLASS, each.getKey())
                        .map(in -> new ClassLevels(each.getKey(), in, each.getValue()))
                        .stream())
                .toList();
    }

    /** Whether a spell is on the class's own list, or on that of the class that it casts as. */
    public boolean lists(Spell spell) {
        return spell.lists(listFor(spell));
    }

    public int levelOf(Spell spell) {
        return spell.levelFor(listFor(spell));
    }

    private Ref<CharacterClass> listFor(Spell spell) {
        return in.casting().castsAs().isSet() && !spell.lists(ref)
                ? in.casting().castsAs()
                : ref;
    }

    /** A creature's level, or its Hit Dice. */
    static int total(List<ClassLevels> classes) {
        return Math.max(1, classes.stream().mapToInt(ClassLevels::level).sum());
    }
}
