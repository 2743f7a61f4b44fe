package delvekit.model.rules.story;

import delvekit.model.content.scenery.Weather;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.core.Rgb;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.schema.Schema;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import delvekit.model.state.ScriptScene;
import delvekit.model.world.GameProgress;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The commands that only stage a scene. They change nothing that the rules read. */
record CutsceneCommands(Resolution resolution) {
    private static final double LONGEST_SECONDS = 30;

    /** Says whether it was one of these. */
    boolean give(Builtin.Use use) {
        GameProgress progress = resolution.world().progress();
        ScriptTargets targets = new ScriptTargets(resolution.world());
        switch (use.builtin()) {
            case EFFECT -> {
                SpellLook usual = Schema.defaults(SpellLook.class);
                String color = use.get(Parameter.COLOUR).replace("#", "");
                resolution.emit(new Event.Shown(
                        new SpellLook(
                                StateCommands.entry(resolution.world(), use, Parameter.PRESET, Kind.PRESET),
                                color.isEmpty() ? usual.color() : Rgb.parse("#" + color),
                                false),
                        targets.place(use.get(Parameter.PLACE))));
            }
            case SOUND ->
                resolution.emit(
                        new Event.Sounded(StateCommands.entry(resolution.world(), use, Parameter.SOUND, Kind.SOUND)));
            case MUSIC ->
                progress.setSaga(progress.saga()
                        .withMusic(StateCommands.entry(resolution.world(), use, Parameter.SOUND, Kind.SOUND)));
            case CAMERA ->
                stage(
                        progress.scene()
                                .withFocus(Optional.of(use.get(Parameter.PLACE))
                                        .filter(place -> !place.isEmpty())
                                        .map(targets::middleOf)),
                        0.6);
            case WAIT -> resolution.emit(new Event.Staged(progress.scene(), Math.min(LONGEST_SECONDS, use.number(0))));
            case FADE_OUT, FADE_IN ->
                stage(progress.scene().withDark(use.builtin() == Builtin.FADE_OUT), use.number(0.8));
            case SLIDE ->
                stage(
                        progress.scene()
                                .withSlide(
                                        StateCommands.entry(resolution.world(), use, Parameter.PICTURE, Kind.PICTURE)),
                        0);
            case BARK ->
                targets.some(use.get(Parameter.WHO))
                        .forEach(actor -> resolution.emit(new Event.Barked(actor.id(), use.get(Parameter.TEXT))));
            case WEATHER ->
                progress.setSaga(progress.saga()
                        .withWeather(Optional.of(use.get(Parameter.WEATHER))
                                .filter(word -> !word.isEmpty())
                                .map(word -> Weather.valueOf(word.toUpperCase(Locale.ROOT)))));
            case CLEAR_BLOOD ->
                resolution.world().site().setTraces(resolution.world().traces().withStains(List.of()));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void stage(ScriptScene next, double seconds) {
        GameProgress progress = resolution.world().progress();
        progress.setScene(next);
        resolution.emit(new Event.Staged(progress.scene(), Math.min(LONGEST_SECONDS, seconds)));
    }
}
