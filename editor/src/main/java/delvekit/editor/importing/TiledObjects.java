package delvekit.editor.importing;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Decal;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.Kind;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns each of a Tiled map's objects into one thing, and collects what they block. */
final class TiledObjects {
    private static final Pattern BLOCKING =
            Pattern.compile("(?i)collisions?|collid(es|able|ers?)|solids?|block(ed|ing|s|ers?)?|obstacles?|impassable");

    private static final String START = "(start|starting|spawn)(-?(point|position|location))?(-?[0-9]+)?";
    private static final String PARTY = "(players?|party|hero|heroes|pc)(-?[0-9]+)?";
    private static final Pattern MONSTERS = Pattern.compile("(?i).*(monster|enem(y|ies)|mobs?\\b|npc|creature).*");

    /** How plainly an object says that the party begins there, the plainest first. */
    private enum Claim {
        PARTY,
        START,
        SPAWN,
        /** Games class their monsters' areas as spawns, and name them for the monster. */
        SOMETHING_ELSES
    }

    private record Template(ForeignFields object, IntFunction<Tile> tiles) {}

    final List<MapObject> things = new ArrayList<>();
    final Set<Square> blocked = new HashSet<>();
    final List<List<Spot>> walls = new ArrayList<>();
    private final Map<Claim, Square> starts = new EnumMap<>(Claim.class);
    private String layerName = "";
    private final ImportResult result;
    private final TiledSets sets;
    private final Path file;
    private final Area bounds;
    private final Map<String, Optional<Template>> templates = new HashMap<>();

    TiledObjects(ImportResult result, TiledSets sets, Path file, Area bounds) {
        this.result = result;
        this.sets = sets;
        this.file = file;
        this.bounds = bounds;
    }

    private static String typeOf(ForeignFields object) {
        return object.text("class").isEmpty() ? object.text("type") : object.text("class");
    }

    /** By its class, or by a property such as {@code collides}. */
    static boolean saysItBlocks(ForeignFields owner) {
        return BLOCKING.matcher(typeOf(owner)).matches()
                || owner.properties().entrySet().stream()
                        .anyMatch(each -> BLOCKING.matcher(each.getKey()).matches()
                                && each.getValue().matches("(?i)true|1"));
    }

    static boolean isCollisionLayer(ForeignFields layer) {
        return BLOCKING.matcher(layer.text("name").strip()).matches() || saysItBlocks(layer);
    }

    private static AffineTransform placing(ForeignFields object) {
        AffineTransform placing = AffineTransform.getTranslateInstance(object.number("x", 0), object.number("y", 0));
        placing.rotate(Math.toRadians(object.number("rotation", 0)));
        return placing;
    }

    /** In the pixels of whatever holds it. */
    static Shape outline(ForeignFields object) {
        List<ForeignFields> points = Lists.both(object.list("polygon"), object.list("polyline"));
        Path2D polygon = new Path2D.Double();
        points.stream()
                .limit(1)
                .forEach(first -> polygon.moveTo(first.spot().x(), first.spot().y()));
        points.forEach(point -> polygon.lineTo(point.spot().x(), point.spot().y()));
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        return placing(object)
                .createTransformedShape(
                        !points.isEmpty()
                                ? polygon
                                : object.flag("ellipse", false)
                                        ? new Ellipse2D.Double(0, 0, width, height)
                                        : new Rectangle2D.Double(0, 0, width, height));
    }

    /** Blocks each square whose middle a shape reaches; a shape too small for that blocks the square that it is in. */
    void block(Shape shape) {
        Rectangle2D box = shape.getBounds2D();
        List<Square> squares = Area.spanning(
                        bounds.nearestTo(Square.containing(box.getMinX(), box.getMinY())),
                        bounds.nearestTo(Square.containing(box.getMaxX(), box.getMaxY())))
                .squares()
                .stream()
                .filter(square -> shape.intersects(square.x() + 0.3, square.y() + 0.3, 0.4, 0.4))
                .toList();
        blocked.addAll(
                squares.isEmpty()
                        ? Stream.of(Square.containing(box.getCenterX(), box.getCenterY()))
                                .filter(bounds::contains)
                                .toList()
                        : squares);
    }

