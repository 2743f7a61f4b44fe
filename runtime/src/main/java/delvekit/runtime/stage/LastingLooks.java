package delvekit.runtime.stage;

import delvekit.model.content.magic.Condition;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.world.ZoneArea;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.effects.ParticleLayout;
import delvekit.runtime.effects.ParticleShow;
import delvekit.runtime.effects.Setting;
import delvekit.runtime.scene.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The presets that zones and conditions loop. Each is laid out once, and kept for as long as it is in use. */
final class LastingLooks {
    /** Seconds between frames while one is in view and nothing else moves, which leaves a machine with no graphics card mostly idle. */
    static final double FRAME = 1 / 24.0;

    /** In squares. How far a loop may stray beyond what bears it. */
    private static final int MARGIN = 3;

    private record Key(IdentityKey preset, Rgb color, Collection<Square> squares) {}

    private record Playing(ParticleShow show, Camera camera, double offset) {}

    private record Laid(ParticleShow whole, ParticleShow scenery, ParticleShow moving) {}

    private Map<Key, Laid> laid = new HashMap<>();
    private final List<Playing> playing = new ArrayList<>();

    /** Finds those that this frame shows. */
    void gather(GameModule module, Camera camera, List<ZoneArea> zones, List<Token> tokens) {
        Map<Key, Laid> before = laid;
        laid = new HashMap<>();
        playing.clear();
        Area visible = camera.visible().grown(MARGIN);
        for (ZoneArea each : zones) {
            if (!each.warning() && each.squares().stream().anyMatch(visible::contains)) {
                module.find(Kind.PRESET, each.zone().preset())
                        .map(preset -> show(before, preset, each.zone().color(), each.squares())
                                .moving())
                        .filter(moving -> !moving.isEmpty())
                        .ifPresent(moving -> playing.add(new Playing(moving, camera, 0)));
            }
        }
        for (Token token : tokens) {
            for (Condition condition : visible.contains(Square.containing(token.x(), token.y()))
                    ? token.conditions()
                    : List.<Condition>of()) {
                // It is laid out on one square, and seen through a camera that puts that square on the token.
                module.find(Kind.PRESET, condition.look().preset())
                        .ifPresent(preset -> playing.add(new Playing(
                                show(before, preset, condition.color(), List.of(Square.ZERO))
                                        .whole(),
                                new Camera(
                                        0.5 + (camera.x() - token.x()) / token.squares(),
                                        0.5 + (camera.y() - token.y()) / token.squares(),
                                        camera.zoom() * token.squares(),
                                        camera.width(),
                                        camera.height()),
                                playing.size() * 0.37)));
            }
        }
    }

    /** Draws what never changes in the zones' loops, to be kept with the ground. */
    void paintScenery(Frame frame, GameModule module, Camera camera, List<ZoneArea> zones) {
        for (ZoneArea each : Lists.without(zones, ZoneArea::warning)) {
            module.find(Kind.PRESET, each.zone().preset())
                    .ifPresent(preset -> show(Map.of(), preset, each.zone().color(), each.squares())
                            .scenery()
                            .draw(frame, camera, module, 0, false));
        }
    }

    private Laid show(Map<Key, Laid> before, VisualEffect preset, Rgb color, Collection<Square> squares) {
        return laid.computeIfAbsent(
                new Key(new IdentityKey(preset, LastingLooks.class), color, squares),
                key -> Objects.requireNonNullElseGet(before.get(key), () -> {
                    ParticleShow whole = ParticleLayout.loop(preset, Setting.over(color, List.copyOf(squares)));
                    return new Laid(whole, whole.part(true), whole.part(false));
                }));
    }

    boolean isPlaying() {
        return !playing.isEmpty();
    }

    /** @param over whether to draw what is over the creatures, or what is under them */
    void draw(Frame frame, GameModule module, double now, boolean over) {
        playing.forEach(each -> each.show().draw(frame, each.camera(), module, now + each.offset(), over));
    }
}
