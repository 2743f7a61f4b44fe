package delvekit.runtime.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_decode_memory;

import delvekit.model.content.Sound;
import delvekit.model.core.BadInput;
import delvekit.model.core.ForeignFormats;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.libc.LibCStdlib;

/** Sixteen-bit samples, with the channels interleaved. */
public record Wave(ShortBuffer samples, int channels, int rate) {
    private static final int LONG_SOUND = 1 << 20;
    private static final int OGG = 0x4f676753;

    public double seconds() {
        return samples.limit() / (double) channels / rate;
    }
    /** Throws {@link BadInput} for a file that cannot be played. */
    public static Wave of(Sound sound) {
        ForeignFormats.refusal(sound.view()).ifPresent(refusal -> {
            throw new BadInput(refusal);
        });
        byte[] bytes = sound.bytes();
        Wave wave =
                new String(bytes, 0, Math.min(4, bytes.length), UTF_8).equals("OggS") ? vorbis(bytes) : sampled(sound);
        if (wave.channels > 2) {
            throw new BadInput("This sound has " + wave.channels + " channels. Save it as mono or stereo.");
        }
        return wave;
    }

    /** Why a sound cannot be played. Of an Ogg file only the start is read, since decoding music takes seconds. */
    public static Optional<String> fault(Sound sound) {
        try {
            if (sound.size() > LONG_SOUND && sound.view().getInt(0) == OGG) {
                byte[] start = new byte[LONG_SOUND];
                sound.view().get(start);
                of(new Sound(start));
            } else {
                of(sound);
            }
            return Optional.empty();
        } catch (BadInput bad) {
            return Optional.of(bad.getMessage());
        }
    }

    private static Wave vorbis(byte[] bytes) {
        IntBuffer channels = BufferUtils.createIntBuffer(1);
        IntBuffer rate = BufferUtils.createIntBuffer(1);
        ShortBuffer decoded = stb_vorbis_decode_memory(
                BufferUtils.createByteBuffer(bytes.length).put(bytes).flip(), channels, rate);
        if (decoded == null) {
            throw new BadInput("This Ogg file is damaged, or is not Vorbis.");
        }
        ShortBuffer samples = BufferUtils.createShortBuffer(decoded.remaining())
                .put(decoded.duplicate())
                .flip();
        LibCStdlib.free(decoded);
        return new Wave(samples, channels.get(0), rate.get(0));
    }

    private static Wave sampled(Sound sound) {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(sound.open())) {
            AudioFormat format = new AudioFormat(
                    in.getFormat().getSampleRate(),
                    16,
                    in.getFormat().getChannels(),
                    true,
                    ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN));
            byte[] bytes = AudioSystem.getAudioInputStream(format, in).readAllBytes();
            return new Wave(
                    BufferUtils.createByteBuffer(bytes.length).put(bytes).flip().asShortBuffer(),
                    format.getChannels(),
                    (int) format.getSampleRate());
        } catch (IOException | UnsupportedAudioFileException | IllegalArgumentException unreadable) {
            throw new BadInput("This is not a WAV or Ogg Vorbis sound that can be read.");
        }
    }
}
