package delvekit.runtime.stage;

import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Spanning;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.floorplan.Roofing;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.Roofs;
import delvekit.model.query.Sky;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import delvekit.runtime.audio.Speaker;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.effects.Arrow;
import delvekit.runtime.effects.ParticleShow;
import delvekit.runtime.scene.FloorMarks;
import delvekit.runtime.scene.FogLayer;
import delvekit.runtime.scene.GroundCache;
import delvekit.runtime.scene.LootMarks;
import delvekit.runtime.scene.MapScene;
import delvekit.runtime.scene.ObjectState;
import delvekit.runtime.scene.RoofLayer;
import delvekit.runtime.scene.Token;
import delvekit.runtime.scene.WeatherLayer;
import delvekit.runtime.scene.ZoneMarks;
import delvekit.runtime.widget.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A world on screen, with whatever is moving over it. The game and the spell preview each have one. */
public final class Stage {
    private record Running(ParticleShow show, double start) {}

    private final Map<String, Token> tokens = new LinkedHashMap<>();
    private final List<Running> shows = new ArrayList<>();
    private final Floaters floaters = new Floaters();
    private final List<Arrow> arrows = new ArrayList<>();
    private final ScriptOverlay scriptOverlay = new ScriptOverlay();
    /** Doors that have moved since the world on show. */
    private final Map<String, Boolean> swung = new HashMap<>();

    private final LastingLooks looks = new LastingLooks();
    private List<ZoneArea> zones = List.of();
    private World world;
    private MapScene scene;
    private String active = "";
    private FogLayer fog = FogLayer.NONE;
    private boolean fogged;
    private List<Roofing> roofs = List.of();
    private FogLayer coming = FogLayer.NONE;
    private @Nullable World foreseen;
    private boolean patient;
    private boolean sharp;
    private boolean muted;
    private boolean wordless;
    private double heard = Double.NEGATIVE_INFINITY;

    public Stage(World world) {
        this.world = world;
        scene = MapScene.of(null, world.module(), world.map());
        show(world);
    }

    public World world() {
        return world;
    }

    public void setActive(String id) {
        active = id;
    }

    public Optional<Token> token(String id) {
        return Optional.ofNullable(tokens.get(id));
    }

    /** Puts everything where a world has it. */
    public void show(World next) {
        if (!next.mapRef().equals(world.mapRef())) {
            clearEffects();
            fog = FogLayer.NONE;
        }
        world = next;
        fog = !fogged ? FogLayer.NONE : next.equals(foreseen) ? coming : FogLayer.of(next, fog);
        roofs = fogged ? Roofs.standing(next) : List.of();
        reshape(next);
        scriptOverlay.become(next.progress().scene(), 1);
        swung.clear();
        zones = next.zones();
        tokens.clear();
        next.actors().forEach(actor -> tokens.put(actor.id(), Token.of(next, actor)));
        active = next.current().map(Actor::id).orElse(active);
    }

    public FogLayer fog() {
        return fog;
    }

    /** From the next world that it shows. Only the game has fog of war. */
    public void befog() {
        fogged = true;
    }

    /** Lifts the fog from where the party is about to be. */
    public void foresee(World next) {
        if (fogged && next.mapRef().equals(world.mapRef())) {
            coming = FogLayer.of(next, fog);
            foreseen = next;
            roofs = Lists.without(roofs, Predicate.not(Roofs.standing(next)::contains));
            fog = fog.towards(coming);
        }
    }

    /** After a load, nothing that was glimpsed is known. */
    public void forgetFog() {
        fog = FogLayer.NONE;
        foreseen = null;
    }

    void reshape(World next) {
        Rgb light = Sky.ambient(next);
        scene = MapScene.of(
                scene,
                next.module(),
                light.equals(next.map().ambient()) ? next.map() : next.map().withAmbient(light));
    }

    /** A zone appears as the spell that makes it lands, before the rest of what follows has been shown. */
    void showZones(World next) {
        zones = next.zones();
    }

    void swing(String door, boolean open) {
        swung.put(door, open);
    }

    /** Gives a creature that the world on show does not have yet a token, unseen for now. */
    void expect(Actor actor, Area at) {
        tokens.computeIfAbsent(actor.id(), unused -> {
            Token token = Token.of(world, actor);
            token.moveTo(at.centreX(), at.centreY());
            token.setPresence(0);
            return token;
        });
    }

    public ScriptOverlay scriptOverlay() {
        return scriptOverlay;
    }

    /** Text that is drawn from here on is in the game's language. */
    public void translate(Pen pen) {
        pen.translate(world.phrasebook().language());
    }

    public double nextChange() {
        return looks.isPlaying() || WeatherLayer.moves(Sky.weather(world))
                ? Math.min(LastingLooks.FRAME, scene.nextChange())
                : scene.nextChange();
    }

    public void bePatient() {
        patient = true;
    }

    /** Whether the last frame had all of the ground at its full detail. */
    public boolean isSharp() {
        return sharp;
    }

    public void setMuted(boolean silent) {
        muted = silent;
    }

    /** No words or numbers float up. */
    public void setWordless(boolean none) {
        wordless = none;
    }

    public void clearEffects() {
        if (!muted && !shows.isEmpty()) {
            Speaker.silence();
        }
        heard = Double.NEGATIVE_INFINITY;
        shows.clear();
        floaters.clear();
        arrows.clear();
        scriptOverlay.hush();
    }

    /** On an overland map the leader stands for the party. */
    private boolean isShown(String id) {
        return fog.shows(id)
                && !isRoofed(id)
                && (id.equals(active)
                        || !world.isOverland()
                        || world.battle().isPresent()
                        || world.actor(id).filter(Actor::travelsWithParty).isEmpty());
    }

