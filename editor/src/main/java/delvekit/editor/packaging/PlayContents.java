package delvekit.editor.packaging;

import delvekit.model.check.ScriptVocabulary;
import delvekit.model.content.Picture;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.AuthorNote;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.story.Quest;
import delvekit.model.content.story.Storyline;
import delvekit.model.core.Address;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.module.CreatureNames;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Builtin;
import delvekit.model.script.Comments;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Mention;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.script.Value;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.OtherFiles;
import delvekit.model.translation.EntryTexts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What of a module a player needs: all that play can come to, without the author's notes, tests, comments and unused drafts. */
final class PlayContents {
    private static final List<Kind<?>> AUTHORS = List.of(Kind.NOTE, Kind.REPLAY, Kind.EXAMPLE, Kind.OUTSET, Kind.STAMP);
    /** The game goes through all of these, as when a player makes a hero or chooses a language. */
    private static final List<Kind<?>> OFFERED =
            List.of(Kind.MODULE, Kind.TRANSLATION, Kind.CLASS, Kind.RACE, Kind.FEAT, Kind.SKILL);

    private static final Pattern CREDIT =
            Pattern.compile("(?i)copyright|©|\\(c\\)|licen[cs]e|credit|CC[- ]BY|written by");

    private final GameModule module;
    private final Set<Address> needed = new HashSet<>();
    private final Deque<Entry<?>> open = new ArrayDeque<>();
    private final Set<String> variables = new HashSet<>();
    /** The keys and the wordings of the texts that players see. */
    private final Set<String> keys = new HashSet<>();

    PlayContents(GameModule module) {
        this.module = module;
        module.entries().stream().filter(this::isNeededAnyway).forEach(this::need);
        module.entry(Kind.FACTION, DefaultEntries.bystanders(module).id()).ifPresent(this::need);
        module.entries(Kind.DIFFICULTY).forEach(this::need);
        module.entries(Kind.BEHAVIOUR).stream()
                .filter(entry -> entry.value().filter(Behaviour::forHeroes).isPresent())
                .forEach(this::need);
        // With no start map the game begins on the first.
        module.entries(Kind.MAP).stream()
                .limit(module.manifest().startMap().isSet() ? 0 : 1)
                .forEach(this::need);
        do {
            while (!open.isEmpty()) {
                follow(open.remove());
            }
            module.entries().stream().filter(this::belongsToWhatIsNeeded).forEach(this::need);
        } while (!open.isEmpty());
        module.entries().stream()
                .filter(this::holds)
                .forEach(entry ->
                        EntryTexts.of(entry).forEach(text -> keys.addAll(List.of(text.key(), "=" + text.source()))));
    }

    private boolean isNeededAnyway(Entry<?> entry) {
        Object value = module.owns(entry) || !isBuiltIn(entry) ? entry.value().orElse(null) : null;
        if (AUTHORS.contains(entry.kind())) {
            return value instanceof AuthorNote note
                    && OtherFiles.isCredit(Ids.slug(note.name()))
                    && !note.about().isSet();
        }
        // A module with no maps is a library for others to build on, and any of it may be used.
        return module.ids(Kind.MAP).isEmpty()
                || isBuiltIn(entry)
                || OFFERED.contains(entry.kind())
                || (value instanceof Picture
                        && entry.id().matches("(tokens|portraits)/.*")
                        && !module.manifest().enlistment().readyMadeOnly()
                        && EntryReference.to(module, entry).isEmpty())
                || (value instanceof Spell spell && !spell.classes().isEmpty())
                || (value instanceof Trait trait
                        && (trait.universal() || !trait.keywords().isEmpty()));
    }

    /** Or an override of what is. */
    private static boolean isBuiltIn(Entry<?> entry) {
        return ModuleReader.coreRules().owns(entry);
    }

    /** What points at a needed entry, and changes how that plays. */
    private boolean belongsToWhatIsNeeded(Entry<?> entry) {
        Object value = entry.kind().equals(Kind.QUEST) || entry.kind().equals(Kind.STORYLINE)
                ? entry.value().orElse(null)
                : null;
        return (value instanceof Quest quest
                        && !quest.optional()
                        && needed.contains(
                                Kind.STORYLINE.address(quest.storyline().id())))
                || (value instanceof Storyline story
                        && needed.contains(Kind.REGION.address(story.region().id())));
    }

    private void need(Entry<?> entry) {
        if (needed.add(entry.address())) {
            open.add(entry);
        }
    }

    private void needScript(String id) {
        module.entry(Kind.SCRIPT, id).ifPresent(this::need);
    }

