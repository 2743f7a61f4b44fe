package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Behaviour;
import delvekit.model.content.Creature;
import delvekit.model.content.Defence;
import delvekit.model.content.Faction;
import delvekit.model.content.Flag;
import delvekit.model.content.Item;
import delvekit.model.content.Overrides;
import delvekit.model.content.Phase;
import delvekit.model.content.Spell;
import delvekit.model.content.Stack;
import delvekit.model.content.Stance;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Bearing;
import delvekit.model.sheet.Digest;
import delvekit.model.sheet.Sheet;
import delvekit.model.state.ActorState;
import delvekit.model.state.Advance;
import delvekit.model.state.Casting;
import delvekit.model.state.Tally;
import delvekit.model.state.Taught;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A creature in play: its definition joined to what has happened to it. Only the rules change one. */
public final class Actor {
    /** Hit points at which a hero dies. */
    static final int DEATH = -10;

    private record SheetKey(
            Ref<Creature> creature,
            Optional<Creature> made,
            Overrides overrides,
            Taught taught,
            List<Advance> advances,
            List<Ref<Spell>> prepared,
            Bearing bearing) {}

    final Outfit outfit;
    final List<Advance> advances;
    Optional<Ref<Action>> onOpportunity;
    List<Ref<Spell>> prepared;
    Optional<Casting.Pending> pending;
    private Optional<Stance> sworn = Optional.empty();
    private final GameModule module;
    private final Thing.Figure figure;
    private final Creature definition;
    private final boolean hero;
    private final Taught taught;
    private final Optional<Creature> made;
    private final Tallies tallies;
    private List<ActorState.Affliction> conditions;
    private Square at;
    private int wounds;
    private boolean dead;
    private boolean provoked;
    private @Nullable Sheet sheet;
    private @Nullable Digest digest;
    private @Nullable String name;
    private final Optional<Faction> faction;

    /** Empty where its creature is missing from the module. */
    static Optional<Actor> of(GameModule module, Thing.Figure figure, boolean hero, ActorState state) {
        return state.made()
                .or(() -> module.find(Kind.CREATURE, figure.creature()))
                .map(creature -> new Actor(module, figure, figure.overrides().applyTo(creature), hero, state));
    }

    private Actor(GameModule module, Thing.Figure figure, Creature definition, boolean hero, ActorState state) {
        made = state.made();
        this.module = module;
        taught = state.taught();
        this.figure = taught.side().isSet() ? figure.withFaction(taught.side()) : figure;
        this.definition = taught.applyTo(module, definition);
        this.hero = hero;
        faction = hero ? Optional.empty() : module.find(Kind.FACTION, this.figure.faction());
        conditions = state.conditions();
        tallies = new Tallies(state.tallies());
        outfit = new Outfit(this.definition, state);
        advances = new ArrayList<>(state.advances());
        onOpportunity = state.onOpportunity();
        prepared = state.prepared();
        pending = state.pending();
        at = state.at().orElse(figure.at());
        wounds = state.wounds();
        dead = state.dead();
        provoked = state.provoked();
    }

    public String id() {
        return figure.id();
    }

    public String name() {
        if (name == null) {
            name = !figure.name().isBlank()
                    ? figure.name()
                    : module.entry(Kind.CREATURE, figure.creature().id())
                            .map(Entry::name)
                            .orElse(figure.creature().id());
        }
        return name;
    }

    /** How it was placed; a hero has one made up. */
    public Thing.Figure figure() {
        return figure;
    }

    /** With the levels that it has gained in play. */
    public Creature grown() {
        Creature creature = definition;
        for (Advance advance : advances) {
            creature = advance.applyTo(creature);
        }
        return creature;
    }

    public Creature creature() {
        return sheet().creature();
    }

    public Sheet sheet() {
        Sheet known = sheet;
        if (known == null) {
            Bearing bearing = bearing();
            known = module.derive(
                    new SheetKey(
                            figure.creature(),
                            made,
                            figure.overrides(),
                            taught,
                            List.copyOf(advances),
                            prepared,
                            bearing),
                    Sheet.class,
                    () -> new Sheet(
                            module, grown().withPrepared(Lists.both(prepared, definition.prepared())), bearing));
            sheet = known;
        }
        return known;
    }

    Bearing bearing() {
        return new Bearing(
                conditions.stream()
                        .map(held -> new Bearing.Held(held.condition(), held.casterLevel()))
                        .toList(),
                equipment(),
                tallies.abilityDamage());
    }

    /** To be called after a change to its equipment, levels or ability damage. */
    void rederive() {
        sheet = null;
        digest = null;
    }

    Digest digest() {
        if (digest == null) {
            digest = sheet().digest();
        }
        return digest;
    }

    /** What it has on, with what it took up last in front. */
    public List<Ref<Item>> equipment() {
        return outfit.worn(tallies);
    }

