package delvekit.runtime.preview;

import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The shape and colour in which a preset is shown: those that the designer asks for, or else those of something that uses it. */
public record PresetSample(PreviewSettings.Form shape, Aim aim, Rgb color) {
    private static final Rgb UNUSED = new Rgb(0x7fc8ff);

    public static PresetSample of(GameModule module, Ref<VisualEffect> ref, VisualEffect preset, PreviewSettings set) {
        PresetSample usual =
                module.derive(List.of(PresetSample.class, ref), PresetSample.class, () -> asUsed(module, ref, preset));
        Rgb color = set.color().orElse(usual.color());
        return set.shape() == PreviewSettings.Form.AS_IT_IS_USED
                ? new PresetSample(usual.shape(), usual.aim(), color)
                : new PresetSample(set.shape(), aimOf(set.shape()), color);
    }

    private static PresetSample asUsed(GameModule module, Ref<VisualEffect> ref, VisualEffect preset) {
        // An area shows more of it than one creature does, and a spell of no one energy has no colour of its own.
        List<PresetSample> cast = Stream.<Usable>concat(
                        module.all(Kind.SPELL).values().stream(), module.all(Kind.ACTION).values().stream())
                .filter(what -> what.visual().preset().equals(ref)
                        && !(what.aim() instanceof Aim.Point
                                || what.aim() instanceof Aim.Corpse
                                || what.effects().stream().anyMatch(ConjureZoneEffect.class::isInstance)))
                .sorted(Comparator.comparing(what -> what instanceof Spell spell && spell.choosesEnergy()))
                .map(what -> new PresetSample(
                        PreviewSettings.Form.AS_IT_IS_USED,
                        what.aim(),
                        what.visual().color()))
                .toList();
        Stream<PresetSample> zones = used(module, Kind.ZONE)
                .filter(zone -> zone.preset().equals(ref))
                .map(zone -> lasting(
                        zone.line().exists() ? PreviewSettings.Form.WALL : PreviewSettings.Form.ZONE, zone.color()));
        Stream<PresetSample> borne = used(module, Kind.CONDITION)
                .filter(condition -> condition.look().preset().equals(ref))
                .map(condition -> lasting(PreviewSettings.Form.CONDITION, condition.color()));
        Stream<PresetSample> placed = module.all(Kind.SPELL).values().stream()
                .filter(spell -> spell.visual().preset().equals(ref))
                .map(spell -> new PresetSample(
                        PreviewSettings.Form.BURST,
                        aimOf(PreviewSettings.Form.BURST),
                        spell.visual().color()));
        PreviewSettings.Form fitting = preset.onlyLoops() ? PreviewSettings.Form.ZONE : PreviewSettings.Form.BURST;
        return Stream.of(
                        cast.stream()
                                .filter(each -> !each.aim().shapes().isEmpty() && !(each.aim() instanceof Aim.Shapes)),
                        zones,
                        cast.stream(),
                        borne,
                        placed)
                .flatMap(each -> each)
                .findFirst()
                .orElse(new PresetSample(fitting, aimOf(fitting), UNUSED));
    }

    private static <T> Stream<T> used(GameModule module, Kind<T> kind) {
        return module.all(kind).entrySet().stream()
                .filter(each -> !each.getKey().id().equals(PreviewSubject.SAMPLE))
                .map(Map.Entry::getValue);
    }

    private static PresetSample lasting(PreviewSettings.Form shape, Rgb color) {
        return new PresetSample(shape, aimOf(shape), color);
    }

    private static Aim aimOf(PreviewSettings.Form shape) {
        return switch (shape) {
            case ONE_CREATURE, CONDITION -> new Aim.OneCreature(Aim.Affects.EVERYONE);
            case AS_IT_IS_USED, BURST, ZONE -> new Aim.Burst(15, Aim.Affects.EVERYONE);
            case CONE -> new Aim.Cone(30, Aim.Affects.EVERYONE);
            case LINE, WALL -> new Aim.Line(40, Aim.Affects.EVERYONE);
            case AROUND -> new Aim.Around(15, Aim.Affects.EVERYONE);
            case MISSILES -> new Aim.Missiles(Formula.of(3));
            case CHAIN -> new Aim.Chain(Formula.of(4), 30, Aim.Affects.ENEMIES);
        };
    }

    public boolean lasts() {
        return shape == PreviewSettings.Form.ZONE
                || shape == PreviewSettings.Form.WALL
                || shape == PreviewSettings.Form.CONDITION;
    }
}