    /** @param toSquares from the layer's pixels to the map's squares */
    void read(
            ForeignFields layer, String layerId, boolean collides, AffineTransform toSquares, IntFunction<Tile> tiles) {
        layerName = layer.text("name");
        List<ForeignFields> objects = new ArrayList<>(layer.list("objects"));
        if (!layer.text("draworder").equals("index")) {
            objects.sort(Comparator.comparingDouble(object -> object.number("y", 0)));
        }
        for (ForeignFields stated : objects) {
            Optional<Template> template = stated.has("template")
                    ? templates.computeIfAbsent(stated.text("template"), this::template)
                    : Optional.empty();
            JsonObject merged =
                    template.map(found -> found.object().json().deepCopy()).orElseGet(JsonObject::new);
            Map<String, String> properties = new ForeignFields(merged).properties();
            properties.putAll(stated.properties());
            merged.asMap().putAll(stated.json().asMap());
            merged.add("properties", new Gson().toJsonTree(properties));
            ForeignFields object = new ForeignFields(merged);
            int global = (int) (long) object.number("gid", 0);
            IntFunction<Tile> source =
                    stated.has("gid") ? tiles : template.map(Template::tiles).orElse(tiles);
            boolean blocks = collides || saysItBlocks(object);
            things.add(
                    global == 0
                            ? shape(object, blocks, toSquares)
                            : decal(object, source.apply(global), layerId, blocks, toSquares));
        }
    }

    private Optional<Template> template(String source) {
        Optional<Path> found = TiledImages.beside(file, source);
        if (found.isEmpty()) {
            result.warn("The template " + source + " is missing, so its objects have only their own values.");
        }
        return found.map(path -> {
            ForeignFields template = ForeignFields.read(path);
            return new Template(
                    template.child("object"),
                    sets.of(template.has("tileset") ? List.of(template.child("tileset")) : List.of(), path));
        });
    }

    private MapObject shape(ForeignFields object, boolean blocks, AffineTransform toSquares) {
        Shape outline = toSquares.createTransformedShape(outline(object));
        if (blocks && object.has("polyline")) {
            walls.add(object.list("polyline").stream()
                    .map(point -> toSquares.transform(
                            placing(object)
                                    .transform(
                                            new Point2D.Double(
                                                    point.spot().x(),
                                                    point.spot().y()),
                                            null),
                            null))
                    .map(point -> new Spot(point.getX(), point.getY()))
                    .toList());
        } else if (blocks) {
            block(outline);
        }
        return thing(object, outline.getBounds2D(), Optional.empty());
    }

    private MapObject decal(
            ForeignFields object, Tile tile, String layerId, boolean blocks, AffineTransform toSquares) {
        TiledSets.Look look = sets.look(tile);
        double width = object.number("width", 0) > 0 ? object.number("width", 0) : look.width();
        double height = object.number("height", 0) > 0 ? object.number("height", 0) : look.height();
        String anchor = look.alignment().matches("|unspecified") ? "bottomleft" : look.alignment();
        AffineTransform fromTile = new AffineTransform(toSquares);
        fromTile.concatenate(placing(object));
        fromTile.translate(
                anchor.endsWith("left") ? 0 : anchor.endsWith("right") ? -width : -width / 2,
                anchor.startsWith("top") ? 0 : anchor.startsWith("bottom") ? -height : -height / 2);
        fromTile.scale(width / Math.max(1, look.width()), height / Math.max(1, look.height()));
        fromTile.translate(look.fit().shiftRight(), look.fit().shiftDown());
        Shape whole = fromTile.createTransformedShape(new Rectangle2D.Double(0, 0, look.width(), look.height()));
        if (blocks && look.collisions().isEmpty()) {
            block(whole);
        }
        blockBy(tile, fromTile);
        Rectangle2D box = whole.getBounds2D();
        Square at = squareOf(box);
        return thing(
                object,
                box,
                Optional.of(new Decal(
                        tile,
                        layerId,
                        things.size(),
                        TiledMap.length(box.getCenterX() - at.x()),
                        TiledMap.length(box.getCenterY() - at.y()),
                        TiledMap.length(width * toSquares.getScaleX()),
                        TiledMap.length(height * toSquares.getScaleY()),
                        object.number("rotation", 0),
                        Math.max(0, Math.min(1, object.number("opacity", 1))))));
    }

