package delvekit.runtime.audio;

import delvekit.model.content.Preset;
import delvekit.model.content.Sound;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lazy;
import delvekit.model.core.Threads;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;

/** Plays sounds on a thread of its own. Where there is no audio device, it plays nothing. */
public final class Speaker {
    private static final int KEPT = 32;
    private static final ExecutorService THREAD = Threads.background("audio");
    private static final Lazy<Optional<Mixer>> MIXER = new Lazy<>(Mixer::open);
    private static final Map<Object, Wave> WAVES = new HashMap<>();
    private static volatile boolean used;
    private static volatile Optional<Sound> music = Optional.empty();

    private Speaker() {}
    /** @param file played in place of the timbre */
    public static void play(Preset.Noise noise, Optional<Sound> file) {
        used = true;
        THREAD.execute(() -> MIXER.get().ifPresent(mixer -> {
            if (WAVES.size() > KEPT) {
                WAVES.clear();
            }
            try {
                mixer.play(
                        WAVES.computeIfAbsent(
                                file.isPresent() ? file.get() : noise.timbre(),
                                unused -> file.map(Wave::of).orElseGet(() -> Synth.of(noise.timbre()))),
                        noise.pitch(),
                        noise.volume());
            } catch (BadInput unplayable) {
                System.err.println("delvekit: " + noise.file() + ": " + unplayable.getMessage());
            }
        }));
    }

    /** Makes this the music, or with none stops it. Asking for what is playing already changes nothing. */
    public static void loop(Optional<Sound> file) {
        if (!file.equals(music)) {
            music = file;
            THREAD.execute(() -> MIXER.get().ifPresent(mixer -> {
                try {
                    mixer.loop(file.map(Wave::of));
                } catch (BadInput unplayable) {
                    System.err.println("delvekit: the music: " + unplayable.getMessage());
                }
            }));
        }
    }

    public static void silence() {
        if (used) {
            THREAD.execute(() -> MIXER.get().ifPresent(Mixer::silence));
        }
    }
}
