package delvekit.model.rules.command;

import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.rules.story.ScriptRunner;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/**
 * Moves a conversation on, by the id of an option, or with none past a line.
 *
 * @param typed the player's own words
 */
public record Reply(String option, String typed) implements Command {
    public static final Reply CONTINUE = new Reply("");

    public Reply(String option) {
        this(option, "");
    }

    public static Reply typing(DialoguePage page, String typed) {
        return new Reply(page.answerTo(typed).map(DialoguePage.Choice::id).orElse(""), typed);
    }

    /** The first answer that is open, or else on past the line. */
    public static Reply first(DialoguePage page) {
        return page.choices().stream()
                .filter(DialoguePage.Choice::available)
                .findFirst()
                .map(choice -> new Reply(choice.id()))
                .orElse(CONTINUE);
    }

    @Override
    public Optional<Text> refusal(World world) {
        return StoryView.page(world)
                .map(page -> {
                    List<String> open = page.choices().stream()
                            .filter(DialoguePage.Choice::available)
                            .map(DialoguePage.Choice::id)
                            .toList();
                    return option.isEmpty()
                            ? ActionEconomy.refuseIf(
                                    !open.isEmpty(),
                                    typed.isEmpty() ? Refusal.CHOOSE_AN_ANSWER : Refusal.THAT_IS_NOT_THE_ANSWER)
                            : ActionEconomy.refuseIf(!open.contains(option), Refusal.ANSWER_IS_NOT_AVAILABLE);
                })
                .orElse(Optional.of(Refusal.NOBODY_IS_TALKING));
    }

    @Override
    public void perform(Resolution resolution) {
        new ScriptRunner(resolution).reply(option, typed);
    }
}
