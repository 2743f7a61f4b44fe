package delvekit.runtime.preview;

import delvekit.model.content.Alignment;
import delvekit.model.content.DamageType;
import delvekit.model.content.Picture;
import delvekit.model.content.Size;
import delvekit.model.content.creature.Body;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.item.Item;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The stand-ins of a preview. They have few Hit Dice, so that most spells work on them, and hit points enough to live through them. */
final class Dummies {
    private static final Ref<Picture> FACE = Ref.to("tokens/dummy.svg");
    private static final int HIT_POINTS = 200;
    private static final int PLAIN_PRICE = 75;

    private Dummies() {}

    static Creature of(Size size, boolean friend, Ref<CharacterClass> in) {
        return Schema.defaults(Creature.class)
                .withName(friend ? "Ally" : Words.label(size) + " enemy")
                .withToken(FACE)
                .withBody(Schema.defaults(Body.class).withSize(size))
                .withAlignment(friend ? Alignment.NEUTRAL_GOOD : Alignment.NEUTRAL_EVIL)
                .withLevels(List.of(new Creature.Levels(in, 2)))
                .withAdjustments(List.of(new Creature.Adjustment(PublishedStat.HIT_POINTS, HIT_POINTS, "")));
    }

    /** The module's dearest plain weapon of a sort, if it has one. */
    static List<Ref<Item>> weapon(GameModule module, boolean ranged) {
        return module.all(Kind.ITEM).entrySet().stream()
                .filter(each -> each.getValue().rules().isEmpty()
                        && !each.getValue().pricesMagic()
                        && each.getValue().price() <= PLAIN_PRICE
                        && each.getValue().attacks().stream().limit(1).anyMatch(attack -> attack.ranged() == ranged))
                .max(Comparator.comparingDouble(each -> each.getValue().price()))
                .map(Map.Entry::getKey)
                .stream()
                .toList();
    }

    /** With a blow that nearly always lands, and always deals the same. */
    static Creature armed(Creature dummy, int damage, DamageType type) {
        NaturalAttack blow = Schema.defaults(NaturalAttack.class);
        return dummy.withNaturalAttacks(List.of(blow.withName("Blow")
                        .withWeapon(blow.weapon()
                                .withDamage(Formula.of(damage))
                                .withDamageType(type)
                                .withMultiplier(1))))
                .withAdjustments(
                        Lists.plus(dummy.adjustments(), new Creature.Adjustment(PublishedStat.MELEE_ATTACK, 20, "")));
    }
}
