package delvekit.model.query;

import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.effect.AmountChoiceEffect;
import delvekit.model.content.effect.ChoiceEffect;
import delvekit.model.content.effect.Chosen;
import delvekit.model.content.effect.CreatureChoiceEffect;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.effect.SpellChoiceEffect;
import delvekit.model.content.effect.SummonEffect;
import delvekit.model.content.effect.TravelEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.requirement.Always;
import delvekit.model.core.Formula;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Situation;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.MapState;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a user may choose as it acts: one of some options, a creature, a number or a place. */
public final class CastingOptions {
    private record Offer(CastingOption option, List<String> aliases, BooleanSupplier open) {}

    private record Resolved(List<Effect> effects) {}

    /** Of the options that a copied spell has itself. */
    private static final int MOST_OF_A_COPY = 24;

    private record Monsters(List<Candidate> strongestFirst) {}

    private record Candidate(Ref<Creature> ref, CreatureSheet sheet) {}

    private final World world;
    private final GameModule module;
    private final EffectSource source;
    private final List<Effect> effects;
    private final Effect choice;

    private CastingOptions(World world, EffectSource source, List<Effect> effects, Effect choice) {
        this.world = world;
        this.source = source;
        this.effects = effects;
        this.choice = choice;
        module = world.module();
    }

    /** Empty for effects that ask nothing. */
    public static Optional<CastingOptions> of(World world, EffectSource source, List<Effect> effects) {
        for (Effect effect : effects) {
            if (effect.isChoice()
                    || (effect instanceof TravelEffect travel && !travel.map().isSet())) {
                return Optional.of(new CastingOptions(world, source, effects, effect));
            }
        }
        return Optional.empty();
    }

    /** Those that are open to its user now. */
    public Stream<CastingOption> all() {
        return offers().filter(offer -> offer.open().getAsBoolean()).map(Offer::option);
    }

    /** The one that its source names, or else the usual one. Empty if that is not on offer. */
    public Optional<CastingOption> chosen() {
        String asked = source.deed().casting().option();
        if (asked.isBlank()) {
            return choice instanceof AmountChoiceEffect amount
                    ? all().limit(Math.max(1, value(amount.usual()))).reduce((first, last) -> last)
                    : byEnergy().or(() -> all().findFirst());
        }
        return Stream.concat(
                        offers(id -> asked.equals(id) || asked.startsWith(id + "/"))
                                .filter(offer -> offer.option().id().equals(asked)),
                        Stream.<Predicate<Offer>>of(
                                        offer -> Ids.slug(offer.option().name().toString())
                                                .equals(Ids.slug(asked)),
                                        offer -> offer.aliases().stream()
                                                .anyMatch(
                                                        alias -> Ids.slug(alias).equals(Ids.slug(asked))))
                                .flatMap(named -> offers().filter(named)))
                .filter(offer -> offer.open().getAsBoolean())
                .map(Offer::option)
                .findFirst();
    }

    /** Where the options are energies, the caster's standing choice of energy picks among them. */
    private Optional<CastingOption> byEnergy() {
        Optional<DamageType> wanted = Optional.of(source.deed().casting().energy());
        return areEnergies()
                ? all().filter(option -> energyOf(option.effects().get()).equals(wanted))
                        .findFirst()
                : Optional.empty();
    }

    /** That of the option chosen, where each deals damage of another. */
    Optional<DamageType> energy() {
        return areEnergies()
                ? chosen().flatMap(option -> energyOf(option.effects().get()))
                : Optional.empty();
    }

    private boolean areEnergies() {
        return choice instanceof ChoiceEffect among
                && among.options().size() > 1
                && among.options().stream()
                                .flatMap(option -> energyOf(option.effects()).stream())
                                .distinct()
                                .count()
                        == among.options().size();
    }

    private static Optional<DamageType> energyOf(List<Effect> effects) {
        return Effect.all(effects)
                .filter(DamageEffect.class::isInstance)
                .map(effect -> ((DamageEffect) effect).damageType())
                .findFirst()
                .filter(DamageType.ENERGIES::contains);
    }

    private int value(Formula formula) {
        return source.situation(world).value(formula, source.level());
    }

    private Situation user() {
        return source.situation(world).doing(source.deed().withLevel(source.level()));
    }

    private Stream<Offer> offers() {
        return offers(id -> true);
    }

