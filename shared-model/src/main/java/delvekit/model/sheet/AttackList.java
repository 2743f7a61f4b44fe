package delvekit.model.sheet;

import delvekit.model.content.DamageQuality;
import delvekit.model.content.Keyword;
import delvekit.model.content.Size;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.EnlargesWeaponRule;
import delvekit.model.content.rule.GrantsAttackRule;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Works out a creature's attacks from what it holds and what it was born with. */
public final class AttackList {
    private static final NaturalAttack FISTS = Schema.read(
            NaturalAttack.class,
            "{\"name\": \"Unarmed strike\", \"role\": \"unarmed\", \"weapon\": {\"damage\": \"1d3\", \"damageType\": \"bludgeoning\", \"grip\": \"light\"}}");
    private static final List<String> GROWTH =
            List.of("1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6", "8d6", "12d6");
    private static final List<String> HEAVY_GROWTH = List.of("1d10", "2d8", "3d8", "4d8", "6d8", "8d8", "12d8");
    private static final Map<String, String> LARGER = Map.of("2d4", "2d6", "1d12", "3d6", "2d10", "4d8");
    private static final Map<String, String> SMALLER =
            Map.of("2d4", "1d6", "1d12", "1d10", "2d6", "1d10", "1d10", "1d8", "2d10", "2d8");
    private static final int EPIC_ENHANCEMENT = 6;
    private final GameModule module;
    private final ActiveMagic magic;
    private final RuleBook rules;
    private final Size size;
    /** Sizes that it has grown in play. */
    private final int grown;

    private final int level;
    private final List<AttackProfile> attacks = new ArrayList<>();

    /** It adds the rules of each attack to the rule book. */
    AttackList(ActiveMagic magic, RuleBook rules, Size size, int grown, int level) {
        module = magic.module();
        this.magic = magic;
        this.grown = grown;
        this.rules = rules;
        this.size = size;
        this.level = level;
    }

    /** Damage for a Medium creature, as one of another size deals it. Dice that are not on the table stay as they are. */
    public static Formula resized(Formula medium, Size size) {
        String dice = medium.toString().strip();
        for (int step = 0; step < Math.abs(size.step()); step++) {
            List<String> ladder = GROWTH.contains(dice) ? GROWTH : HEAVY_GROWTH;
            int next = ladder.indexOf(dice) + Integer.signum(size.step());
            dice = (size.step() > 0 ? LARGER : SMALLER)
                    .getOrDefault(
                            dice, ladder.contains(dice) && next >= 0 && next < ladder.size() ? ladder.get(next) : dice);
        }
        return Formula.parse(dice);
    }

    List<AttackProfile> attacks(Creature creature, List<Ref<Item>> equipment) {

        int offHand = equipment.lastIndexOf(creature.offHand());
        for (int i = 0; i < equipment.size(); i++) {
            wield(equipment.get(i), i == offHand && attacks.stream().anyMatch(attack -> !attack.ranged()), equipment);
        }
        Map<String, NaturalAttack> granted = new LinkedHashMap<>();
        rules.<GrantsAttackRule>find(GrantsAttackRule.class).stream()
                .filter(grant ->
                        !grant.rule().fallback() || creature.naturalAttacks().isEmpty())
                .forEach(grant ->
                        granted.put(grant.rule().attack().name(), grant.rule().attack()));
        creature.naturalAttacks().forEach(attack -> {
            granted.remove(attack.name());
            grow(attack, Size.MEDIUM.plus(grown));
        });
        granted.values().forEach(attack -> grow(attack, size));
        if (attacks.stream().allMatch(AttackProfile::ranged)) {
            grow(FISTS, size);
        }
        return attacks.stream().map(this::enlarged).toList();
    }

    private AttackProfile enlarged(AttackProfile with) {
        int steps = rules.<EnlargesWeaponRule>find(EnlargesWeaponRule.class).stream()
                .filter(grant -> grant.scope().isEmpty() || with.answersTo(grant.scope()))
                .mapToInt(grant -> grant.rule().steps())
                .sum();
        return steps == 0
                ? with
                : with.withWeapon(with.weapon().withDamage(resized(with.weapon().damage(), Size.MEDIUM.plus(steps))));
    }

    private void wield(Ref<Item> ref, boolean offHand, List<Ref<Item>> equipment) {
        Item item = magic.item(ref).orElse(null);
        if (item == null) {
            return;
        }
        for (Weapon weapon : item.attacks()) {
            Ref<Item> shot = equipment.stream()
                    .filter(each -> module.find(Kind.ITEM, each)
                            .filter(found -> found.slot() == Item.Slot.AMMUNITION
                                    && found.keywords().contains(weapon.ammunition()))
                            .isPresent())
                    .findFirst()
                    .orElse(Ref.none());
            List<Item> parts = Lists.plus(magic.item(shot).stream().toList(), item);
            int enhancement = parts.stream().mapToInt(Item::enhancement).max().orElse(0);
            List<Ref<Keyword>> keywords = parts.stream()
                    .flatMap(part -> Stream.concat(
                            part.keywords().stream(),
                            module.findAll(Kind.ENCHANTMENT, part.enchantments()).stream()
                                    .flatMap(each -> each.keywords().stream())))
                    .toList();
            attacks.add(new AttackProfile(
                    item.name(),
                    weapon.withDamage(resized(weapon.damage(), size)),
                    offHand && !weapon.ranged() ? AttackProfile.Use.OFF_HAND : AttackProfile.Use.WIELDED,
                    1,
                    enhancement,
                    qualities(
                            weapon,
                            enhancement,
                            parts.stream()
                                    .flatMap(part -> part.qualities().stream())
                                    .toList()),
                    keywords,
                    Stream.concat(
                                    Stream.of("#" + ref, "#" + shot),
                                    module.find(Kind.ITEM, item.base()).map(Item::name).stream())
                            .toList(),
                    ref,
                    shot,
                    false,
                    new Always(),
                    0));
        }
    }

    private void grow(NaturalAttack attack, Size scale) {
        String scope = "##" + attacks.size();
        rules.add(Text.of(attack.name()), level, scope, attack.rules());
        AttackProfile.Use use = switch (attack.role()) {
            case PRIMARY -> AttackProfile.Use.PRIMARY;
            case SECONDARY -> AttackProfile.Use.SECONDARY;
            case WEAPON -> AttackProfile.Use.WIELDED;
            case ALONE -> AttackProfile.Use.ALONE;
            case UNARMED -> AttackProfile.Use.UNARMED;
            case EXTRA -> AttackProfile.Use.EXTRA;
        };
        attacks.add(new AttackProfile(
                attack.name(),
                attack.weapon().withDamage(resized(attack.weapon().damage(), scale)),
                use,
                attack.count(),
                attack.enhancement(),
                qualities(attack.weapon(), attack.enhancement(), List.of()),
                List.of(),
                List.of(scope),
                Ref.none(),
                Ref.none(),
                attack.together(),
                attack.when(),
                attack.reach()));
    }

    private static Set<DamageQuality> qualities(Weapon weapon, int enhancement, List<DamageQuality> materials) {
        Set<DamageQuality> all = EnumSet.noneOf(DamageQuality.class);
        all.addAll(materials);
        Arrays.stream(DamageQuality.values())
                .filter(quality -> quality.name().equals(weapon.damageType().name()))
                .forEach(all::add);
        if (enhancement > 0) {
            all.add(DamageQuality.MAGIC);
        }
        if (enhancement >= EPIC_ENHANCEMENT) {
            all.add(DamageQuality.EPIC);
        }
        return all;
    }
}
