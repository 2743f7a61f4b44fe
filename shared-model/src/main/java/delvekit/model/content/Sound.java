package delvekit.model.content;

/** A WAV or Ogg Vorbis file. */
public final class Sound extends Asset {
    public Sound(byte[] bytes) {
        super(bytes);
    }
}
