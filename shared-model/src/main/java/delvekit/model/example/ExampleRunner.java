package delvekit.model.example;

import com.google.gson.JsonObject;
import delvekit.model.content.DamageType;
import delvekit.model.content.Moment;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.StagedFight;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.Narration;
import delvekit.model.rules.Event;
import delvekit.model.rules.command.Attack;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.command.UseItem;
import delvekit.model.schema.Json;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes an example's steps in turn, as far as the first that goes otherwise than it says. */
public final class ExampleRunner {
    private static final int MOST_ROUNDS = 20_000;
    private static final int MOST_LOGGED = 500;
    private static final List<String> VERBS =
            List.of("attack", "act", "use", "cast", "spell", "move", "open", "rounds", "moment", "expect");
    private static final List<String> CHOICES = List.of("by", "at", "choose", "then", "dice", "refused");

    private final GameModule module;
    private final List<String> log = new ArrayList<>();
    private final List<ExampleScene> scenes = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private int step;
    private int rounds;

    private ExampleRunner(GameModule module) {
        this.module = module;
    }

    public static ExampleResult run(GameModule module, byte[] file) {
        ExampleRunner runner = new ExampleRunner(module);
        try {
            runner.run(new ExamplePart(Json.parse(Disk.text(file)), ""));
            return new ExampleResult(0, 0, Optional.empty(), runner.log, runner.scenes);
        } catch (ExamplePart.Failure failure) {
            return new ExampleResult(
                    runner.step,
                    Json.lineOf(Disk.text(file), failure.path()),
                    Optional.of(String.valueOf(failure.getMessage())),
                    runner.log,
                    runner.scenes);
        } catch (BadInput unreadable) {
            return new ExampleResult(
                    runner.step,
                    Math.max(1, unreadable.line()),
                    Optional.of(String.valueOf(unreadable.getMessage())),
                    runner.log,
                    runner.scenes);
        }
    }

    /** The fight after an example's steps. Throws {@link BadInput} where one goes otherwise than it says. */
    static World outcome(GameModule module, JsonObject json) {
        try {
            ExamplePart example = new ExamplePart(json, "");
            StagedFight fight = ExampleStage.of(module, example);
            ExampleRunner runner = new ExampleRunner(module);
            example.get("steps").items().forEach(each -> runner.take(fight, each));
            return fight.world();
        } catch (ExamplePart.Failure failure) {
            throw new BadInput(String.valueOf(failure.getMessage()));
        }
    }

    private void run(ExamplePart example) {
        example.allowOnly(List.of("name", "note", "map", "creatures", "steps"));
        StagedFight fight = ExampleStage.of(module, example);
        List<ExamplePart> steps = example.get("steps").items();
        if (steps.stream().noneMatch(each -> each.find("expect").isPresent() || isRefused(each))) {
            throw example.get("steps").failure("It cannot fail: no step has \"expect\" or \"refused\".");
        }
        for (ExamplePart each : steps) {
            step++;
            World before = fight.world();
            events.clear();
            try {
                take(fight, each);
            } finally {
                // An expectation shows again what led to it.
                scenes.add(
                        each.json().isJsonObject() && each.find("expect").isPresent() && !scenes.isEmpty()
                                ? scenes.get(scenes.size() - 1)
                                : new ExampleScene(before, List.copyOf(events), fight.world()));
            }
        }
    }

    private static boolean isRefused(ExamplePart step) {
        return step.find("refused").map(ExamplePart::flag).orElse(false);
    }

    private void take(StagedFight fight, ExamplePart part) {
        List<String> verbs = Lists.without(VERBS, verb -> part.find(verb).isEmpty());
        if (verbs.size() != 1) {
            throw part.failure("A step has exactly one of " + String.join(", ", VERBS) + ".");
        }
        String verb = verbs.get(0);
        part.allowOnly(Lists.both(
                List.of(verb, "note"),
                switch (verb) {
                    case "expect" -> List.<String>of();
                    case "rounds", "moment" -> List.of("dice", "refused");
                    case "attack", "move", "open" -> List.of("by", "dice", "refused");
                    case "cast" -> Lists.both(CHOICES, List.of("casterLevel", "metamagic", "augment"));
                    case "spell" -> Lists.both(CHOICES, List.of("metamagic", "augment"));
                    default -> CHOICES;
                }));
        if (verb.equals("expect")) {
            Expectations.check(fight.world(), part.get(verb));
            return;
        }
        Optional<Text> refusal = verb.equals("rounds")
                ? pass(fight, part)
                : verb.equals("moment") ? announce(fight, part) : act(fight, part, verb);
        refusal.ifPresent(reason -> log.add(step + "   Refused: " + reason));
        if (refusal.isPresent() != isRefused(part)) {
            throw part.failure(refusal.map(reason -> "It was refused: " + reason)
                    .orElse("It should have been refused, but was done."));
        }
    }

