package delvekit.editor.dialogue;

import delvekit.editor.document.Recipe;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Segments;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** What a new conversation starts as. Each works as it stands, and shows a way of writing. */
public final class ConversationRecipe implements Recipe {
    private enum Sort {
        TALK("Give it to a creature as its Conversation.", """
                Stranger: Well met.
                -> Who are you?
                    Stranger: Only a traveller.
                -> Farewell.
                """),
        RIDDLE(
                "The player types an answer. Give it to a door or a container as a trigger: Before use, Only once.",
                """
                Voice: The more of me you take, the more you leave behind. What am I?
                -> Footsteps, steps, footprints #typed
                    Voice: Then take a few more.
                -> Anything else #wrong
                    Voice: No.
                    <<refuse>>
                -> Walk away.
                    <<refuse>>
                """),
        BRIBE("Gold calls off the whole fight. Give it to an encounter as its Parley.", """
                Chief: This is our road. Fifty gold, or we take it all.
                -> Here is your gold. <<if gold() >= 50>>
                    <<take_gold 50>>
                    <<end_fight>>
                    Chief: Let them pass.
                -> Come and take it.
                    <<start_fight>>
                """);

        private final String about;
        private final String body;

        Sort(String about, String body) {
            this.about = about;
            this.body = body;
        }
    }

    private final Label about = Controls.text(Sort.TALK.about, "text-muted", "text-small");
    private final Segments<Sort> sorts =
            Segments.across(List.of(Sort.values()), "recipe", (Sort sort) -> about.setText(sort.about));
    private final VBox box = new VBox(8, sorts.node(), about);

    public ConversationRecipe() {
        about.setMinHeight(34);
        about.setAlignment(Pos.TOP_LEFT);
        box.setPrefWidth(420);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public GameModule addTo(GameModule module, String id, String name) {
        return module.with(Kind.SCRIPT, id, script(module, Words.capital(Words.word(name)), sorts.chosen()));
    }

    public static Script talk(GameModule module, String title) {
        return script(module, title, Sort.TALK);
    }

    private static Script script(GameModule module, String title, Sort sort) {
        return TaggedText.copy(
                new Script("title: " + title + "\n---\n" + sort.body + "===\n"),
                module.program().titles()::contains);
    }
}
