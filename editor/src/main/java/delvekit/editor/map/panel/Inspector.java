package delvekit.editor.map.panel;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FormPane;
import delvekit.editor.form.Picker;
import delvekit.editor.map.tool.Arranging;
import delvekit.editor.viewport.Viewport;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.Lockable;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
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
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;

/** The form of the selected things, or of the map itself when nothing is selected. */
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
    /** One for each sort of thing, so that what was unfolded stays so from one to the next. */
    private final Map<Class<?>, FormPane> forms = new HashMap<>();

    private List<MapObject> shown = List.of();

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
        workspace
                .module()
                .find(Kind.TRAP, id)
                .ifPresent(design -> workspace.edit(
                        "Make it " + design.name(),
                        Document.ALONE,
                        module -> module.update(
                                Kind.MAP,
                                mapId,
                                map -> map.replacing(shown.stream()
                                        .map(thing -> thing instanceof Trap own
                                                ? design.laidOn(own)
                                                : thing instanceof Door door
                                                        ? door.withTrap(design.effects())
                                                                .withDisarm(design.disarm())
                                                        : thing instanceof Chest chest
                                                                ? chest.withTrap(design.effects())
                                                                        .withDisarm(design.disarm())
                                                                : thing)
                                        .toList()))));
    }

    private void spring() {
        GameModule module = workspace.module();
        trap.filter(unused -> springing.isExpanded())
                .ifPresent(sprung ->
                        screen.update(() -> preview.show(module, PreviewSubject.of(sprung), PreviewSettings.USUAL)));
    }

    Node node() {
        return box;
    }

    public void reveal(String field) {
        form.reveal(field);
    }

    static String noun(MapObject thing) {
        return thing instanceof Lever lever && lever.plate() ? "Pressure plate" : MapObject.noun(thing.getClass());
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

    /** The first thing's form stands for all, and what is changed in it changes in each that has such a field. */
    private void edit(MapObject after, String mergeKey) {
        List<MapObject> things = shown;
        MapObject before = things.get(0);
        workspace.edit(
                "Edit " + noun(before).toLowerCase(Locale.ROOT),
                mergeKey.isEmpty() ? mergeKey : before.id() + things.size() + mergeKey,
                module -> {
                    GameModule named = CreatureNames.with(module, mapId, Arranging.inPlace(module, before, after));
                    // A script name is one thing's own.
                    MapObject shared = before.tag().equals(after.tag())
                            ? after
                            : MapObject.tagged(
                                    after,
                                    before instanceof MapMarker marker
                                            ? marker.name()
                                            : before.scripting().tag());
                    return named.update(
                            Kind.MAP,
                            mapId,
                            map -> map.replacing(things.stream()
                                    .skip(1)
                                    .map(other -> Arranging.inPlace(
                                            module, other, Schema.changedAlike(other, before, shared)))
                                    .toList()));
                });
    }

    void show(GameMap map, List<MapObject> selected) {
        shown = selected;
        Optional<MapObject> first = selected.stream().findFirst();
        form = first.map(thing -> forms.computeIfAbsent(
                        thing.getClass(),
                        type -> new FormPane(workspace, type, (value, mergeKey) -> edit((MapObject) value, mergeKey))))
                .orElse(mapForm);
        if (!box.getChildren().contains(form.node())) {
            box.getChildren().set(1, Controls.growing(form.node()));
        }
        title.setText(first.map(thing -> selected.size() == 1
                        ? noun(thing) + " at " + thing.at()
                        : Words.count(
                                        selected.size(),
                                        selected.stream().allMatch(thing.getClass()::isInstance)
                                                ? noun(thing).toLowerCase(Locale.ROOT)
                                                : "thing")
                                + ", edited together")
                .orElse("Map settings"));
        form.show(first.isPresent() ? first.get() : map);
        trap = first.filter(Trap.class::isInstance).map(Trap.class::cast);
        Controls.setShown(springing, trap.isPresent());
        Controls.setShown(
                designs,
                trap.isPresent() || first.filter(Lockable.class::isInstance).isPresent());
        spring();
    }
}
