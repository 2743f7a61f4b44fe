package delvekit.editor.importing;

import delvekit.model.content.Ability;
import delvekit.model.content.DamageType;
import delvekit.model.content.Save;
import delvekit.model.content.Size;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.CreatureSheet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Reads the abilities of grappling and of brute force. Each method says whether it could. */
final class HoldReader {
    private static final String GRAPPLING = "{'type': 'has-condition', 'condition': 'grappling'}";
    private static final String GRAPPLED = "{'type': 'has-condition', 'condition': 'grappled'}";
    private static final String SIZES = "(Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)";
    private static final Rgb BRUISE = new Rgb(0xc8a070);

    private final AbilityMaker maker;
    private final AbilityText text;

    HoldReader(AbilityMaker maker) {
        this.maker = maker;
        text = maker.text;
    }

    /** A test of the victim: that it is small enough. */
    private String fits() {
        int smaller = text.take("any size")
                .map(unused -> -Size.values().length)
                .or(() -> text.take("own size or smaller|up to its own size|same size")
                        .map(unused -> 0))
                .or(() -> text.group("(" + AbilityText.COUNT + ") size(?:s| categor\\w+)? larger")
                        .map(word -> -AbilityText.count(word)))
                .or(() -> text.group("(" + AbilityText.COUNT + ") (?:or more )?size(?:s| categor\\w+)? smaller")
                        .map(AbilityText::count))
                .or(() -> text.group("^(?!.*can hold).*?(?:" + SIZES + " (?:size )?or smaller|up to " + SIZES + ")")
                        .map(word -> maker.draft
                                .creature()
                                .body()
                                .size()
                                .compareTo(Size.valueOf(word.toUpperCase(Locale.ROOT)))))
                .orElse(1);
        return "{'type': 'at-least', 'value': 'otherSize - size', 'least': " + smaller + "}";
    }

    private String blow(String amount, DamageType type) {
        return "{'type': 'damage', 'amount': '%s', 'damageType': '%s', 'blow': true}".formatted(amount, Words.id(type));
    }

    /** The dice that its paragraph gives, or else those of the attack that it names. */
    private Optional<String> amount() {
        return text.group("(" + AbilityText.DICE + ")(?! (?:points of )?(?:Str|Con|round))")
                .or(() -> text.take("automatic|deals \\w+ damage")
                        .flatMap(unused -> Stream.concat(
                                        maker.attacks().stream(), maker.draft.creature().naturalAttacks().stream())
                                .findFirst())
                        .map(attack -> attack.weapon().damage() + " + str"));
    }

    boolean grab() {
        String tests =
                "{'type': 'not', 'test': %s}, {'type': 'other', 'test': {'type': 'all', 'tests': [{'type': 'not', 'test': %s}, %s]}}"
                        .formatted(GRAPPLING, GRAPPLED, fits());
        String both = text.take("\\bboth\\b").isPresent() ? ", {'type': 'at-least', 'value': 'count', 'least': 2}" : "";
        maker.onHit(
                tests + both,
                List.of("{'type': 'contest', 'trial': 'grapple', 'effects': [%s, {'type': 'on-self', 'effects': [%s]}]}"
                        .formatted(
                                HarmWording.inflict("grappled", Optional.empty()),
                                HarmWording.inflict("grappling", Optional.empty()))));
        return true;
    }

    /** Something done, on a grapple check, to a creature that it holds. */
    private boolean whileHolding(List<String> effects, String eligible, String icon) {
        if (!effects.isEmpty()) {
            maker.grant(maker.action(
                    "'aim': {'type': 'one-creature', 'affects': 'enemies'}, 'requires': %s, 'eligible': {'type': 'all', 'tests': [%s%s]}, 'effects': [{'type': 'contest', 'trial': 'grapple', 'effects': %s}]"
                            .formatted(GRAPPLING, GRAPPLED, eligible.isEmpty() ? "" : ", " + eligible, effects),
                    icon,
                    "slash",
                    BRUISE));
        }
        return !effects.isEmpty();
    }