    /** What a monster or bystander still carries. */
    public List<Stack> loot() {
        return hero ? List.of() : outfit.loot(tallies);
    }

    public Tallies tallies() {
        return tallies;
    }

    public Ref<Action> onOpportunity() {
        return onOpportunity.orElse(definition.onOpportunity());
    }

    public boolean isHero() {
        return hero;
    }

    /** Whether the player decides what it does. */
    public boolean isControlled() {
        return !flagged(Flag.FLEES) && (flagged(Flag.CHANGES_SIDE) ? stance() == Stance.ALLIED : hero);
    }

    /** From 1. */
    public int phase() {
        return 1 + tallies.get(Tally.Sort.PHASE);
    }

    public Ref<Behaviour> behaviour() {
        Ref<Behaviour> latest = creature().behaviour();
        for (Phase phase : creature()
                .phases()
                .subList(0, Math.min(phase() - 1, creature().phases().size()))) {
            latest = phase.behaviour().isSet() ? phase.behaviour() : latest;
        }
        return latest;
    }

    void face(Actor target) {
        tallies.clear(Tally.Sort.LAST_TARGET);
        tallies.set(Tally.Sort.LAST_TARGET, target.id(), 1);
    }

    void noteUse(Ref<?> ability) {
        if (tallies.get(Tally.Sort.ACTIONS) > 0) {
            tallies.set(Tally.Sort.USED_AT, ability, tallies.get(Tally.Sort.ACTIONS) + 1);
        }
    }

    /** Whether a flag holds whatever it is doing. */
    public boolean flagged(Flag flag) {
        return digest().flags().contains(flag);
    }

    Optional<Faction> faction() {
        return faction;
    }

    /** Towards the party, when it is in its right mind. */
    Stance loyalty() {
        return hero
                ? Stance.ALLIED
                : provoked
                        ? Stance.HOSTILE
                        : sworn.orElse(faction.isPresent() ? faction.get().party() : Stance.HOSTILE);
    }

    /** Towards the party. */
    public Stance stance() {
        return !flagged(Flag.CHANGES_SIDE) ? loyalty() : loyalty() == Stance.ALLIED ? Stance.HOSTILE : Stance.ALLIED;
    }

    public boolean opposes(Actor other) {
        return Factions.between(this, other) == Stance.HOSTILE;
    }

    public boolean sidesWith(Actor other) {
        return Factions.between(this, other) == Stance.ALLIED;
    }

    public Square at() {
        return at;
    }

    public Area area() {
        return areaAt(at);
    }

    public Area areaAt(Square corner) {
        return Area.of(corner, digest().squares());
    }

    public int wounds() {
        return wounds;
    }

    public int maxHitPoints() {
        return digest().hitPoints();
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

    boolean regenerates() {
        return !sheet().rules(Defence.Regeneration.class).isEmpty();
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
        return hero || !dead;
    }

    public boolean isHelpless() {
        return isDown() || flagged(Flag.HELPLESS) || digest().drained();
    }

    public boolean canAct() {
        return !isHelpless() && !flagged(Flag.CANNOT_ACT);
    }

    public List<ActorState.Affliction> conditions() {
        return conditions;
    }

    public int experience() {
        return Experience.needed(Math.max(
                        Math.max(1, module.manifest().enlistment().level()), sheet().level() - advances.size()))
                + tallies.get(Tally.Sort.EXPERIENCE);
    }

    void moveTo(Square square) {
        at = square;
    }

    /** A summoned creature takes its master's side. */
    void swear(Stance side) {
        sworn = Optional.of(side);
    }

    public Optional<Casting.Pending> pending() {
        return pending;
    }

    void provoke() {
        provoked = !hero;
    }

    void setWounds(int amount) {
        wounds = Math.max(0, Math.min(amount, maxHitPoints() - 10 * DEATH));
    }

    /** Makes a change that may shrink its hit points below its wounds. Bookkeeping neither fells the standing nor kills the dying. */
    void reshape(Runnable change) {
        int floor = hitPoints() > 0 ? 1 : Math.min(hitPoints(), DEATH + 1);
        change.run();
        if (!dead && hitPoints() < floor) {
            setWounds(maxHitPoints() - floor);
        }
    }

    void setDead(boolean now) {
        dead = now;
    }

    void setConditions(List<ActorState.Affliction> held) {
        if (!held.equals(conditions)) {
            conditions = List.copyOf(held);
            rederive();
        }
    }

    public ActorState state() {
        return new ActorState(
                id(),
                hero || !at.equals(figure.at()) ? Optional.of(at) : Optional.empty(),
                wounds,
                dead,
                provoked,
                conditions,
                tallies.saved(),
                outfit.donned(),
                outfit.shed(),
                onOpportunity,
                List.copyOf(advances),
                prepared,
                pending,
                taught,
                made);
    }
}
