package delvekit.model.content.creature;

import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;

/** A later part of a boss's fight. */
public record BossPhase(
        @Doc("Announced as it begins.") String name,
        @Doc(label = "Begins") PhaseTrigger onset,
        @Doc(label = "On entry") Ref<ScriptNode> node,
        @Doc("In place of the one that it had.") Ref<Behaviour> behaviour) {}
