package delvekit.runtime.audio;

import java.nio.ByteBuffer;
import java.util.Arrays;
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
    /** A voice and a buffer for the music, and for the ambience. */
    private final int[] loops = new int[2];

    private final int[] tunes = new int[2];
    private double effects = 1;
    private int next;

    Mixer(long device, int[] attributes) {
        ALC10.alcMakeContextCurrent(ALC10.alcCreateContext(device, attributes));
        AL.createCapabilities(ALC.createCapabilities(device));
        AL10.alGenSources(voices);
        AL10.alGenBuffers(buffers);
        AL10.alGenSources(loops);
        AL10.alGenBuffers(tunes);
        Arrays.stream(loops).forEach(voice -> AL10.alSourcei(voice, AL10.AL_LOOPING, AL10.AL_TRUE));
    }
    /** Empty where no device opens. */
    static Optional<Mixer> open() {
        long device = ALC10.alcOpenDevice((ByteBuffer) null);
        return device == 0 ? Optional.empty() : Optional.of(new Mixer(device, new int[] {0}));
    }

    void play(Wave wave, double pitch, double volume) {
        AL10.alSourcef(voices[next], AL10.AL_GAIN, (float) (volume * effects));
        start(voices[next], buffers[next], wave, pitch);
        next = (next + 1) % VOICES;
    }

    void setVolumes(double music, double others) {
        effects = others;
        AL10.alSourcef(loops[0], AL10.AL_GAIN, (float) music);
        AL10.alSourcef(loops[1], AL10.AL_GAIN, (float) others);
    }

    void loop(Speaker.Channel channel, Optional<Wave> wave) {
        int index = channel == Speaker.Channel.MUSIC ? 0 : 1;
        AL10.alSourceStop(loops[index]);
        wave.ifPresent(found -> start(loops[index], tunes[index], found, 1));
    }

    private static void start(int voice, int buffer, Wave wave, double pitch) {
        AL10.alSourceStop(voice);
        AL10.alSourcei(voice, AL10.AL_BUFFER, 0);
        AL10.alBufferData(
                buffer,
                wave.channels() == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16,
                wave.samples(),
                wave.rate());
        AL10.alSourcei(voice, AL10.AL_BUFFER, buffer);
        AL10.alSourcef(voice, AL10.AL_PITCH, (float) pitch);

        AL10.alSourcePlay(voice);
    }

    void silence() {
        AL10.alSourceStopv(voices);
    }
}
