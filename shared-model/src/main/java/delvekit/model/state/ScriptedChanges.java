package delvekit.model.state;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Race;
import delvekit.model.content.rule.GrantsFeatRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/** What scripts have made of one creature. */
@RecordBuilder
public record ScriptedChanges(Ref<Faction> side, List<Ref<Feat>> feats, List<Racial> abilities)
        implements ScriptedChangesBuilder.With {
    public static final ScriptedChanges NOTHING = new ScriptedChanges(Ref.none(), List.of(), List.of());

    public record Racial(Ref<Race> race, String ability) {}

    public Creature applyTo(GameModule module, Creature before) {
        return feats.isEmpty() && abilities.isEmpty()
                ? before
                : before.withRules(Stream.of(
                                before.rules().stream(),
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
