package delvekit.model.creation;

import delvekit.model.content.Alignment;
import delvekit.model.content.Size;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Race;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.AttackList;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureSheet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** "Fill in for me": makes a whole, sound creature. What the author has chosen for its race and class stays. */
public final class AutoFill {
    private static final Creature BLANK = Schema.defaults(Creature.class);
    /** The Hit Dice from which a made-up monster is of each size, from Small up. */
    private static final List<Integer> GROWS_AT = List.of(1, 2, 5, 12, 20, 32);

    private final GameModule module;
    private final AutoChooser chooser;
    private final Dice dice;

    public AutoFill(GameModule module, long seed) {
        this.module = module;
        chooser = new AutoChooser(module, seed);
        dice = Dice.seeded(seed);
    }

    /** As {@link #toLevel}, at the level that makes it about this challenging. */
    public Creature toChallenge(Creature draft, double challenge) {
        Creature classed = withClass(draft);
        ClassLevels main = AutoChooser.main(module, classed).orElseThrow();
        double others = ClassLevels.of(module, classed).stream()
                .filter(classLevels -> !classLevels.equals(main))
                .mapToDouble(classLevels -> classLevels.level()
                        * (classLevels.in().challenge() / main.in().challenge() - 1))
                .sum();
        return toLevel(classed, (int)
                        Math.max(1, Math.round(challenge / main.in().challenge() - others)))
                .withChallenge(challenge);
    }

    /** Its main class grows or shrinks to make up the level. Throws {@link BadInput} if the module has no class. */
    public Creature toLevel(Creature draft, int level) {
        Creature creature = withClass(draft);
        ClassLevels main = AutoChooser.main(module, creature).orElseThrow();
        CharacterClass in = main.in();
        List<ClassLevels> classes = ClassLevels.of(module, creature);
        int others = classes.stream().mapToInt(ClassLevels::level).sum() - main.level();
        creature = creature.withLevels(classes.stream()
                .map(classLevels -> new Creature.Levels(
                        classLevels.ref(),
                        classLevels.equals(main) ? Math.max(1, Math.min(200, level - others)) : classLevels.level()))
                .toList());
        if (level < others + main.level()) {
            creature = creature.withFeats(List.of())
                    .withSkills(List.of())
                    .withSpells(List.of())
                    .withRaises(List.of());
            creature = creature.withTraits(Lists.without(
                    creature.traits(),
                    ref -> module.find(Kind.TRAIT, ref)
                            .filter(trait -> !trait.keywords().isEmpty())
                            .isPresent()));
        }
        boolean monster =
                classes.stream().anyMatch(classLevels -> classLevels.in().isMonsterType());
        if (!creature.race().isSet() && !monster) {
            creature = creature.withRace(chooser.shuffled(Kind.RACE)
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElse(Ref.none()));
        }
        if (creature.abilities().equals(BLANK.abilities())) {
            creature = in.isMonsterType()
                    ? grown(creature, in, level)
                    : creature.withAbilities(AbilityScores.standard(creature.role(), in));
        }
        creature = aligned(creature, in);
        if (!creature.token().isSet()) {
            creature = creature.withToken(
                    in.token().isSet()
                            ? in.token()
                            : module.find(Kind.RACE, creature.race())
                                    .map(Race::token)
                                    .orElse(Ref.none()));
        }
        creature = creature.behaviour().isSet()
                ? creature
                : creature.withBehaviour(in.advice().behaviour());
        return chooser.everything(
                chooser.equipment(creature.name().isBlank() ? creature.withName(name(creature)) : creature));
    }

    /** A hero as it might be at another level, with the gear of that level. */
    public Creature heroAt(Creature hero, int level) {
        int was = new CreatureSheet(module, hero).level();
        return was == level ? hero : chooser.regeared(toLevel(hero, level), was);
    }

    private Creature withClass(Creature draft) {
        if (!ClassLevels.of(module, draft).isEmpty()) {
            return draft;
        }
        CharacterClass.Sort sort =
                draft.role() == Creature.Role.MONSTER && !draft.race().isSet()
                        ? CharacterClass.Sort.MONSTER_TYPE
                        : CharacterClass.Sort.ADVENTURER;
        return draft.withLevels(List.of(new Creature.Levels(
                chooser.shuffled(Kind.CLASS)
                        .min(Comparator.comparing(each -> each.getValue().sort() != sort))
                        .orElseThrow(() -> new BadInput("The module has no class or monster type to build on."))
                        .getKey(),
                1)));
    }

    /** The first alignment that its class accepts, if its own will not do. */
    private Creature aligned(Creature creature, CharacterClass in) {
        return Stream.concat(
                        Stream.of(creature),
                        Arrays.stream(Alignment.values()).map(alignment -> creature.withAlignment(alignment)))
                .filter(each ->
                        new BuildRules(module, each).unmet(in.prerequisites()).isEmpty())
                .findFirst()
                .orElse(creature);
    }

    /** A monster's body, with strength and hide that grow with its size and Hit Dice. */
    private Creature grown(Creature creature, CharacterClass type, int hitDice) {
        Size size = creature.body().equals(BLANK.body())
                ? Arrays.stream(Size.values())
                        .filter(each -> each.step() + 2
                                == GROWS_AT.stream()
                                        .filter(from -> from <= hitDice)
                                        .count())
                        .findFirst()
                        .orElse(Size.SMALL)
                : creature.body().size();
        int step = size.step();
        Creature.Abilities base = AbilityScores.standard(Creature.Role.MONSTER, type);
        Creature grown = creature.withBody(creature.body().withSize(size))
                .withNaturalArmor(
                        creature.naturalArmor() > 0
                                ? creature.naturalArmor()
                                : Math.min(99, Math.max(0, 1 + hitDice * 2 / 3 + step)))
                .withAbilities(Creature.Abilities.of(ability -> Math.max(
                        1,
                        base.score(ability)
                                + switch (ability) {
                                    case STRENGTH -> step * (step > 0 ? 6 : 3);
                                    case CONSTITUTION -> Math.max(0, step * 3);
                                    case DEXTERITY -> -step;
                                    default -> 0;
                                })));
        return !creature.naturalAttacks().isEmpty()
                ? grown
                : grown.withNaturalAttacks(type.advice().attacks().stream()
                        .map(attack -> attack.withWeapon(attack.weapon()
                                .withDamage(AttackList.resized(attack.weapon().damage(), size))))
                        .toList());
    }

    /** From its race's syllables, or from any race's. */
    public String name(Creature creature) {
        return Stream.concat(
                        module.find(Kind.RACE, creature.race()).stream(),
                        chooser.shuffled(Kind.RACE).map(Map.Entry::getValue))
                .filter(race -> !race.nameStarts().isBlank())
                .findFirst()
                .map(race -> Words.capital(oneOf(race.nameStarts(), "start") + oneOf(race.nameEnds(), "end")))
                .orElse("Stranger");
    }

    private String oneOf(String words, String purpose) {
        String[] all = words.strip().split("[\\s,]+", -1);
        return all[dice.roll(purpose, all.length) - 1];
    }
}
