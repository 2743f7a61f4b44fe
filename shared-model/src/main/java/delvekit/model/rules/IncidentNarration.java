package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.CharacterClass;
import delvekit.model.content.Creature;
import delvekit.model.content.Feat;
import delvekit.model.content.Item;
import delvekit.model.content.Spell;
import delvekit.model.content.Trait;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.state.Advance;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Incidents in words. */
final class IncidentNarration implements Incident.Listener {
    private final GameModule module;
    private final Function<String, Optional<Actor>> actors;
    private final Consumer<Narration.Note> log;

    IncidentNarration(GameModule module, Function<String, Optional<Actor>> actors, Consumer<Narration.Note> log) {
        this.module = module;
        this.actors = actors;
        this.log = log;
    }

    private String name(String id) {
        return actors.apply(id).map(Actor::name).orElse("Someone");
    }

    private void tell(String line, String cry) {
        log.accept(new Narration.Note(line, "", Narration.Tone.PLAIN, cry));
    }

    @Override
    public void on(Incident.DrivenOff e) {
        tell(name(e.actor()) + " is driven off, and the " + e.action().name() + " fails", "Foiled");
    }

    @Override
    public void on(Incident.ConditionResisted e) {
        tell(name(e.actor()) + " cannot be " + e.condition().name(), "Immune");
    }

    @Override
    public void on(Incident.EffectResisted e) {
        tell(name(e.actor()) + " is immune to " + e.what().name(), "Immune");
    }

    @Override
    public void on(Incident.HitDiceExceeded e) {
        tell(name(e.actor()) + " is too strong for " + e.source(), "Unmoved");
    }

    @Override
    public void on(Incident.Cleaved e) {
        tell(name(e.actor()) + " cleaves", "Cleave");
    }

    @Override
    public void on(Incident.Surprised e) {
        tell(name(e.actor()) + " is surprised", "Surprised");
    }

    @Override
    public void on(Incident.OpportunitySeized e) {
        tell(name(e.actor()) + " seizes an opportunity", "Opportunity");
    }

    @Override
    public void on(Incident.OpportunityActionChosen e) {
        tell(
                name(e.actor()) + " will answer opportunities with "
                        + (e.manoeuvre().isSet() ? module.of(Action.class, e.manoeuvre()) : "an attack"),
                "");
    }

    @Override
    public void on(Incident.Readied e) {
        tell(
                name(e.actor())
                        + switch (e.cue()) {
                            case COUNTERSPELL -> " readies a counterspell";
                            case SPELL -> " readies an attack against a spell";
                            case APPROACH -> " readies an attack against an approach";
                        },
                "Ready");
    }

    @Override
    public void on(Incident.ReadiedAttackMade e) {
        tell(name(e.actor()) + " was ready for that", "Ready!");
    }

    @Override
    public void on(Incident.Delayed e) {
        tell(name(e.actor()) + " waits until after " + name(e.after()), "Delays");
    }

    @Override
    public void on(Incident.Turned e) {
        tell(name(e.actor()) + " turns to face " + name(e.target()), "");
    }

    @Override
    public void on(Incident.Reloaded e) {
        tell(name(e.actor()) + " reloads", "Reloads");
    }

    @Override
    public void on(Incident.Fell e) {
        tell(name(e.actor()) + " falls " + e.feet() + " feet", "Falls");
    }

    @Override
    public void on(Incident.ShoveBlocked e) {
        tell(name(e.actor()) + " has nowhere to go", "Blocked");
    }

    @Override
    public void on(Incident.RuleTriggered e) {
        tell(name(e.actor()) + " sets off " + e.source(), "");
    }

    @Override
    public void on(Incident.CastingBegun e) {
        tell(name(e.actor()) + " begins " + e.spell().name(), "Casting…");
    }

    @Override
    public void on(Incident.CastingBrokenOff e) {
        tell(name(e.actor()) + " breaks off " + module.of(Spell.class, e.spell()), "");
    }

    @Override
    public void on(Incident.SpellLost e) {
        tell(name(e.actor()) + " loses " + module.of(Spell.class, e.spell()), "Spell lost");
    }

    @Override
    public void on(Incident.Countered e) {
        tell(name(e.actor()) + " counters with " + e.spell().name(), "Counterspell");
    }

