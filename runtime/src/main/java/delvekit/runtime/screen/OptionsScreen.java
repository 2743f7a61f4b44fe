package delvekit.runtime.screen;

import delvekit.model.content.campaign.Difficulty;
import delvekit.model.content.campaign.Translation;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.SetLanguage;
import delvekit.model.rules.encounter.Handicaps;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.hud.KeyAction;
import delvekit.runtime.hud.PlayerOptions;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Sound, speed, size and language; and the keys. */
public final class OptionsScreen implements Screen {
    /** 0 is automatic. */
    private static final List<Integer> SCALES = List.of(75, 100, 0, 125, 150, 175, 200);

    private final ScreenHost host;
    private final ScrollList keys = new ScrollList();
    private int tab;
    private Optional<KeyAction> listening = Optional.empty();

    public OptionsScreen(ScreenHost host) {
        this.host = host;
    }

    private PlayerOptions options() {
        return host.model().options();
    }

    @Override
    public boolean press(String key) {
        boolean heard = listening.isPresent();
        listening
                .filter(unused -> !key.equals("ESCAPE"))
                .ifPresent(control -> host.setOptions(options().bind(control, key.equals("BACK_SPACE") ? "" : key)));
        listening = Optional.empty();
        return heard;
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = ScreenFrame.open(pen, ui, view, ScreenLabel.OPTIONS, 700, 560, host::close);
        ScreenFrame.tabs(
                pen, ui, box.top(ScreenFrame.BAR), List.of(ScreenLabel.GENERAL, ScreenLabel.KEYS), tab, chosen -> {
                    tab = chosen;
                    listening = Optional.empty();
                });
        ui.preferLast();
        if (tab == 0) {
            general(
                    pen,
                    ui,
                    box.under(ScreenFrame.BAR_AND_GAP + 6).across(0.08, 0.92).top(ScreenFrame.BAR - 2));
        } else {
            keys(pen, ui, box.under(ScreenFrame.BAR_AND_GAP));
        }
    }

    private void general(Pen pen, Ui ui, Box row) {
        PlayerOptions now = options();
        double step = ScreenFrame.BAR + 5;
        ScreenFrame.stepper(
                pen,
                ui,
                row,
                ScreenLabel.VOLUME,
                Text.concat(now.volume(), "%"),
                by -> set(now::withVolume, now.volume() + 10 * by, 0, 100));
        ScreenFrame.stepper(
                pen,
                ui,
                row.moved(0, step),
                ScreenLabel.MUSIC,
                Text.concat(now.music(), "%"),
                by -> set(now::withMusic, now.music() + 10 * by, 0, 100));
        ScreenFrame.stepper(
                pen,
                ui,
                row.moved(0, 2 * step),
                ScreenLabel.EFFECTS_AND_AMBIENCE,
                Text.concat(now.effects(), "%"),
                by -> set(now::withEffects, now.effects() + 10 * by, 0, 100));
        ScreenFrame.stepper(
                pen,
                ui,
                row.moved(0, 3 * step),
                ScreenLabel.ANIMATION_SPEED,
                Text.concat(now.speed(), "%"),
                by -> set(now::withSpeed, now.speed() + 50 * by, 50, 400));
        ScreenFrame.stepper(
                pen,
                ui,
                row.moved(0, 4 * step),
                ScreenLabel.INTERFACE_SCALE_AS_FAR_AS_WINDOW_ALLOWS,
                now.scale() == 0 ? ScreenLabel.AUTOMATIC : Text.concat(now.scale(), "%"),
                by -> host.setOptions(now.withScale(SCALES.get(
                        Math.max(0, Math.min(SCALES.size() - 1, SCALES.indexOf(now.scale()) + by))))));
        List<Ref<Translation>> languages = Lists.both(
                List.of(Ref.<Translation>none()),
                List.copyOf(host.module().all(Kind.TRANSLATION).keySet()));
        Ref<Translation> language = host.world().progress().saga().language();
        ScreenFrame.stepper(
                pen,
                ui,
                row.moved(0, 5 * step),
                ScreenLabel.LANGUAGE,
                language.isSet() ? host.module().shownName(Translation.class, language) : ScreenLabel.AS_IT_WAS_WRITTEN,
                by -> host.attempt(new SetLanguage(
                        languages.get(Math.floorMod(languages.indexOf(language) + by, languages.size())))));
        ui.toggle(
                pen,
                row.moved(0, 6.3 * step),
                now.fullScreen() ? ScreenLabel.FULL_SCREEN_ON : ScreenLabel.FULL_SCREEN_OFF,
                now.fullScreen(),
                () -> host.setOptions(now.withFullScreen(!now.fullScreen())));
        difficulty(pen, ui, row.moved(0, 7.8 * step));
    }

