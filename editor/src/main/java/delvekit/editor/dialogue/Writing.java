package delvekit.editor.dialogue;

import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.translation.EntryTexts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;

/** How much a module's author has written, and the words in it that look misspelt. */
record Writing(List<Count> byEntry, List<Count> bySpeaker, List<Doubt> doubts) {
    record Count(String name, int words, Address first) {}

    record Doubt(String word, List<Passage> places) {}

    static Writing of(GameModule module) {
        SpellChecker checker = SpellChecker.of(module);
        Map<String, Count> entries = new LinkedHashMap<>();
        Map<String, Count> speakers = new LinkedHashMap<>();
        Map<String, List<Passage>> doubts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Entry<?> entry : Lists.without(module.entries(), each -> !module.owns(each) || !EntryTexts.isSeen(each))) {
            for (Passage passage : Passage.in(module, entry)) {
                boolean spoken = entry.kind().equals(Kind.SCRIPT);
                add(entries, spoken ? entry.name() : entry.kind().plural() + ": names and descriptions", passage);
                if (spoken) {
                    add(speakers, passage.speaker(), passage);
                }
                checker.misspelt(passage).stream()
                        .map(MatchResult::group)
                        .distinct()
                        .forEach(word -> doubts.computeIfAbsent(word, unused -> new ArrayList<>())
                                .add(passage));
            }
        }
        return new Writing(
                mostFirst(entries),
                mostFirst(speakers),
                doubts.entrySet().stream()
                        .map(each -> new Doubt(each.getKey(), each.getValue()))
                        .toList());
    }

    private static void add(Map<String, Count> counts, String name, Passage passage) {
        int words = passage.count();
        if (words > 0) {
            counts.merge(
                    name,
                    new Count(name, words, passage.address()),
                    (before, more) -> new Count(name, before.words + more.words, before.first));
        }
    }

    private static List<Count> mostFirst(Map<String, Count> counts) {
        return counts.values().stream()
                .sorted(Comparator.comparingInt(Count::words).reversed())
                .toList();
    }

    static int total(List<Count> counts) {
        return counts.stream().mapToInt(Count::words).sum();
    }
}
