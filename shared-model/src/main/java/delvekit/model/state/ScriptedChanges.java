package delvekit.model.state;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Race;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.rule.GrantsFeatRule;
import delvekit.model.content.rule.GrantsSpellRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/** What scripts, or a tester, have made of one creature. */
@RecordBuilder
public record ScriptedChanges(Ref<Faction> side, List<Ref<Feat>> feats, List<Racial> abilities, List<Ref<Spell>> spells)
        implements ScriptedChangesBuilder.With {
    public static final ScriptedChanges NOTHING = new ScriptedChanges(Ref.none(), List.of(), List.of(), List.of());

    public record Racial(Ref<Race> race, String ability) {}

    private static Rule atWill(GameModule module, Ref<Spell> ref) {
        int least = Spell.lowestCasterLevel(
                module.find(Kind.SPELL, ref).map(Spell::level).orElse(0));
        return Schema.defaults(GrantsSpellRule.class)
                .withSpell(Ref.to(ref.id()))
                .withUses(Formula.of(0))
                .withCasterLevel(Formula.parse("max(classLevel, " + least + ")"));
    }

    public Creature applyTo(GameModule module, Creature before) {
        return feats.isEmpty() && abilities.isEmpty() && spells.isEmpty()
                ? before
                : before.withRules(Stream.of(
                                before.rules().stream(),
                                spells.stream().map(spell -> atWill(module, spell)),
                                feats.stream().<Rule>map(feat -> new GrantsFeatRule(Ref.to(feat.id()))),
                                abilities.stream()
                                        .flatMap(taught -> module
                                                .find(Kind.RACE, taught.race())
                                                .map(race -> race.abilities().get(taught.ability()))
                                                .stream()))
                        .flatMap(rules -> rules)
                        .toList());
    }
}
