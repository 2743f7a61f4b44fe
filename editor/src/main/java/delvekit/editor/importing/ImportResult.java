package delvekit.editor.importing;

import delvekit.model.content.Asset;
import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.merge.ShelfMerge;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import delvekit.model.script.YarnNode;
import delvekit.model.script.YarnOneLinks;
import delvekit.runtime.draw.Bitmaps;
import delvekit.runtime.draw.PicturePyramid;
import delvekit.runtime.draw.Rasters;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one import has added to a module so far, and what it has to tell. */
public final class ImportResult {
    private final GameModule before;
    private final List<Address> chief = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<String> failures = new ArrayList<>();
    private GameModule module;
    private volatile @Nullable PicturePyramid reading;

    public ImportResult(GameModule module) {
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

    /** Those of one entry of the import; with the first, those of the file too. */
    public List<String> warnings(Entry<?> entry) {
        return Lists.both(
                chief.indexOf(entry.address()) > 0 ? List.of() : List.copyOf(warnings),
                entry.value().orElse(null) instanceof Creature creature
                        ? StatBlockImporter.warnings(creature)
                        : List.of());
    }

    /** The parts of the file that were refused, where others were not. */
    public List<String> failures() {
        return List.copyOf(failures);
    }

    /** Of the picture being read, from 0 to 1. It may be asked from any thread. */
    public double progress() {
        return Optional.ofNullable(reading).map(PicturePyramid::progress).orElse(0.0);
    }

    /** Adds it all to a module that may have been edited meanwhile. */
    public GameModule onto(GameModule target) {
        ShelfMerge merge = new ShelfMerge(target.own(), module.own().changesSince(before.own()));
        for (Shelf.Change change : merge.theirs()) {
            if (change.before().isEmpty() && target.own().find(change).isPresent()) {
                throw new BadInput(
                        "Something else took the id \"" + change.id() + "\" meanwhile. Import the file again.");
            }
        }
        return merge.theirs().isEmpty() ? target : target.with(target.own().with(merge.changes(place -> false)));
    }

    /** Takes in a haul that began where this one ends. */
    public void absorb(ImportResult later) {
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

    /** An entry whose id is known to be free. */
    void add(Entry<?> entry) {
        module = module.with(entry);
    }

    void translation(String language, Spreadsheet.Reading reading) {
        module = reading.module();
        reading.warnings().forEach(this::warn);
        Lists.both(reading.refusals(), reading.clashes()).forEach(this::fail);
        present(Kind.TRANSLATION, Ref.to(language));
    }

    /** Each line gets an id, by which its translations and saves know it when it is reworded. */
    void script(String name, Script given) {
        Script script = YarnOneLinks.converted(given);
        if (!script.equals(given)) {
            warn("Its [[links]], which are Yarn 1, became options and jumps.");
        }
        Program program = module.program();
        List<String> taken = script.nodes().stream()
                .filter(node -> node.when().isEmpty())
                .map(YarnNode::title)
                .filter(program.titles()::contains)
                .toList();
        if (script.nodes().isEmpty()) {
            throw new BadInput("This has no Yarn node. A node is \"title: Name\", then ---, its lines, and ===.");
        }

        String id = module.freeId(Kind.SCRIPT, name);
        module = module.with(
                Kind.SCRIPT,
                id,
                TaggedText.fitted(
                        script, taken::contains, line -> program.line(line).isPresent()));
        taken.forEach(title -> warn("The title " + title + " was taken, so this script's node has a number after it."));

        present(Kind.SCRIPT, Ref.to(id));
    }

    <T> void present(Kind<T> kind, Ref<T> ref) {
        chief.add(kind.address(ref.id()));
    }

    /** Refuses what cannot be shown, which takes reading all of it. */
    Ref<Picture> picture(String folder, String name, Picture picture) {
        PicturePyramid scales = PicturePyramid.of(picture);
        reading = scales;
        scales.fault().ifPresent(fault -> {
            throw new BadInput(fault);
        });
        String extension = Bitmaps.extension(picture);
        // A module holds only the common formats, so any other that could be read is converted.
        return FileImporter.PICTURES.contains(extension.substring(1))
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
