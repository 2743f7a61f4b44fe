package delvekit.runtime.preview;

import delvekit.model.check.RuleFaults;
import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.Size;
import delvekit.model.content.Stance;
import delvekit.model.content.area.Aim;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Body;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.TeleportEffect;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.BadInput;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.RulesText;
import delvekit.model.query.SpellRules;
import delvekit.model.query.Targeting;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.schema.Part;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.state.ActorState;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A module with a caster, allies, enemies of several sizes and a wall added to it, and a game that is about to cast one spell there. */
record PreviewFixture(GameModule module, GameState state, CastSpell cast) {
    static final String ID = "~rehearsal";
    /** The creature at the aim point. */
    static final String TARGET = ID + 0;

    /** A place that the caster has been to, for a spell that travels. */
    private static final String ELSEWHERE = ID + "-elsewhere";

    private static final int SIDE = 81;
    private static final int APART = 6;
    private static final int WOUNDS = 15;

    /** @param at from the aim point */
    private record Role(Square at, Size size, boolean friend) {}

    private static final List<Role> PARTS = List.of(
            new Role(new Square(0, 0), Size.MEDIUM, false),
            new Role(new Square(1, -2), Size.SMALL, false),
            new Role(new Square(2, 1), Size.LARGE, false),
            new Role(new Square(-1, 3), Size.MEDIUM, true),
            new Role(new Square(4, -3), Size.HUGE, false),
            new Role(new Square(-1, -4), Size.MEDIUM, false),
            new Role(new Square(-5, 2), Size.MEDIUM, true));

    /** Throws {@link BadInput} for a spell with a formula that cannot be read. */
    static PreviewFixture of(GameModule module, Ref<Spell> ref, Spell spell, PreviewSettings set) {
        Part.root(spell).forEach(part -> {
            if (part.value() instanceof Formula formula && formula.fault().isPresent()) {
                throw new BadInput(formula.fault().get());
            }
        });
        RuleFaults.in(module, spell).stream().findFirst().ifPresent(loop -> {
            throw new BadInput(loop.message());
        });
        GameMap ground = module.find(Kind.MAP, set.map())
                .map(map -> map.withThings(Lists.without(map.things(), PlacedCreature.class::isInstance)))
                .orElseGet(() -> stage(module));
        Square centre = ground.start().plus(set.map().isSet() ? APART : 0, 0);
        boolean helpful = spell.aim().affects() == Aim.Affects.ALLIES || spell.heals();
        GameModule staged = withCaster(module, ref, spell, set)
                .with(Kind.WALL, ID, new Wall("", new Rgb(0xf0e0c0), 0.42, 3, false))
                .with(Kind.FACTION, ID, new Faction("Friends", "", new Rgb(0x4aa3ff), Stance.ALLIED, List.of()))
                .with(Kind.ENCOUNTER, ID, Schema.defaults(Encounter.class).withNoticeRange(200));
        for (int i = 0; i < PARTS.size(); i++) {
            Role part = PARTS.get(i);
            boolean friend = part.friend() || (helpful && i < 2);
            int index = i;
            staged = staged.with(
                    Kind.CREATURE,
                    ID + i,
                    module.find(Kind.CREATURE, set.target())
                            .filter(unused -> index == 0)
                            .orElseGet(() -> standIn(module, part.size(), friend, index)));
            ground = ground.with(PlacedCreature.of(
                            ID + i,
                            ground.bounds().nearestTo(set.placeOf(ID + i).orElse(centre.plus(part.at()))),
                            Ref.to(ID + i),
                            friend ? Ref.to(ID) : Ref.none())
                    .withEncounter(friend ? Ref.none() : Ref.to(ID)));
        }
        staged = staged.with(Kind.MAP, ID, ground)
                .with(Kind.MAP, ELSEWHERE, ground.withName("Elsewhere").withThings(List.of()));
        Square target = ground.thing(TARGET).orElseThrow().at();
        CastingChoices how =
                CastingChoices.PLAIN.withEnergy(set.energy().type()).withOption(set.choice());
        World empty = Engine.world(staged, state(centre, false, false));
        int range =
                Targeting.range(empty, SpellRules.source(empty, empty.heroes().get(0), ref, how), spell) / Square.FEET;
        List<Effect> effects =
                Targeting.effects(empty, SpellRules.source(empty, empty.heroes().get(0), ref, how), spell);
        int apart = !spell.aim().isAimed()
                ? 2
                : spell.aim().anchor() == Aim.Anchor.CASTER ? 3 : Math.max(1, Math.min(APART, range));
        Square stand = ground.bounds().nearestTo(set.placeOf(ID).orElse(centre.plus(-apart, 0)));
        Square aim = set.placeOf(PreviewSettings.AIM)
                .orElse(
                        range == 0 && spell.aim().needsCreature()
                                ? stand
                                : effects.contains(new TeleportEffect(TeleportEffect.Who.THE_USER))
                                        ? target.plus(-1, 1)
                                        : target);
        return new PreviewFixture(
                staged,
                state(stand, helpful && !set.target().isSet(), spell.aim() instanceof Aim.Corpse),
                new CastSpell(ID, ref, aim, how));
    }

