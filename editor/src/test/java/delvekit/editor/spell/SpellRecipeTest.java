package delvekit.editor.spell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.Checker;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.preview.PreviewRun;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.PreviewSubject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpellRecipeTest {
    @ParameterizedTest
    @EnumSource(SpellRecipe.class)
    void eachRecipeIsSoundAndDoesSomethingAtOnce(SpellRecipe recipe) {
        GameModule module = recipe.addTo(ModuleReader.empty("Test"), "mine", "Blessed");
        assertThat(Checker.check(module)).isEmpty();
        PreviewSettings set =
                PreviewSettings.USUAL.withHits(PreviewSettings.Forced.SUCCEED).withSaves(PreviewSettings.Forced.FAIL);
        PreviewRun run = PreviewRun.of(module, PreviewSubject.of(module, Kind.SPELL, "mine", set), set, 1);
        assertThat(
                        switch (recipe) {
                            case BLAST, RAY -> run.events().stream().anyMatch(Event.DamageTaken.class::isInstance);
                            case SUMMONS ->
                                run.after().actors().size()
                                        > run.before().actors().size();
                            case WALL -> !run.after().zones().isEmpty();
                            case BUFF, CURSE, AURA, WARD ->
                                run.after().actor(run.watched()).orElseThrow().conditions().stream()
                                        .anyMatch(held -> module.owns(module.entry(
                                                        Kind.CONDITION,
                                                        held.condition().id())
                                                .orElseThrow()));
                        })
                .isTrue();
        assertThat(module.find(Kind.CONDITION, "blessed"))
                .as("what had the name already")
                .isEqualTo(ModuleReader.coreRules().find(Kind.CONDITION, "blessed"));
    }
}
