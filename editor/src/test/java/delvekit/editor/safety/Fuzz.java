package delvekit.editor.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.importing.FileImporter;
import delvekit.editor.importing.ImportResult;
import delvekit.editor.playtest.Wanderer;
import delvekit.model.check.Checker;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Formula;
import delvekit.model.core.Ids;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Feeds damaged files to each reader, and uses what it accepts. Anything but a refusal with a message is a failure. */
public final class Fuzz {
    public static final List<String> READERS =
            List.of("content", "formula", "yarn", "stat-block", "tiled", "vtt", "save", "replay");
    private static final int PATIENCE_SECONDS = 60;
    private static final int STEPS = 12;

    /** @param failures one for each place in the code, with the seed that found it */
    public record Result(int accepted, int refused, Collection<String> failures) {}

    private interface Reader {
        void read(String text) throws IOException;
    }

    private record Sample(String text, Reader reader) {}

    private final GameModule module = ModuleReader.builtIn("format-1");
    private final Path folder;

    public Fuzz(Path folder) throws IOException {
        this.folder = folder;
        Disk.write(folder.resolve("two.png"), resource("two.png"));
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream stream = Fuzz.class.getResourceAsStream("/delvekit/fuzz/" + name)) {
            return stream.readAllBytes();
        }
    }

    public Result run(String reader, int cases) throws Exception {
        List<Sample> samples = samples(reader);
        List<String> corpus = samples.stream().map(Sample::text).toList();
        Map<String, String> failures = new TreeMap<>();
        int accepted = 0;
        int refused = 0;
        for (int seed = 0; seed < cases; seed++) {
            Random random = new Random(Ids.hash(seed, reader));
            Sample sample = samples.get(random.nextInt(samples.size()));
            String text = new FileMutator(random, corpus).mutate(sample.text());
            Optional<Throwable> thrown = attempt(sample.reader(), text);
            if (thrown.isEmpty()) {
                accepted++;
            } else if ((thrown.get() instanceof BadInput || thrown.get() instanceof IOException)
                    && !String.valueOf(thrown.get().getMessage()).matches("(?s)null|.*java\\.\\w+\\.\\w+Exception.*")) {
                refused++;
            } else {
                String place = Arrays.stream(thrown.get().getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("delvekit"))
                        .limit(3)
                        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                        .toList()
                        .toString();
                Path kept = folder.resolve(reader + "-" + seed + ".failed");
                if (failures.putIfAbsent(place, kept + ": " + thrown.get() + " at " + place) == null) {
                    Files.write(kept, text.getBytes(UTF_8));
                }
            }
        }
        return new Result(accepted, refused, failures.values());
    }

    /** One that hangs is left behind on its thread. */
    private static Optional<Throwable> attempt(Reader reader, String text) throws InterruptedException {
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            reader.read(text);
            return true;
        });
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        try {
            task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            return Optional.empty();
        } catch (ExecutionException failed) {
            return Optional.of(failed.getCause());
        } catch (TimeoutException hung) {
            hung.setStackTrace(thread.getStackTrace());
            return Optional.of(hung);
        }
    }

    private List<Sample> samples(String reader) throws IOException {
        return switch (reader) {
            case "content" -> entries(Kind::hasForm);
            case "yarn" -> entries(Kind.SCRIPT::equals);
            case "formula" ->
                Stream.of(
                                "min(casterLevel, 10)d6 + 2",
                                "-(level / 2) * 3",
                                "max(1, 2d4 - 1)",
                                "(1 + level)d(2 * 4)",
                                "12")
                        .map(text -> new Sample(text, Fuzz::formula))
                        .toList();
            case "stat-block" -> List.of(imported("lurker.txt"));
            case "tiled" -> List.of(imported("cellar.tmx"), imported("endless.tmj"));
            case "vtt" -> List.of(imported("crypt.dd2vtt"));
            case "save" ->
                played(400).past().stream()
                        .map(beat -> new Sample(
                                Schema.write(new SavedGame(Manifest.FORMAT, module.id(), "", beat.after())),
                                this::save))
                        .toList();
            default ->
                List.of(new Sample(
                        Replay.of(module, played(30), "").text(),
                        text -> Replay.read(module, text).open(module)));
        };
    }

    private static void formula(String text) {
        Formula formula = Formula.parse(text);
        formula.inWords();
        formula.average(name -> 20);
        formula.highest(name -> 0);
        formula.fault().ifPresent(fault -> {
            throw new BadInput(fault);
        });
    }

    /** The module's own count for as much as the far more numerous rules. */
    private List<Sample> entries(Predicate<Kind<?>> wanted) {
        return module.entries().stream()
                .filter(entry -> wanted.test(entry.kind()))
                .flatMap(entry -> Collections.nCopies(
                        module.owns(entry) ? 20 : 1,
                        new Sample(
                                Disk.text(entry.bytes()),
                                text -> entry(
                                        Entry.read(entry.kind(), entry.id(), entry.file(), text.getBytes(UTF_8)))))
                        .stream())
                .toList();
    }

    private void entry(Entry<?> entry) {
        GameModule changed = module.with(entry);
        entry.name();
        entry.canonical().bytes();
        Optional<Problem> error =
                Checker.check(changed, entry).stream().filter(Problem::isError).findFirst();
        if (entry.value().orElse(null) instanceof Script script) {
            TaggedText.of(script);
            Timeline begun = Timeline.of(changed, Engine.start(changed, 1));
            script.nodes()
                    .forEach(node -> play(
                            changed, begun.apply(changed, new TesterCommand.Say(Ref.to(node.title()), "")), STEPS));
        } else if (module.owns(entry)) {
            play(changed, Timeline.of(changed, Engine.start(changed, 1)), STEPS);
        }
        error.ifPresent(problem -> {
            throw new BadInput(problem.message());
        });
    }

    private Sample imported(String name) throws IOException {
        return new Sample(Disk.text(resource(name)), text -> {
            ImportResult result = new ImportResult(module);
            FileImporter.read(
                    result,
                    Files.write(folder.resolve(name), text.getBytes(UTF_8)),
                    new FileImporter.Options(FileImporter.Use.BACKDROP));
            for (Shelf.Change change : result.module().own().changesSince(module.own())) {
                Entry<?> added = change.after().orElseThrow();
                result.warnings(added);
                Checker.check(result.module(), added);
                assertThat(Entry.read(added.kind(), added.id(), added.file(), added.bytes())
                                .faults())
                        .as("What is imported can be read back")
                        .isEmpty();
            }
            result.failures().forEach(failure -> {
                throw new BadInput(failure);
            });
        });
    }

    private void save(String text) throws IOException {
        GameState state = SavedGame.read(Files.write(folder.resolve("save.json"), text.getBytes(UTF_8)), module);
        play(module, Timeline.of(module, SavedGame.reconcile(module, state)), STEPS);
    }

    private Timeline played(int steps) {
        return play(module, Timeline.of(module, Engine.start(module, 1)), steps);
    }

    private static Timeline play(GameModule under, Timeline from, int steps) {
        Random random = new Random(1);
        Timeline timeline = from;
        for (int step = 0; step < steps && timeline.now().ending() == GameState.Ending.NONE; step++) {
            World world = Engine.world(under, timeline.now());
            if (world.heroes().stream().noneMatch(hero -> hero.canAct() && hero.isControlled())) {
                break;
            }
            Command command = Wanderer.next(world, random);
            if (Engine.apply(under, timeline.now(), command) instanceof Outcome.Done done) {
                timeline = PlayerSetting.Watch.isComputersTurn(world)
                        ? timeline.afterComputer(done)
                        : timeline.after(world, command, done);
            }
        }
        return timeline;
    }
}
