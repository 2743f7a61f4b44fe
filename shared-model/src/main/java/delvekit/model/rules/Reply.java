package delvekit.model.rules;

import delvekit.model.script.Page;
import java.util.List;
import java.util.Optional;

/** Moves a conversation on, by the id of an option, or with none past a line. */
public record Reply(String option) implements Command {
    public static final Reply CONTINUE = new Reply("");

    /** The first answer that is open, or else on past the line. */
    public static Reply first(Page page) {
        return page.choices().stream()
                .filter(Page.Choice::available)
                .findFirst()
                .map(choice -> new Reply(choice.id()))
                .orElse(CONTINUE);
    }

    @Override
    public Optional<String> refusal(World world) {
        return world.page()
                .map(page -> {
                    List<String> open = page.choices().stream()
                            .filter(Page.Choice::available)
                            .map(Page.Choice::id)
                            .toList();
                    return option.isEmpty()
                            ? Turn.refuseIf(!open.isEmpty(), "Choose an answer.")
                            : Turn.refuseIf(!open.contains(option), "That answer is not available.");
                })
                .orElse(Optional.of("Nobody is talking."));
    }

    @Override
    public void perform(Play play) {
        new Talk(play).reply(option);
    }
}
