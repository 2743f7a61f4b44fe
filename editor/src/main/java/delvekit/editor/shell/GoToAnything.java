package delvekit.editor.shell;

import delvekit.editor.dialogue.ScriptSymbols;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.check.ScriptVocabulary;
import delvekit.model.check.ThingNames;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Room;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Address;
import delvekit.model.core.Words;
import delvekit.model.module.EntryReference;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Builtin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import org.kordamp.ikonli.javafx.FontIcon;

/** What Ctrl+P offers. What must be read out of the maps and scripts arrives a moment after the rest. */
record GoToAnything(Workspace workspace, List<Menu> menus) {
    void showBelow(Node anchor) {
        GameModule module = workspace.module();
        List<Picker.Option> options = new ArrayList<>();
        options.add(place(
                "Module settings", "", () -> Controls.icon(Kind.MODULE), Kind.MODULE.address(Kind.MODULE.name())));
        Kind.ALL.forEach(kind -> options.addAll(Picker.entries(module, kind, id -> workspace.open(kind.address(id)))));
        options.addAll(Picker.nodes(
                module,
                title -> EntryReference.resolve(module, ScriptNode.class, title).ifPresent(workspace::open)));
        Kind.ALL.stream()
                .filter(Tabs::hasTable)
                .forEach(kind -> options.add(place(
                        kind.plural(),
                        kind.isAsset() ? "asset browser" : "table",
                        () -> new FontIcon("mdi2t-table"),
                        kind.address(""))));
        ModulePage.ALL.forEach(
                page -> options.add(place(page.title(), "", () -> new FontIcon(page.icon()), page.address())));
        menus.forEach(menu -> commands(menu, menu.getText()).forEach(options::add));
        ObservableList<Picker.Option> shown = FXCollections.observableArrayList(options);
        Picker.showBelow(anchor, "", shown, typed -> List.of());
        new LatestQuery()
                .ask(
                        () -> Stream.of(placed(module), variables(module), scriptCommands(module))
                                .flatMap(each -> each)
                                .toList(),
                        shown::addAll);
    }

    private Picker.Option place(String label, String detail, Supplier<Node> icon, Address address) {
        return new Picker.Option(label, detail, icon, () -> workspace.open(address));
    }

    private static Stream<Picker.Option> commands(Menu menu, String path) {
        return menu.getItems().stream()
                .filter(item -> item.getText() != null && !item.isDisable())
                .flatMap(item -> item instanceof Menu inner
                        ? commands(inner, path + " > " + inner.getText())
                        : Stream.of(new Picker.Option(
                                item.getText().strip(),
                                path
                                        + (item.getAccelerator() == null
                                                ? " menu"
                                                : " menu · "
                                                        + item.getAccelerator().getDisplayText()),
                                () -> new FontIcon("mdi2m-menu"),
                                () -> Platform.runLater(item::fire))));
    }

    private Stream<Picker.Option> placed(GameModule module) {
        return module.all(Kind.MAP).entrySet().stream()
                .flatMap(map -> IntStream.range(0, map.getValue().things().size())
                        .boxed()
                        .flatMap(i -> {
                            MapObject thing = map.getValue().things().get(i);
                            // Nameless scenery would bury everything else.
                            boolean scenery = (thing instanceof PlacedProp
                                            || thing instanceof WallLine
                                            || thing instanceof PlacedOpening
                                            || thing instanceof MapLight
                                            || (thing instanceof Room room
                                                    && room.name().isBlank())
                                            || (thing instanceof MapPath path
                                                    && path.name().isBlank()))
                                    && thing.tag().isEmpty();
                            return scenery
                                    ? Stream.empty()
                                    : Stream.of(place(
                                            Words.capital(ThingNames.of(module, thing)),
                                            Stream.of(
                                                            thing.tag(),
                                                            thing.scripting().groups(),
                                                            "in "
                                                                    + map.getValue()
                                                                            .name() + " at " + thing.at())
                                                    .filter(each -> !each.isBlank())
                                                    .collect(Collectors.joining(" · ")),
                                            () -> new FontIcon("mdi2m-map-marker-outline"),
                                            Kind.MAP.address(map.getKey().id()).at("things/" + i)));
                        }));
    }

    private Stream<Picker.Option> variables(GameModule module) {
        return ScriptVocabulary.variables(module).stream()
                .map(name -> new Picker.Option(
                        name,
                        "variable",
                        () -> new FontIcon("mdi2v-variable"),
                        () -> ScriptSymbols.ofVariable(workspace, name).showUsages()));
    }

    private Stream<Picker.Option> scriptCommands(GameModule module) {
        return Arrays.stream(Builtin.values())
                .map(builtin -> new Picker.Option(
                        builtin.word(),
                        "where scripts use it · " + builtin.help(),
                        () -> new FontIcon("mdi2l-lightning-bolt-outline"),
                        () -> {
                            workspace.say(builtin.usage() + "  " + builtin.help());
                            workspace.showUsages(
                                    builtin.word(),
                                    module.program().scripts().entrySet().stream()
                                            .flatMap(script -> script.getValue().everything().stream()
                                                    .filter(step -> Builtin.Use.in(step).stream()
                                                            .anyMatch(use -> use.builtin() == builtin))
                                                    .map(step -> Kind.SCRIPT
                                                            .address(script.getKey())
                                                            .at(Integer.toString(step.number()))))
                                            .distinct()
                                            .toList());
                        }));
    }
}
