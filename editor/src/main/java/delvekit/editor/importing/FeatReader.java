package delvekit.editor.importing;

import delvekit.model.content.Ability;
import delvekit.model.content.BonusType;
import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Race;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.item.Item;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.InvolvesKeyword;
import delvekit.model.content.rule.DamageImmunityRule;
import delvekit.model.content.rule.DamageReductionRule;
import delvekit.model.content.rule.KeywordImmunityRule;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.content.rule.RegenerationRule;
import delvekit.model.content.rule.ResistanceRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.content.rule.VulnerabilityRule;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads feats, special attacks and qualities, and the parts of armor class. */
final class FeatReader {
    private final CreatureDraft draft;
    private final StatBlockText block;
    private final GameModule module;

    FeatReader(CreatureDraft draft) {
        this.draft = draft;
        block = draft.block;
        module = draft.module;
    }

    void feats() {
        for (String item : BlockWording.items(block.row(BlockRow.FEATS) + "," + block.row(BlockRow.EPIC_FEATS))) {
            String marked = item.replaceFirst("(?i)\\s*(\\(b\\)|\\[b]|(?<=[ )])b)$", "");
            String name = marked.replaceFirst("\\s*\\(.*", "").replaceFirst("(?i)\\s+x ?[0-9]+$", "");
            Optional<Ref<Feat>> plain = BlockWording.named(module, Kind.FEAT, name);
            // A bonus feat's superscript B is pasted as a last letter.
            Optional<Ref<Feat>> found =
                    plain.or(() -> BlockWording.named(module, Kind.FEAT, name.replaceFirst("(?i)b$", "")));
            boolean bonus = plain.isEmpty() || !marked.equals(item);
            if (found.isEmpty()) {
                draft.skip("Feat", item);
                continue;
            }
            Feat feat = module.find(Kind.FEAT, found.get()).orElseThrow();
            int times = BlockWording.find("(?:\\( ?x?|x ?)([1-9][0-9]?)\\b", marked)
                    .map(match -> BlockWording.number(match.group(1)))
                    .orElse(1);
            List<String> weapons = !feat.perWeapon()
                    ? Collections.nCopies(feat.repeatable() ? times : 1, "")
                    : BlockWording.find("\\((.*)\\)", marked)
                            .map(match -> BlockWording.items(match.group(1).toLowerCase(Locale.ROOT)))
                            .orElse(List.of(""));
            weapons.forEach(weapon ->
                    draft.add(Creature::feats, Creature::withFeats, new Creature.Pick(found.get(), weapon, bonus)));
        }
    }

    void specials() {
        List<String> items = new ArrayList<>();
        // "Immunity to acid, cold, and poison" is one quality, though it has commas.
        for (String item :
                BlockWording.items(block.row(BlockRow.SPECIAL_ATTACKS) + "," + block.row(BlockRow.SPECIAL_QUALITIES))) {
            int last = items.size() - 1;
            boolean listed = last >= 0
                    && items.get(last).matches("(?i)(immun|resist|vulnera).*")
                    && !items.get(last).matches("(?i).*,\\s*and .*")
                    && (item.matches("(?i)and .*")
                            || (item.matches("(?i)[a-z-]+( [0-9]+)?( and .*)?")
                                    && isHarm(item.replaceFirst("[ ].*", ""))));
            if (listed) {
                items.set(last, items.get(last) + ", " + item);
            } else {
                items.add(item);
            }
        }
        // The short layout repeats, among its options, the feats that it also lists.
        Set<String> feats = BlockWording.items(block.row(BlockRow.FEATS)).stream()
                .map(BlockWording::plain)
                .collect(Collectors.toSet());
        items.stream()
                .distinct()
                .filter(item -> !(feats.contains(BlockWording.plain(item)) && Character.isUpperCase(item.charAt(0))))
                .forEach(this::special);
    }

    private boolean isHarm(String word) {
        return !BlockWording.mentioned(DamageType.class, word).isEmpty()
                || BlockWording.named(module, Kind.KEYWORD, word).isPresent()
                || word.matches("(?i)petrification|polymorph");
    }

