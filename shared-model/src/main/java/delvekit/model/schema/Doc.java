package delvekit.model.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How a field or a vocabulary's primitive is presented to authors. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.TYPE})
public @interface Doc {
    /** One sentence of help. */
    String value() default "";
    /** The label, where the name in code will not do. */
    String label() default "";

    String unit() default "";

    Style style() default Style.PLAIN;

    enum Style {
        PLAIN,
        /** Text that runs to several lines. */
        PROSE,
        /** A square or a thing's script name, which can be picked on a map. */
        PLACE,
        /** A group of fields that a form keeps folded away while they have their defaults. */
        FOLDED,
        /** Left out of forms: something else edits it. */
        HIDDEN,
        /** A short random id, which a form mints and never shows. */
        MINTED
    }
}
