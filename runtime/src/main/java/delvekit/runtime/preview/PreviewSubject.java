package delvekit.runtime.preview;

import delvekit.model.content.area.Aim;
import delvekit.model.content.area.Shape;
import delvekit.model.content.area.ShapeOutline;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.map.Trap;
import delvekit.model.content.map.TrapDesign;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.UseItem;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a preview's caster does: a spell, an action or an item, or one that is made up to show something else off.
 *
 * @param gear what the caster has on for it
 * @param trap it walks into this instead
 */
public record PreviewSubject(Kind<?> kind, String id, Usable what, List<Ref<Item>> gear, Optional<Trap> trap) {
    /** The kinds of entry that have a preview. */
    public static final List<Kind<?>> KINDS =
            List.of(Kind.SPELL, Kind.PRESET, Kind.ZONE, Kind.CONDITION, Kind.ACTION, Kind.ITEM, Kind.TRAP);

    static final String SAMPLE = "~sample";

    private static final int ROUNDS = 10;

    public static PreviewSubject of(Ref<Spell> ref, Spell spell) {
        return new PreviewSubject(Kind.SPELL, ref.id(), spell, List.of(), Optional.empty());
    }

    public static PreviewSubject of(Trap trap) {
        return new PreviewSubject(
                Kind.ACTION,
                SAMPLE,
                Schema.defaults(Action.class)
                        .withAim(new Aim.Self())
                        .withVisual(trap.visual())
                        .withEffects(trap.effects()),
                List.of(),
                Optional.of(trap));
    }

    /** @param kind one of {@link #KINDS} */
    public static PreviewSubject of(GameModule module, Kind<?> kind, String id, PreviewSettings set) {
        Object entry = module.find(kind, id).orElseThrow();
        if (entry instanceof Spell spell) {
            return of(Ref.to(id), spell);
        }
        if (entry instanceof Action action) {
            return new PreviewSubject(kind, id, action, List.of(), Optional.empty());
        }
        if (entry instanceof Item item) {
            return UseItem.power(module, item)
                    .map(power -> new PreviewSubject(kind, id, power, List.of(), Optional.<Trap>empty()))
                    .orElseGet(() -> wielding(Ref.to(id), item));
        }
        if (entry instanceof TrapDesign design) {
            return of(design.laidOn(Schema.defaults(Trap.class)));
        }
        if (entry instanceof Zone zone) {
            return made(conjuring(id).withName(zone.name()).withVisual(new SpellLook(Ref.none(), zone.color(), false)));
        }
        if (entry instanceof Condition condition) {
            return made(inflicting(id, condition.harmful())
                    .withVisual(new SpellLook(Ref.none(), condition.color(), false)));
        }
        return ofPreset(module, Ref.to(id), (VisualEffect) entry, set);
    }

    /** A weapon is swung. Anything else is only worn, for the stage's blows to try. */
    private static PreviewSubject wielding(Ref<Item> ref, Item item) {
        Action plain = Schema.defaults(Action.class);
        return new PreviewSubject(
                Kind.ACTION,
                SAMPLE,
                item.attacks().isEmpty()
                        ? plain.withAim(new Aim.Self())
                        : plain.withRange(Formula.of(item.attacks().get(0).ranged() ? 100 : 0))
                                .withEffects(List.of(new AttackEffect(AttackEffect.Style.SINGLE_ATTACK))),
                List.of(ref),
                Optional.empty());
    }

    private static Spell plain() {
        return Schema.defaults(Spell.class).withRange(Formula.of(100));
    }

    private static Spell conjuring(String zone) {
        return plain().withAim(new Aim.Point())
                .withEffects(List.of(new ConjureZoneEffect(Ref.to(zone), Formula.of(ROUNDS), false)));
    }

    private static Spell inflicting(String condition, boolean harmful) {
        return plain().withAim(new Aim.OneCreature(harmful ? Aim.Affects.ENEMIES : Aim.Affects.ALLIES))
                .withEffects(List.of(Schema.defaults(InflictEffect.class)
                        .withCondition(Ref.to(condition))
                        .withRounds(Formula.of(ROUNDS))));
    }

    private static PreviewSubject made(Spell spell) {
        return of(Ref.to(SAMPLE), spell);
    }

    private static PreviewSubject ofPreset(
            GameModule module, Ref<VisualEffect> ref, VisualEffect preset, PreviewSettings set) {
        PresetSample sample = PresetSample.of(module, ref, preset, set);
        SpellLook look = new SpellLook(ref, sample.color(), false);
        return made(
                switch (sample.shape()) {
                    case ZONE, WALL -> conjuring(SAMPLE).withVisual(look.withPreset(Ref.none()));
                    case CONDITION -> inflicting(SAMPLE, false).withVisual(look.withPreset(Ref.none()));
                    default -> plain().withAim(sample.aim()).withVisual(look);
                });
    }

    /** The module, with the zone and the condition that a preset is shown on. */
    public static GameModule furnished(GameModule module, Kind<?> kind, String id, PreviewSettings set) {
        if (!kind.equals(Kind.PRESET)) {
            return module;
        }
        Ref<VisualEffect> ref = Ref.to(id);
        PresetSample sample =
                PresetSample.of(module, ref, module.find(Kind.PRESET, ref).orElseThrow(), set);
        Zone zone = Schema.defaults(Zone.class)
                .withShapes(List.of(Shape.still(new ShapeOutline.Circle(15))))
                .withLook(Zone.Look.OUTLINE)
                .withColor(sample.color())
                .withPreset(ref);
        Condition condition = Schema.defaults(Condition.class);
        return module.with(
                        Kind.ZONE,
                        SAMPLE,
                        sample.shape() == PreviewSettings.Form.WALL
                                ? zone.withLine(new Zone.Line(Formula.of(35), 0, 0))
                                : zone)
                .with(
                        Kind.CONDITION,
                        SAMPLE,
                        condition
                                .withColor(sample.color())
                                .withLook(condition.look().withPreset(ref)));
    }

    /** The presets that it plays, and that what it leaves behind loops. */
    Stream<VisualEffect> presets(GameModule module) {
        return Stream.concat(
                        Stream.of(what.visual().preset()),
                        Effect.all(what.effects())
                                .flatMap(effect -> effect instanceof ConjureZoneEffect conjure
                                        ? module.find(Kind.ZONE, conjure.zone()).map(Zone::preset).stream()
                                        : effect instanceof InflictEffect inflict
                                                ? module
                                                        .find(Kind.CONDITION, inflict.condition())
                                                        .map(condition ->
                                                                condition.look().preset())
                                                        .stream()
                                                : Stream.empty()))
                .flatMap(ref -> module.find(Kind.PRESET, ref).stream());
    }
}
