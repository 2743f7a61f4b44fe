package delvekit.model.playtest;

import delvekit.model.check.ThingNames;
import delvekit.model.content.item.Item;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.Reply;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.command.Trade;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.schema.Field;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.RefForm;
import delvekit.model.schema.Schema;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.DiceOverrides;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Steps in words, for the timeline. */
public final class StepCaptions {
    private static final int LONGEST_QUOTE = 70;

    private StepCaptions() {}

    private static Optional<Object> part(Command command, String field) {
        return Schema.of(command.getClass()).field(field).map(found -> found.of(command));
    }

    static Optional<String> actorOf(Command command) {
        return part(command, "actor").map(Object::toString);
    }

    static Optional<Actor> actorOf(World world, Command command) {
        return actorOf(command).flatMap(world::actor);
    }

    /** What it does, and the news that came of it. */
    static String of(World world, Command command, List<Event> events) {
        return of(world, command)
                + events.stream()
                        .map(event -> event instanceof Event.BattleStarted fight
                                ? "fight: " + fight.name()
                                : event instanceof Event.BattleEnded ended
                                        ? Words.plain(ended.result())
                                        : event instanceof Event.Travelled way
                                                ? way.mapName().toString()
                                                : "")
                        .filter(news -> !news.isEmpty())
                        .map(news -> " → " + news)
                        .collect(Collectors.joining());
    }

    private static String of(World world, Command command) {
        String who = actorOf(world, command).map(Actor::name).orElse("Someone");
        if (command instanceof Reply reply) {
            DialoguePage page = StoryView.page(world).orElseThrow();
            String line = page.choices().stream()
                    .filter(choice -> choice.id().equals(reply.option()))
                    .findFirst()
                    .map(choice -> "» " + choice.saidAs(reply.typed()))
                    .orElse(page.said().whole());
            return line.length() > LONGEST_QUOTE
                    ? line.substring(0, line.offsetByCodePoints(LONGEST_QUOTE + 1, -1)) + "…"
                    : line;
        } else if (command instanceof Move move) {
            return who + " moves to " + move.to();
        } else if (command instanceof Attack attack) {
            return who + " attacks "
                    + world.actor(attack.target()).map(Actor::name).orElse("someone");
        } else if (command instanceof Interact use) {
            return who
                    + world.map()
                            .thing(use.thing())
                            .map(thing -> (thing instanceof PlacedCreature ? " talks to " : " uses ")
                                    + ThingNames.located(world.module(), thing))
                            .orElse(" uses something");
        } else if (command instanceof TransferItems) {
            return who + " takes or leaves things";
        } else if (command instanceof Trade trade) {
            return trade.equals(Trade.LEAVE)
                    ? "Leave the shop"
                    : (trade.buying() ? "Buy " : "Sell ") + world.module().of(Item.class, trade.item());
        } else if (command instanceof PlayerSetting.Watch watch) {
            return watch.on() ? "Let the computer play the fight" : "Take the fight over";
        } else if (command instanceof TesterCommand.Rig rig) {
            return "Tester: " + luck(rig.rigging());
        }
        if (command instanceof TesterCommand.Rearm rearm) {
            return "Tester: re-arm "
                    + world.map()
                            .thing(rearm.id())
                            .filter(thing -> rearm.sort() == TesterCommand.Rearm.Sort.THING)
                            .map(thing -> ThingNames.located(world.module(), thing))
                            .orElse("the " + Words.plain(rearm.sort()) + " " + rearm.id());
        }
        RecordForm form = Schema.of(command.getClass());
        String details = form.fields().stream()
                .filter(field -> !field.name().matches("actor|first"))
                .map(field -> detail(world, field, field.of(command)))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(", "));
        return (command instanceof TesterCommand
                        ? "Tester: "
                        : part(command, "actor").isPresent() ? who + ": " : "")
                + (command instanceof TakeAction ? details : form.tag().replace('-', ' ') + " " + details).strip();
    }

    public static String luck(DiceOverrides rigging) {
        return rigging.luck().isEmpty()
                ? "checks are rolled"
                : "checks "
                        + rigging.luck().stream()
                                .map(face -> face > DiceOverrides.BEST / 2 ? "pass" : "fail")
                                .collect(Collectors.joining(", then "));
    }

    private static String detail(World world, Field field, Object value) {
        return value instanceof Ref<?> ref && field.form() instanceof RefForm form
                ? world.module().of(form.target(), ref)
                : value instanceof Square square
                        ? "at " + square
                        : value instanceof Enum<?> choice
                                ? Words.plain(choice)
                                : value instanceof String text
                                        ? world.map()
                                                .thing(text)
                                                .map(thing -> ThingNames.located(world.module(), thing))
                                                .or(() -> world.actor(text).map(Actor::name))
                                                .orElse(text)
                                        : value instanceof Integer number
                                                        && (number != 0
                                                                || field.name().equals("to"))
                                                ? field.name() + " " + number
                                                : value instanceof Boolean on
                                                                && field.name().equals("on")
                                                        ? on ? "on" : "off"
                                                        : "";
    }
}
