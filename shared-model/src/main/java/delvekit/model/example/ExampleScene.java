package delvekit.model.example;

import delvekit.model.rules.Event;
import java.util.List;
import delvekit.model.world.World;

/** One step of an example, as it can be shown: the fight before it, what happened, and the fight after. */
public record ExampleScene(World before, List<Event> events, World after) {}
