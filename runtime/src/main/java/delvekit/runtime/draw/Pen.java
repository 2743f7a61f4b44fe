package delvekit.runtime.draw;

import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_CENTER;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_LEFT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_MIDDLE;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_RIGHT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_TOP;
import static org.lwjgl.nanovg.NanoVG.NVG_CW;
import static org.lwjgl.nanovg.NanoVG.NVG_IMAGE_PREMULTIPLIED;
import static org.lwjgl.nanovg.NanoVG.NVG_ROUND;
import static org.lwjgl.nanovg.NanoVG.nvgArc;
import static org.lwjgl.nanovg.NanoVG.nvgBeginFrame;
import static org.lwjgl.nanovg.NanoVG.nvgBeginPath;
import static org.lwjgl.nanovg.NanoVG.nvgBoxGradient;
import static org.lwjgl.nanovg.NanoVG.nvgCircle;
import static org.lwjgl.nanovg.NanoVG.nvgCreateFontMem;
import static org.lwjgl.nanovg.NanoVG.nvgEndFrame;
import static org.lwjgl.nanovg.NanoVG.nvgFill;
import static org.lwjgl.nanovg.NanoVG.nvgFillColor;
import static org.lwjgl.nanovg.NanoVG.nvgFillPaint;
import static org.lwjgl.nanovg.NanoVG.nvgFontBlur;
import static org.lwjgl.nanovg.NanoVG.nvgFontFace;
import static org.lwjgl.nanovg.NanoVG.nvgFontSize;
import static org.lwjgl.nanovg.NanoVG.nvgImagePattern;
import static org.lwjgl.nanovg.NanoVG.nvgLineCap;
import static org.lwjgl.nanovg.NanoVG.nvgLineJoin;
import static org.lwjgl.nanovg.NanoVG.nvgLineTo;
import static org.lwjgl.nanovg.NanoVG.nvgMoveTo;
import static org.lwjgl.nanovg.NanoVG.nvgResetScissor;
import static org.lwjgl.nanovg.NanoVG.nvgRoundedRect;
import static org.lwjgl.nanovg.NanoVG.nvgScissor;
import static org.lwjgl.nanovg.NanoVG.nvgShapeAntiAlias;
import static org.lwjgl.nanovg.NanoVG.nvgStroke;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeColor;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeWidth;
import static org.lwjgl.nanovg.NanoVG.nvgText;
import static org.lwjgl.nanovg.NanoVG.nvgTextAlign;
import static org.lwjgl.nanovg.NanoVG.nvgTextBounds;
import static org.lwjgl.nanovg.NanoVG.nvgTextBox;
import static org.lwjgl.nanovg.NanoVG.nvgTextBoxBounds;
import static org.lwjgl.nanovg.NanoVG.nvgTextLineHeight;

import delvekit.model.content.Picture;
import delvekit.runtime.gl.Shader;
import delvekit.runtime.gl.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.system.MemoryUtil;

/** Shapes and text, by NanoVG. A shape is begun, then filled or stroked. */
public final class Pen {
    public enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    /** A size and weight of text. */
    public record Type(double size, boolean bold) {}

    private static final String FONTS = "/com/formdev/flatlaf/fonts/roboto/Roboto-";
    private static final float LINE_HEIGHT = 1.3f;
    private final long vg = NanoVGGL3.nvgCreate(NanoVGGL3.NVG_ANTIALIAS);
    private final Pictures pictures;
    private final Map<Texture, Integer> images = new HashMap<>();
    private final NVGColor first = NVGColor.create();
    private final NVGColor second = NVGColor.create();
    private final NVGPaint paint = NVGPaint.create();
    private final float[] bounds = new float[4];
    private double scale = 1;

    Pen(Pictures pictures) {
        this.pictures = pictures;
        for (String weight : List.of("Regular", "Bold")) {
            byte[] font = font(weight);
            nvgCreateFontMem(
                    vg, weight, MemoryUtil.memAlloc(font.length).put(font).flip(), false);
        }
    }

    /** The file of one weight of the product's typeface. */
    public static byte[] font(String weight) {
        return Shader.resource(FONTS + weight + ".ttf");
    }

    void frame(Frame frame, Consumer<Pen> drawing) {
        scale = frame.scale();
        nvgBeginFrame(vg, (float) frame.width(), (float) frame.height(), (float) scale);
        try {
            nvgLineJoin(vg, NVG_ROUND);
            nvgLineCap(vg, NVG_ROUND);
            drawing.accept(this);
        } finally {
            nvgEndFrame(vg);
        }
    }

    public Pen box(Box box, double corner) {
        nvgBeginPath(vg);
        nvgRoundedRect(vg, (float) box.x(), (float) box.y(), (float) box.width(), (float) box.height(), (float) corner);
        return this;
    }

    public Pen circle(double x, double y, double radius) {
        nvgBeginPath(vg);
        nvgCircle(vg, (float) x, (float) y, (float) radius);
        return this;
    }

    /** Clockwise from the top, for a share of the full turn. */
    public Pen arc(double x, double y, double radius, double share) {
        nvgBeginPath(vg);
        nvgArc(
                vg,
                (float) x,
                (float) y,
                (float) radius,
                (float) (-Math.PI / 2),
                (float) (Math.PI * (2 * share - 0.5)),
                NVG_CW);
        return this;
    }

