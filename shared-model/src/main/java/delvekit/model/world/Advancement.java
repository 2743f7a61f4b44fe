package delvekit.model.world;

import delvekit.model.content.creature.BossPhase;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureOverrides;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.ActiveState;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.SpellsKnown;
import delvekit.model.state.ActorState;
import delvekit.model.state.LevelChoices;
import delvekit.model.state.ScriptedChanges;
import java.util.List;
import java.util.Optional;

/** What a creature has become: its definition, with what scripts have taught it, the levels that it has gained and the spells that it has prepared. */
final class Advancement {
    private record SheetKey(
            Ref<Creature> creature,
            Optional<Creature> made,
            CreatureOverrides overrides,
            ScriptedChanges taught,
            List<LevelChoices> advances,
            List<Ref<Spell>> prepared,
            List<Ref<Spell>> copied,
            int phases,
            ActiveState activeState) {}

    private final GameModule module;
    private final PlacedCreature placed;
    private final Creature definition;
    private final List<Rule> ownRules;
    private final ScriptedChanges taught;
    private final Optional<Creature> made;
    private List<LevelChoices> advances;
    private List<Ref<Spell>> prepared;
    private List<Ref<Spell>> copied;

    Advancement(GameModule module, PlacedCreature placed, Creature creature, ActorState state) {
        this.module = module;
        this.placed = placed;
        taught = state.taught();
        made = state.made();
        ownRules = creature.rules();
        definition = taught.applyTo(module, placed.overrides().applyTo(creature));
        advances = state.advances();
        prepared = state.prepared();
        copied = state.copied();
    }

    /** Before any level that it has gained in play. */
    Creature definition() {
        return definition;
    }

    Creature grown() {
        Creature creature = definition;
        for (LevelChoices advance : advances) {
            creature = advance.applyTo(creature);
        }
        return creature;
    }

    /**
     * Creatures that are alike share one.
     *
     * @param phases how many of a boss's later ones have begun
     */
    CreatureSheet sheet(int phases, ActiveState activeState) {
        return module.derive(
                new SheetKey(
                        placed.creature(),
                        made,
                        placed.overrides(),
                        taught,
                        advances,
                        prepared,
                        copied,
                        phases,
                        activeState),
                CreatureSheet.class,
                () -> new CreatureSheet(
                        module,
                        withSpellsInHand(BossPhase.after(phases, grown(), ownRules))
                                .withPrepared(Lists.both(prepared, definition.prepared())),
                        activeState));
    }

    /** One that may prepare any spell on its list knows, for now, those that it has prepared. */
    private Creature withSpellsInHand(Creature creature) {
        List<Ref<Spell>> more = prepared.isEmpty() ? copied : Lists.both(copied, wholeList(creature));
        return more.isEmpty()
                ? creature
                : creature.withSpells(
                        Lists.both(creature.spells(), more).stream().distinct().toList());
    }

    private List<Ref<Spell>> wholeList(Creature creature) {
        CreatureSheet sheet = new CreatureSheet(module, creature);
        return Lists.without(
                prepared,
                ref -> module.find(Kind.SPELL, ref)
                        .filter(spell -> SpellsKnown.knows(sheet, ref, spell))
                        .isEmpty());
    }

    /** What it had when the game began, given its level now. */
    int startingExperience(int level) {
        return ExperienceTable.needed(
                Math.max(Math.max(1, module.manifest().enlistment().level()), level - advances.size()));
    }

    ScriptedChanges taught() {
        return taught;
    }

    Optional<Creature> made() {
        return made;
    }

    List<LevelChoices> advances() {
        return advances;
    }

    List<Ref<Spell>> prepared() {
        return prepared;
    }

    void advance(LevelChoices level) {
        advances = Lists.plus(advances, level);
    }

    void prepare(List<Ref<Spell>> spells) {
        prepared = spells;
    }

    List<Ref<Spell>> copied() {
        return copied;
    }

    void copy(Ref<Spell> spell) {
        copied = Lists.plus(copied, spell);
    }
}
