package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.editor.form.RecordEditor;
import delvekit.model.content.Action;
import delvekit.model.content.Behaviour;
import delvekit.model.content.Creature;
import delvekit.model.content.Item;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.rules.Prefer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;

/** The steps for what a creature carries into a fight, and how it conducts itself there. */
final class OutfitPages {
    private OutfitPages() {}

    static Page equipment(Sitter sitter) {
        Label status = Controls.text("", "text-bold");
        RecordEditor fields = sitter.fields("offHand", "loot", "gold", "treasure");
        ScrollPane rest = Controls.scrolling(fields.node());
        rest.setMinHeight(170);
        rest.setPrefHeight(170);
        Catalogue<Item> items = new Catalogue<>(
                sitter,
                Kind.ITEM,
                "equipment",
                "No item matches.",
                Catalogue.ofList(
                        sitter,
                        Creature::equipment,
                        Creature::withEquipment,
                        item -> item.slot() != Item.Slot.NOTHING
                                || sitter.build().sheet().equipment().contains(item),
                        item -> sitter.build().whyNot(item),
                        item -> Words.plain(item.slot())));
        return Page.of(
                "What it wears and wields, and below, what it carries.",
                () -> {
                    items.refresh();
                    fields.show(sitter.creature());
                    status.setText("Worth "
                            + sitter.build().sheet().equipment().stream()
                                    .mapToLong(Item::price)
                                    .sum() + " gp");
                },
                Page.heading(status, "Outfit it", () -> sitter.edit("Outfit", sitter.chooser()::equipment)),
                items.node(),
                rest);
    }

    static Page behaviour(Sitter sitter) {
        Catalogue<Behaviour> styles = new Catalogue<>(
                sitter,
                Kind.BEHAVIOUR,
                "behaviours",
                "Nothing matches.",
                one(
                        () -> sitter.creature().behaviour(),
                        ref -> sitter.set(Creature::withBehaviour, ref),
                        behaviour -> true));
        Catalogue<Action> manoeuvres = new Catalogue<>(
                sitter,
                Kind.ACTION,
                "manoeuvres",
                "Nothing matches.",
                one(
                        () -> sitter.creature().onOpportunity(),
                        ref -> sitter.set(Creature::withOnOpportunity, ref),
                        action -> sitter.module()
                                .findAll(
                                        Kind.ACTION,
                                        Prefer.options(sitter.build().sheet()))
                                .contains(action)));
        return Page.of(
                "How the computer plays it, and the manoeuvre, if any, that it makes in place of its attacks of opportunity.",
                () -> {
                    styles.refresh();
                    manoeuvres.refresh();
                },
                Controls.growing(new HBox(10, styles.node(), manoeuvres.node())));
    }

    static Page tactics(Sitter sitter) {
        RecordEditor fields = sitter.fields("spellList", "phases");
        return Page.of(
                        "For an authored fight: spells that it casts by a timetable, needing no class, and the phases of a boss.",
                        () -> fields.show(sitter.creature()),
                        fields.node())
                .scrolling();
    }

    private static <T> Catalogue.Offer<T> one(Supplier<Ref<T>> chosen, Consumer<Ref<T>> choose, Predicate<T> lists) {
        return new Catalogue.Offer<>() {
            @Override
            public boolean has(Ref<T> ref) {
                return chosen.get().equals(ref);
            }

            @Override
            public void set(Ref<T> ref, T entry, boolean wanted) {
                choose.accept(wanted ? ref : Ref.none());
            }

            @Override
            public boolean lists(T entry) {
                return lists.test(entry);
            }
        };
    }
}
