package delvekit.model.module;

import delvekit.model.content.Asset;
import delvekit.model.content.Named;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Entries on their way to another module, with those of their own module that they need. */
public record EntryClipboard(List<Piece> delvekitEntries) {
    /** What a duplicate's name ends with. */
    public static final String COPY = " (copy)";
    /** @param chosen false for an entry that only comes along because a chosen one refers to it */
    public record Piece(String kind, String id, boolean chosen, String base64) {
        Entry<?> entry() {
            Kind<?> found = Kind.named(kind)
                    .filter(each -> !each.equals(Kind.MODULE)
                            && each.idOf(each.file(id)).isPresent()
                            && !id.matches("(?s).*(\\.\\.|[\\\\:]).*|/.*"))
                    .orElseThrow(() -> new BadInput("The " + kind + " \"" + id + "\" cannot be pasted."));
            return Entry.read(found, id, found.file(id), Base64.getMimeDecoder().decode(base64));
        }
    }

    /**
     * The module after a paste.
     *
     * @param added where the chosen entries went
     * @param brought the entries that came along
     * @param clashing needed entries that were left behind, because the module has a different one with the same id
     */
    public record Pasted(GameModule module, List<Address> added, List<Address> brought, List<Address> clashing) {}

    public static EntryClipboard of(GameModule module, List<Entry<?>> chosen) {
        List<Entry<?>> all = new ArrayList<>(chosen);
        for (int i = 0; i < all.size(); i++) {
            for (EntryReference reference : all.get(i).references()) {
                reference
                        .resolve(module)
                        .flatMap(module::entry)
                        .filter(needed -> !all.contains(needed))
                        .ifPresent(all::add);
            }
        }
        return new EntryClipboard(all.stream()
                .map(entry -> new Piece(
                        entry.kind().name(),
                        entry.id(),
                        chosen.contains(entry),
                        Base64.getEncoder().encodeToString(entry.bytes())))
                .toList());
    }

    /** Nothing is overwritten: a chosen entry whose id is taken becomes a copy, and a needed one is left behind. */
    public Pasted pasteInto(GameModule target) {
        GameModule module = target;
        List<Address> added = new ArrayList<>();
        List<Address> brought = new ArrayList<>();
        List<Address> clashing = new ArrayList<>();
        for (Piece piece : delvekitEntries) {
            Entry<?> entry = piece.entry();
            boolean taken = module.entry(entry.address()).isPresent();
            if (piece.chosen() || !taken) {
                Entry<?> placed = taken ? copy(module, entry) : entry;
                module = module.with(placed);
                (piece.chosen() ? added : brought).add(placed.address());
            } else if (!module.entry(entry.address()).orElseThrow().value().equals(entry.value())) {
                clashing.add(entry.address());
            }
        }
        return new Pasted(module, added, brought, clashing);
    }

    private static <T> Entry<T> copy(GameModule module, Entry<T> entry) {
        if (entry.isBroken()) {
            throw new BadInput("Mend the errors in " + entry.file() + " before copying it.");
        }
        T value = entry.value().orElseThrow();
        int dot = value instanceof Asset
                ? entry.id().lastIndexOf('.')
                : entry.id().length();
        String ending = entry.id().substring(dot);
        String id = module.freeId(entry.kind(), entry.id().substring(0, dot) + "-copy", ending);
        Object copy = value instanceof Script script
                ? TaggedText.copy(script, module.program().titles()::contains)
                : value instanceof Named ? Named.renamed(value, entry.name() + COPY) : value;
        // Spells name their classes, so none would name the copy.
        if (copy instanceof CharacterClass in
                && !in.casting().slots().isEmpty()
                && !in.casting().castsAs().isSet()) {
            copy = in.withCasting(in.casting().withCastsAs(Ref.to(entry.id())));
        }
        return Entry.of(
                entry.kind(), id, entry.kind().file(id), entry.kind().type().cast(copy));
    }
}
