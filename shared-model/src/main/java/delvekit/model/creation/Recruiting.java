package delvekit.model.creation;

import delvekit.model.content.Ability;
import delvekit.model.content.campaign.PartyRules;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Race;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.engine.Recruit;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The making of a party, within what a module permits and by the rules that the creature wizard follows. */
public record Recruiting(GameModule module) {
    public static final int LONGEST_NAME = 40;

    private PartyRules terms() {
        return module.manifest().enlistment();
    }

    public List<Recruit> readyMade() {
        return module.manifest().party().stream()
                .flatMap(hero -> module
                        .find(Kind.CREATURE, hero.creature())
                        .map(creature -> new Recruit(hero.id(), hero.creature(), creature))
                        .stream())
                .toList();
    }

    public int size() {
        return terms().size() > 0 ? terms().size() : Math.max(1, readyMade().size());
    }

    public int level() {
        return Math.max(
                1,
                Math.min(
                        terms().cap(),
                        terms().level() > 0
                                ? terms().level()
                                : readyMade().stream()
                                        .mapToInt(hero -> new CreatureSheet(module, hero.creature()).level())
                                        .min()
                                        .orElse(1)));
    }

    /** Those that a new hero could start in. */
    public List<Ref<CharacterClass>> classes() {
        return module.all(Kind.CLASS).entrySet().stream()
                .filter(each -> !terms().readyMadeOnly()
                        && each.getValue().sort() != CharacterClass.Sort.PRESTIGE
                        && terms().permits(each.getKey(), each.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A whole hero with no name, for the player to change. */
    public Creature suggest(Ref<Race> race, Ref<CharacterClass> in, long seed) {
        return new AutoFill(module, seed)
                .toLevel(
                        Schema.defaults(Creature.class)
                                .withRole(Creature.Role.HERO)
                                .withRace(race)
                                .withLevels(List.of(new Creature.Levels(in, 1)))
                                .withGold(terms().gold()),
                        level())
                .withName("");
    }

    public static int pointsLeft(Creature hero) {
        return AbilityScores.budget(Creature.Role.HERO) - AbilityScores.spent(hero.abilities());
    }

    /** Spends what the player left unspent, and names a hero who has no name. */
    public Creature finish(Creature draft, long seed) {
        return new AutoChooser(module, seed)
                .everything(draft.withName(
                        draft.name().isBlank()
                                ? new AutoFill(module, seed).name(draft)
                                : draft.name().strip()));
    }

    /** What the wizard would let an author overrule, a player may not. Gear that suits badly is only unwise. */
    public Optional<Text> refusal(Creature hero) {
        BuildRules build = new BuildRules(module, hero);
        return Stream.of(
                        Stream.<Text>of(Refusal.CLASS_IS_NOT_PERMITTED_IN_THIS_ADVENTURE)
                                .filter(unused -> !hero.levels().stream()
                                        .allMatch(each -> classes().contains(each.in()))),
                        Stream.of(Refusal.NEW_HEROES_ARE_OF_LEVEL.with(level()))
                                .filter(unused -> build.sheet().level() != level()),
                        Stream.<Text>of(Refusal.ABILITY_SCORES_COST_TOO_MANY_POINTS)
                                .filter(unused -> pointsLeft(hero) < 0
                                        || Arrays.stream(Ability.values())
                                                .anyMatch(ability -> AbilityScores.cost(
                                                                hero.abilities().score(ability))
                                                        .isEmpty())),
                        build.warnings().stream()
                                .filter(warning -> !warning.field().startsWith("equipment"))
                                .map(BuildRules.Warning::message))
                .flatMap(reasons -> reasons)
                .findFirst();
    }

    /** Throws {@link BadInput} for a party that the module does not permit. */
    public Outcome.Done begin(List<Recruit> party, long seed) {
        if (party.isEmpty() || party.size() > size()) {
            throw new BadInput(
                    party.isEmpty()
                            ? "The party needs at least one hero."
                            : "The party may have at most " + size() + " heroes.");
        }
        party.stream()
                .filter(hero -> !hero.readyMade().isSet())
                .flatMap(hero -> refusal(hero.creature()).map(Text::toString).stream())
                .findFirst()
                .ifPresent(reason -> {
                    throw new BadInput(reason);
                });
        // The module's own party follows the module as it is edited.
        return Engine.start(
                module, seed, party.equals(readyMade().stream().limit(size()).toList()) ? List.of() : party);
    }
}
