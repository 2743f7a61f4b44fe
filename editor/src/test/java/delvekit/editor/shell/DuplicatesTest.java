package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.document.Document;
import delvekit.model.core.Address;
import delvekit.model.module.EntryClipboard;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.storage.ModuleReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicatesTest {
    @Test
    void aDuplicatesIdFollowsItsFirstNewNameOnly(@TempDir Path folder) {
        GameModule module = ModuleReader.empty("Forge");
        EntryClipboard.Pasted pasted = EntryClipboard.of(
                        module,
                        List.of(module.entry(Kind.ITEM.address("longsword-1")).orElseThrow()))
                .pasteInto(module);
        Document document = new Document(folder, pasted.module());
        Duplicates duplicates = new Duplicates(document);
        Address copy = pasted.added().get(0);
        duplicates.watch(copy);
        document.edit("Name", Document.ALONE, now -> now.update(Kind.ITEM, copy.id(), item -> item.withName("Widow")));
        duplicates.settle(Optional.empty());
        document.edit("Name", Document.ALONE, now -> now.update(Kind.ITEM, "widow", item -> item.withName("Widower")));
        duplicates.settle(Optional.empty());
        assertThat(document.module().ids(Kind.ITEM)).contains("widow").doesNotContain(copy.id(), "widower");
    }
}
