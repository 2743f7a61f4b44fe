package delvekit.model.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import delvekit.model.content.DamageType;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.UseItem;
import delvekit.model.state.MapState;
import delvekit.model.state.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the computer scores and chooses. It plays b. */
class TacticsTest {
    private static final String SURE = "'effects': [{'type': 'damage', 'amount': '%s', 'damageType': '%s'}]";
    private static final String MAGE =
            "'abilities': {'charisma': 18, 'strength': 3}, 'equipment': [], 'levels': [{'in': 'sorcerer', 'count': 6}], 'spells': [%s]";

    private static Scenario spell(Scenario scene, String id, String aim, String effects) {
        return scene.with(
                Kind.SPELL,
                id,
                "{'range': '100', 'aim': %s, 'level': 1, 'classes': [{'in': 'sorcerer'}], %s}".formatted(aim, effects));
    }

    private static Scenario mage(String drawing, String aim, String effects) {
        return spell(new Scenario(drawing), "s", aim, effects)
                .give("b", MAGE.formatted("'s'"))
                .fight("b" + drawing.replaceAll("[^A-Zac-z]", ""));
    }

    private static Scenario behave(Scenario scene, String json) {
        return scene.with(Kind.BEHAVIOUR, "own", json).give("b", "'behaviour': 'own'");
    }

    private static Optional<ScoredOption> best(Scenario scene, ScoredOption.Sort sort) {
        return Tactics.explain(scene.world()).options().stream()
                .filter(option -> option.sort() == sort)
                .findFirst();
    }

    private static double score(Scenario scene, ScoredOption.Sort sort) {
        return best(scene, sort).map(ScoredOption::total).orElse(0.0);
    }

    private static Command next(Scenario scene) {
        return Tactics.next(scene.world());
    }

    /** The commands of the present turn, played. */
    private static List<Command> turn(Scenario scene) {
        List<Command> commands = new ArrayList<>();
        for (String who = scene.current();
                scene.state().battle().isPresent() && scene.current().equals(who);
                scene.play(commands.get(commands.size() - 1))) {
            commands.add(next(scene));
        }
        return commands;
    }

    private static String victim(Scenario scene) {
        return turn(scene).stream()
                .filter(Attack.class::isInstance)
                .map(command -> ((Attack) command).target())
                .findFirst()
                .orElse("");
    }

    @ParameterizedTest
    @CsvSource({"30,'',1", "11,'',0.5", "0,blinded,0.7", "11,blinded,0.825", "30,petrified,1.25"})
    void aTargetScoresItsHigherPartAndAQuarterOfTheLower(int damage, String condition, double score) {
        String effects = SURE.formatted(damage, "force")
                .replace("]", condition.isEmpty() ? "]" : ", {'type': 'inflict', 'condition': '" + condition + "'}]");
        assertThat(score(mage("A . . . b", "{'type': 'one-creature'}", effects), ScoredOption.Sort.SPELL))
                .isCloseTo(score, within(0.001));
    }

    @Test
    void aChanceScalesAScoreAndABehaviourCanReweighACondition() {
        assertThat(score(
                        mage(
                                "A . . . b",
                                "{'type': 'one-creature'}",
                                "'effects': [{'type': 'chance', 'chance': 45, " + SURE.formatted(30, "force") + "}]"),
                        ScoredOption.Sort.SPELL))
                .isCloseTo(0.5, within(0.001));
        assertThat(score(
                        behave(
                                mage(
                                        "A . . . b",
                                        "{'type': 'one-creature'}",
                                        "'effects': [{'type': 'inflict', 'condition': 'blinded'}]"),
                                "{'weights': [{'condition': 'blinded', 'weight': 0.2}]}"),
                        ScoredOption.Sort.SPELL))
                .isCloseTo(0.2, within(0.001));
    }

    @Test
    void anAreaScoresTheSumOverItsTargets() {
        assertThat(score(
                        mage("AB......b\nCD.......", "{'type': 'burst', 'radius': 10}", SURE.formatted(11, "fire")),
                        ScoredOption.Sort.SPELL))
                .isCloseTo(2, within(0.001));
    }

