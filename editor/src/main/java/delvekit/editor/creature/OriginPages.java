package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.RecordEditor;
import delvekit.model.content.Size;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureTemplate;
import delvekit.model.content.creature.Race;
import delvekit.model.content.creature.Trait;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Doc;
import delvekit.model.schema.NumberForm;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The steps that say what a creature is made of: race or type, classes and their choices, and templates. */
final class OriginPages {
    private OriginPages() {}

    static WizardPage race(EditedCreature edited) {
        EntryChecklist<Race> races =
                new EntryChecklist<>(edited, Kind.RACE, "races", "No race matches.", new EntryChecklist.Offer<>() {
                    @Override
                    public boolean has(Ref<Race> ref) {
                        return edited.creature().race().equals(ref);
                    }

                    @Override
                    public void set(Ref<Race> ref, Race race, boolean wanted) {
                        edited.set(Creature::withRace, wanted ? ref : Ref.none());
                    }

                    @Override
                    public String tag(Race race) {
                        return race.body().size() == Size.MEDIUM
                                ? ""
                                : Words.label(race.body().size());
                    }
                });
        EntryChecklist<CharacterClass> types =
                new EntryChecklist<>(edited, Kind.CLASS, "monster types", "No type matches.", levels(edited, true));
        RecordEditor fields = edited.fields("body", "naturalArmor", "naturalAttacks", "growth");
        AdvanceRow advancing = new AdvanceRow(edited);
        VBox dice = new VBox(4);
        ScrollPane rest = Controls.scrolling(new VBox(8, dice, advancing.node(), fields.node()));
        rest.setMinHeight(190);
        rest.setPrefHeight(190);
        return WizardPage.of(
                "A person has a race. A monster has a type and Hit Dice, and a body of its own, which sets its size.",
                () -> {
                    races.refresh();
                    types.refresh();
                    fields.show(edited.creature());
                    counts(edited, dice, true);
                    advancing.refresh();
                },
                Controls.growing(new HBox(10, races.node(), types.node())),
                rest);
    }

    static WizardPage classes(EditedCreature edited) {
        EntryChecklist<CharacterClass> classes =
                new EntryChecklist<>(edited, Kind.CLASS, "classes", "No class matches.", levels(edited, false));
        VBox rows = new VBox(4);
        return WizardPage.of(
                "Tick a class, then set its levels. Several classes add up.",
                () -> {
                    classes.refresh();
                    counts(edited, rows, false);
                },
                classes.node(),
                rows);
    }

    /** A monster has one type, ahead of its classes. */
    private static EntryChecklist.Offer<CharacterClass> levels(EditedCreature edited, boolean types) {
        return new EntryChecklist.Offer<>() {
            @Override
            public boolean has(Ref<CharacterClass> ref) {
                return edited.creature().levels().stream()
                        .anyMatch(levels -> levels.in().equals(ref));
            }

            @Override
            public void set(Ref<CharacterClass> ref, CharacterClass in, boolean wanted) {
                List<Creature.Levels> all = edited.creature().levels();
                List<Creature.Levels> kept = Lists.without(
                        all,
                        levels -> levels.in().equals(ref)
                                || edited.module()
                                        .find(Kind.CLASS, levels.in())
                                        .filter(other -> !(types && other.isMonsterType()))
                                        .isEmpty());
                int count = types && !all.isEmpty()
                        ? Math.max(
                                1,
                                Math.min(
                                        200,
                                        Lists.minus(all, kept).stream()
                                                .mapToInt(Creature.Levels::count)
                                                .sum()))
                        : kept.isEmpty() ? Math.max(1, edited.intended().get()) : 1;
                List<Creature.Levels> one = List.of(new Creature.Levels(ref, count));
                edited.set(
                        Creature::withLevels, !wanted ? kept : types ? Lists.both(one, kept) : Lists.both(kept, one));
            }

            @Override
            public boolean lists(CharacterClass in) {
                return in.isMonsterType() == types;
            }

            @Override
            public Optional<String> whyNot(CharacterClass in) {
                return edited.build().unmet(in.prerequisites()).map(Text::toString);
            }

            @Override
            public String tag(CharacterClass in) {
                return in.sort() == CharacterClass.Sort.COMMONFOLK ? "for townsfolk" : "";
            }
        };
    }

