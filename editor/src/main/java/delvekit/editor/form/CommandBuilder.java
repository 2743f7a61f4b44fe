package delvekit.editor.form;

import delvekit.editor.document.Workspace;
import delvekit.model.check.ScriptVocabulary;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import delvekit.model.script.Value;
import delvekit.model.script.YarnFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** Puts a command or a condition together from pickers, one argument after another. What is left to type over is between « and ». */
public final class CommandBuilder {
    private static final List<Integer> NUMBERS = List.of(1, 2, 3, 5, 10, 15, 20, 25, 50, 100, 250, 500, 1000);
    private final Workspace workspace;
    private final Node anchor;

    public CommandBuilder(Workspace workspace, Node anchor) {
        this.workspace = workspace;
        this.anchor = anchor;
    }

    public static Picker.Option option(String label, String detail, Runnable choose) {
        return new Picker.Option(label, detail, Region::new, choose);
    }

    public void ask(String prompt, List<Picker.Option> options) {
        Picker.showBelow(anchor, prompt, options);
    }

    private void askNumber(String prompt, List<Picker.Option> others, Consumer<String> then) {
        Picker.showBelow(
                anchor,
                prompt + " Choose a number, or type one.",
                Lists.both(others, numbers(then)),
                typed -> typed.matches("[0-9]{1,7}(\\.[0-9]+)?")
                                && NUMBERS.stream().map(Object::toString).noneMatch(typed::equals)
                        ? List.of(option(typed, "", () -> then.accept(typed)))
                        : List.of());
    }

    public List<Picker.Option> commands(Consumer<String> then) {
        return Lists.plus(
                Arrays.stream(Builtin.values())
                        .filter(Builtin::isCommand)
                        .map(builtin -> option(
                                builtin.help(),
                                builtin.word(),
                                () -> arguments(
                                        builtin,
                                        List.of(),
                                        given -> then.accept("<<"
                                                + Stream.concat(Stream.of(builtin.word()), given.stream())
                                                        .collect(Collectors.joining(" "))
                                                + ">>"))))
                        .toList(),
                option(
                        "Set a variable",
                        "set",
                        () -> variable(name -> {
                            String type = workspace
                                    .module()
                                    .program()
                                    .typeInference()
                                    .typeOf(name)
                                    .orElse("");
                            Stream<String> values = Stream.of(
                                            Stream.of("true", "false")
                                                    .filter(unused -> type.isEmpty() || type.equals(Value.BOOL)),
                                            Stream.of(name + " + «1»", "«0»")
                                                    .filter(unused -> type.isEmpty() || type.equals(Value.NUMBER)),
                                            Stream.of("\"«text»\"")
                                                    .filter(unused -> type.isEmpty() || type.equals(Value.STRING)),
                                            cases(type))
                                    .flatMap(each -> each);
                            ask(
                                    "Set " + name + " to",
                                    values.map(value -> option(
                                                    plain(value),
                                                    "",
                                                    () -> then.accept("<<set " + name + " = " + value + ">>")))
                                            .toList());
                        })));
    }

    /** @param rolls whether to offer checks and saves */
    public List<Picker.Option> conditions(boolean rolls, Consumer<String> then) {
        List<Picker.Option> options = new ArrayList<>();
        ScriptVocabulary.variables(workspace.module()).forEach(name -> {
            String type =
                    workspace.module().program().typeInference().typeOf(name).orElse(Value.BOOL);
            if (type.equals(Value.BOOL)) {
                options.add(option(name + " is true", "", () -> then.accept(name)));
                options.add(option(name + " is false", "", () -> then.accept("not " + name)));
            } else {
                options.add(option(name + " is…", "", () -> compare(name, type, then)));
            }
        });
        Arrays.stream(Builtin.values())
                .filter(builtin -> !builtin.isCommand() && (rolls || !builtin.rolls()))
                .forEach(builtin -> options.add(option(
                        builtin.help(),
                        builtin.word(),
                        () -> call(builtin, text -> {
                            if (builtin.rolls()) {
                                then.accept(text);
                            } else {
                                compare(text, builtin.result(), then);
                            }
                        }))));
        options.add(option(
                YarnFunction.VISITED.help(),
                YarnFunction.VISITED.word(),
                () -> ask(
                        "Which node?",
                        Picker.choices(
                                workspace,
                                ScriptNode.class,
                                title -> compare("visited(\"" + title + "\")", Value.BOOL, then)))));
        return options;
    }