    /** Unlike the rest, it belongs to the game under way. */
    private void difficulty(Pen pen, Ui ui, Box row) {
        List<Map.Entry<Ref<Difficulty>, Difficulty>> all = host.module().all(Kind.DIFFICULTY).entrySet().stream()
                .sorted(Comparator.comparingInt(each -> each.getValue().rank()))
                .toList();
        if (all.isEmpty()) {
            return;
        }
        int chosen = all.stream().map(Map.Entry::getKey).toList().indexOf(Handicaps.chosen(host.world()));
        int place = chosen >= 0
                ? chosen
                : all.indexOf(Collections.min(
                        all,
                        Comparator.comparingInt(each -> Math.abs(each.getValue().rank()))));
        ScreenFrame.stepper(
                pen,
                ui,
                row,
                ScreenLabel.DIFFICULTY,
                all.get(place).getValue().shownName(),
                by -> host.attempt(new PlayerSetting.SetDifficulty(all.get(
                                Math.max(0, Math.min(all.size() - 1, place + by)))
                        .getKey())));
        pen.paragraph(
                Text.of(all.get(place).getValue().description()),
                row.moved(4, ScreenFrame.BAR_AND_GAP),
                Theme.BODY,
                Theme.MUTED);
    }

    private void set(IntFunction<PlayerOptions> wither, int value, int least, int most) {
        host.setOptions(wither.apply(Math.max(least, Math.min(most, value))));
    }

    private void keys(Pen pen, Ui ui, Box box) {
        keys.list(
                pen,
                ui,
                box.over(ScreenFrame.BAR_AND_GAP),
                Arrays.stream(KeyAction.Sort.values())
                        .flatMap(sort -> Stream.concat(
                                Stream.of(ListRow.heading(sort.title(), Text.NONE)),
                                KeyAction.of(sort).stream().map(this::line)))
                        .toList());
        long clashes = Arrays.stream(KeyAction.values())
                .filter(control -> !options().conflicts(control).isEmpty())
                .count();
        pen.text(
                clashes == 0 ? ScreenLabel.CHOOSE_LINE_AND_THEN_PRESS : ScreenLabel.ACTIONS_SHARE_KEYS.with(clashes),
                box.x() + 4,
                box.foot(ScreenFrame.BAR).centreY(),
                Theme.BODY,
                Pen.Align.LEFT,
                clashes == 0 ? Theme.MUTED : Theme.HARM);
        ui.button(
                pen,
                box.foot(ScreenFrame.BAR).across(0.72, 1),
                ScreenLabel.RESTORE_USUAL_KEYS,
                true,
                () -> host.setOptions(options().withKeys(List.of())));
    }

    private ListRow line(KeyAction control) {
        List<KeyAction> conflicts = options().conflicts(control);
        Text caps = options().keysOf(control).stream()
                .map(PlayerOptions::cap)
                .map(Text::of)
                .collect(Text.joining(", "));
        return (listening.equals(Optional.of(control))
                        ? ListRow.of(control.label(), ScreenLabel.PRESS_A_KEY).styled(ListRow.Style.CHOSEN)
                        : conflicts.isEmpty()
                                ? ListRow.of(control.label(), caps.isEmpty() ? ScreenLabel.NO_KEY : caps)
                                : ListRow.of(
                                                control.label(),
                                                Text.concat(
                                                        caps,
                                                        "  ·  ",
                                                        ScreenLabel.ALSO.with(conflicts.stream()
                                                                .map(KeyAction::label)
                                                                .collect(Text.joining(", ")))))
                                        .styled(ListRow.Style.WRONG))
                .doing(() -> listening = Optional.of(control));
    }
}
