package delvekit.model.rules;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.core.Ref;
import delvekit.model.sheet.Sum;
import delvekit.model.state.LevelChoices;
import delvekit.model.text.Text;

/** A small thing that one creature did or suffered. It has a line in the log, and at most a word over its token. */
public sealed interface Incident extends Event {
    String actor();

    void accept(Incident.Listener handler);

    @Override
    default void accept(Event.Handler handler) {
        handler.on(this);
    }

    /** A method for each, so that the compiler finds the one that has no words yet. */
    interface Listener {
        void on(DrivenOff event);

        void on(Intercepted event);

        void on(SpellSpoiled event);

        void on(LockOpened event);

        void on(Split event);

        void on(Bruised event);

        void on(MagicSensed event);

        void on(ZoneDamaged event);

        void on(DecoyStruck event);

        void on(DamageIgnored event);

        void on(ConditionResisted event);

        void on(EffectResisted event);

        void on(HitDiceExceeded event);

        void on(Cleaved event);

        void on(Surprised event);

        void on(OpportunitySeized event);

        void on(OpportunityActionChosen event);

        void on(Readied event);

        void on(ReadiedAttackMade event);

        void on(Delayed event);

        void on(Turned event);

        void on(Reloaded event);

        void on(Fell event);

        void on(ShoveBlocked event);

        void on(RuleTriggered event);

        void on(CastingBegun event);

        void on(CastingBrokenOff event);

        void on(SpellLost event);

        void on(Countered event);

        void on(SpellPrepared event);

        void on(CreatureSummoned event);

        void on(Banished event);

        void on(AbilitiesRestored event);

        void on(Equipped event);

        void on(Unequipped event);

        void on(Disarmed event);

        void on(Sundered event);

        void on(AmmunitionUsedUp event);

        void on(HeldByCurse event);

        void on(CurseLifted event);

        void on(TrapFound event);

        void on(TrapSprung event);

        void on(TrapDisarmed event);

        void on(ContainerDisarmed event);

        void on(SecretDoorFound event);

        void on(NothingFound event);

        void on(LockPicked event);

        void on(LeverMoved event);

        void on(LevelEarned event);

        void on(LevelGained event);
    }

    /** An attack of opportunity has foiled an action. */
    record DrivenOff(String actor, Action action) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record ConditionResisted(String actor, Condition condition) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record EffectResisted(String actor, Usable what) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    /** It has more Hit Dice than an effect can touch. */
    record HitDiceExceeded(String actor, Text source) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Cleaved(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Surprised(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    /** It answers an opportunity with a manoeuvre. */
    record OpportunitySeized(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    /** @param manoeuvre unset for a plain attack */
    record OpportunityActionChosen(String actor, Ref<Action> manoeuvre) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Readied(String actor, ReadyTrigger cue) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record ReadiedAttackMade(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    /** @param after the id of the creature that it waits for */
    record Delayed(String actor, String after) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Turned(String actor, String target) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Reloaded(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Fell(String actor, int feet) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record ShoveBlocked(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record RuleTriggered(String actor, Text source) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record CastingBegun(String actor, Spell spell) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record CastingBrokenOff(String actor, Ref<Spell> spell) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record SpellLost(String actor, Ref<Spell> spell) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Countered(String actor, Spell spell) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record SpellPrepared(String actor, Ref<Spell> spell) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record CreatureSummoned(String actor, Ref<Creature> creature) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Banished(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record AbilitiesRestored(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Equipped(String actor, Item item) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Unequipped(String actor, Ref<Item> item) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Disarmed(String actor, Item item) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Sundered(String actor, Item item, Sum damage, boolean broken) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record AmmunitionUsedUp(String actor, Item item) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record HeldByCurse(String actor, Item item) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record CurseLifted(String actor, Item item) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record TrapFound(String actor, String trap) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record TrapSprung(String actor, Text trap) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record TrapDisarmed(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record ContainerDisarmed(String actor, String container) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record SecretDoorFound(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record NothingFound(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record LockPicked(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record LeverMoved(String actor, boolean pulled) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    /** It has the experience for its next level. */
    record LevelEarned(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record LevelGained(String actor, LevelChoices advance, int classLevel, int level) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record DecoyStruck(String actor, boolean destroyed) implements Incident {
        @Override
        public void accept(Incident.Listener handler) {
            handler.on(this);
        }
    }

    record DamageIgnored(String actor, Text source) implements Incident {
        @Override
        public void accept(Incident.Listener handler) {
            handler.on(this);
        }
    }

    /** A rule has stepped in. */
    record Intercepted(String actor, Text source, InterceptRule.Response response) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    /** By its caster's armor. */
    record SpellSpoiled(String actor, Spell spell) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    /** By magic. */
    record LockOpened(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record Split(String actor) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    record ZoneDamaged(String actor, Zone zone, Sum damage, boolean broken) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    /** It has taken nonlethal damage. */
    record Bruised(String actor, Sum amount) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }

    /** @param where the name of a creature, a zone or an item */
    record MagicSensed(String actor, Text where) implements Incident {
        @Override
        public void accept(Listener handler) {
            handler.on(this);
        }
    }
}
