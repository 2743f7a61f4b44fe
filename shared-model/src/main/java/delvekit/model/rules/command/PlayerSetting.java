package delvekit.model.rules.command;

import delvekit.model.content.campaign.Difficulty;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.encounter.Handicaps;
import delvekit.model.state.GameState;
import delvekit.model.state.HeroSettings;
import delvekit.model.state.Marching;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** A choice of the player's that takes no time, and can be made on anyone's turn. */
public sealed interface PlayerSetting extends Command
        permits PlayerSetting.AutoPlay,
                PlayerSetting.Bind,
                PlayerSetting.Habits,
                PlayerSetting.Watch,
                PlayerSetting.Reactions,
                PlayerSetting.Role,
                PlayerSetting.March,
                PlayerSetting.SetDifficulty {
    private static Optional<Text> unlessHero(World world, String id) {
        return ActionEconomy.refuseIf(world.actor(id).filter(Actor::isHero).isEmpty(), Refusal.HERO_IS_NOT_IN_PARTY);
    }

    /** Lets the computer play one hero in fights. */
    record AutoPlay(String actor, boolean on) implements PlayerSetting {
        public static boolean isOn(Actor hero) {
            return hero.settings().autoPlay();
        }

        @Override
        public Optional<Text> refusal(World world) {
            return unlessHero(world, actor);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution
                    .actor(actor)
                    .setSettings(resolution.actor(actor).settings().withAutoPlay(on));
        }
    }

    /**
     * Puts an ability or item on a key of a hero's hotbar.
     *
     * @param slot from 0
     * @param what empty to free the key
     */
    record Bind(String actor, int slot, String what) implements PlayerSetting {
        public static final int SLOTS = 10;

        public static Optional<String> on(Actor hero, int slot) {
            return hero.settings().hotbar().stream()
                    .filter(key -> key.number() == slot + 1)
                    .map(HeroSettings.Key::what)
                    .findFirst();
        }

        @Override
        public Optional<Text> refusal(World world) {
            return unlessHero(world, actor)
                    .or(() -> ActionEconomy.refuseIf(slot < 0 || slot >= SLOTS, Refusal.HOTBAR_HAS_KEYS.with(SLOTS)));
        }

        @Override
        public void perform(Resolution resolution) {
            Actor hero = resolution.actor(actor);
            List<HeroSettings.Key> others = Lists.without(
                    hero.settings().hotbar(),
                    key -> key.number() == slot + 1 || key.what().equals(what));
            hero.setSettings(hero.settings()
                    .withHotbar(what.isEmpty() ? others : Lists.plus(others, new HeroSettings.Key(slot + 1, what))));
        }
    }

    /** Settles when a hero casts on the defensive, and whether it tumbles past enemies. */
    record Reactions(String actor, HeroSettings.Defensive defensive, boolean tumbles) implements PlayerSetting {
        @Override
        public Optional<Text> refusal(World world) {
            return unlessHero(world, actor);
        }

        @Override
        public void perform(Resolution resolution) {
            Actor hero = resolution.actor(actor);
            hero.setSettings(hero.settings().withDefensive(defensive).withTumbles(tumbles));
        }
    }

    /**
     * What the party does as it walks.
     *
     * @param search it searches with care, and each square takes a round
     */
    record Habits(boolean search, boolean pickup) implements PlayerSetting {
        @Override
        public Optional<Text> refusal(World world) {
            return Optional.empty();
        }

        @Override
        public void perform(Resolution resolution) {
            GameProgress progress = resolution.world().progress();
            progress.setExpedition(progress.expedition().withAutoSearch(search).withAutoPickup(pickup));
        }
    }

    /** Settles how the computer plays one hero. With no role, it has the behaviour that its author gave it. */
    record Role(String actor, Ref<Behaviour> role, HeroSettings.Thrift thrift) implements PlayerSetting {
        @Override
        public Optional<Text> refusal(World world) {
            return unlessHero(world, actor)
                    .or(() -> ActionEconomy.refuseIf(
                            role.isSet()
                                    && world.module().find(Kind.BEHAVIOUR, role).isEmpty(),
                            Refusal.NO_SUCH_ROLE));
        }

        @Override
        public void perform(Resolution resolution) {
            Actor hero = resolution.actor(actor);
            hero.setSettings(hero.settings().withRole(role).withThrift(thrift));
        }
    }

    record March(Marching marching) implements PlayerSetting {
        @Override
        public Optional<Text> refusal(World world) {
            return Optional.empty();
        }

        @Override
        public void perform(Resolution resolution) {
            GameProgress progress = resolution.world().progress();
            progress.setExpedition(progress.expedition().withMarching(marching));
        }
    }

    record SetDifficulty(Ref<Difficulty> difficulty) implements PlayerSetting {
        @Override
        public Optional<Text> refusal(World world) {
            return ActionEconomy.refuseIf(
                    world.module().find(Kind.DIFFICULTY, difficulty).isEmpty(), Refusal.NO_SUCH_DIFFICULTY);
        }

        @Override
        public void perform(Resolution resolution) {
            GameProgress progress = resolution.world().progress();
            progress.setExpedition(progress.expedition().withDifficulty(difficulty));
            Handicaps.lift(resolution);
        }
    }

    /** Lets the computer play the whole party, until this fight ends. */
    record Watch(boolean on) implements PlayerSetting {
        public static boolean isOn(World world) {
            return world.battle().filter(fight -> fight.course().watched()).isPresent();
        }

        /** Whether the next command is the computer's to give. */
        public static boolean isComputersTurn(World world) {
            return world.progress().conversation().isEmpty()
                    && world.progress().ending() == GameState.Ending.NONE
                    && world.current()
                            .filter(actor -> isOn(world) || !actor.isControlled() || AutoPlay.isOn(actor))
                            .isPresent();
        }

        @Override
        public Optional<Text> refusal(World world) {
            return ActionEconomy.unlessFighting(world);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.world().changeCourse(course -> course.withWatched(on));
        }
    }
}
