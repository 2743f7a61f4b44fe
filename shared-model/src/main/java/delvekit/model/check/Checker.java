package delvekit.model.check;

import delvekit.model.content.Named;
import delvekit.model.content.Stat;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.ForeignFormats;
import delvekit.model.core.Formula;
import delvekit.model.core.Limits;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.SpellItems;
import delvekit.model.schema.Fault;
import delvekit.model.schema.Part;
import delvekit.model.script.Builtin;
import delvekit.model.script.Compiler;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.script.StoryConditionReader;
import delvekit.model.sheet.ClassLevels;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Checks a module. What can be told from an entry alone is remembered for as long as the entry lives. */
public final class Checker {
    private static final Map<Entry<?>, List<Problem>> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private Checker() {}

    /** Errors first, then by file and line. To check a module again and again, keep an {@link IncrementalCheck}. */
    public static List<Problem> check(GameModule module) {
        return new IncrementalCheck().of(module);
    }

    /** The problems of one entry. */
    public static List<Problem> check(GameModule module, Entry<?> entry) {
        return ordered(check(
                new TrackedQueries(
                        module,
                        () -> module.derive(FactIndex.class, FactIndex.class, () -> FactIndex.of(module.authored()))),
                entry,
                Compiler::quickErrors)
                .stream());
    }

    static List<Problem> check(
            TrackedQueries queries, Entry<?> entry, BiFunction<Program, String, List<Fault>> compiler) {
        GameModule module = queries.module;
        ProblemCollector findings = new ProblemCollector(entry);
        entry.references().forEach(reference -> resolve(queries, reference, findings));
        Object value = entry.value().orElse(null);
        if (value instanceof Named) {
            RuleFaults.in(module, value).forEach(findings::error);
        }
        if (value instanceof Manifest manifest) {
            queries.needsAll(Kind.MAP);
            ContentChecks.manifest(module, manifest, findings);
        } else if (value instanceof GameMap map) {
            ContentChecks.map(module, map, findings);
        } else if (value instanceof Encounter encounter) {
            ContentChecks.encounter(queries, entry.id(), encounter, findings);
        } else if (value instanceof Creature creature) {
            // A sheet reads all of these, whether or not the creature refers to them.
            queries.needsAll(Kind.TRAIT, Kind.SKILL);
            ContentChecks.creature(module, creature, findings);
        } else if (value instanceof CharacterClass in && module.owns(entry)) {
            queries.needsAll(Kind.SPELL);
            ContentChecks.spellList(module, new ClassLevels(Ref.to(entry.id()), in, 1), findings);
        } else if (value instanceof Translation translation) {
            queries.needsAll(Kind.SCRIPT);
            ContentChecks.translation(module, translation, findings);
        } else if (value instanceof Script script) {
            (module.owns(entry) ? compiler.apply(module.program(), entry.id()) : script.faults())
                    .forEach(findings::error);
            ScriptChecks.script(queries, script, findings);
        }
        return Stream.concat(alone(entry).stream(), findings.problems().stream())
                .toList();
    }

    static List<Problem> ordered(Stream<Problem> problems) {
        return problems.distinct()
                .sorted(Comparator.comparing(Problem::severity)
                        .thenComparing(Problem::file)
                        .thenComparingInt(Problem::line))
                .toList();
    }

    static List<Problem> alone(Entry<?> entry) {
        List<Problem> known = KNOWN.get(entry);
        if (known == null) {
            known = examine(entry);
            KNOWN.put(entry, known);
        }
        return known;
    }

    private static List<Problem> examine(Entry<?> entry) {
        ProblemCollector findings = new ProblemCollector(entry);
        entry.faults().forEach(findings::error);
        Object value = entry.value().orElse(null);
        if (value instanceof Script script) {
            script.everything().forEach(step -> Builtin.Use.in(step, findings::error));
        } else if (value instanceof Named named) {
            TriggerChecks.check(value, findings);
            if (named.name().isBlank()) {
                findings.warning("name", "This " + entry.kind().noun() + " has no name.");
            }
            Part.root(value).forEach(part -> {
                if (part.value() instanceof Formula formula) {
                    formula.fault()
                            .ifPresent(fault -> findings.error(
                                    part.path(), "The formula \"" + formula + "\" counts as 0. " + fault));
                } else if (part.value() instanceof ModifierRule modifier
                        && modifier.stat() == Stat.REACH
                        && modifier.amount().highest(name -> 0) > Limits.REACH) {
                    findings.error(
                            part.path(),
                            "A reach of " + modifier.amount() + " feet is past the limit of " + Limits.REACH
                                    + ", and counts as that.");
                } else if (part.value() instanceof StoryCondition storyCondition) {
                    StoryConditionReader.fault(storyCondition)
                            .ifPresent(fault -> findings.error(
                                    part.path(), "The condition \"" + storyCondition + "\" never holds. " + fault));
                }
            });
        }
        return findings.problems();
    }

    private static void resolve(TrackedQueries queries, EntryReference reference, ProblemCollector findings) {
        GameModule module = queries.module;
        Optional<Kind<?>> kind = Kind.of(reference.target());
        queries.needs.add(kind.map(found -> FactTopic.of(found.address(reference.id())))
                .orElseGet(() -> new FactTopic(FactTopic.Sort.NODE, reference.id())));
        if (reference.target() == Item.class) {
            SpellItems.spellOf(reference.id())
                    .ifPresent(spell -> queries.needs.add(FactTopic.of(Kind.SPELL.address(spell))));
        }
        if (reference.resolve(module).isPresent()) {
            return;
        }
        // For the suggestion.
        queries.needsAll(kind.orElse(Kind.SCRIPT));
        String noun = kind.map(Kind::noun).orElse("conversation node");
        if (reference.id().isEmpty()) {
            findings.error(
                    reference.from().field(),
                    "No " + noun + " is chosen "
                            + findings.where(reference.from().field()) + ".");
        } else {
            String message = "There is no " + noun + " \"" + reference.id() + "\"."
                    + ForeignFormats.refusal(reference.id())
                            .map(cure -> " " + cure)
                            .orElseGet(() -> Words.suggestion(reference.id(), module.targets(reference.target())));
            if (reference.soft()) {
                findings.warning(reference.from().field(), message);
            } else {
                findings.error(reference.from().field(), message);
            }
        }
    }
}