    @Test
    void aFullAttackMovesOnOnceATargetWouldFall() {
        Scenario scene = new Scenario("A b B")
                .levels("b", "fighter", 16)
                .wounds("A", 21)
                .wounds("B", 21)
                .fight("bAB");
        assertThat(best(scene, ScoredOption.Sort.MELEE).orElseThrow().score().terms())
                .extracting(Score.Term::amount)
                .containsExactly(1.0, 1.0);
        assertThat(score(behave(scene, "{'scoring': {'moveOn': 5}}"), ScoredOption.Sort.MELEE))
                .isEqualTo(1.25);
    }

    @Test
    void theBestFiveSpellsAreDrawnInProportionToTheirScores() {
        List<Double> scores = List.of(4.0, 3.0, 3.0, 2.0, 2.0, 1.0);
        assertThat(IntStream.range(0, 1400)
                        .mapToObj(i -> Tactics.draw(List.of(0, 1, 2, 3, 4, 5), 5, scores::get, (i + 0.5) / 1400)
                                .orElseThrow())
                        .collect(Collectors.groupingBy(each -> each, Collectors.counting())))
                .isEqualTo(Map.of(0, 400L, 1, 300L, 2, 300L, 3, 200L, 4, 200L));
    }

    private static Set<Object> overSeeds(Scenario scene, Function<Command, Object> part) {
        return LongStream.range(0, 40)
                .mapToObj(seed -> part.apply(next(scene.state("seed", seed))))
                .collect(Collectors.toSet());
    }

