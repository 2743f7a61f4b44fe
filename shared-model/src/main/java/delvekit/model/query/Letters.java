package delvekit.model.query;

import delvekit.model.state.Battle;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;

/** Tells apart the creatures of one name in a fight. The fallen keep their letters, so that nobody's changes. */
public final class Letters {
    private static final int ALPHABET = 26;

    private Letters() {}

    /** Empty for one whose name is its own. */
    public static String of(World world, Actor actor) {
        Battle fight = world.battle().orElse(null);
        if (fight == null || actor.isHero() || fight.slot(actor.id()).isEmpty()) {
            return "";
        }
        // Those whom the author placed come first, so that reinforcements take the later letters.
        List<String> alike = world.awake().stream()
                .filter(other -> !other.isHero()
                        && other.name().equals(actor.name())
                        && fight.slot(other.id()).isPresent())
                .map(Actor::id)
                .sorted(Comparator.comparing(
                        id -> world.site().authored().thing(id).isEmpty()))
                .toList();
        int place = alike.indexOf(actor.id());
        return alike.size() < 2 || place < 0
                ? ""
                : (char) ('A' + place % ALPHABET) + (place < ALPHABET ? "" : Integer.toString(place / ALPHABET + 1));
    }

    public static Text name(World world, Actor actor) {
        String letter = of(world, actor);
        return letter.isEmpty() ? Text.of(actor.name()) : Text.concat(actor.name(), Text.verbatim(" " + letter));
    }
}
