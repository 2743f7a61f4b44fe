package delvekit.model.balance;

import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.HealEffect;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Occupancy;
import delvekit.model.query.SpellRules;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.UseItem;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a party does about its wounds after a fight: it casts its cures, and the badly hurt drink potions. */
final class FirstAid {
    private static final double WORTH_A_SPELL = 0.3;
    private static final double WORTH_AN_ITEM = 0.5;
    private static final int MOST_CURES = 24;

    private FirstAid() {}

    static GameState given(GameModule module, GameState afterTheFight) {
        GameState state = afterTheFight
                .withConversation(Optional.empty())
                .withQueued(List.of())
                .withEnding(GameState.Ending.NONE);
        for (int cures = 0; cures < MOST_CURES; cures++) {
            World world = Engine.world(module, state);
            Optional<GameState> next = world.heroes().stream()
                    .filter(hero -> !hero.isDead() && share(hero) >= WORTH_A_SPELL)
                    .max(Comparator.comparingDouble(FirstAid::share))
                    .flatMap(patient -> cured(world, patient));
            if (next.isEmpty()) {
                break;
            }
            state = next.get();
        }
        return state;
    }

    private static double share(Actor hero) {
        return hero.wounds() / (double) hero.maxHitPoints();
    }

    /** The lowest spell first, and an item last. */
    private static Optional<GameState> cured(World world, Actor patient) {
        GameModule module = world.module();
        Stream<GameState> bySpell = world.heroes().stream()
                .flatMap(healer -> healer.sheet().spells().stream()
                        .filter(ref -> module.find(Kind.SPELL, ref)
                                        .filter(spell -> spell.level() > 0 && spell.heals())
                                        .isPresent()
                                && SpellRules.unavailable(world, healer.id(), ref, CastingChoices.PLAIN)
                                        .isEmpty())
                        .sorted(Comparator.comparingInt(ref ->
                                module.find(Kind.SPELL, ref).orElseThrow().level()))
                        .flatMap(ref -> beside(world, healer, patient)
                                .flatMap(at -> tried(world, patient, at, new CastSpell(healer.id(), ref, at)).stream())
                                .limit(1)));
        Stream<GameState> byItem = world.progress().pack().stream()
                .filter(stack -> share(patient) >= WORTH_AN_ITEM
                        && module.find(Kind.ITEM, stack.item())
                                .flatMap(item -> UseItem.power(module, item))
                                .filter(power -> Effect.all(power.effects()).anyMatch(HealEffect.class::isInstance))
                                .isPresent())
                .flatMap(stack ->
                        tried(world, patient, patient.at(), new UseItem(patient.id(), stack.item(), patient.at()))
                                .stream());
        return bySpell.findFirst().or(byItem::findFirst);
    }

    private static Stream<Square> beside(World world, Actor healer, Actor patient) {
        return healer.equals(patient)
                ? Stream.of(healer.at())
                : Square.STEPS.stream()
                        .map(healer.at()::plus)
                        .filter(square -> Occupancy.hasRoom(world, patient, square));
    }

    private static Optional<GameState> tried(World world, Actor patient, Square at, Command cure) {
        GameState near = world.origin()
                .withHeroes(world.origin().heroes().stream()
                        .map(hero -> hero.id().equals(patient.id()) ? hero.withAt(Optional.of(at)) : hero)
                        .toList());
        return Engine.apply(world.module(), near, cure) instanceof Outcome.Done done
                ? Optional.of(done.state())
                        .filter(state -> state.battle().isEmpty()
                                && state.heroes().stream()
                                        .anyMatch(hero ->
                                                hero.id().equals(patient.id()) && hero.wounds() < patient.wounds()))
                : Optional.empty();
    }
}
