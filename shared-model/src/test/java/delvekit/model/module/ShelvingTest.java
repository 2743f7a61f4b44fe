package delvekit.model.module;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.Creature;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShelvingTest {
    private static Entry<?> creature(GameModule module, String id) {
        return module.entry(Kind.CREATURE.address(id)).orElseThrow();
    }

    @Test
    void anInheritedEntryIsTaggedWithoutBeingCopied() {
        GameModule module = ModuleReader.empty("Crypt");
        module = Shelving.withTags(module, List.of(creature(module, "ogre")), List.of(), List.of("Act one"));
        module = Shelving.withTags(module, List.of(creature(module, "goblin")), List.of(), List.of("ACT ONE"));
        module = Shelving.withFavourite(module, List.of(creature(module, "ogre")), true);
        assertThat(Shelving.of(module, creature(module, "ogre")))
                .isEqualTo(new Shelving(false, true, List.of("Act one")));
        assertThat(Shelving.tagsIn(module)).containsExactly("Act one");
    }

    @Test
    void tagsFollowARename() {
        GameModule module = ModuleReader.empty("Crypt").with(Kind.CREATURE, "bob", Schema.defaults(Creature.class));
        module = Shelving.withTags(module, List.of(creature(module, "bob")), List.of(), List.of("guards"));
        module = EntryRenaming.rename(module, creature(module, "bob"), "robert");
        assertThat(Shelving.of(module, creature(module, "robert")).tags()).containsExactly("guards");
    }
}
