package delvekit.model.content.area;

import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** A plane figure, in feet, with its origin at 0,0 and x pointing forward. */
public sealed interface ShapeOutline
        permits ShapeOutline.Circle,
                ShapeOutline.Ring,
                ShapeOutline.Rectangle,
                ShapeOutline.Arc,
                ShapeOutline.Cone,
                ShapeOutline.Trapezium {
    /** How far a point is outside it; 0 inside. */
    double distance(double x, double y);

    /** No part of it is further than this from its origin. */
    double extent();

    String describe();

    private static double toSegment(double x, double y, double fromX, double fromY, double toX, double toY) {
        double length = Math.pow(toX - fromX, 2) + Math.pow(toY - fromY, 2);
        double along = length == 0
                ? 0
                : Math.max(0, Math.min(1, ((x - fromX) * (toX - fromX) + (y - fromY) * (toY - fromY)) / length));
        return Math.hypot(x - fromX - along * (toX - fromX), y - fromY - along * (toY - fromY));
    }

    /** Circles, rings and cones are all arcs. Radii that are given the wrong way round mean the same. */
    private static double toArc(double x, double y, double one, double other, double degrees) {
        double inner = Math.min(one, other);
        double outer = Math.max(one, other);
        double half = Math.toRadians(degrees) / 2;
        double out = Math.hypot(x, y);
        return Math.atan2(Math.abs(y), x) <= half
                ? Math.max(0, Math.max(inner - out, out - outer))
                : toSegment(
                        x,
                        Math.abs(y),
                        inner * Math.cos(half),
                        inner * Math.sin(half),
                        outer * Math.cos(half),
                        outer * Math.sin(half));
    }

    private static double toTrapezium(double x, double y, double length, double near, double far) {
        double side = Math.abs(y);
        return x >= 0 && x <= length && side <= (near + (far - near) * x / length) / 2
                ? 0
                : Math.min(
                        toSegment(x, side, 0, near / 2, length, far / 2),
                        Math.min(
                                toSegment(x, side, 0, 0, 0, near / 2), toSegment(x, side, length, 0, length, far / 2)));
    }

    record Circle(
            @Doc(unit = "feet") @Default("20") @Range(min = 1, max = 200, step = 5)
            int radius) implements ShapeOutline {
        @Override
        public double distance(double x, double y) {
            return toArc(x, y, 0, radius, 360);
        }

        @Override
        public double extent() {
            return radius;
        }

        @Override
        public String describe() {
            return "a circle of " + radius + " feet";
        }
    }

    @Doc("Its centre is safe.")
    record Ring(
            @Doc(unit = "feet") @Default("15") @Range(min = 1, max = 200, step = 5)
            int inner,

            @Doc(unit = "feet") @Default("20") @Range(min = 1, max = 200, step = 5)
            int outer)
            implements ShapeOutline {
        @Override
        public double distance(double x, double y) {
            return toArc(x, y, inner, outer, 360);
        }

        @Override
        public double extent() {
            return Math.max(inner, outer);
        }

        @Override
        public String describe() {
            return "a ring from " + inner + " to " + outer + " feet";
        }
    }

    @Doc("It runs forward from its origin.")
    record Rectangle(
            @Doc(unit = "feet") @Default("30") @Range(min = 1, max = 400, step = 5)
            int length,

            @Doc(unit = "feet") @Default("5") @Range(min = 1, max = 400, step = 5)
            int width)
            implements ShapeOutline {
        @Override
        public double distance(double x, double y) {
            return toTrapezium(x, y, length, width, width);
        }

        @Override
        public double extent() {
            return Math.hypot(length, width / 2.0);
        }

        @Override
        public String describe() {
            return "a rectangle " + length + " by " + width + " feet";
        }
    }

    @Doc("Part of a ring.")
    record Arc(
            @Doc(unit = "feet") @Default("15") @Range(min = 1, max = 200, step = 5)
            int inner,

            @Doc(unit = "feet") @Default("20") @Range(min = 1, max = 200, step = 5)
            int outer,

            @Doc(unit = "degrees") @Default("120") @Range(min = 1, max = 360, step = 15)
            int angle)
            implements ShapeOutline {
        @Override
        public double distance(double x, double y) {
            return toArc(x, y, inner, outer, angle);
        }

        @Override
        public double extent() {
            return Math.max(inner, outer);
        }

        @Override
        public String describe() {
            return "an arc of " + angle + "° from " + inner + " to " + outer + " feet";
        }
    }

    record Cone(
            @Doc(unit = "feet") @Default("30") @Range(min = 1, max = 200, step = 5)
            int length,

            @Doc(unit = "degrees") @Default("90") @Range(min = 1, max = 360, step = 15)
            int angle)
            implements ShapeOutline {
        @Override
        public double distance(double x, double y) {
            return toArc(x, y, 0, length, angle);
        }

        @Override
        public double extent() {
            return length;
        }

        @Override
        public String describe() {
            return "a cone of " + angle + "°, " + length + " feet long";
        }
    }

    @Doc("It widens or narrows as it goes.")
    record Trapezium(
            @Doc(unit = "feet") @Default("30") @Range(min = 1, max = 400, step = 5)
            int length,

            @Doc(label = "Near width", unit = "feet") @Default("20") @Range(min = 1, max = 400, step = 5)
            int near,

            @Doc(label = "Far width", unit = "feet") @Default("5") @Range(min = 1, max = 400, step = 5)
            int far)
            implements ShapeOutline {
        @Override
        public double distance(double x, double y) {
            return toTrapezium(x, y, length, near, far);
        }

        @Override
        public double extent() {
            return Math.hypot(length, Math.max(near, far) / 2.0);
        }

        @Override
        public String describe() {
            return "a trapezium " + length + " feet long, from " + near + " to " + far + " wide";
        }
    }
}
