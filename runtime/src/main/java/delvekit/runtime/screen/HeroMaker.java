package delvekit.runtime.screen;

import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.Picture;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Face;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.creature.Race;
import delvekit.model.content.item.Item;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.creation.AbilityScores;
import delvekit.model.creation.AutoChooser;
import delvekit.model.creation.Recruiting;
import delvekit.model.creation.StartingGear;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Field;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.BuildRules;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextBox;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes one hero. A race and a class are enough: the rest is chosen to suit, and can be changed. */
final class HeroMaker implements Screen {
    private static final double FACE = 112;

    private final ScreenHost host;
    private final GameModule module;
    private final Recruiting recruiting;
    private final Consumer<Creature> onDone;
    private final long seed = ThreadLocalRandom.current().nextLong();
    private final TextBox name;
    private final ScrollList left = new ScrollList();
    private final ScrollList right = new ScrollList();
    private final TextPanel details = new TextPanel();
    private final TextPanel numbers = new TextPanel();
    private Creature draft;
    private StartingGear gear;
    private boolean ownToken;
    private int tab;

    HeroMaker(ScreenHost host, Optional<Creature> earlier, Consumer<Creature> onDone) {
        this.host = host;
        this.onDone = onDone;
        module = host.module();
        recruiting = new Recruiting(module);
        draft = earlier.orElseGet(
                () -> recruiting.suggest(Ref.none(), recruiting.classes().get(0), seed));
        gear = new StartingGear(
                module, recruiting.suggest(draft.race(), draft.levels().get(0).in(), seed));
        name = new TextBox(draft.name(), Recruiting.LONGEST_NAME);
    }

    @Override
    public Optional<TextBox> field() {
        return Optional.of(name);
    }

    static Text summary(CreatureSheet sheet) {
        return Text.concat(
                StatBlock.title(sheet),
                "\n",
                Stream.concat(
                                Stream.of(
                                        ScreenLabel.HIT_POINTS_ARMOR_CLASS.with(
                                                StatBlock.figure(sheet, PublishedStat.HIT_POINTS)
                                                        .total(),
                                                StatBlock.figure(sheet, PublishedStat.ARMOR_CLASS)
                                                        .total()),
                                        StatBlock.abilities(sheet).stream()
                                                .map(row -> Text.concat(row.label(), " ", row.value()))
                                                .collect(Text.joining(" · "))),
                                StatBlock.fullAttacks(sheet).stream())
                        .collect(Text.joining("\n")));
    }

    private void done() {
        Creature hero = recruiting.finish(draft.withName(name.text()), seed);
        recruiting.refusal(hero).ifPresentOrElse(host::say, () -> {
            host.close();
            onDone.accept(hero);
        });
    }

