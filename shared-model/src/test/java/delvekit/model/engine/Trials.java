package delvekit.model.engine;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.core.Ref;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.CastSpell;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Ways to set a scenario up that several tests share. */
public final class Trials {
    private Trials() {}

    /** Plays it with and without the last of some feats, so that the difference is that feat's own. */
    public static <T> void changes(
            Supplier<Scenario> setting, String feats, Function<Scenario, T> outcome, T without, T with) {
        String[] all = feats.split(" ", -1);
        assertThat(outcome.apply(setting.get().feats("A", Arrays.copyOf(all, all.length - 1))))
                .as("without the feat")
                .isEqualTo(without);
        assertThat(outcome.apply(setting.get().feats("A", all)))
                .as("with the feat")
                .isEqualTo(with);
    }

    /** A fight in which A has 18 in every mental ability, the others have 110 hit points, and turns go in alphabetical order. */
    public static Scenario caster(String map, String in, int level, String... spells) {
        Scenario fight = new Scenario(map);
        String order = map.chars()
                .filter(Character::isLetter)
                .mapToObj(Character::toString)
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .collect(Collectors.joining());
        order.substring(1)
                .chars()
                .forEach(id -> fight.give(
                        Character.toString(id),
                        "'race': 'human', 'rules': [{'type': 'modifier', 'stat': 'hit-points', 'amount': 88}]"));
        return fight.levels("A", in, level)
                .give(
                        "A",
                        "'abilities': {'intelligence': 18, 'wisdom': 18, 'charisma': 18}, 'spells': ['"
                                + String.join("', '", spells) + "']")
                .fight(order);
    }

    public static CastSpell at(Scenario fight, String spell, String target) {
        return new CastSpell(fight.current(), Ref.to(spell), fight.actor(target).at());
    }

    public static Scenario cast(Scenario fight, String spell, String target) {
        return fight.play(at(fight, spell, target));
    }

    public static List<String> hurt(Scenario fight) {
        return fight.events(Event.DamageTaken.class).stream()
                .map(Event.DamageTaken::actor)
                .toList();
    }
}
