package delvekit.editor.importing;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.Ability;
import delvekit.model.content.BonusType;
import delvekit.model.content.DamageType;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Size;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.effect.AbilityDamageEffect;
import delvekit.model.content.item.Item;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.ExtraDamageRule;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.TriggeredEffectsRule;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackList;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Situation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a creature's attacks: as the module's own weapons where those match, and otherwise as attacks of its own. */
final class AttackReader {
    private static final String ATTACK =
            "(?:\\b(and|or)\\b)?[\\s,;]*(?:([0-9]{1,2}) (?!/))?(?:\\+([1-9]) )?([a-z][a-z' -]*?)(?: ?\\([^)]*\\))? ?([-+] ?[0-9]{1,3})((?: ?/ ?[-+][0-9]{1,3})*)(?: (melee|ranged))?( touch)?(?: attack)?(?: ?\\(([^)]*)\\))?";
    private static final String DAMAGE =
            "^\\s*([0-9]{1,2}d[0-9]{1,2}|[0-9]{1,3}(?![0-9d]))(?: ?([-+]) ?([0-9]{1,3})(?![0-9d]))?";
    private static final String DAMAGE_TYPES =
            Arrays.stream(DamageType.values()).map(Words::plain).collect(joining("|"));
    /** Published attacks that print no range are given this one. */
    private static final int INCREMENT = 30;

    /** @param bonus what is added to the dice of its damage */
    private record Printed(
            String name,
            int count,
            int enhancement,
            int attack,
            boolean iterates,
            boolean ranged,
            boolean touch,
            String dice,
            int bonus,
            String rest,
            boolean opens,
            boolean first) {}

    private final CreatureDraft draft;
    private final GameModule module;
    private final List<Printed> kept = new ArrayList<>();

    AttackReader(CreatureDraft draft) {
        this.draft = draft;
        module = draft.module;
    }

    void read() {
        AttackRows rows = new AttackRows(draft);
        String text = rows.text();
        List<Printed> all = new ArrayList<>(parse(text, true));
        Stream.of(Pattern.compile(ATTACK, Pattern.CASE_INSENSITIVE).split(text, -1))
                .map(rest -> rest.replaceAll("(?i)^([\\s,;.]|\\b(and|or)\\b)+|([\\s,;.]|\\b(and|or)\\b)+$", ""))
                .filter(rest -> rest.matches("(?s).*[\\p{L}0-9].*"))
                .forEach(rest -> draft.skip("Attack", rest));
        Set<String> named = all.stream().map(AttackReader::stem).collect(Collectors.toSet());
        all.addAll(Lists.without(
                parse(rows.singles(), false),
                single -> named.stream()
                        .anyMatch(name ->
                                name.contains(stem(single)) || stem(single).contains(name))));
        for (int i = 0; i < all.size(); i++) {
            Printed printed = all.get(i);
            boolean alone =
                    printed.opens() && (i + 1 == all.size() || all.get(i + 1).opens());
            if (kept.stream()
                    .noneMatch(other -> other.name().equals(printed.name()) && other.ranged() == printed.ranged())) {
                kept.add(printed);
                add(printed, alone, all.get(0));
            } else if (!printed.opens() && printed.first()) {
                draft.skip("Further attack", printed.name());
            }
        }
    }

    /** The same for a tooth and teeth, as near as need be. */
    private static String stem(Printed printed) {
        String last = printed.name().toLowerCase(Locale.ROOT).replaceFirst(".* ", "");
        return last.substring(0, Math.min(3, last.length()));
    }

