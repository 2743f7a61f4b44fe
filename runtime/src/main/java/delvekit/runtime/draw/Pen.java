package delvekit.runtime.draw;

import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_CENTER;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_LEFT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_MIDDLE;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_RIGHT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_TOP;
import static org.lwjgl.nanovg.NanoVG.NVG_CW;
import static org.lwjgl.nanovg.NanoVG.NVG_ROUND;
import static org.lwjgl.nanovg.NanoVG.nvgAddFallbackFont;
import static org.lwjgl.nanovg.NanoVG.nvgArc;
import static org.lwjgl.nanovg.NanoVG.nvgBeginFrame;
import static org.lwjgl.nanovg.NanoVG.nvgBeginPath;
import static org.lwjgl.nanovg.NanoVG.nvgCreateFontMem;
import static org.lwjgl.nanovg.NanoVG.nvgEndFrame;
import static org.lwjgl.nanovg.NanoVG.nvgFill;
import static org.lwjgl.nanovg.NanoVG.nvgFillColor;
import static org.lwjgl.nanovg.NanoVG.nvgFontBlur;
import static org.lwjgl.nanovg.NanoVG.nvgFontFace;
import static org.lwjgl.nanovg.NanoVG.nvgFontSize;
import static org.lwjgl.nanovg.NanoVG.nvgLineCap;
import static org.lwjgl.nanovg.NanoVG.nvgLineJoin;
import static org.lwjgl.nanovg.NanoVG.nvgLineTo;
import static org.lwjgl.nanovg.NanoVG.nvgMoveTo;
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
import delvekit.model.text.Language;
import delvekit.model.text.Text;
import delvekit.runtime.gl.Shader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.system.MemoryUtil;

/**
 * Shapes and text. A shape is begun, then filled or stroked. Boxes and circles go to the sprite batch, and text and lines
 * to NanoVG, which has no stencil buffer here and so fills only convex paths.
 */
public final class Pen {
    public enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    /** A size and weight of text. */
    public record Type(double size, boolean bold) {}

    private static final String FONTS = "/com/formdev/flatlaf/fonts/roboto/Roboto-";
    private static final Pattern PIECE = Pattern.compile("\\S{1,20}\\s*");
    private static final float LINE_HEIGHT = 1.3f;
    private final long vg = NanoVGGL3.nvgCreate(NanoVGGL3.NVG_ANTIALIAS);
    private final PictureTextures pictureTextures;
    private static final List<String> WEIGHTS = List.of("Regular", "Bold");

    private final BitSet sought = new BitSet();
    private final List<FontFile> borrowed = new ArrayList<>();
    private final Sprites sprites;
    private final ShapeSprites shapeSprites;
    private final NVGColor color = NVGColor.create();
    private final float[] bounds = new float[4];
    /** Where NanoVG has something waiting. Both batches grow until a shape must go over one of these. */
    private final List<Box> queued = new ArrayList<>();

    private Box view = new Box(0, 0, 1, 1);
    private double scale = 1;
    /** The box that was begun, or the bounds of the path. */
    private Box shape = view;

    private double corner;
    private double turned;
    private boolean isPath;
    private Language language = Language.ENGLISH;

