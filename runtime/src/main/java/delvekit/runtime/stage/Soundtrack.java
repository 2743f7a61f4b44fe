package delvekit.runtime.stage;

import delvekit.model.content.Sound;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.scenery.Atmosphere;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.world.World;
import delvekit.runtime.audio.BuiltInSound;
import delvekit.runtime.audio.Speaker;
import java.util.stream.Stream;

/** Which music, ambience and built-in sounds go with what is happening. */
public final class Soundtrack {
    private Soundtrack() {}

    /** A script's comes first, then that of the fight, and then the map's. */
    static Ref<Sound> music(World world, Ref<Sound> scripted) {
        return Stream.of(
                        scripted,
                        world.encounter().map(Encounter::music).orElse(Ref.none()),
                        world.battle().isPresent() ? world.module().manifest().battleMusic() : Ref.<Sound>none(),
                        world.map().atmosphere().music())
                .filter(Ref::isSet)
                .findFirst()
                .orElse(Ref.none());
    }

    /** @param scripted the music that a script has started, if any */
    public static void follow(World world, Ref<Sound> scripted, boolean atTitle) {
        GameModule module = world.module();
        Atmosphere air = world.map().atmosphere();
        Speaker.loop(
                Speaker.Channel.MUSIC,
                module.find(Kind.SOUND, atTitle ? module.manifest().theme() : music(world, scripted)));
        Speaker.loop(
                Speaker.Channel.AMBIENCE,
                module.find(Kind.SOUND, air.ambience()).filter(unused -> !atTitle));
    }

    public static void sound(Event event) {
        if (event instanceof Event.DoorMoved) {
            Speaker.play(BuiltInSound.DOOR);
        } else if (event instanceof Event.GoldGained) {
            Speaker.play(BuiltInSound.COINS);
        } else if (event instanceof Event.Attacked attack && !attack.result().lands()) {
            Speaker.play(BuiltInSound.SWISH);
        } else if (event instanceof Event.BattleEnded ended && ended.result() == Event.BattleEnded.Verdict.VICTORY) {
            Speaker.play(BuiltInSound.FANFARE);
        }
    }
}
