package delvekit.model.module;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.content.campaign.PlaytestPreset;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.Objective;
import delvekit.model.content.map.Lever;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Json;
import delvekit.model.schema.Part;
import delvekit.model.schema.RefForm;
import delvekit.model.script.Mention;
import delvekit.model.script.Parameter;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import java.util.Optional;
import java.util.function.Predicate;

/** One change of name, made wherever a value uses the old one.
 * @param target what references to it are of
 * @param stale which mentions in scripts and conditions are of it */
record ReferenceRewriter(Class<?> target, Predicate<Mention> stale, String was, String now) {
    Object in(Object value) {
        return value instanceof Script script
                ? inScript(script)
                : value instanceof ExampleFile example
                        ? ExampleReferences.renamed(example, target, was, now)
                        : value instanceof ReplayFile test
                                ? inTest(test)
                                : Part.root(value)
                                        .rewrite(part -> part.with(inPart(part)))
                                        .value();
    }

    /** An untagged line is known by its node and text, so it gets its tag before either changes. */
    private Script inScript(Script script) {
        return Mention.renamed(script, stale, now).equals(script)
                ? script
                : Mention.renamed(TaggedText.tagged(script), stale, now);
    }

    /** Only its expectations. Its commands follow by former ids, as a save does. */
    private ReplayFile inTest(ReplayFile test) {
        try {
            JsonElement json = Json.parse(test.text());
            JsonElement before = json.deepCopy();
            if (json instanceof JsonObject replay && replay.get("steps") instanceof JsonArray steps) {
                for (JsonElement each : steps) {
                    if (each instanceof JsonObject step
                            && step.get("expect") instanceof JsonPrimitive expect
                            && expect.isString()) {
                        step.addProperty("expect", inCondition(expect.getAsString()));
                    }
                }
            }
            return json.equals(before) ? test : new ReplayFile(Json.print(json));
        } catch (BadInput malformed) {
            return test;
        }
    }

    private String inCondition(String text) {
        return Mention.renamed(text, Mention.inExpression(text), stale, now);
    }

    private String inLine(String text) {
        return Mention.renamed(text, Mention.withSpeaker(text, false), stale, now);
    }

    /**
     * For a field that holds what a script's argument would.
     *
     * @param before whose stage it is
     */
    private String inArgument(String written, Parameter sort, String name, String before) {
        return stale.test(new Mention(0, 0, Optional.of(sort), name, before)) ? now : written;
    }

    private Object inPart(Part part) {
        Object value = part.value();
        if (part.form() instanceof RefForm ref
                && ref.target().isAssignableFrom(target)
                && value.toString().equals(was)) {
            return Ref.to(now);
        } else if (value instanceof StoryCondition storyCondition) {
            return new StoryCondition(inCondition(storyCondition.text()));
        } else if (value instanceof Translation.Phrase phrase && phrase.key().startsWith(Translation.LINE)) {
            // One that spells the speaker in its own way keeps its old source, and so is flagged for the translator.
            return inLine(phrase.text()).equals(phrase.text())
                    ? phrase
                    : new Translation.Phrase(phrase.key(), inLine(phrase.source()), inLine(phrase.text()));
        } else if (value instanceof Lever lever
                && was.startsWith("$")
                && lever.scriptName().equals(was)) {
            return lever.withVariable(now.substring(1));
        } else if (value instanceof PlaytestPreset.Setting setting) {
            return new PlaytestPreset.Setting(
                    inArgument(setting.variable(), Parameter.VARIABLE, "$" + Words.word(setting.variable()), ""),
                    setting.value());
        } else if (value instanceof PlaytestPreset.Mark mark) {
            return new PlaytestPreset.Mark(
                    mark.quest(),
                    inArgument(
                            mark.stage(),
                            Parameter.STAGE,
                            mark.stage(),
                            mark.quest().id()));
        } else if (value instanceof Objective.Protect ward) {
            return new Objective.Protect(inArgument(ward.who(), Parameter.WHO, ward.who(), ""));
        } else if (value instanceof Objective.Escape escape) {
            return new Objective.Escape(
                    inArgument(escape.place(), Parameter.PLACE, escape.place(), ""), escape.within());
        }
        return value instanceof Encounter.Wave wave
                ? new Encounter.Wave(
                        wave.creature(),
                        wave.count(),
                        inArgument(wave.place(), Parameter.PLACE, wave.place(), ""),
                        wave.onset())
                : value;
    }
}