    /** @param fromTile from the tile's pixels to the map's squares */
    void blockBy(Tile tile, AffineTransform fromTile) {
        TiledSets.Look look = sets.look(tile);
        AffineTransform flipped = new AffineTransform(fromTile);
        flipped.translate(
                !tile.horizontal() ? 0 : tile.diagonal() ? look.height() : look.width(),
                !tile.vertical() ? 0 : tile.diagonal() ? look.width() : look.height());
        flipped.scale(tile.horizontal() ? -1 : 1, tile.vertical() ? -1 : 1);
        if (tile.diagonal()) {
            flipped.concatenate(new AffineTransform(0, 1, 1, 0, 0, 0));
        }
        look.collisions().forEach(shape -> block(flipped.createTransformedShape(shape)));
    }

    private Optional<Claim> claim(ForeignFields object) {
        List<String> words = Stream.of(typeOf(object), object.text("name"))
                .filter(word -> !word.isBlank())
                .map(word -> Ids.slug(Words.id(word)))
                .toList();
        Predicate<String> has = pattern -> words.stream().anyMatch(word -> word.matches(pattern));
        if (has.test(PARTY + "-?" + START) || (has.test(START) && has.test(PARTY))) {
            return Optional.of(Claim.PARTY);
        }
        if (!has.test(START)) {
            return Optional.empty();
        }
        boolean ofMonsters = Stream.concat(words.stream(), Stream.of(layerName)).anyMatch(MONSTERS.asMatchPredicate());
        return Optional.of(
                has.test("start.*") && words.stream().noneMatch(MONSTERS.asMatchPredicate())
                        ? Claim.START
                        : !ofMonsters && words.stream().allMatch(word -> word.matches(START))
                                ? Claim.SPAWN
                                : Claim.SOMETHING_ELSES);
    }

    /** Where the map says that the party begins. */
    Optional<Square> start() {
        if (starts.keySet().equals(Set.of(Claim.SOMETHING_ELSES))) {
            result.warn(
                    "The spawn at " + starts.get(Claim.SOMETHING_ELSES)
                            + " seems to be for something other than the party, whose start was chosen instead. The Start tool moves it.");
            return Optional.empty();
        }
        return starts.values().stream().findFirst();
    }

    private Square squareOf(Rectangle2D box) {
        return bounds.nearestTo(Square.containing(box.getCenterX(), box.getCenterY()));
    }

    /** An object that says no more than that it is a light, a chest or one of the module's creatures becomes that. */
    private MapObject thing(ForeignFields object, Rectangle2D box, Optional<Decal> decal) {
        Square at = squareOf(box);
        if (decal.isEmpty() && !bounds.grown(1).contains(Square.containing(box.getCenterX(), box.getCenterY()))) {
            result.warn("Objects that lie outside the map are put at its edge.");
        }
        String type = Ids.slug(typeOf(object));
        String name = Ids.slug(object.text("name"));
        claim(object).ifPresent(claim -> starts.putIfAbsent(claim, at));
        if (decal.isEmpty() && object.properties().isEmpty()) {
            if (type.matches("npc|creature|monster|enemy")
                    && result.module().find(Kind.CREATURE, name).isPresent()) {
                PlacedCreature placed =
                        MapObject.blank(PlacedCreature.class, Ids.mint(), at).withCreature(Ref.to(name));
                return type.equals("npc") ? placed.withFaction(DefaultEntries.bystanders(result.module())) : placed;
            }
            if (type.matches("light|chest") && object.text("name").isEmpty()) {
                return type.equals("light")
                        ? MapObject.blank(MapLight.class, Ids.mint(), at)
                        : MapObject.blank(Chest.class, Ids.mint(), at);
            }
        }
        List<MapMarker.Property> properties = new ArrayList<>();
        String points = Lists.both(object.list("polygon"), object.list("polyline")).stream()
                .map(point -> point.text("x") + "," + point.text("y"))
                .collect(Collectors.joining(" "));
        String size = decal.isEmpty() && !box.isEmpty()
                ? Words.number(TiledMap.length(box.getWidth())) + " by "
                        + Words.number(TiledMap.length(box.getHeight())) + " squares"
                : "";
        object.properties().forEach((key, value) -> properties.add(new MapMarker.Property(key, value)));
        Stream.of(
                        new MapMarker.Property("class", typeOf(object)),
                        new MapMarker.Property("text", object.child("text").text("text")),
                        new MapMarker.Property("size", size),
                        new MapMarker.Property("points", points))
                .filter(property -> !property.value().isEmpty())
                .forEach(properties::add);
        return new MapMarker(
                Ids.mint(),
                at,
                object.text("name"),
                false,
                List.copyOf(properties),
                decal.filter(unused -> object.flag("visible", true)),
                StoryCondition.ALWAYS);
    }
}
