package delvekit.model.module;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.Manifest;
import delvekit.model.content.Proviso;
import delvekit.model.core.BadInput;
import delvekit.model.schema.Part;
import delvekit.model.script.Builtin;
import delvekit.model.script.Script;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes an entry's id, and every reference to it. */
public final class Renaming {
    private Renaming() {}

    public static GameModule rename(GameModule module, Entry<?> entry, String newId) {
        Kind<?> kind = entry.kind();
        if (newId.equals(entry.id())) {
            return module;
        }
        if (module.inherits(entry) || kind.equals(Kind.MODULE)) {
            throw new BadInput("The id of an inherited entry, or of the module, cannot change. Duplicate it instead.");
        }
        if (module.entry(kind, newId).isPresent()) {
            throw new BadInput("Another " + kind.noun() + " already has the id \"" + newId + "\".");
        }
        GameModule renamed =
                module.without(kind, entry.id()).with(Entry.read(kind, newId, kind.file(newId), entry.bytes()));
        for (Entry<?> user : renamed.entries()) {
            renamed = redirect(renamed, user, kind.type(), entry.id(), newId);
        }
        Stream<Manifest.FormerId> earlier = module.manifest().formerIds().stream()
                .map(former -> former.kind().equals(kind.name()) && former.now().equals(entry.id())
                        ? new Manifest.FormerId(kind.name(), former.was(), newId)
                        : former);
        return renamed.withSetting(
                "formerIds",
                Stream.concat(earlier, Stream.of(new Manifest.FormerId(kind.name(), entry.id(), newId)))
                        .filter(former -> !former.was().equals(former.now()))
                        .toList());
    }

    private static <T> GameModule redirect(
            GameModule module, Entry<T> user, Class<?> target, String oldId, String newId) {
        List<Reference> stale = user.references().stream()
                .filter(each -> each.target() == target && each.id().equals(oldId))
                .toList();
        if (stale.isEmpty()) {
            return module;
        }
        T value = user.value().orElseThrow();
        Object changed = value instanceof Script script
                ? redirect(script, stale, newId)
                : Part.root(Part.root(value).withRefs((type, id) -> type == target && id.equals(oldId) ? newId : id))
                        .rewrite(part -> part.value() instanceof Proviso proviso
                                ? part.with(new Proviso(redirect(proviso.text(), stale.get(0), newId)))
                                : part)
                        .value();
        return module.with(user.kind(), user.id(), user.kind().type().cast(changed));
    }

    private static Script redirect(Script script, List<Reference> stale, String newId) {
        String[] lines = script.text().split("\n", -1);
        for (Reference reference : stale) {
            int index = Integer.parseInt(reference.from().field()) - 1;
            lines[index] = redirect(lines[index], reference, newId);
        }
        return new Script(String.join("\n", lines));
    }

    private static String redirect(String line, Reference reference, String newId) {
        String callers = Arrays.stream(Builtin.values())
                .filter(builtin -> builtin.target().equals(Optional.of(reference.target())))
                .map(Builtin::word)
                .collect(joining("|"));
        return callers.isEmpty()
                ? line
                : line.replaceAll(
                        "\\b((?:" + callers + ")[\\s(\"]+)" + Pattern.quote(reference.id()) + "(?=[\\s\">])",
                        "$1" + Matcher.quoteReplacement(newId));
    }

    /** The id that an entry has now, given one that an older save knows it by. */
    public static String currentId(GameModule module, Class<?> type, String id) {
        return Kind.of(type)
                .filter(kind -> module.entry(kind, id).isEmpty())
                .flatMap(kind -> module.manifest().formerIds().stream()
                        .filter(former -> former.kind().equals(kind.name())
                                && former.was().equals(id))
                        .map(Manifest.FormerId::now)
                        .reduce((first, last) -> last))
                .orElse(id);
    }
}
