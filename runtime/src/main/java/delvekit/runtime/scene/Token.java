package delvekit.runtime.scene;

import delvekit.model.content.Flag;
import delvekit.model.content.Picture;
import delvekit.model.content.Size;
import delvekit.model.content.Stance;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Race;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.visual.ConditionLook;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.model.query.Auras;
import delvekit.model.query.ConditionPools;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Letters;
import delvekit.model.schema.Schema;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** A creature as it is shown. Animations move it and wear it down; the rules have long since decided the outcome. */
public final class Token {
    public static final Comparator<Condition> WORST_FIRST = Comparator.comparingDouble(
            condition -> condition.harmful() ? -1 - condition.weight() : -condition.weight());

    static final Ink FRIEND = Ink.of(0x4aa3ff);
    static final Ink ENEMY = Ink.of(0xe5484d);
    /** One that is out of the fight for a time is shown small and faint where it will come back. */
    private static final double ELSEWHERE = 0.5;

    private static final Ink WOUND = Ink.of(0xff4a3d);
    private static final Picture SPIKES = new Picture("""
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><path fill="#e9e2d6" stroke="#14151a" stroke-width="2" \
        stroke-linejoin="round" d="M2 2 23 9H41L62 2 55 23V41L62 62 41 55H23L2 62 9 41V23Z"/></svg>""".getBytes(StandardCharsets.UTF_8));
    private static final int MOST_BADGES = 4;
    private static final Pen.Type PLATE = new Pen.Type(12, true);
    /** A trifle, such as being open after a charge, has only its icon. */
    private static final double WORTH_A_PLATE = 0.1;

    private static final int MOST_DECOYS = 8;

    private final GameModule module;
    private final Optional<Picture> picture;
    private final String initial;
    private final Ink rim;
    private final boolean hero;
    /** The share of its space that it fills, which is less than all for the smallest. */
    private final double bulk;

    private Health health = Health.STANDING;
    private boolean flying;
    private boolean invisible;
    private final int squares;
    private final int maxHitPoints;
    private final List<Condition> conditions = new ArrayList<>();
    private List<Auras.Aura> auras = List.of();
    private int decoys;
    private String letter = "";
    private double x;
    private double y;
    private int hitPoints;
    private double flash;
    private double fallen;
    private boolean underfoot;
    private double presence = 1;
    private Stance side = Stance.ALLIED;

    private Token(GameModule module, Creature creature, Size size, Ink rim, boolean hero, Area area, int maxHitPoints) {
        this.module = module;
        picture = module.find(Kind.PICTURE, creature.token());
        initial = creature.name().isEmpty()
                ? "?"
                : Character.toString(creature.name().codePointAt(0));
        this.rim = rim;
        this.hero = hero;
        bulk = Math.min(1, 1 + 0.13 * size.step());
        this.maxHitPoints = maxHitPoints;
        squares = area.width();
        hitPoints = maxHitPoints;
        moveTo(area.centreX(), area.centreY());
    }

    public static Token of(World world, Actor actor) {
        GameModule module = world.module();
        Token token = new Token(
                module,
                actor.creature(),
                actor.sheet().size(),
                rim(module, actor),
                actor.isHero(),
                actor.area(),
                actor.maxHitPoints());
        token.health = actor.health();
        token.presence = CurrentSituation.leftNoBody(actor) ? 0 : actor.isDead() || actor.isPresent() ? 1 : ELSEWHERE;
        token.side = actor.stance();
        token.letter = Letters.of(world, actor);
        token.flying = CurrentSituation.flies(actor);
        token.invisible = actor.flagged(Flag.INVISIBLE) || actor.flagged(Flag.ELSEWHERE);
        token.hitPoints = actor.hitPoints();
        token.fallen = actor.isDown() ? 1 : 0;
        token.conditions.addAll(
                actor.isDead()
                        ? List.of()
                        : module.findAll(
                                Kind.CONDITION, List.copyOf(actor.sheet().conditions())));
        token.auras = actor.isDown() ? List.of() : Auras.of(actor.sheet());
        token.decoys = Math.min(MOST_DECOYS, ConditionPools.left(actor, ConditionPool.Holds.DECOYS));
        return token;
    }

