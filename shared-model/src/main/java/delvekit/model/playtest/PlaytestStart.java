package delvekit.model.playtest;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.PartyRules;
import delvekit.model.content.campaign.PlaytestPreset;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.creation.AutoChooser;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Recruit;
import delvekit.model.engine.Skirmish;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Journal;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.scripting.StoryVariables;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.ActorState;
import delvekit.model.state.GameState;
import delvekit.model.state.LevelChoices;
import delvekit.model.state.MapChanges;
import delvekit.model.state.MapState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A playtest that starts in the middle: a new game with no opening, brought up to a preset. Its methods throw {@link BadInput} for what cannot be done. */
public final class PlaytestStart {
    private final GameModule module;
    private final PlaytestPreset preset;
    private final long seed;

    public PlaytestStart(GameModule module, PlaytestPreset preset, long seed) {
        this.module = module;
        this.preset = preset;
        this.seed = seed;
    }

    public Timeline at(Ref<GameMap> map, Square square) {
        return Timeline.of(module, Engine.fit(module, Engine.place(module, prepared(), map, square)));
    }

    public Timeline atTheStart() {
        return Timeline.of(module, Engine.fit(module, prepared()));
    }

    /** Beside the creature whose conversation it is, where there is one. */
    public Timeline at(String node) {
        Optional<Map.Entry<Ref<GameMap>, MapObject>> owner = module.all(Kind.MAP).entrySet().stream()
                .flatMap(each -> each.getValue().things().stream()
                        .filter(thing -> module.program().runs(thing, node))
                        .map(thing -> Map.entry(each.getKey(), thing)))
                .findFirst();
        GameState state = prepared();
        Timeline there = Timeline.of(
                module,
                Engine.fit(
                        module,
                        owner.map(found -> Engine.place(
                                        module,
                                        state,
                                        found.getKey(),
                                        found.getValue().at()))
                                .orElse(state)));
        return there.apply(
                module,
                new TesterCommand.Say(
                        Ref.to(node), owner.map(found -> found.getValue().id()).orElse("")));
    }

    public Timeline against(Ref<Encounter> encounter) {
        GameState state = new PlaytestStart(
                        module, preset.withWon(Lists.without(preset.won(), encounter::equals)), seed)
                .prepared();
        return Timeline.of(module, Engine.fit(module, Skirmish.of(module, encounter, state)));
    }

    /** It is made on an empty field, where nothing can notice the party or be set off. */
    GameState prepared() {
        String field = module.freeId(Kind.MAP, "nowhere");
        GameModule quiet = module.with(Kind.MAP, field, GameMap.blank("", 12, 12, Ref.none()))
                .withManifest(settings -> settings.withStartMap(Ref.to(field)))
                .withManifest(settings -> settings.withOpening(Ref.none()))
                .withManifest(settings -> settings.withTriggers(List.of()));
        List<Recruit> party = IntStream.range(0, preset.party().size())
                .boxed()
                .flatMap(i -> module
                        .find(Kind.CREATURE, preset.party().get(i))
                        .map(creature ->
                                new Recruit("hero-" + (i + 1), preset.party().get(i), creature))
                        .stream())
                .limit(PartyRules.LARGEST)
                .toList();
        Timeline game = Timeline.of(quiet, Engine.start(quiet, seed, party));
        try {
            for (Command command : orders()) {
                game = game.apply(quiet, command);
            }
        } catch (BadInput refused) {
            throw new BadInput("The preset " + preset.name() + " does not fit the module. " + refused.getMessage());
        }
        GameState state = game.now()
                .withHeroes(Engine.world(quiet, game.now()).heroes().stream()
                        .map(hero -> grown(hero, quiet))
                        .toList());
        return state.withWon(preset.won()).withMaps(cleared()).withMap(Ref.none());
    }

