package delvekit.runtime.preview;

import delvekit.model.check.PresetFaults;
import delvekit.model.check.RuleFaults;
import delvekit.model.content.Size;
import delvekit.model.content.Stance;
import delvekit.model.content.area.Aim;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.SummonEffect;
import delvekit.model.content.effect.TeleportEffect;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.BadInput;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionRules;
import delvekit.model.query.EffectSource;
import delvekit.model.query.SpellRules;
import delvekit.model.query.Targeting;
import delvekit.model.rules.command.CastSpell;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.rules.command.TakeAction;
import delvekit.model.rules.command.UseItem;
import delvekit.model.schema.Fault;
import delvekit.model.schema.Part;
import delvekit.model.schema.Schema;
import delvekit.model.state.ActorState;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A module with a caster, allies, enemies of several sizes and a wall added to it, and a game that is about to do one thing there.
 *
 * @param watched the creature that the stage's blows are struck at, or by
 */
record PreviewFixture(
        GameModule module, GameState state, PreviewSubject subject, Square aim, CastingChoices how, String watched) {
    static final String ID = "~rehearsal";

    /** The creature at the aim point. */
    static final String TARGET = ID + 0;

    /** The creature that trades blows with the one that is watched. */
    static final String PARTNER = ID + "-partner";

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

    /** Throws {@link BadInput} for a formula that cannot be read, or a preset that cannot be played. */
    static PreviewFixture of(GameModule module, PreviewSubject subject, PreviewSettings set) {
        requireSound(module, subject);
        Usable what = subject.what();
        GameMap ground = module.find(Kind.MAP, set.map())
                .map(map -> map.withThings(Lists.without(map.things(), PlacedCreature.class::isInstance)))
                .orElseGet(() -> stage(module));
        Square centre = ground.start().plus(set.map().isSet() ? APART : 0, 0);
        boolean helpful = what.aim().affects() == Aim.Affects.ALLIES
                || (what.heals() && what.aim().affects() != Aim.Affects.ENEMIES);
        GameModule staged = PreviewCaster.added(module, subject, set)
                .with(Kind.WALL, ID, new Wall("", Wall.Look.BLOCKS, new Rgb(0xf0e0c0), 0.42, 3, false))
                .with(Kind.FACTION, ID, new Faction("Friends", "", new Rgb(0x4aa3ff), Stance.ALLIED, List.of()))
                .with(Kind.ENCOUNTER, ID, Schema.defaults(Encounter.class).withNoticeRange(200));
        for (int i = 0; i < PARTS.size(); i++) {
            Role part = PARTS.get(i);
            boolean friend = part.friend() || (helpful && i < 2);
            Creature dummy = Dummies.of(part.size(), friend, Ref.to(ID))
                    .withEquipment(
                            i == 0 && PreviewCaster.enchants(module, what) ? Dummies.weapon(module, false) : List.of());
            staged = staged.with(
                    Kind.CREATURE,
                    ID + i,
                    i > 0
                            ? dummy
                            : module.find(Kind.CREATURE, set.target())
                                    .orElse(
                                            set.then() == PreviewSettings.Then.THE_TARGET_ATTACKS
                                                    ? Dummies.armed(dummy, set.blow(), set.blowType())
                                                    : dummy));
            ground = ground.with(placed(
                    ID + i, ground.bounds().nearestTo(set.placeOf(ID + i).orElse(centre.plus(part.at()))), friend));
        }
        staged = staged.with(Kind.MAP, ID, ground)
                .with(Kind.MAP, ELSEWHERE, ground.withName("Elsewhere").withThings(List.of()));
        Square target = ground.thing(TARGET).orElseThrow().at();
        CastingChoices how =
                CastingChoices.PLAIN.withEnergy(set.energy().type()).withOption(set.choice());
        World empty = Engine.world(staged, state(subject, centre, false, false));
        EffectSource source = source(empty, subject, how);
        Aim aim = Targeting.aim(empty, source, what);
        int range = Targeting.range(empty, source, what) / Square.FEET;
        int apart = !aim.isAimed()
                ? 2
                : aim.anchor() == Aim.Anchor.CASTER
                        ? 3
                        : Math.max(1, Math.min(aim.needsCreature() ? APART - 1 : APART, range));
        Square stand = ground.bounds()
                .nearestTo(set.placeOf(ID).orElse(centre.plus(subject.trap().isPresent() ? -4 : -apart, 0)));
        boolean needsRoom = aim instanceof Aim.Point
                && Effect.all(Targeting.effects(empty, source, what))
                        .anyMatch(effect -> effect instanceof SummonEffect
                                || effect.equals(new TeleportEffect(TeleportEffect.Who.THE_USER)));
        Square at = set.placeOf(PreviewSettings.AIM)
                .orElse(
                        subject.trap().isPresent()
                                ? stand.plus(1, 0)
                                : range == 0 && aim.needsCreature() ? stand : needsRoom ? target.plus(-1, 1) : target);
        boolean own = !aim.isAimed() || at.equals(stand);
        if (set.then() != PreviewSettings.Then.NOTHING) {
            boolean friend = !own && !helpful;
            staged = staged.with(
                    Kind.CREATURE,
                    PARTNER,
                    Dummies.armed(Dummies.of(Size.MEDIUM, friend, Ref.to(ID)), set.blow(), set.blowType())
                            .withName("Sparring partner"));
            ground = ground.with(placed(
                    PARTNER,
                    ground.bounds().nearestTo(set.placeOf(PARTNER).orElse((own ? stand : target).plus(0, -1))),
                    friend));
        }
        ground =
                ground.plus(subject.trap().stream().map(trap -> armed(trap, at)).toList());
        return new PreviewFixture(
                staged.with(Kind.MAP, ID, ground),
                state(subject, stand, helpful && !set.target().isSet(), aim instanceof Aim.Corpse),
                subject,
                at,
                how,
                own ? ID : TARGET);
    }

    /** Never noticed, and with nothing of the story about it. */
    private static Trap armed(Trap trap, Square at) {
        Trap plain = Schema.defaults(Trap.class);
        return trap.withId(ID + "-trap")
                .withAt(at)
                .withSearch(Math.max(60, trap.search()))
                .withWhen(plain.when())
                .withScripting(plain.scripting());
    }

    private static void requireSound(GameModule module, PreviewSubject subject) {
        Part.root(subject.what()).forEach(part -> {
            if (part.value() instanceof Formula formula && formula.fault().isPresent()) {
                throw new BadInput(formula.fault().get());
            }
        });
        Stream.concat(
                        RuleFaults.in(module, subject.what()).stream().map(Fault::message),
                        subject.presets(module).flatMap(preset -> PresetFaults.first(module, preset).stream()))
                .findFirst()
                .ifPresent(fault -> {
                    throw new BadInput(fault);
                });
    }

    private static PlacedCreature placed(String id, Square at, boolean friend) {
        return PlacedCreature.of(id, at, Ref.to(id), friend ? Ref.to(ID) : Ref.none())
                .withEncounter(friend ? Ref.none() : Ref.to(ID));
    }

    EffectSource source(World world) {
        return source(world, subject, how);
    }

    private static EffectSource source(World world, PreviewSubject subject, CastingChoices how) {
        Actor caster = world.heroes().get(0);
        if (subject.kind().equals(Kind.SPELL)) {
            return SpellRules.source(world, caster, Ref.to(subject.id()), how);
        }
        return (subject.kind().equals(Kind.ACTION)
                        ? ActionRules.source(world, caster, Ref.to(subject.id()))
                        : UseItem.source(
                                world,
                                caster,
                                world.module().find(Kind.ITEM, subject.id()).orElseThrow()))
                .choosing(how);
    }

    Command command() {
        if (subject.trap().isPresent()) {
            return new Move(ID, aim);
        }
        return subject.kind().equals(Kind.SPELL)
                ? new CastSpell(ID, Ref.to(subject.id()), aim, how)
                : subject.kind().equals(Kind.ACTION)
                        ? new TakeAction(ID, Ref.to(subject.id()), aim, Optional.empty(), how)
                        : new UseItem(ID, Ref.to(subject.id()), aim, how);
    }

    private static GameMap stage(GameModule module) {
        Square centre = new Square(SIDE / 2, SIDE / 2);
        GameMap map = GameMap.blank("", SIDE, SIDE, DefaultEntries.floor(module))
                .withAmbient(new Rgb(0x9a96a8))
                .withStart(centre);
        for (int x = -2; x <= 0; x++) {
            map = map.withWall(new Edge(centre.plus(x, -3), Edge.Border.NORTH), Ref.to(ID));
        }
        return map;
    }

    /** Allies and the caster are a little hurt, so that healing shows. */
    private static GameState state(PreviewSubject subject, Square caster, boolean hurtTarget, boolean deadTarget) {
        List<ActorState> hurt = Stream.of(0, 1, 3, 6)
                .map(i -> ActorState.untouched(ID + i)
                        .withWounds(i == 0 && !hurtTarget ? 0 : WOUNDS)
                        .withDead(i == 0 && deadTarget))
                .toList();
        boolean mends = subject.what().heals()
                || Effect.all(subject.what().effects())
                        .anyMatch(effect -> effect instanceof DamageEffect damage && damage.drains());
        return Schema.defaults(GameState.class)
                .withMap(Ref.to(ID))
                .withPack(
                        subject.kind().equals(Kind.ITEM) ? List.of(new ItemStack(Ref.to(subject.id()), 1)) : List.of())
                .withHeroes(List.of(
                        ActorState.untouched(ID).withAt(Optional.of(caster)).withWounds(mends ? WOUNDS : 0)))
                .withMaps(List.of(
                        MapState.untouched(Ref.to(ID)).withActors(hurt), MapState.untouched(Ref.to(ELSEWHERE))));
    }
}
