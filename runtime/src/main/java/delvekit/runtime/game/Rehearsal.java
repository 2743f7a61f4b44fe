package delvekit.runtime.game;

import delvekit.model.content.Ability;
import delvekit.model.content.Aim;
import delvekit.model.content.CharacterClass;
import delvekit.model.content.Creature;
import delvekit.model.content.Effect;
import delvekit.model.content.Faction;
import delvekit.model.content.GameMap;
import delvekit.model.content.Manifest;
import delvekit.model.content.Picture;
import delvekit.model.content.Spell;
import delvekit.model.content.Stance;
import delvekit.model.content.Terrain;
import delvekit.model.content.Thing;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.CastSpell;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Event;
import delvekit.model.rules.Outcome;
import delvekit.model.rules.Source;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.World;
import delvekit.model.schema.Schema;
import delvekit.model.state.ActorState;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A made-up map and cast on which the real rules cast one spell. */
record Rehearsal(World before, List<Event> events, Area view, List<Square> area, String caption) {
    private static final String ID = "~rehearsal";
    private static final int SIDE = 61;
    private static final Square CENTRE = new Square(SIDE / 2, SIDE / 2);
    private static final List<Square> PLACES = List.of(
            new Square(0, 0),
            new Square(1, -2),
            new Square(2, 1),
            new Square(-1, 3),
            new Square(5, -1),
            new Square(-2, -4));
    private static final int SMALLEST_VIEW = 5;

    /** Throws {@link BadInput} with the rules' reason when the spell cannot be cast at all. */
    static Rehearsal of(GameModule module, String spellId, long seed) {
        Spell spell = module.find(Kind.SPELL, spellId).orElseThrow(() -> new BadInput("This spell cannot be read."));
        GameModule staged = cast(module, spellId, spell);
        Actor caster = new World(staged, state(CENTRE, seed)).heroes().get(0);
        int radius = spell.aim() instanceof Aim.Burst burst ? burst.radius() / Square.FEET : 0;
        World empty = new World(staged, state(CENTRE, seed));
        Source source = CastSpell.source(empty, caster, spell);
        int reach = spell.aim() instanceof Aim.Cone || spell.aim() instanceof Aim.Line
                ? 3
                : spell.aim().isAimed() ? Targeting.range(empty, source, spell) / Square.FEET : 0;
        int distance = Math.min(Math.max(SMALLEST_VIEW, radius) + 1, reach);
        Square stand = CENTRE.plus(-Math.max(1, distance), 0);
        GameState state = state(stand, seed);
        Outcome outcome =
                Engine.apply(staged, state, new CastSpell(ID, Ref.to(spellId), distance == 0 ? stand : CENTRE));
        if (!(outcome instanceof Outcome.Done done)) {
            throw new BadInput(((Outcome.Refused) outcome).reason());
        }
        List<Event> events = done.events().stream()
                .takeWhile(event -> !(event instanceof Event.BattleStarted || event instanceof Event.BattleEnded))
                .toList();
        Event.Used cast = (Event.Used) events.get(0);
        return new Rehearsal(
                new World(staged, state),
                events,
                Area.of(CENTRE, 1).grown(Math.max(SMALLEST_VIEW, radius) + 1),
                cast.squares(),
                "Caster level " + source.level() + "  ·  "
                        + Words.count(cast.targets().stream().distinct().count(), "target"));
    }

    /** Everyone is a little hurt, so that healing shows. */
    private static GameState state(Square caster, long seed) {
        List<ActorState> hurt = IntStream.range(0, PLACES.size())
                .mapToObj(i -> Schema.with(ActorState.untouched(ID + i), "wounds", 10))
                .toList();
        GameState state = Schema.with(Schema.with(Schema.defaults(GameState.class), "map", Ref.to(ID)), "seed", seed);
        return Schema.with(
                Schema.with(state, "heroes", List.of(Schema.with(ActorState.untouched(ID), "at", Optional.of(caster)))),
                "maps",
                List.of(new MapState(Ref.to(ID), hurt, List.of())));
    }

    private static GameModule cast(GameModule module, String spellId, Spell spell) {
        List<Creature> faces = module.entries(Kind.CREATURE).stream()
                .flatMap(entry -> entry.value().stream())
                .filter(creature -> creature.token().isSet())
                .toList();
        Ref<Picture> casterFace = faces.stream()
                .max(Comparator.comparing((Creature each) -> each.spells().contains(Ref.<Spell>to(spellId)))
                        .thenComparing(Creature::role)
                        .thenComparingInt(each -> each.spells().size()))
                .map(Creature::token)
                .orElse(Ref.none());
        List<Ref<Picture>> others = faces.stream()
                .filter(each -> each.role() != Creature.Role.HERO)
                .map(Creature::token)
                .distinct()
                .toList();
        CharacterClass anything = Schema.with(
                Schema.defaults(CharacterClass.class),
                "casting",
                new CharacterClass.Casting(
                        Ability.INTELLIGENCE,
                        0,
                        false,
                        false,
                        List.of(new CharacterClass.Slots(Collections.nCopies(10, 1)))));
        Creature caster = Schema.with(
                extra(casterFace, Math.max(5, spell.level() * 2 - 1)),
                "abilities",
                new Creature.Abilities(10, 14, 10, Math.max(16, 10 + spell.level()), 10, 10));
        GameModule staged = module.with(Kind.CLASS, ID, anything)
                .with(
                        Kind.FACTION,
                        ID,
                        Schema.with(
                                Schema.with(Schema.defaults(Faction.class), "party", Stance.ALLIED),
                                "color",
                                new Rgb(0x4aa3ff)))
                .with(Kind.CREATURE, ID, Schema.with(caster, "spells", List.of(Ref.to(spellId))));
        GameMap map = Schema.with(
                Schema.with(Schema.with(Schema.defaults(GameMap.class), "width", SIDE), "height", SIDE),
                "ambient",
                new Rgb(0x9a96a8));
        map = Schema.with(
                map,
                "base",
                Ref.to(module.entries(Kind.TERRAIN).stream()
                        .filter(entry -> entry.value()
                                .filter(terrain -> terrain.footing() == Terrain.Footing.OPEN
                                        && terrain.pattern() == Terrain.Texture.FLAGSTONES)
                                .isPresent())
                        .map(Entry::id)
                        .findFirst()
                        .orElse("")));
        boolean helpful = spell.aim().affects() == Aim.Affects.ALLIES
                || Effect.all(spell.effects()).anyMatch(Effect.Heal.class::isInstance);
        for (int i = 0; i < PLACES.size(); i++) {
            staged = staged.with(
                    Kind.CREATURE,
                    ID + i,
                    extra(others.isEmpty() ? Ref.none() : others.get(i % others.size()), 5 + i * 2));
            map = map.with(new Thing.Figure(
                    ID + i,
                    CENTRE.plus(PLACES.get(i)),
                    Ref.to(ID + i),
                    "",
                    (helpful ? i < 3 : i == 3) ? Ref.to(ID) : Ref.none(),
                    Ref.none(),
                    Ref.none()));
        }
        Manifest manifest = Schema.with(module.manifest(), "party", List.of(new Manifest.Hero(ID, Ref.to(ID))));
        return staged.with(Kind.MAP, ID, map).with(Entry.of(Kind.MODULE, Kind.MODULE.name(), ID, manifest));
    }

    private static Creature extra(Ref<Picture> face, int level) {
        return Schema.with(
                Schema.with(Schema.defaults(Creature.class), "token", face),
                "levels",
                List.of(new Creature.Levels(Ref.to(ID), level)));
    }
}
