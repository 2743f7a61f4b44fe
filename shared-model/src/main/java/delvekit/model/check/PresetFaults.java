package delvekit.model.check;

import delvekit.model.content.visual.Emitter;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the emitters of a preset that could not be played as they are written. */
public final class PresetFaults {
    private PresetFaults() {}

    static List<Fault> in(GameModule module, VisualEffect preset) {
        List<Fault> faults = new ArrayList<>();
        for (int i = 0; i < preset.emitters().size(); i++) {
            Emitter emitter = preset.emitters().get(i);
            String path = "emitters/" + i + "/";
            String name = emitter.name().isBlank() ? "Emitter " + (i + 1) : emitter.name();
            if (!emitter.parent().isBlank() && preset.parentOf(emitter).isEmpty()) {
                faults.add(new Fault(
                        path + "parent",
                        0,
                        name + " is born from \"" + emitter.parent() + "\", but no emitter has that name."));
            } else if (isOwnAncestor(preset, emitter)) {
                faults.add(new Fault(path + "parent", 0, name + " is born from itself, so it would never end."));
            }
            if (emitter.frames() * emitter.rows() > 1 && !emitter.image().isSet()) {
                faults.add(new Fault(path + "image", 0, name + " has frames, but no picture to take them from."));
            }
            if (emitter.first() == 0 && emitter.last() == 0) {
                faults.add(new Fault(path + "first", 0, name + " has no size, so it could not be seen."));
            }
            boolean runs = emitter.style() == Emitter.Style.BEAM || emitter.style() == Emitter.Style.LIGHTNING;
            if (runs
                    && emitter.from() != Emitter.Place.PATH
                    && emitter.to() == Emitter.Place.WHERE_IT_BEGAN
                    && emitter.scatter() == 0
                    && emitter.gather() == 0
                    && emitter.rise() == 0) {
                faults.add(new Fault(
                        path + "to",
                        0,
                        name + " ends where it begins. Give it somewhere to go, or have it born at the path."));
            }
        }
        return faults;
    }

    private static boolean isOwnAncestor(VisualEffect preset, Emitter emitter) {
        return Stream.iterate(preset.parentOf(emitter), each -> each.flatMap(preset::parentOf))
                .limit(preset.emitters().size())
                .flatMap(Optional::stream)
                .anyMatch(emitter::equals);
    }

    /** The first reason why a preset cannot be shown as it was meant, a missing picture among them. */
    public static Optional<String> first(GameModule module, VisualEffect preset) {
        return Stream.concat(
                        in(module, preset).stream().map(Fault::message),
                        preset.emitters().stream()
                                .map(Emitter::image)
                                .filter(image -> image.isSet()
                                        && module.find(Kind.PICTURE, image).isEmpty())
                                .map(image -> "There is no picture \"" + image + "\"."))
                .findFirst();
    }
}
