package delvekit.runtime.scene;

import delvekit.model.content.scenery.Weather;
import delvekit.model.grid.Area;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;

/** Rain, snow and fog, drawn over the map. Each drop's place follows from its number and the time, so nothing is kept. */
public final class WeatherLayer {
    private static final Ink RAIN = Ink.of(0xcfe0ff).faded(0.4);
    private static final Ink MIST = Ink.of(0xdfe4ea);

    private WeatherLayer() {}

    public static boolean moves(Weather weather) {
        return weather == Weather.RAIN || weather == Weather.STORM || weather == Weather.SNOW;
    }

    public static void draw(Pen pen, Camera camera, Area map, Weather weather, double now) {
        Box sky = camera.box(map).within(new Box(0, 0, camera.width(), camera.height()));
        if (weather == Weather.FOG) {
            pen.tile(sky, MIST.faded(0.3));
        }
        int drops = !moves(weather)
                ? 0
                : (int) (camera.width() * camera.height() / (weather == Weather.STORM ? 2500 : 5000));
        for (int i = 0; i < drops; i++) {
            double pace = 0.7 + 0.6 * scatter(i, 3);
            double fallen = now * pace * (weather == Weather.SNOW ? 50 : 700);
            double sway = weather == Weather.SNOW ? 14 * Math.sin(now * pace + i) : 0;
            double x = wrapped(scatter(i, 1) * camera.width() + sway + camera.screenX(0), camera.width());
            double y = wrapped(scatter(i, 2) * camera.height() + fallen + camera.screenY(0), camera.height());
            if (sky.contains(x, y) && weather == Weather.SNOW) {
                pen.circle(x, y, 1.2 + 1.4 * pace).fill(Ink.WHITE.faded(0.8));
            } else if (sky.contains(x, y)) {
                pen.tile(new Box(x, y, 1.2, 16 * pace), RAIN);
            }
        }
    }

    private static double wrapped(double value, double size) {
        return value - size * Math.floor(value / size);
    }

    /** From 0 up to 1. */
    private static double scatter(int drop, int purpose) {
        return wrapped(Math.sin(drop * 12.9898 + purpose * 78.233) * 43758.5453, 1);
    }
}
