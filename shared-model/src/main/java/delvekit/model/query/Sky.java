package delvekit.model.query;

import delvekit.model.content.scenery.Atmosphere;
import delvekit.model.content.scenery.Weather;
import delvekit.model.core.Rgb;
import delvekit.model.world.World;

/** The light and the weather where the party is. */
public final class Sky {
    private static final Rgb NIGHT = new Rgb(0x4c5688);
    private static final Rgb LOW_SUN = new Rgb(0xf0b890);

    private Sky() {}

    public static Weather weather(World world) {
        Atmosphere here = world.map().atmosphere();
        return here.outdoors() ? world.progress().saga().weather().orElse(here.weather()) : Weather.CLEAR;
    }

    /** It changes on the hour, since the ground is drawn afresh each time that it does. */
    public static Rgb ambient(World world) {
        Rgb own = world.map().ambient();
        return world.map().atmosphere().outdoors()
                ? times(
                        times(own, daylight(GameTime.hour(world))),
                        weather(world).light())
                : own;
    }

    private static Rgb daylight(int hour) {
        return switch (hour) {
            case 5, 20 -> NIGHT.mix(LOW_SUN, 0.4);
            case 6, 19 -> LOW_SUN;
            case 7, 18 -> LOW_SUN.mix(Rgb.WHITE, 0.6);
            default -> hour > 7 && hour < 18 ? Rgb.WHITE : NIGHT;
        };
    }

    private static Rgb times(Rgb one, Rgb other) {
        return Rgb.of(one.red() * other.red(), one.green() * other.green(), one.blue() * other.blue());
    }
}
