package delvekit.model.rules.command;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.encounter.EncounterTable;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.GameTime;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.rules.encounter.EncounterEnd;
import delvekit.model.rules.encounter.EncounterStart;
import delvekit.model.rules.exploration.FogOfWar;
import delvekit.model.rules.exploration.PassingTime;
import delvekit.model.rules.exploration.Travel;
import delvekit.model.rules.exploration.WanderingEncounters;
import delvekit.model.rules.loot.ExperienceAwards;
import delvekit.model.rules.loot.LootDrops;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.Mechanisms;
import delvekit.model.rules.placement.Restaging;
import delvekit.model.rules.placement.Spawning;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.rules.scripting.StoryVariables;
import delvekit.model.rules.story.ObjectReset;
import delvekit.model.rules.story.QuestProgress;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.EncounterCourse;
import delvekit.model.state.GameState;
import delvekit.model.state.LootPile;
import delvekit.model.state.ScriptedChanges;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** A tester's command. It can be given on anyone's turn, takes no time, and is recorded like any other. */
public sealed interface TesterCommand extends Command
        permits TesterCommand.SetVariable,
                TesterCommand.SetStage,
                TesterCommand.SetTrigger,
                TesterCommand.Teleport,
                TesterCommand.Reveal,
                TesterCommand.Heal,
                TesterCommand.Give,
                TesterCommand.Reward,
                TesterCommand.Gather,
                TesterCommand.Win,
                TesterCommand.Lose,
                TesterCommand.Wait,
                TesterCommand.Rig,
                TesterCommand.Meet,
                TesterCommand.Say,
                TesterCommand.Rearm,
                TesterCommand.Spawn,
                TesterCommand.GrantSpell,
                TesterCommand.SetHitPoints,
                TesterCommand.ApplyCondition,
                TesterCommand.RemoveCondition {
    @Override
    default Optional<Text> refusal(World world) {
        return ActionEconomy.refuseIf(
                        world.progress().ending() != GameState.Ending.NONE
                                && world.progress().conversation().isEmpty(),
                        Text.of("The game is over. Rewind first."))
                .or(() -> obstacle(world));
    }

    default Optional<Text> obstacle(World world) {
        return Optional.empty();
    }

    private static Optional<Text> unless(World world, Kind<?> kind, Ref<?> ref) {
        return ActionEconomy.refuseIf(
                world.module().find(kind, ref.id()).isEmpty(),
                Text.of("There is no " + kind.noun() + " \"" + ref + "\"."));
    }

    private static Optional<Text> unlessHere(World world, String who) {
        return ActionEconomy.refuseIf(world.actor(who).isEmpty(), Text.of("That creature is not on this map."));
    }

    /** It stands on the nearest free square, and joins a fight that is under way. */
    record Spawn(Ref<Creature> creature, @Default("0,0") Square at, boolean friend) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return unless(world, Kind.CREATURE, creature)
                    .or(() -> ActionEconomy.refuseIf(
                            friend && !DefaultEntries.allies(world.module()).isSet(),
                            Text.of("No faction is allied to the party.")));
        }

        @Override
        public void perform(Resolution resolution) {
            World world = resolution.world();
            Ref<Faction> side = friend
                    ? DefaultEntries.allies(world.module())
                    : Schema.defaults(PlacedCreature.class).faction();
            new Spawning(resolution)
                    .bring(id -> PlacedCreature.of(id, world.map().bounds().nearestTo(at), creature, side))
                    .filter(unused -> world.battle().isPresent())
                    .ifPresent(newcomer -> {
                        resolution.rouse(newcomer);
                        new EncounterStart(resolution).engage();
                    });
        }
    }

    /** It is cast at will, at the creature's level or the lowest that could cast it. */
    record GrantSpell(Ref<Spell> spell, String who) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return unless(world, Kind.SPELL, spell).or(() -> unlessHere(world, who));
        }

        @Override
        public void perform(Resolution resolution) {
            Actor actor = resolution.world().actor(who).orElseThrow();
            ScriptedChanges taught = actor.state().taught();
            resolution
                    .world()
                    .population()
                    .recast(
                            actor,
                            actor.placed(),
                            actor.isHero(),
                            actor.state()
                                    .withTaught(taught.withSpells(
                                            Lists.plus(Lists.without(taught.spells(), spell::equals), spell))));
        }
    }

    /** No ward or reaction comes between. More than it can have is all that it can have. */
    record SetHitPoints(
            String who,
            @Range(min = Actor.DEATH, max = 99_999) int to) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return unlessHere(world, who);
        }

        @Override
        public void perform(Resolution resolution) {
            new DamageAndHealing(resolution, resolution.world().actor(who).orElseThrow()).set(to, Text.of("tester"));
        }
    }

    /** @param rounds 0 for until something ends it */
    record ApplyCondition(
            Ref<Condition> condition,
            String who,
            @Range(min = 0, max = 99_999) int rounds) implements TesterCommand {
        private static final int DIFFICULTY = 15;

        @Override
        public Optional<Text> obstacle(World world) {
            return unless(world, Kind.CONDITION, condition).or(() -> unlessHere(world, who));
        }

        @Override
        public void perform(Resolution resolution) {
            Actor actor = resolution.world().actor(who).orElseThrow();
            new ConditionTracker(resolution, actor)
                    .gain(new ActiveCondition(
                            condition, rounds, who, actor.sheet().level(), DIFFICULTY, true));
        }
    }

    record RemoveCondition(Ref<Condition> condition, String who) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return unlessHere(world, who);
        }

        @Override
        public void perform(Resolution resolution) {
            new ConditionTracker(resolution, resolution.world().actor(who).orElseThrow())
                    .end((held, unused) -> held.condition().equals(condition));
        }
    }

    /** @param value as a person would type it */
    record SetVariable(String name, String value) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            try {
                StoryVariables.read(world.module(), name, value);
                return Optional.empty();
            } catch (BadInput bad) {
                return Optional.of(Text.of(bad.getMessage()));
            }
        }

        @Override
        public void perform(Resolution resolution) {
            GameProgress progress = resolution.world().progress();
            progress.setStory(progress.story()
                    .with(name, StoryVariables.read(resolution.world().module(), name, value)));
        }
    }

    /**
     * Forwards or back, with no reward.
     *
     * @param stage its script name; empty for not begun
     */
    record SetStage(Ref<Quest> quest, String stage) implements TesterCommand {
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
        public void perform(Resolution resolution) {
            QuestProgress.set(resolution.world(), quest, stage);
        }
    }

    /** Spends or restores a trigger that fires only once. */
    record SetTrigger(String trigger, boolean spent) implements TesterCommand {
        @Override
        public void perform(Resolution resolution) {
            new ObjectReset(resolution).trigger(trigger, spent);
        }
    }

    /** @param first the hero who gets the square itself; empty for the first in the party */
    record Teleport(Ref<GameMap> map, @Default("0,0") Square to, String first) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return unless(world, Kind.MAP, map);
        }

        @Override
        public void perform(Resolution resolution) {
            if (!map.equals(resolution.world().mapRef())
                    && resolution.world().battle().isPresent()) {
                new EncounterEnd(resolution).end(Event.BattleEnded.Verdict.BROKEN_OFF);
            }
            Travel.teleport(resolution, map, to, first);
        }
    }

    /** Lifts the fog from this map, and finds its traps and secret doors. */
    record Reveal() implements TesterCommand {
        @Override
        public void perform(Resolution resolution) {
            FogOfWar.reveal(resolution);
        }
    }

    /** Raises, cures and refreshes the party. */
    record Heal() implements TesterCommand {
        @Override
        public void perform(Resolution resolution) {
            for (Actor hero : resolution.world().heroes()) {
                new DamageAndHealing(resolution, hero).raise();
                new ConditionTracker(resolution, hero)
                        .end((held, condition) -> condition.harmful() || held.rounds() > 0);
                hero.tallies().clear(Tally.Sort.STABLE);
                hero.setBruises(0);
                hero.tallies().clear(Tally.Sort.USES);
                hero.tallies().clear(Tally.Sort.SLOTS);
                new DamageAndHealing(resolution, hero).restoreAbilities();
                if (hero.wounds() > 0) {
                    new DamageAndHealing(resolution, hero).heal(Sum.of(Text.of("tester"), hero.wounds()));
                }
            }
        }
    }

    /** @param count below zero, it takes */
    record Give(
            Ref<Item> item,
            @Default("1") @Range(min = -9999, max = 9999) int count) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return unless(world, Kind.ITEM, item);
        }

        @Override
        public void perform(Resolution resolution) {
            PartyPack.give(resolution, item, count);
        }
    }

    /** @param experience for each hero */
    record Reward(
            @Range(min = -GameState.MOST_GOLD, max = GameState.MOST_GOLD)
            int gold,

            @Range(min = 0, max = 1_000_000) int experience)
            implements TesterCommand {
        @Override
        public void perform(Resolution resolution) {
            PartyPack.giveGold(resolution, gold);
            ExperienceAwards.give(resolution, hero -> experience);
        }
    }

    /** Takes what lies on this map's bodies and ground, but not what has been put on a plate. */
    record Gather() implements TesterCommand {
        @Override
        public void perform(Resolution resolution) {
            List<LootPile> loose = Lists.without(
                    LootInReach.loose(resolution.world()),
                    pile -> pile.id().isEmpty() && Mechanisms.hasPlate(resolution.world(), pile.at()));
            LootDrops.take(
                    resolution, new ScriptTargets(resolution.world()).leader(), loose, LootInReach.items(loose), true);
        }
    }

    /**
     * The fight runs its planned course, through phases and any surrender, with nobody rolling.
     *
     * @param spared where it is given, just these enemies outlive it
     * @param joining the ids of enemies who are drawn into it first
     * @param stands where heroes are to be left, which decides who sees them next
     */
    record Win(Optional<List<String>> spared, List<String> joining, List<Stand> stands) implements TesterCommand {

        public record Stand(String hero, @Default("0,0") Square at) {}

        public Win() {
            this(Optional.empty(), List.of(), List.of());
        }

        @Override
        public Optional<Text> obstacle(World world) {
            return ActionEconomy.unlessFighting(world);
        }

        @Override
        public void perform(Resolution resolution) {
            joining.stream()
                    .flatMap(id -> resolution.world().actor(id).stream())
                    .filter(foe -> foe.stance() == Stance.HOSTILE && !foe.isDown())
                    .forEach(resolution::rouse);
            if (!joining.isEmpty()) {
                new EncounterStart(resolution).engage();
            }
            stands.forEach(stand -> resolution
                    .world()
                    .actor(stand.hero())
                    .filter(Actor::isHero)
                    .ifPresent(hero -> Displacement.stepAside(resolution.world(), hero, stand.at())));
            resolution
                    .world()
                    .changeCourse(course -> course.withWin(Optional.of(new EncounterCourse.Win(
                            course.win().map(EncounterCourse.Win::weakened).orElse(List.of()), spared))));
        }
    }

    record Lose() implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return ActionEconomy.unlessFighting(world);
        }

        @Override
        public void perform(Resolution resolution) {
            new EncounterEnd(resolution).lose();
        }
    }

    /** Unlike the others, it counts as a move, and so changes the next dice. */
    record Wait(@Range(min = 0, max = 1_000_000) int minutes) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return ActionEconomy.refuseIf(world.battle().isPresent(), Refusal.NOT_IN_MIDDLE_OF_FIGHT);
        }

        @Override
        public void perform(Resolution resolution) {
            if (minutes > 0) {
                PassingTime.pass(resolution, minutes * GameTime.ROUNDS_A_MINUTE);
            }
        }
    }

    record Rig(DiceOverrides rigging) implements TesterCommand {
        @Override
        public Optional<Text> refusal(World world) {
            return Optional.empty();
        }

        @Override
        public void perform(Resolution resolution) {
            GameProgress progress = resolution.world().progress();
            progress.setExpedition(progress.expedition().withRigging(rigging));
        }
    }

    /**
     * Brings on a wandering encounter.
     *
     * @param line of the table, from 1
     */
    record Meet(Ref<EncounterTable> table, @Default("1") int line) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return ActionEconomy.refuseIf(
                            !world.isOverland()
                                    || world.battle().isPresent()
                                    || world.progress().conversation().isPresent(),
                            Refusal.PARTY_IS_NOT_ON_JOURNEY)
                    .or(() -> ActionEconomy.refuseIf(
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
        public void perform(Resolution resolution) {
            EncounterTable found = resolution
                    .world()
                    .module()
                    .find(Kind.ENCOUNTER_TABLE, table)
                    .orElseThrow();
            new WanderingEncounters(resolution)
                    .meet(
                            found.withMeetings(List.of(found.meetings().get(line - 1))),
                            new ScriptTargets(resolution.world()).leader());
        }
    }

    /**
     * In place of whatever is being said.
     *
     * @param thing the id of the placed thing that it takes for "this"
     */
    record Say(Ref<ScriptNode> node, String thing) implements TesterCommand {
        @Override
        public Optional<Text> obstacle(World world) {
            return ActionEconomy.refuseIf(
                    world.module().program().start(node.id()).isEmpty(),
                    Text.of("No script has a node called \"" + node + "\"."));
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.world().progress().setConversation(Optional.empty());
            ScriptQueue.run(
                    resolution,
                    node,
                    new ScriptTargets(resolution.world()).leader().id(),
                    thing);
        }
    }

    /**
     * Makes something as it was before the party came to it.
     *
     * @param id a thing must be on this map
     */
    record Rearm(Sort sort, String id) implements TesterCommand {
        public enum Sort {
            THING,
            ENCOUNTER,
            CONVERSATION,
            MAP
        }

        @Override
        public Optional<Text> obstacle(World world) {
            return ActionEconomy.refuseIf(
                            world.battle().isPresent() && sort != Sort.CONVERSATION,
                            Text.of("Not in the middle of a fight. Win it, or rewind."))
                    .or(() -> switch (sort) {
                        case THING ->
                            ActionEconomy.refuseIf(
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
        public void perform(Resolution resolution) {
            ObjectReset reset = new ObjectReset(resolution);
            switch (sort) {
                case THING -> reset.thing(id);
                case ENCOUNTER -> reset.encounter(Ref.to(id));
                case CONVERSATION -> reset.conversation(id);
                case MAP -> reset.map(Ref.to(id));
            }
            new Restaging(resolution).restage();
            resolution.unseen(() -> Displacement.makeRoom(resolution));
            resolution.emit(new Event.Reshaped());
        }
    }
}
