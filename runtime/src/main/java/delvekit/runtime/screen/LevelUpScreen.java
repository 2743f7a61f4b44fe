package delvekit.runtime.screen;

import delvekit.model.content.CharacterClass;
import delvekit.model.content.Creature;
import delvekit.model.content.Feat;
import delvekit.model.content.Skill;
import delvekit.model.content.Spell;
import delvekit.model.content.Trait;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.creation.Chooser;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.LevelUp;
import delvekit.model.sheet.Sheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.sheet.Training;
import delvekit.model.state.Advance;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.draw.Placeholder;
import delvekit.runtime.widget.Prose;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
import delvekit.runtime.widget.Ui;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One more level. It opens with everything chosen to suit, and any of it can be changed. */
final class LevelUpScreen implements Screen {
    private final Lobby lobby;
    private final String hero;
    private final String name;
    private final Creature before;
    private final Chooser chooser;
    private final Rows classes = new Rows();
    private final Rows picks = new Rows();
    private final Prose details = new Prose();
    private final Prose gains = new Prose();
    private Ref<CharacterClass> in;
    private Creature draft;
    private int tab;

    LevelUpScreen(Lobby lobby, Actor hero) {
        this.lobby = lobby;
        this.hero = hero.id();
        name = hero.name();
        before = hero.grown();
        chooser = new Chooser(lobby.module(), Ids.hash(0, hero.id()));
        in = Chooser.main(lobby.module(), before).map(Training::ref).orElse(Ref.none());
        draft = chooser.advance(before, in).applyTo(before);
    }

    /** Whatever is left unspent is spent, since it could not be later. */
    private void confirm() {
        if (lobby.attempt(new LevelUp(hero, Chooser.between(before, chooser.everything(draft), in)))) {
            lobby.close();
        }
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        GameModule module = lobby.module();
        Sheet old = new Sheet(module, before);
        Box box = Window.open(
                pen, ui, view, ScreenLabel.REACHES_LEVEL.with(name, (old.level() + 1)), 1080, 640, lobby::close);
        Box right = box.across(0.66, 1);
        ui.button(pen, right.foot(Window.BAR), ScreenLabel.TAKE_THIS_LEVEL, true, this::confirm);
        ui.preferLast();
        classes.list(
                pen,
                ui,
                box.across(0, 0.26),
                module.all(Kind.CLASS).entrySet().stream()
                        .filter(each -> old.atRest().levelIn(each.getKey()) > 0
                                || module.manifest().enlistment().permits(each.getKey(), each.getValue()))
                        .sorted(Comparator.comparingInt(each -> -old.atRest().levelIn(each.getKey())))
                        .map(each -> line(each.getKey(), each.getValue(), old))
                        .toList());
        Box middle = box.across(0.26, 0.66);
        Window.tabs(
                pen,
                ui,
                middle.top(Window.BAR),
                List.of(ScreenLabel.FEATS, ScreenLabel.SKILLS, ScreenLabel.SPELLS),
                tab,
                index -> {
                    tab = index;
                    picks.rewind();
                });
        Picks open = new Picks(module, before, draft, changed -> draft = changed, lobby::say);
        picks.list(
                pen,
                ui,
                middle.under(Window.BAR_AND_GAP),
                tab == 0 ? Lists.both(open.raises(), open.feats()) : tab == 1 ? open.skills() : open.spells());
        Box panes = right.over(Window.BAR_AND_GAP);
        details.details(
                pen,
                ui,
                panes.top(panes.height() / 2 - 4),
                Text.concat(ScreenLabel.CHOOSE_A_CLASS, "\n", ScreenLabel.FEATS_SKILLS_AND_SPELLS));
        gains.draw(pen, ui, panes.foot(panes.height() / 2 - 4), summary(old));
    }

    private Row line(Ref<CharacterClass> ref, CharacterClass option, Sheet old) {
        Optional<Text> refusal = LevelUp.unavailable(lobby.world(), hero, ref);
        return Row.of(option.shownName(), Text.of(Integer.toString(old.atRest().levelIn(ref) + 1)))
                .showing(Placeholder.or(lobby.module(), option.token()))
                .styled(ref.equals(in) ? Row.Style.CHOSEN : refusal.isPresent() ? Row.Style.DIM : Row.Style.PLAIN)
                .telling(() -> Text.concat(
                        option.shownName(),
                        "\n",
                        option.description(),
                        refusal.map(reason -> Text.concat("\n– ", reason)).orElse(Text.NONE)))
                .doing(() -> refusal.ifPresentOrElse(lobby::say, () -> {
                    in = ref;
                    draft = chooser.advance(before, ref).applyTo(before);
                }));
    }

    private Text summary(Sheet old) {
        GameModule module = lobby.module();
        Sheet next = new Sheet(module, draft);
        Advance advance = Chooser.between(before, draft, in);
        return Text.concat(
                ScreenLabel.THIS_LEVEL_GIVES,
                "\n",
                Stream.of(
                                Stream.of(
                                                Creature.Figure.HIT_POINTS,
                                                Creature.Figure.BASE_ATTACK,
                                                Creature.Figure.FORTITUDE,
                                                Creature.Figure.REFLEX,
                                                Creature.Figure.WILL)
                                        .filter(figure -> StatBlock.figure(next, figure)
                                                        .total()
                                                != StatBlock.figure(old, figure).total())
                                        .map(figure -> ScreenLabel.TO.with(
                                                Words.label(figure),
                                                StatBlock.figure(old, figure).total(),
                                                StatBlock.figure(next, figure).total())),
                                module.find(Kind.CLASS, in).stream()
                                        .flatMap(found -> found.features().stream())
                                        .filter(feature ->
                                                feature.level() == next.atRest().levelIn(in))
                                        .map(CharacterClass.Feature::name)
                                        .map(Text::of),
                                advance.raises().stream().map(Text::label),
                                advance.feats().stream().map(pick -> module.shownName(Feat.class, pick.feat())),
                                advance.traits().stream().map(ref -> module.shownName(Trait.class, ref)),
                                advance.spells().stream().map(ref -> module.shownName(Spell.class, ref)),
                                advance.skills().stream()
                                        .map(each -> Text.concat(
                                                module.shownName(Skill.class, each.skill()),
                                                " ",
                                                Words.signed(each.ranks()))))
                        .flatMap(lines -> lines)
                        .filter(line -> !line.isBlank())
                        .map(line -> Text.concat("+ ", line))
                        .collect(Text.joining("\n")));
    }
}
