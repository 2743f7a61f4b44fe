package delvekit.runtime.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.content.Sound;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Ref;
import delvekit.model.schema.Schema;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;

class MixerTest {
    private static double loudness(long device) {
        short[] heard = new short[11_025];
        SOFTLoopback.alcRenderSamplesSOFT(device, heard, heard.length);
        return IntStream.range(2000, heard.length)
                .map(i -> Math.abs(heard[i]))
                .average()
                .orElseThrow();
    }

    @Test
    void everyTimbreIsHeardUntilItIsSilenced() {
        long device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        Mixer mixer = new Mixer(device, new int[] {
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            SOFTLoopback.ALC_MONO_SOFT,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_SHORT_SOFT,
            ALC10.ALC_FREQUENCY,
            44_100,
            0
        });
        for (VisualEffect.Timbre timbre : VisualEffect.Timbre.values()) {
            mixer.play(Synth.of(timbre), 1, 1);
            assertThat(loudness(device)).as(timbre.name()).isGreaterThan(500);
            mixer.silence();
            assertThat(loudness(device)).isLessThan(2);
        }
        mixer.setVolumes(0, 1);
        mixer.loop(Speaker.Channel.MUSIC, Optional.of(Synth.of(VisualEffect.Timbre.HUM)));
        assertThat(loudness(device)).as("Muted music").isLessThan(2);
        mixer.loop(Speaker.Channel.AMBIENCE, Optional.of(Synth.of(BuiltInSound.PLACEHOLDER)));
        loudness(device);
        assertThat(loudness(device)).as("Ambience, past its own end").isGreaterThan(500);
    }

    @Test
    void anEightBitWavIsReadAndJunkIsRefused() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(new byte[4000]), new AudioFormat(8000, 8, 1, false, false), 4000),
                AudioFileFormat.Type.WAVE,
                file);
        assertThat(Wave.of(new Sound(file.toByteArray())).seconds()).isEqualTo(0.5);
        assertThatThrownBy(() -> Wave.of(new Sound("OggS and no more".getBytes(UTF_8))))
                .hasMessageContaining("damaged");
        assertThatThrownBy(() -> Wave.of(new Sound(new byte[9]))).hasMessageContaining("not a WAV");
    }

    @ParameterizedTest
    @EnumSource(BuiltInSound.class)
    void eachBuiltInSoundCanBeHeard(BuiltInSound sound) {
        ShortBuffer samples = Synth.of(sound).samples();
        assertThat(IntStream.range(0, samples.limit())
                        .map(i -> Math.abs(samples.get(i)))
                        .max()
                        .orElseThrow())
                .isGreaterThan(3000);
    }

    @Test
    void aMissingOrDamagedSoundGetsThePlaceholder() {
        VisualEffect.Noise named = Schema.defaults(VisualEffect.Noise.class).withFile(Ref.to("gone.ogg"));
        assertThat(List.of(
                        Speaker.waveOf(named, Optional.empty()),
                        Speaker.waveOf(named, Optional.of(new Sound(new byte[9])))))
                .containsOnly(Synth.of(BuiltInSound.PLACEHOLDER));
    }
}
