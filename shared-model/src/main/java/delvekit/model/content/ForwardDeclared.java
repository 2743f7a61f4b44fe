package delvekit.model.content;

/**
 * Stand-ins for the kinds of entry that hold effects and rules, by which an effect or a rule can refer back to one
 * without a cycle between their packages. Each is implemented by the entry's record, and by nothing else.
 */
public final class ForwardDeclared {
    private ForwardDeclared() {}

    public interface Action {}

    public interface CharacterClass {}

    public interface Condition {}

    public interface Creature {}

    public interface CreatureTemplate {}

    public interface Feat {}

    public interface GameMap {}

    public interface Race {}

    public interface Spell {}

    public interface Trait {}

    public interface Zone {}
}