    /** The creatures on a part of a map, as they were placed. */
    public static List<Token> placedOn(GameModule module, GameMap map, Area part) {
        return ObjectIndex.of(module, map).near(part).stream()
                .filter(PlacedCreature.class::isInstance)
                .map(PlacedCreature.class::cast)
                .map(placed -> {
                    Creature creature = module.find(Kind.CREATURE, placed.creature())
                            .map(placed.overrides()::applyTo)
                            .orElseGet(() -> Schema.defaults(Creature.class));
                    return new Token(
                            module,
                            creature,
                            module.find(Kind.RACE, creature.race())
                                    .map(Race::body)
                                    .orElse(creature.body())
                                    .size(),
                            module.find(Kind.FACTION, placed.faction())
                                    .map(faction -> Ink.of(faction.color()))
                                    .orElse(ENEMY),
                            false,
                            MapGround.areaOf(module, placed),
                            1);
                })
                .toList();
    }

    /** Its faction's colour, unless it has since changed sides. */
    private static Ink rim(GameModule module, Actor actor) {
        return module.find(Kind.FACTION, actor.placed().faction())
                .filter(faction -> faction.party() == actor.stance())
                .map(faction -> Ink.of(faction.color()))
                .orElse(actor.stance() == Stance.ALLIED ? FRIEND : ENEMY);
    }

    public static Ink healthInk(double share) {
        return Ink.of(share > 0.5 ? 0x62d26f : share > 0.25 ? 0xf0b03c : 0xff5a4a);
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public int squares() {
        return squares;
    }

    public int hitPoints() {
        return hitPoints;
    }

    public Health health() {
        return health;
    }

    public void setHealth(Health now) {
        health = now;
    }

    /** Of its hit points. */
    public double share() {
        return hitPoints / (double) maxHitPoints;
    }

    public boolean isFallen() {
        return fallen >= 1;
    }

    /** One that lies alive under another is shown small at their corner, so that its state is not taken for theirs. */
    public void makeWay(List<Token> others) {
        underfoot = isFallen()
                && health != Health.DEAD
                && others.stream()
                        .anyMatch(other -> !other.isFallen()
                                && Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) < other.squares / 2.0);
    }

    public boolean isUnderfoot() {
        return underfoot;
    }

    private double aside() {
        return underfoot ? 0.5 : 0;
    }

    public void moveTo(double newX, double newY) {
        x = newX;
        y = newY;
    }

    public void setFlash(double share) {
        flash = share;
    }

    /** From 0, when it is not there, to 1. */
    public void setPresence(double share) {
        presence = share;
    }

    public void setFallen(double share) {
        fallen = share;
    }

    public List<Condition> conditions() {
        return Collections.unmodifiableList(conditions);
    }

    public void setCondition(Condition condition, boolean held) {
        conditions.remove(condition);
        if (held) {
            conditions.add(condition);
        }
    }

    /** What one of its conditions' percentages come to together, as a share. */
    private double product(ToIntFunction<ConditionLook> percent) {
        return conditions.stream()
                .mapToDouble(condition -> percent.applyAsInt(condition.look()) / 100.0)
                .reduce(1, (one, other) -> one * other);
    }

    private double radius(Camera camera) {
        return camera.zoom()
                * (squares / 2.0 - 0.05)
                * (underfoot ? 0.55 : 1 - 0.2 * fallen)
                * bulk
                * presence
                * Math.max(0.25, Math.min(2, product(ConditionLook::scale)));
    }

    public void drawAuras(Pen pen, Camera camera) {
        auras.forEach(aura -> FloorMarks.radius(
                pen, camera, x, y, squares / 2.0 + aura.radius() / (double) Square.FEET, Ink.of(aura.color())));
    }

    /** Where it is on screen. */
    public Box box(Camera camera) {
        return camera.around(x, y, squares, squares);
    }

