package delvekit.model.query;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Caches;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    public record Purse(ClassLevels with, String key, int left, int price) {
        int casts() {
            return left / price;
        }
    }

    private record Known(Map<List<Object>, Optional<Purse>> purses) {}

    private static final int MOST_KNOWN = 4096;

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
        int raised = world.module().findAll(Kind.FEAT, how.metamagic()).stream()
                .mapToInt(Feat::metamagic)
                .sum();
        return Math.max(0, Spellcasting.level(caster.sheet(), ref, spell, with) + raised);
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
                            with,
                            key,
                            Math.max(0, Spellcasting.points(sheet, with).total() - spent(key)),
                            price));
        }
        return IntStream.rangeClosed(level, Spellcasting.HIGHEST_LEVEL).mapToObj(slot -> {
            String key = with.ref() + " " + slot;
            int free = Spellcasting.slots(sheet, with, slot).total()
                    - caster.tallies().sum(Tally.Sort.SLOTS, key + " ");
            // Metamagic is added as the spell is cast, so it takes whatever slot of the higher level is left.
            boolean bound =
                    style == CharacterClass.Style.PREPARED && how.metamagic().isEmpty();
            return new Purse(
                    with,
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

    private Stream<Purse> purses() {
        return Spellcasting.sources(caster.sheet(), spell).stream().flatMap(this::purses);
    }

    /** How many more times it could be cast today. */
    public int casts() {
        return purses().mapToInt(Purse::casts).sum();
    }

    /** It follows from the caster's sheet and what it has spent, and the computer asks it of every spell at every turn. */
    public Optional<Purse> next() {
        Map<List<Object>, Optional<Purse>> known = caster.sheet()
                .derive(Known.class, () -> new Known(Caches.bounded(MOST_KNOWN)))
                .purses();

        List<Object> key = List.of(
                ref,
                how.metamagic(),
                how.augment(),
                Lists.without(caster.tallies().saved(), tally -> tally.sort() != Tally.Sort.SLOTS));
        return known.computeIfAbsent(
                key, unused -> purses().filter(purse -> purse.casts() > 0).findFirst());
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
