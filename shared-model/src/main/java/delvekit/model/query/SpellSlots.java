package delvekit.model.query;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.rule.GrantsSpellRule;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.TallyCounter;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a caster pays for a spell: a prepared slot, any slot, or power points. */
public final class SpellSlots {
    /**
     * One way to pay.
     *
     * @param key what its use is tallied under
     * @param left in slots or points
     */
    public record Purse(Caster with, Tally.Sort sort, String key, int left, int price) {
        private static final int AT_WILL = 99;

        int casts() {
            return left / price;
        }
    }

    /** By what has been spent, and then by the spell and the way of casting it. */
    private record Known(Map<String, Map<Object, Optional<Purse>>> purses) {}

    private static final int MOST_KNOWN = 512;

    private final World world;
    private final Actor caster;
    private final Ref<Spell> ref;
    private final Spell spell;
    private final CastingChoices how;

    public SpellSlots(World world, Actor caster, Ref<Spell> ref, CastingChoices how) {
        this.world = world;
        this.caster = caster;
        this.ref = ref;
        this.how = how;
        spell = world.module().find(Kind.SPELL, ref).orElseThrow();
    }

    /** The level that it is paid for at, with metamagic and whatever else changes that. */
    private int level(ClassLevels with) {
        return Math.max(0, Spellcasting.level(caster.sheet(), ref, spell, with) + raised());
    }

    private int raised() {
        return world.module().findAll(Kind.FEAT, how.metamagic()).stream()
                .mapToInt(Feat::metamagic)
                .sum();
    }

    private int free(ClassLevels with, int slot) {
        return Spellcasting.openSlots(caster.sheet(), with, slot)
                - caster.tallies().sum(Tally.Sort.SLOTS, with.ref() + " " + slot + " ");
    }

    /** Whose tallies count a purse. The party's charges are counted on its first hero, since its items change hands. */
    public static Actor payer(World world, Actor user, Tally.Sort sort) {
        return sort == Tally.Sort.CHARGES && user.isHero() ? world.awake().get(0) : user;
    }

    private Stream<Purse> purses(GrantedRule<GrantsSpellRule> grant) {
        GrantsSpellRule rule = grant.rule();
        CreatureSheet sheet = caster.sheet();
        int spellLevel = Spellcasting.level(rule, spell);
        if (rule.payment() == GrantsSpellRule.Payment.DOMAIN_SLOT
                || rule.payment() == GrantsSpellRule.Payment.ANY_SLOT) {
            boolean domain = rule.payment() == GrantsSpellRule.Payment.DOMAIN_SLOT;
            return Spellcasting.casters(sheet).stream()
                    .filter(with -> how.augment() == 0
                            && (domain || Spellcasting.sources(sheet, spell).contains(with)))
                    .flatMap(with -> IntStream.rangeClosed(spellLevel + raised(), Spellcasting.HIGHEST_LEVEL)
                            .mapToObj(slot -> {
                                String key = with.ref() + (domain ? " domain " + slot : " " + slot + " for " + ref);
                                return new Purse(
                                        Caster.of(with, spellLevel),
                                        Tally.Sort.SLOTS,
                                        key,
                                        Math.max(
                                                0,
                                                !domain
                                                        ? free(with, slot)
                                                        : Spellcasting.hasDomainSlot(sheet, with, slot)
                                                                ? 1 - spent(key)
                                                                : 0),
                                        1);
                            }));
        }
        boolean charged = rule.payment() == GrantsSpellRule.Payment.CHARGES;
        Tally.Sort sort = charged ? Tally.Sort.CHARGES : Tally.Sort.USES;
        String key = charged && !grant.origin().isEmpty()
                ? grant.origin()
                : grant.source() + (charged ? "" : (rule.quickened() ? " quickened " : " ") + ref);
        int level = sheet.atRest().value(rule.casterLevel(), grant.level());
        Optional<ClassLevels> own =
                Spellcasting.sources(sheet, spell).stream().findFirst().filter(unused -> charged);
        Caster with = new Caster(
                Ref.none(),
                Math.max(level, own.map(Spellcasting::casterLevel).orElse(0)),
                own.map(each -> each.in().casting().ability()).orElse(Ability.CHARISMA),
                spellLevel,
                false,
                manner(grant),
                sheet.atRest().value(rule.difficulty(), grant.level()));
        int left = rule.uses().isZero()
                ? Purse.AT_WILL
                : sheet.atRest().value(rule.uses(), grant.level())
                        - payer(world, caster, sort).tallies().get(sort, key);
        return how.metamagic().isEmpty() && how.augment() == 0
                ? Stream.of(new Purse(
                        with, sort, rule.uses().isZero() ? "" : key, Math.max(0, left), charged ? rule.price() : 1))
                : Stream.empty();
    }