    private List<Command> orders() {
        return Stream.<Stream<Command>>of(
                        Stream.of(new TesterCommand.Reward(preset.gold(), 0)),
                        preset.items().stream().map(stack -> new TesterCommand.Give(stack.item(), stack.count())),
                        preset.quests().stream()
                                .flatMap(mark ->
                                        stagesUpTo(mark).map(stage -> new TesterCommand.SetStage(mark.quest(), stage))),
                        preset.variables().stream()
                                .map(each -> new TesterCommand.SetVariable(
                                        each.variable().strip().replaceFirst("^\\$?(?!.*/)", "\\$"), each.value())))
                .flatMap(each -> each)
                .toList();
    }

    /** Those on the way count as reached too. */
    private Stream<String> stagesUpTo(PlaytestPreset.Mark mark) {
        String word = mark.stage().strip();
        return Stream.concat(
                module
                        .find(Kind.QUEST, mark.quest())
                        .filter(quest -> quest.stage(word).isPresent())
                        .stream()
                        .flatMap(quest -> quest.stages().stream())
                        .takeWhile(stage -> !stage.word().equals(word))
                        .filter(stage -> stage.ending() == Quest.Ending.GOES_ON)
                        .map(Quest.Stage::word),
                Stream.of(word));
    }

    private ActorState grown(Actor hero, GameModule under) {
        ActorState state = hero.state();
        Creature creature = hero.grown();
        for (int level = hero.sheet().level();
                level < preset.level() && AutoChooser.main(under, creature).isPresent();
                level++) {
            LevelChoices next = new AutoChooser(under, 0)
                    .advance(
                            creature,
                            AutoChooser.main(under, creature).orElseThrow().ref());
            creature = next.applyTo(creature);
            state = state.withAdvances(Lists.plus(state.advances(), next));
        }
        int owed =
                ExperienceTable.needed(hero.sheet().level() + state.advances().size()) - hero.experience();
        return owed <= 0 ? state : state.withExperience(state.experience() + owed);
    }

    private List<MapState> cleared() {
        return preset.won().isEmpty()
                ? List.of()
                : module.all(Kind.MAP).entrySet().stream()
                        .map(each -> MapState.untouched(each.getKey())
                                .withOrigin(each.getValue().origin())
                                .withChanges(MapChanges.NONE.withGone(each.getValue().all(PlacedCreature.class).stream()
                                        .filter(placed -> preset.won().contains(placed.encounter()))
                                        .map(MapObject::id)
                                        .toList())))
                        .filter(record -> !record.changes().gone().isEmpty())
                        .toList();
    }

    /** A preset that comes as near to a game as one can. */
    public static PlaytestPreset like(World world, String name) {
        Journal journal = new Journal(world);
        List<Creature> own = world.heroes().stream().map(Actor::creature).toList();
        List<ItemStack> brought =
                own.stream().flatMap(hero -> hero.loot().stream()).toList();
        List<Ref<Creature>> party = world.heroes().stream()
                .map(hero -> hero.placed().creature())
                .filter(Ref::isSet)
                .toList();
        return new PlaytestPreset(
                name,
                party.equals(world.module().manifest().usualParty().stream()
                                .map(Manifest.Hero::creature)
                                .toList())
                        ? List.of()
                        : party,
                Math.min(
                        20,
                        world.heroes().stream()
                                .mapToInt(hero -> hero.sheet().level())
                                .max()
                                .orElse(0)),
                Math.max(
                        0,
                        Math.min(
                                1_000_000,
                                world.progress().gold()
                                        - own.stream().mapToInt(Creature::gold).sum())),
                world.progress().pack().stream()
                        .map(stack ->
                                new ItemStack(stack.item(), stack.count() - LootInReach.count(brought, stack.item())))
                        .filter(stack -> stack.count() > 0)
                        .toList(),
                journal.quests().stream()
                        .map(quest -> new PlaytestPreset.Mark(
                                quest, journal.latest(quest).orElseThrow().word()))
                        .toList(),
                world.origin().story().variables().stream()
                        .map(each -> new PlaytestPreset.Setting(each.name(), StoryVariables.written(each.value())))
                        .filter(each -> new TesterCommand.SetVariable(each.variable(), each.value())
                                .obstacle(world)
                                .isEmpty())
                        .toList(),
                world.progress().won());
    }
}