    private void follow(Entry<?> entry) {
        Program program = module.program();
        for (EntryReference reference : entry.references()) {
            if (reference.target() == ScriptNode.class) {
                program.members(reference.id()).forEach(member -> needScript(member.script()));
            } else {
                reference.resolve(module).flatMap(module::entry).ifPresent(this::need);
            }
        }
        ScriptVocabulary.provisos(entry)
                .values()
                .forEach(storyCondition ->
                        Mention.inExpression(storyCondition.text()).forEach(mention -> needDeclared(mention.name())));
        if (entry.value().orElse(null) instanceof Script script) {
            Mention.in(script).stream().flatMap(List::stream).forEach(mention -> needDeclared(mention.name()));
            script.lines()
                    .forEach(line ->
                            line.tag("shadow").flatMap(program::line).ifPresent(source -> needScript(source.script())));
            script.everything().forEach(this::needWorkedOut);
        } else if (entry.value().orElse(null) instanceof Translation translation) {
            translation.phrases().stream()
                    .filter(phrase -> phrase.text().contains("$"))
                    .flatMap(phrase -> Mention.inLine(phrase.text(), false).stream())
                    .forEach(mention -> needDeclared(mention.name()));
        }
    }

    /** A variable has its first value and its type from whichever scripts declare or set it. */
    private void needDeclared(String variable) {
        if (variable.startsWith("$") && variables.add(variable)) {
            Program program = module.program();
            Predicate<Script> declares = script -> script.declarations().variables().stream()
                    .anyMatch(each -> each.name().equals(variable));
            Predicate<Script> types = script -> script.variables().contains(variable)
                    && !program.typeInference().typeOf(variable).equals(Optional.of(Value.BOOL));
            Predicate<Script> tells = program.declaration(variable).isPresent() ? declares : types;
            program.scripts().forEach((id, script) -> {
                if (tells.test(script)) {
                    needScript(id);
                }
            });
        }
    }

    /** An argument that is worked out as the script runs could name any entry of its kind. */
    private void needWorkedOut(Instruction step) {
        if (step instanceof Instruction.Jump jump && jump.node().fixed().isEmpty()) {
            module.entries(Kind.SCRIPT).forEach(this::need);
        }
        if (step instanceof Instruction.Run run
                && run.command().outline().matches("\\S*" + Expression.Template.UNKNOWN + ".*")) {
            Lists.without(module.entries(), entry -> AUTHORS.contains(entry.kind()))
                    .forEach(this::need);
        }
        if (step.expressions().stream().flatMap(Expression::flatten).anyMatch(Expression.Member.class::isInstance)) {
            module.program()
                    .scripts()
                    .forEach((id, script) -> script.declarations().enums().forEach(type -> needScript(id)));
        }
        for (Builtin.Use use : Builtin.Use.in(step)) {
            boolean workedOut =
                    !(step instanceof Instruction.Run run && use.builtin().isCommand())
                            || run.command().fixed().isEmpty();
            use.builtin().parameters().stream()
                    .filter(sort -> workedOut && use.get(sort).isEmpty())
                    .flatMap(sort -> sort.target().stream())
                    .forEach(type ->
                            module.entries(Kind.of(type).orElse(Kind.SCRIPT)).forEach(this::need));
        }
    }

    boolean holds(Entry<?> entry) {
        return needed.contains(entry.address());
    }

    static String whyNot(Entry<?> entry) {
        return AUTHORS.contains(entry.kind()) ? "it is for the author" : "nothing in play uses it";
    }

    /** As it is handed out. */
    <T> Entry<T> published(Entry<T> entry) {
        Object value = entry.isBroken() ? null : entry.value().orElse(null);
        Object shown = value instanceof Script script
                ? Comments.removed(script, CREDIT.asPredicate())
                : value instanceof GameMap map
                        ? map.withThings(
                                map.things().stream().flatMap(this::published).toList())
                        : value instanceof Manifest manifest
                                ? manifest.withShelving(List.of())
                                        .withSpelling(Schema.defaults(Manifest.Spelling.class))
                                : value instanceof Translation translation
                                        ? new Translation(
                                                translation.name(),
                                                Lists.without(translation.phrases(), this::isOfADraft))
                                        : value;
        return shown == null
                ? entry
                : Entry.of(
                        entry.kind(),
                        entry.id(),
                        entry.file(),
                        entry.kind().type().cast(shown));
    }

    /** A marker is the author's note, but for its picture and a name that a script or an encounter goes by. */
    private Stream<MapObject> published(MapObject thing) {
        if (!(thing instanceof MapMarker marker)) {
            return Stream.of(thing);
        }
        boolean named = marker.landmark() || CreatureNames.isUsed(module, marker.tag());
        return named || marker.decal().isPresent()
                ? Stream.of(new MapMarker(
                        marker.id(),
                        marker.at(),
                        named ? marker.name() : "",
                        marker.landmark(),
                        List.of(),
                        marker.decal(),
                        marker.when()))
                : Stream.empty();
    }

    private boolean isOfADraft(Translation.Phrase phrase) {
        String[] key = phrase.key().split("/", 3);
        return !keys.contains(phrase.key())
                && !keys.contains("=" + phrase.source())
                && (Kind.named(key[0]).isPresent()
                        ? key.length < 2 || !needed.contains(Address.of(key[0], key[1]))
                        : !key[0].equals("game"));
    }
}
