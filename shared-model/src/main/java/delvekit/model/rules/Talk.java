package delvekit.model.rules;

import delvekit.model.content.Encounter;
import delvekit.model.content.Item;
import delvekit.model.content.Skill;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import delvekit.model.script.Conversation;
import delvekit.model.script.Host;
import delvekit.model.script.Interpreter;
import delvekit.model.script.Page;
import delvekit.model.script.Program;
import delvekit.model.script.Value;
import delvekit.model.sheet.Numbers;
import delvekit.model.state.GameState;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs scripts in the game, and carries out their commands. */
final class Talk implements Host {
    private final Play play;
    private final World world;
    private final Progress progress;

    Talk(Play play) {
        this.play = play;
        world = play.world();
        progress = world.progress();
    }

    Page page(Conversation open) {
        return interpreter().page(open);
    }

    void reply(String option) {
        Conversation open = progress.conversation.orElseThrow();
        advance(script -> option.isEmpty() ? script.proceed(open) : script.choose(open, option));
    }

    void resume() {
        progress.conversation.ifPresent(open -> {
            Program program = world.module().program();
            if (program.find(open).isEmpty()) {
                play.notice(
                        program.start(open.node()).isPresent()
                                ? "The line being read is gone, so " + open.node()
                                        + " starts again. Nothing is given twice."
                                : "The conversation ended, because its node " + open.node() + " is gone.");
            }
            advance(script -> script.resume(open));
        });
    }

    void runQueued() {
        while (progress.conversation.isEmpty() && !progress.queued.isEmpty()) {
            String node = progress.queued.remove(0);
            advance(script -> script.start(node));
        }
    }

    private void advance(Function<Interpreter, Optional<Conversation>> how) {
        Interpreter script = interpreter();
        progress.conversation = how.apply(script);
        progress.story = script.story();
        if (progress.conversation.isEmpty()) {
            progress.speaker = "";
        }
    }

    Interpreter interpreter() {
        return new Interpreter(world.module().program(), progress.story, this);
    }

    @Override
    public void run(String command) {
        Builtin.Use use = Builtin.Use.command(command);
        switch (use.builtin()) {
            case GIVE_ITEM -> play.give(item(use), use.amount());
            case TAKE_ITEM -> play.give(item(use), -use.amount());
            case GIVE_GOLD -> play.giveGold(use.amount());
            case TAKE_GOLD -> play.giveGold(-use.amount());
            case REST -> play.rest();
            case GIVE_XP -> Experience.give(play, hero -> use.amount());
            case START_FIGHT -> {
                Actor speaker = world.actor(progress.speaker)
                        .orElseThrow(() -> new BadInput("<<start_fight>> needs a creature that is being talked to."));
                new Muster(play).band(speaker).forEach(Actor::provoke);
            }
            case END_GAME -> progress.ending = GameState.Ending.VICTORY;
            default -> throw new IllegalStateException(use + " is not a command");
        }
    }

    private Ref<Item> item(Builtin.Use use) {
        return world.module()
                .find(Kind.ITEM, use.id())
                .map(unused -> Ref.<Item>to(use.id()))
                .orElseThrow(() -> new BadInput("There is no item \"" + use.id() + "\"."));
    }

    @Override
    public Value call(String function, List<Value> arguments) {
        Builtin.Use use = Builtin.Use.of(
                false, function, arguments.stream().map(Value::toString).toList());
        return switch (use.builtin()) {
            case GOLD -> new Value.Amount(progress.gold());
            case HAS_ITEM -> new Value.Flag(progress.carries(Ref.to(use.id())));
            case SKILL ->
                new Value.Amount(world.heroes().stream()
                        .filter(Actor::canAct)
                        .mapToInt(hero -> Numbers.skill(Situations.of(world, hero), Ref.<Skill>to(use.id()))
                                .total())
                        .max()
                        .orElse(0));
            case WON -> new Value.Flag(progress.won.contains(Ref.<Encounter>to(use.id())));
            default -> throw new IllegalStateException(use + " is not one of the game's functions");
        };
    }

    @Override
    public void report(String message) {
        play.notice(message);
    }
}