    @Test
    void aSpellThatAffectsNobodyIsDroppedAndTheBestEnergiesTieAtRandom() {
        Scenario scene = mage("A . . . b", "{'type': 'one-creature'}", SURE.formatted(11, "chosen-energy"))
                .give(
                        "A",
                        "'rules': [{'type': 'immunity'}, {'type': 'resistance', 'damageType': 'cold'}, {'type': 'resistance', 'damageType': 'acid'}]");
        assertThat(overSeeds(scene, command -> ((CastSpell) command).how().energy()))
                .containsExactlyInAnyOrder(DamageType.ELECTRICITY, DamageType.SONIC);
        assertThat(best(
                        spell(scene, "s", "{'type': 'one-creature'}", SURE.formatted(11, "fire")),
                        ScoredOption.Sort.SPELL))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"20,TakeAction", "5,CastSpell"})
    void theDrawnSpellIsComparedWithBreath(int breath, String chosen) {
        Scenario scene = mage("A . . . b\nB . . . .", "{'type': 'burst', 'radius': 5}", SURE.formatted(11, "fire"))
                .with(Kind.ACTION, "puff", "{'aim': {'type': 'cone'}, " + SURE.formatted(breath, "fire") + "}")
                .give("b", "'rules': [{'type': 'grants-action', 'action': 'puff'}]");
        behave(scene, "{'habits': {'showChance': 0}}");
        assertThat(next(scene).getClass().getSimpleName()).isEqualTo(chosen);
    }

    @ParameterizedTest
    @CsvSource({"AB........b,true", "A.....B......b,false", "A.........b,true", "AcB.......b,false"})
    void anAreaMustBeGoodEnoughUnlessTheEnemyIsAlone(String drawing, boolean cast) {
        assertThat(best(
                                mage(drawing, "{'type': 'burst', 'radius': 10}", SURE.formatted(11, "fire")),
                                ScoredOption.Sort.SPELL)
                        .isPresent())
                .isEqualTo(cast);
    }

    @Test
    void theHeatMapCountsItselfAlliesAndEnemies() {
        assertThat(best(
                                mage("AB....c....b.C", "{'type': 'burst', 'radius': 5}", SURE.formatted(11, "fire")),
                                ScoredOption.Sort.SPELL)
                        .orElseThrow()
                        .heat())
                .containsEntry(new Square(0, 0), 2.0)
                .containsEntry(new Square(2, 0), 1.0)
                .containsEntry(new Square(6, 0), -2.0)
                .containsEntry(new Square(11, 0), -5.0);
    }

    @Test
    void anAbilityWeighsLessWhenJustUsedAndRecovers() {
        Scenario scene = mage("A b", "{'type': 'one-creature'}", "'cost': 'standard', " + SURE.formatted(1, "force"))
                .give("b", "'rules': [{'type': 'state', 'flag': 'never-provokes'}]")
                .play(new CastSpell("b", Ref.to("s"), new Square(0, 0)));
        List<Double> weights = new ArrayList<>();
        for (int round = 0; round < 4; round++) {
            scene.pass().pass();
            weights.add(best(scene, ScoredOption.Sort.SPELL).orElseThrow().score().terms().stream()
                    .filter(term -> term.label().equals("just used"))
                    .mapToDouble(Score.Term::amount)
                    .findFirst()
                    .orElse(1));
            scene.act("total-defense", "b");
        }
        assertThat(weights).isSorted().startsWith(0.75).endsWith(1.0).doesNotHaveDuplicates();
    }

    @Test
    void itStepsToFlank() {
        assertThat(next(new Scenario("c A .\n. b .").fight("bAc"))).isEqualTo(new Move("b", new Square(2, 0)));
    }

    @Test
    void itGangsUp() {
        assertThat(victim(new Scenario("A b B\n# # c")
                        .fight("cbAB")
                        .dice("c/attack", 1)
                        .attack("B")
                        .pass()))
                .isEqualTo("B");
    }

    @Test
    void itPrefersAPureCaster() {
        assertThat(victim(new Scenario("A b B")
                        .give(
                                "B",
                                "'abilities': {'constitution': 16}, 'levels': [{'in': 'wizard', 'count': 4}], 'spells': ['sleep']")
                        .fight("bAB")))
                .isEqualTo("B");
    }

    @Test
    void itDoesNotProvokeForALittleGainNorCrossLava() {
        assertThat(victim(new Scenario("A b . . . B").wounds("B", 3).fight("bAB")))
                .isEqualTo("A");
        Scenario lava = new Scenario("A ! ! b\n. . . .").fight("bA");
        assertThat(victim(lava)).isEqualTo("A");
        assertThat(lava.actor("b").wounds()).isZero();
    }

    @Test
    void itBreaksFree() {
        Scenario scene = new Scenario("A . . . . b")
                .fight("bA")
                .state(
                        "maps",
                        List.of(
                                Scenario.read(
                                        MapState.class,
                                        "{'map': 'arena', 'actors': [{'id': 'b', 'conditions': [{'condition': 'stuck', 'rounds': 9, 'difficulty': 15}]}]}")));
        assertThat(next(scene)).isEqualTo(scene.action("break-free", "b"));
    }

    @ParameterizedTest
    @CsvSource({"18,true", "5,false"})
    void itHealsAFriendWhoIsBadlyHurt(int wounds, boolean heals) {
        Scenario scene = mage(
                        "A . . . c b",
                        "{'type': 'one-creature', 'affects': 'allies'}",
                        "'effects': [{'type': 'heal', 'amount': '10'}]")
                .state(
                        "maps",
                        List.of(Scenario.read(
                                MapState.class,
                                "{'map': 'arena', 'actors': [{'id': 'c', 'wounds': " + wounds + "}]}")));
        assertThat(next(scene) instanceof CastSpell).isEqualTo(heals);
    }

    @Test
    void itCastsAndUsesTrainedManoeuvresBySetChancesButNeverOnTheImmune() {
        assertThat(overSeeds(
                        behave(
                                mage("A . . . b", "{'type': 'one-creature'}", SURE.formatted(11, "fire")),
                                "{'habits': {'castChance': 50}}"),
                        CastSpell.class::isInstance))
                .hasSize(2);
        Scenario scene = behave(new Scenario("A b").fight("bA"), "{'habits': {'manoeuvreChance': 100}}");
        assertThat(next(scene)).isInstanceOf(Attack.class);
        assertThat(next(scene.feats("b", "improved-grapple"))).isEqualTo(scene.action("grapple", "A"));
        assertThat(next(behave(scene, "{'habits': {'manoeuvreChance': 0}}"))).isInstanceOf(Attack.class);
        behave(scene, "{'habits': {'manoeuvreChance': 100}}")
                .edit(module ->
                        module.update(Kind.CONDITION, "grappled", held -> held.withKeywords(List.of(Ref.to("fear")))))
                .give("A", "'rules': [{'type': 'immune-to', 'keyword': 'fear'}]");
        assertThat(next(scene)).isInstanceOf(Attack.class);
    }

    @Test
    void itFleesWhenHurtIfThatIsItsWay() {
        Scenario scene = behave(new Scenario("A b . . .").fight("Ab"), "{'habits': {'fleeBelow': 80}}")
                .attack("b")
                .pass();
        assertThat(next(scene)).isEqualTo(new Move("b", new Square(4, 0)));
    }

    @Test
    void aDimCreatureGoesForWhoeverHurtItOrElseTheNearest() {
        Scenario scene = new Scenario("A . b . . B")
                .give("b", "'abilities': {'intelligence': 5, 'strength': 16}")
                .give("B", "'equipment': ['shortbow']")
                .fight("BbA");
        assertThat(Tactics.explain(scene.wounds("B", 21).pass().world()).options())
                .isNotEmpty()
                .allMatch(option -> option.name().contains("on A"));
        assertThat(Tactics.explain(scene.pass()
                                .pass()
                                .dice("B/attack", 19)
                                .attack("b")
                                .pass()
                                .world())
                        .options())
                .isNotEmpty()
                .allMatch(option -> option.name().contains("on B"));
    }

    @ParameterizedTest
    @CsvSource({"fire,true", "cold,false"})
    void aSpareMoveGoesOnThePotionThatMatchesWhatHasHurtIt(String type, boolean drinks) {
        Scenario scene = spell(
                        new Scenario("A b"),
                        "s",
                        "{'type': 'one-creature'}",
                        "'cost': 'swift', " + SURE.formatted(6, type))
                .give("A", MAGE.formatted("'s'"))
                .feats("b", "improved-potions-and-herbs")
                .give("b", "'loot': [{'item': 'potion-of-fire-resistance'}]")
                .fight("Ab")
                .play(new CastSpell("A", Ref.to("s"), new Square(1, 0)))
                .pass();
        assertThat(scene.actor("b").tallies().get(Tally.Sort.HURT_THIS_ROUND, DamageType.FIRE))
                .isEqualTo(drinks ? 6 : 0);
        List<Command> commands = turn(scene);
        assertThat(commands.get(0)).isInstanceOf(Attack.class);
        assertThat(commands.get(1) instanceof UseItem).isEqualTo(drinks);
        assertThat(List.of(Tally.Sort.HURT_THIS_ROUND, Tally.Sort.HURT_IN_ALL).stream()
                        .map(sort -> scene.actor("b").tallies().any(sort)))
                .containsExactly(false, true);
    }

    @Test
    void oneThatIsHeldDoesNotTryToRun() {
        Scenario scene = new Scenario("Aa......").fight("aA").under("a", "held").under("a", "frightened");
        assertThat(scene.refusal(Tactics.next(scene.world()))).isEqualTo("(allowed)");
    }

    private static double blast(String casters, String targets) {
        return score(
                mage(
                                "b . . . . A",
                                "{'type': 'one-creature'}",
                                "'effects': [{'type': 'saving-throw', 'half': true, 'difficulty': '99', 'effects': [{'type': 'damage', 'amount': '8d6'}]}]")
                        .give("b", "'rules': [" + casters + "]")
                        .give(
                                "A",
                                "'rules': [{'type': 'modifier', 'stat': 'hit-points', 'amount': '400'}" + targets
                                        + "]"),
                ScoredOption.Sort.SPELL);
    }

    @Test
    void aBlastIsWorthWhatItWouldReallyDeal() {
        double plain = blast("", "");
        double maximized = blast("{'type': 'state', 'flag': 'maximizes'}", "");
        double evaded = blast("", ", {'type': 'state', 'flag': 'improved-evasion'}");
        // 8d6 deals 28 on average, 48 at most, and 14 through Improved Evasion.
        assertThat((maximized - plain) / (plain - evaded)).isBetween(0.9 * 20 / 14, 1.1 * 20 / 14);
    }
}
