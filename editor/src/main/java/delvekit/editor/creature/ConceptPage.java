package delvekit.editor.creature;

import delvekit.editor.document.Document;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.editor.form.RecordEditor;
import delvekit.editor.form.Segments;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Creature;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.creation.AutoFill;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What the creature is, and the quick ways to the rest of it: filling in, a variant, or a pasted stat block. */
final class ConceptPage {
    private final EditedCreature edited;
    private final Spinner<Integer> amount = new Spinner<>(1, 30, 3);
    private boolean byChallenge;

    private ConceptPage(EditedCreature edited) {
        this.edited = edited;
    }

    static WizardPage of(EditedCreature edited) {
        return new ConceptPage(edited).page();
    }

    private WizardPage page() {
        Segments<Creature.Role> roles = new Segments<>(
                List.of(Creature.Role.HERO, Creature.Role.NPC, Creature.Role.MONSTER),
                each -> each == Creature.Role.NPC ? "NPC" : Words.label(each),
                each -> edited.set(Creature::withRole, each));
        Button variant = Controls.button("Variant of…", "mdi2c-content-copy", () -> {});
        variant.setOnAction(event -> Picker.showBelow(
                variant,
                Picker.entries(
                        edited.module(),
                        Kind.CREATURE,
                        id -> edited.module()
                                .find(Kind.CREATURE, id)
                                .ifPresent(base -> edited.edit(
                                        "Make a variant of " + base.name(), own -> base.withName(own.name()))))));
        Button name = Controls.button(
                "Random name",
                "mdi2d-dice-5-outline",
                () -> edited.rename(new AutoFill(edited.module(), EditedCreature.chance()).name(edited.creature())),
                "flat");
        Button join = Controls.button(
                "Add to the party",
                "mdi2a-account-plus-outline",
                () -> {
                    edited.workspace()
                            .edit(
                                    "Add to the party",
                                    Document.ALONE,
                                    module -> module.withManifest(settings -> settings.withParty(Lists.plus(
                                            module.manifest().party(),
                                            new Manifest.Hero(Ids.mint(), Ref.to(edited.id()))))));
                    edited.workspace()
                            .say(
                                    edited.creature().name()
                                            + " is now in the party. To meet it instead, place it on a map with the Creature tool.");
                },
                "flat");
        RecordEditor fields = edited.fields("name", "alignment", "challenge", "description");
        PastePane paste = new PastePane(edited::module);
        Button take = Controls.button("Make this creature from it", "mdi2i-import", () -> adopt(paste), "accent");
        take.disableProperty().bind(paste.unusable());
        TitledPane fold =
                Controls.styled(new TitledPane("Paste a stat block", new VBox(8, paste.node(), take)), "dense");
        fold.setExpanded(false);
        fold.setAnimated(false);
        return WizardPage.of(
                        "Say what it is, then go through the steps in any order, or have the rest filled in.",
                        () -> {
                            roles.choose(edited.creature().role());
                            fields.show(edited.creature());
                        },
                        new FlowPane(6, 6, roles.node(), variant, name, join),
                        filling(),
                        fold,
                        fields.node())
                .scrolling();
    }

    private Node filling() {
        Segments<Boolean> measures =
                new Segments<>(List.of(false, true), rating -> rating ? "Challenge" : "Level", rating -> {
                    byChallenge = rating;
                    edited.intended().set(0);
                });

        amount.setEditable(true);
        amount.setPrefWidth(80);
        amount.setMinWidth(Region.USE_PREF_SIZE);
        amount.setId("concept-level");
        amount.getEditor()
                .setTextFormatter(new TextFormatter<>(
                        change -> change.getControlNewText().matches("|[1-9]|[12][0-9]|30") ? change : null));
        if (!edited.build().sheet().classes().isEmpty()) {
            amount.getValueFactory().setValue(edited.build().sheet().level());
        }
        amount.getEditor()
                .textProperty()
                .addListener((observed, before, typed) ->
                        edited.intended().set(byChallenge || typed.isEmpty() ? 0 : Integer.parseInt(typed)));
        Button fill = Controls.button(
                "Fill in for me", "mdi2a-auto-fix", () -> edited.edit("Fill in", this::filled), "accent");
        Button again = Controls.button(
                "Surprise me",
                "mdi2d-dice-multiple-outline",
                () -> edited.edit(
                        "Fill in afresh",
                        own -> filled(Schema.defaults(Creature.class)
                                .withLevels(List.of())
                                .withRole(own.role()))));
        return Controls.styled(
                new VBox(
                        6,
                        new FlowPane(6, 6, measures.node(), amount, fill, again),
                        Controls.text(
                                "Fill in keeps what you have chosen and completes the rest. Surprise me starts again, name and all.",
                                "text-muted",
                                "text-small")),
                "item-card");
    }

    private Creature filled(Creature draft) {
        AutoFill autoFill = new AutoFill(edited.module(), EditedCreature.chance());
        String typed = amount.getEditor().getText();
        int number = typed.isEmpty() ? 1 : Math.max(1, Integer.parseInt(typed));
        return byChallenge ? autoFill.toChallenge(draft, number) : autoFill.toLevel(draft, number);
    }

    /** The first creature in the text replaces this one, and any others are added beside it. */
    private void adopt(PastePane paste) {
        List<Creature> read = paste.creatures();
        edited.workspace()
                .edit(
                        "Paste a stat block",
                        Document.ALONE,
                        module -> paste.added(
                                module.with(Kind.CREATURE, edited.id(), read.get(0)),
                                read.subList(1, read.size()),
                                id -> {}));
        edited.workspace()
                .say("Read " + read.stream().map(Creature::name).collect(Collectors.joining(", "))
                        + KeyWords.of(". Ctrl+Z takes it back."));
    }
}
