package delvekit.runtime.stage;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Sound;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.state.Battle;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SoundtrackTest {
    private static final Ref<Sound> NONE = Ref.none();

    private final GameModule module = ModuleReader.empty("Scored")
            .with(Kind.MAP, "hall", GameMap.blank("Hall", 4, 4, Ref.to("grass")))
            .withManifest(settings -> settings.withStartMap(Ref.to("hall"))
                    .withParty(List.of(new Manifest.Hero("h", Ref.to("hero-fighter")))));

    @Test
    void aScriptComesFirstAndThenTheEncounterTheModuleAndTheMap() {
        World calm = Engine.world(module, Engine.start(module, 1).state());
        GameModule scored = module.withManifest(settings -> settings.withBattleMusic(Ref.to("drums.wav")))
                .update(
                        Kind.MAP,
                        calm.mapRef().id(),
                        map -> map.withAtmosphere(map.atmosphere().withMusic(Ref.to("lute.wav"))))
                .with(Kind.ENCOUNTER, "boss", Schema.defaults(Encounter.class).withMusic(Ref.to("organ.wav")));
        Function<String, World> fighting = encounter -> Engine.world(
                scored, calm.origin().withBattle(Optional.of(Battle.begun(Ref.to(encounter), 1, List.of(), ""))));

        assertThat(Soundtrack.music(Engine.world(scored, calm.origin()), NONE).id())
                .isEqualTo("lute.wav");
        assertThat(Soundtrack.music(fighting.apply(""), NONE).id()).isEqualTo("drums.wav");
        assertThat(Soundtrack.music(fighting.apply("boss"), NONE).id()).isEqualTo("organ.wav");
        assertThat(Soundtrack.music(fighting.apply("boss"), Ref.to("harp.wav")).id())
                .isEqualTo("harp.wav");
    }
}
