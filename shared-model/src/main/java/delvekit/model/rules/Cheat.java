package delvekit.model.rules;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.EncounterTable;
import delvekit.model.content.GameMap;
import delvekit.model.content.Item;
import delvekit.model.content.Quest;
import delvekit.model.content.ScriptNode;
import delvekit.model.content.Stance;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import delvekit.model.sheet.Sum;
import delvekit.model.state.GameState;
import delvekit.model.state.Pile;
import delvekit.model.state.Rigging;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/** A tester's command. It can be given on anyone's turn, takes no time, and is recorded like any other. */
public sealed interface Cheat extends Command {
    @Override
    default Optional<Text> refusal(World world) {
        return Turn.refuseIf(
                        world.progress().ending() != GameState.Ending.NONE
                                && world.progress().conversation().isEmpty(),
                        Text.of("The game is over. Rewind first."))
                .or(() -> obstacle(world));
    }

    default Optional<Text> obstacle(World world) {
        return Optional.empty();
    }

    private static Optional<Text> unless(World world, Kind<?> kind, Ref<?> ref) {
        return Turn.refuseIf(
                world.module().find(kind, ref.id()).isEmpty(),
                Text.of("There is no " + kind.noun() + " \"" + ref + "\"."));
    }

    /** @param value as a person would type it */
    record SetVariable(String name, String value) implements Cheat {
        @Override
        public Optional<Text> obstacle(World world) {
            try {
                Variables.read(world.module(), name, value);
                return Optional.empty();
            } catch (BadInput bad) {
                return Optional.of(Text.of(bad.getMessage()));
            }
        }

        @Override
        public void perform(Play play) {
            Progress progress = play.world().progress();
            progress.setStory(
                    progress.story().with(name, Variables.read(play.world().module(), name, value)));
        }
    }

    /**
     * Forwards or back, with no reward.
     *
     * @param stage its script name; empty for not begun
     */
    record SetStage(Ref<Quest> quest, String stage) implements Cheat {
        @Override
        public Optional<Text> obstacle(World world) {
            return unless(world, Kind.QUEST, quest)
                    .or(() -> world.module()
                            .find(Kind.QUEST, quest)
                            .filter(found ->
                                    !stage.isEmpty() && found.stage(stage).isEmpty())
                            .map(found -> Text.of("The quest " + found.name() + " has no stage \"" + stage + "\".")));
        }

        @Override
        public void perform(Play play) {
            Quests.set(play.world(), quest, stage);
        }
    }

    /** Spends or restores a trigger that fires only once. */
    record SetTrigger(String trigger, boolean spent) implements Cheat {
        @Override
        public void perform(Play play) {
            new Rearming(play).trigger(trigger, spent);
        }
    }

    /** @param first the hero who gets the square itself; empty for the first in the party */
    record Teleport(Ref<GameMap> map, @Default("0,0") Square to, String first) implements Cheat {
        @Override
        public Optional<Text> obstacle(World world) {
            return unless(world, Kind.MAP, map);
        }

        @Override
        public void perform(Play play) {
            if (!map.equals(play.world().mapRef()) && play.world().battle().isPresent()) {
                new Battles(play).end(Event.BattleEnded.Verdict.BROKEN_OFF);
            }
            Party.teleport(play, map, to, first);
        }
    }

    /** Lifts the fog from this map, and finds its traps and secret doors. */
    record Reveal() implements Cheat {
        @Override
        public void perform(Play play) {
            FogOfWar.reveal(play);
        }
    }

    /** Raises, cures and refreshes the party. */
    record Heal() implements Cheat {
        @Override
        public void perform(Play play) {
            for (Actor hero : play.world().heroes()) {
                new Vitals(play, hero).raise();
                new Afflictions(play, hero).end((held, condition) -> condition.harmful() || held.rounds() > 0);
                hero.tallies().clear(Tally.Sort.STABLE);
                hero.tallies().clear(Tally.Sort.USES);
                hero.tallies().clear(Tally.Sort.SLOTS);
                new Vitals(play, hero).restoreAbilities();
                if (hero.wounds() > 0) {
                    new Vitals(play, hero).heal(Sum.of(Text.of("tester"), hero.wounds()));
                }
            }
        }
    }

    /** @param count below zero, it takes */
    record Give(
            Ref<Item> item,
            @Default("1") @Range(min = -9999, max = 9999) int count) implements Cheat {
        @Override
        public Optional<Text> obstacle(World world) {
            return unless(world, Kind.ITEM, item);
        }

        @Override
        public void perform(Play play) {
            PartyPack.give(play, item, count);
        }
    }

    /** @param experience for each hero */
    record Reward(
            @Range(min = -GameState.MOST_GOLD, max = GameState.MOST_GOLD)
            int gold,

            @Range(min = 0, max = 1_000_000) int experience)
            implements Cheat {
        @Override
        public void perform(Play play) {
            PartyPack.giveGold(play, gold);
            Experience.give(play, hero -> experience);
        }
    }

    /** Takes what lies on this map's bodies and ground. */
    record Gather() implements Cheat {
        @Override
        public void perform(Play play) {
            List<Pile> loose = Loot.loose(play.world());
            Piles.take(play, new Cast(play.world()).leader(), loose, Loot.items(loose), true);
        }
    }

    /**
     * The fight runs its planned course, through phases and any surrender, with nobody rolling.
     *
     * @param spared where it is given, just these enemies outlive it
     * @param joining the ids of enemies who are drawn into it first
     * @param stands where heroes are to be left, which decides who sees them next
     */
    record Win(Optional<List<String>> spared, List<String> joining, List<Stand> stands) implements Cheat {

