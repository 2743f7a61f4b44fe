package delvekit.model.narration;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Named;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Race;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.effect.AbilityDamageEffect;
import delvekit.model.content.effect.ChoiceEffect;
import delvekit.model.content.effect.ConditionalEffect;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.CureEffect;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.HealEffect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.effect.OnSelfEffect;
import delvekit.model.content.effect.SavingThrowEffect;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.HasCondition;
import delvekit.model.content.requirement.Not;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.CastingOption;
import delvekit.model.query.EffectSource;
import delvekit.model.schema.Part;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Figures;
import delvekit.model.sheet.MagicItems;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an entry does, for a player: its description, and then its rules in one creature's numbers. What would need a formula to say is left to the description. */
public final class PlayerText {
    /** Effects that take longer to tell are cut down to their numbers. */
    private static final int LONGEST = 170;

    private static final int MOST_LINES = 8;
    private static final int MOST_NUMBERS = 5;
    private static final int MOST_LEFT_BEHIND = 2;

    private final GameModule module;

    public PlayerText(GameModule module) {
        this.module = module;
    }

    private static List<Text> lines(String description, List<String> rules) {
        return Text.all(Lists.without(Lists.both(List.of(description), rules), String::isBlank));
    }

    /** A spell, an action or an item's power, as one creature would use it now. */
    public List<Text> of(World world, EffectSource source, Usable what) {
        return lines(
                what.description(),
                usable(
                        what,
                        source.situation(world),
                        source.level(),
                        source.difficulty().total()));
    }

    /** One of the choices that it offers. */
    public List<Text> of(World world, EffectSource source, CastingOption option) {
        return lines(
                module.find(Kind.SPELL, option.copies()).map(Spell::description).orElse(""),
                effects(
                        option.effects().get(),
                        Figures.ofUser(source.situation(world), source.level()),
                        source.difficulty().total()));
    }

    /** Any entry, for a creature that has it or might. */
    public List<Text> of(CreatureSheet sheet, Named entry, String description) {
        return lines(description, rules(sheet, entry));
    }

    public List<Text> of(CreatureSheet sheet, Condition condition, int casterLevel) {
        return lines(condition.description(), condition(condition, Figures.ofBearer(sheet.atRest(), casterLevel)));
    }

    /** @param level what their formulas mean by the class level */
    public List<Text> of(CreatureSheet sheet, List<Rule> rules, int level) {
        return Text.all(bullets(rules, Figures.ofBearer(sheet.atRest(), level)));
    }

    /** Without its description. */
    public List<String> rules(CreatureSheet sheet, Object entry) {
        Figures own = Figures.ofBearer(sheet.atRest(), Math.max(1, sheet.level()));
        if (entry instanceof Spell spell) {
            Optional<ClassLevels> with =
                    Spellcasting.sources(sheet, spell).stream().findFirst();
            Situation now = sheet.atRest()
                    .doing(Situation.Deed.of(Ref.to("this"), spell, CastingChoices.PLAIN))
                    .plus(Circumstance.CASTING, true);
            return usable(
                    spell,
                    now,
                    with.map(Spellcasting::casterLevel)
                            .filter(level -> level > 0)
                            .orElse(Spell.lowestCasterLevel(spell.level())),
                    with.map(in -> Spellcasting.saveDifficulty(now, in, in.levelOf(spell))
                                    .total())
                            .orElse(0));
        }
        if (entry instanceof Action action) {
            int level = Math.max(1, sheet.level());
            return usable(action, sheet.atRest(), level, sheet.atRest().value(action.difficulty(), level));
        }
        if (entry instanceof Item item) {
            return item(sheet, MagicItems.enchanted(module, item), own);
        }
        if (entry instanceof Condition condition) {
            return condition(condition, own);
        }
        List<Rule> rules = entry instanceof Feat feat
                ? feat.rules()
                : entry instanceof Trait trait ? trait.rules() : entry instanceof Race race ? race.rules() : List.of();
        List<Requirement> needs = entry instanceof Feat feat
                ? feat.prerequisites()
                : entry instanceof CharacterClass in ? in.prerequisites() : List.of();
        return Lists.both(
                needs.stream()
                        .flatMap(test -> Figures.words(module, test).stream())
                        .map(words -> "Needs: " + words + ".")
                        .toList(),
                bullets(rules, own));
    }

