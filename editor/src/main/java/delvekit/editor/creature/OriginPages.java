package delvekit.editor.creature;

import delvekit.editor.form.Controls;
import delvekit.editor.form.FieldEditor;
import delvekit.editor.form.RecordEditor;
import delvekit.model.content.CharacterClass;
import delvekit.model.content.Creature;
import delvekit.model.content.Race;
import delvekit.model.content.Size;
import delvekit.model.content.Template;
import delvekit.model.content.Trait;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Doc;
import delvekit.model.schema.NumberForm;
import delvekit.model.sheet.Training;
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

    static Page race(Sitter sitter) {
        Catalogue<Race> races =
                new Catalogue<>(sitter, Kind.RACE, "races", "No race matches.", new Catalogue.Offer<>() {
                    @Override
                    public boolean has(Ref<Race> ref) {
                        return sitter.creature().race().equals(ref);
                    }

                    @Override
                    public void set(Ref<Race> ref, Race race, boolean wanted) {
                        sitter.set(Creature::withRace, wanted ? ref : Ref.none());
                    }

                    @Override
                    public String tag(Race race) {
                        return race.body().size() == Size.MEDIUM
                                ? ""
                                : Words.label(race.body().size());
                    }
                });
        Catalogue<CharacterClass> types =
                new Catalogue<>(sitter, Kind.CLASS, "monster types", "No type matches.", levels(sitter, true));
        RecordEditor fields = sitter.fields("body", "naturalArmor", "naturalAttacks");
        VBox dice = new VBox(4);
        ScrollPane rest = Controls.scrolling(new VBox(8, dice, fields.node()));
        rest.setMinHeight(190);
        rest.setPrefHeight(190);
        return Page.of(
                "A person has a race. A monster has a type and Hit Dice, and a body of its own, which sets its size.",
                () -> {
                    races.refresh();
                    types.refresh();
                    fields.show(sitter.creature());
                    counts(sitter, dice, true);
                },
                Controls.growing(new HBox(10, races.node(), types.node())),
                rest);
    }

    static Page classes(Sitter sitter) {
        Catalogue<CharacterClass> classes =
                new Catalogue<>(sitter, Kind.CLASS, "classes", "No class matches.", levels(sitter, false));
        VBox rows = new VBox(4);
        return Page.of(
                "Tick a class, then set its levels. Several classes add up.",
                () -> {
                    classes.refresh();
                    counts(sitter, rows, false);
                },
                classes.node(),
                rows);
    }

    /** A monster has one type, ahead of its classes. */
    private static Catalogue.Offer<CharacterClass> levels(Sitter sitter, boolean types) {
        return new Catalogue.Offer<>() {
            @Override
            public boolean has(Ref<CharacterClass> ref) {
                return sitter.creature().levels().stream()
                        .anyMatch(levels -> levels.in().equals(ref));
            }

            @Override
            public void set(Ref<CharacterClass> ref, CharacterClass in, boolean wanted) {
                List<Creature.Levels> all = sitter.creature().levels();
                List<Creature.Levels> kept = Lists.without(
                        all,
                        levels -> levels.in().equals(ref)
                                || sitter.module()
                                        .find(Kind.CLASS, levels.in())
                                        .filter(other -> !(types && other.isMonsterType()))
                                        .isEmpty());
                int count = types
                        ? Math.max(
                                1,
                                Math.min(
                                        200,
                                        Lists.minus(all, kept).stream()
                                                .mapToInt(Creature.Levels::count)
                                                .sum()))
                        : 1;
                List<Creature.Levels> one = List.of(new Creature.Levels(ref, count));
                sitter.set(
                        Creature::withLevels, !wanted ? kept : types ? Lists.both(one, kept) : Lists.both(kept, one));
            }

            @Override
            public boolean lists(CharacterClass in) {
                return in.isMonsterType() == types;
            }

            @Override
            public Optional<String> whyNot(CharacterClass in) {
                return sitter.build().unmet(in.prerequisites()).map(Text::toString);
            }

            @Override
            public String tag(CharacterClass in) {
                return in.sort() == CharacterClass.Sort.COMMONFOLK ? "for townsfolk" : "";
            }
        };
    }

    /** A number field for each class or type that it has. Rows are kept while they can be, so that typing is not interrupted. */
    private static void counts(Sitter sitter, VBox rows, boolean types) {
        GameModule module = sitter.module();
        List<Training> shown = Training.of(module, sitter.creature()).stream()
                .filter(training -> training.in().isMonsterType() == types)
                .toList();
        List<Ref<CharacterClass>> refs = shown.stream().map(Training::ref).toList();
        if (!refs.equals(rows.getUserData())) {
            rows.setUserData(refs);
            rows.getChildren()
                    .setAll(shown.stream()
                            .map(training -> {
                                FieldEditor editor = FieldEditor.of(
                                        new NumberForm(int.class, 1, 200, 1),
                                        Doc.Style.PLAIN,
                                        new FieldEditor.Place(
                                                sitter.workspace(),
                                                "levels-" + training.ref(),
                                                (count, mergeKey) -> sitter.workspace()
                                                        .edit(
                                                                "Set levels",
                                                                sitter.id() + mergeKey,
                                                                before -> before.update(
                                                                        Kind.CREATURE,
                                                                        sitter.id(),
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
                                                                                                                                        training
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
                                Label label = Controls.text(training.in().name(), "text-bold");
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

    static Page choices(Sitter sitter) {
        Label left = Controls.text("", "text-bold");
        Predicate<Trait> offered = trait -> sitter.build().sheet().classes().stream()
                .flatMap(training -> training.in().choices().stream())
                .anyMatch(choice -> trait.keywords().contains(choice.from()));
        Catalogue<Trait> options = new Catalogue<>(
                sitter,
                Kind.TRAIT,
                "choices",
                "Its classes offer no choices. Bonus feats are under Feats.",
                Catalogue.ofList(
                        sitter,
                        Creature::traits,
                        Creature::withTraits,
                        trait -> offered.test(trait)
                                || (!trait.keywords().isEmpty()
                                        && sitter.module()
                                                .findAll(
                                                        Kind.TRAIT,
                                                        sitter.creature().traits())
                                                .contains(trait)),
                        trait -> sitter.build().whyNot(trait).map(Text::toString),
                        trait -> ""));
        return Page.of(
                "What its classes let it choose: domains, a sphere, an attunement, a combat style.",
                () -> {
                    options.refresh();
                    left.setText(SkillPages.tally(sitter, true));
                },
                left,
                options.node());
    }

    static Page templates(Sitter sitter) {
        Catalogue<Template> templates = new Catalogue<>(
                sitter,
                Kind.TEMPLATE,
                "templates",
                "No template matches.",
                Catalogue.ofList(
                        sitter,
                        Creature::templates,
                        Creature::withTemplates,
                        template -> true,
                        template ->
                                sitter.build().unmet(template.prerequisites()).map(Text::toString),
                        template ->
                                template.challenge() == 0 ? "" : "challenge +" + Words.number(template.challenge())));
        Catalogue<Trait> traits = new Catalogue<>(
                sitter,
                Kind.TRAIT,
                "special qualities",
                "Nothing matches.",
                Catalogue.ofList(
                        sitter,
                        Creature::traits,
                        Creature::withTraits,
                        trait -> trait.keywords().isEmpty() && !trait.universal(),
                        trait -> sitter.build().whyNot(trait).map(Text::toString),
                        trait -> ""));
        return Page.of(
                "A template is laid over the whole creature, and can be taken off again. Special qualities are a monster's own tricks.",
                () -> {
                    templates.refresh();
                    traits.refresh();
                },
                Controls.growing(new HBox(10, templates.node(), traits.node())));
    }
}
