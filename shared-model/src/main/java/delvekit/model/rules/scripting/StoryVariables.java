package delvekit.model.rules.scripting;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Declarations;
import delvekit.model.script.Mention;
import delvekit.model.script.Parameter;
import delvekit.model.script.Value;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The story's variables, as a tester sees and types them. */
public final class StoryVariables {
    private StoryVariables() {}

    /** Those of the scripts, and those that only levers and conditions use. */
    @SuppressWarnings("unchecked")
    public static Set<String> of(GameModule module) {
        return module.derive(StoryVariables.class, Set.class, () -> {
            Set<String> names = new TreeSet<>(module.program().typeInference().variables());
            Stream<ScriptHook> hooks = Stream.concat(
                    module.manifest().triggers().stream(),
                    module.all(Kind.ENCOUNTER).values().stream().flatMap(encounter -> encounter.triggers().stream()));
            hooks.forEach(hook -> note(hook.when(), names));
            module.own().of(Kind.ITEM).keySet().stream()
                    .flatMap(id -> module.find(Kind.ITEM, id).stream())
                    .forEach(item -> item.story().triggers().forEach(hook -> note(hook.when(), names)));
            for (GameMap map : module.all(Kind.MAP).values()) {
                map.triggers().forEach(hook -> note(hook.when(), names));
                for (MapObject thing : map.things()) {
                    note(thing.when(), names);
                    thing.scripting().triggers().forEach(hook -> note(hook.when(), names));
                    if (thing instanceof Lever lever && !lever.scriptName().isEmpty()) {
                        names.add(lever.scriptName());
                    }
                }
            }
            return Collections.unmodifiableSet(names);
        });
    }

    private static void note(StoryCondition storyCondition, Set<String> names) {
        if (!storyCondition.isAlways()) {
            Mention.inExpression(storyCondition.text()).stream()
                    .filter(mention -> mention.is(Parameter.VARIABLE, mention.name()))
                    .forEach(mention -> names.add(mention.name()));
        }
    }

    /** A thing's own variable is stored under its id and a slash. */
    public static boolean isOwn(String name) {
        return name.contains("/");
    }

    /** The values that it could have, where they are few. */
    public static List<Value> choices(GameModule module, String name) {
        String type = module.program().typeInference().typeOf(name).orElse("");
        return type.equals(Value.BOOL)
                ? List.of(new Value.Flag(false), new Value.Flag(true))
                : module.program().enums().stream()
                        .filter(each -> each.name().equals(type))
                        .<Value>flatMap(each -> each.cases().stream())
                        .toList();
    }

    public static String written(Value value) {
        return value instanceof Value.Case chosen
                ? chosen.name()
                : value instanceof Value.Flag flag ? Boolean.toString(flag.value()) : value.toString();
    }

    /** Throws {@link BadInput} unless the variable can be set to that. */
    public static Value read(GameModule module, String name, String typed) {
        Optional<String> type = module.program().typeInference().typeOf(name);
        if (type.isEmpty() && !isOwn(name) && !of(module).contains(name)) {
            throw new BadInput("There is no variable " + name + "." + Words.suggestion(name, of(module)));
        }
        if (module.program()
                .declaration(name)
                .filter(Declarations.Variable::isSmart)
                .isPresent()) {
            throw new BadInput(name + " is worked out from other variables. Set those instead.");
        }
        List<Value> choices = choices(module, name);
        if (!choices.isEmpty()) {
            return choices.stream()
                    .filter(each -> written(each).equalsIgnoreCase(typed.strip()))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(name + " must be "
                            + choices.stream().map(StoryVariables::written).collect(Collectors.joining(" or "))
                            + ", not \""
                            + typed + "\"."));
        }
        Value value = type.equals(Optional.of(Value.STRING)) ? new Value.Text(typed) : Value.read(typed);
        if (type.filter(wanted -> !wanted.equals(value.type())).isPresent()) {
            throw new BadInput(name + " must be a number, such as 3 or 2.5, not \"" + typed + "\".");
        }
        return value;
    }
}
