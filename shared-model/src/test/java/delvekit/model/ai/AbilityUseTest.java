package delvekit.model.ai;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.rule.TakesFormRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The computer is seen to use what each shipped monster can do. */
class AbilityUseTest {
    private static final GameModule RULES = ModuleReader.coreRules();
    private static final Set<Ref<Action>> COMMON =
            new CreatureSheet(RULES, Schema.defaults(Creature.class)).actions().keySet();
    /**
     * The computer runs away on foot, and these fights have no friend on fire to put out. It starts no grapple that it is not
     * trained for, so a vampire spawn never has a victim to drain.
     */
    private static final Pattern NOT_TRIED =
            Pattern.compile(".*(octopus|squid)-jet|jet-of-.*|turn-to-mist|drench|blood-drain");

    private static final int FIGHTS = 60;
    private static final int COMMANDS = 70;
    private static final String OPEN = ". . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n";

    /** Bunched at hand, bunched afar, and alone. The monster has a friend. */
    private static final List<String> FIELDS = List.of(
            OPEN.repeat(2) + "A B . b . . . . . . . . . . . . . . . . . . . . . . . . . .\n"
                    + "C . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n" + OPEN.repeat(4)
                    + ". . . c . . . . . . . . . . . . . . . . . . . . . . . . . .\n",
            OPEN.repeat(2) + "A B C . . . . . . . . . . . . . . . . . . . . b . . . . . .\n" + OPEN.repeat(5)
                    + ". . . . . . . . . . . . . . . . . . . . . . . c . . . . . .\n",
            OPEN.repeat(2) + ". . A b . . . . . . . . . . . . . . . . . . . . . . . . . .\n" + OPEN.repeat(6));

    /** Too tough to fall at once. */
    private static String sparring(int fight) {
        return "{'body': {'size': '%s'}, 'alignment': '%s', 'abilities': {'strength': 8, 'dexterity': 6, 'wisdom': 3}, 'equipment': ['%s', 'longsword'], 'levels': [{'in': 'commoner', 'count': %d}], 'adjustments': [{'amount': %d}, {'stat': 'fortitude', 'amount': %d}], 'rules': [%s]}"
                .formatted(
                        List.of("small", "medium", "small", "medium", "diminutive")
                                .get(fight % 5),
                        fight % 4 < 2 ? "lawful-good" : "chaotic-evil",
                        fight % 2 == 0 ? "chain-shirt" : "leather-armor",
                        fight % 8 < 4 ? 3 : 12,
                        fight % 7 == 6 ? 30 : 2000,
                        fight % 11 > 7 ? 40 : 0,
                        fight % 13 > 9 ? "{'type': 'counts-as', 'keyword': 'undead'}" : "");
    }

    /** Its own, and not those of its feats, classes or gear, which heroes have too. */
    private static Set<Ref<Action>> abilities(Creature monster) {
        Creature bare = monster.withFeats(List.of())
                .withEquipment(List.of())
                .withLevels(Lists.without(
                        monster.levels(),
                        levels -> !RULES.find(Kind.CLASS, levels.in())
                                .orElseThrow()
                                .isMonsterType()));
        Set<Ref<Action>> own = new TreeSet<>(Comparator.comparing(Ref::id));
        own.addAll(new CreatureSheet(RULES, bare).actions().keySet());
        own.removeIf(ref -> COMMON.contains(ref) || NOT_TRIED.matcher(ref.id()).matches());
        // A monster is shipped in the shape that it fights in, and its other shapes are for scripts and players.
        own.removeIf(ref -> Effect.all(
                        RULES.find(Kind.ACTION, ref).orElseThrow().effects())
                .anyMatch(effect -> effect instanceof InflictEffect inflict
                        && RULES.find(Kind.CONDITION, inflict.condition())
                                .filter(condition -> condition.weight() == 0
                                        && condition.rules().stream().anyMatch(TakesFormRule.class::isInstance))
                                .isPresent()));
        return own;
    }

    static Stream<String> monsters() {
        return RULES.all(Kind.CREATURE).entrySet().stream()
                .filter(each -> each.getValue().role() == Creature.Role.MONSTER
                        && !abilities(each.getValue()).isEmpty())
                .map(each -> each.getKey().id())
                // A dragon's twelve ages share one description, so three stand for them.
                .filter(id -> !id.matches(
                        "(very-young|young|juvenile|young-adult|mature-adult|old|very-old|ancient|wyrm)-\\w+-dragon"));
    }

    @ParameterizedTest
    @MethodSource("monsters")
    void everyActiveAbilityIsUsedInSomeFight(String id) {
        Creature monster = RULES.find(Kind.CREATURE, id).orElseThrow();
        Set<Ref<Action>> unseen = abilities(monster);
        for (int fight = 0; fight < FIGHTS && !unseen.isEmpty(); fight++) {
            int round = fight;
            String field = FIELDS.get(fight % FIELDS.size());
            Scenario lab = new Scenario(field)
                    .editMap(map -> monster.body().swim() > 0 && (monster.body().speed() <= 20) == (round / 3 % 3 < 2)
                            ? map.withBase(Ref.to("deep-water"))
                            : map);
            String order = "bABCc"
                    .chars()
                    .mapToObj(Character::toString)
                    .filter(field::contains)
                    .collect(Collectors.joining());
            for (String letter : order.substring(1).split("")) {
                lab = lab.creature(letter, sparring(fight));
            }
            boolean twins = fight % 4 == 2;
            lab = lab.edit(module -> (twins ? module.with(Kind.CREATURE, "c", monster) : module)
                            .with(Kind.CREATURE, "b", monster))
                    .seeded()
                    .state("seed", (long) fight)
                    .fight(order)
                    .reload();
            for (int step = 0; step < COMMANDS && lab.state().battle().isPresent() && !unseen.isEmpty(); step++) {
                World world = lab.world();
                Actor acting = world.current().orElseThrow();
                if (fight % 2 == 1 && step == 0) {
                    for (String hurt : List.of("b", "c")) {
                        if (world.actor(hurt).isPresent()) {
                            lab.play(new TesterCommand.SetHitPoints(
                                    hurt, Math.max(1, world.actor(hurt).get().maxHitPoints() / 3)));
                        }
                    }
                    continue;
                }
                lab
                        .play(
                                acting.id().equals("b") || fight % 24 >= 18
                                        ? Tactics.next(world)
                                        : new EndTurn(acting.id()))
                        .events(Event.Used.class)
                        .stream()
                        .filter(used -> used.actor().equals("b"))
                        .forEach(used -> unseen.removeIf(ref ->
                                RULES.find(Kind.ACTION, ref).orElseThrow().equals(used.what())));
            }
        }
        assertThat(unseen).as(id).isEmpty();
    }
}
