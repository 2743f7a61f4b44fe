package delvekit.runtime.game;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.Names;
import delvekit.model.content.Picture;
import delvekit.model.content.Spell;
import delvekit.model.content.Stack;
import delvekit.model.core.Ref;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Command;
import delvekit.model.rules.Description;
import delvekit.model.rules.Interact;
import delvekit.model.rules.StatBlock;
import delvekit.model.rules.Turn;
import delvekit.model.rules.UseItem;
import delvekit.model.rules.Ways;
import delvekit.model.rules.World;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.effects.Spot;
import delvekit.runtime.hud.Table;
import delvekit.runtime.scene.Marks;
import delvekit.runtime.widget.Look;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the player's pointing and keys into commands: who leads, what is being aimed, and where. */
final class Orders {
    private static final Ink MOVE = Ink.of(0x8cc8ff);

    private final Consumer<Intent> carryOut;
    private String leader = "";
    /** What is being aimed: a spell, or with an unset reference a weapon. */
    private Optional<Ref<Spell>> aiming = Optional.empty();

    private Optional<Spot> cursor = Optional.empty();
    private @Nullable Preview preview;

    /** Searches are too slow to repeat for every frame, so their results are kept until the question changes. */
    private record Preview(List<Object> question, Intent intent, List<Square> near, List<Square> far) {}

    Orders(Consumer<Intent> carryOut) {
        this.carryOut = carryOut;
    }

    Actor hero(World world) {
        return world.current()
                .or(() -> world.actor(leader).filter(Actor::canAct))
                .or(() -> world.heroes().stream().filter(Actor::canAct).findFirst())
                .orElseGet(() -> world.heroes().get(0));
    }

    boolean isAiming() {
        return aiming.isPresent();
    }

    Optional<Spot> cursor() {
        return cursor;
    }

    void point(Optional<Spot> at) {
        cursor = at;
    }

    void cancel() {
        aiming = Optional.empty();
    }

    void pick(World world, Actor actor) {
        if (aiming.isPresent()) {
            click(world, Spot.of(actor.at()));
        } else if (actor.isHero()) {
            leader = actor.id();
        }
    }

    void click(World world, Spot at) {
        Optional<Actor> friend =
                world.actorAt(Square.containing(at.x(), at.y())).filter(Actor::isHero);
        Intent intent = intent(world, at);
        if (aiming.isEmpty() && intent.commands().isEmpty() && friend.isPresent()) {
            leader = friend.get().id();
        }
        if (!intent.commands().isEmpty()) {
            cancel();
        }
        carryOut.accept(intent);
    }

    void step(World world, Square direction) {
        if (aiming.isPresent()) {
            cursor = Optional.of(Spot.of(world.map()
                    .bounds()
                    .nearestTo(cursor.map(at -> Square.containing(at.x(), at.y()))
                            .orElse(hero(world).at())
                            .plus(direction))));
        } else {
            cursor = Optional.empty();
            carryOut.accept(Intent.step(world, hero(world), direction));
        }
    }

    /** Aims at the next creature in sight, enemies first; or, when not aiming, lets the next hero lead. */
    void next(World world) {
        Actor hero = hero(world);
        List<Actor> ring = aiming.isEmpty()
                ? world.heroes()
                : world.actors().stream()
                        .filter(other -> (other.isHero() || !other.isDown())
                                && !intent(world, Spot.of(other.at()))
                                        .commands()
                                        .isEmpty())
                        .sorted(Comparator.comparing((Actor other) -> !hero.opposes(other))
                                .thenComparingInt(other -> hero.area().feetTo(other.area())))
                        .toList();
        if (ring.isEmpty()) {
            return;
        }
        Optional<Actor> current = aiming.isEmpty()
                ? Optional.of(hero)
                : cursor.flatMap(at -> world.actorAt(Square.containing(at.x(), at.y())));
        Actor chosen = ring.get((current.map(ring::indexOf).orElse(-1) + 1) % ring.size());
        if (aiming.isEmpty()) {
            leader = chosen.id();
        } else {
            cursor = Optional.of(Spot.of(chosen.at()));
        }
    }

    /** Talks to, opens or loots whatever is nearest. */
    void useNearest(World world) {
        Actor hero = hero(world);
        world.map().things().stream()
                .filter(thing ->
                        hero.at().feetTo(world.actor(thing.id()).map(Actor::at).orElse(thing.at())) <= 6 * Square.FEET
                                && new Interact(hero.id(), thing.id())
                                        .futility(world)
                                        .isEmpty())
                .map(thing -> Intent.use(world, hero, thing))
                .filter(intent -> !intent.commands().isEmpty())
                .min(Comparator.comparingInt(intent -> intent.path().size()))
                .ifPresent(carryOut);
    }

    private Intent intent(World world, Spot at) {
        Actor hero = hero(world);
        Square square = Square.containing(at.x(), at.y());
        return aiming.map(spell -> spell.isSet()
                        ? Intent.cast(world, hero, spell, square)
                        : world.actorAt(square)
                                .map(foe -> Intent.attack(world, hero, foe))
                                .orElse(Intent.NOTHING))
                .orElseGet(() -> Intent.at(world, hero, at.x(), at.y()));
    }

