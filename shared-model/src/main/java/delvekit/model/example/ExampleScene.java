package delvekit.model.example;

import delvekit.model.rules.Event;
import delvekit.model.world.World;
import java.util.List;

/** One step of an example, as it can be shown: the fight before it, what happened, and the fight after. */
public record ExampleScene(World before, List<Event> events, World after) {}
