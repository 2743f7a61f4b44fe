package delvekit.model.playtest;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.PlaytestPreset;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.creation.AutoFill;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Skirmish;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.state.ActorState;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * Whom the lab fights with.
 *
 * @param heroes with none, the preset's or else the module's
 * @param level 0 for the preset's, or else the one that the encounter expects
 */
@RecordBuilder
public record LabParty(Ref<PlaytestPreset> preset, List<Ref<Creature>> heroes, int level)
        implements LabPartyBuilder.With {
    public static final LabParty USUAL = new LabParty(Ref.none(), List.of(), 0);

    /** That at which a new game begins. */
    public static int startingLevel(GameModule module) {
        return Math.max(
                module.manifest().enlistment().level(),
                module.manifest().usualParty().stream()
                        .flatMap(hero -> module.find(Kind.CREATURE, hero.creature()).stream())
                        .mapToInt(hero -> new CreatureSheet(module, hero).level())
                        .max()
                        .orElse(1));
    }

    /** Those who are taken to the fight. */
    public List<Ref<Creature>> members(GameModule module) {
        return !heroes.isEmpty()
                ? heroes
                : module.find(Kind.OUTSET, preset)
                        .map(PlaytestPreset::party)
                        .filter(party -> !party.isEmpty())
                        .orElseGet(() -> module.manifest().usualParty().stream()
                                .map(Manifest.Hero::creature)
                                .toList());
    }

    /** A state in which the fight starts as soon as it is loaded. Throws {@link BadInput} if it cannot be staged. */
    public GameState stage(GameModule module, Ref<Encounter> encounter) {
        PlaytestPreset chosen = module.find(Kind.OUTSET, preset).orElse(Schema.defaults(PlaytestPreset.class));
        int expected = module.find(Kind.ENCOUNTER, encounter)
                .map(Encounter::level)
                .filter(stated -> stated > 0)
                .orElse(module.manifest().enlistment().level());
        int wanted = level > 0 ? level : chosen.level() > 0 ? 0 : expected;
        if (wanted == 0 && !preset.isSet() && heroes.isEmpty()) {
            return Skirmish.of(module, encounter);
        }
        GameState state = new PlaytestStart(
                        module,
                        chosen.withParty(heroes.isEmpty() ? chosen.party() : heroes)
                                .withLevel(wanted > 0 ? 0 : chosen.level())
                                .withWon(Lists.without(chosen.won(), encounter::equals)),
                        0)
                .prepared();
        GameState set = Skirmish.of(module, encounter, state);
        return wanted == 0
                ? set
                : Skirmish.of(
                        module,
                        encounter,
                        state.withHeroes(Engine.world(module, set).heroes().stream()
                                .map(hero -> at(module, hero, wanted))
                                .toList()));
    }

    private static ActorState at(GameModule module, Actor hero, int level) {
        return hero.sheet().level() == level
                ? hero.state()
                : hero.state().withMade(Optional.of(new AutoFill(module, 0).heroAt(hero.grown(), level)));
    }

    /** Such as "Brenna and Tam, at level 3". A fight's own scripts may bring on other heroes, so it asks the fight. */
    public static String describe(GameModule module, GameState set) {
        List<Actor> heroes = heroesIn(module, set);
        IntSummaryStatistics levels =
                heroes.stream().mapToInt(hero -> hero.sheet().level()).summaryStatistics();
        return Words.listed(heroes.stream().map(Actor::name).toList()) + ", at "
                + (levels.getMin() == levels.getMax()
                        ? "level " + levels.getMin()
                        : "levels " + levels.getMin() + " to " + levels.getMax());
    }

    public static List<Actor> heroesIn(GameModule module, GameState set) {
        return Engine.world(module, Engine.fit(module, set).state()).heroes();
    }

    /** The highest among the heroes of a staged fight. */
    public static int levelIn(GameModule module, GameState set) {
        return heroesIn(module, set).stream()
                .mapToInt(hero -> hero.sheet().level())
                .max()
                .orElse(1);
    }
}
