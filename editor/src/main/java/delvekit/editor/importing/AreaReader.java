package delvekit.editor.importing;

import delvekit.model.content.Ability;
import delvekit.model.content.DamageType;
import delvekit.model.content.Save;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.schema.Json;
import delvekit.model.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what a creature does at a distance: breath, gazes, auras, shrieks, rays and death throes. */
final class AreaReader {
    private static final String FEET = "([0-9]{1,3})[- ](?:foot|feet|ft\\.?)";

    private static final String AROUND = "'aim': {'type': 'around', 'radius': %s, 'affects': 'enemies'}";

    /** In feet. No aim is wider. */
    private static final int FURTHEST = 120;

    private final AbilityMaker maker;
    private final AbilityText text;

    AreaReader(AbilityMaker maker) {
        this.maker = maker;
        text = maker.text;
    }

    private boolean isGaze() {
        return text.isCalled(".*(gaze|glance|evil eye).*");
    }

    private boolean isAura() {
        return text.isCalled(".*(aura|presence|stench|appearance|despair|beauty).*");
    }

    /** The fields of an action that say where it reaches. */
    private Optional<String> reach() {
        if (isSweep()) {
            return assumedReach();
        }
        String affects = isGaze() || isAura() ? "enemies" : "everyone";
        return text.group(FEET + "(?:[- ]long)?[- ]cone|cone.{0,30}?" + FEET + " long|" + FEET
                        + " long(?=.*cloud)|cloud.*?" + FEET + " long")
                .or(() -> isGaze() ? text.group(FEET).or(() -> Optional.of("30")) : Optional.empty())
                .map(feet -> "'aim': {'type': 'cone', 'length': %s, 'affects': '%s'}".formatted(feet, affects))
                .or(() -> text.group(FEET + "(?:[- ]long)?[- ]line|line.{0,30}?" + FEET + " long")
                        .map("'aim': {'type': 'line', 'length': %s}"::formatted))
                .or(() -> text.group(
                                "(?:\\bone|\\ba single|\\ban?) (?:\\w+ ){0,2}(?:creature|opponent|target|victim|foe) (?:within|up to) "
                                        + FEET + "|(?:\\bray|ranged touch|\\bspit).*?" + FEET + "|" + FEET + " ray")
                        .filter(unused -> !isAura()
                                && !text.mentions("\\ball (\\w+ ){0,2}(creatures|opponents)\\b[^.]*\\bwithin"))
                        .map("'range': '%s', 'aim': {'type': 'one-creature', 'affects': 'enemies'}"::formatted))
                .or(() -> text.group(FEET
                                + "[- ](?:radius|spread|burst|cube|square)|(?:within|radius of|range(?: of)?) (?:an? )?"
                                + FEET)
                        .map(feet -> AROUND.formatted(Math.min(FURTHEST, Integer.parseInt(feet)))))
                .or(this::assumedReach);
    }

    /** What works on sight, or on whatever it moves over, prints no range. */
    private Optional<String> assumedReach() {
        int feet = isAura() ? 30 : isSweep() ? 10 : 0;
        if (feet > 0) {
            maker.draft.skip(
                    "Assumed",
                    "that " + text.name + " strikes those within " + feet + " feet"
                            + (isSweep() ? ", and carries nobody off" : ""));
        }
        return feet == 0 ? Optional.empty() : Optional.of(AROUND.formatted(feet));
    }

    private boolean isSweep() {
        return text.isCalled("whirlwind|vortex|stampede") || (text.isCalled("engulf") && text.mentions("move over"));
    }

