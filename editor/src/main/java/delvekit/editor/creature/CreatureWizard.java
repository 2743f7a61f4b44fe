package delvekit.editor.creature;

import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FormPane;
import delvekit.model.core.Ids;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A creature's tab: steps that can be taken in any order, beside its live stat block. Every choice is an edit of the document. */
public final class CreatureWizard implements EntryView {
    private record Step(String name, String icon, Function<EditedCreature, WizardPage> page) {}

    private final EditedCreature edited;
    private final FormPane form;
    private final List<Step> steps;
    private final List<ToggleButton> buttons = new ArrayList<>();
    private final StatBlockView block = new StatBlockView();
    private final BorderPane middle = new BorderPane();
    private final BorderPane pane;
    private final Button back = Controls.button("Back", "mdi2c-chevron-left", () -> turn(-1));
    private final Button next = Controls.button("Next", "mdi2c-chevron-right", () -> turn(1));
    private int current;
    private WizardPage page;

    public CreatureWizard(Workspace workspace, String id) {
        edited = new EditedCreature(workspace, id);
        FormPane everything = FormPane.ofEntry(workspace, Kind.CREATURE, id, edited::special);
        form = everything;
        steps = List.of(
                new Step("Concept", "mdi2l-lightbulb-outline", ConceptPage::of),
                new Step("Race or type", "mdi2a-account-group-outline", OriginPages::race),
                new Step("Classes", "mdi2s-shield-outline", OriginPages::classes),
                new Step("Choices", "mdi2s-source-branch", OriginPages::choices),
                new Step("Abilities", "mdi2a-arm-flex-outline", AbilityPage::of),
                new Step("Feats", "mdi2m-medal-outline", SkillPages::feats),
                new Step("Skills", "mdi2s-school-outline", SkillPages::skills),
                new Step("Spells", "mdi2a-auto-fix", SkillPages::spells),
                new Step("Equipment", "mdi2s-sword", OutfitPages::equipment),
                new Step("Templates", "mdi2l-layers-outline", OriginPages::templates),
                new Step("Behaviour", "mdi2h-head-cog-outline", OutfitPages::behaviour),
                new Step("Boss", "mdi2c-crown-outline", OutfitPages::tactics),
                new Step("Token", "mdi2a-account-circle-outline", TokenPage::of),
                new Step(
                        "All fields",
                        "mdi2f-form-select",
                        own -> new WizardPage(everything.node(), () -> everything.show(own.creature()))));
        VBox rail = Controls.styled(new VBox(1), "steps");
        for (Step step : steps) {
            int index = buttons.size();
            ToggleButton button = Controls.styled(new ToggleButton(step.name(), new FontIcon(step.icon())), "flat");
            button.setId("step-" + Ids.slug(step.name()));
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(event -> show(index));
            buttons.add(button);
            rail.getChildren().add(button);
        }
        next.setContentDisplay(ContentDisplay.RIGHT);
        middle.setBottom(Controls.styled(Controls.row(back, Controls.growing(new Region()), next), "wizard-turns"));
        middle.setMinSize(0, 0);
        pane = new BorderPane(middle, null, Controls.styled(block.node(), "stat-side"), null, rail);
        pane.setMinSize(0, 0);
        page = steps.get(0).page().apply(edited);
        middle.setCenter(page.node());
    }

    private void turn(int by) {
        show(current + by);
    }

    /** A page is made afresh each time that it is turned to, so its lists open with what is chosen on top. */
    private void show(int index) {
        current = index;
        page = steps.get(index).page().apply(edited);
        middle.setCenter(page.node());
        refresh();
    }

    @Override
    public Node node() {
        return pane;
    }

    @Override
    public void refresh() {
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).setSelected(i == current);
        }
        back.setDisable(current == 0);
        next.setDisable(current == steps.size() - 1);
        page.refresh().run();
        block.show(edited.module(), edited.creature());
    }

    /** The generated form has every field, even one that refers to something that is gone. */
    @Override
    public void reveal(String field) {
        if (!field.isEmpty()) {
            show(steps.size() - 1);
            pane.applyCss();
            pane.layout();
            form.reveal(field);
        }
    }
}
