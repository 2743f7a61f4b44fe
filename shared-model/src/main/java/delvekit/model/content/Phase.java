package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;

/** A later part of a boss's fight. */
public record Phase(
        @Doc("Announced as it begins.") String name,
        @Doc(label = "Begins") Onset onset,
        @Doc(label = "On entry") Ref<ScriptNode> node,
        @Doc("In place of the one that it had.") Ref<Behaviour> behaviour) {}
