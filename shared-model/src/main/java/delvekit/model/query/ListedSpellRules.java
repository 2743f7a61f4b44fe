package delvekit.model.query;

import delvekit.model.content.ActionCost;
import delvekit.model.content.creature.ListedSpell;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** The same questions as {@link SpellRules}, for the spells on a creature's own list. */
public final class ListedSpellRules {
    private ListedSpellRules() {}

    /** Those of its present phase, for whoever is deciding for it. */
    public static List<ListedSpell> entries(World world, Actor caster) {
        List<ListedSpell> all = caster.creature().spellList();
        ListedSpell.Control barred = caster.isControlled() ? ListedSpell.Control.HIDDEN : ListedSpell.Control.ONLY_THEN;
        return all.isEmpty()
                ? all
                : Lists.where(
                        all,
                        each -> each.control() != barred
                                && (each.phases().isEmpty() || each.phases().contains(caster.phase()))
                                && world.module().find(Kind.SPELL, each.spell()).isPresent());
    }

    public static Optional<ListedSpell> find(World world, Actor caster, String key) {
        return Lists.first(entries(world, caster), each -> each.key().equals(key));
    }

    public static EffectSource source(World world, Actor caster, ListedSpell entry, CastingChoices how) {
        return EffectSource.spellLike(
                world,
                caster,
                entry.spell(),
                entry.level() > 0 ? entry.level() : caster.sheet().level(),
                how);
    }

    public static ActionCost cost(World world, ListedSpell entry) {
        return world.module().find(Kind.SPELL, entry.spell()).orElseThrow().castingTime();
    }

    /** Why it cannot be cast now, wherever it is aimed. */
    public static Optional<Text> unavailable(World world, String actor, String key) {
        return ActionEconomy.check(
                world,
                actor,
                caster -> find(world, caster, key)
                        .map(entry -> ActionEconomy.unlessFighting(world)
                                .or(() -> ActionEconomy.cooling(caster, key))
                                .or(() -> SpellRules.silenced(caster))
                                .or(() -> entry.has(ListedSpell.Mark.INTERRUPTS_ITS_OWN_CAST)
                                        ? ActionEconomy.lacksTime(world, caster, cost(world, entry))
                                        : ActionEconomy.lacks(world, caster, cost(world, entry))))
                        .orElse(Optional.of(Refusal.DOES_NOT_KNOW_THAT_SPELL.with(caster.name()))));
    }
}
