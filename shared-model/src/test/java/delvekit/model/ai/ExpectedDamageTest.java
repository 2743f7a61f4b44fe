package delvekit.model.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.requirement.Always;
import delvekit.model.core.Dice;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.engine.StagedFight;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionRules;
import delvekit.model.query.EffectSource;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.state.CastingChoices;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the computer expects of each spell and action, beside the mean of seeded uses by the real rules. */
class ExpectedDamageTest {
    private static final GameModule RULES = ModuleReader.coreRules();
    private static final Set<String> ARCHERY =
            Set.of("fell-shot", "hail-of-arrows", "manyshot", "phase-arrow", "seeker-arrow");
    private static final int LEVEL = 15;
    private static final int FIRST_USES = 150;
    private static final int MOST_USES = 10_000;

    /** It lives through anything, provokes nothing by being near, and saves and is hit about half the time. */
    private static final String TARGET =
            "'race': 'human', 'alignment': 'chaotic-evil', 'abilities': {'dexterity': 20}, 'levels': [{'in': 'fighter', 'count': 8}], 'rules': [{'type': 'modifier', 'stat': 'hit-points', 'amount': 5000}, {'type': 'state', 'flag': 'threatens-nothing'}%s]";

    static Stream<Arguments> damaging() {
        return Stream.of(Kind.SPELL, Kind.ACTION)
                .flatMap(kind -> RULES.all(kind).entrySet().stream()
                        .filter(each -> wounds(each.getValue().effects()))
                        .map(each -> Arguments.of(kind.name(), each.getKey().id(), "")));
    }

    static Stream<Arguments> defended() {
        return Stream.of(
                        "{'type': 'resistance', 'amount': 10}",
                        "{'type': 'grants-trait', 'trait': 'improved-evasion'}",
                        "{'type': 'grants-trait', 'trait': 'incorporeal-subtype'}",
                        "{'type': 'modifier', 'stat': 'spell-resistance', 'amount': 26}",
                        "{'type': 'vulnerability'}")
                .flatMap(rule -> Stream.of("fireball", "burning-hands", "scorching-ray")
                        .map(spell -> Arguments.of("spell", spell, ", " + rule)));
    }

    /** At once, and not in some later round. */
    private static boolean wounds(List<Effect> effects) {
        return Effect.all(effects)
                .anyMatch(effect -> effect instanceof DamageEffect
                        || effect instanceof AttackEffect
                        || (effect instanceof ConjureZoneEffect conjure
                                && RULES.find(Kind.ZONE, conjure.zone())
                                        .filter(zone -> wounds(zone.effects()))
                                        .isPresent()));
    }

    @ParameterizedTest
    @MethodSource({"damaging", "defended"})
    void itIsWithinATwentiethOfTheMean(String kind, String id, String defence) {
        boolean spell = kind.equals("spell");
        // Whoever may take an action, and on whom, is not what is measured.
        GameModule freed = spell
                ? RULES
                : RULES.update(
                        Kind.ACTION,
                        id,
                        action -> action.withRequires(new Always()).withEligible(new Always()));
        Usable what = spell
                ? freed.find(Kind.SPELL, id).orElseThrow()
                : freed.find(Kind.ACTION, id).orElseThrow();
        boolean charge = what.effects().contains(new AttackEffect(AttackEffect.Style.CHARGE));
        String gear = ARCHERY.contains(id)
                ? "'equipment': ['longbow'], "
                : id.equals("unavoidable-strike") ? "'equipment': [], " : "";
        World world = new Scenario((charge ? "A..b" : "Ab..") + "....\n........")
                .edit(module -> spell ? module : module.with(Kind.ACTION, id, (Action) what))
                .give(
                        "A",
                        gear
                                + "'abilities': {'strength': 16, 'intelligence': 16, 'wisdom': 16}, 'levels': [{'in': 'fighter', 'count': 6}], 'rules': [{'type': 'modifier', 'stat': 'hit-points', 'amount': 5000}"
                                + (spell ? "" : ", {'type': 'grants-action', 'action': '" + id + "'}") + "]")
                .give("b", TARGET.formatted(defence))
                .fight("Ab")
                .world();
        Actor user = world.actor("A").orElseThrow();
        Actor target = world.actor("b").orElseThrow();
        EffectSource source = spell
                ? EffectSource.spellLike(world, user, Ref.to(id), LEVEL, CastingChoices.PLAIN)
                : ActionRules.source(world, user, Ref.to(id));
        double expected = Tactics.expectedDamage(world, source, what, target.at(), target);
        DoubleSummaryStatistics dealt = new DoubleSummaryStatistics();
        // More are rolled only while luck could be what keeps the two apart.
        for (int uses = FIRST_USES;
                dealt.getCount() == 0
                        || (uses <= MOST_USES && Math.abs(dealt.getAverage() - expected) > 0.04 * expected);
                uses *= 4) {
            for (long seed = dealt.getCount(); seed < uses; seed++) {
                StagedFight fight = new StagedFight(world.module(), world.origin());
                if (spell) {
                    fight.cast("A", Ref.to(id), LEVEL, CastingChoices.PLAIN, target.at(), Dice.seeded(seed));
                } else {
                    fight.take("A", new TakeAction("A", Ref.to(id), target.at()), Dice.seeded(seed));
                }
                dealt.accept(fight.events().stream()
                        .mapToInt(event -> event instanceof Event.DamageTaken taken
                                        && taken.actor().equals("b")
                                ? taken.amount().total()
                                : event instanceof Incident.Bruised bruised
                                                && bruised.actor().equals("b")
                                        ? bruised.amount().total()
                                        : 0)
                        .sum());
            }
        }
        assertThat(expected).isCloseTo(dealt.getAverage(), within(0.05 * dealt.getAverage()));
    }
}
