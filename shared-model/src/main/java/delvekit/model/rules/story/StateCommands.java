package delvekit.model.rules.story;

import delvekit.model.content.DamageType;
import delvekit.model.content.area.Aim;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.GameTime;
import delvekit.model.query.Harm;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.rules.combat.DamageAndHealing;
import delvekit.model.rules.combat.DisarmAndSunder;
import delvekit.model.rules.combat.ScriptedEffects;
import delvekit.model.rules.encounter.EncounterEnd;
import delvekit.model.rules.encounter.Truces;
import delvekit.model.rules.exploration.Noticing;
import delvekit.model.rules.exploration.PassingTime;
import delvekit.model.rules.exploration.Travel;
import delvekit.model.rules.loot.ExperienceAwards;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.RegionEntry;
import delvekit.model.rules.placement.Restaging;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.state.MapChanges;
import delvekit.model.state.ScriptCall;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** The commands that change the game. */
final class StateCommands {
    private final Resolution resolution;
    private final World world;
    private final GameProgress progress;
    private final ScriptTargets targets;

    StateCommands(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
        progress = world.progress();
        targets = new ScriptTargets(world);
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
            case GIVE_ITEM -> PartyPack.give(resolution, entry(world, use, Parameter.ITEM, Kind.ITEM), use.amount(1));
            case TAKE_ITEM -> take(entry(world, use, Parameter.ITEM, Kind.ITEM), use.amount(1));
            case GIVE_GOLD -> PartyPack.giveGold(resolution, use.amount(0));
            case TAKE_GOLD -> PartyPack.giveGold(resolution, -use.amount(0));
            case GIVE_XP -> ExperienceAwards.give(resolution, hero -> use.amount(0));
            case TAKE_XP -> ExperienceAwards.take(resolution, use.amount(0));
            case QUEST ->
                QuestProgress.advance(
                        resolution, entry(world, use, Parameter.QUEST, Kind.QUEST), use.get(Parameter.STAGE));
            case START_FIGHT -> startFight(entry(world, use, Parameter.ENCOUNTER, Kind.ENCOUNTER));
            case SHOP -> progress.setSaga(progress.saga().withShop(entry(world, use, Parameter.SHOP, Kind.SHOP)));
            case SPAWN -> new CreatureCommands(resolution).spawn(use);
            case END_FIGHT, PAUSE_FIGHT -> stopFight(use);
            case REFUSE -> refuse();
            case CAST -> cast(use);
            case OPEN_DOOR, CLOSE_DOOR, UNLOCK, LOCK, SET_LEVER, SET_LIGHT, SET_PROP ->
                new MapCommands(resolution).give(use);
            case SET_TERRAIN -> {
                Area area = targets.place(use.get(Parameter.PLACE));
                world.site()
                        .change(changes -> changes.plus(new MapChanges.Patch(
                                area.corner(),
                                area.width(),
                                area.height(),
                                entry(world, use, Parameter.TERRAIN, Kind.TERRAIN))));
                new Restaging(resolution).restage();
                resolution.emit(new Event.Reshaped());
            }
            case TRAVEL -> travel(entry(world, use, Parameter.MAP, Kind.MAP), use.get(Parameter.PLACE));
            case REST -> PassingTime.rest(resolution);
            case TIMER ->
                PassingTime.set(
                        progress,
                        new ScriptCall(
                                use.get(Parameter.NODE),
                                targets.call().who(),
                                targets.call().thing(),
                                List.of(),
                                0),
                        use.number(0));
            case CANCEL_TIMER -> PassingTime.cancel(progress, use.get(Parameter.NODE));
            case PASS_TIME -> PassingTime.pass(resolution, (int) (use.number(0) * GameTime.ROUNDS_A_MINUTE));
            case ROLLER ->
                progress.setScene(progress.scene()
                        .withRoller(targets.all(use.get(Parameter.WHO)).stream()
                                .findFirst()
                                .map(Actor::id)
                                .orElse(""))
                        .withFixed(!use.get(Parameter.WHO).isEmpty()));
            case END_GAME -> progress.setEnding(GameState.Ending.VICTORY);
            default -> targets.some(use.get(Parameter.WHO)).forEach(actor -> affect(actor, use));
        }
    }

    private void affect(Actor actor, Builtin.Use use) {
        switch (use.builtin()) {
            case HEAL ->
                new DamageAndHealing(resolution, actor).heal(Sum.of(SumTerm.HEALING, use.amount(actor.wounds())));
            case HURT ->
                new DamageAndHealing(resolution, actor)
                        .wound(Harm.plain(
                                resolution.world(), actor, Sum.of(SumTerm.HARM, use.amount(0)), DamageType.FORCE));
            case APPLY_CONDITION ->
                new ConditionTracker(resolution, actor)
                        .gain(new ActiveCondition(
                                entry(world, use, Parameter.CONDITION, Kind.CONDITION),
                                use.amount(0),
                                actor.id(),
                                1,
                                15,
                                false));
            case REMOVE_CONDITION ->
                new ConditionTracker(resolution, actor)
                        .end((held, condition) -> held.condition().id().equals(use.get(Parameter.CONDITION)));
            case RUN_EFFECTS ->
                world.module()
                        .find(Kind.ACTION, entry(world, use, Parameter.ACTION, Kind.ACTION))
                        .ifPresent(action -> new ScriptedEffects(resolution).run(action, use.amount(1), actor));
            default -> new CreatureCommands(resolution).direct(actor, use);
        }
    }

    /** From the pack, and failing that from whoever has it on. */
    private void take(Ref<Item> item, int count) {
        boolean packed = progress.carries(item);
        PartyPack.give(resolution, item, -count);
        world.heroes().stream()
                .filter(hero -> !packed && count > 0 && hero.equipment().contains(item))
                .findFirst()
                .ifPresent(hero -> {
                    new DisarmAndSunder(resolution, hero).lose(item);
                    resolution.emit(new Event.ItemGained(world.module().shownName(Item.class, item), -1));
                });
    }

    private void startFight(Ref<Encounter> encounter) {
        if (encounter.isSet()) {
            new RegionEntry(resolution).spendRegions(encounter);
        }
        List<Actor> foes = encounter.isSet()
                ? world.standing().stream()
                        .filter(actor -> actor.placed().encounter().equals(encounter))
                        .toList()
                : new Noticing(resolution)
                        .band(world.actor(targets.call().thing())
                                .orElseThrow(() -> new BadInput(
                                        "<<start_fight>> needs an encounter, or a creature that is being talked to.")));
        foes.forEach(foe -> {
            foe.provoke();
            resolution.rouse(foe);
        });
    }

    private void stopFight(Builtin.Use use) {
        Ref<Encounter> named = entry(world, use, Parameter.ENCOUNTER, Kind.ENCOUNTER);
        Ref<Encounter> encounter = named.isSet()
                ? named
                : world.battle().map(Battle::encounter).filter(Ref::isSet).orElseGet(targets::encounter);
        List<Actor> others = named.isSet() ? List.of() : Lists.both(targets.all("this"), world.fighters());
        if (use.builtin() == Builtin.END_FIGHT) {
            new Truces(resolution).end(encounter, others);
        } else {
            new Truces(resolution).pause(encounter, others);
        }
    }

    /** A second trigger may refuse what the first has refused already. */
    private void refuse() {
        progress.saga().attempt().ifPresent(attempt -> {
            progress.setSaga(progress.saga().withAttemptFailed(attempt));
            // Off the exit, so that stepping on it again tries it again.
            world.actor(attempt.actor())
                    .filter(hero -> world.ground().placement().hasExit(hero.at())
                            && attempt.guarded() == ScriptTrigger.BEFORE_EXIT
                            && !world.isOverland())
                    .ifPresent(hero -> {
                        Displacement.stepAside(world, hero, hero.at());
                        resolution.step(hero, hero.at());
                    });
        });
    }

    /** A spell for one creature strikes each of a group, and any other is cast once. */
    private void cast(Builtin.Use use) {
        Ref<Spell> ref = entry(world, use, Parameter.SPELL, Kind.SPELL);
        Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow(() -> new BadInput("No spell is named."));
        int level = use.amount(Spell.lowestCasterLevel(spell.level()));
        List<Actor> each = spell.aim().needsCreature() || spell.aim() instanceof Aim.Self
                ? targets.all(use.get(Parameter.PLACE))
                : List.of();
        each.forEach(actor -> new ScriptedEffects(resolution).cast(ref, spell, level, actor, actor.at()));
        if (each.isEmpty()) {
            Square at = targets.middleOf(use.get(Parameter.PLACE));
            new ScriptedEffects(resolution)
                    .cast(ref, spell, level, world.actorAt(at).orElseGet(targets::leader), at);
        }
    }

    private void travel(Ref<GameMap> to, String place) {
        if (world.battle().isPresent()) {
            new EncounterEnd(resolution).end(Event.BattleEnded.Verdict.BROKEN_OFF);
        }
        progress.setScene(progress.scene().withFocus(Optional.empty()));
        Travel.travel(resolution, to, () -> {
            try {
                return place.isEmpty() ? world.map().start() : targets.middleOf(place);
            } catch (BadInput nowhere) {
                resolution.notice(nowhere.getMessage());
                return world.map().start();
            }
        });
    }
}