    public void call(Builtin function, Consumer<String> then) {
        arguments(
                function,
                List.of(),
                given -> then.accept(IntStream.range(0, given.size())
                        .mapToObj(i -> function.parameters().get(i) == Parameter.NUMBER
                                ? given.get(i)
                                : "\"" + given.get(i) + "\"")
                        .collect(Collectors.joining(", ", function.word() + "(", ")"))));
    }

    public static String plain(String snippet) {
        return snippet.replaceAll("[«»]", "");
    }

    private Stream<String> cases(String type) {
        return workspace.module().program().enums().stream()
                .filter(each -> each.name().equals(type))
                .flatMap(each -> each.cases().stream())
                .map(each -> type + "." + each.name());
    }

    private void compare(String value, String type, Consumer<String> then) {
        if (type.equals(Value.BOOL)) {
            ask(
                    value,
                    List.of(
                            option("If it is so", value, () -> then.accept(value)),
                            option("If it is not so", "not " + value, () -> then.accept("not " + value))));
        } else if (type.equals(Value.NUMBER)) {
            ask(
                    value + " is",
                    Stream.of("At least:>=", "Less than:<", "Exactly:==")
                            .map(each -> each.split(":", 2))
                            .map(test -> option(
                                    test[0],
                                    test[1],
                                    () -> askNumber(
                                            test[0] + "?",
                                            List.of(),
                                            number -> then.accept(value + " " + test[1] + " " + number))))
                            .toList());
        } else {
            ask(
                    value + " is",
                    (type.equals(Value.STRING) ? Stream.of("\"«text»\"") : cases(type))
                            .map(other -> option(plain(other), "", () -> then.accept(value + " == " + other)))
                            .toList());
        }
    }

    private static List<Picker.Option> numbers(Consumer<String> then) {
        return NUMBERS.stream()
                .map(number -> option(number.toString(), "", () -> then.accept("«" + number + "»")))
                .toList();
    }

    private void variable(Consumer<String> then) {
        ask(
                "Which variable?",
                Lists.both(
                        List.of(option(
                                "A new variable…",
                                "",
                                () -> workspace
                                        .askName("Name the variable")
                                        .ifPresent(name -> then.accept("$" + Words.word(name))))),
                        ScriptVocabulary.variables(workspace.module()).stream()
                                .map(name -> option(name, "", () -> then.accept(name)))
                                .toList()));
    }

    private void arguments(Builtin builtin, List<String> given, Consumer<List<String>> then) {
        if (given.size() == builtin.parameters().size()) {
            then.accept(given);
            return;
        }
        Parameter sort = builtin.parameters().get(given.size());
        Consumer<String> next = word -> arguments(
                builtin,
                Lists.plus(
                        given,
                        builtin.isCommand() && sort != Parameter.TEXT && word.contains(" ")
                                ? "\"" + word + "\""
                                : word),
                then);
        boolean optional = given.size() >= builtin.required();
        String blank = switch (sort) {
            case TEXT -> "«text»";
            case WORD -> "«name»";
            case COLOUR -> "«ff8800»";
            case PLACE -> "«0,0»";
            default -> "";
        };
        if (!optional && (sort == Parameter.TEXT || sort == Parameter.WORD)) {
            next.accept(blank);
            return;
        }
        List<Picker.Option> options = new ArrayList<>();
        if (optional) {
            options.add(option("Leave it out", "", () -> then.accept(given)));
        }
        Optional<Kind<?>> kind = sort.target().flatMap(Kind::of);

        if (sort == Parameter.NUMBER) {
            askNumber(builtin.rolls() ? "How difficult? 10 is easy, 20 hard." : "How many?", options, next);
            return;
        }
        if (sort.isPlaced()) {
            String map = builtin == Builtin.TRAVEL ? given.get(0) : workspace.lastMap();
            options.add(new Picker.Option(
                    "Pick it on the map…",
                    "",
                    () -> new FontIcon("mdi2m-map-marker-outline"),
                    () -> new MapPicker(workspace, builtin, sort, next).showBelow(anchor, map)));
        }
        if (kind.isPresent()) {
            options.addAll(Picker.choices(workspace, kind.get().type(), next));
        } else {
            ScriptVocabulary.of(
                            workspace.module(), sort, given.isEmpty() ? builtin.word() : given.get(given.size() - 1))
                    .forEach((word, about) -> options.add(option(word, about, () -> next.accept(word))));
        }
        if (!blank.isEmpty()) {
            options.add(option("Type it", plain(blank), () -> next.accept(blank)));
        }
        ask(builtin.help() + ": " + (sort == Parameter.WHO ? "who?" : "which " + Words.plain(sort) + "?"), options);
    }
}
