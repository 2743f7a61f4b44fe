package delvekit.runtime.audio;

import delvekit.model.content.Sound;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.BadInput;
import delvekit.model.core.Caches;
import delvekit.model.core.Lazy;
import delvekit.model.core.Threads;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Plays sounds on a thread of its own. Where there is no audio device, it plays nothing. */
public final class Speaker {
    /** The sounds that loop. */
    public enum Channel {
        MUSIC,
        AMBIENCE
    }

    private static final int KEPT = 32;
    private static final ExecutorService THREAD = Threads.background("audio");
    private static final Lazy<Optional<Mixer>> MIXER = new Lazy<>(Mixer::open);
    private static final Map<Object, Wave> WAVES = Caches.bounded(KEPT);
    private static final Map<Channel, Optional<Sound>> LOOPING = new ConcurrentHashMap<>();
    private static volatile boolean used;
    private static volatile double musicVolume = 0.6;
    private static volatile double effectsVolume = 1;

    private Speaker() {}

    private static void mix(Consumer<Mixer> work) {
        used = true;
        THREAD.execute(() -> MIXER.get().ifPresent(mixer -> {
            mixer.setVolumes(musicVolume, effectsVolume);
            work.accept(mixer);
        }));
    }

    /** From 0 to 1. Ambience counts as an effect. */
    public static void setVolumes(double music, double effects) {
        musicVolume = music;
        effectsVolume = effects;
        if (used) {
            mix(mixer -> {});
        }
    }

    private static Wave wave(Object key, Supplier<Wave> source) {

        return WAVES.computeIfAbsent(key, unused -> source.get());
    }

    private static Optional<Wave> decoded(Sound file) {
        try {
            return Optional.of(Wave.of(file));
        } catch (BadInput unplayable) {
            System.err.println("delvekit: " + unplayable.getMessage());
            return Optional.empty();
        }
    }

    public static void play(BuiltInSound sound) {
        mix(mixer -> mixer.play(wave(sound, () -> Synth.of(sound)), 1, 0.6));
    }

    /** @param file what the noise names, where the module has it */
    public static void play(VisualEffect.Noise noise, Optional<Sound> file) {
        mix(mixer -> mixer.play(
                wave(
                        file.<Object>map(found -> found).orElse(List.of(noise.file(), noise.timbre())),
                        () -> waveOf(noise, file)),
                noise.pitch(),
                noise.volume()));
    }

    static Wave waveOf(VisualEffect.Noise noise, Optional<Sound> file) {
        return file.flatMap(Speaker::decoded)
                .orElseGet(() -> file.isPresent() || noise.file().isSet()
                        ? Synth.of(BuiltInSound.PLACEHOLDER)
                        : Synth.of(noise.timbre()));
    }

    /** Loops a file, or with none stops. Asking for what is playing already changes nothing. */
    public static void loop(Channel channel, Optional<Sound> file) {
        if (!file.equals(LOOPING.getOrDefault(channel, Optional.empty()))) {
            LOOPING.put(channel, file);
            mix(mixer -> mixer.loop(channel, file.flatMap(Speaker::decoded)));
        }
    }

    public static void stopLoops() {
        Arrays.stream(Channel.values()).forEach(channel -> loop(channel, Optional.empty()));
    }

    public static void silence() {
        if (used) {
            mix(Mixer::silence);
        }
    }
}
