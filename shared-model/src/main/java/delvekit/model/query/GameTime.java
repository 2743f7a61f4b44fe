package delvekit.model.query;

import delvekit.model.grid.Square;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Locale;

/** The day and the hour. */
public final class GameTime {
    public static final int ROUNDS_A_MINUTE = 10;

    private static final int MINUTES_A_DAY = 24 * 60;

    private GameTime() {}

    /** Since the game began. */
    public static int minutes(World world) {
        return world.progress().expedition().rounds() / ROUNDS_A_MINUTE;
    }

    private static int sinceFirstMidnight(World world) {
        return minutes(world) + 60 * world.module().manifest().startHour();
    }

    /** From 1. */
    public static int day(World world) {
        return 1 + sinceFirstMidnight(world) / MINUTES_A_DAY;
    }

    public static int hour(World world) {
        return sinceFirstMidnight(world) % MINUTES_A_DAY / 60;
    }

    public static Text reading(World world) {
        return LogLine.DAY.with(
                day(world), String.format(Locale.ROOT, "%02d:%02d", hour(world), sinceFirstMidnight(world) % 60));
    }

    /** To cross a square of an overland map; 0 on any other. */
    public static int minutesOver(World world, Square square) {
        return world.map().overland().minutes() * Math.max(1, world.ground().cost(square));
    }
}