    /** @param wanted lets a list of hundreds be passed over by id, where only one is sought */
    private Stream<Offer> offers(Predicate<String> wanted) {
        if (choice instanceof ChoiceEffect among) {
            return IntStream.range(0, among.options().size())
                    .boxed()
                    .filter(place -> wanted.test(among.options().get(place).name()))
                    .flatMap(place -> within(
                            option(place, among.options().get(place)),
                            among.options().get(place).effects(),
                            Long.MAX_VALUE));
        }
        if (choice instanceof SpellChoiceEffect among) {
            // A spell that asks for a spell is never one of those on offer, or the asking would have no end.
            return SpellOffers.of(world, source, among).stream()
                    .filter(each -> wanted.test(each.ref().id())
                            && !Intents.of(module, each.spell().effects()).copies())
                    .flatMap(each -> within(
                            spell(among, each),
                            among.effects().isEmpty() ? each.spell().effects() : List.of(),
                            MOST_OF_A_COPY));
        }
        if (choice instanceof CreatureChoiceEffect among) {
            return candidates(among).stream()
                    .filter(each -> wanted.test(each.ref().id()))
                    .map(each -> creature(among, each.ref(), each.sheet()));
        }
        if (choice instanceof AmountChoiceEffect amount) {
            return IntStream.rangeClosed(1, Math.min(AmountChoiceEffect.MOST, value(amount.most())))
                    .mapToObj(number -> new Offer(
                            option(
                                    Integer.toString(number),
                                    number,
                                    Text.verbatim(Integer.toString(number)),
                                    Optional.empty(),
                                    () -> Chosen.amount(amount.effects(), number)),
                            List.of(),
                            () -> true));
        }
        return world.origin().maps().stream()
                .map(MapState::map)
                .filter(map -> !map.equals(world.mapRef())
                        && module.entry(Kind.MAP, map.id()).isPresent())
                .map(map -> new Offer(
                        option(
                                map.id(),
                                map,
                                module.shownName(GameMap.class, map),
                                Optional.empty(),
                                () -> List.of(new TravelEffect(Ref.to(map.id())))),
                        List.of(module.of(GameMap.class, map)),
                        () -> true));
    }

    /** An offer that holds a further choice becomes one offer for each answer to that. */
    private Stream<Offer> within(Offer outer, List<Effect> own, long most) {
        Effect further = own.stream().filter(Effect::isChoice).findFirst().orElse(null);
        if (further == null || !outer.open().getAsBoolean()) {
            return Stream.of(outer);
        }
        CastingOption first = outer.option();
        return new CastingOptions(world, source, first.effects().get(), further)
                .offers()
                .filter(inner -> inner.open().getAsBoolean())
                .limit(most)
                .map(inner -> new Offer(
                        new CastingOption(
                                first.id() + "/" + inner.option().id(),
                                Text.concat(first.name(), ": ", inner.option().name()),
                                inner.option().icon().isSet() ? inner.option().icon() : first.icon(),
                                inner.option().aim().or(first::aim),
                                inner.option().copies().isSet() ? inner.option().copies() : first.copies(),
                                inner.option().effects()),
                        Stream.of(
                                        outer.aliases().stream(),
                                        inner.aliases().stream(),
                                        outer.aliases().stream()
                                                .flatMap(alias ->
                                                        inner.aliases().stream().map(next -> alias + " " + next)))
                                .flatMap(each -> each)
                                .toList(),
                        outer.open()));
    }

    private Offer spell(SpellChoiceEffect among, SpellOffers.Offered each) {
        Spell spell = each.spell();
        boolean copied = among.effects().isEmpty();
        CastingOption plain = option(
                each.ref().id(),
                List.of(each.ref(), each.level()),
                spell.shownName(),
                Optional.empty(),
                () -> copied
                        ? spell.effects()
                        : Chosen.amount(
                                Chosen.spell(among.effects(), Ref.to(each.ref().id())), each.level()));
        return new Offer(
                new CastingOption(
                        plain.id(),
                        plain.name(),
                        spell.icon(),
                        Optional.of(spell.aim()).filter(unused -> copied),
                        copied ? each.ref() : Ref.none(),
                        plain.effects()),
                List.of(each.ref().id(), spell.name()),
                () -> among.test()
                        .holds(source.situation(world)
                                .doing(Situation.Deed.of(each.ref(), spell, CastingChoices.PLAIN)
                                        .withSpellLevel(each.level())
                                        .withLevel(source.level()))
                                .plus(Circumstance.CASTING, true)));
    }

