package delvekit.editor.form;

import delvekit.editor.document.Workspace;
import delvekit.model.content.Picture;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.RefForm;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A reference, picked by name, with a way to go to what it names. */
final class RefEditor implements FieldEditor {
    private final RefForm form;
    private final Workspace workspace;
    private final Button choice;
    private final Button goTo;
    private final Button here;
    private final HBox row;
    private Ref<?> value = Ref.none();

    RefEditor(RefForm form, Place place) {
        this.form = form;
        workspace = place.workspace();
        choice = Controls.growing(Controls.button("", "", () -> {}, "reference"));
        choice.setOnAction(event -> pick(place));
        choice.setMinWidth(60);
        here = Controls.styled(
                Controls.iconButton("mdi2p-pencil-outline", "Edit it here", this::editHere), "edit-here");
        choice.setMaxWidth(280);
        goTo = Controls.iconButton("mdi2a-arrow-right", "Open it", () -> target().ifPresent(workspace::open));
        row = Controls.row(choice, goTo, here);
        row.setSpacing(0);
    }

    private void pick(Place place) {
        GameModule before = workspace.module();
        Consumer<String> choose = id -> {
            place.choose(Ref.to(id));
            if (isPart() && EntryReference.resolve(before, form.target(), id).isEmpty()) {
                InPlaceParts.around(row).ifPresent(parts -> target().ifPresent(parts::unfold));
            }
        };
        List<Picker.Option> none = form.required()
                ? List.of()
                : List.of(new Picker.Option(
                        "None", "", () -> new FontIcon("mdi2c-cancel"), () -> place.choose(Ref.none())));
        if (form.target() == Picture.class) {
            Gallery.ofPictures(workspace, value.id(), place.path(), choose).showBelow(choice, none);
        } else if (form.target() == VisualEffect.class) {
            Gallery.ofPresets(workspace, value.id(), choose).showBelow(choice, none);
        } else {
            Picker.showBelow(choice, Lists.both(none, Picker.choices(workspace, form.target(), choose)));
        }
    }

    private boolean isPart() {
        return Kind.of(form.target()).filter(InPlaceParts.KINDS::contains).isPresent();
    }

    private void editHere() {
        target().ifPresent(part ->
                InPlaceParts.around(row).ifPresentOrElse(parts -> parts.unfold(part), () -> workspace.open(part)));
    }

    private Optional<Address> target() {
        return EntryReference.resolve(workspace.module(), form.target(), value.id());
    }

    @Override
    public Node node() {
        return row;
    }

    @Override
    public void show(Object shown) {
        value = (Ref<?>) shown;
        boolean found = target().isPresent();
        choice.setText(
                value.isSet()
                        ? workspace.module().of(form.target(), value) + (found ? "" : " (missing)")
                        : form.required() ? "Choose…" : "None");
        choice.setGraphic(Kind.of(form.target())
                .filter(kind -> found)
                .map(kind -> Thumbnails.of(workspace.module(), kind, value.id(), 18))
                .orElse(null));
        Controls.markWrong(choice, !found && (value.isSet() || form.required()));
        goTo.setVisible(found);
        Controls.setShown(here, found && isPart() && InPlaceParts.around(row).isPresent());
    }
}
