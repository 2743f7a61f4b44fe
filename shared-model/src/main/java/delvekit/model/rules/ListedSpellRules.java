package delvekit.model.rules;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Cost;
import delvekit.model.content.Listed;
import delvekit.model.content.Spell;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Magic;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Casting;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The same questions as {@link SpellRules}, for the spells on a creature's own list. */
public final class ListedSpellRules {
    private ListedSpellRules() {}

    /** Those of its present phase, for whoever is deciding for it. */
    public static List<Listed> entries(World world, Actor caster) {
        List<Listed> all = caster.creature().spellList();
        Listed.Control barred = caster.isControlled() ? Listed.Control.HIDDEN : Listed.Control.ONLY_THEN;
        return all.isEmpty()
                ? all
                : all.stream()
                        .filter(each -> each.control() != barred
                                && (each.phases().isEmpty() || each.phases().contains(caster.phase()))
                                && world.module().find(Kind.SPELL, each.spell()).isPresent())
                        .toList();
    }

    static Optional<Listed> find(World world, Actor caster, String key) {
        return entries(world, caster).stream()
                .filter(each -> each.key().equals(key))
                .findFirst();
    }

    public static Source source(World world, Actor caster, Listed entry, Casting how) {
        Spell spell = world.module().find(Kind.SPELL, entry.spell()).orElseThrow();
        Situation.Deed deed = Situation.Deed.of(entry.spell(), spell, how);
        Ability best = Stream.of(Ability.CHARISMA, Ability.INTELLIGENCE, Ability.WISDOM)
                .max(Comparator.comparingInt(caster.sheet()::modifier))
                .orElseThrow();
        Situation now = Situations.of(world, caster).doing(deed).plus(Circumstance.CASTING, true);
        return new Source(
                caster,
                spell.shownName(),
                "spell",
                entry.level() > 0 ? entry.level() : caster.sheet().level(),
                Magic.saveDifficulty(now, best, spell.level()),
                deed,
                Set.of(Circumstance.CASTING),
                spell.range().isZero());
    }

    static Cost cost(World world, Listed entry) {
        return world.module().find(Kind.SPELL, entry.spell()).orElseThrow().castingTime();
    }

    /** Why it cannot be cast now, wherever it is aimed. */
    public static Optional<Text> unavailable(World world, String actor, String key) {
        return Turn.check(
                world,
                actor,
                caster -> find(world, caster, key)
                        .map(entry -> Turn.unlessFighting(world)
                                .or(() -> Turn.cooling(caster, key))
                                .or(() -> SpellRules.silenced(caster))
                                .or(() -> entry.has(Listed.Mark.INTERRUPTS_ITS_OWN_CAST)
                                        ? Turn.lacksTime(world, caster, cost(world, entry))
                                        : Turn.lacks(world, caster, cost(world, entry))))
                        .orElse(Optional.of(Refusal.DOES_NOT_KNOW_THAT_SPELL.with(caster.name()))));
    }
}
