package delvekit.model.narration;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.rules.Incident;
import delvekit.model.state.LevelChoices;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Incidents in words. */
final class IncidentNarration implements Incident.Listener {
    private final GameModule module;
    private final Function<String, Text> names;
    private final Consumer<Narration.Note> log;

    IncidentNarration(GameModule module, Function<String, Text> names, Consumer<Narration.Note> log) {
        this.module = module;
        this.names = names;
        this.log = log;
    }

    private Text name(String id) {
        return names.apply(id);
    }

    private void tell(Text line, Text cry) {
        log.accept(new Narration.Note(line, Text.NONE, Narration.Tone.PLAIN, cry));
    }

    @Override
    public void on(Incident.DrivenOff e) {
        tell(LogLine.DRIVEN_OFF_AND_FAILS.with(name(e.actor()), e.action().shownName()), LogLine.FOILED);
    }

    @Override
    public void on(Incident.ConditionResisted e) {
        if (!e.condition().hidden()) {
            tell(LogLine.CANNOT_BE.with(name(e.actor()), e.condition().shownName()), LogLine.IMMUNE);
        }
    }

    @Override
    public void on(Incident.EffectResisted e) {
        tell(LogLine.IS_IMMUNE_TO.with(name(e.actor()), e.what().shownName()), LogLine.IMMUNE);
    }

    @Override
    public void on(Incident.HitDiceExceeded e) {
        tell(LogLine.TOO_STRONG_FOR.with(name(e.actor()), e.source()), LogLine.UNMOVED);
    }

    @Override
    public void on(Incident.Cleaved e) {
        tell(LogLine.CLEAVES.with(name(e.actor())), LogLine.CLEAVE);
    }

    @Override
    public void on(Incident.Surprised e) {
        tell(LogLine.IS_SURPRISED.with(name(e.actor())), LogLine.SURPRISED);
    }

    @Override
    public void on(Incident.OpportunitySeized e) {
        tell(LogLine.SEIZES_AN_OPPORTUNITY.with(name(e.actor())), LogLine.OPPORTUNITY);
    }

    @Override
    public void on(Incident.OpportunityActionChosen e) {
        tell(
                e.manoeuvre().isSet()
                        ? LogLine.WILL_ANSWER_OPPORTUNITIES_WITH.with(
                                name(e.actor()), module.shownName(Action.class, e.manoeuvre()))
                        : LogLine.WILL_ANSWER_OPPORTUNITIES_WITH_ATTACK.with(name(e.actor())),
                Text.NONE);
    }

    @Override
    public void on(Incident.Readied e) {
        tell(
                switch (e.cue()) {
                    case COUNTERSPELL -> LogLine.READIES_A_COUNTERSPELL.with(name(e.actor()));
                    case SPELL -> LogLine.READIES_ATTACK_AGAINST_SPELL.with(name(e.actor()));
                    case APPROACH -> LogLine.READIES_ATTACK_AGAINST_APPROACH.with(name(e.actor()));
                },
                LogLine.READY);
    }

    @Override
    public void on(Incident.ReadiedAttackMade e) {
        tell(LogLine.WAS_READY_FOR_THAT.with(name(e.actor())), LogLine.READY_CRY);
    }

    @Override
    public void on(Incident.Delayed e) {
        tell(LogLine.WAITS_UNTIL_AFTER.with(name(e.actor()), name(e.after())), LogLine.DELAYS);
    }

    @Override
    public void on(Incident.Turned e) {
        tell(LogLine.TURNS_TO_FACE.with(name(e.actor()), name(e.target())), Text.NONE);
    }

    @Override
    public void on(Incident.Reloaded e) {
        tell(LogLine.RELOADS.with(name(e.actor())), LogLine.RELOADS_CRY);
    }

    @Override
    public void on(Incident.Fell e) {
        tell(LogLine.FALLS_FEET.with(name(e.actor()), e.feet()), LogLine.FALLS);
    }

    @Override
    public void on(Incident.ShoveBlocked e) {
        tell(LogLine.HAS_NOWHERE_TO_GO.with(name(e.actor())), LogLine.BLOCKED);
    }

    @Override
    public void on(Incident.RuleTriggered e) {
        tell(LogLine.SETS_OFF.with(name(e.actor()), e.source()), Text.NONE);
    }

    @Override
    public void on(Incident.CastingBegun e) {
        tell(LogLine.BEGINS.with(name(e.actor()), e.spell().shownName()), LogLine.CASTING);
    }