    private boolean isRoofed(String id) {
        return !roofs.isEmpty()
                && token(id)
                        .filter(token -> isRoofed(Square.containing(token.x(), token.y())))
                        .isPresent();
    }

    private boolean isRoofed(Square square) {
        return roofs.stream().anyMatch(roof -> Roofs.covers(world, roof, square));
    }

    /** Where the living that are in sight are on screen. */
    public List<Box> creatures(Camera camera) {
        return tokens.entrySet().stream()
                .filter(each -> isShown(each.getKey()) && each.getValue().health() != Health.DEAD)
                .map(each -> each.getValue().box(camera))
                .toList();
    }

    /** Rings those of some creatures that are in sight. */
    public void light(Pen pen, Camera camera, List<String> ids) {
        ids.stream()
                .distinct()
                .filter(this::isShown)
                .flatMap(id -> token(id).stream())
                .map(token -> token.box(camera).inset(-5))
                .forEach(box -> pen.box(box, box.width() / 2)
                        .stroke(Ink.BLACK.faded(0.6), 8)
                        .stroke(Ink.of(0xfff2c0), 4));
    }

    void loose(Arrow arrow) {
        arrows.add(arrow);
    }

    void run(ParticleShow show, double start) {
        shows.add(new Running(show, start));
    }

    void say(Text text, Ink ink, Token over, double start) {
        floaters.add(text, ink, over, start);
    }

    /**
     * Draws the world, and says whether it has come to rest.
     *
     * @param marks highlights to go on the floor
     */
    public boolean draw(Frame frame, Camera steady, double now, Consumer<Pen> marks) {
        Camera camera = shows.stream()
                .reduce(
                        steady,
                        (view, running) -> running.show().shaken(view, now - running.start()),
                        (first, last) -> last);
        GroundCache.draw(frame, camera, List.of(scene, world, fog, roofs, zones, Map.copyOf(swung)), this::paint);
        shows.removeIf(running -> now > running.start() + running.show().duration());
        // A sound that is long overdue, as after scrubbing, is skipped.
        double since = Math.max(heard, now - 0.25);
        shows.stream()
                .filter(running -> !muted)
                .flatMap(running -> running.show().sounds(since - running.start(), now - running.start()).stream())
                .forEach(noise -> Speaker.play(noise, world.module().find(Kind.SOUND, noise.file())));
        heard = now;
        boolean floating = floaters.age(now);
        List<Token> seen = tokens.entrySet().stream()
                .filter(each -> isShown(each.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        seen.forEach(token -> token.makeWay(seen));
        looks.gather(
                world.module(),
                camera,
                Lists.without(zones, zone -> zone.squares().stream().noneMatch(fog::knows)),
                Lists.without(seen, token -> token.health() == Health.DEAD));

        looks.draw(frame, world.module(), now, false);
        shows.forEach(running -> running.show().draw(frame, camera, world.module(), now - running.start(), false));
        frame.vectors(pen -> {
            seen.forEach(token -> token.drawAuras(pen, camera));
            new ScriptTargets(world).goal().ifPresent(goal -> FloorMarks.region(pen, camera, goal, Theme.HELP, 0.25));
            marks.accept(pen);
            tokens.entrySet().stream()
                    .filter(each -> isShown(each.getKey()))
                    .sorted(Comparator.comparingInt(each -> each.getValue().isUnderfoot()
                            ? 3
                            : each.getValue().isFallen() ? 0 : each.getKey().equals(active) ? 2 : 1))
                    .forEach(each ->
                            each.getValue().draw(pen, camera, each.getKey().equals(active)));
            LootMarks.sacks(pen, camera, world, fog);
            arrows.removeIf(arrow -> now > arrow.end());
            arrows.forEach(arrow -> arrow.draw(pen, camera, now));
        });
        looks.draw(frame, world.module(), now, true);
        shows.forEach(running -> running.show().draw(frame, camera, world.module(), now - running.start(), true));
        frame.vectors(pen -> {
            WeatherLayer.draw(pen, camera, world.map().bounds(), Sky.weather(world), now);
            translate(pen);
            seen.forEach(token -> token.drawBadges(pen, camera));
            world.ground().placement().all(MapExit.class).stream()
                    .filter(exit -> !exit.name().isBlank() && fog.knows(exit.at()) && !isRoofed(exit.at()))
                    .forEach(exit -> pen.caption(
                            Text.of(exit.name()),
                            camera.screenX(exit.at().x() + 0.5),
                            camera.screenY(exit.at().y() + 1) + 8,
                            Theme.STRONG,
                            Theme.TEXT));
            if (floating && !wordless) {
                floaters.draw(pen, camera, creatures(camera), now);
            }
            scriptOverlay.draw(pen, camera, this, now);
        });
        return sharp && shows.isEmpty() && !floating && scriptOverlay.isStill();
    }

    /** The fog's edge is soft, and would show a part of what lies just inside it. */
    private boolean isUnknown(MapObject thing) {
        return world.isHidden(thing)
                || (!(thing instanceof OnEdge || thing instanceof Spanning) && !fog.knows(thing.at()));
    }

    private double paint(Frame frame, Camera camera) {
        sharp = scene.draw(
                frame,
                camera,
                new ObjectState(thing -> swung.getOrDefault(thing.id(), world.isOpened(thing)), this::isUnknown),
                patient);
        frame.vectors(pen -> {
            LootMarks.stains(pen, camera, world);
            zones.forEach(zone -> ZoneMarks.draw(pen, camera, world, zone));
        });
        looks.paintScenery(frame, world.module(), camera, zones);
        fog.draw(frame, camera);
        sharp &= RoofLayer.draw(frame, camera, world.module(), scene.map(), roofs, fog);
        return sharp ? scene.nextChange() : 0;
    }
}
