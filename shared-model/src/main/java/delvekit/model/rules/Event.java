package delvekit.model.rules;

import delvekit.model.content.Ability;
import delvekit.model.content.DamageType;
import delvekit.model.content.Sound;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ScriptScene;
import delvekit.model.text.Text;
import delvekit.model.world.Health;
import java.util.List;
import java.util.Optional;

/** Something that happened. The rules have finished by the time anyone animates or logs these. */
public sealed interface Event
        permits Incident,
                Event.Moved,
                Event.Attacked,
                Event.Used,
                Event.Checked,
                Event.DamageTaken,
                Event.Bled,
                Event.Weakened,
                Event.Healed,
                Event.ConditionChanged,
                Event.HealthChanged,
                Event.BattleStarted,
                Event.InitiativeRolled,
                Event.RoundStarted,
                Event.TurnStarted,
                Event.BattleEnded,
                Event.Teleported,
                Event.ZoneEnded,
                Event.DoorMoved,
                Event.GoldGained,
                Event.ExperienceGained,
                Event.ItemGained,
                Event.Travelled,
                Event.Opened,
                Event.Overkill,
                Event.Rested,
                Event.Spoke,
                Event.Barked,
                Event.Announced,
                Event.Staged,
                Event.Shown,
                Event.Sounded,
                Event.Appeared,
                Event.Reshaped,
                Event.Adjusted {
    void accept(Handler handler);

    /** A method for each, so that the compiler finds an event that the log or the stage does not know. */
    interface Handler {
        void on(Incident incident);

        void on(Moved event);

        void on(Attacked event);

        void on(Used event);

        void on(Checked event);

        void on(DamageTaken event);

        void on(Bled event);

        void on(Weakened event);

        void on(Healed event);

        void on(ConditionChanged event);

        void on(HealthChanged event);

        void on(BattleStarted event);

        void on(InitiativeRolled event);

        void on(RoundStarted event);

        void on(TurnStarted event);

        void on(BattleEnded event);

        void on(Teleported event);

        void on(ZoneEnded event);

        void on(DoorMoved event);

        void on(GoldGained event);

        void on(ExperienceGained event);

        void on(ItemGained event);

        void on(Travelled event);

        void on(Opened event);

        void on(Overkill event);

        void on(Rested event);

        void on(Spoke event);

        void on(Barked event);

        void on(Announced event);

        void on(Staged event);

        void on(Shown event);

        void on(Sounded event);

        void on(Appeared event);

        void on(Reshaped event);

        void on(Adjusted event);
    }

    record Moved(String actor, List<Square> steps) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** @param roll the d20 and its bonuses; empty for a blow that cannot miss */
    record Attacked(
            String actor,
            String target,
            String with,
            Reach reach,
            Result result,
            Sum roll,
            Sum armorClass,
            boolean opportunity)
            implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }

        public enum Reach {
            MELEE,
            RANGED,
            SPELL
        }

        public enum Result {
            MISS,
            CONCEALED,
            HIT,
            CRITICAL;

            public boolean lands() {
                return this == HIT || this == CRITICAL;
            }
        }
    }

    /**
     * A spell, action or item was used.
     *
     * @param targets one id for each time it takes effect, so a creature that three missiles hit is in it thrice
     * @param phases for an aim of shapes, the squares that they cover from moment to moment
     */
    record Used(
            String actor,
            Usable what,
            SpellLook visual,
            Aim aim,
            Square at,
            List<Square> squares,
            List<String> targets,
            List<List<Square>> phases,
            List<Ref<Feat>> metamagic)
            implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** @param what such as "Reflex save" or "Trip check" */
    record Checked(String actor, Text what, boolean save, Sum roll, Sum against, boolean passed) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record DamageTaken(String actor, Sum amount, DamageType type, int hitPointsLeft) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record Bled(String actor, Text why, int hitPointsLeft) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record Weakened(String actor, Ability ability, Sum amount) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record Healed(String actor, Sum amount, int hitPointsLeft) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record ConditionChanged(String actor, Condition condition, boolean gained) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record HealthChanged(String actor, Health health) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record BattleStarted(Text name) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record InitiativeRolled(String actor, Sum roll) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record RoundStarted(int round) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record TurnStarted(String actor) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record BattleEnded(Verdict result) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }

        public enum Verdict {
            VICTORY,
            DEFEAT,
            BROKEN_OFF
        }
    }

    record Teleported(String actor, Square to) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record ZoneEnded(Text name) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record DoorMoved(String door, boolean open) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** With a negative count, the party lost it; and so for the next two. */
    record GoldGained(int count) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record ExperienceGained(int count) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** @param name what the party knows it as */
    record ItemGained(Text name, int count) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record Travelled(Text mapName) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** A hero is looking into a container; or with none, over the bodies and the ground nearby. */
    record Opened(String container) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** A blow far past killing. It leaves no body. */
    record Overkill(String actor) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record Rested() implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** A line of a conversation, or the answer to it, has passed. */
    record Spoke(String text) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record Barked(String actor, String text) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** News of a quest, an achievement, the party or a fight. */
    record Announced(Text text, boolean bad) implements Event {
        public Announced(Text text) {
            this(text, false);
        }

        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** Once all before it has been shown, the scene becomes this, over some seconds. */
    record Staged(ScriptScene scene, double seconds) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record Shown(SpellLook visual, Area where) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record Sounded(Ref<Sound> sound) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** @param at empty for one that has been taken off */
    record Appeared(String actor, Optional<Area> at) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** The ground has changed. */
    record Reshaped() implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** Something had to be changed or left out for play to go on. */
    record Adjusted(Text notice) implements Event {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }
}