    private void special(String item) {
        String text = item.toLowerCase(Locale.ROOT);
        Optional<Integer> amount =
                BlockWording.find("[0-9]{1,3}", text).map(match -> BlockWording.number(match.group()));
        List<DamageType> types = BlockWording.mentioned(DamageType.class, text);
        if (text.matches("(damage reduction|dr) .*") && amount.isPresent()) {
            String by = text.replaceFirst("^[^/]*", "");
            draft.add(
                    Creature::rules,
                    Creature::withRules,
                    new DamageReductionRule(
                            Formula.of(amount.get()),
                            by.matches("/\\+[0-9].*")
                                    ? List.of(DamageQuality.MAGIC)
                                    : BlockWording.mentioned(DamageQuality.class, by),
                            by.contains(" and ")));
        } else if (text.matches("(spell resistance|sr) .*") && amount.isPresent()) {
            draft.add(
                    Creature::rules,
                    Creature::withRules,
                    modifier(Stat.SPELL_RESISTANCE, amount.get(), BonusType.UNTYPED));
        } else if (text.startsWith("fast healing") && amount.isPresent()) {
            draft.add(
                    Creature::rules, Creature::withRules, modifier(Stat.FAST_HEALING, amount.get(), BonusType.UNTYPED));
        } else if (text.startsWith("regeneration") && amount.isPresent()) {
            draft.add(
                    Creature::rules,
                    Creature::withRules,
                    Schema.defaults(RegenerationRule.class).withAmount(Formula.of(amount.get())));
            draft.skip("Assumed", "fire and acid stop its regeneration");
        } else if (text.contains("turn resistance")
                && amount.isPresent()
                && module.entry(Kind.KEYWORD, "turning").isPresent()) {
            draft.rule(
                    "turn resistance",
                    new ModifierRule(
                            Stat.HIT_DICE_AGAINST_EFFECTS,
                            Formula.of(amount.get()),
                            BonusType.UNTYPED,
                            new InvolvesKeyword(Ref.to("turning"))));
        } else if (text.contains("resist") && amount.isPresent() && !types.isEmpty()) {
            types.forEach(type -> draft.add(
                    Creature::rules,
                    Creature::withRules,
                    new ResistanceRule(
                            type,
                            Formula.of(BlockWording.find(Words.plain(type) + "[^0-9]*([0-9]{1,3})", text)
                                    .map(match -> BlockWording.number(match.group(1)))
                                    .orElse(amount.get())))));
        } else if (text.startsWith("vulnerab") && !types.isEmpty()) {
            types.forEach(type -> draft.add(Creature::rules, Creature::withRules, new VulnerabilityRule(type)));
        } else if (text.endsWith(" immunity") && isHarm(text.replace(" immunity", ""))) {
            immunity(text.replace(" immunity", ""));
        } else if (text.startsWith("immun")) {
            BlockWording.items(text.replaceFirst("immun\\w+( to)?", "").replace(" and ", ","))
                    .forEach(this::immunity);
        } else if (!text.endsWith(" traits")
                || (BodyReader.type(module, text).isEmpty()
                        && BlockWording.named(module, Kind.TRAIT, text.replace(" traits", " subtype"))
                                .isEmpty())) {
            race(text)
                    .ifPresentOrElse(
                            race -> draft.add(
                                    Creature::rules,
                                    Creature::withRules,
                                    new RuleGroup(
                                            race.name(), Lists.without(race.rules(), FeatReader::isInItsNumbers))),
                            () -> trait(item));
        }
    }

    private Optional<Race> race(String text) {
        return Optional.of(text)
                .filter(words -> words.endsWith(" traits"))
                .flatMap(words -> BlockWording.named(
                        module,
                        Kind.RACE,
                        words.replace(" traits", "").replace("elven", "elf").replace("dwarven", "dwarf")))
                .flatMap(ref -> module.find(Kind.RACE, ref));
    }

    private static boolean isInItsNumbers(Rule rule) {
        return rule instanceof ModifierRule modifier
                && Stream.of(Ability.values()).anyMatch(ability -> ability.stat() == modifier.stat());
    }

    private void immunity(String to) {
        List<DamageType> types = BlockWording.mentioned(DamageType.class, to);
        types.forEach(type -> draft.add(Creature::rules, Creature::withRules, new DamageImmunityRule(type)));
        if (types.isEmpty()) {
            BlockWording.named(module, Kind.KEYWORD, to.replaceFirst(" (effects|attacks)$", ""))
                    .ifPresentOrElse(
                            keyword ->
                                    draft.add(Creature::rules, Creature::withRules, new KeywordImmunityRule(keyword)),
                            () -> draft.skip("Immunity", to));
        }
    }

    private void trait(String item) {
        Optional<Ref<Trait>> trait = BlockWording.named(
                        module, Kind.TRAIT, item.replaceFirst("\\s*[-+(0-9].*(?<=[0-9.)t])$", ""))
                .or(() -> BlockWording.named(module, Kind.TRAIT, item.replaceFirst("\\s*[+(0-9].*", "")))
                .filter(ref -> module.find(Kind.TRAIT, ref)
                        .filter(found -> found.keywords().isEmpty())
                        .isPresent());
        // A class's features, and a feat, are often listed among the qualities too.
        boolean known = draft.sheet().classes().stream()
                        .flatMap(levels -> levels.in().features().stream())
                        .anyMatch(feature -> draft.names(item, feature.name()))
                || BlockWording.named(module, Kind.FEAT, item)
                        .filter(draft.sheet().feats()::contains)
                        .isPresent()
                || (item.equalsIgnoreCase("flight") && draft.creature().body().fly() > 0);
        if (trait.isEmpty() && !known) {
            draft.skip("Special", item);
        }
        trait.filter(ref -> !known && !draft.creature().traits().contains(ref))
                .ifPresent(ref -> draft.add(Creature::traits, Creature::withTraits, ref));
    }

