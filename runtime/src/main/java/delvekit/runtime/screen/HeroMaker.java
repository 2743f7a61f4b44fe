package delvekit.runtime.screen;

import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.CharacterClass;
import delvekit.model.content.Creature;
import delvekit.model.content.Picture;
import delvekit.model.content.Race;
import delvekit.model.core.Ref;
import delvekit.model.creation.Chooser;
import delvekit.model.creation.Recruiting;
import delvekit.model.creation.Scores;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.Build;
import delvekit.model.sheet.Sheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.Placeholder;
import delvekit.runtime.widget.Prose;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
import delvekit.runtime.widget.TextBox;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes one hero. A race and a class are enough: the rest is chosen to suit, and can be changed. */
final class HeroMaker implements Screen {
    private final Lobby lobby;
    private final GameModule module;
    private final Recruiting recruiting;
    private final Consumer<Creature> onDone;
    private final long seed = ThreadLocalRandom.current().nextLong();
    private final TextBox name;
    private final Rows left = new Rows();
    private final Rows right = new Rows();
    private final Prose details = new Prose();
    private final Prose numbers = new Prose();
    private Creature draft;
    private boolean ownToken;
    private int tab;

    HeroMaker(Lobby lobby, Optional<Creature> earlier, Consumer<Creature> onDone) {
        this.lobby = lobby;
        this.onDone = onDone;
        module = lobby.module();
        recruiting = new Recruiting(module);
        draft = earlier.orElseGet(
                () -> recruiting.suggest(Ref.none(), recruiting.classes().get(0), seed));
        name = new TextBox(draft.name(), Recruiting.LONGEST_NAME);
    }

    @Override
    public Optional<TextBox> field() {
        return Optional.of(name);
    }

    static Text summary(Sheet sheet) {
        return Text.concat(
                StatBlock.title(sheet),
                "\n",
                Stream.concat(
                                Stream.of(
                                        ScreenLabel.HIT_POINTS_ARMOR_CLASS.with(
                                                StatBlock.figure(sheet, Creature.Figure.HIT_POINTS)
                                                        .total(),
                                                StatBlock.figure(sheet, Creature.Figure.ARMOR_CLASS)
                                                        .total()),
                                        StatBlock.abilities(sheet).stream()
                                                .map(row -> Text.concat(row.label(), " ", row.value()))
                                                .collect(Text.joining(" · "))),
                                StatBlock.fullAttacks(sheet).stream())
                        .collect(Text.joining("\n")));
    }

    private void done() {
        Creature hero = recruiting.finish(draft.withName(name.text()), seed);
        recruiting.refusal(hero).ifPresentOrElse(lobby::say, () -> {
            lobby.close();
            onDone.accept(hero);
        });
    }

    private void restart(Ref<Race> race, Ref<CharacterClass> in) {
        Creature fresh = recruiting.suggest(race, in, seed);
        draft = ownToken ? fresh.withToken(draft.token()) : fresh;
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = Window.open(pen, ui, view, ScreenLabel.MAKE_A_HERO, 1080, 660, lobby::close);
        Box side = box.across(0.66, 1);
        Box main = box.across(0, 0.66);
        ui.button(pen, side.foot(Window.BAR), ScreenLabel.ADD_TO_PARTY, true, this::done);
        ui.preferLast();
        Placeholder.or(module, draft.token())
                .ifPresent(token -> pen.circle(side.x() + 20, side.y() + 17, 19).fill(token, 1));
        name.draw(pen, side.top(Window.BAR).across(0.13, 1), ScreenLabel.TYPE_A_NAME_OR_BE_GIVEN_ONE);
        Window.tabs(
                pen,
                ui,
                main.top(Window.BAR),
                List.of(
                        ScreenLabel.RACE_AND_CLASS,
                        ScreenLabel.ABILITIES,
                        ScreenLabel.TOKEN,
                        ScreenLabel.FEATS,
                        ScreenLabel.SKILLS,
                        ScreenLabel.SPELLS),
                tab,
                index -> {
                    tab = index;
                    left.rewind();
                });
        Box page = main.under(Window.BAR_AND_GAP);
        Picks picks = new Picks(module, Schema.defaults(Creature.class), draft, changed -> draft = changed, lobby::say);
        switch (tab) {
            case 0 -> origins(pen, ui, page);
            case 1 -> abilities(pen, ui, page, picks);
            case 2 -> tokens(pen, ui, page);
            default -> left.list(pen, ui, page, tab == 3 ? picks.feats() : tab == 4 ? picks.skills() : picks.spells());
        }
        Box panes = side.under(Window.BAR_AND_GAP).over(Window.BAR_AND_GAP);
        details.details(
                pen,
                ui,
                panes.under(178),
                Text.concat(
                        ScreenLabel.START_WITH_RACE_AND_CLASS,
                        "\n",
                        ScreenLabel.EVERYTHING_ELSE_IS_THEN_CHOSEN_TO_SUIT));
        numbers.draw(
                pen,
                ui,
                panes.top(170),
                Text.concat(
                        summary(new Sheet(module, draft)),
                        recruiting
                                .refusal(draft)
                                .map(reason -> Text.concat("\n– ", reason))
                                .orElse(Text.NONE)));
    }