    Pen(Sprites sprites, PictureTextures pictureTextures) {
        this.sprites = sprites;
        shapeSprites = new ShapeSprites(sprites);
        this.pictureTextures = pictureTextures;
        for (String weight : WEIGHTS) {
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
        language = Language.ENGLISH;
        view = new Box(0, 0, frame.width(), frame.height());
        begin();
        try {
            drawing.accept(this);
        } finally {
            end();
        }
    }

    /** Puts all further text of this drawing into another language. */
    public void translate(Language into) {
        language = into;
    }

    public String translated(Text text) {
        String shown = text.in(language);
        for (int i = 0; i < shown.length(); i++) {
            if (shown.charAt(i) > 0xff
                    && !Character.isLowSurrogate(shown.charAt(i))
                    && !sought.get(shown.codePointAt(i))) {
                borrowFontFor(shown.codePointAt(i));
            }
        }
        return shown;
    }

    private void borrowFontFor(int character) {
        sought.set(character);
        if (!Glyphs.isInOwnFont(character) && borrowed.stream().noneMatch(font -> font.has(character))) {
            SystemFonts.with(character).ifPresent(font -> {
                borrowed.add(font);
                String name = "Borrowed " + borrowed.size();
                nvgCreateFontMem(vg, name, font.bytes, false);
                WEIGHTS.forEach(weight -> nvgAddFallbackFont(vg, weight, name));
            });
        }
    }

    private void begin() {
        nvgBeginFrame(vg, (float) view.width(), (float) view.height(), (float) scale);
        nvgLineJoin(vg, NVG_ROUND);
        nvgLineCap(vg, NVG_ROUND);
    }

    private void end() {
        sprites.flush();
        nvgEndFrame(vg);
        queued.clear();
    }

    private ShapeSprites over(Box box) {
        if (queued.stream().anyMatch(box::overlaps)) {
            end();
            begin();
        }
        return shapeSprites;
    }

    public Pen box(Box box, double radius) {
        shape = box;
        corner = radius;
        turned = 0;
        isPath = false;
        return this;
    }

    /** Turns the box that was begun about its centre, clockwise, in radians. */
    public Pen turned(double angle) {
        turned = angle;
        return this;
    }

    /** Fills the box that was begun, with a blurred edge. */
    public void blur(Ink ink, double width) {
        over(shape.inset(-width)).draw(shape, corner, width, 0, turned, ink);
    }

    public Pen circle(double x, double y, double radius) {
        return box(Box.around(x, y, radius * 2, radius * 2), radius);
    }

    private void path(Box within) {
        shape = within;
        isPath = true;
        nvgBeginPath(vg);
    }

    /** Clockwise from the top, for a share of the full turn. */
    public Pen arc(double x, double y, double radius, double share) {
        path(Box.around(x, y, radius * 2, radius * 2));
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
        path(view);
        nvgMoveTo(vg, (float) points[0], (float) points[1]);
        for (int i = 2; i < points.length; i += 2) {
            nvgLineTo(vg, (float) points[i], (float) points[i + 1]);
        }
        return this;
    }

    public Pen fill(Ink ink) {
        if (isPath) {
            queued.add(shape);
            nvgFillColor(vg, color(ink));
            nvgFill(vg);
        } else {
            over(shape).draw(shape, corner, 1 / scale, 0, turned, ink);
        }
        return this;
    }

    /** Fills without the soft fringe, so that neighbouring translucent boxes meet with no seam. */
    public void tile(Box box, Ink ink) {
        over(box).tile(box, ink);
    }

    public Pen stroke(Ink ink, double width) {
        if (isPath) {
            queued.add(shape.inset(-width));
            nvgStrokeColor(vg, color(ink));
            nvgStrokeWidth(vg, (float) width);
            nvgStroke(vg);
        } else {
            over(shape.inset(-width)).draw(shape, corner, 1 / scale, width, turned, ink);
        }
        return this;
    }

    /** Fills the box or circle with a picture. */
    public Pen fill(Picture picture, double alpha) {
        return fill(picture, 0, Ink.WHITE.faded(alpha));
    }

    /** @param turn in radians */
    public Pen fill(Picture picture, double turn, Ink tint) {
        over(shape)
                .cut(
                        pictureTextures.of(picture, shape.width() * scale, shape.height() * scale),
                        shape,
                        corner,
                        1 / scale,
                        turn,
                        tint);
        return this;
    }

    /** A box with a blurred edge: a shadow or a halo. */
    public void haze(Box box, double radius, double blur, Ink ink) {
        box(box, radius).blur(ink, blur);
    }

    /** One line of text, whose middle is at {@code y}. */
    public void text(Text text, double x, double y, Type type, Align align, Ink ink) {
        font(
                type,
                NVG_ALIGN_MIDDLE
                        | switch (align) {
                            case LEFT -> NVG_ALIGN_LEFT;
                            case CENTRE -> NVG_ALIGN_CENTER;
                            case RIGHT -> NVG_ALIGN_RIGHT;
                        });
        nvgFillColor(vg, color(ink));
        String shown = translated(text);
        nvgText(vg, (float) Math.rint(x), (float) Math.rint(y), shown);
        nvgTextBounds(vg, (float) x, (float) y, shown, bounds);
        queued.add(new Box(bounds[0], bounds[1], bounds[2] - bounds[0], bounds[3] - bounds[1]));
    }

    /** Centred text with a dark edge, to be read over anything. */
    public void caption(Text text, double x, double y, Type type, Ink ink) {
        Text shown = Text.verbatim(translated(text));
        nvgFontBlur(vg, 2);
        for (int pass = 0; pass < 3; pass++) {
            text(shown, x, y + 1, type, Align.CENTRE, Ink.BLACK.faded(ink.alpha()));
        }
        nvgFontBlur(vg, 0);
        text(shown, x, y, type, Align.CENTRE, ink);
    }

    /** Wrapped text from the top left of a box. */
    public void paragraph(Text text, Box box, Type type, Ink ink) {
        queued.add(new Box(box.x(), box.y(), box.width(), height(text, box.width(), type)));
        nvgFillColor(vg, color(ink));
        nvgTextBox(vg, (float) Math.rint(box.x()), (float) Math.rint(box.y()), (float) box.width(), translated(text));
    }

    public double height(Text text, double width, Type type) {
        font(type, NVG_ALIGN_LEFT | NVG_ALIGN_TOP);
        String shown = translated(text);
        nvgTextBoxBounds(vg, 0, 0, (float) width, shown.isEmpty() ? " " : shown, bounds);
        return Math.max(type.size(), bounds[3] - bounds[1]);
    }

    public double width(Text text, Type type) {
        return width(translated(text), type);
    }

    private double width(String shown, Type type) {
        font(type, NVG_ALIGN_LEFT);
        return shown.isEmpty() ? 0 : nvgTextBounds(vg, 0, 0, shown, bounds);
    }

    /** One paragraph, translated and broken into lines. */
    public List<Text> wrapped(Text text, double width, Type type) {
        List<String> lines = new ArrayList<>(List.of(""));
        PIECE.matcher(translated(text)).results().map(MatchResult::group).forEach(word -> {
            String line = lines.remove(lines.size() - 1);
            lines.addAll(
                    line.isEmpty() || width(line + word.stripTrailing(), type) <= width
                            ? List.of(line + word)
                            : List.of(line, word));
        });
        return lines.stream().map(Text::verbatim).toList();
    }

    /** The text, cut short with an ellipsis if it is wider than this. */
    public Text shortened(Text text, double width, Type type) {
        String whole = translated(text);
        String shown = whole;
        for (int length = Math.min(whole.length(), (int) width) - 1;
                length > 0 && width(shown, type) > width;
                length--) {
            shown = whole.substring(0, length).strip() + "…";
        }
        return Text.verbatim(shown);
    }

    private void font(Type type, int align) {
        nvgFontFace(vg, type.bold() ? "Bold" : "Regular");
        nvgFontSize(vg, (float) type.size());
        nvgTextLineHeight(vg, LINE_HEIGHT);
        nvgTextAlign(vg, align);
    }

    private NVGColor color(Ink ink) {
        return color.r(ink.rgb().red()).g(ink.rgb().green()).b(ink.rgb().blue()).a((float) ink.alpha());
    }
}
