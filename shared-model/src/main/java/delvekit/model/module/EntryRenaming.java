package delvekit.model.module;

import delvekit.model.content.Named;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.script.Mention;
import delvekit.model.script.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changes the id of an entry, or the name of a node or variable, and everything that refers to it. Saves follow by its former id. */
public final class EntryRenaming {
    private static final String STAGE = "[\\p{L}\\p{N}_-]+";

    private EntryRenaming() {}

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
        GameModule moved =
                module.without(kind, entry.id()).with(Entry.read(kind, newId, kind.file(newId), entry.bytes()));
        moved = Shelving.following(moved, entry.textKey(), kind.name() + "/" + newId);
        for (Item.Form form : kind.equals(Kind.SPELL) ? Item.Form.values() : new Item.Form[0]) {
            String was = SpellItems.id(form, entry.id());
            String now = SpellItems.id(form, newId);
            if (module.entry(Kind.ITEM, was).isPresent()
                    && moved.entry(Kind.ITEM, was).isEmpty()) {
                Predicate<Mention> given = mention -> mention.name().equals(was)
                        && mention.sort().flatMap(Parameter::target).equals(Optional.of(Item.class));
                moved = remember(redirect(moved, Item.class, given, was, now), Kind.ITEM.name(), was, now);
            }
        }
        for (Entry<Translation> translation : module.entries(Kind.TRANSLATION)) {
            moved = moved.update(
                    Kind.TRANSLATION,
                    translation.id(),
                    each -> each.rekeyed(entry.textKey() + "/", kind.name() + "/" + newId + "/"));
        }
        // A creature's id also names one of its kind on the map.
        Predicate<Parameter> names = sort -> sort.target().equals(Optional.of(kind.type()))
                || (kind.equals(Kind.CREATURE) && (sort == Parameter.WHO || sort == Parameter.PLACE));
        return remember(
                redirect(
                        moved,
                        kind.type(),
                        mention -> mention.name().equals(entry.id())
                                && mention.sort().filter(names).isPresent(),
                        entry.id(),
                        newId),
                kind.name(),
                entry.id(),
                newId);
    }

    /** Gives an entry a new name, and the id that goes with it. */
    public static <T> GameModule rename(GameModule module, Entry<T> entry, String newId, String name) {
        GameModule moved = rename(module, entry, newId);
        return moved.find(entry.kind(), newId).orElse(null) instanceof Creature creature
                ? CreatureNames.with(moved, newId, creature.withName(name))
                : moved.update(
                        entry.kind(), newId, value -> entry.kind().hasForm() ? Named.renamed(value, name) : value);
    }

    /** @param sort a node or a variable */
    public static GameModule rename(GameModule module, Parameter sort, String was, String now) {
        boolean node = sort == Parameter.NODE;
        if (!now.matches(node ? "[\\p{L}_][\\p{L}\\p{N}_]*" : "\\$[\\p{L}_][\\p{L}\\p{N}_]*")) {
            throw new BadInput("\"" + now + "\" will not do. Use letters, digits and underscores.");
        }
        if (!was.equals(now)
                && (node
                        ? module.program().start(now).isPresent()
                        : module.program().typeInference().variables().contains(now))) {
            throw new BadInput("There is already a " + Words.plain(sort) + " called " + now + ".");
        }
        return was.equals(now)
                ? module
                : remember(
                        redirect(
                                module,
                                node ? ScriptNode.class : Void.class,
                                mention -> mention.is(sort, was),
                                was,
                                now),
                        Words.id(sort),
                        was,
                        now);
    }

    /** Throws {@link BadInput} for a new script name of a stage that scripts could not follow. */
    public static void requireUsable(Quest before, Quest now) {
        for (Quest.Stage stage : now.stages()) {
            if (before.stages().size() == now.stages().size()
                    && !before.stages().contains(stage)
                    && before.stages().stream()
                                    .filter(old -> old.word().equals(stage.word()))
                                    .count()
                            < now.stages().stream()
                                    .filter(other -> other.word().equals(stage.word()))
                                    .count()) {
                if (now.stages().stream()
                                .filter(other -> other.word().equals(stage.word()))
                                .count()
                        > 1) {
                    throw new BadInput("another stage has the script name \"" + stage.word() + "\"");
                }
                if (!stage.word().matches(STAGE)) {
                    throw new BadInput("a script name has only letters, digits, hyphens and underscores");
                }
            }
        }
    }

    /** Puts in an edited quest. Scripts follow a stage whose script name has changed. */
    public static GameModule withQuest(GameModule module, String id, Quest now) {
        Quest before = module.find(Kind.QUEST, id).orElse(now);
        GameModule changed = module.with(Kind.QUEST, id, now);
        for (Quest.Stage stage : now.stages()) {
            for (Quest.Stage old : before.stages()) {
                // A stage that was typed into a file has no id, and is known by its place.
                if ((old.identity().equals(stage.identity())
                                || (old.id().isEmpty()
                                        && stage.id().isEmpty()
                                        && before.stages().size()
                                                == now.stages().size()
                                        && before.stages().indexOf(old)
                                                == now.stages().indexOf(stage)))
                        && now.stage(old.word()).isEmpty()
                        && before.stage(stage.word()).isEmpty()
                        && stage.word().matches(STAGE)) {
                    changed = redirect(
                            changed,
                            Void.class,
                            mention -> mention.is(Parameter.STAGE, old.word())
                                    && mention.before().equals(id),
                            old.word(),
                            stage.word());
                }
            }
        }
        return changed;
    }

    private static GameModule remember(GameModule module, String kind, String was, String now) {
        Stream<Manifest.FormerId> earlier = module.manifest().formerIds().stream()
                .map(former -> former.kind().equals(kind) && former.now().equals(was)
                        ? new Manifest.FormerId(kind, former.was(), now)
                        : former);
        return module.withManifest(settings ->
                settings.withFormerIds(Stream.concat(earlier, Stream.of(new Manifest.FormerId(kind, was, now)))
                        .filter(former -> !former.was().equals(former.now()))
                        .toList()));
    }

    static GameModule redirect(GameModule module, Class<?> target, Predicate<Mention> stale, String was, String now) {
        GameModule changed = module;
        // What is inherited cannot name an entry that only this module has.
        boolean ownOnly = Kind.of(target)
                .filter(kind -> !module.inherited().of(kind).containsKey(was))
                .isPresent();
        for (Entry<?> user : Lists.without(module.entries(), entry -> ownOnly && !module.owns(entry))) {
            if (List.of(
                                    Kind.SCRIPT,
                                    Kind.MAP,
                                    Kind.ENCOUNTER,
                                    Kind.MODULE,
                                    Kind.TRANSLATION,
                                    Kind.CREATURE,
                                    Kind.ITEM,
                                    Kind.OUTSET,
                                    Kind.STAMP,
                                    Kind.REPLAY,
                                    Kind.EXAMPLE)
                            .contains(user.kind())
                    || user.references().stream()
                            .anyMatch(
                                    each -> each.target() == target && each.id().equals(was))) {
                changed = redirect(changed, user, target, stale, was, now);
            }
        }
        return changed;
    }

    private static <T> GameModule redirect(
            GameModule module, Entry<T> user, Class<?> target, Predicate<Mention> stale, String was, String now) {
        ReferenceRewriter referenceRewriter = new ReferenceRewriter(target, stale, was, now);
        return user.value()
                .map(value ->
                        module.with(user.kind(), user.id(), user.kind().type().cast(referenceRewriter.in(value))))
                .orElse(module);
    }

    /** The id that an entry has now, given one that an older save knows it by. */
    public static String currentId(GameModule module, Class<?> type, String id) {
        return type == ScriptNode.class
                ? currentName(module, Parameter.NODE, id)
                : Kind.of(type)
                        .filter(kind -> module.entry(kind, id).isEmpty())
                        .map(kind -> latest(module, kind.name(), id))
                        .orElse(id);
    }

    /** The same for a node or a variable. */
    public static String currentName(GameModule module, Parameter sort, String name) {
        String now = latest(module, Words.id(sort), name);
        return now.equals(name)
                        || (sort == Parameter.NODE
                                ? module.program().start(name).isPresent()
                                : module.program().typeInference().variables().contains(name))
                ? name
                : now;
    }

    private static String latest(GameModule module, String kind, String id) {
        return module.manifest().formerIds().stream()
                .filter(former -> former.kind().equals(kind) && former.was().equals(id))
                .map(Manifest.FormerId::now)
                .reduce((first, last) -> last)
                .orElse(id);
    }
}