    boolean constrict() {
        List<String> crush = amount().map(amount -> blow(amount, DamageType.BLUDGEONING)).stream()
                .toList();
        List<String> more = text.group("\\bplus (.*damage)")
                .filter(unused -> !crush.isEmpty())
                .map(clause -> HarmWording.damage(clause, DamageType.BLUDGEONING))
                .orElse(List.of());
        return whileHolding(Lists.both(crush, more), "", "grapple");
    }

    boolean bloodDrain() {
        return whileHolding(
                text.sentence("points? of \\w+ (damage|drain)")
                        .map(HarmWording::abilityDamage)
                        .orElse(List.of()),
                "{'type': 'passes', 'test': 'living'}",
                "bleeding");
    }

    boolean swallow() {
        List<String> digestion = text.sentence("damage.*(per|each) round|(per|each) round.*damage")
                .map(clause -> HarmWording.damage(clause, DamageType.BLUDGEONING))
                .orElse(List.of());
        Optional<String> wall = text.group("(?:deal|dealing) ([0-9]{1,3}) points of damage to");
        if (digestion.isEmpty() || wall.isEmpty()) {
            return false;
        }
        // The shipped condition's rules spend its own pool, so the copy's must name the copy.
        String inside = maker.condition(
                "Swallowed",
                "swallowed",
                own -> own.withPool(new ConditionPool(own.pool().holds(), Formula.parse(wall.get()), List.of(), false)),
                "'triggers': [{'on': ['turn-start'], 'effects': " + digestion + "}]");
        maker.draft.module = maker.draft.module.update(
                Kind.CONDITION,
                inside,
                own -> Schema.read(
                        Condition.class,
                        Schema.write(own)
                                .replace("\"condition\": \"swallowed\"", "\"condition\": \"" + inside + "\"")));
        text.take("interior can hold|gullet can hold");
        return whileHolding(
                List.of(
                        HarmWording.inflict(inside, Optional.empty()),
                        "{'type': 'on-self', 'effects': [" + HarmWording.inflict("full-bellied", Optional.empty())
                                + "]}",
                        "{'type': 'cure', 'condition': 'grappled'}",
                        "{'type': 'on-self', 'effects': [{'type': 'cure', 'condition': 'grappling'}]}"),
                fits(),
                "swallowed");
    }

    /** What it does to a creature that it holds, by a save and not by a check. */
    boolean onTheHeld() {
        Optional<Save> save = text.save();
        List<String> harm = save.isEmpty()
                ? text.sentence("(deals|dealing) " + AbilityText.DICE)
                        .map(sentence -> HarmWording.damage(sentence, DamageType.PIERCING))
                        .orElse(List.of())
                : text.group("save\\b.*?\\bor (.*)")
                        .map(clause -> HarmWording.effects(clause, maker))
                        .orElse(List.of());
        return whileHolding(
                save.isEmpty() || harm.isEmpty()
                        ? harm
                        : List.of(HarmWording.saving(
                                save.get(), text.difficulty(maker.draft, Ability.CONSTITUTION), "", false, harm)),
                "",
                "grapple");
    }

    /** A hit holds, with no check. */
    boolean attach() {
        text.takeAll();
        maker.onHit(
                "{'type': 'not', 'test': " + GRAPPLING + "}",
                List.of(
                        HarmWording.inflict("grappled", Optional.empty()),
                        "{'type': 'on-self', 'effects': [" + HarmWording.inflict("grappling", Optional.empty())
                                + "]}"));
        return true;
    }

    /** The second hit of a full attack tears. */
    boolean rend() {
        if (!text.mentions("both|two or more")) {
            return constrict();
        }
        return amount().filter(amount -> {
                    maker.onHit(
                            "{'type': 'at-least', 'value': 'count', 'least': 2}, {'type': 'not', 'test': {'type': 'at-least', 'value': 'count', 'least': 3}}",
                            List.of(blow(amount, DamageType.SLASHING)));
                    return true;
                })
                .isPresent();
    }

