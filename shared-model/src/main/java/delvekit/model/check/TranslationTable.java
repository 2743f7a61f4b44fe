package delvekit.model.check;

import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.BonusType;
import delvekit.model.content.DamageType;
import delvekit.model.content.Save;
import delvekit.model.content.Size;
import delvekit.model.content.Skill;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.item.Item;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Caches;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.narration.PlayerText;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.storage.ModuleReader;
import delvekit.model.text.Message;
import delvekit.model.translation.EntryTexts;
import delvekit.model.translation.Phrasebook;
import delvekit.model.translation.SourceText;
import delvekit.model.world.Health;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every text that players see, by its stable key. */
public final class TranslationTable {

    public enum Status {
        NEW,
        CHANGED,
        DONE
    }

    /** A text beside its translation. */
    public record Row(SourceText text, String translation, Status status) {}

    /** The texts of the core rules' entries, by all in a module that could change their wording. */
    private static final Map<List<Object>, Map<Entry<?>, List<SourceText>>> CORE_TEXTS = Caches.bounded(2);

    private TranslationTable() {}

    /** The module's own come first, then the game's interface, then what it inherits. Each line of dialogue and each entry's name has a row of its own; otherwise one wording has one row. */
    public static List<SourceText> of(GameModule module) {
        List<SourceText> all = new ArrayList<>();
        List<Entry<?>> entries = module.entries();
        entries.stream().filter(module::owns).forEach(entry -> all.addAll(textsOf(module, entry)));
        Message.all().forEach(message -> all.add(new SourceText(message.key(), message.pattern(), message.where())));
        Stream.concat(
                        Stream.of(
                                        DamageType.values(),
                                        Ability.values(),
                                        Save.values(),
                                        Size.values(),
                                        Health.values(),
                                        Alignment.values(),
                                        BonusType.values(),
                                        Skill.Use.values(),
                                        Item.Slot.values(),
                                        Weapon.Grip.values(),
                                        PublishedStat.values())
                                .flatMap(Arrays::stream)
                                .flatMap(constant -> Stream.of(Words.label(constant), Words.plain(constant))),
                        Arrays.stream(Ability.values()).map(Ability::shortName))
                .forEach(word ->
                        all.add(new SourceText(Message.PREFIX + Ids.derive(word), word, "A word of the rules")));
        Set<Entry<?>> authored = Set.copyOf(module.authored());
        Map<Entry<?>, List<SourceText>> core =
                CORE_TEXTS.computeIfAbsent(bearingOnTheCore(module), unused -> new ConcurrentHashMap<>());
        all.addAll(entries.stream()
                .filter(entry -> !module.owns(entry))
                .flatMap(entry -> (authored.contains(entry)
                                ? textsOf(module, entry)
                                : core.computeIfAbsent(entry, unused -> textsOf(module, entry)))
                        .stream())
                .toList());
        Set<String> seen = new HashSet<>();
        return all.stream()
                .filter(text -> text.source().codePoints().anyMatch(Character::isLetter)
                        && seen.add(text.key())
                        && (EntryTexts.hasOwnRow(module, text.key()) || seen.add("=" + text.source())))
                .toList();
    }

    public static List<Row> beside(GameModule module, Translation translation) {
        List<SourceText> texts = of(module);
        Map<String, Translation.Phrase> byKey = new HashMap<>();
        Map<String, Translation.Phrase> bySource = new HashMap<>();
        translation.phrases().forEach(phrase -> {
            byKey.putIfAbsent(phrase.key(), phrase);
            if (!EntryTexts.hasOwnRow(module, phrase.key())) {
                bySource.putIfAbsent(phrase.source(), phrase);
            }
        });
        // What format 1 said of a message counts as its translation until it has one of its own.
        Map<Message, String> patterns = Phrasebook.messages(module, translation);
        patterns.forEach((message, text) ->
                byKey.putIfAbsent(message.key(), new Translation.Phrase(message.key(), message.pattern(), text)));
        Set<String> listed = texts.stream().map(SourceText::key).collect(Collectors.toSet());
        return texts.stream()
                .map(text -> {
                    Optional<Translation.Phrase> own = Optional.ofNullable(byKey.get(text.key()));
                    return own.filter(phrase -> phrase.source().equals(text.source()))
                            .or(() -> Optional.ofNullable(bySource.get(text.source()))
                                    .filter(shared -> !text.key().startsWith(Translation.LINE)
                                            && !(EntryTexts.hasOwnRow(module, text.key())
                                                    && (own.isPresent() || listed.contains(shared.key())))))
                            .or(() -> own)
                            .map(phrase -> new Row(
                                    text,
                                    phrase.text(),
                                    phrase.source().equals(text.source()) ? Status.DONE : Status.CHANGED))
                            .orElse(new Row(text, "", Status.NEW));
                })
                .toList();
    }

