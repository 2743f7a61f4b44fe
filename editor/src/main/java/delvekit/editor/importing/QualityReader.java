package delvekit.editor.importing;

import delvekit.model.content.Ability;
import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.Keyword;
import delvekit.model.content.Save;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.rule.ExtraDamageRule;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.content.rule.RegenerationRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what is simply true of a creature, or answers a blow. Each method says whether it could. */
final class QualityReader {
    private static final String BONUS =
            "([-+][0-9]{1,2}) (?:(morale) )?(?:bonus |penalty )?(?:to |on )?(Strength|Constitution|Dexterity|Will saves|AC|Armor Class)";

    private final AbilityMaker maker;
    private final AbilityText text;
    private final CreatureDraft draft;

    QualityReader(AbilityMaker maker) {
        this.maker = maker;
        text = maker.text;
        draft = maker.draft;
    }

    private boolean give(List<String> rules) {
        if (!rules.isEmpty()) {
            maker.rule(String.join(", ", rules));
        }
        return !rules.isEmpty();
    }

    boolean regeneration() {
        String stoppers = text.sentence("(normal|lethal) damage|takes damage from|No form of attack")
                .orElse("");
        boolean any = stoppers.matches("(?is)no form.*");
        String blows = BlockWording.find("(.*?)weapons", stoppers)
                .map(match ->
                        match.group(1).replaceAll("(?i)silvered", "silver").replaceAll("(?i)-?aligned", " "))
                .orElse("");
        List<DamageType> types =
                Lists.without(BlockWording.mentioned(DamageType.class, stoppers), DamageType.WEAPON::equals);
        List<DamageQuality> qualities = Lists.without(
                BlockWording.mentioned(DamageQuality.class, blows),
                quality -> types.stream().anyMatch(type -> type.name().equals(quality.name())));
        List<Ref<Keyword>> spells = BlockWording.find("(\\w+) descriptor", stoppers)
                .flatMap(match -> BlockWording.named(draft.module, Kind.KEYWORD, match.group(1)))
                .stream()
                .toList();
        if (!any && types.isEmpty() && qualities.isEmpty()) {
            return false;
        }
        draft.set(
                Creature::withRules,
                draft.creature().rules().stream()
                        .map(rule -> rule instanceof RegenerationRule healing
                                ? healing.withExcept(types)
                                        .withBlows(qualities)
                                        .withNeedsAll(qualities.size() > 1 && !blows.matches("(?s).*(,| or | and ).*"))
                                        .withSpells(spells)
                                : rule)
                        .toList());
        draft.unskip(line -> line.startsWith("Assumed") && line.contains("regeneration"));
        text.take("regrow|reattach");
        return true;
    }

    boolean rockThrowing() {
        Optional<Integer> increment =
                text.group("range increment (?:is|of) ([0-9]{1,3})").map(Integer::parseInt);
        increment.ifPresent(feet -> ranged("Rock", feet));
        return increment.isPresent();
    }

    private void ranged(String name, int feet) {
        draft.set(
                Creature::withNaturalAttacks,
                draft.creature().naturalAttacks().stream()
                        .map(attack ->
                                attack.name().equals(name) && attack.weapon().ranged()
                                        ? attack.withWeapon(attack.weapon().withRangeIncrement(feet))
                                        : attack)
                        .toList());
        draft.unskip(line -> line.startsWith("Assumed") && line.endsWith("for " + name));
    }

    /** A paragraph about one of the ranged attacks in its rows gives that attack's range. */
    boolean shot() {
        Optional<NaturalAttack> attack = draft.creature().naturalAttacks().stream()
                .filter(each -> each.weapon().ranged()
                        && draft.names(each.name(), text.name)
                        && !each.weapon().damage().isZero())
                .findFirst();
        Optional<Integer> range =
                attack.flatMap(unused -> text.group("range of ([0-9]{1,3}) f")).map(Integer::parseInt);
        range.ifPresent(feet -> ranged(attack.orElseThrow().name(), Math.min(500, feet)));
        return range.isPresent();
    }

    /** Immunities, and bonuses that the block's numbers already hold. */
    boolean standing() {
        List<String> rules = new ArrayList<>();
        text.take("not subject to critical hits")
                .ifPresent(unused -> rules.add("{'type': 'state', 'flag': 'no-weak-spots'}"));
        text.take("cannot be flanked").ifPresent(unused -> rules.add("{'type': 'state', 'flag': 'cannot-be-flanked'}"));
        text.group("immun(?:e|ity) to ([^.(]*)").stream()
                .flatMap(list -> BlockWording.items(list.replace(" and ", ",")).stream())
                .flatMap(item ->
                        BlockWording.named(draft.module, Kind.KEYWORD, item.replaceFirst(" (effects|attacks)$", ""))
                                .stream())
                .forEach(keyword -> rules.add("{'type': 'immune-to', 'keyword': '" + keyword + "'}"));
        boolean counted = text.take(
                        "\\((?!.*\\bnot\\b).*(included in|already (reflects|figured)).*statistics|statistics block already|does not take a penalty on attack")
                .isPresent();
        return text.save().isEmpty() && (give(rules) || counted);
    }

