package delvekit.model.rules;

import delvekit.model.content.Visual;
import delvekit.model.core.Rgb;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Builtin;
import delvekit.model.script.Parameter;
import delvekit.model.state.Scene;
import java.util.List;
import java.util.Optional;

/** The commands that only stage a scene. They change nothing that the rules read. */
record Directions(Play play) {
    private static final double LONGEST_SECONDS = 30;

    /** Says whether it was one of these. */
    boolean give(Builtin.Use use) {
        Progress progress = play.world().progress();
        Cast cast = new Cast(play.world());
        switch (use.builtin()) {
            case EFFECT -> {
                Visual usual = Schema.defaults(Visual.class);
                String color = use.get(Parameter.COLOUR).replace("#", "");
                play.emit(new Event.Shown(
                        new Visual(
                                Deeds.entry(play.world(), use, Parameter.PRESET, Kind.PRESET),
                                color.isEmpty() ? usual.color() : Rgb.parse("#" + color),
                                false),
                        cast.place(use.get(Parameter.PLACE))));
            }
            case SOUND -> play.emit(new Event.Sounded(Deeds.entry(play.world(), use, Parameter.SOUND, Kind.SOUND)));
            case MUSIC ->
                progress.setSaga(
                        progress.saga().withMusic(Deeds.entry(play.world(), use, Parameter.SOUND, Kind.SOUND)));
            case CAMERA ->
                stage(
                        progress.scene()
                                .withFocus(Optional.of(use.get(Parameter.PLACE))
                                        .filter(place -> !place.isEmpty())
                                        .map(cast::middleOf)),
                        0.6);
            case WAIT -> play.emit(new Event.Staged(progress.scene(), Math.min(LONGEST_SECONDS, use.number(0))));
            case FADE_OUT, FADE_IN ->
                stage(progress.scene().withDark(use.builtin() == Builtin.FADE_OUT), use.number(0.8));
            case SLIDE ->
                stage(progress.scene().withSlide(Deeds.entry(play.world(), use, Parameter.PICTURE, Kind.PICTURE)), 0);
            case BARK ->
                cast.some(use.get(Parameter.WHO))
                        .forEach(actor -> play.emit(new Event.Barked(actor.id(), use.get(Parameter.TEXT))));
            case CLEAR_BLOOD ->
                play.world().site().setTraces(play.world().traces().withStains(List.of()));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void stage(Scene next, double seconds) {
        Progress progress = play.world().progress();
        progress.setScene(next);
        play.emit(new Event.Staged(progress.scene(), Math.min(LONGEST_SECONDS, seconds)));
    }
}
