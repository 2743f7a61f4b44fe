package delvekit.editor.bench;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.engine.Engine;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.Timeline;
import delvekit.model.storage.ModuleReader;
import java.nio.file.Path;
import java.util.List;

/** Plays Cinder Bridge through with one seed after another, and writes the first win as a replay for the module's tests. */
final class CampaignBench {
    private static final int SEEDS = 20;
    private static final String NOTE = "The main road and its side quests, to the ending of the contract.";
    private static final String VALE = "cinder-vale";
    private static final List<String> ANSWERS = List.of(
            "We'll go and look",
            "We need the temple",
            "Show us the stall",
            "We'll rest now",
            "Get your bow",
            "We're going that way",
            "Teach",
            "We'll sign",
            "We could have a word",
            "The goblins won't",
            "We need a priest",
            "The debt is in coin",
            "Your Castellan is",
            "Read this",
            "We'll wait",
            "We are busy",
            "We dispute",
            "We are not on",
            "Hold it to");

    private CampaignBench() {}

    static boolean run() throws Exception {
        GameModule module = ModuleReader.open(Path.of("sample-modules/cinder-bridge"));
        for (int seed = 1; seed <= SEEDS; seed++) {
            try {
                Timeline won =
                        east(west(new Walker(module, seed, ANSWERS))).timeline().expectingQuests(module);
                Replay replay = Replay.of(module, won, NOTE);
                // The campaign's curve follows it as a story.
                replay.asTest(true).run(module).fault().ifPresent(fault -> {
                    throw new BadInput(fault);
                });
                Bench.report("campaign.seed", seed, "won");
                Bench.report(
                        "campaign.level",
                        Engine.world(module, won.now()).heroes().get(0).sheet().level(),
                        "at the end");
                replay.asTest(false).write(Disk.home().resolve("the-whole-campaign.json"));
                return true;
            } catch (BadInput failed) {
                Bench.report("campaign.seed", seed, failed.getMessage());
            }
        }
        return false;
    }

    private static Walker west(Walker party) {
        party.talk("Reeve")
                .go("harl-drains")
                .fight("drain-vermin", "the-disconnection")
                .loot("box of seized goods")
                .wear(1, "heavy-mace-1")
                .wear(2, "proper-coat");
        party.go("harl").talk("Reeve").talk("Temple").talk("Chandler").go(VALE, "burners-clearing");
        party.fight("sack-thieves")
                .loot("stolen strongbox")
                .wear(0, "longsword-1")
                .talk("Hask")
                .talk("Sorrel")
                .go(VALE, "gleam-caves");
        party.talk("Surveyor")
                .loot("prospector's pack")
                .wear(0, "ring-of-protection-1")
                .fight("gleam-spiders", "pipe-worshippers", "the-meter")
                .loot("cash box")
                .wear(3, "rapier-1")
                .talk("Surveyor");
        party.go(VALE, "old-barrow")
                .fight("barrow-dead", "king-aldmer")
                .talk("Aldmers_Shade")
                .loot("burial chest")
                .wear(0, "heavy-shield-1")
                .wear(3, "chain-shirt-1");
        return party.go(VALE, "harl").talk("Reeve").talk("Temple").talk("Chandler");
    }

    private static Walker east(Walker party) {
        party.go(VALE, "toll-road").talk("Guard").talk("Carter").fight("ambush").talk("Carter");
        party.go("cinder-bridge")
                .fight("bridge-keepers")
                .loot("Grull's takings")
                .wear(0, "cloak-of-resistance-1")
                .talk("Wick");
        party.go("ash-temple")
                .fight("the-temple-porch")
                .talk("Tace")
                .fight("the-ossuary")
                .loot("Cantor Bede's box")
                .fight("the-masked-choir")
                .talk("Orlet")
                .talk("Tace");
        party.go("emberhold")
                .talk("Ember_Gate")
                .fight("the-inner-ward", "the-castellan")
                .loot("Funeral fund")
                .wear(0, "cold-comfort");
        party.go("the-tally")
                .fight("the-clerks")
                .talk("Tally_Usher")
                .fight("the-bailiffs")
                .talk("Tally_Usher")
                .fight("the-assessor");
        return party.talk("Assessor_Ember");
    }
}
