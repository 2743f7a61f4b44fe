package delvekit.editor.manual;

import delvekit.editor.form.Controls;
import delvekit.model.core.Lazy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** Finds words in every page of the manual. */
final class ManualSearch {
    private static final int MOST = 30;
    private static final Pattern PAGE = Pattern.compile("]\\(([a-z-]+\\.md)[)#]");
    private static final Lazy<List<Hit>> PASSAGES = new Lazy<>(ManualSearch::read);

    /** @param text a paragraph, or a row of a table */
    record Hit(String page, String title, String heading, String text) {}

    private ManualSearch() {}

    /** All that the page of contents links to. */
    static List<String> pages() {
        return Stream.concat(
                        Stream.of(Manual.CONTENTS),
                        PAGE.matcher(Manual.text(Manual.CONTENTS)).results().map(link -> link.group(1)))
                .distinct()
                .toList();
    }

    private static List<Hit> read() {
        List<Hit> all = new ArrayList<>();
        for (String page : pages()) {
            Node document = MarkdownView.parse(Manual.text(page));
            String title = MarkdownView.plain(document.getFirstChild());
            String heading = title;
            for (Node block : MarkdownView.children(document)) {
                if (block instanceof Heading) {
                    heading = MarkdownView.plain(block);
                } else {
                    for (Node passage : MarkdownView.passages(block)) {
                        all.add(new Hit(page, title, heading, MarkdownView.plain(passage)));
                    }
                }
            }
        }
        return all;
    }

    /** One for each section, those whose heading has the words first. */
    static List<Hit> find(String query) {
        Map<List<String>, Hit> sections = new LinkedHashMap<>();
        PASSAGES.get().stream()
                .filter(hit -> Controls.matches(hit.heading() + " " + hit.text(), query))
                .sorted(Comparator.comparing((Hit hit) -> !hit.heading().equalsIgnoreCase(query.strip()))
                        .thenComparing(hit -> !Controls.matches(hit.heading(), query))
                        .thenComparing(hit -> !hit.text()
                                .toLowerCase(Locale.ROOT)
                                .startsWith(query.strip().toLowerCase(Locale.ROOT))))
                .forEach(hit -> sections.putIfAbsent(List.of(hit.page(), hit.heading()), hit));
        return sections.values().stream().limit(MOST).toList();
    }
}
