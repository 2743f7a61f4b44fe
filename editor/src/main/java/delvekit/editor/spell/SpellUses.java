package delvekit.editor.spell;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.Picker;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.module.SpellItems;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** One click puts a spell on a class's list, or makes an item of it. */
final class SpellUses {

    private SpellUses() {}

    static List<Node> buttons(Workspace workspace, String id) {
        Button list = Controls.button("Add to class…", "mdi2s-shield-plus-outline", () -> {}, "small");
        list.setOnAction(event -> Picker.showBelow(
                list,
                workspace.module().all(Kind.CLASS).entrySet().stream()
                        .filter(each -> !each.getValue().casting().slots().isEmpty()
                                && workspace
                                        .module()
                                        .find(Kind.SPELL, id)
                                        .filter(spell -> !spell.lists(each.getKey()))
                                        .isPresent())
                        .map(each -> new Picker.Option(
                                each.getValue().name(),
                                "",
                                () -> Controls.icon(Kind.CLASS),
                                () -> workspace.edit(
                                        "Add to " + each.getValue().name(),
                                        Document.ALONE,
                                        module -> module.update(
                                                Kind.SPELL,
                                                id,
                                                spell -> spell.withClasses(Lists.plus(
                                                        spell.classes(),
                                                        new Spell.Listing(
                                                                Ref.to(each.getKey()
                                                                        .id()),
                                                                0)))))))
                        .toList()));
        return Stream.<Node>concat(
                        Stream.of(list),
                        Stream.of(Item.Form.SCROLL, Item.Form.WAND, Item.Form.POTION)
                                .map(form -> Controls.button(
                                        "Make " + Words.plain(form), "", () -> make(workspace, id, form), "small")))
                .toList();
    }

    private static void make(Workspace workspace, String id, Item.Form form) {
        Item item = SpellItems.of(
                workspace.module(),
                Ref.to(id),
                workspace.module().find(Kind.SPELL, id).orElseThrow(),
                form);
        String made = workspace.module().freeId(Kind.ITEM, item.name());
        workspace.edit("Make " + item.name(), Document.ALONE, module -> module.with(Kind.ITEM, made, item));
        workspace.open(Kind.ITEM.address(made));
    }
}
