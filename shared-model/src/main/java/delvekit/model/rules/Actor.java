package delvekit.model.rules;

import delvekit.model.content.Creature;
import delvekit.model.content.Side;
import delvekit.model.content.Subject;
import delvekit.model.content.Thing;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.state.ActorState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A creature in play: its definition joined to what has happened to it. Only the rules change one. */
public final class Actor {
    private final GameModule module;
    private final Thing.Figure figure;
    private final Creature creature;
    private final boolean hero;
    private final List<ActorState.Affliction> conditions;
    private final List<Integer> spent;
    private Square at;
    private int wounds;
    private boolean down;
    private boolean provoked;
    private Sheet sheet;

    Actor(GameModule module, Thing.Figure figure, Creature creature, boolean hero, ActorState state) {
        this.module = module;
        this.figure = figure;
        this.creature = creature;
        this.hero = hero;
        conditions = new ArrayList<>(state.conditions());
        spent = new ArrayList<>(state.spent());
        at = state.at().orElse(figure.at());
        wounds = state.wounds();
        down = state.down();
        provoked = state.provoked();
        sheet = new Sheet(module, creature, state.conditions());
    }

    public String id() {
        return figure.id();
    }

    public String name() {
        return !figure.name().isBlank() ? figure.name() : module.of(Creature.class, figure.creature());
    }
    /** How it was placed; a hero has one made up. */
    public Thing.Figure figure() {
        return figure;
    }

    public Creature creature() {
        return creature;
    }

    public Sheet sheet() {
        return sheet;
    }
    /** Whether the player controls it. */
    public boolean isHero() {
        return hero;
    }

    public Side side() {
        return provoked ? Side.HOSTILE : figure.side();
    }

    public Square at() {
        return at;
    }

    public Area area() {
        return areaAt(at);
    }

    public Area areaAt(Square corner) {
        return Area.of(corner, sheet.size().squares());
    }

    public int wounds() {
        return wounds;
    }

    public int maxHitPoints() {
        return sheet.hitPoints().total();
    }

    public int hitPoints() {
        return down ? 0 : maxHitPoints() - wounds;
    }
    /** A monster that is down is dead; a hero is only out of the fight. */
    public boolean isDown() {
        return down;
    }

    public boolean canAct() {
        return !down && sheet.canAct();
    }

    public boolean opposes(Actor other) {
        return side().opposes(other.side());
    }

    public List<ActorState.Affliction> conditions() {
        return List.copyOf(conditions);
    }

    public Subject subject() {
        return sheet.subject();
    }

    public int slotsLeft(int spellLevel) {
        return Math.max(0, sheet.slots(spellLevel) - Collections.frequency(spent, spellLevel));
    }

    void moveTo(Square square) {
        at = square;
    }

    void provoke() {
        provoked = !hero;
    }

    void spendSlot(int spellLevel) {
        spent.add(spellLevel);
    }

    void setWounds(int amount) {
        wounds = Math.max(0, Math.min(amount, maxHitPoints()));
        down = wounds == maxHitPoints();
    }

    void setConditions(List<ActorState.Affliction> held) {
        if (!held.equals(conditions)) {
            conditions.clear();
            conditions.addAll(held);
            sheet = new Sheet(module, creature, List.copyOf(held));
        }
    }

    void rest() {
        setConditions(List.of());
        spent.clear();
        setWounds(0);
    }

    ActorState state() {
        return new ActorState(
                id(),
                hero || !at.equals(figure.at()) ? Optional.of(at) : Optional.empty(),
                wounds,
                down,
                provoked,
                conditions(),
                List.copyOf(spent));
    }
}
