package delvekit.editor.bench;

import delvekit.model.ai.Tactics;
import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.area.Aim;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.grid.Routes;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.SpellRules;
import delvekit.model.query.Targeting;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.EndTurn;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.Reload;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.state.CastingChoices;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The player that the AI is measured against: it casts a random spell of its highest level, or else attacks the nearest enemy. */
final class Baseline {
    private Baseline() {}

    public static Command next(World world) {
        Actor self = world.current().orElseThrow();
        List<Actor> foes = world.fighters().stream()
                .filter(self::opposes)
                .sorted(Comparator.comparingInt(foe -> self.area().feetTo(foe.area())))
                .toList();
        // Getting up, breaking free and running in fright are not tactics, so it does those as anyone would.
        if (foes.isEmpty() || !self.canAct() || self.flagged(Flag.FLEES) || self.flagged(Flag.GROUNDED)) {
            return Tactics.next(world);
        }
        Actor foe = foes.get(0);
        Stream<Supplier<Optional<Command>>> tries = Stream.of(
                () -> spell(world, self, foe),
                () -> Optional.of(new Reload(self.id()))
                        .filter(unused -> Threats.melee(world, self, self.at(), foe.area())
                                .isEmpty())
                        .map(Command.class::cast),
                () -> self.sheet().actions().keySet().stream()
                        .filter(ref -> world.module()
                                .find(Kind.ACTION, ref)
                                .filter(Action::isFullAttack)
                                .isPresent())
                        .findFirst()
                        .map(ref -> new TakeAction(self.id(), ref, foe.area().nearestTo(self.at()))),
                () -> Optional.of(new Attack(self.id(), foe.id())),
                () -> approach(world, self, foe));
        return !ActionEconomy.has(world, self, ActionCost.STANDARD)
                ? new EndTurn(self.id())
                : tries.flatMap(each -> each.get().stream())
                        .filter(command -> command.refusal(world).isEmpty())
                        .findFirst()
                        .orElse(new EndTurn(self.id()));
    }

    /** It drops spells that would affect nobody, and never catches its own side in a harmful one. */
    private static Optional<Command> spell(World world, Actor self, Actor foe) {
        return self.creature().spells().stream()
                .filter(ref -> SpellRules.unavailable(world, self.id(), ref, CastingChoices.PLAIN)
                        .isEmpty())
                .sorted(Comparator.comparingDouble(ref -> world.whim(ref.id())
                        - world.module().find(Kind.SPELL, ref).orElseThrow().level()))
                .flatMap(ref -> {
                    Spell spell = world.module().find(Kind.SPELL, ref).orElseThrow();
                    boolean heals = spell.heals();
                    boolean friendly =
                            heals || spell.aim().affects() == Aim.Affects.ALLIES || spell.aim() instanceof Aim.Self;
                    Stream<Actor> targets = !friendly
                            ? Stream.of(foe)
                            : world.fighters().stream()
                                    .filter(friend -> self.sidesWith(friend)
                                            && (heals
                                                    ? friend.wounds() > 0
                                                    : friend.conditions().isEmpty()));
                    return targets.map(target ->
                                    new CastSpell(self.id(), ref, target.area().nearestTo(self.at())))
                            .filter(cast -> cast.refusal(world).isEmpty()
                                    && (friendly
                                            || Targeting.struck(
                                                            world,
                                                            SpellRules.source(world, self, ref, CastingChoices.PLAIN),
                                                            spell,
                                                            cast.aim())
                                                    .stream()
                                                    .noneMatch(self::sidesWith)))
                            .limit(1)
                            .map(Command.class::cast);
                })
                .findFirst();
    }

    private static Optional<Command> approach(World world, Actor self, Actor foe) {
        Routes near = Pathfinding.safe(world, self, ActionEconomy.movement(world, self));
        return Pathfinding.to(
                        world,
                        self,
                        Routes.halves(300),
                        square -> Threats.melee(world, self, square, foe.area()).isPresent())
                .flatMap(route -> route.steps().stream()
                        .filter(square -> near.to(square).isPresent() && Occupancy.hasRoom(world, self, square))
                        .reduce((first, last) -> last))
                .map(square -> new Move(self.id(), square));
    }
}