    private List<Condition> shown() {
        return conditions.stream()
                .filter(condition -> !condition.hidden())
                .sorted(WORST_FIRST)
                .toList();
    }

    /** Over whatever its conditions loop. The worst of them is named. */
    public void drawBadges(Pen pen, Camera camera) {
        double radius = radius(camera);
        if (radius == 0 || health == Health.DEAD) {
            return;
        }
        marks(
                pen,
                camera.screenX(x - aside()),
                camera.screenY(y),
                radius,
                Math.max(6, Math.min(13, camera.zoom() * 0.18)),
                underfoot ? 0 : MOST_BADGES);
        Optional<Text> worst = health != Health.STANDING
                ? Optional.of(Text.label(health))
                : shown().stream()
                        .filter(condition -> condition.harmful() && condition.weight() >= WORTH_A_PLATE)
                        .findFirst()
                        .map(Condition::shownName);
        worst.filter(unused -> camera.zoom() >= 24).ifPresent(whole -> {
            double room = Math.max(56, camera.zoom() * squares + 6);
            Pen.Type type = pen.width(whole, PLATE) <= room ? PLATE : new Pen.Type(10, true);
            Text name = pen.shortened(whole, room, type);
            Box plate = Box.around(
                    camera.screenX(x - aside()),
                    underfoot ? camera.screenY(y) + radius + 4 : box(camera).bottom() - 6,
                    pen.width(name, type) + 8,
                    15);
            pen.box(plate, 4).fill(Ink.of(0x5a1410).faded(0.95)).stroke(Ink.of(0xff8f80), 1);
            pen.text(name, plate.centreX(), plate.centreY(), type, Pen.Align.CENTRE, Ink.WHITE);
        });
    }

    /** Its letter and its worst conditions, round the edge of a portrait. */
    public void marks(Pen pen, double centreX, double centreY, double radius, double size, int most) {
        List<Condition> shown = shown();
        for (int i = Math.min(most, shown.size()) - 1; i >= 0; i--) {
            double angle = -0.9 + i * Math.min(0.7, size * 1.9 / radius);
            Optional<Picture> icon = module.find(Kind.PICTURE, shown.get(i).icon());
            pen.circle(
                            centreX + Math.cos(angle) * radius,
                            centreY + Math.sin(angle) * radius,
                            icon.isPresent() ? size : size * 0.6)
                    .fill(Ink.of(shown.get(i).color()));
            icon.ifPresent(found -> pen.fill(found, 1));
            pen.stroke(Ink.BLACK, 2.6).stroke(Ink.of(shown.get(i).harmful() ? 0xff8f80 : 0x8fe09a), 1.2);
        }
        if (!letter.isEmpty()) {
            Box tag = Box.around(
                    centreX - radius * 0.7,
                    centreY - radius * 0.7,
                    Math.max(16, pen.width(Text.verbatim(letter), PLATE) + 6),
                    16);
            pen.box(tag, 4).fill(Ink.of(0xf4efe4)).stroke(Ink.BLACK, 1);
            pen.text(Text.verbatim(letter), tag.centreX(), tag.centreY(), PLATE, Pen.Align.CENTRE, Ink.BLACK);
        }
    }

    public void setHitPoints(int left) {
        hitPoints = left;
    }

