package delvekit.model.rules;

import delvekit.model.content.DamageType;
import delvekit.model.content.Encounter;
import delvekit.model.content.GameMap;
import delvekit.model.content.Item;
import delvekit.model.content.Lockable;
import delvekit.model.content.Thing;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActorState;
import delvekit.model.state.Changes;
import delvekit.model.state.Cue;
import delvekit.model.state.GameState;
import delvekit.model.text.SumTerm;
import java.util.List;
import java.util.Optional;

/** The commands that change the game. */
final class Deeds {
    private final Play play;
    private final World world;
    private final Progress progress;
    private final Cast cast;

    Deeds(Play play) {
        this.play = play;
        world = play.world();
        progress = world.progress();
        cast = new Cast(world);
    }

    /** Unset where the argument was left out. */
    static <T> Ref<T> entry(World world, Builtin.Use use, Parameter parameter, Kind<T> kind) {
        String id = use.get(parameter);
        if (!id.isEmpty() && world.module().find(kind, id).isEmpty()) {
            throw new BadInput("There is no " + kind.noun() + " \"" + id + "\".");
        }
        return Ref.to(id);
    }

    void carryOut(Builtin.Use use) {
        switch (use.builtin()) {
            case GIVE_ITEM -> PartyPack.give(play, entry(world, use, Parameter.ITEM, Kind.ITEM), use.amount(1));
            case TAKE_ITEM -> take(entry(world, use, Parameter.ITEM, Kind.ITEM), use.amount(1));
            case GIVE_GOLD -> PartyPack.giveGold(play, use.amount(0));
            case TAKE_GOLD -> PartyPack.giveGold(play, -use.amount(0));
            case GIVE_XP -> Experience.give(play, hero -> use.amount(0));
            case TAKE_XP -> Experience.take(play, use.amount(0));
            case QUEST ->
                Quests.advance(play, entry(world, use, Parameter.QUEST, Kind.QUEST), use.get(Parameter.STAGE));
            case START_FIGHT -> startFight(entry(world, use, Parameter.ENCOUNTER, Kind.ENCOUNTER));
            case SHOP -> progress.setSaga(progress.saga().withShop(entry(world, use, Parameter.SHOP, Kind.SHOP)));
            case SPAWN -> new Company(play).spawn(use);
            case OPEN_DOOR, CLOSE_DOOR, UNLOCK -> work(use);
            case SET_TERRAIN -> {
                Area area = cast.place(use.get(Parameter.PLACE));
                world.site()
                        .change(changes -> changes.plus(new Changes.Patch(
                                area.corner(),
                                area.width(),
                                area.height(),
                                entry(world, use, Parameter.TERRAIN, Kind.TERRAIN))));
                new Restaging(play).restage();
                play.emit(new Event.Reshaped());
            }
            case TRAVEL -> travel(entry(world, use, Parameter.MAP, Kind.MAP), use.get(Parameter.PLACE));
            case REST -> Clock.rest(play);
            case TIMER ->
                Clock.set(
                        progress,
                        new Cue(
                                use.get(Parameter.NODE),
                                cast.cue().who(),
                                cast.cue().thing(),
                                List.of(),
                                0),
                        use.number(0));
            case CANCEL_TIMER -> Clock.cancel(progress, use.get(Parameter.NODE));
            case PASS_TIME -> Clock.pass(play, (int) (use.number(0) * GameTime.ROUNDS_A_MINUTE));
            case ROLLER ->
                progress.setScene(progress.scene()
                        .withRoller(cast.all(use.get(Parameter.WHO)).stream()
                                .findFirst()
                                .map(Actor::id)
                                .orElse(""))
                        .withFixed(!use.get(Parameter.WHO).isEmpty()));
            case END_GAME -> progress.setEnding(GameState.Ending.VICTORY);
            default -> cast.some(use.get(Parameter.WHO)).forEach(actor -> affect(actor, use));
        }
    }

    private void affect(Actor actor, Builtin.Use use) {
        switch (use.builtin()) {
            case HEAL -> new Vitals(play, actor).heal(Sum.of(SumTerm.HEALING, use.amount(actor.wounds())));
            case HURT ->
                new Vitals(play, actor).wound(Sum.of(SumTerm.HARM, use.amount(0)), DamageType.FORCE, Optional.empty());
            case APPLY_CONDITION ->
                new Afflictions(play, actor)
                        .gain(new ActorState.Affliction(
                                entry(world, use, Parameter.CONDITION, Kind.CONDITION),
                                use.amount(0),
                                actor.id(),
                                1,
                                15,
                                false));
            case REMOVE_CONDITION ->
                new Afflictions(play, actor)
                        .end((held, condition) -> held.condition().id().equals(use.get(Parameter.CONDITION)));
            default -> new Company(play).direct(actor, use);
        }
    }

    /** From the pack, and failing that from whoever has it on. */
    private void take(Ref<Item> item, int count) {
        boolean packed = progress.carries(item);
        PartyPack.give(play, item, -count);
        world.heroes().stream()
                .filter(hero -> !packed && count > 0 && hero.equipment().contains(item))
                .findFirst()
                .ifPresent(hero -> {
                    new Gear(play, hero).lose(item);
                    play.emit(new Event.ItemGained(world.module().shownName(Item.class, item), -1));
                });
    }

    private void startFight(Ref<Encounter> encounter) {
        if (encounter.isSet()) {
            new RegionEntry(play).spendRegions(encounter);
        }
        List<Actor> foes = encounter.isSet()
                ? world.standing().stream()
                        .filter(actor -> actor.placed().encounter().equals(encounter))
                        .toList()
                : new Noticing(play)
                        .band(world.actor(cast.cue().thing())
                                .orElseThrow(() -> new BadInput(
                                        "<<start_fight>> needs an encounter, or a creature that is being talked to.")));
        foes.forEach(foe -> {
            foe.provoke();
            play.rouse(foe);
        });
    }

    private void work(Builtin.Use use) {
        List<Thing> things = cast.things(use.get(Parameter.DOOR)).stream()
                .filter(thing ->
                        use.builtin() == Builtin.UNLOCK ? thing instanceof Lockable : thing instanceof Thing.Door)
                .toList();
        if (things.isEmpty()) {
            throw new BadInput(
                    "There is no door \"" + use.get(Parameter.DOOR) + "\" on this map. Give one that script name.");
        }
        for (Thing thing : things) {
            if (use.builtin() == Builtin.UNLOCK) {
                world.site().unlock(thing.id());
            } else if (world.isOpened(thing) != (use.builtin() == Builtin.OPEN_DOOR)) {
                world.toggle(thing);
                play.emit(new Event.DoorMoved(thing.id(), world.isOpened(thing)));
            }
        }
        new Restaging(play).restage();
    }

    private void travel(Ref<GameMap> to, String place) {
        if (world.battle().isPresent()) {
            new Battles(play).end(Event.BattleEnded.Verdict.BROKEN_OFF);
        }
        progress.setScene(progress.scene().withFocus(Optional.empty()));
        Party.travel(play, to, () -> {
            try {
                return place.isEmpty() ? world.map().start() : cast.middleOf(place);
            } catch (BadInput nowhere) {
                play.notice(nowhere.getMessage());
                return world.map().start();
            }
        });
    }
}