    /** A line through points given as x, y, x, y. */
    public Pen line(double... points) {
        nvgBeginPath(vg);
        nvgMoveTo(vg, (float) points[0], (float) points[1]);
        for (int i = 2; i < points.length; i += 2) {
            nvgLineTo(vg, (float) points[i], (float) points[i + 1]);
        }
        return this;
    }

    public Pen fill(Ink ink) {
        nvgFillColor(vg, color(ink, first));
        nvgFill(vg);
        return this;
    }

    /** Fills without the soft fringe, so that neighbouring translucent boxes meet with no seam. */
    public void tile(Box box, Ink ink) {
        nvgShapeAntiAlias(vg, false);
        box(box, 0).fill(ink);
        nvgShapeAntiAlias(vg, true);
    }

    public Pen stroke(Ink ink, double width) {
        nvgStrokeColor(vg, color(ink, first));
        nvgStrokeWidth(vg, (float) width);
        nvgStroke(vg);
        return this;
    }

    /** Fills the shape with a picture stretched over a box. */
    public Pen fill(Picture picture, Box over, double alpha) {
        int image = images.computeIfAbsent(
                pictures.of(picture, over.width() * scale, over.height() * scale),
                texture -> NanoVGGL3.nvglCreateImageFromHandle(
                        vg, texture.id(), texture.width(), texture.height(), NVG_IMAGE_PREMULTIPLIED));
        return fill(nvgImagePattern(
                vg,
                (float) over.x(),
                (float) over.y(),
                (float) over.width(),
                (float) over.height(),
                0,
                image,
                (float) alpha,
                paint));
    }

    private Pen fill(NVGPaint with) {
        nvgFillPaint(vg, with);
        nvgFill(vg);
        return this;
    }

    /** A box with a blurred edge: a shadow or a halo. */
    public void haze(Box box, double corner, double blur, Ink ink) {
        box(box.inset(-blur), 0)
                .fill(nvgBoxGradient(
                        vg,
                        (float) box.x(),
                        (float) box.y(),
                        (float) box.width(),
                        (float) box.height(),
                        (float) corner,
                        (float) blur,
                        color(ink, first),
                        color(ink.faded(0), second),
                        paint));
    }

    public void clipped(Box box, Runnable drawing) {
        nvgScissor(vg, (float) box.x(), (float) box.y(), (float) box.width(), (float) box.height());
        drawing.run();
        nvgResetScissor(vg);
    }

    /** One line of text, whose middle is at {@code y}. */
    public void text(String text, double x, double y, Type type, Align align, Ink ink) {
        font(
                type,
                NVG_ALIGN_MIDDLE
                        | switch (align) {
                            case LEFT -> NVG_ALIGN_LEFT;
                            case CENTRE -> NVG_ALIGN_CENTER;
                            case RIGHT -> NVG_ALIGN_RIGHT;
                        });
        nvgFillColor(vg, color(ink, first));
        nvgText(vg, (float) Math.rint(x), (float) Math.rint(y), text);
    }

    /** Centred text with a dark edge, to be read over anything. */
    public void caption(String text, double x, double y, Type type, Ink ink) {
        nvgFontBlur(vg, 2);
        for (int pass = 0; pass < 3; pass++) {
            text(text, x, y + 1, type, Align.CENTRE, Ink.BLACK.faded(ink.alpha()));
        }
        nvgFontBlur(vg, 0);
        text(text, x, y, type, Align.CENTRE, ink);
    }

    /** Wrapped text from the top left of a box. */
    public void paragraph(String text, Box box, Type type, Ink ink) {
        font(type, NVG_ALIGN_LEFT | NVG_ALIGN_TOP);
        nvgFillColor(vg, color(ink, first));
        nvgTextBox(vg, (float) Math.rint(box.x()), (float) Math.rint(box.y()), (float) box.width(), text);
    }

    public double height(String text, double width, Type type) {
        font(type, NVG_ALIGN_LEFT | NVG_ALIGN_TOP);
        nvgTextBoxBounds(vg, 0, 0, (float) width, text.isEmpty() ? " " : text, bounds);
        return Math.max(type.size(), bounds[3] - bounds[1]);
    }

    public double width(String text, Type type) {
        font(type, NVG_ALIGN_LEFT);
        return text.isEmpty() ? 0 : nvgTextBounds(vg, 0, 0, text, bounds);
    }

    /** The text, cut short with an ellipsis if it is wider than this. */
    public String shortened(String text, double width, Type type) {
        String shown = text;
        for (int length = Math.min(text.length(), (int) width) - 1;
                length > 0 && width(shown, type) > width;
                length--) {
            shown = text.substring(0, length).strip() + "…";
        }
        return shown;
    }

    private void font(Type type, int align) {
        nvgFontFace(vg, type.bold() ? "Bold" : "Regular");
        nvgFontSize(vg, (float) type.size());
        nvgTextLineHeight(vg, LINE_HEIGHT);
        nvgTextAlign(vg, align);
    }

    private static NVGColor color(Ink ink, NVGColor into) {
        return into.r(ink.rgb().red()).g(ink.rgb().green()).b(ink.rgb().blue()).a((float) ink.alpha());
    }
}
