package delvekit.model.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A method that changes a world, or gives out the means to. Only the rules and the engine may call one. */
@Target(ElementType.METHOD)
public @interface Mutator {}
