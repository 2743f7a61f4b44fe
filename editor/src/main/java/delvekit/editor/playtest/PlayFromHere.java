package delvekit.editor.playtest;

import delvekit.editor.document.Workspace;
import delvekit.model.content.campaign.PlaytestPreset;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.PlaytestStart;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** "Play from here", and the preset that it starts with. */
public final class PlayFromHere {
    private final Workspace workspace;
    private final Handoff handoff;
    private final StringProperty preset = new SimpleStringProperty("");

    public PlayFromHere(Workspace workspace, Handoff handoff) {
        this.workspace = workspace;
        this.handoff = handoff;
    }

    /** The chosen one's id; empty for none. */
    public StringProperty preset() {
        return preset;
    }

    public List<String> presets() {
        return Lists.both(List.of(""), List.copyOf(workspace.module().ids(Kind.OUTSET)));
    }

    public String nameOf(String id) {
        return id.isEmpty()
                ? "The party as a new game has it"
                : workspace.module().of(PlaytestPreset.class, Ref.to(id));
    }

    /** @param place a map and a square, a script and a node, an encounter, or a preset itself */
    public void from(Address place) {
        GameModule module = workspace.module();
        if (place.kind().equals(Kind.OUTSET.name())) {
            preset.set(place.id());
        }
        PlaytestStart opening = new PlaytestStart(
                module,
                module.find(Kind.OUTSET, preset.get()).orElse(Schema.defaults(PlaytestPreset.class)),
                ThreadLocalRandom.current().nextInt());
        try {
            if (place.kind().equals(Kind.MAP.name()) && !place.field().isEmpty()) {
                handoff.play(opening.at(Ref.to(place.id()), Square.parse(place.field())));
            } else if (place.kind().equals(Kind.SCRIPT.name()) && !place.field().isEmpty()) {
                handoff.play(opening.at(place.field()));
            } else if (place.kind().equals(Kind.ENCOUNTER.name())) {
                handoff.play(opening.against(Ref.to(place.id())));
            } else if (place.kind().equals(Kind.OUTSET.name())) {
                handoff.play(opening.atTheStart());
            } else {
                workspace.refuse(
                        "Open a map, a conversation, an encounter or a playtest preset first. Play starts at the square under the pointer, or the node at the caret.");
            }
        } catch (BadInput unplayable) {
            workspace.refuse(unplayable.getMessage());
        }
    }
}
