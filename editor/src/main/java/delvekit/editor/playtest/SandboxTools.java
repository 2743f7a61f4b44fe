package delvekit.editor.playtest;

import delvekit.editor.form.CommandBuilder;
import delvekit.editor.form.Picker;
import delvekit.editor.form.Thumbnails;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.state.ActiveCondition;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** The tester's powers over single creatures. Each asks what and for whom, and gives a recorded command. */
final class SandboxTools {
    private static final int APART = 3;
    private static final int BRIEFLY = 3;

    private final TesterContext tester;
    private final Supplier<World> world;

    SandboxTools(TesterContext tester, Supplier<World> world) {
        this.tester = tester;
        this.world = world;
    }

    List<Node> buttons() {
        return List.of(
                button("Spawn…", "mdi2p-paw", "A foe or a friend appears near the party.", this::spawn),
                button("Grant a spell…", "mdi2a-auto-fix", "Anybody here can then cast it at will.", this::grant),
                button("Hit points…", "mdi2h-heart-half-full", "Sets those of anybody here.", this::hitPoints),
                button(
                        "Condition…",
                        "mdi2h-heart-pulse",
                        "Gives anybody here a condition, or takes one off.",
                        this::condition));
    }

    private static Button button(String text, String icon, String tip, Consumer<Node> ask) {
        Button button = TesterContext.button(text, icon, tip, () -> {});
        button.setOnAction(event -> ask.accept(button));
        return button;
    }

    private Picker.Option giving(String label, TesterCommand command) {
        return CommandBuilder.option(label, "", () -> tester.issue(command));
    }

    private void who(Node anchor, Consumer<Actor> then) {
        World now = world.get();
        Area leader = now.heroes().get(0).area();
        Picker.showBelow(
                anchor,
                "For whom?",
                now.actors().stream()
                        .sorted(Comparator.<Actor, Boolean>comparing(actor -> !actor.isHero())
                                .thenComparingInt(actor -> leader.stepsTo(actor.area())))
                        .map(actor -> new Picker.Option(
                                actor.name(),
                                (actor.isDead()
                                                ? "dead"
                                                : actor.hitPoints() + " of " + actor.maxHitPoints() + " hit points")
                                        + ", at " + actor.at(),
                                () -> Thumbnails.token(
                                        now.module(), actor.creature().token(), 22),
                                () -> then.accept(actor)))
                        .toList());
    }

    private void spawn(Node anchor) {
        Square near = world.get().heroes().get(0).at();
        Picker.showBelow(
                anchor,
                Picker.choices(
                        tester.workspace(),
                        Creature.class,
                        id -> Picker.showBelow(
                                anchor,
                                "On whose side?",
                                List.of(
                                        giving(
                                                "A foe",
                                                new TesterCommand.Spawn(Ref.to(id), near.plus(APART, 0), false)),
                                        giving("A friend", new TesterCommand.Spawn(Ref.to(id), near, true))))));
    }

    private void grant(Node anchor) {
        who(
                anchor,
                actor -> Picker.showBelow(
                        anchor,
                        Picker.choices(
                                tester.workspace(),
                                Spell.class,
                                id -> tester.issue(new TesterCommand.GrantSpell(Ref.to(id), actor.id())))));
    }

    private void hitPoints(Node anchor) {
        who(anchor, actor -> {
            Function<Integer, Picker.Option> to = points ->
                    giving(Words.count(points, "hit point"), new TesterCommand.SetHitPoints(actor.id(), points));
            Picker.showBelow(
                    anchor,
                    "Choose, or type a number.",
                    Stream.of(actor.maxHitPoints(), actor.maxHitPoints() / 2, 1, 0, -1, Actor.DEATH)
                            .distinct()
                            .map(to)
                            .toList(),
                    typed -> typed.matches("[0-9]{1,5}|-[1-9]")
                            ? List.of(to.apply(Integer.parseInt(typed)))
                            : List.of());
        });
    }

    private void condition(Node anchor) {
        who(
                anchor,
                actor -> Picker.showBelow(
                        anchor,
                        Lists.both(
                                actor.conditions().stream()
                                        .map(ActiveCondition::condition)
                                        .distinct()
                                        .map(held -> giving(
                                                "Take off "
                                                        + actor.sheet().module().of(Condition.class, held),
                                                new TesterCommand.RemoveCondition(held, actor.id())))
                                        .toList(),
                                Picker.choices(
                                        tester.workspace(),
                                        Condition.class,
                                        id -> howLong(anchor, Ref.to(id), actor)))));
    }

    private void howLong(Node anchor, Ref<Condition> condition, Actor actor) {
        Function<Integer, Picker.Option> lasting = rounds -> giving(
                rounds == 0 ? "Until something ends it" : Words.count(rounds, "round"),
                new TesterCommand.ApplyCondition(condition, actor.id(), rounds));
        Picker.showBelow(
                anchor,
                "For how long? You may type a number of rounds.",
                Stream.of(0, 1, BRIEFLY).map(lasting).toList(),
                typed -> typed.matches("[0-9]{1,5}") ? List.of(lasting.apply(Integer.parseInt(typed))) : List.of());
    }
}
