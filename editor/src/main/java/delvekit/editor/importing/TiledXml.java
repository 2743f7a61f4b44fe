package delvekit.editor.importing;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Puts Tiled's XML into the shape of its JSON, so that one reader serves both. */
final class TiledXml {
    private TiledXml() {}

    static JsonObject read(byte[] bytes) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            // Old maps name a DTD on the web. Nothing that a file names is ever fetched.
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setAttribute("jdk.xml.maxElementDepth", Limits.NESTING);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return convert(builder.parse(new ByteArrayInputStream(bytes)).getDocumentElement());
        } catch (SAXException | IOException malformed) {
            throw new BadInput(
                    malformed instanceof SAXParseException at ? at.getLineNumber() : 0,
                    "The file is cut short, or is not valid XML: " + malformed.getMessage());
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static List<Element> children(Element element) {
        List<Element> children = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(child);
            }
        }
        return children;
    }

    private static JsonObject convert(Element element) {
        JsonObject json = new JsonObject();
        for (int i = 0; i < element.getAttributes().getLength(); i++) {
            json.addProperty(
                    element.getAttributes().item(i).getNodeName(),
                    element.getAttributes().item(i).getNodeValue());
        }
        String tag = element.getTagName();
        if (tag.matches("data|chunk")) {
            data(element, json);
        } else {
            children(element).forEach(child -> adopt(json, tag, child));
        }
        if (tag.matches("property|item") && !json.has("value")) {
            json.add(
                    "value",
                    json.has("properties")
                            ? json.get("properties")
                            : json.has("items") ? json.get("items") : new JsonPrimitive(element.getTextContent()));
        }
        return json;
    }

    private static void data(Element element, JsonObject json) {
        List<Element> children = children(element);
        if (children.isEmpty()) {
            json.addProperty("data", element.getTextContent());
        } else if (children.get(0).getTagName().equals("chunk")) {
            children.forEach(chunk -> append(json, "chunks", convert(chunk)));
        } else {
            json.addProperty(
                    "data",
                    children.stream()
                            .map(tile -> tile.hasAttribute("gid") ? tile.getAttribute("gid") : "0")
                            .collect(Collectors.joining(",")));
        }
    }

    private static void adopt(JsonObject parent, String parentTag, Element element) {
        String tag = element.getTagName();
        JsonObject child = convert(element);
        if (parentTag.equals("template") || (parentTag.equals("tile") && tag.equals("objectgroup"))) {
            parent.add(tag, child);
            return;
        }
        switch (tag) {
            case "layer", "objectgroup", "imagelayer", "group" -> {
                child.addProperty("type", tag.equals("layer") ? "tilelayer" : tag);
                append(parent, "layers", child);
            }
            case "tileset", "tile", "object", "frame", "item" -> append(parent, tag + "s", child);
            case "property" -> append(parent, "properties", child);
            case "properties", "data" -> parent.asMap().putAll(child.asMap());
            case "animation" -> parent.add(tag, child.get("frames"));
            case "image" ->
                Map.of(
                                "source",
                                "image",
                                "width",
                                "imagewidth",
                                "height",
                                "imageheight",
                                "trans",
                                "transparentcolor",
                                "data",
                                "imagedata")
                        .forEach((from, to) -> parent.add(to, child.get(from)));
            case "polygon", "polyline" ->
                Pattern.compile("([^\\s,]+),([^\\s,]+)")
                        .matcher(element.getAttribute("points"))
                        .results()
                        .forEach(pair -> {
                            JsonObject point = new JsonObject();
                            point.addProperty("x", pair.group(1));
                            point.addProperty("y", pair.group(2));
                            append(parent, tag, point);
                        });
            case "ellipse", "point", "capsule" -> parent.addProperty(tag, true);
            case "text" -> {
                child.addProperty(tag, element.getTextContent());
                parent.add(tag, child);
            }
            default -> parent.add(tag, child);
        }
    }

    private static void append(JsonObject parent, String list, JsonObject item) {
        if (!(parent.get(list) instanceof JsonArray)) {
            parent.add(list, new JsonArray());
        }
        parent.getAsJsonArray(list).add(item);
    }
}
