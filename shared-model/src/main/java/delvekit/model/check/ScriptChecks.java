package delvekit.model.check;

import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.DialogueLine;
import delvekit.model.script.Instruction;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is wrong with a script's use of the module. */
final class ScriptChecks {
    /** A stage direction such as [sighs], which nothing closes. */
    private static final Pattern UNCLOSED = Pattern.compile("(?<!\\\\)\\[(\\p{L}+)](?!.*\\[/(\\1)?])");

    /** In words. */
    private static final int LONGEST_NAME = 5;

    private ScriptChecks() {}

    /** The stages and abilities that it names. */
    static void script(TrackedQueries queries, Script script, ProblemCollector findings) {
        GameModule module = queries.module;
        noteNeeds(queries, script);
        script.lines()
                .forEach(line -> UNCLOSED.matcher(line.source())
                        .results()
                        .limit(1)
                        .forEach(tag -> findings.warning(
                                Integer.toString(line.number()),
                                "\"" + tag.group()
                                        + "\" is read as markup, and is not shown. Write \\[ for a plain bracket.")));
        script.everything().stream()
                .filter(Instruction.Say.class::isInstance)
                .flatMap(step -> step.lines().stream())
                .filter(line -> line.speaker().split("\\s+").length > LONGEST_NAME)
                .forEach(line -> findings.warning(
                        Integer.toString(line.number()),
                        "All before the colon is shown as the speaker's name. Write \\: for a plain colon."));
        script.steps().stream()
                .filter(Instruction.Offer.class::isInstance)
                .filter(offer ->
                        offer.lines().stream().allMatch(line -> line.tags().contains(DialogueLine.TYPED)))
                .forEach(
                        offer -> findings.warning(
                                Integer.toString(offer.number()),
                                "A player who does not know the answer can never leave here. Add a choice tagged #wrong, or a plain one."));
        for (Instruction step : script.everything()) {
            for (Builtin.Use use : Builtin.Use.in(step)) {
                Stream.of(Parameter.STAGE, Parameter.ABILITY)
                        .filter(sort -> !use.get(sort).isEmpty())
                        .forEach(sort -> {
                            String owner = use.get(sort == Parameter.STAGE ? Parameter.QUEST : Parameter.RACE);
                            Set<String> known =
                                    ScriptVocabulary.of(module, sort, owner).keySet();
                            if (!known.contains(use.get(sort))
                                    && module.entry(
                                                    sort == Parameter.STAGE
                                                            ? Kind.QUEST.address(owner)
                                                            : Kind.RACE.address(owner))
                                            .isPresent()) {
                                findings.error(
                                        Integer.toString(step.number()),
                                        "There is no " + Words.plain(sort) + " \"" + use.get(sort) + "\" of " + owner
                                                + ". It has: " + String.join(", ", known) + ".");
                            }
                        });
            }
        }
    }

    /** Notes what the compiler looks up in other scripts. */
    private static void noteNeeds(TrackedQueries queries, Script script) {
        if (!script.declarations().variables().isEmpty()
                || !script.declarations().enums().isEmpty()) {
            queries.needs.add(FactTopic.TYPES);
        }
        script.nodes().forEach(node -> queries.needs.add(new FactTopic(FactTopic.Sort.NODE, node.title())));
        for (DialogueLine line : script.lines()) {
            queries.needs.add(new FactTopic(FactTopic.Sort.LINE, line.id()));
            line.tag("shadow").ifPresent(source -> queries.needsAll(Kind.SCRIPT));
        }
    }
}
