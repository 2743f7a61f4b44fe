package delvekit.model.world;

import delvekit.model.content.Flag;
import delvekit.model.content.Stance;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.creature.BossPhase;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.rule.RegenerationRule;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.ActiveState;
import delvekit.model.sheet.CachedStats;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Situation;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.ActorState;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.LevelChoices;
import delvekit.model.state.Tally;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A creature in play: its definition joined to what has happened to it. Only the rules change one. */
public final class Actor {
    /** Hit points at which a hero dies. */
    public static final int DEATH = -10;

    private final GameModule module;
    private final PlacedCreature placed;
    private final Advancement advancement;
    private final Allegiance allegiance;
    private final Outfit outfit;
    private final TallyCounter tallies;
    private List<ActiveCondition> conditions;
    private Optional<Ref<Action>> onOpportunity;
    private Optional<CastingChoices.Pending> pending;
    private final Function<Actor, Situation> situation;

    /** Its situation is being worked out, which itself asks for flags; those are answered as at rest. */
    private boolean asking;

    private Square at;
    private int wounds;
    private boolean dead;
    private @Nullable CreatureSheet sheet;
    private @Nullable CachedStats cachedStats;
    private @Nullable String name;

    /** Empty where its creature is missing from the module. */
    static Optional<Actor> of(
            GameModule module,
            PlacedCreature placed,
            boolean hero,
            ActorState state,
            Function<Actor, Situation> situation) {
        return state.made()
                .or(() -> module.find(Kind.CREATURE, placed.creature()))
                .map(creature -> new Actor(module, placed, creature, hero, state, situation));
    }

    private Actor(
            GameModule module,
            PlacedCreature placed,
            Creature creature,
            boolean hero,
            ActorState state,
            Function<Actor, Situation> situation) {
        this.module = module;
        this.situation = situation;
        this.placed = state.taught().side().isSet()
                ? placed.withFaction(state.taught().side())
                : placed;
        advancement = new Advancement(module, placed, creature, state);
        allegiance = new Allegiance(module, this.placed.faction(), hero, state.provoked());
        outfit = new Outfit(advancement.definition(), state);
        tallies = new TallyCounter(state.tallies());
        conditions = state.conditions();
        onOpportunity = state.onOpportunity();
        pending = state.pending();
        at = state.at().orElse(placed.at());
        wounds = state.wounds();
        dead = state.dead();
    }

    public String id() {
        return placed.id();
    }

    public String name() {
        if (name == null) {
            name = !placed.name().isBlank()
                    ? placed.name()
                    : module.entry(Kind.CREATURE, placed.creature().id())
                            .map(Entry::name)
                            .orElse(placed.creature().id());
        }
        return name;
    }

    /** How it was placed; a hero has one made up. */
    public PlacedCreature placed() {
        return placed;
    }

    /** With the levels that it has gained in play. */
    public Creature grown() {
        return advancement.grown();
    }

    public List<LevelChoices> advances() {
        return advancement.advances();
    }

    public List<Ref<Spell>> prepared() {
        return advancement.prepared();
    }

    @Mutator
    public void advance(LevelChoices level) {
        advancement.advance(level);
        rederive();
    }

    @Mutator
    public void setPrepared(List<Ref<Spell>> spells) {
        advancement.prepare(spells);
    }

    public Creature creature() {
        return sheet().creature();
    }

    public CreatureSheet sheet() {
        if (sheet == null) {
            sheet = advancement.sheet(activeState());
        }
        return sheet;
    }

    public ActiveState activeState() {
        return new ActiveState(
                conditions.stream()
                        .map(held -> new ActiveState.Held(held.condition(), held.casterLevel()))
                        .toList(),
                equipment(),
                tallies.abilityDamage());
    }

    /** To be called after a change to its equipment, levels or ability damage. */
    @Mutator
    public void rederive() {
        sheet = null;
        cachedStats = null;
    }

    public CachedStats cachedStats() {
        if (cachedStats == null) {
            cachedStats = sheet().cachedStats();
        }
        return cachedStats;
    }

    /** What it has on, with what it took up last in front. */
    public List<Ref<Item>> equipment() {
        return outfit.worn(tallies);
    }

    /** What a monster or bystander still carries. */
    public List<ItemStack> loot() {
        return isHero() ? List.of() : outfit.loot(tallies);
    }

    public Outfit outfit() {
        return outfit;
    }

    public TallyCounter tallies() {
        return tallies;
    }

    public Ref<Action> onOpportunity() {
        return onOpportunity.orElse(advancement.definition().onOpportunity());
    }

    @Mutator
    public void setOnOpportunity(Optional<Ref<Action>> manoeuvre) {
        onOpportunity = manoeuvre;
    }

    public boolean isHero() {
        return allegiance.isHero();
    }

    /** Whether the player decides what it does. */
    public boolean isControlled() {
        return !flagged(Flag.FLEES) && (flagged(Flag.CHANGES_SIDE) ? stance() == Stance.ALLIED : isHero());
    }

    /** From 1. */
    public int phase() {
        return 1 + tallies.get(Tally.Sort.PHASE);
    }

    public Ref<Behaviour> behaviour() {
        Ref<Behaviour> latest = creature().behaviour();
        for (BossPhase phase : creature()
                .phases()
                .subList(0, Math.min(phase() - 1, creature().phases().size()))) {
            latest = phase.behaviour().isSet() ? phase.behaviour() : latest;
        }
        return latest;
    }