    /** Two more claws, unless it says how many, against a creature that it holds or has pounced on. */
    boolean rake() {
        Optional<MatchResult> damage = text.take("([0-9]{1,2}d[0-9]{1,2})(?: ?([-+]) ?([0-9]{1,2}))?");
        damage.ifPresent(match -> {
            int claws = text.group("(" + AbilityText.COUNT + ") (?:claws|rake attacks)")
                    .map(AbilityText::count)
                    .orElse(2);
            maker.attack(
                    "'name': 'Rake', 'count': %d, 'role': 'extra', 'weapon': {'damage': '%s'}, 'when': {'type': 'any', 'tests': [%s%s]}"
                            .formatted(
                                    claws,
                                    match.group(1),
                                    GRAPPLING,
                                    maker.draft.lists("pounce")
                                            ? ", {'type': 'while', 'circumstance': 'charging'}"
                                            : ""));
        });
        return damage.isPresent();
    }

    boolean trample() {
        Optional<String> amount = text.group("(" + AbilityText.DICE + ")")
                .or(() -> BlockWording.find(
                                "trample (" + AbilityText.DICE + ")", maker.draft.block.row(BlockRow.SPECIAL_ATTACKS))
                        .map(match -> match.group(1)));
        amount.ifPresent(dice -> maker.grant(maker.action(
                "'cost': 'full-round', 'aim': {'type': 'around', 'radius': 5, 'affects': 'enemies'}, 'eligible': %s, 'effects': [%s]"
                        .formatted(
                                fits(),
                                HarmWording.saving(
                                        Save.REFLEX,
                                        text.difficulty(maker.draft, Ability.STRENGTH),
                                        "",
                                        true,
                                        List.of(blow(dice, DamageType.BLUDGEONING)))),
                "quake",
                "quake",
                BRUISE)));
        return amount.isPresent();
    }

    /** The printed damage takes the place of the attack's own, so the difference is added. */
    boolean powerfulCharge() {
        Optional<String> printed = text.group("(" + AbilityText.DICE + ")");
        Optional<NaturalAttack> attack = maker.attacks().stream().findFirst();
        if (printed.isEmpty() || attack.isEmpty()) {
            return false;
        }
        CreatureSheet sheet = maker.draft.sheet();
        int bonus = sheet.attacks().stream()
                .filter(with -> with.name().equals(attack.get().name()))
                .findFirst()
                .map(with -> AttackBonuses.damage(
                                AttackBonuses.Swing.single(with, Set.of()).in(sheet.atRest()), with)
                        .total())
                .orElse(0);
        maker.rule(
                "{'type': 'extra-damage', 'amount': 'max(0, %s - (%s + %d))', 'when': {'type': 'while', 'circumstance': 'charging'}}"
                        .formatted(printed.get(), attack.get().weapon().damage().average(name -> 0), bonus));
        return true;
    }

    boolean web() {
        String uses = text.group("(" + AbilityText.COUNT + ") times per day")
                .map(word -> "" + AbilityText.count(word))
                .orElse("0");
        Optional<String> range = text.group("range of ([0-9]{1,3}) feet");
        range.ifPresent(feet -> maker.grant(maker.action(
                "'range': '%s', 'uses': '%s', 'provokes': 'everyone', 'aim': {'type': 'one-creature', 'affects': 'enemies'}, 'eligible': {'type': 'all', 'tests': [%s, {'type': 'not', 'test': {'type': 'has-condition', 'condition': 'stuck'}}]}, 'effects': [{'type': 'touch-attack', 'effects': [%s]}]"
                        .formatted(feet, uses, fits(), HarmWording.inflict("stuck", Optional.empty())),
                "web",
                "web",
                Rgb.WHITE)));
        return range.isPresent();
    }
}
