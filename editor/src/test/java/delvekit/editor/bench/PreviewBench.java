package delvekit.editor.bench;

import delvekit.editor.document.Document;
import delvekit.editor.shell.Desk;
import delvekit.editor.shell.Workbench;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.area.Aim;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Disk;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.View;
import delvekit.runtime.effects.Leg;
import delvekit.runtime.effects.ParticleLayout;
import delvekit.runtime.effects.ParticleShow;
import delvekit.runtime.effects.Setting;
import delvekit.runtime.gl.Texture;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.PreviewSubject;
import delvekit.runtime.preview.SpellPreview;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.window.RenderThread;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;

/** How soon an edit reaches the spell preview in the real editor, and what 2,000 textured, spinning particles cost beside one layer. */
final class PreviewBench {
    private static final int EDITS = 40;
    private static final int FRAMES = 150;
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int PARTICLES = 2000;

    private PreviewBench() {}

    static boolean run() throws Exception {
        double ratio = particles();
        return edits() <= 3 && ratio <= 2.5;
    }
    /** One layer; that with particles and a line of text; and the whole preview. They take turns, and are read back as the editor does. */
    private static double particles() {
        GameModule rules = ModuleReader.empty("Bench");
        String emitter =
                "{\"count\": 500, \"life\": 4, \"scatter\": 0.5, \"spin\": 360, \"facing\": \"any-way\", \"image\": %s}";
        GameModule module = rules.with(
                Kind.PRESET,
                "swarm",
                Schema.read(
                        VisualEffect.class,
                        IntStream.range(0, PARTICLES / 500)
                                .mapToObj(i -> emitter.formatted(
                                        i % 2 == 0
                                                ? "\"particles/smoke.svg\", \"frames\": 8"
                                                : "\"particles/snowflake.svg\""))
                                .collect(Collectors.joining(",", "{\"emitters\": [", "]}"))));
        Spell spell = rules.find(Kind.SPELL, "fireball")
                .orElseThrow()
                .withVisual(new SpellLook(Ref.to("swarm"), new Rgb(0xff7a1a), false));
        SpellPreview preview = new SpellPreview();
        Texture layer = RenderThread.call(() -> {
                    preview.setSpeed(0);
                    preview.show(module, PreviewSubject.of(Ref.to("fireball"), spell), PreviewSettings.USUAL);
                    preview.bePatient();
                    preview.seek(0.4);
                    return Texture.of(1024, 1024, new Random(1).ints(1 << 20).toArray());
                })
                .join();
        View floor = frame -> {
            frame.begin(Rgb.BLACK);
            frame.sprites().use(layer).draw(new Box(0, 0, WIDTH, HEIGHT));
            return View.IDLE;
        };
        ParticleShow show = ParticleLayout.spell(
                module.find(Kind.PRESET, "swarm").orElseThrow(),
                new Setting(
                        spell.visual().color(),
                        List.of(new Leg(new Spot(-6, 0), new Spot(0.5, 0.5))),
                        Area.of(new Square(0, 0), 1).grown(3).squares(),
                        Map.of(),
                        false),
                false);
        View swarm = frame -> {
            floor.draw(frame);
            show.draw(frame, new Camera(0, 0, 64, WIDTH, HEIGHT), module, 1, true);
            frame.vectors(
                    pen -> pen.caption(Text.of("Caster level 5"), WIDTH / 2.0, HEIGHT - 16, Theme.BODY, Theme.TEXT));
            return View.IDLE;
        };
        List<Double> wholes = new ArrayList<>();
        ByteBuffer pixels = ByteBuffer.allocateDirect(WIDTH * HEIGHT * 4);
        List<Double> floors = new ArrayList<>();
        List<Double> swarms = new ArrayList<>();
        for (int i = 0; i < FRAMES; i++) {
            floors.add(Bench.millis(
                    () -> RenderThread.draw(floor, WIDTH, HEIGHT, 1, pixels).join()));
            swarms.add(Bench.millis(
                    () -> RenderThread.draw(swarm, WIDTH, HEIGHT, 1, pixels).join()));
            wholes.add(Bench.millis(
                    () -> RenderThread.draw(preview, WIDTH, HEIGHT, 1, pixels).join()));
        }
        double ratio = Bench.percentile(swarms, 50) / Bench.percentile(floors, 50);
        Bench.report("preview.floor", Bench.percentile(floors, 50), "ms");
        Bench.report("preview.particles", Bench.percentile(swarms, 50), "ms");
        Bench.report("preview.particlesRatio", ratio, "particles / floor");
        Bench.report(
                "preview.wholeRatio",
                Bench.percentile(wholes, 50) / Bench.percentile(floors, 50),
                "with map and creatures / floor");
        return ratio;
    }
    /** Changes Fireball's radius while it loops, and counts the pictures shown until one has the new area. */
    private static double edits() throws Exception {
        List<Double> frames = new ArrayList<>();
        List<Double> waits = new ArrayList<>();
        try (Desk desk = new Desk(Disk.home().resolve("preview"))) {
            desk.goTo("Fireball");
            Viewport viewport = desk.node("#spell-preview");
            Workbench workbench = desk.workbench();
            for (int i = 0; i < EDITS; i++) {
                Thread.sleep(400);
                Aim aim = new Aim.Burst(10 + i % 3 * 5 + (i == 0 ? 15 : 0), Aim.Affects.EVERYONE);
                CompletableFuture<Double> seen = new CompletableFuture<>();
                waits.add(Bench.millis(() -> {
                    Platform.runLater(() -> {
                        int[] count = {0};
                        viewport.setOnFrame(() -> {
                            count[0]++;
                            if (((SpellPreview) viewport.view())
                                    .shown()
                                    .orElseThrow()
                                    .run()
                                    .hit()
                                    .aim()
                                    .equals(aim)) {
                                seen.complete((double) count[0]);
                            }
                        });
                        workbench.edit(
                                "Resize",
                                Document.ALONE,
                                module -> module.update(Kind.SPELL, "fireball", spell -> spell.withAim(aim)));
                    });
                    frames.add(seen.join());
                }));
            }
        }
        Bench.report("preview.editWait.median", Bench.percentile(waits, 50), "ms");
        Bench.report("preview.editWait.p95", Bench.percentile(waits, 95), "ms");
        Bench.report("preview.editFrames.most", Bench.percentile(frames, 100), "frames");
        return Bench.percentile(frames, 100);
    }
}
