package delvekit.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.ai.Tactics;
import delvekit.model.check.Checker;
import delvekit.model.check.IncrementalCheck;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryClipboard;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DocumentPropertiesTest {
    private static final List<Kind<?>> KINDS =
            Kind.ALL.stream().filter(Kind::hasForm).toList();
    private static final GameModule SAMPLE = ModuleReader.builtIn("format-1");

    private record Edit(String mergeKey, UnaryOperator<GameModule> change) {}

    @Provide
    Arbitrary<List<Object>> oneOfEachKind() {
        Stream<Class<?>> types = Stream.concat(KINDS.stream().map(Kind::type), Stream.of(SavedGame.class));
        return Combinators.combine(types.map(AnyContent::of).toList()).as(values -> values);
    }

    @Property(tries = 60, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void everyKindRoundTrips(@ForAll("oneOfEachKind") List<Object> values) {
        for (Object value : values) {
            String text = Schema.write(value);
            Object read = Schema.read(value.getClass(), Disk.text(text.getBytes(UTF_8)));
            assertThat(read).isEqualTo(value);
            assertThat(Schema.write(read)).isEqualTo(text);
        }
    }

    @Provide
    Arbitrary<List<Edit>> edits() {
        Arbitrary<UnaryOperator<GameModule>> change =
                Arbitraries.of(Lists.without(KINDS, Kind.MODULE::equals)).flatMap(DocumentPropertiesTest::changeOf);
        return Combinators.combine(Arbitraries.of(Document.ALONE, "typing", "stroke"), change)
                .as(Edit::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
    }

    private static <T> Arbitrary<UnaryOperator<GameModule>> changeOf(Kind<T> kind) {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 4),
                        Arbitraries.integers().between(0, 999),
                        AnyContent.of(kind.type()))
                .as((which, pick, value) -> module -> {
                    List<Entry<T>> entries = module.entries(kind);
                    if (entries.isEmpty() || which == 0) {
                        return module.with(kind, "new-" + pick, kind.type().cast(value));
                    }
                    Entry<T> entry = entries.get(pick % entries.size());
                    return switch (which) {
                        case 1 -> module.with(kind, entry.id(), kind.type().cast(value));
                        case 2 -> module.without(kind, entry.id());
                        case 3 ->
                            EntryClipboard.of(module, List.of(entry))
                                    .pasteInto(module)
                                    .module();
                        default ->
                            module.inherits(entry)
                                    ? module
                                    : EntryRenaming.rename(module, entry, entry.id() + "-renamed-" + pick);
                    };
                });
    }

    private static Map<String, String> files(Document document) {
        return document.module().own().all().stream()
                .collect(toMap(Entry::file, entry -> new String(entry.bytes(), UTF_8)));
    }

    @Property(tries = 60, seed = "2", edgeCases = EdgeCasesMode.NONE)
    void randomEditsUndoToTheStartAndRedoToTheEnd(@ForAll("edits") List<Edit> edits) {
        Document document = new Document(Path.of("unsaved"), SAMPLE);
        Map<String, String> start = files(document);
        edits.forEach(edit -> document.edit("Edit", edit.mergeKey(), edit.change()));
        Map<String, String> end = files(document);
        edits.forEach(edit -> document.undo());
        assertThat(files(document)).isEqualTo(start);
        assertThat(document.isDirty()).isFalse();
        edits.forEach(edit -> document.redo());
        assertThat(files(document)).isEqualTo(end);
    }

    @Property(tries = 60, seed = "3", edgeCases = EdgeCasesMode.NONE)
    void aModuleFullOfErrorsIsCheckedAndPlayed(@ForAll("edits") List<Edit> edits) {
        GameModule module = SAMPLE;
        for (Edit edit : edits) {
            module = edit.change().apply(module);
        }
        assertThat(Checker.check(module))
                .allMatch(problem -> problem.line() > 0 && !problem.message().isBlank());
        Assume.that(!module.ids(Kind.MAP).isEmpty());
        World world = Engine.world(
                module,
                SavedGame.reconcile(module, Engine.start(SAMPLE, 1).state()).state());
        assertThat(world.heroes())
                .isNotEmpty()
                .allMatch(hero -> world.map().bounds().contains(hero.at()));
    }

    @Property(tries = 25, seed = "5", edgeCases = EdgeCasesMode.NONE)
    void checkingOnlyWhatAnEditReachesFindsWhatCheckingAllDoes(@ForAll("edits") List<Edit> edits) {
        IncrementalCheck incrementalCheck = new IncrementalCheck();
        GameModule module = SAMPLE;
        for (Edit edit : edits) {
            incrementalCheck.of(module);
            module = edit.change().apply(module);
        }

        assertThat(incrementalCheck.of(module)).isEqualTo(Checker.check(module));
        assertThat(incrementalCheck.of(SAMPLE)).isEmpty();
    }

    /** Whatever an author writes in the vocabularies, the rules and the computer's play get through it. */
    @Property(tries = 40, seed = "4", edgeCases = EdgeCasesMode.NONE)
    void anyRulesCanBeFoughtWith(@ForAll("oneOfEachKind") List<Object> values) {
        GameModule module = SAMPLE;
        for (Kind<?> kind : Lists.without(KINDS, List.of(Kind.MODULE, Kind.MAP)::contains)) {
            module = put(module, kind, values.get(KINDS.indexOf(kind)));
        }
        Creature everything = Schema.read(Creature.class, """
        {"levels": [{"in": "wizard", "count": 20}, {"in": "fireball"}], "abilities": {"intelligence": 20}, "spells": ["fireball"],
         "feats": [{"feat": "fireball"}], "traits": ["fireball"], "equipment": ["fireball"], "loot": [{"item": "fireball"}],
         "rules": [{"type": "grants-action", "action": "fireball"}]}""");
        module = module.with(Kind.CREATURE, "goblin", everything)
                .with(Kind.MAP, "toll-road", Schema.read(GameMap.class, """
        {"base": "grass", "things": [{"type": "figure", "id": "a", "at": "4,3", "creature": "goblin"},
         {"type": "figure", "id": "b", "at": "5,5", "creature": "fireball"}]}"""));
        GameState state = Engine.start(module, 1).state();
        for (int step = 0; step < 30 && state.battle().isPresent(); step++) {
            Outcome outcome = Engine.apply(module, state, Tactics.next(Engine.world(module, state)));
            assertThat(outcome).isInstanceOf(Outcome.Done.class);
            state = ((Outcome.Done) outcome).state();
        }
        assertThat(Schema.read(GameState.class, Schema.write(state))).isEqualTo(state);
    }

    private static <T> GameModule put(GameModule module, Kind<T> kind, Object value) {
        return module.with(kind, "fireball", kind.type().cast(value));
    }
}
