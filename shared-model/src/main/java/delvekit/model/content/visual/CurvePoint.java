package delvekit.model.content.visual;

import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import java.util.List;

/** One handle of a curve over a particle's life. */
public record CurvePoint(
        @Range(min = 0, max = 1, step = 0.05) double at,

        @Default("1") @Range(min = 0, max = CurvePoint.MOST, step = 0.05)
        double value) {
    public static final double MOST = 2;

    /** It runs straight from each handle to the next, and level beyond the ends. The handles may be in any order. */
    public static double along(List<CurvePoint> curve, double at) {
        CurvePoint before = null;
        CurvePoint after = null;
        for (int i = 0; i < curve.size(); i++) {
            CurvePoint point = curve.get(i);
            if (point.at <= at && (before == null || point.at >= before.at)) {
                before = point;
            } else if (point.at > at && (after == null || point.at < after.at)) {
                after = point;
            }
        }
        if (before == null || after == null) {
            return before != null ? before.value : after != null ? after.value : 1;
        }
        return before.value + (after.value - before.value) * (at - before.at) / (after.at - before.at);
    }
}
