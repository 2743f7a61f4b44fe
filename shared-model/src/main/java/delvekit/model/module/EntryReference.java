package delvekit.model.module;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.AuthorNote;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Address;
import delvekit.model.core.Ref;
import delvekit.model.schema.Part;
import delvekit.model.schema.RefForm;
import delvekit.model.script.Builtin;
import delvekit.model.script.CreatureGroup;
import delvekit.model.script.Expression;
import delvekit.model.script.Instruction;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.script.StoryConditionReader;
import delvekit.model.script.YarnFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One place where an entry refers to something. An empty id marks a required reference that is unset.
 *
 * @param soft it only asks about the node, so a missing one does no harm
 */
public record EntryReference(Address from, Class<?> target, String id, boolean soft) {
    static List<EntryReference> in(Entry<?> entry) {
        List<EntryReference> found = new ArrayList<>();
        Object value = entry.value().orElse(null);
        if (value instanceof Script script) {
            script.everything().stream()
                    .forEach(step -> inStep(step, entry.address().at(Integer.toString(step.number())), found));
        } else if (value instanceof Record) {
            Part.root(value).forEach(part -> {
                if (part.form() instanceof RefForm form && (form.required() || ((Ref<?>) part.value()).isSet())) {
                    found.add(new EntryReference(
                            entry.address().at(part.path()),
                            Kind.of(form.target()).<Class<?>>map(Kind::type).orElse(form.target()),
                            part.value().toString(),
                            value instanceof AuthorNote));
                } else if (part.value() instanceof StoryCondition storyCondition) {
                    StoryConditionReader.step(storyCondition, unusable -> {})
                            .ifPresent(step -> inStep(step, entry.address().at(part.path()), found));
                }
            });
        }
        return List.copyOf(found);
    }

    private static void inStep(Instruction step, Address from, List<EntryReference> found) {
        if (step instanceof Instruction.Jump jump) {
            jump.node().fixed().ifPresent(title -> found.add(new EntryReference(from, ScriptNode.class, title, false)));
        }
        step.expressions().stream().flatMap(Expression::flatten).forEach(part -> {
            if (part instanceof Expression.Call call
                    && YarnFunction.named(call.function())
                            .filter(YarnFunction::namesANode)
                            .isPresent()
                    && call.parts().size() == 1
                    && call.parts().get(0) instanceof Expression.Literal title) {
                found.add(
                        new EntryReference(from, ScriptNode.class, title.value().toString(), true));
            }
        });
        for (Builtin.Use use : Builtin.Use.in(step)) {
            Stream.of(Parameter.WHO, Parameter.PLACE)
                    .flatMap(sort -> CreatureGroup.named(use.get(sort)).stream())
                    .forEach(group -> found.add(
                            new EntryReference(from, group.sort().target().orElseThrow(), group.id(), false)));
            use.builtin().parameters().stream()
                    .filter(sort -> !use.get(sort).isEmpty())
                    .forEach(sort -> sort.target()
                            .ifPresent(type -> found.add(new EntryReference(from, type, use.get(sort), false))));
        }
    }

    /** Every reference to an entry; for a script, those to its nodes from elsewhere. */
    public static List<EntryReference> to(GameModule module, Entry<?> entry) {
        Predicate<EntryReference> matches = entry.value().orElse(null) instanceof Script script
                ? each -> each.target == ScriptNode.class
                        && !each.from.entry().equals(entry.address())
                        && script.nodes().stream().anyMatch(node -> node.title().equals(each.id))
                : each -> each.target == entry.kind().type() && each.id.equals(entry.id());
        List<EntryReference> byId = (module.inherits(entry) || !module.owns(entry)
                        ? module.entries()
                        : module.authored())
                .stream()
                        .flatMap(each -> each.references().stream())
                        .filter(matches)
                        .toList();
        return entry.kind().equals(Kind.CREATURE)
                ? Stream.concat(
                                byId.stream(),
                                CreatureNames.of(module, entry).stream()
                                        .map(place -> new EntryReference(place, Creature.class, entry.id(), false)))
                        .distinct()
                        .toList()
                : byId;
    }

    /** Where the thing referred to is defined, if it is. */
    public Optional<Address> resolve(GameModule module) {
        return resolve(module, target, id);
    }

    public static Optional<Address> resolve(GameModule module, Class<?> target, String id) {
        return target == ScriptNode.class
                ? module.program()
                        .start(id)
                        .map(place -> Kind.SCRIPT
                                .address(place.script())
                                .at(Integer.toString(place.node().number())))
                : Kind.of(target).flatMap(kind -> module.entry(kind, id)).map(Entry::address);
    }
}
