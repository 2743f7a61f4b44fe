package delvekit.model.script;

import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Words;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everyone of an encounter or a faction, as a script names them: {@code encounter:goblin-band}.
 *
 * @param sort {@link Parameter#ENCOUNTER} or {@link Parameter#FACTION}
 */
public record CreatureGroup(Parameter sort, String id) {
    public static Optional<CreatureGroup> named(String word) {
        return Stream.of(Parameter.ENCOUNTER, Parameter.FACTION)
                .filter(sort -> word.startsWith(Words.id(sort) + ":"))
                .findFirst()
                .map(sort -> new CreatureGroup(sort, word.substring(word.indexOf(':') + 1)));
    }

    public boolean includes(PlacedCreature placed) {
        return id.equals((sort == Parameter.ENCOUNTER ? placed.encounter() : placed.faction()).id());
    }

    @Override
    public String toString() {
        return Words.id(sort) + ":" + id;
    }
}