    /** @param full whether its first attacks are the creature's usual routine */
    private static List<Printed> parse(String text, boolean full) {
        List<Printed> all = new ArrayList<>();
        boolean first = full;
        for (MatchResult match : BlockWording.all(ATTACK, text)) {
            if (match.group(7) == null && match.group(9) == null) {
                continue;
            }
            String words = match.group(4).toLowerCase(Locale.ROOT).strip();
            boolean opens = all.isEmpty() || "or".equalsIgnoreCase(match.group(1)) || words.startsWith("or ");
            first &= all.isEmpty() || !opens;
            int count = match.group(2) == null ? 1 : Math.max(1, Math.min(20, BlockWording.number(match.group(2))));
            String inside = Objects.requireNonNullElse(match.group(9), "").toLowerCase(Locale.ROOT);
            Optional<MatchResult> damage = BlockWording.find(DAMAGE, inside);
            String name = words.replaceFirst("^(and|or) ", "")
                    .replaceFirst("^(masterwork|tiny|small|large|huge|gargantuan|colossal) ", "");
            name = count > 1 ? name.replaceFirst("ves$", "f").replaceFirst("(?<=ch|sh|ss)es$|(?<!s)s$", "") : name;
            all.add(new Printed(
                    BlockWording.title(name),
                    count,
                    match.group(3) == null ? 0 : BlockWording.number(match.group(3)),
                    BlockWording.number(match.group(5)),
                    !match.group(6).isEmpty(),
                    "ranged".equalsIgnoreCase(match.group(7)),
                    match.group(8) != null || name.endsWith("touch"),
                    damage.map(found -> found.group(1)).orElse("0"),
                    damage.filter(found -> found.group(2) != null)
                            .map(found -> BlockWording.number(found.group(2) + found.group(3)))
                            .orElse(0),
                    inside.substring(damage.map(MatchResult::end).orElse(0)),
                    opens,
                    first));
        }
        return all;
    }

    private void add(Printed printed, boolean alone, Printed lead) {
        Size size = draft.creature().body().size();
        Optional<Ref<Item>> ref = BlockWording.named(module, Kind.ITEM, printed.name());
        Optional<Weapon> model = ref.flatMap(found -> module.find(Kind.ITEM, found))
                .flatMap(item -> item.attacks().stream()
                        .filter(weapon -> weapon.ranged() == printed.ranged())
                        .findFirst());
        List<Rule> extras = new ArrayList<>();
        String[] riders = printed.rest().split("\\b(?:plus|and)\\b", -1);

        List<Ability> drained = Arrays.stream(Ability.values())
                .filter(ability -> BlockWording.find(
                                "\\b(" + ability.shortName() + "|" + Words.id(ability) + ")\\b", riders[0])
                        .isPresent())
                .toList();
        for (String rider : Arrays.asList(riders).subList(1, riders.length)) {
            Optional<MatchResult> dice = BlockWording.find("[0-9]{1,2}(d[0-9]{1,2})?", rider);
            List<DamageType> types = BlockWording.mentioned(DamageType.class, rider);
            if (dice.isPresent() && !types.isEmpty()) {
                extras.add(new ExtraDamageRule(
                        Formula.parse(dice.get().group()), types.get(0), BonusType.UNTYPED, new Always()));
            } else {
                draft.skip(printed.name(), rider.strip());
            }
        }
        if (!drained.isEmpty()) {
            extras.add(new TriggeredEffectsRule(
                    Moment.HIT,
                    100,
                    0,
                    Formula.of(0),
                    new Always(),
                    List.of(new AbilityDamageEffect(drained.get(0), Formula.parse(printed.dice()), false))));
        } else if (printed.dice().equals("0") && !riders[0].isBlank()) {
            draft.skip(printed.name(), riders[0].strip());
        } else if (printed.dice().equals("0") && printed.bonus() == 0 && riders.length == 1) {
            draft.skip(printed.name(), "no damage is printed");
        } else if (riders[0]
                .replaceAll("(?i)\\b(crit\\w*|" + DAMAGE_TYPES + ")\\b", "")
                .matches("(?s).*\\p{L}{3}.*")) {
            draft.skip(printed.name(), riders[0].strip());
        }
        if (model.filter(weapon -> AttackList.resized(weapon.damage(), size)
                                .toString()
                                .equals(printed.dice()))
                        .isPresent()
                && printed.enhancement() == 0
                && printed.count() == 1
                && extras.isEmpty()
                && (printed.opens() || !printed.first())) {
            if (!draft.creature().equipment().contains(ref.get())) {
                draft.add(Creature::equipment, Creature::withEquipment, ref.get());
            }
            return;
        }
        if (printed.ranged() && model.isEmpty()) {
            draft.skip("Assumed", "a range increment of " + INCREMENT + " feet for " + printed.name());
        }
        Weapon weapon = weapon(printed, model, riders[0]);
        weapon = drained.isEmpty() ? weapon : weapon.withDamage(Formula.of(0));
        NaturalAttack.Role role = role(printed, model.isPresent(), alone, lead);
        draft.add(
                Creature::naturalAttacks,
                Creature::withNaturalAttacks,
                new NaturalAttack(
                        printed.name(),
                        printed.count(),
                        role,
                        false,
                        new Always(),
                        0,
                        weapon,
                        printed.enhancement(),
                        List.copyOf(extras)));
    }