    /** A number field for each class or type that it has. Rows are kept while they can be, so that typing is not interrupted. */
    private static void counts(EditedCreature edited, VBox rows, boolean types) {
        GameModule module = edited.module();
        List<ClassLevels> shown = ClassLevels.of(module, edited.creature()).stream()
                .filter(classLevels -> classLevels.in().isMonsterType() == types)
                .toList();
        List<Ref<CharacterClass>> refs = shown.stream().map(ClassLevels::ref).toList();
        if (!refs.equals(rows.getUserData())) {
            rows.setUserData(refs);
            rows.getChildren()
                    .setAll(shown.stream()
                            .map(classLevels -> {
                                FieldEditor editor = FieldEditor.of(
                                        new NumberForm(int.class, 1, 200, 1),
                                        Doc.Style.PLAIN,
                                        new FieldEditor.Place(
                                                edited.workspace(),
                                                "levels-" + classLevels.ref(),
                                                (count, mergeKey) -> edited.workspace()
                                                        .edit(
                                                                "Set levels",
                                                                edited.id() + mergeKey,
                                                                before -> before.update(
                                                                        Kind.CREATURE,
                                                                        edited.id(),
                                                                        creature -> creature.withLevels(
                                                                                creature.levels().stream()
                                                                                        .map(Creature.Levels::in)
                                                                                        .distinct()
                                                                                        .map(
                                                                                                in ->
                                                                                                        new Creature
                                                                                                                .Levels(
                                                                                                                in,
                                                                                                                in
                                                                                                                                .equals(
                                                                                                                                        classLevels
                                                                                                                                                .ref())
                                                                                                                        ? (Integer)
                                                                                                                                count
                                                                                                                        : Math
                                                                                                                                .min(
                                                                                                                                        200,
                                                                                                                                        creature
                                                                                                                                                .levels()
                                                                                                                                                .stream()
                                                                                                                                                .filter(
                                                                                                                                                        each ->
                                                                                                                                                                each.in()
                                                                                                                                                                        .equals(
                                                                                                                                                                                in))
                                                                                                                                                .mapToInt(
                                                                                                                                                        Creature
                                                                                                                                                                        .Levels
                                                                                                                                                                ::count)
                                                                                                                                                .sum())))
                                                                                        .toList())))));
                                Label label = Controls.text(classLevels.in().name(), "text-bold");
                                label.setMinWidth(114);
                                HBox row = Controls.row(
                                        label,
                                        editor.node(),
                                        Controls.styled(new Label(types ? "Hit Dice" : "levels"), "text-muted"));
                                row.setUserData(editor);
                                return row;
                            })
                            .toList());
        }
        for (int i = 0; i < shown.size(); i++) {
            ((FieldEditor) rows.getChildren().get(i).getUserData())
                    .show(shown.get(i).level());
        }
    }

    static WizardPage choices(EditedCreature edited) {
        Label left = Controls.text("", "text-bold");
        Predicate<Trait> offered = trait -> edited.build().sheet().classes().stream()
                .flatMap(classLevels -> classLevels.in().choices().stream())
                .anyMatch(choice -> trait.keywords().contains(choice.from()));
        EntryChecklist<Trait> options = new EntryChecklist<>(
                edited,
                Kind.TRAIT,
                "choices",
                "Its classes offer no choices. Bonus feats are under Feats.",
                EntryChecklist.ofList(
                        edited,
                        Creature::traits,
                        Creature::withTraits,
                        trait -> offered.test(trait)
                                || (!trait.keywords().isEmpty()
                                        && edited.module()
                                                .findAll(
                                                        Kind.TRAIT,
                                                        edited.creature().traits())
                                                .contains(trait)),
                        trait -> edited.build().whyNot(trait).map(Text::toString),
                        trait -> ""));
        return WizardPage.of(
                "What its classes let it choose: domains, a sphere, an attunement, a combat style.",
                () -> {
                    options.refresh();
                    left.setText(SkillPages.tally(edited, true));
                },
                left,
                options.node());
    }

    static WizardPage templates(EditedCreature edited) {
        EntryChecklist<CreatureTemplate> templates = new EntryChecklist<>(
                edited,
                Kind.TEMPLATE,
                "templates",
                "No template matches.",
                EntryChecklist.ofList(
                        edited,
                        Creature::templates,
                        Creature::withTemplates,
                        template -> true,
                        template ->
                                edited.build().unmet(template.prerequisites()).map(Text::toString),
                        template ->
                                template.challenge() == 0 ? "" : "challenge +" + Words.number(template.challenge())));
        EntryChecklist<Trait> traits = new EntryChecklist<>(
                edited,
                Kind.TRAIT,
                "special qualities",
                "Nothing matches.",
                EntryChecklist.ofList(
                        edited,
                        Creature::traits,
                        Creature::withTraits,
                        trait -> trait.keywords().isEmpty() && !trait.universal(),
                        trait -> edited.build().whyNot(trait).map(Text::toString),
                        trait -> ""));
        return WizardPage.of(
                "A template is laid over the whole creature, and can be taken off again. Special qualities are a monster's own tricks.",
                () -> {
                    templates.refresh();
                    traits.refresh();
                },
                Controls.growing(new HBox(10, templates.node(), traits.node())));
    }
}
