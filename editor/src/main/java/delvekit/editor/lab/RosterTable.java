package delvekit.editor.lab;

import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Thumbnails;
import delvekit.model.balance.Roster;
import delvekit.model.module.Kind;
import delvekit.model.sheet.EncounterLevel;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.StatBlock;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** An encounter's creatures, level, experience and treasure, against a party. */
final class RosterTable {
    private RosterTable() {}

    static Node of(Workspace workspace, Roster roster, int partyLevel, int heroes) {
        GridPane lines = new GridPane(10, 2);
        for (Roster.Line line : roster.lines()) {
            Button name = Controls.button(
                    line.name(),
                    "",
                    () -> workspace.open(Kind.CREATURE.address(line.creature().id())),
                    "flat",
                    "add");
            name.setGraphic(Thumbnails.of(
                    workspace.module(), Kind.CREATURE, line.creature().id(), 22));
            lines.addRow(
                    lines.getRowCount(),
                    new Label(line.count() + " ×"),
                    name,
                    Controls.text(
                            "challenge " + StatBlock.rating(line.challenge())
                                    + (line.later() ? ", as reinforcements" : ""),
                            "text-muted"));
        }
        double level = roster.encounterLevel();
        long above = Math.round(level - partyLevel);
        int experience = roster.experience(partyLevel);
        int share = experience / Math.max(1, heroes);
        GridPane sums = new GridPane(10, 6);
        add(
                sums,
                "Encounter level",
                StatBlock.rating(level),
                (above == 0 ? "the same as" : Math.abs(above) + (above > 0 ? " above" : " below"))
                        + " the party's level of " + partyLevel);
        add(
                sums,
                "Experience",
                String.format(Locale.ROOT, "%,d", experience),
                String.format(
                        Locale.ROOT,
                        "%,d for each hero, or %d%% of a level",
                        share,
                        Math.round(100.0
                                * share
                                / (ExperienceTable.needed(partyLevel + 1) - ExperienceTable.needed(partyLevel)))));
        add(
                sums,
                "Treasure",
                String.format(Locale.ROOT, "%,d gp", roster.treasure()),
                String.format(
                        Locale.ROOT,
                        "with their gear and the containers near them; %,d gp is usual",
                        EncounterLevel.treasure(level)));
        VBox box = new VBox(12, lines, sums);
        box.setId("roster");
        return box;
    }

    private static void add(GridPane grid, String label, String value, String note) {
        grid.addRow(
                grid.getRowCount(),
                Controls.whole(new Label(label)),
                Controls.whole(Controls.styled(new Label(value), "text-bold")),
                Controls.text(note, "text-muted"));
    }
}