    private void origins(Pen pen, Ui ui, Box page) {
        Ref<CharacterClass> own = draft.levels().get(0).in();
        left.list(
                pen,
                ui,
                page.column(0, 2),
                module.all(Kind.RACE).entrySet().stream()
                        .map(each -> Row.of(each.getValue().shownName(), Text.NONE)
                                .showing(Placeholder.or(module, each.getValue().token()))
                                .styled(each.getKey().equals(draft.race()) ? Row.Style.CHOSEN : Row.Style.PLAIN)
                                .telling(() -> Profile.about(
                                        module, each.getValue(), each.getValue().description()))
                                .doing(() -> restart(each.getKey(), own)))
                        .toList());
        right.list(
                pen,
                ui,
                page.column(1, 2),
                recruiting.classes().stream()
                        .map(ref -> {
                            CharacterClass in = module.find(Kind.CLASS, ref).orElseThrow();
                            return Row.of(in.shownName(), Text.concat("d", in.hitDie()))
                                    .showing(Placeholder.or(module, in.token()))
                                    .styled(ref.equals(own) ? Row.Style.CHOSEN : Row.Style.PLAIN)
                                    .telling(() -> Text.concat(in.shownName(), "\n", in.description()))
                                    .doing(() -> restart(draft.race(), ref));
                        })
                        .toList());
    }

    private void abilities(Pen pen, Ui ui, Box page, Picks picks) {
        Box row = page.across(0, 0.6).top(Window.BAR - 2);
        Window.caption(pen, row.moved(0, 6), ScreenLabel.POINTS_LEFT_TO_SPEND.with(Recruiting.pointsLeft(draft)));
        for (Ability ability : Ability.values()) {
            row = row.moved(0, Window.BAR + 5);
            Window.stepper(
                    pen,
                    ui,
                    row,
                    Text.label(ability),
                    Text.of(Integer.toString(draft.abilities().score(ability))),
                    by -> buy(ability, by));
        }
        List<Alignment> all = List.of(Alignment.values());
        Window.stepper(
                pen,
                ui,
                row.moved(0, Window.BAR + 16),
                ScreenLabel.ALIGNMENT,
                Text.label(draft.alignment()),
                by -> draft =
                        draft.withAlignment(all.get(Math.floorMod(all.indexOf(draft.alignment()) + by, all.size()))));
        if (!picks.raises().isEmpty()) {
            left.list(pen, ui, page.across(0.62, 1), picks.raises());
        }
    }

    private void buy(Ability ability, int by) {
        Creature changed = draft.withAbilities(
                Creature.Abilities.of(each -> draft.abilities().score(each) + (each == ability ? by : 0)));
        if (Scores.cost(changed.abilities().score(ability)).isEmpty()) {
            lobby.say(ScreenLabel.SCORE_IS_BOUGHT_FROM_TO.with(Scores.LOWEST, Scores.HIGHEST));
        } else if (Recruiting.pointsLeft(changed) < 0) {
            lobby.say(ScreenLabel.TOO_FEW_POINTS_ARE_LEFT);
        } else {
            // Fewer skill points may no longer pay for its ranks.
            draft = new Build(module, changed).skillPointsLeft() < 0
                    ? new Chooser(module, seed).skills(changed.withSkills(List.of()))
                    : changed;
        }
    }

    /** Those of classes, races and heroes come first. */
    private void tokens(Pen pen, Ui ui, Box page) {
        Stream<Ref<Picture>> likely = Stream.of(
                        recruiting.readyMade().stream()
                                .map(hero -> hero.creature().token()),
                        module.findAll(Kind.CLASS, recruiting.classes()).stream()
                                .map(CharacterClass::token),
                        module.all(Kind.RACE).values().stream().map(Race::token))
                .flatMap(refs -> refs);
        left.grid(
                pen,
                ui,
                page,
                8,
                page.width() / 8.2,
                Stream.concat(
                                likely,
                                module.ids(Kind.PICTURE).stream()
                                        .filter(id -> id.matches("(tokens|portraits)/.*"))
                                        .map(Ref::<Picture>to))
                        .filter(Ref::isSet)
                        .distinct()
                        .map(ref -> Row.of(Text.NONE, Text.NONE)
                                .showing(Placeholder.or(module, ref))
                                .styled(ref.equals(draft.token()) ? Row.Style.CHOSEN : Row.Style.PLAIN)
                                .doing(() -> {
                                    draft = draft.withToken(ref);
                                    ownToken = true;
                                }))
                        .toList(),
                (line, place) -> line.icon()
                        .ifPresent(token -> pen.circle(place.centreX(), place.centreY(), place.width() * 0.42)
                                .fill(token, 1)));
    }
}
