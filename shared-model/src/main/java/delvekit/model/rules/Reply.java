package delvekit.model.rules;

import delvekit.model.script.Page;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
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
    public Optional<Text> refusal(World world) {
        return StoryView.page(world)
                .map(page -> {
                    List<String> open = page.choices().stream()
                            .filter(Page.Choice::available)
                            .map(Page.Choice::id)
                            .toList();
                    return option.isEmpty()
                            ? Turn.refuseIf(!open.isEmpty(), Refusal.CHOOSE_AN_ANSWER)
                            : Turn.refuseIf(!open.contains(option), Refusal.ANSWER_IS_NOT_AVAILABLE);
                })
                .orElse(Optional.of(Refusal.NOBODY_IS_TALKING));
    }

    @Override
    public void perform(Play play) {
        new Talk(play).reply(option);
    }
}
