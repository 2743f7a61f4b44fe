package delvekit.editor.map.panel;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FormPane;
import delvekit.editor.form.Picker;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Trap;
import delvekit.model.content.map.TrapDesign;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Address;
import delvekit.model.core.Words;
import delvekit.model.module.CreatureNames;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import delvekit.model.schema.RefForm;
import delvekit.model.schema.Schema;
import delvekit.runtime.preview.PreviewSettings;
import delvekit.runtime.preview.PreviewSubject;
import delvekit.runtime.preview.SpellPreview;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;

/** The form of the selected thing, or of the map itself when nothing is selected. */
public final class Inspector {
    private final Workspace workspace;
    private final String mapId;
    private final Label title = Controls.styled(new Label(), "panel-title");
    private final VBox box = new VBox(title);
    private final FormPane mapForm;
    private final SpellPreview preview = new SpellPreview();
    private final Viewport screen = new Viewport(preview);
    private final TitledPane springing = Controls.styled(new TitledPane("See it sprung", screen), "dense");
    private final Button designs = Controls.button("Choose a kind of trap…", "mdi2a-alert-octagram-outline", () -> {});
    private Optional<Trap> trap = Optional.empty();
    private FormPane form;
    private String shownId = "";

    Inspector(Workspace workspace, String mapId) {
        this.workspace = workspace;
        this.mapId = mapId;
        mapForm = FormPane.ofEntry(workspace, Kind.MAP, mapId);
        form = mapForm;
        box.getChildren().addAll(Controls.growing(form.node()), designs, springing);
        designs.setOnAction(
                event -> Picker.showBelow(designs, Picker.choices(workspace, TrapDesign.class, this::fillIn)));
        designs.setMaxWidth(Double.MAX_VALUE);
        Controls.setShown(designs, false);
        screen.setId("trap-preview");
        screen.setPrefSize(200, 190);
        screen.setMinHeight(190);
        springing.setAnimated(false);
        springing.setExpanded(false);
        springing.expandedProperty().addListener(change -> spring());
        Controls.setShown(springing, false);
    }

    private void fillIn(String id) {
        trap.ifPresent(shown -> workspace
                .module()
                .find(Kind.TRAP, id)
                .ifPresent(design -> workspace.edit(
                        "Make it " + design.name(),
                        Document.ALONE,
                        module -> module.update(Kind.MAP, mapId, map -> map.with(design.laidOn(shown))))));
    }

    private void spring() {
        GameModule module = workspace.module();
        trap.filter(unused -> springing.isExpanded())
                .ifPresent(shown ->
                        screen.update(() -> preview.show(module, PreviewSubject.of(shown), PreviewSettings.USUAL)));
    }

    Node node() {
        return box;
    }

    public void reveal(String field) {
        form.reveal(field);
    }

    static String noun(MapObject thing) {
        return thing instanceof PlacedCreature
                ? "Creature"
                : thing instanceof PlacedProp
                        ? "Prop"
                        : thing instanceof Chest
                                ? "Container"
                                : thing instanceof EncounterRegion
                                        ? "Encounter"
                                        : Words.label(
                                                Schema.of(thing.getClass()).tag());
    }

    /** A thing with a script opens on that; anything else on the first entry that it refers to. */
    public static Optional<Address> definition(GameModule module, MapObject thing) {
        List<Address> targets = new ArrayList<>();
        Part.root(thing).forEach(part -> {
            if (part.form() instanceof RefForm ref) {
                EntryReference.resolve(module, ref.target(), part.value().toString())
                        .ifPresent(
                                target -> targets.add(ref.target() == ScriptNode.class ? 0 : targets.size(), target));
            }
        });
        return targets.stream().findFirst();
    }

    void show(GameMap map, Optional<MapObject> selected) {
        String id = selected.map(thing -> thing.getClass() + thing.id()).orElse("");
        if (!id.equals(shownId)) {
            shownId = id;
            form = selected.map(thing -> new FormPane(
                            workspace,
                            thing.getClass(),
                            (value, mergeKey) -> workspace.edit(
                                    "Edit " + noun(thing).toLowerCase(Locale.ROOT),
                                    mergeKey.isEmpty() ? mergeKey : id + mergeKey,
                                    module -> CreatureNames.with(module, mapId, (MapObject) value))))
                    .orElse(mapForm);
            box.getChildren().set(1, Controls.growing(form.node()));
        }
        title.setText(selected.map(thing -> noun(thing) + " at " + thing.at()).orElse("Map settings"));
        form.show(selected.isPresent() ? selected.get() : map);
        trap = selected.filter(Trap.class::isInstance).map(Trap.class::cast);
        Controls.setShown(springing, trap.isPresent());
        Controls.setShown(designs, trap.isPresent());
        spring();
    }
}
