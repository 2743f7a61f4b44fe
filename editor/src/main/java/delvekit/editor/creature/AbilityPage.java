package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.editor.form.RecordEditor;
import delvekit.editor.form.Segments;
import delvekit.model.content.Ability;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Dice;
import delvekit.model.core.Words;
import delvekit.model.creation.AbilityScores;
import delvekit.model.creation.AutoChooser;
import delvekit.model.sheet.CreatureSheet;
import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** The six scores, by point buy, by rolling or by typing. */
final class AbilityPage {
    private enum Method {
        POINT_BUY,
        ROLL,
        TYPE_IN
    }

    private static final List<Ability> ORDER = List.of(Ability.values());
    private final EditedCreature edited;
    private final GridPane grid = new GridPane();
    private final Label status = Controls.text("", "text-bold");
    private final RecordEditor typed;
    private final RecordEditor raises;
    private final Button roll;
    private Method method;

    private AbilityPage(EditedCreature edited) {
        this.edited = edited;
        typed = edited.fields("abilities");
        raises = edited.fields("raises");
        Creature creature = edited.creature();
        method = Arrays.stream(Ability.values())
                                .allMatch(ability -> AbilityScores.cost(
                                                creature.abilities().score(ability))
                                        .isPresent())
                        && left() >= 0
                        && creature.role() != Creature.Role.MONSTER
                ? Method.POINT_BUY
                : Method.TYPE_IN;
        roll = Controls.button(
                "Roll 4d6, six times",
                "mdi2d-dice-multiple-outline",
                () -> edited.set(
                        Creature::withAbilities,
                        AbilityScores.rolled(
                                Dice.seeded(EditedCreature.chance()),
                                AutoChooser.main(edited.module(), edited.creature())
                                        .map(classLevels ->
                                                classLevels.in().advice().abilities())
                                        .orElse(List.of()))),
                "accent");
        grid.setHgap(10);
        grid.setVgap(4);
    }

    static WizardPage of(EditedCreature edited) {
        AbilityPage page = new AbilityPage(edited);
        Segments<Method> methods = new Segments<>(List.of(Method.values()), Words::label, chosen -> {
            page.method = chosen;
            page.refresh();
        });
        methods.choose(page.method);
        return WizardPage.of(
                        "These are the scores before race, levels and items; the stat block has the totals.",
                        page::refresh,
                        Controls.row(methods.node(), page.roll),
                        page.status,
                        page.grid,
                        page.typed.node(),
                        page.raises.node())
                .scrolling();
    }

    private int left() {
        return AbilityScores.budget(edited.creature().role())
                - AbilityScores.spent(edited.creature().abilities());
    }

    private void refresh() {
        Controls.setShown(roll, method == Method.ROLL);
        Controls.setShown(typed.node(), method == Method.TYPE_IN);
        Controls.setShown(grid, method != Method.TYPE_IN);
        typed.show(edited.creature());
        raises.show(edited.creature());
        int owed = edited.build().raises() - edited.creature().raises().size();
        status.setText((method == Method.POINT_BUY
                        ? left() + " of "
                                + AbilityScores.budget(edited.creature().role()) + " points left. "
                        : method == Method.ROLL
                                ? "The best rolls go where its class wants them; the arrows swap them. "
                                : "")
                + (owed > 0 && edited.creature().role() != Creature.Role.MONSTER
                        ? Words.count(owed, "increase") + " to place below."
                        : ""));
        grid.getChildren().clear();
        for (Ability ability : Ability.values()) {
            row(ability);
        }
    }

    private void row(Ability ability) {
        Creature.Abilities scores = edited.creature().abilities();
        int score = scores.score(ability);
        CreatureSheet sheet = edited.build().sheet();
        boolean buying = method == Method.POINT_BUY;
        int place = ORDER.indexOf(ability);
        int price = AbilityScores.cost(score + 1).orElse(0)
                - AbilityScores.cost(score).orElse(0);
        String why = !buying
                ? ""
                : score >= AbilityScores.HIGHEST
                        ? "18 is the most that points buy."
                        : price > left() ? "The next point costs " + price + "." : "";
        Button less = buying
                ? Controls.iconButton("mdi2m-minus", "Lower", () -> put(ability, score - 1))
                : Controls.iconButton("mdi2c-chevron-up", "Swap with the one above", () -> swap(ability, -1));
        Button more = buying
                ? Controls.iconButton("mdi2p-plus", "Raise", () -> put(ability, score + 1))
                : Controls.iconButton("mdi2c-chevron-down", "Swap with the one below", () -> swap(ability, 1));
        less.setDisable(buying ? score <= AbilityScores.LOWEST : place == 0);
        more.setDisable(buying ? !why.isEmpty() : place == Ability.values().length - 1);
        more.setId("raise-" + Words.id(ability));
        grid.addRow(
                place,
                new Label(Words.label(ability)),
                less,
                Controls.styled(new Label(Integer.toString(score)), "title-4"),
                more,
                Controls.styled(
                        new Label("in all " + sheet.score(ability).total() + " ("
                                + Words.signed(sheet.modifier(ability)) + ")"),
                        "text-muted"),
                Controls.styled(new Label(why), "warning", "text-small"));
    }

    private void put(Ability ability, int score) {
        edited.set(
                Creature::withAbilities,
                Creature.Abilities.of(each ->
                        each == ability ? score : edited.creature().abilities().score(each)));
    }

    private void swap(Ability one, int step) {
        Ability other = ORDER.get(ORDER.indexOf(one) + step);
        Creature.Abilities scores = edited.creature().abilities();
        edited.set(
                Creature::withAbilities,
                Creature.Abilities.of(
                        ability -> scores.score(ability == one ? other : ability == other ? one : ability)));
    }
}