    @Mutator
    public void face(Actor target) {
        tallies.clear(Tally.Sort.LAST_TARGET);
        tallies.set(Tally.Sort.LAST_TARGET, target.id(), 1);
    }

    @Mutator
    public void noteUse(Ref<?> ability) {
        if (tallies.get(Tally.Sort.ACTIONS) > 0) {
            tallies.set(Tally.Sort.USED_AT, ability, tallies.get(Tally.Sort.ACTIONS) + 1);
        }
    }

    /** Whether a flag holds where it is and as it fares. One that depends on a deed or a foe is asked of that {@link Situation}. */
    public boolean flagged(Flag flag) {
        CachedStats stats = cachedStats();
        if (asking || !stats.conditional().contains(flag)) {
            return stats.flags().contains(flag);
        }
        asking = true;
        boolean holds = situation.apply(this).flagged(flag);
        asking = false;
        return holds;
    }

    /** Towards the party, when it is in its right mind. */
    public Stance loyalty() {
        return allegiance.stance(false);
    }

    /** Towards the party. */
    public Stance stance() {
        return allegiance.stance(flagged(Flag.CHANGES_SIDE));
    }

    public boolean opposes(Actor other) {
        return towards(other) == Stance.HOSTILE;
    }

    public boolean sidesWith(Actor other) {
        return towards(other) == Stance.ALLIED;
    }

    private Stance towards(Actor other) {
        return allegiance.towards(flagged(Flag.CHANGES_SIDE), other.allegiance, other.flagged(Flag.CHANGES_SIDE));
    }

    public Square at() {
        return at;
    }

    public Area area() {
        return areaAt(at);
    }

    public Area areaAt(Square corner) {
        return Area.of(corner, cachedStats().squares());
    }

    public int wounds() {
        return wounds;
    }

    public int maxHitPoints() {
        return cachedStats().hitPoints();
    }

    /** Below 0 for the dying. */
    public int hitPoints() {
        return dead ? Math.min(0, maxHitPoints() - wounds) : maxHitPoints() - wounds;
    }

    public Health health() {
        int left = hitPoints();
        if (dead) {
            return Health.DEAD;
        }
        if (left > 0) {
            return Health.STANDING;
        }
        if (regenerates()) {
            return Health.STABLE;
        }
        if (left == 0 || flagged(Flag.FIGHTS_WHILE_DYING)) {
            return Health.DISABLED;
        }
        return tallies.get(Tally.Sort.STABLE) > 0 ? Health.STABLE : Health.DYING;
    }

    public boolean regenerates() {
        return !sheet().rules(RegenerationRule.class).isEmpty();
    }

    public boolean isDead() {
        return dead;
    }

    /** Dead or unconscious. */
    public boolean isDown() {
        return dead || (wounds >= maxHitPoints() && health().compareTo(Health.DYING) >= 0);
    }

    /** Whether it still takes up its square: anyone living, and a dead hero, who may yet be raised. */
    public boolean isPresent() {
        return isHero() || !dead;
    }

    public boolean isHelpless() {
        return isDown() || flagged(Flag.HELPLESS) || cachedStats().drained();
    }

    public boolean canAct() {
        return !isHelpless() && !flagged(Flag.CANNOT_ACT);
    }

    public List<ActiveCondition> conditions() {
        return conditions;
    }

    public int experience() {
        return advancement.startingExperience(sheet().level()) + tallies.get(Tally.Sort.EXPERIENCE);
    }

    @Mutator
    public void moveTo(Square square) {
        at = square;
    }

    /** A summoned creature takes its master's side. */
    @Mutator
    void swear(Stance side) {
        allegiance.swear(side);
    }

    public Optional<CastingChoices.Pending> pending() {
        return pending;
    }

    @Mutator
    public void setPending(Optional<CastingChoices.Pending> cast) {
        pending = cast;
    }

    @Mutator
    public void provoke() {
        allegiance.provoke();
    }

    @Mutator
    public void setWounds(int amount) {
        wounds = Math.max(0, Math.min(amount, maxHitPoints() - 10 * DEATH));
    }

    /** Makes a change that may shrink its hit points below its wounds. Bookkeeping neither fells the standing nor kills the dying. */
    @Mutator
    public void reshape(Runnable change) {
        int floor = hitPoints() > 0 ? 1 : Math.min(hitPoints(), DEATH + 1);
        change.run();
        if (!dead && hitPoints() < floor) {
            setWounds(maxHitPoints() - floor);
        }
    }

    @Mutator
    public void setDead(boolean now) {
        dead = now;
    }

    @Mutator
    public void setConditions(List<ActiveCondition> held) {
        if (!held.equals(conditions)) {
            conditions = List.copyOf(held);
            rederive();
        }
    }

    public ActorState state() {
        return new ActorState(
                id(),
                isHero() || !at.equals(placed.at()) ? Optional.of(at) : Optional.empty(),
                wounds,
                dead,
                allegiance.isProvoked(),
                conditions,
                tallies.saved(),
                outfit.donned(),
                outfit.shed(),
                onOpportunity,
                advancement.advances(),
                advancement.prepared(),
                pending,
                advancement.taught(),
                advancement.made());
    }
}