        public record Stand(String hero, @Default("0,0") Square at) {}

        public Win() {
            this(Optional.empty(), List.of(), List.of());
        }

        @Override
        public Optional<Text> obstacle(World world) {
            return Turn.unlessFighting(world);
        }

        @Override
        public void perform(Play play) {
            joining.stream()
                    .flatMap(id -> play.world().actor(id).stream())
                    .filter(foe -> foe.stance() == Stance.HOSTILE && !foe.isDown())
                    .forEach(play::rouse);
            if (!joining.isEmpty()) {
                new Muster(play).engage();
            }
            stands.forEach(stand -> play.world()
                    .actor(stand.hero())
                    .filter(Actor::isHero)
                    .ifPresent(hero -> MakingRoom.stepAside(play.world(), hero, stand.at())));
            Tallies ledger = play.world().heroes().get(0).tallies();
            ledger.set(Tally.Sort.WINNING, "", 1);
            spared.ifPresent(
                    ids -> Lists.plus(ids, Course.SPARING).forEach(id -> ledger.set(Tally.Sort.WINNING, id, 1)));
        }
    }

    record Lose() implements Cheat {
        @Override
        public Optional<Text> obstacle(World world) {
            return Turn.unlessFighting(world);
        }

        @Override
        public void perform(Play play) {
            new Battles(play).lose();
        }
    }

    /** Unlike the others, it counts as a move, and so changes the next dice. */
    record Wait(@Range(min = 0, max = 1_000_000) int minutes) implements Cheat {
        @Override
        public Optional<Text> obstacle(World world) {
            return Turn.refuseIf(world.battle().isPresent(), Refusal.NOT_IN_MIDDLE_OF_FIGHT);
        }

        @Override
        public void perform(Play play) {
            if (minutes > 0) {
                Clock.pass(play, minutes * GameTime.ROUNDS_A_MINUTE);
            }
        }
    }

    record Rig(Rigging rigging) implements Cheat {
        @Override
        public Optional<Text> refusal(World world) {
            return Optional.empty();
        }

        @Override
        public void perform(Play play) {
            Progress progress = play.world().progress();
            progress.setExpedition(progress.expedition().withRigging(rigging));
        }
    }

    /**
     * Brings on a wandering encounter.
     *
     * @param line of the table, from 1
     */
    record Meet(Ref<EncounterTable> table, @Default("1") int line) implements Cheat {
        @Override
        public Optional<Text> obstacle(World world) {
            return Turn.refuseIf(
                            !world.isOverland()
                                    || world.battle().isPresent()
                                    || world.progress().conversation().isPresent(),
                            Refusal.PARTY_IS_NOT_ON_JOURNEY)
                    .or(() -> Turn.refuseIf(
                            world.module()
                                    .find(Kind.ENCOUNTER_TABLE, table)
                                    .filter(found -> line >= 1
                                            && line <= found.meetings().size()
                                            && world.module()
                                                    .find(Kind.MAP, found.battleground())
                                                    .isPresent())
                                    .isEmpty(),
                            Text.of("The table \"" + table + "\" has no such meeting, or no map to fight on.")));
        }

        @Override
        public void perform(Play play) {
            EncounterTable found =
                    play.world().module().find(Kind.ENCOUNTER_TABLE, table).orElseThrow();
            new Wanderers(play)
                    .meet(found.withMeetings(List.of(found.meetings().get(line - 1))), new Cast(play.world()).leader());
        }
    }

    /**
     * In place of whatever is being said.
     *
     * @param thing the id of the placed thing that it takes for "this"
     */
    record Say(Ref<ScriptNode> node, String thing) implements Cheat {
        @Override
        public Optional<Text> obstacle(World world) {
            return Turn.refuseIf(
                    world.module().program().start(node.id()).isEmpty(),
                    Text.of("No script has a node called \"" + node + "\"."));
        }

        @Override
        public void perform(Play play) {
            play.world().progress().setConversation(Optional.empty());
            Cues.run(play, node, new Cast(play.world()).leader().id(), thing);
        }
    }

    /**
     * Makes something as it was before the party came to it.
     *
     * @param id a thing must be on this map
     */
    record Rearm(Sort sort, String id) implements Cheat {
        public enum Sort {
            THING,
            ENCOUNTER,
            CONVERSATION,
            MAP
        }

        @Override
        public Optional<Text> obstacle(World world) {
            return Turn.refuseIf(
                            world.battle().isPresent() && sort != Sort.CONVERSATION,
                            Text.of("Not in the middle of a fight. Win it, or rewind."))
                    .or(() -> switch (sort) {
                        case THING ->
                            Turn.refuseIf(
                                    world.module()
                                            .find(Kind.MAP, world.mapRef())
                                            .flatMap(map -> map.thing(id))
                                            .isEmpty(),
                                    Text.of("That is not on this map."));
                        case ENCOUNTER -> unless(world, Kind.ENCOUNTER, Ref.to(id));
                        case CONVERSATION -> new Say(Ref.to(id), "").obstacle(world);
                        case MAP -> unless(world, Kind.MAP, Ref.to(id));
                    });
        }

        @Override
        public void perform(Play play) {
            Rearming reset = new Rearming(play);
            switch (sort) {
                case THING -> reset.thing(id);
                case ENCOUNTER -> reset.encounter(Ref.to(id));
                case CONVERSATION -> reset.conversation(id);
                case MAP -> reset.map(Ref.to(id));
            }
            new Restaging(play).restage();
            play.unseen(() -> MakingRoom.makeRoom(play));
            play.emit(new Event.Reshaped());
        }
    }
}
