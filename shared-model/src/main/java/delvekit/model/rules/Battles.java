package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.content.Encounter;
import delvekit.model.content.Hook;
import delvekit.model.content.ScriptNode;
import delvekit.model.content.Stance;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Sum;
import delvekit.model.state.GameState;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import java.util.List;
import java.util.Optional;

/** How fights end, and what follows. */
final class Battles {
    /** Enemies who are out of sight and further apart than this, in feet of walking, have lost each other. */
    private static final int PURSUIT = 200;
    /** What would wear off within this many rounds is not carried out of a fight. */
    private static final int BRIEF = 10;

    private final Play play;
    private final World world;

    Battles(Play play) {
        this.play = play;
        this.world = play.world();
    }

    List<Actor> enemies() {
        return world.fighters().stream()
                .filter(actor -> !actor.isHero() && actor.stance() == Stance.HOSTILE)
                .toList();
    }

    /** Whether any enemy can still see or reach a hero; an edit may have walled them apart. */
    boolean inContact() {
        List<Actor> heroes = Lists.without(world.heroes(), Actor::isDown);
        return enemies().stream().anyMatch(foe -> heroes.stream().anyMatch(hero -> world.sees(foe, hero)))
                || enemies().stream()
                        .anyMatch(foe -> Ways.to(
                                        world,
                                        foe,
                                        Routes.halves(PURSUIT),
                                        square -> heroes.stream()
                                                .anyMatch(hero -> world.touches(foe.areaAt(square), hero.area())))
                                .isPresent());
    }

    void endIfDecided() {
        if (world.progress().ending() != GameState.Ending.NONE) {
            return;
        }
        Course course = new Course(play);
        if (world.heroes().stream().allMatch(Actor::isDown) || course.wardIsDead()) {
            lose();
            return;
        }
        course.advance();
        course.conclude(false);
        course.hurry();
        if (world.battle().isPresent() && enemies().isEmpty()) {
            Ref<Encounter> fought = world.battle().get().encounter();
            // A regenerating enemy that is down when the fight ends is finished off.
            world.actors().stream()
                    .filter(actor -> actor.isDown() && actor.loyalty() == Stance.HOSTILE)
                    .forEach(actor -> new Vitals(play, actor).die());
            if (world.heroes().stream().allMatch(Actor::isDown)) {
                lose();
                return;
            }
            end(Event.BattleEnded.Verdict.VICTORY);
            claimVictory(fought);
            world.heroes().forEach(hero -> Piles.sweep(play, hero, Loot.NEARBY));
        }
        if (world.battle().isEmpty()) {
            aftermath();
        }
    }

    private void aftermath() {
        world.population()
                .setSummoned(world.summoned().stream()
                        .filter(each -> world.actor(each.id())
                                .filter(actor -> !actor.isDead())
                                .isPresent())
                        .toList());
        world.heroes().stream()
                .filter(hero -> !hero.isDead() && hero.hitPoints() <= 0)
                .forEach(hero -> new Vitals(play, hero).heal(Sum.of(SumTerm.HELPED_UP, 1 - hero.hitPoints())));
        Experience.collect(play);
        world.actors().stream()
                .filter(Actor::isDead)
                .forEach(fallen -> claimVictory(fallen.placed().encounter()));
        // Time passes only as the party walks, so a party that cannot must wait its troubles out.
        for (int round = 0; world.heroes().stream().noneMatch(hero -> hero.canAct() && hero.isControlled()); round++) {
            if (round == Limits.REPEATS) {
                lose();
                return;
            }
            Clock.passRound(play);
        }
    }

    private void claimVictory(Ref<Encounter> fought) {
        Progress progress = world.progress();
        if (fought.isSet()
                && !progress.won().contains(fought)
                && world.standing().stream()
                        .noneMatch(actor -> actor.stance() == Stance.HOSTILE
                                && actor.placed().encounter().equals(fought))) {
            progress.addWon(fought);
            new RegionEntry(play).spendRegions(fought);
            world.module()
                    .find(Kind.ENCOUNTER, fought)
                    .map(Encounter::onVictory)
                    .filter(Ref::isSet)
                    .ifPresent(node -> Cues.run(play, node, "", ""));
        }
    }

    void lose() {
        Ref<ScriptNode> sequel = world.encounter().map(Encounter::onDefeat).orElse(Ref.none());
        if (sequel.isSet()) {
            spare(sequel);
            return;
        }
        world.progress().setEnding(GameState.Ending.DEFEAT);
        world.setBattle(Optional.empty());
        play.emit(new Event.BattleEnded(Event.BattleEnded.Verdict.DEFEAT));
        play.unseen(() -> MakingRoom.makeRoom(play));
    }

    /** The story goes on: the victors stand down until a script says otherwise, and the heroes come round. */
    private void spare(Ref<ScriptNode> sequel) {
        List<String> victors = enemies().stream().map(Actor::id).toList();
        end(Event.BattleEnded.Verdict.DEFEAT);
        victors.stream().flatMap(id -> world.actor(id).stream()).forEach(new Spawning(play)::pacify);
        world.heroes().forEach(hero -> new Vitals(play, hero).raise());
        aftermath();
        Cues.run(play, sequel, "", victors.isEmpty() ? "" : victors.get(0));
    }

    void end(Event.BattleEnded.Verdict result) {
        Cues.fire(play, Hook.Occasion.FIGHT_ENDS);
        world.setBattle(Optional.empty());
        play.emit(new Event.BattleEnded(result));
        world.population().setSummoned(List.of());
        world.zoneLayer().set(List.of());
        for (Actor actor : world.actors()) {
            // Friends haul up whoever was thrown off a ledge, who might otherwise have no way back.
            actor.tallies().all(Tally.Sort.FELL).stream()
                    .filter(square -> actor.isHero() && Square.isWritten(square))
                    .forEach(square -> MakingRoom.stepAside(world, actor, Square.parse(square)));
            actor.tallies().clear(Tally.Until.END_OF_FIGHT);
            actor.setPending(Optional.empty());
            actor.rederive();
            new Afflictions(play, actor)
                    .end((held, condition) -> condition.endsOn().contains(Condition.End.END_OF_FIGHT)
                            || condition.escape() != Condition.Escape.NONE
                            || (condition.harmful() && held.rounds() > 0 && held.rounds() <= BRIEF));
        }
        play.unseen(() -> MakingRoom.makeRoom(play));
    }
}