    private static NaturalAttack.Role role(Printed printed, boolean manufactured, boolean alone, Printed lead) {
        if (printed.opens() && (printed.iterates() || manufactured)) {
            return NaturalAttack.Role.WEAPON;
        }
        if (alone && !printed.first()) {
            return NaturalAttack.Role.ALONE;
        }
        return printed.opens() || printed.attack() >= lead.attack()
                ? NaturalAttack.Role.PRIMARY
                : NaturalAttack.Role.SECONDARY;
    }

    /** @param notes what follows its dice: a type of damage, a threat range and a multiplier */
    private static Weapon weapon(Printed printed, Optional<Weapon> model, String notes) {
        Weapon weapon = model.orElseGet(() -> Schema.defaults(Weapon.class)
                .withRangeIncrement(printed.ranged() ? INCREMENT : 0)
                .withDamageType(physical(printed.name())));
        weapon = weapon.withDamage(Formula.parse(printed.dice())).withTouch(printed.touch());
        weapon = weapon.withDamageType(BlockWording.mentioned(DamageType.class, notes).stream()
                .findFirst()
                .orElse(weapon.damageType()));
        weapon = weapon.withThreat(BlockWording.find("(1[0-9]) ?- ?20", notes)
                .filter(unused -> model.isEmpty())
                .map(match -> BlockWording.number(match.group(1)))
                .orElse(weapon.threat()));
        return weapon.withMultiplier(BlockWording.find("x ?([2-6])", notes)
                .map(match -> BlockWording.number(match.group(1)))
                .orElse(weapon.multiplier()));
    }

    /** A stat block does not print this, but the reference gives it for each kind of natural weapon. */
    private static DamageType physical(String name) {
        return name.matches("(?i).*(bite|gore|sting|horn|spike|tusk|quill|arrow).*")
                ? DamageType.PIERCING
                : name.matches("(?i).*(claw|talon|rake|blade|sword|axe).*")
                        ? DamageType.SLASHING
                        : DamageType.BLUDGEONING;
    }

    /** To be called once everything else has been read. */
    void reconcile() {
        CreatureSheet sheet = draft.sheet();
        for (Printed printed : kept) {
            sheet.attacks().stream()
                    .filter(with -> BlockWording.plain(with.name()).equals(BlockWording.plain(printed.name()))
                            && with.ranged() == printed.ranged())
                    .findFirst()
                    .ifPresent(with -> {
                        AttackBonuses.Swing swing = AttackBonuses.Swing.single(with, Set.of());
                        Situation now = swing.in(sheet.atRest()).facing(sheet.atRest(), Integer.MAX_VALUE);
                        if (now.flagged(Flag.KEEN)
                                && printed.rest()
                                        .matches("(?s).*\\b" + with.weapon().threat() + " ?- ?20.*")) {
                            // The printed range already has the feat in it.
                            draft.set(
                                    Creature::withNaturalAttacks,
                                    draft.creature().naturalAttacks().stream()
                                            .map(attack -> attack.name().equals(printed.name())
                                                    ? attack.withWeapon(attack.weapon()
                                                            .withThreat((attack.weapon()
                                                                                    .threat()
                                                                            + 22)
                                                                    / 2))
                                                    : attack)
                                            .toList());
                        }
                        draft.adjust(
                                with.ranged() ? PublishedStat.RANGED_ATTACK : PublishedStat.MELEE_ATTACK,
                                printed.attack(),
                                AttackBonuses.attack(now, swing).total(),
                                with.name());
                        draft.adjust(
                                with.ranged() ? PublishedStat.RANGED_DAMAGE : PublishedStat.MELEE_DAMAGE,
                                printed.bonus(),
                                with.weapon().damage().isZero()
                                        ? printed.bonus()
                                        : AttackBonuses.damage(now, with).total(),
                                with.name());
                    });
        }
    }
}
