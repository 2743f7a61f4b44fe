package delvekit.editor.form;

import delvekit.editor.document.Workspace;
import delvekit.model.content.Picture;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.EntryReference;
import delvekit.model.module.Kind;
import delvekit.model.schema.RefForm;
import java.util.List;
import java.util.Optional;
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
    private final HBox row;
    private Ref<?> value = Ref.none();

    RefEditor(RefForm form, Place place) {
        this.form = form;
        workspace = place.workspace();
        choice = Controls.growing(Controls.button("", "", () -> {}, "reference"));
        choice.setOnAction(event -> {
            List<Picker.Option> options = form.target() == Picture.class
                    ? Picker.pictures(workspace, id -> place.choose(Ref.to(id)))
                    : Lists.both(
                            fresh(place),
                            Picker.targets(workspace.module(), form.target(), id -> place.choose(Ref.to(id))));
            Picker.showBelow(
                    choice,
                    form.required()
                            ? options
                            : Lists.<Picker.Option>changed(
                                    options,
                                    list -> list.add(
                                            0,
                                            new Picker.Option(
                                                    "None",
                                                    "",
                                                    () -> new FontIcon("mdi2c-cancel"),
                                                    () -> place.choose(Ref.none())))));
        });
        choice.setMinWidth(60);
        choice.setMaxWidth(280);
        goTo = Controls.iconButton("mdi2a-arrow-right", "Open it", () -> target().ifPresent(workspace::open));
        row = Controls.row(choice, goTo);
        row.setSpacing(0);
    }

    /** For what is usually made at the moment that it is wanted. */
    private List<Picker.Option> fresh(Place place) {
        Kind<?> kind = Kind.of(form.target()).orElse(Kind.SCRIPT);
        return !List.of(
                                Kind.SCRIPT,
                                Kind.STORYLINE,
                                Kind.REGION,
                                Kind.CONDITION,
                                Kind.ZONE,
                                Kind.ACTION,
                                Kind.KEYWORD,
                                Kind.NAMED_TEST)
                        .contains(kind)
                ? List.of()
                : List.of(new Picker.Option(
                        "A new " + kind.noun() + "…",
                        "",
                        () -> new FontIcon("mdi2p-plus"),
                        () -> workspace
                                .create(kind)
                                .ifPresent(id -> place.choose(Ref.to(
                                        kind.equals(Kind.SCRIPT)
                                                ? workspace
                                                        .module()
                                                        .find(Kind.SCRIPT, id)
                                                        .orElseThrow()
                                                        .nodes()
                                                        .get(0)
                                                        .title()
                                                : id)))));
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
    }
}
