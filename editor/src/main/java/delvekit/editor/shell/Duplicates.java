package delvekit.editor.shell;

import delvekit.editor.document.Document;
import delvekit.model.core.Address;
import delvekit.model.core.Ids;
import delvekit.model.module.EntryClipboard;
import delvekit.model.module.EntryRenaming;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Gives a duplicate the id of its first new name, once the author has finished typing that. */
final class Duplicates {
    private final Document document;
    /** Each with the name that it was made with. One that has been settled stays, since that may be undone. */
    private final Map<Address, String> made = new LinkedHashMap<>();

    Duplicates(Document document) {
        this.document = document;
    }

    void watch(Address added) {
        document.module()
                .entry(added)
                .filter(entry -> entry.kind().hasForm() && entry.name().endsWith(EntryClipboard.COPY))
                .ifPresent(entry -> made.put(added, entry.name()));
    }

    /** @param spared one whose name may be half typed */
    void settle(Optional<Address> spared) {
        Map.copyOf(made)
                .forEach((address, name) -> document.module()
                        .entry(address)
                        .filter(entry -> !spared.equals(Optional.of(address))
                                && !entry.isBroken()
                                && !entry.name().isBlank()
                                && !entry.name().equals(name)
                                && !Ids.slug(entry.name()).equals(entry.id()))
                        .ifPresent(entry -> document.amend(module ->
                                EntryRenaming.rename(module, entry, module.freeId(entry.kind(), entry.name())))));
    }
}
