package delvekit.model.module;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.campaign.PlaytestPreset;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.Objective;
import delvekit.model.content.item.Item;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.schema.Schema;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameModuleTest {
    private static final GameModule EMPTY = ModuleReader.empty("Test");
    private static final GameModule ARMED = EMPTY.with(
                    Kind.ITEM, "fang", Schema.defaults(Item.class).withName("Fang"))
            .with(
                    Kind.CREATURE,
                    "gremlin",
                    Schema.read(Creature.class, "{\"name\": \"Imp\", \"equipment\": [\"fang\", \"dagger\"]}"))
            .with(
                    Kind.SCRIPT,
                    "gift",
                    new Script("title: Gift\n---\nA fang, for you. #line:a\n<<give_item fang 2>>\n===\n"));

    private static Entry<?> entry(Kind<?> kind, String id) {
        return ARMED.entry(kind, id).orElseThrow();
    }

    @Test
    void editingAnInheritedEntryOverridesItAndDeletingUncoversIt() {
        GameModule edited = EMPTY.update(Kind.SPELL, "fireball", spell -> spell.withLevel(1));
        assertThat(edited.find(Kind.SPELL, "fireball").orElseThrow().level()).isEqualTo(1);
        assertThat(edited.without(Kind.SPELL, "fireball")
                        .find(Kind.SPELL, "fireball")
                        .orElseThrow()
                        .level())
                .isEqualTo(3);
    }

    @Test
    void kindsThatAnEditLeavesAloneAreSharedEvenWhenEmpty() {
        assertThat(ARMED.shares(EMPTY, List.of(Kind.TERRAIN, Kind.PROP))).isTrue();
        assertThat(ARMED.shares(EMPTY, List.of(Kind.ITEM))).isFalse();
    }

    @Test
    void usagesAreFoundInFormsAndScripts() {
        assertThat(EntryReference.to(ARMED, entry(Kind.ITEM, "fang")))
                .extracting(EntryReference::from)
                .containsExactly(new Address("script", "gift", "4"), new Address("creature", "gremlin", "equipment/0"));
    }

    @Test
    void aRenameRewritesReferencesAndLeavesProseAlone() {
        GameModule renamed = EntryRenaming.rename(ARMED, entry(Kind.ITEM, "fang"), "tusk");
        assertThat(renamed.find(Kind.CREATURE, "gremlin").orElseThrow().equipment())
                .extracting(Ref::id)
                .containsExactly("tusk", "dagger");
        assertThat(renamed.find(Kind.SCRIPT, "gift").orElseThrow().text())
                .contains("A fang, for you.", "<<give_item tusk 2>>");
        assertThat(EntryRenaming.currentId(renamed, Item.class, "fang")).isEqualTo("tusk");
    }

    @Test
    void aPasteBringsWhatTheEntryNeeds() {
        GameModule pasted = Schema.read(
                        EntryClipboard.class,
                        Schema.write(EntryClipboard.of(ARMED, List.of(entry(Kind.CREATURE, "gremlin")))))
                .pasteInto(EMPTY)
                .module();
        assertThat(pasted.own().all()).extracting(Entry::id).containsExactlyInAnyOrder("module", "gremlin", "fang");
    }

    @Test
    void aDuplicatedScriptHasTitlesAndLineIdsOfItsOwn() {
        Script copy = EntryClipboard.of(ARMED, List.of(entry(Kind.SCRIPT, "gift")))
                .pasteInto(ARMED)
                .module()
                .find(Kind.SCRIPT, "gift-copy")
                .orElseThrow();
        assertThat(copy.text()).contains("title: Gift_2", "#line:").doesNotContain("#line:a\n");
    }

    @Test
    void aPasteNamesWhatCameAlongAndWhatClashed() {
        EntryClipboard clip = EntryClipboard.of(ARMED, List.of(entry(Kind.CREATURE, "gremlin")));
        assertThat(clip.pasteInto(EMPTY).brought()).containsExactly(Kind.ITEM.address("fang"));
        assertThat(clip.pasteInto(ARMED).clashing()).isEmpty();
        assertThat(clip.pasteInto(EMPTY.with(Kind.ITEM, "fang", Schema.defaults(Item.class)))
                        .clashing())
                .containsExactly(Kind.ITEM.address("fang"));
    }

    @Test
    void aRenameReachesTestsPresetsAndObjectives() {
        GameModule module = ARMED.with(
                        Kind.QUEST,
                        "debt",
                        Schema.read(Quest.class, "{\"stages\": [{\"id\": \"a\", \"key\": \"paid\"}]}"))
                .with(
                        Kind.REPLAY,
                        "run",
                        new ReplayFile(
                                "{\"steps\": [{\"expect\": \"reached(\\\"debt\\\", \\\"paid\\\") and $down\"}]}"))
                .with(
                        Kind.OUTSET,
                        "late",
                        Schema.read(
                                PlaytestPreset.class,
                                "{\"quests\": [{\"quest\": \"debt\", \"stage\": \"paid\"}], \"variables\": [{\"variable\": \"$down\"}]}"))
                .with(
                        Kind.ENCOUNTER,
                        "guard",
                        Schema.defaults(Encounter.class).withObjective(new Objective.Protect("gremlin")));

        module = EntryRenaming.withQuest(
                module, "debt", Schema.read(Quest.class, "{\"stages\": [{\"id\": \"a\", \"key\": \"settled\"}]}"));
        module = EntryRenaming.rename(module, module.entry(Kind.QUEST, "debt").orElseThrow(), "loan");
        module = EntryRenaming.rename(module, Parameter.VARIABLE, "$down", "$fallen");
        module = EntryRenaming.rename(
                module, module.entry(Kind.CREATURE, "gremlin").orElseThrow(), "imp-king");

        assertThat(module.find(Kind.REPLAY, "run").orElseThrow().text())
                .contains("reached(\\\"loan\\\", \\\"settled\\\") and $fallen");
        PlaytestPreset preset = module.find(Kind.OUTSET, "late").orElseThrow();
        assertThat(preset.quests()).containsExactly(new PlaytestPreset.Mark(Ref.to("loan"), "settled"));
        assertThat(preset.variables().get(0).variable()).isEqualTo("$fallen");
        assertThat(module.find(Kind.ENCOUNTER, "guard").orElseThrow().objective())
                .isEqualTo(new Objective.Protect("imp-king"));
    }
}