    private Optional<Text> pass(StagedFight fight, ExamplePart part) {
        int count = part.get("rounds").number(0, MOST_ROUNDS);
        rounds += count;
        if (rounds > MOST_ROUNDS) {
            throw part.failure("An example lasts at most " + MOST_ROUNDS + " rounds.");
        }
        Dice dice = ExampleDice.of(part);
        for (int round = 0; round < count; round++) {
            fight.passRound(dice);
            note(fight);
        }
        return Optional.empty();
    }

    private Optional<Text> announce(StagedFight fight, ExamplePart part) {
        Moment moment = part.get("moment").choice(List.of(Moment.FIGHT_START, Moment.END_OF_FIGHT, Moment.REST));
        if (moment == Moment.REST) {
            fight.rest(ExampleDice.of(part));
        } else {
            fight.announce(moment, ExampleDice.of(part));
        }
        note(fight);
        return Optional.empty();
    }

    private Optional<Text> act(StagedFight fight, ExamplePart part, String verb) {
        World world = fight.world();
        Actor actor = actor(world, part.get("by"));
        String by = actor.id();
        ExamplePart what = part.get(verb);
        Square at = part.find("at").map(place -> place(world, place)).orElse(actor.at());
        Dice dice = ExampleDice.of(part);
        Optional<Text> refusal = switch (verb) {
            case "attack" -> fight.take(by, new Attack(by, actor(world, what).id()), dice);
            case "act" ->
                fight.take(
                        by,
                        new TakeAction(
                                by,
                                what.ref(module, Kind.ACTION),
                                at,
                                Optional.empty(),
                                choices(world, part, what.entry(module, Kind.ACTION))),
                        dice);
            case "use" ->
                fight.take(
                        by,
                        new UseItem(
                                by,
                                what.ref(module, Kind.ITEM),
                                at,
                                choices(
                                        world,
                                        part,
                                        UseItem.power(module, what.entry(module, Kind.ITEM))
                                                .orElseGet(() -> what.entry(module, Kind.ITEM)))),
                        dice);
            case "spell" ->
                fight.take(
                        by,
                        new CastSpell(
                                by,
                                what.ref(module, Kind.SPELL),
                                at,
                                choices(world, part, what.entry(module, Kind.SPELL))),
                        dice);
            case "open" ->
                fight.take(
                        by,
                        new Interact(by, what.square().x() + "," + what.square().y()),
                        dice);
            case "move" -> fight.take(by, new Move(by, what.square()), dice);
            default -> cast(fight, part, by, at, dice);
        };
        note(fight);
        return refusal;
    }

    private Optional<Text> cast(StagedFight fight, ExamplePart part, String by, Square at, Dice dice) {
        Ref<Spell> ref = part.get("cast").ref(module, Kind.SPELL);
        Spell spell = part.get("cast").entry(module, Kind.SPELL);
        CastingChoices how = choices(fight.world(), part, spell);
        return fight.cast(
                by,
                ref,
                part.find("casterLevel")
                        .map(level -> level.number(1, 60))
                        .orElse(Spell.lowestCasterLevel(spell.level())),
                how,
                at,
                dice);
    }

    private CastingChoices choices(World world, ExamplePart step, Usable what) {
        CastingChoices how = CastingChoices.PLAIN
                .withOthers(step.find("then").stream()
                        .flatMap(list -> list.items().stream())
                        .map(place -> place(world, place))
                        .toList())
                .withMetamagic(step.find("metamagic").stream()
                        .flatMap(list -> list.items().stream())
                        .map(feat -> feat.ref(module, Kind.FEAT))
                        .toList())
                .withAugment(
                        step.find("augment").map(points -> points.number(0, 99)).orElse(0));
        return step.find("choose")
                .map(choice -> {
                    boolean options = what.effects().stream().anyMatch(Effect::isChoice);
                    boolean energy = what instanceof Spell spell
                            ? spell.choosesEnergy()
                            : Effect.all(what.effects())
                                    .anyMatch(effect -> effect instanceof DamageEffect damage
                                            && damage.damageType() == DamageType.CHOSEN_ENERGY);
                    if (!options && !energy) {
                        throw choice.failure(what.name() + " asks for no choice.");
                    }
                    return options
                            ? how.withOption(
                                    choice.json().isJsonPrimitive()
                                            ? choice.json().getAsString().strip()
                                            : choice.text())
                            : how.withEnergy(choice.choice(List.copyOf(DamageType.ENERGIES)));
                })
                .orElse(how);
    }

    private static Actor actor(World world, ExamplePart name) {
        return ExampleStage.creature(world, name.text(), name);
    }

    private static Square place(World world, ExamplePart place) {
        return place.text().contains(",") ? place.square() : actor(world, place).at();
    }

    private void note(StagedFight fight) {
        List<Event> happened = Lists.without(
                fight.events(), event -> event instanceof Event.TurnStarted || event instanceof Event.RoundStarted);
        happened.stream().limit(Math.max(0, MOST_LOGGED - events.size())).forEach(events::add);
        Narration narration = new Narration(fight.world());
        happened.stream()
                .flatMap(event -> narration.of(event).stream())
                .limit(Math.max(0, MOST_LOGGED - log.size()))
                .toList()
                .forEach(line -> log.add(step + "   " + line.text()));
    }
}