    /** The same list each time, since the computer remembers what it has worked out about one. */
    private CastingOption option(String id, Object key, Text name, Optional<Aim> aim, Supplier<List<Effect>> inner) {
        return new CastingOption(
                id,
                name,
                key instanceof Ref<?> ref
                        ? module.find(Kind.CREATURE, ref.id())
                                .map(Creature::token)
                                .orElse(Ref.none())
                        : Ref.none(),
                aim,
                Ref.none(),
                () -> module.derive(
                                List.of(new IdentityKey(effects, CastingOptions.class), key),
                                Resolved.class,
                                () -> new Resolved(effects.stream()
                                        .flatMap(effect ->
                                                effect.equals(choice) ? inner.get().stream() : Stream.of(effect))
                                        .toList()))
                        .effects());
    }

    /** It also answers to the creature that it calls, or whose form it gives. */
    private Offer option(int place, ChoiceEffect.Option option) {
        List<String> creatures = Effect.all(option.effects())
                .map(effect -> effect instanceof SummonEffect summon
                        ? summon.creature()
                        : effect instanceof InflictEffect inflict
                                ? inflict.form()
                                : Ref.<ForwardDeclared.Creature>none())
                .filter(Ref::isSet)
                .flatMap(ref -> Stream.of(ref.id(), module.of(Creature.class, ref)))
                .toList();
        return new Offer(
                option(
                        option.name(),
                        place,
                        Text.of(option.name()),
                        option.aim().stream().findFirst(),
                        option::effects),
                Lists.both(List.of(option.name()), creatures),
                () -> option.when() instanceof Always || option.when().holds(user()));
    }

    private Offer creature(CreatureChoiceEffect among, Ref<Creature> ref, CreatureSheet sheet) {
        return new Offer(
                option(
                        ref.id(),
                        ref,
                        module.shownName(Creature.class, ref),
                        Optional.empty(),
                        () -> Chosen.amount(Chosen.creature(among.effects(), Ref.to(ref.id())), sheet.level())),
                List.of(ref.id(), sheet.creature().name()),
                () -> true);
    }

    private Optional<Candidate> candidate(Ref<Creature> ref) {
        return module.find(Kind.CREATURE, ref)
                .map(creature -> module.derive(
                        List.of(CastingOptions.class, ref),
                        Candidate.class,
                        () -> new Candidate(ref, new CreatureSheet(module, creature))));
    }

    private record Passed(Map<List<Object>, List<Candidate>> byAsking) {}

    /** Those that pass its test. Hundreds are tried, and the computer asks at every turn, so the user's sheet keeps the answer. */
    private List<Candidate> candidates(CreatureChoiceEffect among) {
        Situation.Deed deed = source.deed().withLevel(source.level()).withCasting(CastingChoices.PLAIN);
        Situation user = source.situation(world).doing(deed);
        return source.actor()
                .sheet()
                .derive(Passed.class, () -> new Passed(new ConcurrentHashMap<>()))
                .byAsking()
                .computeIfAbsent(
                        List.of(
                                new IdentityKey(among, Passed.class),
                                deed,
                                user.facts(),
                                source.actor().hitPoints()),
                        unused -> Lists.where(
                                among.among().isEmpty()
                                        ? monsters()
                                        : among.among().stream()
                                                .flatMap(ref -> candidate(ref.narrow()).stream())
                                                .toList(),
                                each -> among.test()
                                        .holds(each.sheet().atRest().doing(deed).facing(user, 0))));
    }

    private List<Candidate> monsters() {
        return module.derive(
                        Monsters.class,
                        Monsters.class,
                        () -> new Monsters(module.all(Kind.CREATURE).entrySet().stream()
                                .filter(each -> each.getValue().role() == Creature.Role.MONSTER
                                        && !each.getKey().id().startsWith("~"))
                                .map(each -> new Candidate(each.getKey(), new CreatureSheet(module, each.getValue())))
                                .sorted(Comparator.comparingDouble(
                                        each -> -each.sheet().challenge()))
                                .toList()))
                .strongestFirst();
    }
}