    /** The hotbar: the attack, then spells, then what the party carries. */
    List<Table.Action> actions(World world, Consumer<Command> issue, Consumer<String> refuse) {
        Actor hero = hero(world);
        GameModule module = world.module();
        List<Table.Action> actions = new ArrayList<>();
        Optional<Picture> weapon = module.findAll(Kind.ITEM, hero.creature().equipment()).stream()
                .filter(item -> !item.attacks().isEmpty())
                .findFirst()
                .flatMap(item -> module.find(Kind.PICTURE, item.icon()));
        Optional<String> spent = Turn.hasAction(world, hero)
                ? Optional.empty()
                : Optional.of(hero.name() + " has no action left this turn.");
        actions.add(new Table.Action(
                "Attack",
                hero.sheet().attacks().stream()
                        .map(attack -> StatBlock.attack(hero.sheet(), attack))
                        .collect(joining("\n")),
                weapon,
                "",
                spent,
                aiming.equals(Optional.of(Ref.none())),
                () -> spent.ifPresentOrElse(refuse, () -> aim(world, Ref.none()))));
        for (Ref<Spell> ref : hero.creature().spells()) {
            Optional<String> refusal = CastSpell.unavailable(world, hero.id(), ref);
            module.find(Kind.SPELL, ref)
                    .ifPresent(spell -> actions.add(new Table.Action(
                            spell.name(),
                            about(spell.description(), spell, module),
                            module.find(Kind.PICTURE, spell.icon()),
                            Integer.toString(hero.slotsLeft(spell.level())),
                            refusal,
                            aiming.equals(Optional.of(ref)),
                            () -> refusal.ifPresentOrElse(refuse, () -> aim(world, ref)))));
        }
        for (Stack stack : world.progress().pack()) {
            UseItem use = new UseItem(hero.id(), stack.item());
            module.find(Kind.ITEM, stack.item())
                    .filter(item -> !item.effects().isEmpty())
                    .ifPresent(item -> actions.add(new Table.Action(
                            item.name(),
                            about(item.description(), item, module),
                            module.find(Kind.PICTURE, item.icon()),
                            Integer.toString(stack.count()),
                            use.refusal(world),
                            false,
                            () -> issue.accept(use))));
        }
        return actions;
    }

    private static String about(String description, Object entry, Names names) {
        return (description + "\n" + String.join(" ", Description.of(entry, names))).strip();
    }

    private void aim(World world, Ref<Spell> spell) {
        aiming = aiming.equals(Optional.of(spell)) ? Optional.empty() : Optional.of(spell);
        cursor = Optional.empty();
        if (aiming.isPresent()) {
            next(world);
        }
    }

    /** Draws where the hero can go and what the cursor would do, and gives the words for it. */
    String mark(Pen pen, Camera camera, World world) {
        Actor hero = hero(world);
        List<Object> question =
                List.of(world, hero, aiming, cursor.map(at -> Square.containing(at.x() * 4, at.y() * 4)));
        Preview known = preview;
        if (known == null || !known.question().equals(question)) {
            boolean ranges =
                    world.battle().isPresent() && aiming.filter(Ref::isSet).isEmpty();
            List<Routes.Route> routes = ranges
                    ? Ways.safe(world, hero, Turn.movement(world, hero)).all().toList()
                    : List.of();
            int before = Turn.hasAction(world, hero) ? Turn.beforeAction(world, hero) : -1;
            known = new Preview(
                    question,
                    cursor.map(at -> intent(world, at)).orElse(Intent.NOTHING),
                    routes.stream()
                            .filter(route -> route.halves() <= before)
                            .map(Routes.Route::end)
                            .toList(),
                    routes.stream().map(Routes.Route::end).toList());
            preview = known;
        }
        Intent intent = known.intent();
        Marks.region(pen, camera, known.far(), Look.GOLD.faded(0.45), 0);
        Marks.region(pen, camera, known.near(), MOVE.faded(0.75), 0.13);
        aiming.flatMap(ref -> world.module().find(Kind.SPELL, ref))
                .ifPresent(spell -> Marks.region(
                        pen, camera, intent.area(), Ink.of(spell.visual().color()), 0.28));
        if (!intent.path().isEmpty()) {
            Marks.path(pen, camera, hero.area(), intent.path(), Look.TEXT.faded(0.85));
        }
        intent.targets()
                .forEach(target -> pen.box(camera.box(target.area()).inset(-1), 8)
                        .stroke(hero.opposes(target) ? Look.HARM : Look.GOLD, 3));
        cursor.ifPresent(at -> pen.box(
                        camera.box(Square.containing(at.x(), at.y())).inset(2), 5)
                .stroke(intent.refusal().isPresent() ? Look.HARM.faded(0.7) : Ink.WHITE.faded(0.7), 1.5));
        return intent.tip();
    }
}
