package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.editor.form.RecordEditor;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.SetOpportunityAction;
import delvekit.model.sheet.MagicItems;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;

/** The steps for what a creature carries into a fight, and how it conducts itself there. */
final class OutfitPages {
    private OutfitPages() {}

    static WizardPage equipment(EditedCreature edited) {
        Label status = Controls.text("", "text-bold");
        RecordEditor fields = edited.fields("offHand", "loot", "gold", "treasure");
        ScrollPane rest = Controls.scrolling(fields.node());
        rest.setMinHeight(170);
        rest.setPrefHeight(170);
        EntryChecklist<Item> items = new EntryChecklist<>(
                edited,
                Kind.ITEM,
                "equipment",
                "No item matches.",
                EntryChecklist.ofList(
                        edited,
                        Creature::equipment,
                        (creature, gear) -> creature.withEquipment(inHand(edited.module(), creature.equipment(), gear)),
                        item -> item.slot() != Item.Slot.NOTHING
                                || edited.build().sheet().equipment().contains(item),
                        item -> edited.build().whyNot(item),
                        item -> Words.plain(item.slot())));
        return WizardPage.of(
                "What it wears and wields, and below, what it carries.",
                () -> {
                    items.refresh();
                    fields.show(edited.creature());
                    status.setText("Worth "
                            + edited.build().sheet().equipment().stream()
                                    .mapToLong(item -> MagicItems.price(edited.module(), item))
                                    .sum()
                            + " gp");
                },
                WizardPage.heading(status, "Outfit it", () -> edited.edit("Outfit", edited.chooser()::equipment)),
                items.node(),
                rest);
    }

    /** A creature holds its first weapon, so a sword that has just been ticked must not land behind a bow. */
    private static List<Ref<Item>> inHand(GameModule module, List<Ref<Item>> before, List<Ref<Item>> now) {
        Predicate<Ref<Item>> melee = ref -> module.find(Kind.ITEM, ref)
                .filter(item ->
                        item.slot() == Item.Slot.WEAPON && Lists.any(item.attacks(), attack -> !attack.ranged()))
                .isPresent();
        return now.size() > before.size() && melee.test(now.get(now.size() - 1))
                ? Lists.both(now.subList(now.size() - 1, now.size()), before)
                : now;
    }

    static WizardPage behaviour(EditedCreature edited) {
        EntryChecklist<Behaviour> styles = new EntryChecklist<>(
                edited,
                Kind.BEHAVIOUR,
                "behaviours",
                "Nothing matches.",
                one(
                        () -> edited.creature().behaviour(),
                        ref -> edited.set(Creature::withBehaviour, ref),
                        behaviour -> true));
        EntryChecklist<Action> manoeuvres = new EntryChecklist<>(
                edited,
                Kind.ACTION,
                "manoeuvres",
                "Nothing matches.",
                one(
                        () -> edited.creature().onOpportunity(),
                        ref -> edited.set(Creature::withOnOpportunity, ref),
                        action -> edited.module()
                                .findAll(
                                        Kind.ACTION,
                                        SetOpportunityAction.options(
                                                edited.build().sheet()))
                                .contains(action)));
        return WizardPage.of(
                "How the computer plays it, and the manoeuvre, if any, that it makes in place of its attacks of opportunity.",
                () -> {
                    styles.refresh();
                    manoeuvres.refresh();
                },
                Controls.growing(new HBox(10, styles.node(), manoeuvres.node())));
    }

    static WizardPage tactics(EditedCreature edited) {
        RecordEditor fields = edited.fields("spellList", "phases");
        return WizardPage.of(
                        "For an authored fight: spells that it casts by a timetable, needing no class, and the phases of a boss.",
                        () -> fields.show(edited.creature()),
                        fields.node())
                .scrolling();
    }

    private static <T> EntryChecklist.Offer<T> one(
            Supplier<Ref<T>> chosen, Consumer<Ref<T>> choose, Predicate<T> lists) {
        return new EntryChecklist.Offer<>() {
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
