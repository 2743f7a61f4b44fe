package delvekit.model.rules.command;

import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Resolution;
import delvekit.model.state.GameState;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.Optional;

/** A choice of the player's that takes no time, and can be made on anyone's turn. */
public sealed interface PlayerSetting extends Command
        permits PlayerSetting.AutoPlay, PlayerSetting.Bind, PlayerSetting.Habits, PlayerSetting.Watch {
    private static Optional<Text> unlessHero(World world, String id) {
        return ActionEconomy.refuseIf(world.actor(id).filter(Actor::isHero).isEmpty(), Refusal.HERO_IS_NOT_IN_PARTY);
    }

    /** Lets the computer play one hero in fights. */
    record AutoPlay(String actor, boolean on) implements PlayerSetting {
        public static boolean isOn(Actor hero) {
            return hero.tallies().get(Tally.Sort.AUTO_PLAY) > 0;
        }

        @Override
        public Optional<Text> refusal(World world) {
            return unlessHero(world, actor);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.actor(actor).tallies().set(Tally.Sort.AUTO_PLAY, "", on ? 1 : 0);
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
            return hero.tallies().all(Tally.Sort.HOTBAR).stream()
                    .filter(key -> hero.tallies().get(Tally.Sort.HOTBAR, key) == slot + 1)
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
            on(hero, slot).ifPresent(old -> hero.tallies().set(Tally.Sort.HOTBAR, old, 0));
            hero.tallies().set(Tally.Sort.HOTBAR, what, what.isEmpty() ? 0 : slot + 1);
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

    /** Lets the computer play the whole party, until this fight ends. */
    record Watch(boolean on) implements PlayerSetting {
        public static boolean isOn(World world) {
            return world.heroes().stream().anyMatch(hero -> hero.tallies().any(Tally.Sort.WATCHED));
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
            resolution.world().heroes().forEach(hero -> hero.tallies().set(Tally.Sort.WATCHED, "", on ? 1 : 0));
        }
    }
}
