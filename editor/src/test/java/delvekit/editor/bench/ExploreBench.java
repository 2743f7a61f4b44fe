package delvekit.editor.bench;

import delvekit.editor.document.Document;
import delvekit.editor.document.LocalModules;
import delvekit.editor.shell.Desk;
import delvekit.model.module.Kind;
import delvekit.model.script.Script;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;

/** The editor's search of the campaign after an edit of one line, against its first search. */
final class ExploreBench {
    private static final double AIM = 10;

    private ExploreBench() {}

    static boolean run() throws Exception {
        try (Desk desk = new Desk(Document.open(LocalModules.sample(LocalModules.SAMPLE)))) {
            desk.robot.push(KeyCode.F6);
            Node headline = desk.node("#explore-headline");
            Button search = Desk.fx(() -> (Button) headline.getParent().lookup(".button"));
            double first = Bench.millis(() -> awaitEnd(search));
            Bench.report("explore.first", first, "ms");
            boolean met = true;
            for (Map.Entry<String, String> edit :
                    List.of(Map.entry("reworded", "Gorm: Two bidders!"), Map.entry("changed", "<<give_gold 1>> // "))) {
                desk.edit(module -> module.update(Kind.SCRIPT, "burners", script -> edited(script, edit.getValue())));
                double again = Bench.millis(() -> {
                    desk.robot.interact(search::fire);
                    awaitEnd(search);
                });
                Bench.report("explore." + edit.getKey() + ".ratio", first / again, "times as fast");
                met &= first / again >= AIM;
            }
            return met;
        }
    }

    private static Script edited(Script script, String start) {
        String text = script.text().replaceFirst("Gorm: Two \\w+!", start);
        if (text.equals(script.text())) {
            throw new IllegalStateException("The campaign no longer has the line that this edits");
        }
        return new Script(text);
    }

    private static void awaitEnd(Button search) {
        Desk.await("the search", () -> Desk.fx(search::getText).equals("Search"));
    }
}