    private List<String> effects() {
        if (text.mentions("initial (and secondary )?damage")) {
            return AfflictionReader.poisoning(maker);
        }
        Optional<Save> save = text.save();
        List<String> borrowed = text.mentions("spell for " + AbilityText.AMOUNT) ? List.of() : asSpell();
        if (!borrowed.isEmpty()) {
            return borrowed;
        }
        List<String> wounds = text.sentence(
                        "(points? of ([a-z]+ )?|" + AbilityText.DICE + " ([a-z]+ )?)damage|damage " + AbilityText.DICE)
                .filter(sentence -> save.isEmpty() || isSweep() || !sentence.matches("(?is).*save or .*damage.*"))
                .map(sentence -> HarmWording.damage(sentence, HarmWording.usualType(text)))
                .orElse(List.of());
        List<String> failed = text.group("(?:save|negates)\\b.*?\\b(?:or|to avoid being) (.*)")
                .map(clause -> "or " + clause)
                .or(() -> text.sentence("\\bfails?\\b|negates"))
                .map(clause -> Lists.minus(HarmWording.effects(clause, maker), wounds))
                .orElse(List.of());
        if (isSweep() && !wounds.isEmpty()) {
            text.takeAll();
            return List.of(HarmWording.saving(
                    save.orElse(Save.REFLEX), "0", "", text.mentions("\\bhalf ?\\)"), wounds.subList(0, 1)));
        }
        if (save.isEmpty() && wounds.isEmpty() && isAura()) {
            return text.sentence("\\btake a -")
                    .map(clause -> HarmWording.effects(clause, maker))
                    .orElse(List.of());
        }
        if (save.isEmpty()) {
            return text.take("ranged touch").isPresent() && !wounds.isEmpty()
                    ? List.of("{'type': 'touch-attack', 'effects': " + wounds + "}")
                    : wounds;
        }
        List<String> all = Lists.both(wounds, failed);
        return all.isEmpty()
                ? all
                : List.of(HarmWording.saving(
                        save.get(), "0", "", text.take("\\bhalf\\b").isPresent(), all));
    }

    /** "As though by a fear spell" is that spell's own effects, with its own save. */
    private List<String> asSpell() {
        Optional<Spell> spell = text.group(
                        "^as ([\\p{L}' ]{3,30}),|identical (?:with|to) ([\\p{L}' ]{3,30}?) from|(?:as (?:though|if)|just like|similar to|functions? (?:as|like)|works like|\\bas)\\b.{0,24}?\\b(?:an?|the) ([\\p{L}' ]{3,30}?) spell")
                .flatMap(name -> SpellWording.named(maker.draft.module, name))
                .flatMap(ref -> maker.draft.module.find(Kind.SPELL, ref))
                .filter(found -> !found.effects().isEmpty()
                        && found.effects().stream()
                                .noneMatch(effect -> effect.isChoice() || effect instanceof ConjureZoneEffect));
        String level =
                spell.flatMap(unused -> text.group("caster level ([0-9]{1,2})")).orElse("casterLevel");
        return spell.stream()
                .flatMap(found -> found.effects().stream())
                .map(effect -> Json.print(Schema.of(Action.class)
                                .field("effects")
                                .orElseThrow()
                                .form()
                                .write(List.of(effect)))
                        .strip()
                        .replaceAll("^\\[|]$", "")
                        .replace("casterLevel", level))
                .filter(json -> !json.contains("'"))
                .toList();
    }

    private String frequency() {
        return Stream.of(
                        text.group("(?:every|once per) (" + AbilityText.AMOUNT + " (?:rounds|minutes)|minute)")
                                .flatMap(span -> HarmWording.duration(span.replaceFirst("^minute", "1 minute")))
                                .map("'cooldown': '%s'"::formatted),
                        text.group("(" + AbilityText.COUNT + ")(?: times)?(?: per | a |/)day")
                                .map(word -> "'uses': '" + AbilityText.count(word) + "'"),
                        text.take("free action")
                                .map(unused -> "'cost': 'free'")
                                .filter(unused -> text.mentions("every") || text.mentions("day")))
                .flatMap(Optional::stream)
                .map(field -> ", " + field)
                .collect(Collectors.joining());
    }