    private List<String> item(CreatureSheet sheet, Item item, Figures own) {
        List<String> lines = new ArrayList<>();
        RulesText.item(own.in(item), module, lines, false);
        lines.addAll(bullets(item.rules(), own));
        module.find(Kind.SPELL, item.casts().spell()).ifPresent(spell -> {
            lines.add(spell.description().equals(item.description()) ? "" : spell.description());
            lines.addAll(usable(
                    spell,
                    sheet.atRest().doing(Situation.Deed.of(item.casts().spell(), spell, CastingChoices.PLAIN)),
                    item.casts().casterLevel(),
                    EffectSource.difficultyFromItem(spell).total()));
        });
        lines.addAll(effects(item.effects(), Figures.ofUser(sheet.atRest(), 1), 0));
        return Lists.without(lines, String::isBlank);
    }

    private List<String> condition(Condition condition, Figures figures) {
        ConditionPool pool = figures.in(condition.pool());
        return Lists.both(
                pool.exists() && Figures.isPlain(module, pool) ? List.of(pool.describe()) : List.of(),
                bullets(condition.rules(), figures));
    }

    private List<String> bullets(List<Rule> rules, Figures figures) {
        return told(rules, figures)
                .limit(MOST_LINES)
                .map(line -> "• " + Words.capital(line))
                .toList();
    }

    private Stream<String> told(List<Rule> rules, Figures figures) {
        return rules.stream()
                .flatMap(rule -> rule instanceof RuleGroup group
                        ? told(group.rules(), figures)
                        : Stream.of(figures.in(rule))
                                .filter(own -> !own.when().equals(Figures.NEVER)
                                        && !(own instanceof ModifierRule bonus
                                                && bonus.amount().isZero())
                                        && Figures.isPlain(module, own))
                                .map(own -> own.describe(module))
                                .filter(line -> line.length() <= LONGEST * 2 / 3))
                .distinct();
    }

    private List<String> usable(Usable what, Situation now, int level, int difficulty) {
        Figures figures = Figures.ofUser(now, level);
        Aim aim = figures.in(what.aim());
        Formula range =
                what.range().withValues(name -> now.variable(name, level)).orElse(Formula.of(0));
        String cost = what instanceof Spell spell
                ? "Level " + spell.level() + ", "
                        + (spell.rounds() > 0
                                ? Words.duration(spell.rounds()) + " to cast"
                                : spell.cost().describe())
                : what instanceof Action action ? Words.capital(action.cost().describe()) : "";
        List<String> lines = new ArrayList<>();
        if (!cost.isEmpty()) {
            lines.add(cost + (Figures.isPlain(module, aim) ? ": " + RulesText.reach(aim, range, what.effects()) : "")
                    + ".");
        }
        lines.addAll(effects(
                aim instanceof Aim.Self ? asItStands(what.effects(), now) : what.effects(), figures, difficulty));
        if (what instanceof Action action) {
            Action own = figures.in(action.withEffects(List.of()));
            lines.add(own.uses().isZero() || !own.uses().variables().isEmpty() ? "" : RulesText.uses(own));
            lines.add(own.cooldown().isZero() || !own.cooldown().variables().isEmpty() ? "" : RulesText.cooldown(own));
            lines.add(RulesText.provoking(own));
        }
        return Lists.without(lines, String::isEmpty);
    }

    /** A stance that is switched on and off tells only of the way that it would go now. */
    private static List<Effect> asItStands(List<Effect> effects, Situation now) {
        return effects.stream()
                .flatMap(effect -> effect instanceof ConditionalEffect when
                                && (when.test() instanceof Not not ? not.test() : when.test()) instanceof HasCondition
                        ? asItStands(when.test().holds(now) ? when.effects() : when.otherwise(), now).stream()
                        : Stream.of(effect))
                .toList();
    }

    private List<String> effects(List<Effect> stated, Figures figures, int difficulty) {
        List<Effect> effects = pruned(stated, figures, difficulty);
        List<String> lines = new ArrayList<>(summary(effects));
        Effect.all(effects)
                .filter(unused -> effects.stream().noneMatch(ChoiceEffect.class::isInstance))
                .flatMap(effect -> leftBehind(effect, figures, difficulty).stream())
                .distinct()
                .limit(MOST_LEFT_BEHIND)
                .forEach(lines::add);
        return lines;
    }