    /** Heat, cold or barbs: more damage on its own hits, unless its rows have that, and damage to whoever strikes it. */
    boolean touch() {
        Optional<DamageType> energy = HarmWording.type(
                        text.name.replaceFirst("(?i)heat|fiery|flaming", "fire").replaceFirst("(?i)freezing", "cold"))
                .or(() -> HarmWording.type(text.text).filter(DamageType.ENERGIES::contains));
        boolean inRows = energy.isPresent()
                && draft.creature().naturalAttacks().stream()
                        .flatMap(attack -> attack.rules().stream())
                        .anyMatch(rule -> rule instanceof ExtraDamageRule extra && extra.damageType() == energy.get());
        Optional<String> own = inRows && text.mentions("^[^.]*(extra|additional|blow from)|deals acid damage")
                ? text.sentence("extra|additional|blow from|deals acid damage")
                : Optional.empty();
        List<String> rules = new ArrayList<>();
        text.sentence("\\b(striking|strikes|attacking|touching)\\b.*\\btakes?\\b.*damage")
                .ifPresent(sentence -> {
                    List<String> harm = Stream.of(sentence, text.text)
                            .map(words -> HarmWording.damage(
                                    words.replaceAll("(?i)(piercing|slashing) and (piercing|slashing)", "$1"),
                                    energy.orElse(DamageType.PIERCING)))
                            .filter(found -> !found.isEmpty())
                            .findFirst()
                            .orElse(List.of());
                    String bare = text.mentions("handheld|melee weapons? (or|and) natural")
                            ? ""
                            : ", 'when': {'type': 'other', 'test': {'type': 'any', 'tests': [{'type': 'while', 'circumstance': 'natural-weapon'}, {'type': 'while', 'circumstance': 'unarmed'}]}}";
                    harm.stream()
                            .limit(1)
                            .forEach(damage -> rules.add(
                                    "{'type': 'trigger', 'on': 'struck'%s, 'effects': [%s]}".formatted(bare, damage)));
                });
        text.take(
                        "weapon that strikes.*(DC [0-9]+).*(dissolve|destruction|melt)|weapon that strikes.*dissolves.*DC [0-9]")
                .ifPresent(match -> rules.add(
                        "{'type': 'trigger', 'on': 'struck', 'when': {'type': 'other', 'test': {'type': 'while', 'circumstance': 'armed'}}, 'effects': [%s]}"
                                .formatted(HarmWording.saving(
                                        text.save().orElse(Save.REFLEX),
                                        text.difficulty(draft, Ability.CONSTITUTION),
                                        "",
                                        false,
                                        List.of("{'type': 'ruin', 'magic': true%s}"
                                                .formatted(
                                                        match.group().contains("wood") || !text.mentions("metal weapon")
                                                                ? ""
                                                                : ", 'category': 'metal'"))))));
        return give(rules) || own.isPresent();
    }

    /** The first blow that it lands on such a foe takes the smite. */
    boolean smite() {
        Optional<String> leaning = BlockWording.find("smite (good|evil)", text.name)
                .map(match -> match.group(1).toLowerCase(Locale.ROOT));
        Optional<String> amount = text.group("([0-9]{1,2}) points of (?:extra )?damage");
        return leaning.isPresent()
                && amount.isPresent()
                && give(List.of(
                        "{'type': 'trigger', 'uses': '%s', 'when': {'type': 'all', 'tests': [{'type': 'while'}, {'type': 'other', 'test': {'type': 'aligned', 'leaning': '%s'}}]}, 'effects': [{'type': 'damage', 'amount': '%s', 'damageType': 'divine'}]}"
                                .formatted(AbilityText.usesADay(text.text), leaning.get(), amount.get())));
    }

    /** Bonuses that it gains on being wounded, or else by choice. */
    boolean frenzy() {
        List<String> rules = text.sentence(BONUS).stream()
                .flatMap(sentence -> BlockWording.all(BONUS, sentence).stream())
                .map(match -> "{'type': 'modifier', 'stat': '%s', 'amount': '%s', 'bonusType': '%s'}"
                        .formatted(
                                match.group(3).matches("(?i)A.*")
                                        ? "armor-class"
                                        : match.group(3)
                                                .toLowerCase(Locale.ROOT)
                                                .replace(" saves", ""),
                                BlockWording.number(match.group(1)),
                                match.group(2) == null ? "untyped" : "morale"))
                .toList();
        if (rules.isEmpty()) {
            return false;
        }
        String state = maker.state(text.name, "raging", rules);
        String begin = HarmWording.inflict(state, text.sentence("lasts? for").flatMap(HarmWording::duration));
        String calm = "{'type': 'not', 'test': {'type': 'has-condition', 'condition': '" + state + "'}}";
        String uses = AbilityText.usesADay(text.text);
        if (text.mentions("takes damage")) {
            return give(List.of(
                    "{'type': 'trigger', 'on': 'taking-damage', 'uses': '%s', 'when': %s, 'effects': [{'type': 'on-self', 'effects': [%s]}]}"
                            .formatted(uses, calm, begin)));
        }
        maker.grant(maker.action(
                "'cost': 'free', 'aim': {'type': 'self'}, 'uses': '%s', 'requires': %s, 'effects': [%s]"
                        .formatted(uses, calm, begin),
                "rage",
                "glow",
                new Rgb(0xe04030)));
        return true;
    }
}
