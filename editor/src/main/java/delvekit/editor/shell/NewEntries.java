package delvekit.editor.shell;

import delvekit.editor.dialogue.ConversationRecipe;
import delvekit.editor.document.Recipe;
import delvekit.editor.document.Workspace;
import delvekit.editor.importing.Spreadsheet;
import delvekit.editor.item.MagicItemRecipe;
import delvekit.model.content.Named;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a new entry starts as: enough to work at once. */
final class NewEntries {
    /** Each one that is asked must be read whole. */
    private static final int SAMPLED = 30;

    private NewEntries() {}

    static Optional<Recipe> recipe(Workspace workspace, Kind<?> kind) {
        return Optional.ofNullable(
                kind.equals(Kind.SPELL)
                        ? new RecipeChooser(workspace.module())
                        : kind.equals(Kind.SCRIPT)
                                ? new ConversationRecipe()
                                : kind.equals(Kind.ITEM) ? new MagicItemRecipe(workspace) : null);
    }

    /** With what a reference names. A node goes at the end of the script that wants it, or else in a script of its own. */
    static GameModule withMissing(GameModule module, EntryReference reference) {
        Optional<Kind<?>> kind = Kind.of(reference.target());
        if (kind.isPresent()) {
            return withBlank(module, kind.get(), reference.id());
        }
        Script node = ConversationRecipe.talk(module, reference.id());
        return reference.from().kind().equals(Kind.SCRIPT.name())
                ? module.update(
                        Kind.SCRIPT,
                        reference.from().id(),
                        script -> new Script(script.text().stripTrailing() + "\n\n" + node.text()))
                : module.with(Kind.SCRIPT, module.freeId(Kind.SCRIPT, reference.id()), node);
    }

    private static <T> GameModule withBlank(GameModule module, Kind<T> kind, String id) {
        return module.with(
                kind,
                id,
                of(module, kind, kind.equals(Kind.TRANSLATION) ? id : Words.capital(id.replaceAll("[-_]", " "))));
    }

    static <T> T of(GameModule module, Kind<T> kind, String name) {
        if (kind.equals(Kind.SCRIPT)) {
            return kind.type().cast(ConversationRecipe.talk(module, Words.capital(Words.word(name))));
        }
        T blank = Named.renamed(Schema.defaults(kind.type()), name);
        if (blank instanceof Translation) {
            return kind.type().cast(Spreadsheet.blank(Spreadsheet.code(name)));
        }
        if (blank instanceof Quest quest) {
            return kind.type()
                    .cast(quest.withStages(List.of(
                            new Quest.Stage(Ids.mint(), "begun", "", Quest.Ending.GOES_ON, 0, 0, List.of()),
                            new Quest.Stage(Ids.mint(), "done", "", Quest.Ending.DONE, 0, 0, List.of()))));
        }
        if (blank instanceof GameMap map) {
            return kind.type()
                    .cast(map.withAtmosphere(map.atmosphere().withRestful(true))
                            .withBase(commonest(
                                    module,
                                    Kind.MAP,
                                    GameMap::base,
                                    Kind.TERRAIN,
                                    terrain -> terrain.footing() == Terrain.Footing.OPEN)));
        }
        if (blank instanceof Creature creature) {
            return kind.type().cast(creature.withLevels(List.of()));
        }
        return blank;
    }

    /** The entry of a kind that others most often choose for a field. */
    private static <T, V> Ref<V> commonest(
            GameModule module, Kind<T> users, Function<T, Ref<V>> field, Kind<V> kind, Predicate<V> suits) {
        Map<String, Long> uses = module.entries(users).stream()
                .limit(SAMPLED)
                .flatMap(entry -> entry.value().stream())
                .collect(Collectors.groupingBy(value -> field.apply(value).id(), Collectors.counting()));
        return Ref.to(module.ids(kind).stream()
                .filter(id -> module.find(kind, id).filter(suits).isPresent())
                .max(Comparator.comparingLong(id -> uses.getOrDefault(id, 0L)))
                .orElse(""));
    }
}