    private Set<Circumstance> manner(GrantedRule<GrantsSpellRule> grant) {
        return Stream.of(
                        Optional.of(Circumstance.FROM_AN_ITEM)
                                .filter(unused -> caster.equipment().contains(Ref.<Item>to(grant.origin()))),
                        Optional.of(Circumstance.QUICKENED)
                                .filter(unused -> grant.rule().quickened()),
                        Optional.of(Circumstance.ON_ITSELF)
                                .filter(unused -> grant.rule().selfOnly()))
                .flatMap(Optional::stream)
                .collect(Collectors.toSet());
    }

    /** The tally of the slot that it was last cast from today, if it was. */
    public Optional<String> spentSlot() {
        return caster.tallies().all(Tally.Sort.SLOTS).stream()
                .filter(key -> key.endsWith(" " + ref) && !key.contains(" for "))
                .reduce((first, last) -> last);
    }

    private Stream<GrantedRule<GrantsSpellRule>> grants(boolean first) {
        return caster.sheet().atRest().holding(GrantsSpellRule.class).stream()
                .filter(grant -> grant.rule().spell().equals(ref)
                        && first
                                == (grant.rule().payment() == GrantsSpellRule.Payment.DOMAIN_SLOT
                                        || grant.rule().payment() == GrantsSpellRule.Payment.USES_A_DAY));
    }

    /** What it is cast with, whether or not anything is left to pay with. */
    public Optional<Caster> with(Ref<CharacterClass> in) {
        return purses().map(Purse::with).filter(with -> with.in().equals(in)).findFirst();
    }

    private int spent(String key) {
        return caster.tallies().get(Tally.Sort.SLOTS, key);
    }

    private Stream<Purse> purses(ClassLevels with) {
        CreatureSheet sheet = caster.sheet();
        int level = level(with);
        CharacterClass.Style style = with.in().casting().style();
        if (style == CharacterClass.Style.POWER_POINTS) {
            int price = Math.max(1, 2 * level - 1) + how.augment();
            String key = with.ref() + " points";
            return Spellcasting.slots(sheet, with, Spellcasting.level(sheet, ref, spell, with))
                                            .total()
                                    == 0
                            || price > Spellcasting.casterLevel(with)
                    ? Stream.empty()
                    : Stream.of(new Purse(
                            Caster.of(with, with.levelOf(spell)),
                            Tally.Sort.SLOTS,
                            key,
                            Math.max(0, Spellcasting.points(sheet, with).total() - spent(key)),
                            price));
        }
        return IntStream.rangeClosed(level, Spellcasting.HIGHEST_LEVEL).mapToObj(slot -> {
            String key = with.ref() + " " + slot;
            int free = free(with, slot);
            // Metamagic is added as the spell is cast, so it takes whatever slot of the higher level is left.
            boolean bound =
                    style == CharacterClass.Style.PREPARED && how.metamagic().isEmpty();
            return new Purse(
                    Caster.of(with, with.levelOf(spell)),
                    Tally.Sort.SLOTS,
                    key + " " + ref,
                    Math.max(
                            0,
                            bound
                                    ? Math.min(
                                            free,
                                            Collections.frequency(Spellcasting.prepared(sheet, with, slot), ref)
                                                    - spent(key + " " + ref))
                                    : free),
                    1);
        });
    }

    /** What could serve nothing else is spent first, and charges and other spells' slots last. */
    private Stream<Purse> purses() {
        Stream<Purse> known = caster.creature().spells().contains(ref)
                ? Spellcasting.sources(caster.sheet(), spell).stream().flatMap(this::purses)
                : Stream.empty();
        return Stream.of(
                        grants(true).flatMap(this::purses), known, grants(false).flatMap(this::purses))
                .flatMap(each -> each);
    }

    /** How many more times it could be cast today. */
    public int casts() {
        // A slot that holds the spell could also be given up for it, and counts once.
        return purses()
                .collect(Collectors.toMap(purse -> purse.key().replace(" for ", " "), Purse::casts, Math::max))
                .values()
                .stream()
                .mapToInt(Integer::intValue)
                .sum();
    }