    public void draw(Pen pen, Camera camera, boolean active) {
        double centreX = camera.screenX(x - aside() + Math.sin(flash * 18) * flash * 0.07);
        double centreY = camera.screenY(y);
        double radius = radius(camera);
        double opacity = Math.max(0.1, Math.min(invisible ? 0.35 : 1, product(ConditionLook::opacity)));
        double lift = flying ? 3 : 1;
        Box box = Box.around(centreX, centreY, radius * 2, radius * 2);
        if (presence == 0
                || !new Box(0, 0, camera.width(), camera.height())
                        .inset(-radius * 2)
                        .contains(centreX, centreY)) {
            return;
        }

        pen.haze(
                box.moved(radius * 0.12 * lift, radius * 0.18 * lift),
                radius,
                radius * 0.5,
                Ink.BLACK.faded(invisible ? 0 : 0.65 * (1 - fallen) * opacity));
        for (int i = 0; i < decoys; i++) {
            double angle = 2 * Math.PI * (i + 0.5) / decoys;
            portrait(
                    pen,
                    centreX + Math.sin(angle) * radius * 1.5,
                    centreY - Math.cos(angle) * radius * 1.5,
                    radius * 0.72,
                    0.6 * opacity);
        }
        if (active) {
            pen.haze(
                    box.inset(-radius * 0.2),
                    radius * 1.2,
                    radius * 0.45,
                    Ink.of(0xfff2c0).faded(0.9));
        }
        portrait(pen, centreX, centreY, radius, (hero ? 1 : 1 - 0.6 * fallen) * opacity);
        for (Condition condition : conditions) {
            module.find(Kind.PICTURE, condition.look().overlay())
                    .ifPresent(overlay -> pen.box(box.inset(-radius * 0.06), 0)
                            .fill(
                                    overlay,
                                    0,
                                    Ink.of(condition.look().overlayColor()).faded(0.62 * opacity)));
        }
        if (hitPoints > 0 && hitPoints < maxHitPoints) {
            pen.circle(centreX, centreY, radius * 0.79).stroke(Ink.BLACK.faded(0.6), radius * 0.17);
            pen.arc(centreX, centreY, radius * 0.79, share()).stroke(healthInk(share()), radius * 0.11);
        }
    }

    /** The picture in its ring, as the map and the HUD both show it. */
    public void portrait(Pen pen, double centreX, double centreY, double radius, double alpha) {
        Box whole = Box.around(centreX, centreY, radius * 2, radius * 2);
        // An enemy has spikes, and a bystander a square plate, for those who cannot tell the colours apart.
        if (side == Stance.HOSTILE && fallen < 1) {
            pen.box(whole.inset(-radius * 0.08), 0).fill(SPIKES, alpha * (1 - fallen));
        } else if (side == Stance.NEUTRAL && fallen < 1) {
            pen.box(whole.inset(radius * 0.04), radius * 0.2)
                    .fill(Ink.of(0xe9e2d6).faded(alpha))
                    .stroke(Ink.of(0x14151a).faded(alpha), Math.min(2, radius * 0.07));
        }
        pen.circle(centreX, centreY, radius * 0.94);
        Optional<Picture> face = conditions.stream()
                .flatMap(condition -> module.find(Kind.PICTURE, condition.look().token()).stream())
                .reduce((first, last) -> last)
                .or(() -> picture);
        if (face.isPresent()) {
            pen.fill(
                    face.get(),
                    Math.toRadians(conditions.stream()
                            .map(condition -> condition.look().tilt())
                            .max(Comparator.comparingInt(Math::abs))
                            .orElse(0)),
                    Ink.WHITE.faded(alpha));
        } else {
            pen.fill(Ink.of(0x3a3f4b).faded(alpha))
                    .text(
                            Text.verbatim(initial),
                            centreX,
                            centreY,
                            new Pen.Type(radius, true),
                            Pen.Align.CENTRE,
                            Ink.WHITE.faded(alpha));
        }
        conditions.stream()
                .filter(condition -> condition.look().tint() > 0)
                .forEach(condition -> pen.circle(centreX, centreY, radius * 0.94)
                        .fill(Ink.of(condition.color())
                                .faded(alpha * condition.look().tint() / 100)));
        if (flash > 0 || fallen > 0) {
            pen.circle(centreX, centreY, radius * 0.94)
                    .fill(flash > 0 ? WOUND.faded(flash * 0.7) : Ink.BLACK.faded(fallen * alpha * 0.55));
        }
        pen.circle(centreX, centreY, radius * 0.94)
                .stroke(Ink.of(0x14151a).faded(alpha), radius * 0.19)
                .stroke(rim.mix(Ink.of(0x55555a), fallen).faded(alpha), radius * 0.115);
    }
}
