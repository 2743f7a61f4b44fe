package delvekit.model.rules.combat;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.RuleFaults;
import delvekit.model.core.Ref;
import delvekit.model.engine.Scenario;
import delvekit.model.engine.Trials;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.schema.Fault;
import delvekit.model.state.HeroSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingSettingsTest {
    @ParameterizedTest
    @CsvSource({"ALWAYS, 0", "NEVER, 1", "WHEN_LIKELY, 1"})
    void aPoorCasterCastsDefensivelyOnlyIfToldTo(HeroSettings.Defensive setting, int attacks) {
        Scenario fight =
                Trials.caster("Ab", "wizard", 5, "magic-missile").play(new PlayerSetting.Reactions("A", setting, true));
        assertThat(Trials.cast(fight, "magic-missile", "b").opportunists()).hasSize(attacks);
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "false, 1"})
    void tumblingCanBeTurnedOff(boolean tumbles, int attacks) {
        Scenario fight = new Scenario("bA...")
                .give("A", "'skills': [{'skill': 'tumble', 'ranks': 7}]")
                .fight("Ab")
                .play(new PlayerSetting.Reactions("A", HeroSettings.Defensive.WHEN_LIKELY, tumbles));
        assertThat(fight.move(4, 0).opportunists()).hasSize(attacks);
    }

    @Test
    void aNamedTestThatAsksItselfNeverHoldsAndIsReported() {
        Scenario game = new Scenario("A")
                .with(Kind.NAMED_TEST, "loop", "{'test': {'type': 'not', 'test': {'type': 'passes', 'test': 'loop'}}}");
        GameModule module = game.world().module();
        assertThat(game.actor("A").sheet().atRest().passes(Ref.to("loop"))).isFalse();
        assertThat(RuleFaults.in(module, module.find(Kind.NAMED_TEST, "loop").orElseThrow()))
                .singleElement()
                .extracting(Fault::message)
                .asString()
                .contains("asks itself");
    }
}
