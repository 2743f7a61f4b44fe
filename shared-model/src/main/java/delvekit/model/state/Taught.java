package delvekit.model.state;

import delvekit.model.content.Creature;
import delvekit.model.content.Faction;
import delvekit.model.content.Feat;
import delvekit.model.content.Gift;
import delvekit.model.content.Race;
import delvekit.model.content.Rule;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/** What scripts have made of one creature. */
@RecordBuilder
public record Taught(Ref<Faction> side, List<Ref<Feat>> feats, List<Racial> abilities) implements TaughtBuilder.With {
    public static final Taught NOTHING = new Taught(Ref.none(), List.of(), List.of());

    public record Racial(Ref<Race> race, String ability) {}

    public Creature applyTo(GameModule module, Creature before) {
        return feats.isEmpty() && abilities.isEmpty()
                ? before
                : before.withRules(Stream.of(
                                before.rules().stream(),
                                feats.stream().<Rule>map(feat -> new Gift.GrantsFeat(Ref.to(feat.id()))),
                                abilities.stream()
                                        .flatMap(taught -> module
                                                .find(Kind.RACE, taught.race())
                                                .map(race -> race.abilities().get(taught.ability()))
                                                .stream()))
                        .flatMap(rules -> rules)
                        .toList());
    }
}