    /** Says whether it could. */
    boolean read() {
        Optional<String> reach = reach();
        List<String> effects = reach.isEmpty() ? List.of() : effects();
        if (effects.isEmpty()) {
            return false;
        }
        Optional<DamageType> energy =
                HarmWording.type(effects.toString()).filter(type -> type != DamageType.BLUDGEONING);
        boolean fear = text.mentions("\\bfear\\b")
                || effects.toString().matches("(?s).*(panicked|frightened|shaken|cowering).*");
        List<String> keywords = Stream.of(
                        text.isCalled("breath.*") ? "breath" : "",
                        isGaze() ? "gaze" : "",
                        fear ? "fear" : "",
                        fear || text.mentions("mind-?affecting") ? "mind-affecting" : "",
                        text.mentions("\\bsonic\\b") ? "sonic" : "",
                        energy.map(Words::id).orElse(""),
                        text.whole.contains("(Su)") ? "supernatural" : "")
                .filter(id -> maker.draft.module.entry(Kind.KEYWORD, id).isPresent())
                .distinct()
                .map(id -> "'" + id + "'")
                .toList();
        List<String> tests = new ArrayList<>();
        List<String> all = new ArrayList<>(effects);
        if (isGaze()) {
            tests.add("{'type': 'not', 'test': {'type': 'has-condition', 'condition': 'blinded'}}");
        }
        text.take("living creature").ifPresent(unused -> tests.add("{'type': 'passes', 'test': 'living'}"));
        if (isSweep() && text.mentions("categor\\w+ smaller")) {
            tests.add("{'type': 'at-least', 'value': 'otherSize - size'}");
        }
        text.take("fewer (Hit Dice|HD)")
                .ifPresent(unused -> tests.add("{'type': 'at-least', 'value': 'otherLevel - level'}"));
        // An aura would otherwise be saved against in every round.
        if (text.take("(cannot be affected|immune|not (be )?affected).*(24 hours|one day)")
                        .isPresent()
                || (isAura() && effects.toString().contains("saving-throw"))) {
            String met = maker.condition("Has met " + text.name, "steeled", own -> own.withRules(List.of()), "");
            tests.add("{'type': 'not', 'test': {'type': 'has-condition', 'condition': '" + met + "'}}");
            if (effects.toString().contains("saving-throw")) {
                all.add(HarmWording.inflict(met, Optional.of("14400")));
            }
        }
        String action = maker.action(
                "%s, 'effects': %s, 'difficulty': '%s', 'keywords': %s, 'eligible': {'type': 'all', 'tests': %s}%s"
                        .formatted(
                                reach.get(),
                                all,
                                text.difficulty(
                                        maker.draft,
                                        text.isCalled("breath.*|stench") ? Ability.CONSTITUTION : Ability.CHARISMA),
                                keywords,
                                tests,
                                frequency()),
                isGaze() ? "gaze" : fear ? "frightened" : text.isCalled("breath.*") ? "breath" : "aura",
                isGaze()
                        ? "gaze"
                        : fear
                                ? "fear"
                                : reach.get().contains("cone")
                                        ? "breath"
                                        : reach.get().contains("around") ? "shockwave" : "ray",
                energy.map(DamageType::color).orElse(new Rgb(0xb48cff)));
        setOff(action);
        return true;
    }

    private void setOff(String action) {
        String unleash = "{'type': 'unleashes', 'action': '" + action
                + "', 'on': '%s', 'when': {'type': 'not', 'test': {'type': 'while', 'circumstance': 'helpless'}}}";
        if (text.mentions("when (killed|slain|destroyed|it dies)")) {
            maker.rule("{'type': 'unleashes', 'action': '" + action + "'}");
        } else if (isAura()) {
            maker.rule(unleash.formatted("fight-start") + ", " + unleash.formatted("turn-start"));
        } else {
            maker.grant(action);
            if (isGaze()) {
                maker.rule(unleash.formatted("turn-start"));
            }
        }
    }
}
