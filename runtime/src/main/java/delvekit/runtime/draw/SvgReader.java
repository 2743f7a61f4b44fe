package delvekit.runtime.draw;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.DomElement;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import delvekit.model.content.Picture;
import delvekit.model.core.BadInput;
import delvekit.model.core.Caches;
import delvekit.model.core.ForeignFormats;
import delvekit.model.core.Limits;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Reads SVG files. */
final class SvgReader {
    /** Of all the bitmaps within one drawing, which are decoded whole. */
    private static final long EMBEDDED_PIXELS = 36_000_000;

    /** It prints a stack trace for whatever is not an SVG, which we report ourselves. Held, or its level would be lost. */
    private static final Logger SVG_LOG = Logger.getLogger("com.github.weisj.jsvg");

    static {
        SVG_LOG.setLevel(Level.OFF);
    }

    /** How many times the drawing's own size a filter, mask or pattern may be, since each is drawn whole. */
    private static final int WIDEST_EFFECT = 16;

    private static final Set<String> EFFECTS = Set.of("filter", "mask", "pattern", "fegaussianblur", "fedropshadow");
    private static final int MOST_DASHES = 100_000;
    private static final int MOST_SHAPES = 200_000;
    private static final int USUAL_SIDE = 100;
    private static final Pattern LENGTH = Pattern.compile("([0-9]*\\.?[0-9]+(?:[eE][-+]?[0-9]+)?)(%?)");

    /** In bytes. A prop is drawn at several sizes, and once more for its shadow. */
    private static final int LARGEST_KEPT = 32 << 10;

    private static final Map<Picture, SVGDocument> KEPT = Caches.bounded(256);

    private SvgReader() {}

    /** Throws {@link BadInput} for what is no SVG, or is past a limit. The document is shared, so draw it under its lock. */
    static SVGDocument read(Picture picture) {
        return picture.view().remaining() > LARGEST_KEPT
                ? parse(picture)
                : KEPT.computeIfAbsent(picture, SvgReader::parse);
    }

    private static SVGDocument parse(Picture picture) {
        List<BadInput> refusals = new ArrayList<>();
        SVGDocument svg = new SVGLoader()
                .load(
                        picture.open(),
                        null,
                        LoaderContext.builder()
                                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                                .documentLimits(new DocumentLimits(
                                        Limits.NESTING, DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH, MOST_SHAPES))
                                .preProcessor(root -> {
                                    try {
                                        shape(root);
                                        embeddedPixels(root, 0);
                                        requireModest(
                                                root,
                                                (root.attribute("viewBox") == null
                                                                ? lengths(root, "width", "height")
                                                                : lengths(root, "viewBox")
                                                                        .skip(2))
                                                        .max()
                                                        .orElse(USUAL_SIDE));
                                    } catch (BadInput tooLarge) {
                                        refusals.add(tooLarge);
                                        throw tooLarge;
                                    }
                                })
                                .build());
        if (svg == null) {
            throw refusals.stream()
                    .findFirst()
                    .orElseGet(
                            () -> new BadInput(
                                    ForeignFormats.refusal(picture.view())
                                            .orElse(
                                                    "This is not an SVG, PNG, JPEG or WebP picture, or is an SVG that is damaged or repeats its parts past the limit of 200,000 shapes.")));
        }
        return svg;
    }

    /** A drawing that fills whatever it is put in, or gives only one side, has the shape of its view box. */
    private static void shape(DomElement root) {
        List<String> box = List.of(root.attribute("viewBox", "").strip().split("[\\s,]+", -1));
        Predicate<String> isOpen = side -> root.attribute(side, "").strip().matches("|auto|.*%");
        if (box.size() == 4 && (isOpen.test("width") || isOpen.test("height"))) {
            root.setAttribute("width", box.get(2));
            root.setAttribute("height", box.get(3));
        }
    }

    /** The numbers in some attributes, but for percentages. */
    private static DoubleStream lengths(DomElement element, String... names) {
        return Stream.of(names)
                .flatMap(name -> LENGTH.matcher(element.attribute(name, "")).results())
                .filter(length -> length.group(2).isEmpty())
                .mapToDouble(length -> Double.parseDouble(length.group(1)));
    }

    private static void requireModest(DomElement element, double side) {
        if (EFFECTS.contains(element.tagName().toLowerCase(Locale.ROOT))
                && lengths(element, "width", "height", "stdDeviation")
                        .anyMatch(length -> length > side * WIDEST_EFFECT)) {
            throw new BadInput("This SVG has a " + element.tagName() + " that is past the limit of " + WIDEST_EFFECT
                    + " times the drawing's own size. Export it as a PNG.");
        }
        double dashes = element.attribute("stroke-dasharray") == null
                ? 0
                : lengths(element, "stroke-dasharray").sum();
        if (dashes > 0 && dashes < side / MOST_DASHES) {
            throw new BadInput("This SVG has a line that is past the limit of 100,000 dashes. Export it as a PNG.");
        }
        element.children().forEach(child -> requireModest(child, side));
    }

    /** Adds those of an element and all within it to a count. */
    private static long embeddedPixels(DomElement element, long before) {
        long pixels = before;
        for (String link : List.of(element.attribute("href", ""), element.attribute("xlink:href", ""))) {
            if (link.strip().regionMatches(true, 0, "data:", 0, 5)) {
                pixels += pixelsOf(link);
            }
        }
        if (pixels > EMBEDDED_PIXELS) {
            throw new BadInput(
                    "The pictures inside this SVG are past the limit of 36 million pixels. Import them as pictures of their own.");
        }
        for (DomElement child : element.children()) {
            pixels = embeddedPixels(child, pixels);
        }
        return pixels;
    }

    private static long pixelsOf(String link) {
        String content = link.substring(link.indexOf(',') + 1);
        try {
            String plain = content.contains("%")
                    ? URLDecoder.decode(content.replace("+", "%2B"), StandardCharsets.ISO_8859_1)
                    : content;
            Picture inner = new Picture(
                    link.substring(0, link.indexOf(',') + 1).contains("base64")
                            ? Base64.getMimeDecoder().decode(plain)
                            : plain.getBytes(StandardCharsets.ISO_8859_1));
            return Bitmaps.size(inner)
                    .map(size -> (long) size.width() * size.height())
                    .orElse(0L);
        } catch (BadInput bad) {
            throw new BadInput("This SVG has a picture inside it that cannot be shown. " + bad.getMessage());
        } catch (IllegalArgumentException notEncoded) {
            return 0;
        }
    }
}
