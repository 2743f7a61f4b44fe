package delvekit.model.rules.scripting;

import delvekit.model.content.Keyword;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.GameTime;
import delvekit.model.query.Journal;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.RollTrace;
import delvekit.model.script.Builtin;
import delvekit.model.script.Expression;
import delvekit.model.script.Parameter;
import delvekit.model.script.Value;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Battle;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.ScriptCall;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The game's functions. */
record ScriptFunctions(Resolution resolution, ScriptCall call, Expression.Scope story) {
    /** A check or save that someone could roll. */
    record Roll(Actor hero, Text what, Sum bonus, int difficulty, boolean save) {
        boolean passes(int face) {
            return (save && (face == 1 || face == 20)) ? face == 20 : face + bonus.total() >= difficulty;
        }

        int percent() {
            return 5 * (int) IntStream.rangeClosed(1, 20).filter(this::passes).count();
        }
    }

    /** With no thing, the variable is the map's. */
    static String ownName(World world, ScriptCall call, Builtin.Use use) {
        return (call.thing().isEmpty() ? world.mapRef().id() : call.thing()) + "/" + use.get(Parameter.WORD);
    }

    Value to(Builtin.Use use, String occasion) {
        String first = use.arguments().isEmpty() ? "" : use.arguments().get(0);
        return use.builtin().rolls()
                ? new Value.Flag(attempt(roll(use), occasion))
                : use.builtin().result().equals(Value.BOOL)
                        ? new Value.Flag(holds(use, first))
                        : use.builtin().result().equals(Value.NUMBER)
                                ? new Value.Amount(count(use, first))
                                : new Value.Text(text(use, first));
    }

    private ScriptTargets targets() {
        return new ScriptTargets(resolution.world(), call);
    }

    private boolean holds(Builtin.Use use, String first) {
        World world = resolution.world();
        Journal journal = new Journal(world);
        Stream<Actor> living = world.heroes().stream().filter(hero -> !hero.isDead());
        return switch (use.builtin()) {
            case HAS_ITEM ->
                world.progress().carries(Ref.to(first))
                        || living.anyMatch(hero -> hero.equipment().contains(Ref.<Item>to(first)));
            case HAS_CLASS -> living.anyMatch(hero -> hero.sheet().atRest().levelIn(Ref.to(first)) > 0);
            case HAS_RACE -> living.anyMatch(hero -> hero.creature().race().id().equals(first));
            case IN_PARTY -> targets().all(first).stream().anyMatch(Actor::isHero);
            case ALIVE -> targets().all(first).stream().anyMatch(actor -> !actor.isDead());
            case IS_OPEN -> targets().things(first).stream().anyMatch(world::isOpened);
            case WON -> world.progress().won().contains(Ref.<Encounter>to(first));
            case REACHED ->
                journal.stages(Ref.to(first)).stream()
                        .anyMatch(stage -> stage.word().equals(use.get(Parameter.STAGE)));
            case QUEST_DONE -> journal.ending(Ref.to(first)) == Quest.Ending.DONE;
            case ITEM_IS -> call.parameter(ScriptHook.ITEM).equals(first);
            case SPELL_IS -> call.parameter(ScriptHook.SPELL).equals(first);
            case SPELL_HAS ->
                world.module()
                        .find(Kind.SPELL, call.parameter(ScriptHook.SPELL))
                        .filter(spell -> spell.keywords().contains(Ref.<Keyword>to(first)))
                        .isPresent();
            default -> throw new IllegalStateException(use + " is not true or false");
        };
    }

    private double count(Builtin.Use use, String first) {
        World world = resolution.world();
        return switch (use.builtin()) {
            case GOLD -> world.progress().gold();
            case ITEM_COUNT -> LootInReach.count(world.progress().pack(), Ref.to(first));
            case SKILL ->
                world.heroes().stream()
                        .filter(Actor::canAct)
                        .mapToInt(hero -> DerivedStats.skill(CurrentSituation.of(world, hero), Ref.<Skill>to(first))
                                .total())
                        .max()
                        .orElse(0);
            case LEVEL ->
                world.heroes().stream()
                        .mapToInt(hero -> hero.sheet().level())
                        .max()
                        .orElse(0);
            case HEALTH ->
                targets().all(first).stream()
                        .mapToInt(actor -> Math.max(0, 100 * actor.hitPoints() / Math.max(1, actor.maxHitPoints())))
                        .min()
                        .orElse(0);
            case DAY -> GameTime.day(world);
            case HOUR -> GameTime.hour(world);
            case MINUTES -> GameTime.minutes(world);
            case FIGHT_ROUND -> world.battle().map(Battle::round).orElse(0);
            case PARAM_NUMBER, OWN -> {
                Value value = Value.read(text(use, first));
                yield value instanceof Value.Flag flag
                        ? flag.value() ? 1 : 0
                        : value.toString().isEmpty() ? 0 : value.asNumber();
            }
            default -> throw new IllegalStateException(use + " is not a number");
        };
    }

    private String text(Builtin.Use use, String first) {
        World world = resolution.world();
        return switch (use.builtin()) {
            case STAGE ->
                new Journal(world).latest(Ref.to(first)).map(Quest.Stage::word).orElse("");
            case NAME ->
                targets().all(first).stream()
                        .findFirst()
                        .map(actor ->
                                Text.of(actor.name()).in(world.phrasebook().language()))
                        .orElse("");
            case PARAM, PARAM_NUMBER -> call.parameter(first);
            case TYPED -> world.progress().scene().typed();
            case OWN, OWN_TEXT ->
                story.variable(ownName(world, call, use)).map(Value::toString).orElse("");
            default -> throw new IllegalStateException(use + " is not text");
        };
    }

    Roll roll(Builtin.Use use) {
        World world = resolution.world();
        boolean save = use.builtin() == Builtin.SAVE;
        Save which = save ? Save.valueOf(use.get(Parameter.SAVE).toUpperCase(Locale.ROOT)) : Save.WILL;
        Ref<Skill> skill = Ref.to(use.get(Parameter.SKILL));
        return world.heroes().stream()
                .map(hero -> new Roll(
                        hero,
                        save
                                ? LogLine.SAVE.with(Words.label(which))
                                : world.module().shownName(Skill.class, skill),
                        save
                                ? DerivedStats.save(CurrentSituation.of(world, hero), which)
                                : DerivedStats.skill(CurrentSituation.of(world, hero), skill),
                        use.amount(0),
                        save))
                .max(Comparator.comparing((Roll roll) -> roll.hero().canAct())
                        .thenComparing(roll ->
                                roll.hero().id().equals(world.progress().scene().roller()))
                        .thenComparingInt(roll -> roll.bonus().total()))
                .orElseThrow(() -> new BadInput("The party has no heroes."));
    }

    private boolean attempt(Roll roll, String occasion) {
        OptionalInt luck = resolution.luck();
        int face = luck.orElseGet(() -> resolution.die("script/" + occasion, 20));
        boolean passed = luck.isPresent() ? face > DiceOverrides.BEST / 2 : roll.passes(face);
        resolution.trace(new RollTrace.Drew(true, passed ? DiceOverrides.BEST : 1));
        resolution.emit(new Event.Checked(
                roll.hero().id(),
                roll.save() ? roll.what() : LogLine.CHECK.with(roll.what()),
                roll.save(),
                Sum.of(luck.isPresent() ? SumTerm.FIXED_BY_TESTER : Text.of("d20"), face)
                        .plus(roll.bonus()),
                Sum.of(SumTerm.DIFFICULTY, roll.difficulty()),
                passed));
        return passed;
    }
}
