package delvekit.model.translation;

/**
 * A text to translate.
 *
 * @param where for the translator
 */
public record SourceText(String key, String source, String where) {}
