package delvekit.runtime.effects;

import delvekit.model.grid.Spot;

/** One flight, from the caster or from the last link of a chain. */
public record Leg(Spot from, Spot to) {}