    private void restart(Ref<Race> race, Ref<CharacterClass> in) {
        Creature fresh = recruiting.suggest(race, in, seed);
        gear = new StartingGear(module, fresh);
        draft = ownToken ? fresh.withToken(draft.token()) : fresh;
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = ScreenFrame.open(pen, ui, view, ScreenLabel.MAKE_A_HERO, 1080, 660, host::close);
        Box side = box.across(0.66, 1);
        Box main = box.across(0, 0.66);
        ui.button(pen, side.foot(ScreenFrame.BAR), ScreenLabel.ADD_TO_PARTY, true, this::done);
        ui.preferLast();
        MissingPicture.or(module, draft.token())
                .ifPresent(token -> pen.circle(side.x() + 20, side.y() + 17, 19).fill(token, 1));
        name.draw(pen, side.top(ScreenFrame.BAR).across(0.13, 1), ScreenLabel.TYPE_A_NAME_OR_BE_GIVEN_ONE);
        ScreenFrame.tabs(
                pen,
                ui,
                main.top(ScreenFrame.BAR),
                List.of(
                        ScreenLabel.ORIGIN,
                        ScreenLabel.ABILITIES,
                        ScreenLabel.TOKEN,
                        ScreenLabel.FEATS,
                        ScreenLabel.SKILLS,
                        ScreenLabel.SPELLS,
                        ScreenLabel.GEAR,
                        ScreenLabel.FEATURES),
                tab,
                index -> {
                    tab = index;
                    left.rewind();
                });
        Box page = main.under(ScreenFrame.BAR_AND_GAP);
        PickRows pickRows =
                new PickRows(module, Schema.defaults(Creature.class), draft, changed -> draft = changed, host::say);
        switch (tab) {
            case 0 -> origins(pen, ui, page);
            case 1 -> abilities(pen, ui, page, pickRows);
            case 2 -> {
                tokens(pen, ui, page.across(0, 0.5));
                face(pen, ui, page.across(0.53, 1));
            }
            case 6 -> left.list(pen, ui, page, gear());
            case 7 ->
                left.list(
                        pen,
                        ui,
                        page,
                        ClassText.features(
                                new CreatureSheet(module, draft),
                                draft.levels().get(0).in()));
            default ->
                left.list(
                        pen,
                        ui,
                        page,
                        tab == 3 ? pickRows.feats() : tab == 4 ? pickRows.skills() : pickRows.spells(List.of()));
        }
        Box panes = side.under(ScreenFrame.BAR_AND_GAP).over(ScreenFrame.BAR_AND_GAP);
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
                        summary(new CreatureSheet(module, draft)),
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
                        .map(each -> ListRow.of(each.getValue().shownName(), Text.NONE)
                                .showing(MissingPicture.or(
                                        module, each.getValue().token()))
                                .styled(each.getKey().equals(draft.race()) ? ListRow.Style.CHOSEN : ListRow.Style.PLAIN)
                                .telling(() -> CharacterRows.about(
                                        new CreatureSheet(module, draft),
                                        each.getValue(),
                                        each.getValue().description()))
                                .doing(() -> restart(each.getKey(), own)))
                        .toList());
        right.list(
                pen,
                ui,
                page.column(1, 2),
                recruiting.classes().stream()
                        .map(ref -> {
                            CharacterClass in = module.find(Kind.CLASS, ref).orElseThrow();
                            return ListRow.of(in.shownName(), Text.concat("d", in.hitDie()))
                                    .showing(MissingPicture.or(module, in.token()))
                                    .styled(ref.equals(own) ? ListRow.Style.CHOSEN : ListRow.Style.PLAIN)
                                    .telling(() -> ClassText.of(new CreatureSheet(module, draft), in, 1))
                                    .doing(() -> restart(draft.race(), ref));
                        })
                        .toList());
    }

    private void abilities(Pen pen, Ui ui, Box page, PickRows pickRows) {
        CreatureSheet sheet = new CreatureSheet(module, draft.withEquipment(List.of()));
        Box row = page.across(0, 0.6).top(ScreenFrame.BAR - 2);
        ScreenFrame.caption(pen, row.moved(0, 6), ScreenLabel.POINTS_LEFT_TO_SPEND.with(Recruiting.pointsLeft(draft)));
        for (Ability ability : Ability.values()) {
            row = row.moved(0, ScreenFrame.BAR + 5);
            ScreenFrame.stepper(
                    pen,
                    ui,
                    row,
                    Text.label(ability),
                    ScreenLabel.SCORE_AND_MODIFIER.with(
                            sheet.score(ability).total(), Words.signed(sheet.modifier(ability))),
                    by -> buy(ability, by));
        }
        List<Alignment> all = List.of(Alignment.values());
        ScreenFrame.stepper(
                pen,
                ui,
                row.moved(0, ScreenFrame.BAR + 16),
                ScreenLabel.ALIGNMENT,
                Text.label(draft.alignment()),
                by -> draft =
                        draft.withAlignment(all.get(Math.floorMod(all.indexOf(draft.alignment()) + by, all.size()))));
        if (!pickRows.raises().isEmpty()) {
            left.list(pen, ui, page.across(0.62, 1), pickRows.raises());
        }
    }

    private List<ListRow> gear() {
        List<ListRow> rows = new ArrayList<>(
                List.of(ListRow.heading(ScreenLabel.GEAR_BUDGET, ScreenLabel.GP.with(gear.left(draft)))));
        for (StartingGear.Place place : StartingGear.Place.values()) {
            Text title = place == StartingGear.Place.MELEE
                    ? ScreenLabel.MELEE_WEAPON
                    : place == StartingGear.Place.RANGED ? ScreenLabel.RANGED_WEAPON : Text.label(place);
            rows.addAll(CharacterRows.under(
                    title, gear.choices(draft, place).stream().map(ref -> {
                        Item item = module.find(Kind.ITEM, ref).orElseThrow();
                        Creature changed = gear.toggled(draft, place, ref);
                        boolean affordable = gear.left(changed) >= Math.min(0, gear.left(draft));
                        return ListRow.of(item.shownName(), ScreenLabel.GP.with(gear.price(ref)))
                                .showing(MissingPicture.or(module, item.icon()))
                                .styled(
                                        draft.equipment().contains(ref)
                                                ? ListRow.Style.CHOSEN
                                                : affordable ? ListRow.Style.PLAIN : ListRow.Style.DIM)
                                .telling(() ->
                                        CharacterRows.about(new CreatureSheet(module, draft), item, item.description()))
                                .doing(affordable ? () -> draft = changed : () -> host.say(ScreenLabel.TOO_DEAR));
                    })));
        }
        return rows;
    }

    private void buy(Ability ability, int by) {
        Creature changed = draft.withAbilities(
                Creature.Abilities.of(each -> draft.abilities().score(each) + (each == ability ? by : 0)));
        if (AbilityScores.cost(changed.abilities().score(ability)).isEmpty()) {
            host.say(ScreenLabel.SCORE_IS_BOUGHT_FROM_TO.with(AbilityScores.LOWEST, AbilityScores.HIGHEST));
        } else if (Recruiting.pointsLeft(changed) < 0) {
            host.say(ScreenLabel.TOO_FEW_POINTS_ARE_LEFT);
        } else {
            // Fewer skill points may no longer pay for its ranks.
            draft = new BuildRules(module, changed).skillPointsLeft() < 0
                    ? new AutoChooser(module, seed).skills(changed.withSkills(List.of()))
                    : changed;
        }
    }

    private void wear(Face face) {
        draft = draft.withToken(face.picture());
        ownToken = true;
    }

    /** Until a part is changed, it shows a face that the hero might have. */
    private void face(Pen pen, Ui ui, Box page) {
        Face.Folk folk = Face.folkOf(draft.race()).orElse(Face.Folk.HUMAN);
        Face face = Face.of(draft.token().id()).orElseGet(() -> Face.random(folk, seed));
        Box top = page.top(FACE);
        module.find(Kind.PICTURE, face.picture())
                .ifPresent(picture -> pen.circle(top.x() + FACE / 2, top.centreY(), FACE / 2 - 2)
                        .fill(picture, 1));
        ui.button(
                pen,
                top.across(0.4, 1).moved(0, (FACE - ScreenFrame.BAR) / 2).top(ScreenFrame.BAR),
                ScreenLabel.ROLL_A_FACE,
                true,
                () -> wear(Face.random(folk, ThreadLocalRandom.current().nextLong())));
        List<Field> parts = Schema.of(Face.class).fields();
        double height = (page.height() - FACE) / parts.size();
        for (int i = 0; i < parts.size(); i++) {
            Field part = parts.get(i);
            List<Enum<?>> choices = Face.choices(part);
            int now = choices.indexOf(part.of(face));
            ScreenFrame.stepper(
                    pen,
                    ui,
                    page.moved(0, FACE + i * height).top(height - 3),
                    Text.of(part.label()),
                    Text.of(Words.label(choices.get(now))),
                    by -> wear(face.having(part, choices.get(Math.floorMod(now + by, choices.size())))));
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
                4,
                page.width() / 4.2,
                Stream.concat(
                                likely,
                                module.ids(Kind.PICTURE).stream()
                                        .filter(id -> id.matches("(tokens|portraits)/.*"))
                                        .map(Ref::<Picture>to))
                        .filter(Ref::isSet)
                        .distinct()
                        .map(ref -> ListRow.of(Text.NONE, Text.NONE)
                                .showing(MissingPicture.or(module, ref))
                                .styled(ref.equals(draft.token()) ? ListRow.Style.CHOSEN : ListRow.Style.PLAIN)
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
