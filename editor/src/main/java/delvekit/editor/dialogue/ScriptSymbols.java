package delvekit.editor.dialogue;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.model.check.ScriptVocabulary;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Address;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryReference;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Instruction;
import delvekit.model.script.Mention;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Go to definition, find usages and rename, for what a script names. */
public record ScriptSymbols(Workspace workspace, Mention mention) {
    public static ScriptSymbols ofVariable(Workspace workspace, String name) {
        return new ScriptSymbols(workspace, new Mention(0, 0, Optional.of(Parameter.VARIABLE), name, ""));
    }

    static ScriptSymbols ofNode(Workspace workspace, String title) {
        return new ScriptSymbols(workspace, new Mention(0, 0, Optional.of(Parameter.NODE), title, ""));
    }

    private boolean is(Parameter sort) {
        return mention.is(sort, mention.name());
    }

    boolean isRenamable() {
        return is(Parameter.NODE) || is(Parameter.VARIABLE);
    }

    private Optional<Class<?>> target() {
        return mention.sort().flatMap(Parameter::target);
    }

    /** A variable's is its declaration, or else where it is first set. */
    Optional<Address> definition() {
        GameModule module = workspace.module();
        if (is(Parameter.VARIABLE)) {
            Map<String, Script> scripts = module.program().scripts();
            return Stream.of(
                            scripts.entrySet().stream()
                                    .flatMap(each -> each.getValue().declarations().variables().stream()
                                            .filter(declared -> declared.name().equals(mention.name()))
                                            .map(declared -> line(each.getKey(), declared.number()))),
                            scripts.entrySet().stream()
                                    .flatMap(each -> each.getValue().steps().stream()
                                            .filter(step -> step instanceof Instruction.Assign assign
                                                    && assign.variable().equals(mention.name()))
                                            .map(step -> line(each.getKey(), step.number()))),
                            things(thing -> thing instanceof Lever lever
                                    && lever.scriptName().equals(mention.name())))
                    .flatMap(each -> each)
                    .findFirst();
        }
        if (is(Parameter.STAGE) || is(Parameter.ABILITY)) {
            return module.entry((is(Parameter.STAGE) ? Kind.QUEST : Kind.RACE).address(mention.before()))
                    .map(Entry::address);
        }
        return target().flatMap(type -> EntryReference.resolve(module, type, mention.name()))
                .or(() -> things(thing -> mention.sort().isPresent() && thing.answersTo(mention.name()))
                        .findFirst())
                .or(() -> module.entry(Kind.CREATURE, mention.name()).map(Entry::address));
    }

    private static Address line(String script, int number) {
        return Kind.SCRIPT.address(script).at(Integer.toString(number));
    }

    private Stream<Address> things(Predicate<MapObject> which) {
        return workspace.module().all(Kind.MAP).entrySet().stream()
                .flatMap(map -> IntStream.range(0, map.getValue().things().size())
                        .filter(i -> which.test(map.getValue().things().get(i)))
                        .mapToObj(i -> Kind.MAP.address(map.getKey().id()).at("things/" + i)));
    }

    void goTo() {
        definition()
                .ifPresentOrElse(
                        workspace::open,
                        () -> workspace.say("\"" + mention.name() + "\" is not defined in the module."));
    }

    List<Address> usages() {
        GameModule module = workspace.module();
        if (target().isPresent()) {
            return (is(Parameter.NODE) ? module.authored() : module.entries())
                    .stream()
                            .flatMap(entry -> entry.references().stream())
                            .filter(use -> target().equals(Optional.of(use.target()))
                                    && use.id().equals(mention.name()))
                            .map(EntryReference::from)
                            .toList();
        }
        Predicate<Mention> same = other -> other.sort().equals(mention.sort())
                && other.name().equals(mention.name())
                && (!is(Parameter.STAGE) || other.before().equals(mention.before()));
        List<Address> found = new ArrayList<>();
        module.program().scripts().forEach((id, script) -> {
            List<String> lines = ScriptLines.of(script.text()).lines();
            BitSet headers = Mention.headers(lines);
            IntStream.range(0, lines.size())
                    .filter(i -> Mention.inLine(lines.get(i), headers.get(i)).stream()
                            .anyMatch(same))
                    .forEach(i -> found.add(line(id, i + 1)));
        });
        module.authored()
                .forEach(entry -> ScriptVocabulary.provisos(entry)
                        .forEach((path, storyCondition) -> Mention.inExpression(storyCondition.text()).stream()
                                .filter(same)
                                .limit(1)
                                .forEach(unused -> found.add(entry.address().at(path)))));
        things(thing -> thing instanceof Lever lever && lever.scriptName().equals(mention.name()))
                .forEach(found::add);
        return found;
    }

    public void showUsages() {
        workspace.showUsages(mention.name(), usages());
    }

    void rename() {
        workspace
                .askName("Rename " + mention.name() + " everywhere", mention.name())
                .ifPresent(typed -> {
                    String name = (is(Parameter.VARIABLE) ? "$" : "") + Words.word(typed);
                    workspace.edit(
                            "Rename " + mention.name(),
                            Document.ALONE,
                            module ->
                                    EntryRenaming.rename(module, mention.sort().orElseThrow(), mention.name(), name));
                });
    }
}
