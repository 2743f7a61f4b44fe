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
    private static final double MUSIC_VOLUME = 0.6;
    private final int[] voices = new int[VOICES];
    private final int[] buffers = new int[VOICES];
    private final int music;
    private final int tune;
    private int next;

    Mixer(long device, int[] attributes) {
        ALC10.alcMakeContextCurrent(ALC10.alcCreateContext(device, attributes));
        AL.createCapabilities(ALC.createCapabilities(device));
        AL10.alGenSources(voices);
        AL10.alGenBuffers(buffers);
        music = AL10.alGenSources();
        tune = AL10.alGenBuffers();
        AL10.alSourcei(music, AL10.AL_LOOPING, AL10.AL_TRUE);
    }
    /** Empty where no device opens. */
    static Optional<Mixer> open() {
        long device = ALC10.alcOpenDevice((ByteBuffer) null);
        return device == 0 ? Optional.empty() : Optional.of(new Mixer(device, new int[] {0}));
    }

    void play(Wave wave, double pitch, double volume) {
        start(voices[next], buffers[next], wave, pitch, volume);
        next = (next + 1) % VOICES;
    }

    void loop(Optional<Wave> wave) {
        AL10.alSourceStop(music);
        wave.ifPresent(found -> start(music, tune, found, 1, MUSIC_VOLUME));
    }

    private static void start(int voice, int buffer, Wave wave, double pitch, double volume) {
        AL10.alSourceStop(voice);
        AL10.alSourcei(voice, AL10.AL_BUFFER, 0);
        AL10.alBufferData(
                buffer,
                wave.channels() == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16,
                wave.samples(),
                wave.rate());
        AL10.alSourcei(voice, AL10.AL_BUFFER, buffer);
        AL10.alSourcef(voice, AL10.AL_PITCH, (float) pitch);
        AL10.alSourcef(voice, AL10.AL_GAIN, (float) volume);
        AL10.alSourcePlay(voice);
    }

    void silence() {
        AL10.alSourceStopv(voices);
    }
}
