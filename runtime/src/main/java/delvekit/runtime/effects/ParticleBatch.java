package delvekit.runtime.effects;

import delvekit.model.content.visual.Emitter;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.gl.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One emitter's particles, which share a picture and are drawn together. */
record ParticleBatch(Emitter emitter, List<Particle> particles, List<Square> keptTo) {

    /** A coarse drawing has at least this many pixels to a square. */
    private static final double LEAST_DETAIL = 18;

    /** And this many across a picture, of which little is seen in a deep cloud. */
    private static final double LEAST_PICTURE = 8;

    private static final int SMALLEST_FRAME = 32;
    private static final int LARGEST_FRAME = 512;

    private record Live(Particle particle, double age) {}

    /** Empty while none of its particles lives. */
    Optional<LowResParticles.Layer> layer(Frame frame, Camera camera, GameModule module, double time) {
        List<Live> live = new ArrayList<>();
        for (Particle particle : particles) {
            double age = particle.age(time);
            if (age >= 0 && age < 1) {
                live.add(new Live(particle, age));
            }
        }
        if (live.isEmpty()) {
            return Optional.empty();
        }
        Runnable drawing = () -> draw(frame, camera, module, live);
        boolean ribbons = emitter.style() == Emitter.Style.LIGHTNING
                || emitter.style() == Emitter.Style.BEAM
                || emitter.trail() > 0;
        if (ribbons || !keptTo.isEmpty() || emitter.stretch() > 0) {
            return Optional.of(LowResParticles.Layer.fine(drawing));
        }
        double painted = 0;
        Box within = bounds(camera, live.get(0));
        for (Live each : live) {
            double size = each.particle().size(each.age());
            painted += size * size * emitter.aspect();
            within = within.joined(bounds(camera, each));
        }
        double perSquare = camera.zoom() * frame.scale();
        double coarsest = Math.min(
                perSquare / LEAST_DETAIL,
                emitter.image().isSet() ? perSquare * Math.sqrt(painted / live.size()) / LEAST_PICTURE : perSquare);
        return Optional.of(new LowResParticles.Layer(
                drawing,
                within.within(new Box(0, 0, frame.width(), frame.height())),
                painted * camera.zoom() * camera.zoom(),
                (int) Math.max(1, coarsest)));
    }

    private void draw(Frame frame, Camera camera, GameModule module, List<Live> live) {
        Sprites sprites = frame.sprites();
        Ribbons ribbons = new Ribbons(sprites, camera);
        boolean lightning = emitter.style() == Emitter.Style.LIGHTNING;
        if (lightning || (emitter.trail() > 0 && emitter.style() != Emitter.Style.BEAM)) {
            sprites.use(plain(frame, Emitter.Speck.GLOW));
            live.forEach(each -> {
                if (lightning) {
                    ribbons.lightning(each.particle(), each.age());
                } else {
                    ribbons.trail(each.particle(), each.age());
                }
            });
        }
        if (emitter.style() == Emitter.Style.BEAM) {
            sprites.use(texture(frame, camera, module));
            live.forEach(each -> ribbons.beam(each.particle(), each.age()));
        } else if (!lightning) {
            drawPictures(frame, camera, texture(frame, camera, module), live);
        }
    }

    private void drawPictures(Frame frame, Camera camera, Texture texture, List<Live> live) {
        Sprites sprites = frame.sprites();
        Runnable quads = () -> live.forEach(each -> each.particle().draw(sprites, camera, each.age()));
        if (!keptTo.isEmpty()) {
            frame.graphics().shared(AreaMask.class, AreaMask::new).draw(sprites, camera, keptTo, texture, quads);
            return;
        }
        sprites.use(texture);
        quads.run();
    }

    /** However it is turned. */
    private Box bounds(Camera camera, Live live) {
        Spot at = live.particle().at(live.age());
        double side = live.particle().size(live.age()) * Math.hypot(1, emitter.aspect());
        return camera.around(at.x(), at.y(), side, side);
    }

    private static Texture plain(Frame frame, Emitter.Speck speck) {
        return frame.graphics()
                .shared(ParticleTextures.class, ParticleTextures::new)
                .of(speck);
    }

    /** A picture is drawn at about the size of the largest particle, since a texture that is much finer would sparkle. */
    private Texture texture(Frame frame, Camera camera, GameModule module) {
        double side = Math.max(
                SMALLEST_FRAME,
                Math.min(
                        LARGEST_FRAME,
                        particles.get(0).scale()
                                * Math.max(emitter.first(), emitter.last())
                                * camera.zoom()
                                * frame.scale()));
        return module.find(Kind.PICTURE, emitter.image())
                .map(image ->
                        frame.graphics().pictureTextures().of(image, side * emitter.frames(), side * emitter.rows()))
                .orElseGet(() -> plain(frame, emitter.speck()));
    }
}
