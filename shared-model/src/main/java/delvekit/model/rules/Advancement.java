package delvekit.model.rules;

import delvekit.model.content.Creature;
import delvekit.model.content.Overrides;
import delvekit.model.content.Spell;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.sheet.Bearing;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.Sheet;
import delvekit.model.state.ActorState;
import delvekit.model.state.Advance;
import delvekit.model.state.Taught;
import java.util.List;
import java.util.Optional;

/** What a creature has become: its definition, with what scripts have taught it, the levels that it has gained and the spells that it has prepared. */
final class Advancement {
    private record SheetKey(
            Ref<Creature> creature,
            Optional<Creature> made,
            Overrides overrides,
            Taught taught,
            List<Advance> advances,
            List<Ref<Spell>> prepared,
            Bearing bearing) {}

    private final GameModule module;
    private final Thing.Figure figure;
    private final Creature definition;
    private final Taught taught;
    private final Optional<Creature> made;
    private List<Advance> advances;
    private List<Ref<Spell>> prepared;

    Advancement(GameModule module, Thing.Figure figure, Creature creature, ActorState state) {
        this.module = module;
        this.figure = figure;
        taught = state.taught();
        made = state.made();
        definition = taught.applyTo(module, figure.overrides().applyTo(creature));
        advances = state.advances();
        prepared = state.prepared();
    }

    /** Before any level that it has gained in play. */
    Creature definition() {
        return definition;
    }

    Creature grown() {
        Creature creature = definition;
        for (Advance advance : advances) {
            creature = advance.applyTo(creature);
        }
        return creature;
    }

    /** Creatures that are alike share one. */
    Sheet sheet(Bearing bearing) {
        return module.derive(
                new SheetKey(figure.creature(), made, figure.overrides(), taught, advances, prepared, bearing),
                Sheet.class,
                () -> new Sheet(module, grown().withPrepared(Lists.both(prepared, definition.prepared())), bearing));
    }

    /** What it had when the game began, given its level now. */
    int startingExperience(int level) {
        return ExperienceTable.needed(
                Math.max(Math.max(1, module.manifest().enlistment().level()), level - advances.size()));
    }

    Taught taught() {
        return taught;
    }

    Optional<Creature> made() {
        return made;
    }

    List<Advance> advances() {
        return advances;
    }

    List<Ref<Spell>> prepared() {
        return prepared;
    }

    void advance(Advance level) {
        advances = Lists.plus(advances, level);
    }

    void prepare(List<Ref<Spell>> spells) {
        prepared = spells;
    }
}