    /** With some texts translated anew. The lines among them get their tags, so that mending a typo cannot orphan the translation. */
    public static GameModule translated(
            GameModule module, String language, Translation before, Collection<Translation.Phrase> changed) {
        Map<String, Translation.Phrase> replacing = new HashMap<>();
        changed.forEach(phrase -> replacing.put(phrase.key(), phrase));
        Set<String> rewordedFrom = before.phrases().stream()
                .filter(old -> replacing.containsKey(old.key())
                        && !replacing.get(old.key()).source().equals(old.source()))
                .map(Translation.Phrase::source)
                .collect(Collectors.toSet());
        // Another text may have shared the wording that a phrase is now leaving.
        List<Translation.Phrase> shared = rewordedFrom.isEmpty()
                ? List.of()
                : beside(module, before).stream()
                        .filter(row -> row.status() == Status.DONE
                                && rewordedFrom.contains(row.text().source()))
                        .map(row -> new Translation.Phrase(
                                row.text().key(), row.text().source(), row.translation()))
                        .toList();
        GameModule after =
                module.with(Kind.TRANSLATION, language, before.with(shared).with(changed));
        for (Entry<Script> script :
                Lists.without(module.entries(Kind.SCRIPT), entry -> !module.owns(entry) || entry.isBroken())) {
            if (script.value().orElseThrow().lines().stream()
                    .anyMatch(line ->
                            line.tag("line").isEmpty() && replacing.containsKey(Translation.LINE + line.id()))) {
                after = after.update(Kind.SCRIPT, script.id(), TaggedText::tagged);
            }
        }
        return after;
    }

    public static String progress(List<Row> rows) {
        Map<Status, Long> counts = rows.stream().collect(Collectors.groupingBy(Row::status, Collectors.counting()));
        return counts.getOrDefault(Status.DONE, 0L) + " of " + Words.count(rows.size(), "text") + " translated; "
                + counts.getOrDefault(Status.CHANGED, 0L) + " changed since.";
    }

    /** The core rules name only one another, and a sheet reads every trait and skill. */
    private static List<Object> bearingOnTheCore(GameModule module) {
        Shelf core = ModuleReader.coreRules().own();
        return List.of(
                module.manifest().play(),
                Lists.where(
                        module.authored(),
                        entry -> !entry.kind().equals(Kind.MODULE)
                                && (List.of(Kind.TRAIT, Kind.SKILL).contains(entry.kind())
                                        || core.find(entry.kind(), entry.id()).isPresent())));
    }

    private static List<SourceText> textsOf(GameModule module, Entry<?> entry) {
        List<SourceText> all = new ArrayList<>(EntryTexts.of(entry));
        if (EntryTexts.isSeen(entry) && entry.value().orElse(null) instanceof Record value) {
            new PlayerText(module)
                    .rules(
                            module.derive(
                                    TranslationTable.class,
                                    CreatureSheet.class,
                                    () -> new CreatureSheet(module, Schema.defaults(Creature.class))),
                            value)
                    .forEach(line -> all.add(new SourceText(
                            entry.textKey() + "/rules/" + Ids.derive(line), line, EntryTexts.where(entry))));
        }
        return all;
    }
}
