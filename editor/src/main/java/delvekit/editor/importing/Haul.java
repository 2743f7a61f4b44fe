package delvekit.editor.importing;

import delvekit.model.check.Checker;
import delvekit.model.content.Asset;
import delvekit.model.content.Creature;
import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Node;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.Pyramid;
import delvekit.runtime.draw.Rasters;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one import has added to a module so far, and what it has to tell. */
public final class Haul {
    private final GameModule before;
    private final List<Address> chief = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<String> failures = new ArrayList<>();
    private GameModule module;
    private volatile @Nullable Pyramid reading;

    public Haul(GameModule module) {
        before = module;
        this.module = module;
    }

    public GameModule module() {
        return module;
    }

    /** The entries that the file was imported for, without those that only came along. */
    public List<Address> chief() {
        return List.copyOf(chief);
    }

    /** Of the import, and of one entry of it. */
    public List<String> warnings(Entry<?> entry) {
        return Lists.both(
                List.copyOf(warnings),
                entry.value().orElse(null) instanceof Creature creature ? StatBlocks.warnings(creature) : List.of());
    }

    /** The parts of the file that were refused, where others were not. */
    public List<String> failures() {
        return List.copyOf(failures);
    }

    /** Of the picture being read, from 0 to 1. It may be asked from any thread. */
    public double progress() {
        return Optional.ofNullable(reading).map(Pyramid::progress).orElse(0.0);
    }

    /** Adds it all to a module that may have been edited meanwhile. */
    public GameModule onto(GameModule target) {
        GameModule after = target;
        for (Entry<?> entry : module.own().changesSince(before.own()).stream()
                .flatMap(change -> change.after().stream())
                .toList()) {
            if (before.entry(entry.address()).isEmpty()) {
                if (target.entry(entry.address()).isPresent()) {
                    throw new BadInput(
                            "Something else took the id \"" + entry.id() + "\" meanwhile. Import the file again.");
                }
                after = after.with(entry);
            }
        }
        return after;
    }

    /** Takes in a haul that began where this one ends. */
    public void absorb(Haul later) {
        module = later.module;
        chief.addAll(later.chief);
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    void fail(String failure) {
        failures.add(failure);
    }

    <T extends Named> Ref<T> add(Kind<T> kind, T value) {
        String id = module.freeId(kind, value.name());
        module = module.with(kind, id, value);
        return Ref.to(id);
    }

    /** It comes as it is, unless its titles or line ids are taken. */
    void script(String name, Script script) {
        Program program = module.program();
        List<String> taken = script.nodes().stream()
                .filter(node -> node.when().isEmpty())
                .map(Node::title)
                .filter(program.titles()::contains)
                .toList();
        if (script.nodes().isEmpty()) {
            throw new BadInput("This has no Yarn node. A node is \"title: Name\", then ---, its lines, and ===.");
        }
        boolean clashes = !taken.isEmpty()
                || script.lines().stream()
                        .anyMatch(line -> program.line(line.id()).isPresent());
        String id = module.freeId(Kind.SCRIPT, name);
        module = module.with(Kind.SCRIPT, id, clashes ? TaggedText.copy(script, taken::contains) : script);
        taken.forEach(title -> warn("The title " + title + " was taken, so this script's node has a number after it."));
        Checker.check(module, module.entry(Kind.SCRIPT, id).orElseThrow())
                .forEach(problem -> warn("Line " + problem.line() + ": " + problem.message()));
        present(Kind.SCRIPT, Ref.to(id));
    }

    <T> void present(Kind<T> kind, Ref<T> ref) {
        chief.add(kind.address(ref.id()));
    }

    /** Refuses what cannot be shown, which takes reading all of it. */
    Ref<Picture> picture(String folder, String name, Picture picture) {
        Pyramid scales = Pyramid.of(picture);
        reading = scales;
        scales.fault().ifPresent(fault -> {
            throw new BadInput(fault);
        });
        String extension = Bitmaps.extension(picture);
        // A module holds only the common formats, so any other that could be read is converted.
        return Imports.PICTURES.contains(extension.substring(1))
                ? asset(Kind.PICTURE, folder, name, extension, picture)
                : asset(
                        Kind.PICTURE,
                        folder,
                        name,
                        ".png",
                        Rasters.png(Rasters.of(
                                picture, scales.size().width(), scales.size().height())));
    }

    /** A file that the module already has is not copied again. */
    <T extends Asset> Ref<T> asset(Kind<T> kind, String folder, String name, String extension, T asset) {
        for (Entry<T> entry : module.entries(kind)) {
            if (module.owns(entry)
                    && entry.value()
                            .filter(other -> other.size() == asset.size() && other.equals(asset))
                            .isPresent()) {
                return Ref.to(entry.id());
            }
        }
        String id = module.freeId(kind, folder + "/" + Ids.slug(name), extension);
        module = module.with(kind, id, asset);
        return Ref.to(id);
    }
}