    private static GameMap stage(GameModule module) {
        Square centre = new Square(SIDE / 2, SIDE / 2);
        Ref<Terrain> floor = DefaultEntries.floor(module);

        GameMap map = GameMap.blank("", SIDE, SIDE, floor)
                .withAmbient(new Rgb(0x9a96a8))
                .withStart(centre);
        for (int x = -2; x <= 0; x++) {
            map = map.withWall(new Edge(centre.plus(x, -3), Edge.Border.NORTH), Ref.to(ID));
        }
        return map;
    }

    /** Whoever is chosen keeps its feats and abilities, and casts with a class of ours, so that the level can be set. */
    private static GameModule withCaster(GameModule module, Ref<Spell> ref, Spell spell, PreviewSettings set) {
        int level = set.level() > 0 ? set.level() : Math.max(5, spell.level() * 2 - 1);
        Creature chosen = module.find(Kind.CREATURE, set.caster())
                .orElseGet(() -> Schema.defaults(Creature.class)
                        .withLevels(List.of())
                        .withAbilities(new Creature.Abilities(10, 14, 10, 16, 10, 10))
                        .withToken(
                                module
                                        .findAll(
                                                Kind.CLASS,
                                                spell.classes().stream()
                                                        .map(Spell.Listing::in)
                                                        .toList())
                                        .stream()
                                        .map(CharacterClass::token)
                                        .reduce((first, last) -> last)
                                        .orElseGet(() -> standIn(module, Size.MEDIUM, true, 0)
                                                .token())));
        Ability best = Stream.of(Ability.INTELLIGENCE, Ability.WISDOM, Ability.CHARISMA)
                .max(Comparator.comparingInt(chosen.abilities()::score))
                .orElseThrow();
        int lacking = Math.max(
                0,
                10
                        + spell.level()
                        - new CreatureSheet(module, chosen).score(best).total());
        CharacterClass anything = Schema.defaults(CharacterClass.class)
                .withCasting(new CharacterClass.Casting(
                        CharacterClass.Style.SPONTANEOUS,
                        List.of(),
                        best,
                        0,
                        false,
                        false,
                        false,
                        List.of(new CharacterClass.Slots(Collections.nCopies(10, 1)))));
        Creature caster = chosen.withLevels(List.of(new Creature.Levels(Ref.to(ID), level)))
                .withTemplates(List.of())
                .withSpells(List.of(ref))
                .withAbilities(Creature.Abilities.of(
                        ability -> chosen.abilities().score(ability) + (ability == best ? lacking : 0)));
        return module.with(Kind.CLASS, ID, anything)
                .with(Kind.CREATURE, ID, caster)
                .with(Entry.of(Kind.SPELL, ref.id(), ID, spell.withClasses(List.of(new Spell.Listing(Ref.to(ID), 0)))))
                .with(Entry.of(
                        Kind.MODULE,
                        Kind.MODULE.name(),
                        ID,
                        module.manifest().withParty(List.of(new Manifest.Hero(ID, Ref.to(ID))))));
    }

    /** Few Hit Dice, so that most spells work on it, and hit points enough to live through them. */
    private static Creature standIn(GameModule module, Size size, boolean friend, int index) {
        List<Creature> alike = module.all(Kind.CREATURE).values().stream()
                .filter(each -> each.token().isSet()
                        && each.body().size() == size
                        && friend == (each.role() == Creature.Role.HERO)
                        && (size != Size.MEDIUM || friend || !each.equipment().isEmpty()))
                .toList();
        return Schema.defaults(Creature.class)
                .withName(friend ? "Ally" : Words.label(size) + " enemy")
                .withToken(
                        alike.isEmpty()
                                ? Ref.none()
                                : alike.get(index % alike.size()).token())
                .withBody(Schema.defaults(Body.class).withSize(size))
                .withRace(
                        size == Size.MEDIUM
                                ? module.all(Kind.RACE).entrySet().stream()
                                        .filter(each -> each.getValue().body().size() == size)
                                        .min(Comparator.comparingInt(
                                                each -> String.join("", RulesText.of(each.getValue(), module))
                                                        .length()))
                                        .map(Map.Entry::getKey)
                                        .orElse(Ref.none())
                                : Ref.none())
                .withAlignment(friend ? Alignment.NEUTRAL_GOOD : Alignment.NEUTRAL_EVIL)
                .withLevels(List.of(new Creature.Levels(Ref.to(ID), 2)))
                .withAdjustments(List.of(new Creature.Adjustment(PublishedStat.HIT_POINTS, 200, "")));
    }

    /** Allies are a little hurt, so that healing shows. */
    private static GameState state(Square caster, boolean hurtTarget, boolean deadTarget) {
        List<ActorState> hurt = Stream.of(0, 1, 3, 6)
                .map(i -> ActorState.untouched(ID + i)
                        .withWounds(i == 0 && !hurtTarget ? 0 : WOUNDS)
                        .withDead(i == 0 && deadTarget))
                .toList();
        GameState state = Schema.defaults(GameState.class).withMap(Ref.to(ID));
        return state.withHeroes(List.of(ActorState.untouched(ID).withAt(Optional.of(caster))))
                .withMaps(List.of(
                        MapState.untouched(Ref.to(ID)).withActors(hurt), MapState.untouched(Ref.to(ELSEWHERE))));
    }
}
