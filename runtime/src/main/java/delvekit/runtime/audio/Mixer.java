package delvekit.runtime.audio;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;

/** A few voices on one OpenAL device. A new sound takes the oldest voice. */
final class Mixer {
    private static final int VOICES = 12;
    private final int[] voices = new int[VOICES];
    private final int[] buffers = new int[VOICES];
    private int next;

    Mixer(long device, int[] attributes) {
        ALC10.alcMakeContextCurrent(ALC10.alcCreateContext(device, attributes));
        AL.createCapabilities(ALC.createCapabilities(device));
        AL10.alGenSources(voices);
        AL10.alGenBuffers(buffers);
    }
    /** Empty where no device opens. */
    static Optional<Mixer> open() {
        long device = ALC10.alcOpenDevice((ByteBuffer) null);
        return device == 0 ? Optional.empty() : Optional.of(new Mixer(device, new int[] {0}));
    }

    void play(Wave wave, double pitch, double volume) {
        int voice = voices[next];
        AL10.alSourceStop(voice);
        AL10.alSourcei(voice, AL10.AL_BUFFER, 0);
        AL10.alBufferData(
                buffers[next],
                wave.channels() == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16,
                wave.samples(),
                wave.rate());
        AL10.alSourcei(voice, AL10.AL_BUFFER, buffers[next]);
        AL10.alSourcef(voice, AL10.AL_PITCH, (float) pitch);
        AL10.alSourcef(voice, AL10.AL_GAIN, (float) volume);
        AL10.alSourcePlay(voice);
        next = (next + 1) % VOICES;
    }

    void silence() {
        AL10.alSourceStopv(voices);
    }
}
