package delvekit.model.script;

import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Lists;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A titled part of a script, compiled to steps.
 *
 * @param key the title, and for a member of a group something more, which tells it from the others
 * @param number the line of its title
 * @param opening the line of its {@code ---}
 * @param closing the line of its {@code ===}
 * @param when present for a member of a group
 */
public record YarnNode(
        String title,
        String key,
        int number,
        int opening,
        int closing,
        Map<String, Header> headers,
        Optional<LineGuard> when,
        List<Instruction> steps)
        implements ScriptNode {
    public record Header(int number, String value) {}

    public String header(String name) {
        return Optional.ofNullable(headers.get(name)).map(Header::value).orElse("");
    }

    /** Its steps, after one for the conditions in its header. */
    public List<Instruction> everything() {
        return Lists.both(
                when.stream()
                        .flatMap(guard -> guard.conditions().stream())
                        .map(condition -> new Instruction.Skip(
                                Objects.requireNonNull(headers.get("when")).number(), condition, 0))
                        .toList(),
                steps.stream().flatMap(Instruction::byLine).toList());
    }
}
