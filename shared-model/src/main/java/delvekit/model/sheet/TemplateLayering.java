package delvekit.model.sheet;

import delvekit.model.content.Alignment;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureTemplate;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.List;

/** Lays templates over a creature. Their rules join the rest later; this is what rules cannot do. */
final class TemplateLayering {
    private TemplateLayering() {}

    static Creature apply(GameModule module, Creature base) {
        Creature creature = base;
        for (CreatureTemplate template : module.findAll(Kind.TEMPLATE, base.templates())) {
            if (template.type().isSet()) {
                creature = remake(module, creature, template.type());
            }
            if (template.alignment() != Alignment.NEUTRAL) {
                creature = creature.withAlignment(template.alignment());
            }
        }
        return creature;
    }

    private static Creature remake(GameModule module, Creature creature, Ref<CharacterClass> type) {
        int dice = ClassLevels.of(module, creature).stream()
                .filter(classLevels -> classLevels.in().isMonsterType())
                .mapToInt(ClassLevels::level)
                .sum();
        Creature remade = creature.withLevels(List.of(new Creature.Levels(type, Math.max(1, dice))))
                .withNaturalArmor(0)
                .withChallenge(0.0)
                .withHitDice(Schema.defaults(Creature.HitDice.class));
        return remade.withFeats(List.of())
                .withTraits(List.of())
                .withSkills(List.of())
                .withSpells(List.of())
                .withRules(List.of())
                .withAdjustments(List.of())
                .withRaises(List.of())
                .withNaturalAttacks(creature.naturalAttacks().stream()
                        .map(attack -> attack.withRules(List.of()))
                        .toList());
    }
}
