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
import delvekit.model.content.rule.FlagRule;
import delvekit.model.content.rule.RegenerationRule;
import delvekit.model.core.Lists;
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
import delvekit.model.state.GameState;
import delvekit.model.state.HeroSettings;
import delvekit.model.state.LevelChoices;
import delvekit.model.state.SummonedCreature;
import delvekit.model.state.Tally;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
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
    private final Whereabouts whereabouts;
    private Optional<SummonedCreature> calling = Optional.empty();
    /** Its owner is one of the party. */
    private boolean partyOwns;

    private int earned;
    private HeroSettings settings;
    private ActorState.Phase phase;
    private boolean gone;

    /** Its situation is being worked out, which itself asks for flags; those are answered as at rest. */
    private boolean asking;

    private Square at;
    private int wounds;
    private int bruises;
    private boolean dead;
    private @Nullable CreatureSheet sheet;
    private @Nullable CachedStats cachedStats;
    private @Nullable String name;
    /** The record that its sheet is true of. */
    private @Nullable ActorState basis;

    private @Nullable Area area;
    private @Nullable Situation situation;

    /** Empty where its creature is missing from the module. */
    static Optional<Actor> of(
            GameModule module, PlacedCreature placed, boolean hero, ActorState state, Whereabouts whereabouts) {
        return state.made()
                .or(() -> module.find(Kind.CREATURE, placed.creature()))
                .map(creature -> new Actor(module, placed, creature, hero, state, whereabouts));
    }

    private Actor(
            GameModule module,
            PlacedCreature placed,
            Creature creature,
            boolean hero,
            ActorState state,
            Whereabouts whereabouts) {
        this.module = module;
        this.whereabouts = whereabouts;
        earned = state.experience();
        settings = state.settings();
        phase = state.phase();
        gone = state.gone();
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
        bruises = state.bruises();
        dead = state.dead();
        basis = state;
    }

    /** Looking a sheet up costs more than most questions that are asked of it. */
    @SuppressWarnings("ReferenceEquality")
    void takeOver(@Nullable Actor before) {
        if (before != null
                && before.basis == basis
                && before.placed.creature().equals(placed.creature())
                && before.placed.overrides() == placed.overrides()) {
            sheet = before.sheet;
            cachedStats = before.cachedStats;
            name = before.placed.name().equals(placed.name()) ? before.name : null;
        }
    }

    /** Quicker than asking its area, which for a large one means a look at the walls. */
    boolean overlaps(Area other) {
        return area != null
                ? area.overlaps(other)
                : (cachedStats().squares() == 1 || wholeAreaAt(at).overlaps(other)) && area().overlaps(other);
    }

    /** Where it is and how it fares, which is worked out only once while its world is still. */
    public Situation situation(World world, BiFunction<World, Actor, Situation> source) {
        if (asking || !whereabouts.isStill()) {
            return source.apply(world, this);
        }
        if (situation == null) {
            situation = source.apply(world, this);
        }
        return situation;
    }

    void forgetPlace() {
        situation = null;
        area = null;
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
        rederive();
    }

    @Mutator
    public void addToBook(Ref<Spell> spell) {
        advancement.copy(spell);
        rederive();
    }

    public Creature creature() {
        return sheet().creature();
    }

    public CreatureSheet sheet() {
        if (sheet == null) {
            sheet = advancement.sheet(phase.passed(), activeState());
        }
        return sheet;
    }

    /** As it would be with more conditions. */
    public CreatureSheet sheetWith(List<ActiveCondition> more) {
        return more.isEmpty()
                ? sheet()
                : advancement.sheet(
                        phase.passed(),
                        new ActiveState(
                                Lists.map(Lists.both(conditions, more), ActiveState.Held::of),
                                equipment(),
                                tallies.abilityDamage()));
    }

    public ActiveState activeState() {
        return new ActiveState(Lists.map(conditions, ActiveState.Held::of), equipment(), tallies.abilityDamage());
    }

    /** To be called after a change to its equipment, levels or ability damage. */
    @Mutator
    public void rederive() {
        sheet = null;
        cachedStats = null;
        basis = null;
        area = null;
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

    /** One of the party, who shares its pack, earns experience and lingers at death's door. */
    public boolean isHero() {
        return allegiance.isHero();
    }

    /** Whether the player decides what it does. */
    public boolean isControlled() {
        return !flagged(Flag.FLEES)
                && (flagged(Flag.CHANGES_SIDE)
                        ? stance() == Stance.ALLIED
                        : isHero()
                                || (partyOwns
                                        && calling.filter(SummonedCreature::commanded)
                                                .isPresent()));
    }

    /** The id of whoever summoned, raised or keeps it. */
    public Optional<String> owner() {
        return calling.map(SummonedCreature::master);
    }

    /** Whether it is still there when a fight is over. */
    public boolean persists() {
        return calling.isEmpty() || calling.get().stays();
    }

    /** A hero, or a creature that stays with one. */
    public boolean travelsWithParty() {
        return isHero() || (partyOwns && persists());
    }

    public HeroSettings settings() {
        return settings;
    }

    @Mutator
    public void setSettings(HeroSettings now) {
        settings = now;
    }

    /** From 1. */
    public int phase() {
        return 1 + Math.min(phase.passed(), creature().phases().size());
    }

    /** The round in which its present phase began. */
    public int phaseBegan() {
        return phase.began();
    }

    @Mutator
    public void setPhase(ActorState.Phase now) {
        if (!now.equals(phase)) {
            reshape(() -> {
                phase = now;
                rederive();
            });
        }
    }

    public Ref<Behaviour> behaviour() {
        Ref<Behaviour> latest =
                settings.role().isSet() ? settings.role() : creature().behaviour();
        for (BossPhase each : creature().phases().subList(0, phase() - 1)) {
            latest = each.behaviour().isSet() ? each.behaviour() : latest;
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
        boolean holds = whereabouts.situation(this).flagged(flag);
        asking = false;
        return holds;
    }

    /** Towards the party, when it is in its right mind. */
    public Stance loyalty() {
        return allegiance.stance(Allegiance.Sway.NONE);
    }

    private Allegiance.Sway sway() {
        return flagged(Flag.CHANGES_SIDE)
                ? Allegiance.Sway.OTHER_SIDE
                : !isHero() && flagged(Flag.STANDS_ASIDE) ? Allegiance.Sway.NO_SIDE : Allegiance.Sway.NONE;
    }

    /** Towards the party. */
    public Stance stance() {
        return allegiance.stance(sway());
    }

    public boolean opposes(Actor other) {
        return towards(other) == Stance.HOSTILE;
    }

    public boolean sidesWith(Actor other) {
        return towards(other) == Stance.ALLIED;
    }

    private Stance towards(Actor other) {
        return allegiance.towards(sway(), other.allegiance, other.sway());
    }

    /** An enemy, or one that would be but for a charm. */
    public boolean mayAttack(Actor other) {
        return opposes(other)
                || (other.sway() == Allegiance.Sway.NO_SIDE
                        && allegiance.towards(sway(), other.allegiance, Allegiance.Sway.NONE) == Stance.HOSTILE);
    }

    /** The id of whoever it goes along with, swallowed or clinging. */
    public Optional<String> carrier() {
        return !flagged(Flag.CARRIED)
                ? Optional.empty()
                : conditions.stream()
                        .filter(held -> module.find(Kind.CONDITION, held.condition()).stream()
                                .flatMap(condition -> condition.rules().stream())
                                .anyMatch(rule -> rule instanceof FlagRule state && state.flag() == Flag.CARRIED))
                        .map(ActiveCondition::source)
                        .findFirst();
    }

    /** Whether anything that it does could touch another, however near they are. */
    public boolean canAffect(Actor other) {
        if (equals(other)) {
            return true;
        }
        return !flagged(Flag.KEEPS_THE_TURN)
                && (!(flagged(Flag.ELSEWHERE) || other.flagged(Flag.ELSEWHERE))
                        || carrier().filter(other.id()::equals).isPresent());
    }

    public Square at() {
        return at;
    }

    public Area area() {
        Area known = area;
        if (known == null) {
            known = areaAt(at);
            // Whether a large one has to squeeze depends on the doors.
            area = cachedStats().squares() == 1 || whereabouts.isStill() ? known : null;
        }
        return known;
    }

    /** A large creature takes up less where it has to squeeze. */
    public Area areaAt(Square corner) {
        Area whole = wholeAreaAt(corner);
        return whole.width() > 1 && whereabouts.isNarrow(whole) ? whole.squeezed() : whole;
    }

    public Area wholeAreaAt(Square corner) {
        return Area.of(corner, cachedStats().squares());
    }

    public boolean squeezesAt(Square corner) {
        return cachedStats().squares() > 1
                && (corner.equals(at) ? area() : areaAt(corner)).width()
                        < cachedStats().squares();
    }

    public int wounds() {
        return wounds;
    }

    /** Nonlethal damage. As much as its hit points staggers it, and more knocks it out. */
    public int bruises() {
        return bruises;
    }

    @Mutator
    public void setBruises(int amount) {
        bruises = Math.max(0, Math.min(amount, 2 * maxHitPoints()));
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
            return bruises > left ? Health.STABLE : Health.STANDING;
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
        return dead || (wounds + bruises >= maxHitPoints() && health().compareTo(Health.DYING) >= 0);
    }

    /** Whether it still takes up its square: anyone living who is not elsewhere, and a dead hero, who may yet be raised. */
    public boolean isPresent() {
        return dead ? isHero() : !flagged(Flag.ELSEWHERE);
    }

    /** It is dead, and nothing is left of it. */
    public boolean isGone() {
        return gone;
    }

    @Mutator
    public void setGone() {
        gone = true;
    }

    public boolean isStanding() {
        return !isDown() && isPresent();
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
        return advancement.startingExperience(sheet().level()) + earned;
    }

    /** The experience that it has gained in play. */
    public int earned() {
        return earned;
    }

    @Mutator
    public void earn(int amount) {
        earned = (int) Math.max(0, Math.min(GameState.MOST_GOLD, (long) earned + amount));
    }

    @Mutator
    public void moveTo(Square square) {
        at = square;
        area = null;
    }

    /** A summoned creature takes its master's side. */
    @Mutator
    void swear(SummonedCreature as, boolean toParty) {
        allegiance.swear(as.loyalty());
        calling = Optional.of(as);
        partyOwns = toParty;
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
        gone &= now;
    }

    @Mutator
    public void setConditions(List<ActiveCondition> held) {
        if (!held.equals(conditions)) {
            conditions = List.copyOf(held);
            rederive();
        }
    }

    public ActorState state() {
        basis = new ActorState(
                id(),
                isHero() || !at.equals(placed.at()) ? Optional.of(at) : Optional.empty(),
                wounds,
                bruises,
                dead,
                allegiance.isProvoked(),
                conditions,
                tallies.saved(),
                outfit.donned(),
                outfit.shed(),
                onOpportunity,
                advancement.advances(),
                advancement.prepared(),
                advancement.copied(),
                pending,
                advancement.taught(),
                advancement.made(),
                earned,
                settings,
                phase,
                gone);
        return basis;
    }
}