    /** Natural armor and gear are inputs. Size and Dexterity are not, so their printed parts are passed over. */
    void armor() {
        String row = block.row(BlockRow.ARMOR_CLASS);
        // Its parts come before the touch and flat-footed numbers, or in the short layout after them.
        String parts = Stream.of(row.replaceFirst("(?i)touch.*", ""), row)
                .flatMap(text -> BlockWording.find("\\(([-+ ][ 0-9].*?)\\)(?=[^()]*(?:\\(|$))", text).stream())
                .map(match -> match.group(1))
                .findFirst()
                .orElse("");
        if (parts.isEmpty()) {
            unprintedArmor(row);
        }
        for (MatchResult part : BlockWording.all(
                "([-+] ?[0-9]{1,3}) *((?:\\+[0-9] )?[a-z][^,]*?)\\s*(?=,|$| [-+][0-9]+ [a-z])", parts)) {
            int amount = BlockWording.number(part.group(1));
            String what = part.group(2).toLowerCase(Locale.ROOT);
            if (what.matches("natural( armou?r)?")) {
                draft.set(Creature::withNaturalArmor, Math.max(0, Math.min(99, amount)));
            } else if (!what.matches("size|dex\\w*|wis\\w*")
                    || (what.startsWith("wis")
                            && draft.sheet().atRest().bonus(Stat.ARMOR_CLASS).terms().stream()
                                    .noneMatch(term -> term.amount() >= amount))) {
                gear(what, amount);
            }
        }
    }

    /** What a touch attack ignores is armor: that among its possessions, and for the rest its hide or whatever else it wears. */
    private void unprintedArmor(String row) {
        int left = BlockWording.after("^", row)
                .flatMap(whole -> BlockWording.after("touch", row).map(touch -> whole - touch))
                .orElse(0);
        for (String owned : block.unread().stream()
                .filter(text -> text.matches("(?i)(possessions|equipment|(other )?gear)\\b.*"))
                .flatMap(text -> BlockWording.items(text.replaceFirst("(?i)^(other )?\\w+:?", "")).stream())
                .toList()) {
            int plus = BlockWording.find("^\\+([1-9])", owned)
                    .map(match -> BlockWording.number(match.group(1)))
                    .orElse(0);
            int amount = worn(owned.toLowerCase(Locale.ROOT))
                    .map(each -> each.getValue().armor().bonus() + plus)
                    .orElse(0);
            if (amount > 0 && amount <= left) {
                gear(owned.toLowerCase(Locale.ROOT).replaceFirst("\\.$", ""), amount);
                left -= amount;
            }
        }
        if (left > 0 && left < 100) {
            boolean monster = draft.sheet().classes().stream()
                    .anyMatch(classLevels -> classLevels.in().isMonsterType());
            if (monster) {
                draft.set(Creature::withNaturalArmor, left);
            } else {
                gear("armor", left);
            }
            draft.skip(
                    "Assumed",
                    Words.signed(left) + (monster ? " natural armor" : " armor")
                            + ", which its touch armor class leaves out");
        }
    }

    private Optional<Map.Entry<Ref<Item>, Item>> worn(String what) {
        Set<String> words =
                Set.copyOf(Arrays.asList(BlockWording.plain(what + " armor").split(" ", -1)));
        // "Heavy steel shield" is a Heavy Shield: the item whose every word is there, and that has most of them.
        return module.all(Kind.ITEM).entrySet().stream()
                .filter(each -> each.getValue().armor().bonus() > 0
                        && each.getValue().enhancement() == 0
                        && !each.getValue().cursed()
                        && words.containsAll(Arrays.asList(
                                BlockWording.plain(each.getValue().name()).split(" ", -1))))
                .max(Comparator.comparingInt(
                        each -> each.getValue().name().replace(" Armor", "").length()));
    }

    private void gear(String what, int amount) {
        Optional<Map.Entry<Ref<Item>, Item>> worn =
                worn(what).filter(each -> each.getValue().armor().bonus() <= amount && !what.contains("mithral"));
        worn.ifPresent(each -> draft.add(Creature::equipment, Creature::withEquipment, each.getKey()));
        if (worn.filter(each -> each.getValue().armor().bonus() == amount).isPresent()) {
            return;
        }
        BonusType type = what.matches(".*(shield|buckler).*")
                ? BonusType.SHIELD
                : what.matches(".*natural.*")
                        ? BonusType.NATURAL_ARMOR
                        : what.matches(".*protection.*")
                                ? BonusType.DEFLECTION
                                : worn.isPresent()
                                                || what.matches(".*(armou?r|barding|mail|plate|shirt|leather|hide).*")
                                        ? BonusType.ARMOR
                                        : BlockWording.mentioned(BonusType.class, what).stream()
                                                .findFirst()
                                                .orElse(BonusType.UNTYPED);
        draft.rule(what, modifier(Stat.ARMOR_CLASS, amount, type));
    }

    private static Rule modifier(Stat stat, int amount, BonusType type) {
        return new ModifierRule(stat, Formula.of(amount), type, new Always());
    }
}