    @Override
    public void on(Incident.SpellPrepared e) {
        tell(name(e.actor()) + " prepares " + module.of(Spell.class, e.spell()), "");
    }

    @Override
    public void on(Incident.CreatureSummoned e) {
        tell(name(e.actor()) + " calls " + module.of(Creature.class, e.creature()), "");
    }

    @Override
    public void on(Incident.Banished e) {
        tell(name(e.actor()) + " fades away", "Gone");
    }

    @Override
    public void on(Incident.AbilitiesRestored e) {
        tell(name(e.actor()) + " is restored", "Restored");
    }

    @Override
    public void on(Incident.Equipped e) {
        tell(
                name(e.actor()) + " equips " + e.item().name() + (e.item().cursed() ? ", and it is cursed!" : ""),
                e.item().cursed() ? "Cursed!" : "");
    }

    @Override
    public void on(Incident.Unequipped e) {
        tell(name(e.actor()) + " puts away " + module.of(Item.class, e.item()), "");
    }

    @Override
    public void on(Incident.Disarmed e) {
        tell(name(e.actor()) + " drops " + e.item().name(), "Disarmed");
    }

    @Override
    public void on(Incident.Sundered e) {
        log.accept(new Narration.Note(
                name(e.actor()) + " has " + e.item().name()
                        + (e.broken()
                                ? " shattered"
                                : " damaged by " + e.damage().total()),
                e.damage().explained(),
                Narration.Tone.PLAIN,
                e.broken() ? "Sundered" : ""));
    }

    @Override
    public void on(Incident.AmmunitionUsedUp e) {
        tell(name(e.actor()) + " has no more " + e.item().name(), "");
    }

    @Override
    public void on(Incident.HeldByCurse e) {
        tell(name(e.actor()) + " cannot let go of " + e.item().name(), "Cursed");
    }

    @Override
    public void on(Incident.CurseLifted e) {
        tell(name(e.actor()) + " is free of " + e.item().name(), "Curse lifted");
    }

    @Override
    public void on(Incident.TrapFound e) {
        tell(name(e.actor()) + " finds a trap: " + e.trap(), "Found");
    }

    @Override
    public void on(Incident.TrapSprung e) {
        tell(name(e.actor()) + " springs a trap: " + e.trap(), "Trap!");
    }

    @Override
    public void on(Incident.TrapDisarmed e) {
        tell(name(e.actor()) + " disarms the trap", "Disarmed");
    }

    @Override
    public void on(Incident.ContainerDisarmed e) {
        tell(name(e.actor()) + " disarms a trap on the " + e.container(), "Disarmed");
    }

    @Override
    public void on(Incident.SecretDoorFound e) {
        tell(name(e.actor()) + " finds a secret door", "Found");
    }

    @Override
    public void on(Incident.NothingFound e) {
        tell(name(e.actor()) + " searches, and finds nothing", "Nothing");
    }

    @Override
    public void on(Incident.LockPicked e) {
        tell(name(e.actor()) + " picks the lock", "Unlocked");
    }

    @Override
    public void on(Incident.LeverMoved e) {
        tell(name(e.actor()) + (e.pulled() ? " pulls the lever" : " pushes the lever back"), "Clunk");
    }

    @Override
    public void on(Incident.LevelEarned e) {
        tell(name(e.actor()) + " can gain a level", "Level up!");
    }

    @Override
    public void on(Incident.LevelGained e) {
        tell(
                name(e.actor()) + " is now "
                        + module.of(CharacterClass.class, e.advance().in()) + " " + e.classLevel()
                        + (gains(e.advance()).isEmpty() ? "" : ", with " + gains(e.advance())),
                "Level " + e.level());
    }

    private String gains(Advance advance) {
        return Stream.of(
                        advance.feats().stream().map(pick -> module.of(Feat.class, pick.feat())),
                        advance.traits().stream().map(ref -> module.of(Trait.class, ref)),
                        advance.spells().stream().map(ref -> module.of(Spell.class, ref)),
                        advance.raises().stream().map(ability -> "+1 " + Words.label(ability)))
                .flatMap(names -> names)
                .collect(Collectors.joining(", "));
    }
}