    @Override
    public void on(Incident.CastingBrokenOff e) {
        tell(LogLine.BREAKS_OFF.with(name(e.actor()), module.shownName(Spell.class, e.spell())), Text.NONE);
    }

    @Override
    public void on(Incident.SpellLost e) {
        tell(LogLine.LOSES.with(name(e.actor()), module.shownName(Spell.class, e.spell())), LogLine.SPELL_LOST);
    }

    @Override
    public void on(Incident.Countered e) {
        tell(LogLine.COUNTERS_WITH.with(name(e.actor()), e.spell().shownName()), LogLine.COUNTERSPELL);
    }

    @Override
    public void on(Incident.SpellPrepared e) {
        tell(LogLine.PREPARES.with(name(e.actor()), module.shownName(Spell.class, e.spell())), Text.NONE);
    }

    @Override
    public void on(Incident.CreatureSummoned e) {
        tell(LogLine.CALLS.with(name(e.actor()), module.shownName(Creature.class, e.creature())), Text.NONE);
    }

    @Override
    public void on(Incident.Banished e) {
        tell(LogLine.FADES_AWAY.with(name(e.actor())), LogLine.GONE);
    }

    @Override
    public void on(Incident.AbilitiesRestored e) {
        tell(LogLine.IS_RESTORED.with(name(e.actor())), LogLine.RESTORED);
    }

    @Override
    public void on(Incident.Equipped e) {
        tell(
                e.item().cursed()
                        ? LogLine.EQUIPS_AND_IT_IS_CURSED.with(
                                name(e.actor()), e.item().shownName())
                        : LogLine.EQUIPS.with(name(e.actor()), e.item().shownName()),
                e.item().cursed() ? LogLine.CURSED : Text.NONE);
    }

    @Override
    public void on(Incident.Unequipped e) {
        tell(LogLine.PUTS_AWAY.with(name(e.actor()), module.shownName(Item.class, e.item())), Text.NONE);
    }

    @Override
    public void on(Incident.Disarmed e) {
        tell(LogLine.DROPS.with(name(e.actor()), e.item().shownName()), LogLine.DISARMED);
    }

    @Override
    public void on(Incident.Sundered e) {
        log.accept(new Narration.Note(
                e.broken()
                        ? LogLine.HAS_SHATTERED.with(name(e.actor()), e.item().shownName())
                        : LogLine.HAS_DAMAGED_BY.with(
                                name(e.actor()),
                                e.item().shownName(),
                                e.damage().total()),
                e.damage().explained(),
                Narration.Tone.PLAIN,
                e.broken() ? LogLine.SUNDERED : Text.NONE));
    }

    @Override
    public void on(Incident.AmmunitionUsedUp e) {
        tell(LogLine.HAS_NO_MORE.with(name(e.actor()), e.item().shownName()), Text.NONE);
    }

    @Override
    public void on(Incident.HeldByCurse e) {
        tell(LogLine.CANNOT_LET_GO_OF.with(name(e.actor()), e.item().shownName()), LogLine.STUCK_CURSED);
    }

    @Override
    public void on(Incident.CurseLifted e) {
        tell(LogLine.IS_FREE_OF.with(name(e.actor()), e.item().shownName()), LogLine.CURSE_LIFTED);
    }

    @Override
    public void on(Incident.TrapFound e) {
        tell(LogLine.FINDS_A_TRAP.with(name(e.actor()), e.trap()), LogLine.FOUND);
    }

    @Override
    public void on(Incident.TrapSprung e) {
        tell(LogLine.SPRINGS_A_TRAP.with(name(e.actor()), e.trap()), LogLine.TRAP);
    }

    @Override
    public void on(Incident.TrapDisarmed e) {
        tell(LogLine.DISARMS_THE_TRAP.with(name(e.actor())), LogLine.DISARMED);
    }

    @Override
    public void on(Incident.ContainerDisarmed e) {
        tell(LogLine.DISARMS_TRAP_ON.with(name(e.actor()), e.container()), LogLine.DISARMED);
    }

    @Override
    public void on(Incident.SecretDoorFound e) {
        tell(LogLine.FINDS_SECRET_DOOR.with(name(e.actor())), LogLine.FOUND);
    }

    @Override
    public void on(Incident.NothingFound e) {
        tell(LogLine.SEARCHES_AND_FINDS_NOTHING.with(name(e.actor())), LogLine.NOTHING);
    }

