package delvekit.runtime.screen;

import delvekit.model.content.Skill;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.creation.AutoChooser;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.LevelUp;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.LevelChoices;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Ui;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One more level. It opens with everything chosen to suit, and any of it can be changed. */
final class LevelUpScreen implements Screen {
    private final ScreenHost host;
    private final String hero;
    private final String name;
    private final Creature before;
    private final AutoChooser chooser;
    private final ScrollList classes = new ScrollList();
    private final ScrollList picks = new ScrollList();
    private final TextPanel details = new TextPanel();
    private final TextPanel gains = new TextPanel();
    private Ref<CharacterClass> in;
    private Creature draft;
    private int tab;

    LevelUpScreen(ScreenHost host, Actor hero) {
        this.host = host;
        this.hero = hero.id();
        name = hero.name();
        before = hero.grown();
        chooser = new AutoChooser(host.module(), Ids.hash(0, hero.id()));
        in = AutoChooser.main(host.module(), before).map(ClassLevels::ref).orElse(Ref.none());
        draft = chooser.advance(before, in).applyTo(before);
    }

    /** Whatever is left unspent is spent, since it could not be later. */
    private void confirm() {
        if (host.attempt(new LevelUp(hero, AutoChooser.between(before, chooser.everything(before, draft), in)))) {
            host.close();
        }
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        GameModule module = host.module();
        CreatureSheet old = new CreatureSheet(module, before);
        Box box = ScreenFrame.open(
                pen, ui, view, ScreenLabel.REACHES_LEVEL.with(name, (old.level() + 1)), 1080, 640, host::close);
        Box right = box.across(0.66, 1);
        ui.button(pen, right.foot(ScreenFrame.BAR), ScreenLabel.TAKE_THIS_LEVEL, true, this::confirm);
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
        ScreenFrame.tabs(
                pen,
                ui,
                middle.top(ScreenFrame.BAR),
                List.of(ScreenLabel.FEATS, ScreenLabel.SKILLS, ScreenLabel.SPELLS, ScreenLabel.FEATURES),
                tab,
                index -> {
                    tab = index;
                    picks.rewind();
                });
        PickRows open = new PickRows(module, before, draft, changed -> draft = changed, host::say);
        picks.list(
                pen,
                ui,
                middle.under(ScreenFrame.BAR_AND_GAP),
                tab == 0
                        ? Lists.both(open.raises(), open.feats())
                        : tab == 1
                                ? open.skills()
                                : tab == 3
                                        ? ClassText.features(new CreatureSheet(module, draft), in)
                                        : open.spells(host.world()
                                                .actor(hero)
                                                .map(actor -> actor.creature().spells())
                                                .orElse(List.of())));
        Box panes = right.over(ScreenFrame.BAR_AND_GAP);
        details.details(
                pen,
                ui,
                panes.top(panes.height() / 2 - 4),
                Text.concat(ScreenLabel.CHOOSE_A_CLASS, "\n", ScreenLabel.FEATS_SKILLS_AND_SPELLS));
        gains.draw(pen, ui, panes.foot(panes.height() / 2 - 4), summary(old));
    }

    private ListRow line(Ref<CharacterClass> ref, CharacterClass option, CreatureSheet old) {
        Optional<Text> refusal = LevelUp.unavailable(host.world(), hero, ref);
        return ListRow.of(
                        option.shownName(),
                        Text.of(Integer.toString(old.atRest().levelIn(ref) + 1)))
                .showing(MissingPicture.or(host.module(), option.token()))
                .styled(
                        ref.equals(in)
                                ? ListRow.Style.CHOSEN
                                : refusal.isPresent() ? ListRow.Style.DIM : ListRow.Style.PLAIN)
                .telling(() -> ClassText.of(old, option, old.atRest().levelIn(ref) + 1))
                .doing(() -> refusal.ifPresentOrElse(host::say, () -> {
                    in = ref;
                    draft = chooser.advance(before, ref).applyTo(before);
                }));
    }

    private Text summary(CreatureSheet old) {
        GameModule module = host.module();
        CreatureSheet next = new CreatureSheet(module, draft);
        LevelChoices advance = AutoChooser.between(before, draft, in);
        return Text.concat(
                ScreenLabel.THIS_LEVEL_GIVES,
                "\n",
                Stream.of(
                                Stream.of(
                                                PublishedStat.HIT_POINTS,
                                                PublishedStat.BASE_ATTACK,
                                                PublishedStat.FORTITUDE,
                                                PublishedStat.REFLEX,
                                                PublishedStat.WILL)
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