    /** It follows from the caster's sheet and what it has spent, and the computer asks it of every spell at every turn. */
    public Optional<Purse> next() {
        TallyCounter payer = payer(world, caster, Tally.Sort.CHARGES).tallies();
        Map<String, Map<Object, Optional<Purse>>> bySpending = caster.sheet()
                .derive(Known.class, () -> new Known(new ConcurrentHashMap<>()))
                .purses();
        if (bySpending.size() > MOST_KNOWN) {
            bySpending.clear();
        }
        return bySpending
                .computeIfAbsent(
                        payer.any(Tally.Sort.CHARGES)
                                ? caster.tallies().spending() + "/" + payer.spending()
                                : caster.tallies().spending(),
                        unused -> new ConcurrentHashMap<>())
                .computeIfAbsent(
                        how.metamagic().isEmpty() && how.augment() == 0
                                ? ref
                                : List.of(ref, how.metamagic(), how.augment()),
                        unused -> purses().filter(purse -> purse.casts() > 0).findFirst());
    }

    public boolean canPay() {
        return next().isPresent();
    }

    /** Exactly why it cannot be paid for, if it cannot. */
    Optional<Text> refusal() {
        if (how.metamagic().isEmpty() && how.augment() == 0 && canPay()) {
            return Optional.empty();
        }
        List<ClassLevels> sources = Spellcasting.sources(caster.sheet(), spell);
        String name = caster.name();
        if (!caster.creature().spells().contains(ref) && caster.sheet().feats().containsAll(how.metamagic())) {
            return canPay()
                    ? Optional.empty()
                    : Optional.of(purses().findFirst()
                            .map(purse -> purse.sort() == Tally.Sort.CHARGES
                                    ? Refusal.HAS_NO_CHARGES_LEFT
                                    : purse.sort() == Tally.Sort.USES
                                            ? Refusal.NO_USES_LEFT_TODAY
                                            : Refusal.HAS_NO_SPELL_SLOTS_LEFT.with(
                                                    name, purse.with().spellLevel() + raised()))
                            .orElse(Refusal.SPELL_CANNOT_BE_ALTERED));
        }
        if (sources.isEmpty()) {
            return Optional.of(Refusal.HAS_NO_CLASS_THAT_CASTS_SPELLS.with(name));
        }
        ClassLevels with = sources.get(0);
        CharacterClass.Casting casting = with.in().casting();
        int level = level(with);
        int own = Spellcasting.level(caster.sheet(), ref, spell, with);
        if (how.metamagic().stream().anyMatch(feat -> !caster.sheet().feats().contains(feat))) {
            return Optional.of(Refusal.LACKS_THAT_METAMAGIC_FEAT.with(name));
        }
        if (how.augment() > 0 && (casting.style() != CharacterClass.Style.POWER_POINTS || !spell.augments())) {
            return Optional.of(Refusal.CANNOT_BE_AUGMENTED.with(spell.shownName()));
        }
        if (next().isPresent()) {
            return Optional.empty();
        }
        if (caster.sheet().score(casting.ability()).total() < 10 + own) {
            return Optional.of(Refusal.NEEDS_AND_HAS.with(
                    Words.label(casting.ability()),
                    (10 + own),
                    name,
                    caster.sheet().score(casting.ability()).total()));
        }
        if (casting.style() == CharacterClass.Style.POWER_POINTS
                && Spellcasting.slots(caster.sheet(), with, own).total() > 0) {
            return Optional.of(purses(with)
                    .findFirst()
                    .map(purse -> Refusal.COSTS_POWER_POINTS.with(purse.price(), name, purse.left()))
                    .orElse(Refusal.MAY_SPEND_AT_MOST_POWER_POINTS.with(name, Spellcasting.casterLevel(with))));
        }
        if (level > Spellcasting.HIGHEST_LEVEL
                || Spellcasting.slots(caster.sheet(), with, level).total() == 0) {
            return Optional.of(Refusal.TAKES_LEVEL_SLOT.with(level, name));
        }
        boolean prepared = casting.style() == CharacterClass.Style.PREPARED
                && how.metamagic().isEmpty();
        return Optional.of(
                !prepared
                        ? Refusal.HAS_NO_SPELL_SLOTS_LEFT.with(name, level)
                        : IntStream.rangeClosed(0, Spellcasting.HIGHEST_LEVEL)
                                        .anyMatch(slot -> Spellcasting.prepared(caster.sheet(), with, slot)
                                                .contains(ref))
                                ? Refusal.HAS_CAST_EVERY_THAT_WAS_PREPARED_TODAY.with(name, spell.shownName())
                                : Refusal.HAS_NOT_PREPARED.with(name, spell.shownName()));
    }
}