    private List<String> summary(List<Effect> effects) {
        Optional<ChoiceEffect> choice = effects.stream()
                .filter(ChoiceEffect.class::isInstance)
                .map(ChoiceEffect.class::cast)
                .findFirst();
        if (choice.isPresent()) {
            List<ChoiceEffect.Option> open = Lists.without(
                    choice.get().options(), option -> option.when().equals(Figures.NEVER));
            String names = open.stream().map(ChoiceEffect.Option::name).collect(Collectors.joining(", "));
            return names.length() > LONGEST || names.isEmpty()
                    ? List.of()
                    : Stream.concat(
                                    Stream.of("Choices: " + names + "."),
                                    summary(open.get(0).effects()).stream()
                                            .limit(2)
                                            .map(line -> line.replaceFirst(
                                                    "^Effect",
                                                    Matcher.quoteReplacement(
                                                            open.get(0).name()))))
                            .toList();
        }
        String whole = Effect.describe(effects, module);
        if (!effects.isEmpty()
                && whole.length() <= LONGEST
                && effects.stream().allMatch(effect -> Figures.isPlain(module, effect))) {
            return List.of("Effect: " + whole + ".");
        }
        String numbers = Effect.all(effects)
                .filter(effect -> (effect instanceof DamageEffect damage && !damage.spares())
                        || effect instanceof HealEffect
                        || effect instanceof AbilityDamageEffect
                        || effect instanceof InflictEffect
                        || effect instanceof ConjureZoneEffect)
                .map(effect -> effect instanceof InflictEffect inflict ? inflict.withAfterwards(List.of()) : effect)
                .filter(effect -> Figures.isPlain(module, effect))
                .map(effect -> effect.describe(module))
                .distinct()
                .limit(MOST_NUMBERS)
                .collect(Collectors.joining("; "));
        Stream<String> saves = Effect.all(effects)
                .filter(SavingThrowEffect.class::isInstance)
                .map(SavingThrowEffect.class::cast)
                .filter(save -> save.difficulty().toString().matches("[1-9][0-9]*"))
                .map(save -> Words.label(save.save()) + " save, DC " + save.difficulty() + ".")
                .distinct()
                .limit(2);
        return Stream.concat(numbers.isEmpty() ? Stream.empty() : Stream.of("It can bring: " + numbers + "."), saves)
                .toList();
    }

    /** What a condition or a zone that it leaves will do. */
    private Optional<String> leftBehind(Effect effect, Figures figures, int difficulty) {
        Optional<String> line = Optional.empty();
        if (effect instanceof InflictEffect inflict
                && inflict.level().variables().isEmpty()) {
            line = module.find(Kind.CONDITION, inflict.condition())
                    .filter(condition -> !condition.hidden())
                    .flatMap(condition -> {
                        String rules = condition(
                                        condition, figures.given(inflict.level().average(name -> 0)))
                                .stream()
                                .limit(MOST_NUMBERS)
                                .map(each -> each.replace("• ", ""))
                                .collect(Collectors.joining(". "));
                        return rules.isEmpty() ? Optional.empty() : Optional.of(condition.name() + ": " + rules + ".");
                    });
        } else if (effect instanceof ConjureZoneEffect conjure) {
            line = module.find(Kind.ZONE, conjure.zone())
                    .flatMap(zone -> summary(pruned(zone.effects(), figures, difficulty)).stream()
                            .reduce((one, two) -> one + " " + two)
                            .map(told -> zone.name() + ". " + told));
        }
        return line.filter(told -> told.length() <= 2 * LONGEST);
    }

    /** Without what cannot happen or is only bookkeeping, and with the difficulty of each save. */
    @SuppressWarnings("unchecked")
    private List<Effect> pruned(List<Effect> effects, Figures figures, int difficulty) {
        Effect whole = figures.in(new OnSelfEffect(effects, false));
        return ((Effect) Part.root(whole)
                        .rewrite(part ->
                                part.value() instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Effect
                                        ? part.with(((List<Effect>) list)
                                                .stream()
                                                        .flatMap(effect -> kept(effect, difficulty))
                                                        .toList())
                                        : part)
                        .value())
                .effects();
    }

    private Stream<Effect> kept(Effect effect, int difficulty) {
        if (effect instanceof ConditionalEffect when) {
            return when.test() instanceof Always
                    ? when.effects().stream()
                    : when.test().equals(Figures.NEVER)
                            ? when.otherwise().stream()
                            : !when.effects().isEmpty()
                                    ? Stream.of(when)
                                    : when.otherwise().isEmpty()
                                            ? Stream.empty()
                                            : Stream.of(new ConditionalEffect(
                                                    when.test() instanceof Not not ? not.test() : new Not(when.test()),
                                                    when.otherwise(),
                                                    List.of()));
        }
        if (effect instanceof SavingThrowEffect save && save.difficulty().isZero()) {
            return Stream.of(new SavingThrowEffect(
                    save.save(),
                    save.half(),
                    Formula.of(difficulty),
                    save.bonus(),
                    save.against(),
                    save.effects(),
                    save.otherwise()));
        }
        Ref<?> condition = effect instanceof InflictEffect inflict
                ? inflict.condition()
                : effect instanceof CureEffect cure ? cure.condition() : Ref.none();
        boolean idle = module.find(Kind.CONDITION, condition.id())
                        .filter(Condition::hidden)
                        .isPresent()
                || (effect instanceof OnSelfEffect && effect.effects().isEmpty());
        return idle ? Stream.empty() : Stream.of(effect);
    }
}