    @Override
    public void on(Incident.LockPicked e) {
        tell(LogLine.PICKS_THE_LOCK.with(name(e.actor())), LogLine.UNLOCKED);
    }

    @Override
    public void on(Incident.LeverMoved e) {
        tell(
                e.pulled()
                        ? LogLine.PULLS_THE_LEVER.with(name(e.actor()))
                        : LogLine.PUSHES_LEVER_BACK.with(name(e.actor())),
                LogLine.CLUNK);
    }

    @Override
    public void on(Incident.LevelEarned e) {
        tell(LogLine.CAN_GAIN_LEVEL.with(name(e.actor())), LogLine.LEVEL_UP);
    }

    @Override
    public void on(Incident.LevelGained e) {
        tell(
                gains(e.advance()).isEmpty()
                        ? LogLine.IS_NOW.with(
                                name(e.actor()),
                                module.shownName(
                                        CharacterClass.class, e.advance().in()),
                                e.classLevel())
                        : LogLine.IS_NOW_WITH.with(
                                name(e.actor()),
                                module.shownName(
                                        CharacterClass.class, e.advance().in()),
                                e.classLevel(),
                                gains(e.advance())),
                LogLine.LEVEL.with(e.level()));
    }

    private Text gains(LevelChoices advance) {
        return Stream.of(
                        advance.feats().stream().map(pick -> module.shownName(Feat.class, pick.feat())),
                        advance.traits().stream().map(ref -> module.shownName(Trait.class, ref)),
                        advance.spells().stream().map(ref -> module.shownName(Spell.class, ref)),
                        advance.raises().stream().map(ability -> Text.concat("+1 ", Words.label(ability))))
                .flatMap(names -> names)
                .collect(Text.joining(", "));
    }

    @Override
    public void on(Incident.DecoyStruck e) {
        tell((e.destroyed() ? LogLine.DECOY_IS_GONE : LogLine.DECOY_TAKES_SPELL).with(name(e.actor())), LogLine.DECOY);
    }

    @Override
    public void on(Incident.DamageIgnored e) {
        tell(LogLine.PASSES_THROUGH.with(name(e.actor()), e.source()), LogLine.UNMOVED);
    }

    @Override
    public void on(Incident.Intercepted e) {
        LogLine line = switch (e.response()) {
            case CANCEL -> LogLine.STOPS_IT;
            case REROLL -> LogLine.CALLS_FOR_ANOTHER_ROLL;
            case REFLECT -> LogLine.TURNS_IT_BACK;
            case REDUCE -> LogLine.LESSENS_IT;
            case SHARE -> LogLine.SHARES_THE_DAMAGE;
            case HEAL -> LogLine.MAKES_IT_HEAL;
        };
        tell(line.with(name(e.actor()), e.source()), e.source());
    }

    @Override
    public void on(Incident.SpellSpoiled e) {
        tell(LogLine.ARMOR_SPOILS.with(name(e.actor()), e.spell().shownName()), LogLine.SPELL_LOST);
    }

    @Override
    public void on(Incident.LockOpened e) {
        tell(LogLine.OPENS_A_LOCK.with(name(e.actor())), LogLine.UNLOCKED);
    }

    @Override
    public void on(Incident.Bruised e) {
        log.accept(new Narration.Note(
                LogLine.TAKES_NONLETHAL_DAMAGE.with(name(e.actor()), e.amount().total()),
                e.amount().explained(),
                Narration.Tone.HARM,
                LogLine.NONLETHAL.with(e.amount().total())));
    }

    @Override
    public void on(Incident.MagicSensed e) {
        tell(LogLine.SENSES_MAGIC.with(name(e.actor()), e.where()), Text.NONE);
    }

    @Override
    public void on(Incident.Split e) {
        tell(LogLine.SPLITS_IN_TWO.with(name(e.actor())), Text.NONE);
    }

    @Override
    public void on(Incident.ZoneDamaged e) {
        log.accept(new Narration.Note(
                e.broken()
                        ? LogLine.BREAKS_THROUGH_ZONE.with(
                                name(e.actor()), e.zone().shownName())
                        : LogLine.DAMAGES_ZONE.with(
                                name(e.actor()),
                                e.zone().shownName(),
                                e.damage().total()),
                e.damage().explained(),
                Narration.Tone.PLAIN,
                Text.NONE));
    }
}
