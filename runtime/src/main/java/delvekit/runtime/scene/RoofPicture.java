package delvekit.runtime.scene;

import delvekit.model.content.map.Room;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.floorplan.Patch;
import delvekit.model.grid.Area;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import java.util.ArrayList;
import java.util.List;

/** Paints a hipped roof over any shape. It slopes down to the nearest eave, and its courses follow that. */
final class RoofPicture {
    private static final double RIDGE = 0.075;
    private static final double NOTCH = 0.36;
    private static final int BLOCK = 8;

    /**
     * @param course from one row to the next, in squares
     * @param varies how unlike one another its pieces are
     */
    private record Material(Rgb color, Rgb other, double course, double piece, double varies) {}

    /** @param passed the length of the eaves before it */
    private record Eave(Segment line, double passed, double cos, double sin) {}

    private final Patch eaves;
    private final Room.Roof roof;
    private final Material material;
    private final List<Segment> notches;
    private final List<Eave> rim = new ArrayList<>();

    /** @param notches doors and windows, which it leaves in view */
    RoofPicture(Patch eaves, Room.Roof roof, List<Segment> notches) {
        this.eaves = eaves;
        this.roof = roof;
        this.notches = notches;
        material = switch (roof) {
            case THATCH, NONE -> new Material(new Rgb(0xb8964e), new Rgb(0x84683a), 0.62, 0.035, 0.75);
            case SHINGLES -> new Material(new Rgb(0x8a6a48), new Rgb(0x5c5038), 0.3, 0.19, 0.9);
            case TILES -> new Material(new Rgb(0xb45c3c), new Rgb(0x8a4630), 0.32, 0.24, 0.8);
            case SLATE -> new Material(new Rgb(0x66707e), new Rgb(0x485060), 0.27, 0.3, 0.9);
        };
        double passed = 0;
        for (Segment line : eaves.rim()) {
            rim.add(new Eave(line, passed, Math.cos(line.angle()), Math.sin(line.angle())));
            passed += line.length();
        }
    }

    int[] pixels(Area area, int perSquare) {
        int width = area.width() * perSquare;
        int height = area.height() * perSquare;
        int[] pixels = new int[width * height];
        double reach = BLOCK * 1.5 / perSquare + RIDGE * 2;
        for (int top = 0; top < height; top += BLOCK) {
            for (int left = 0; left < width; left += BLOCK) {
                Spot centre = new Spot(
                        area.corner().x() + (left + BLOCK / 2.0) / perSquare,
                        area.corner().y() + (top + BLOCK / 2.0) / perSquare);
                double nearest = rim.stream()
                        .mapToDouble(eave -> eave.line().distanceTo(centre))
                        .min()
                        .orElseThrow();
                List<Eave> near = Lists.without(rim, eave -> eave.line().distanceTo(centre) > nearest + reach);
                List<Segment> cut = Lists.without(notches, notch -> notch.distanceTo(centre) > NOTCH + reach);
                boolean inside = eaves.holds(centre);
                for (int y = top; y < Math.min(height, top + BLOCK) && (inside || nearest < reach); y++) {
                    for (int x = left; x < Math.min(width, left + BLOCK); x++) {
                        Spot spot = new Spot(
                                area.corner().x() + (x + 0.5) / perSquare,
                                area.corner().y() + (y + 0.5) / perSquare);
                        pixels[y * width + x] =
                                (nearest >= reach || eaves.holds(spot)) ? pixel(spot, near, cut, perSquare) : 0;
                    }
                }
            }
        }
        return pixels;
    }

    private static boolean isNotched(Spot spot, List<Segment> notches) {
        for (Segment notch : notches) {
            Spot foot = spot.nearestOn(notch.from(), notch.to());
            if (spot.distanceTo(foot) < NOTCH && foot.distanceTo(notch.middle()) < notch.length() / 2 - 0.02) {
                return true;
            }
        }
        return false;
    }

    private int pixel(Spot spot, List<Eave> near, List<Segment> cut, int perSquare) {
        Eave own = near.get(0);
        double rise = Double.MAX_VALUE;
        for (Eave eave : near) {
            double far = eave.line().distanceTo(spot);
            if (far < rise) {
                rise = far;
                own = eave;
            }
        }
        if (rise == 0 || (rise < NOTCH && isNotched(spot, cut))) {
            return 0;
        }
        Spot foot = spot.nearestOn(own.line().from(), own.line().to());
        Spot slope = spot.towards(foot, 1 / rise);
        double ridge = Double.MAX_VALUE;
        for (Eave eave : near) {
            // A ridge is where two slopes that face different ways are as high as each other.
            Spot other = spot.nearestOn(eave.line().from(), eave.line().to());
            double far = spot.distanceTo(other);
            double apart = spot.towards(other, 1 / far).distanceTo(slope);
            ridge = apart > 0.9 ? Math.min(ridge, (far - rise) / apart) : ridge;
        }
        double sunward = (spot.x() - foot.x() + spot.y() - foot.y()) / rise * 0.707;
        double rows = rise / material.course();
        // Round a valley the nearest eave is one point, so the pieces are counted along the line itself.
        double along = (own.passed()
                                + (spot.x() - own.line().from().x()) * own.cos()
                                + (spot.y() - own.line().from().y()) * own.sin())
                        / material.piece()
                + (roof == Room.Roof.TILES ? 0 : Math.floor(rows) * 0.5);
        double chance = chance((int) Math.floor(along), (int) rows);
        double light = ridge < RIDGE
                ? ridge > RIDGE * 0.72 ? 0.6 : 1.08 + 0.12 * sunward
                : (0.95 + 0.26 * sunward) * relief(along - Math.floor(along), rows % 1, chance);
        Rgb color = material.color().mix(material.other(), ridge < RIDGE ? 0.4 : chance * material.varies());
        double alpha = Math.min(1, rise * perSquare);
        double shade = light * (rise < 0.04 ? 0.45 : 1) * alpha;
        return (int) (alpha * 255) << 24
                | Rgb.of(
                                Math.min(alpha, color.red() * shade),
                                Math.min(alpha, color.green() * shade),
                                Math.min(alpha, color.blue() * shade))
                        .value();
    }

    /** Each course lies in the shadow of the one above it. */
    private double relief(double across, double up, double chance) {
        return switch (roof) {
            case THATCH, NONE -> 1.06 - 0.3 * Math.pow((up + chance * 0.3) % 1, 3);
            case TILES -> (0.72 + 0.42 * Math.sin(across * Math.PI)) * (up > 0.85 ? 0.7 : 1.04 - 0.12 * up);
            case SHINGLES, SLATE -> across < 0.09 ? 0.66 : up > 0.84 ? 0.62 : up < 0.12 ? 1.16 : 1.05 - 0.16 * up;
        };
    }

    private static double chance(int column, int row) {
        int mixed = column * 0x9e3779b1 + row * 0x85ebca6b;
        mixed = (mixed ^ mixed >>> 15) * 0x2c1b3c6d;
        return (mixed >>> 16) / 65536.0;
    }
}
