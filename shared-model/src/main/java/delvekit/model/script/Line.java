package delvekit.model.script;

/**
 * A line of dialogue, or the text of an option.
 *
 * @param id its {@code #line:} tag; an untagged line has one derived from its node and text
 * @param source the text as written, which finds the line again if its id is lost
 */
public record Line(String id, int number, String source, Expression speaker, Expression text, Expression condition) {}
