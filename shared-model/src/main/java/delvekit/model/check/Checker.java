package delvekit.model.check;

import delvekit.model.content.Creature;
import delvekit.model.content.GameMap;
import delvekit.model.content.Manifest;
import delvekit.model.content.Named;
import delvekit.model.content.Proviso;
import delvekit.model.content.Spell;
import delvekit.model.content.Zone;
import delvekit.model.core.Formula;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Reference;
import delvekit.model.rules.Loops;
import delvekit.model.schema.Part;
import delvekit.model.script.Builtin;
import delvekit.model.script.Node;
import delvekit.model.script.Program;
import delvekit.model.script.Provisos;
import delvekit.model.script.Script;
import delvekit.model.script.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a module. What can be told from an entry alone is remembered for as long as the entry lives. */
public final class Checker {
    private static final Map<Entry<?>, List<Problem>> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private Checker() {}

    /** Errors first, then by file and line. */
    public static List<Problem> check(GameModule module) {
        List<Problem> problems = new ArrayList<>(module.surroundings().strays());
        Map<Class<?>, Set<String>> targets = new HashMap<>();
        module.entries().forEach(entry -> problems.addAll(check(module, entry, targets)));
        return ordered(problems);
    }

    /** The problems of one entry. */
    public static List<Problem> check(GameModule module, Entry<?> entry) {
        return ordered(check(module, entry, new HashMap<>()));
    }

    private static List<Problem> check(GameModule module, Entry<?> entry, Map<Class<?>, Set<String>> targets) {
        Findings findings = new Findings(entry);
        for (Reference reference : entry.references()) {
            resolve(reference, targets.computeIfAbsent(reference.target(), module::targets), findings);
        }
        Object value = entry.value().orElse(null);
        if (value instanceof Manifest manifest) {
            ContentChecks.manifest(module, manifest, findings);
        } else if (value instanceof GameMap map) {
            ContentChecks.map(module, map, findings);
        } else if (value instanceof Spell || value instanceof Zone) {
            Loops.in(module, value).forEach(findings::error);
        } else if (value instanceof Creature creature) {
            ContentChecks.creature(module, creature, findings);
        } else if (value instanceof Script script && module.owns(entry)) {
            clashes(module.program(), entry.id(), script, findings);
        }
        return Stream.concat(KNOWN.computeIfAbsent(entry, Checker::alone).stream(), findings.problems().stream())
                .toList();
    }

    private static List<Problem> ordered(List<Problem> problems) {
        return problems.stream()
                .distinct()
                .sorted(Comparator.comparing(Problem::severity)
                        .thenComparing(Problem::file)
                        .thenComparingInt(Problem::line))
                .toList();
    }

    private static List<Problem> alone(Entry<?> entry) {
        Findings findings = new Findings(entry);
        entry.faults().forEach(findings::error);
        Object value = entry.value().orElse(null);
        if (value instanceof Script script) {
            script.faults().forEach(findings::error);
            script.steps().stream().flatMap(Step::byLine).forEach(step -> Builtin.Use.in(step, findings::error));
        } else if (value instanceof Named named) {
            if (named.name().isBlank()) {
                findings.warning("name", "This " + entry.kind().noun() + " has no name.");
            }
            Part.root(value).forEach(part -> {
                if (part.value() instanceof Formula formula) {
                    formula.fault()
                            .ifPresent(fault -> findings.error(
                                    part.path(), "The formula \"" + formula + "\" counts as 0. " + fault));
                } else if (part.value() instanceof Proviso proviso) {
                    Provisos.fault(proviso)
                            .ifPresent(fault -> findings.error(
                                    part.path(), "The condition \"" + proviso + "\" never holds. " + fault));
                }
            });
        }
        return findings.problems();
    }

    private static void resolve(Reference reference, Set<String> known, Findings findings) {
        String noun = Kind.of(reference.target()).map(Kind::noun).orElse("conversation node");
        if (reference.id().isEmpty()) {
            findings.error(
                    reference.from().field(),
                    "No " + noun + " is chosen "
                            + findings.where(reference.from().field()) + ".");
        } else if (!known.contains(reference.id())) {
            findings.error(
                    reference.from().field(),
                    "There is no " + noun + " \"" + reference.id() + "\"." + Words.suggestion(reference.id(), known));
        }
    }

    private static void clashes(Program program, String id, Script script, Findings findings) {
        for (Node node : script.nodes()) {
            Program.Place first = program.start(node.title()).orElseThrow();
            if (!first.script().equals(id) || first.node().number() != node.number()) {
                findings.error(
                        Integer.toString(node.number()),
                        "The title " + node.title() + " is already used in " + Kind.SCRIPT.file(first.script())
                                + ", so this node never runs.");
                continue;
            }
            for (Program.Place place :
                    IntStream.range(0, node.steps().size()).mapToObj(first::at).toList()) {
                Set<String> siblings = new HashSet<>();
                place.step().lines().stream()
                        .filter(line -> !siblings.add(line.id()) || !program.keeps(place, line))
                        .forEach(line -> findings.error(
                                Integer.toString(line.number()),
                                "Another line already has the tag #line:" + line.id() + ". Remove it from this one."));
            }
        }
    }
}
