package delvekit.runtime.effects;

/** One flight, from the caster or from the last link of a chain. */
public record Leg(Spot from, Spot to) {}
