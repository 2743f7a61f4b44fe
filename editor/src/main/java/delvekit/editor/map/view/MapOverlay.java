package delvekit.editor.map.view;

/** What can be drawn over the map. */
public enum MapOverlay {
    EDGES("Walls and openings as the rules have them"),
    FOOTING("Blocked and costly squares"),
    SIGHT("Line of sight from the pointer"),
    UNREACHABLE("What cannot be reached from the start"),
    REGIONS("Trigger regions, patrols and links"),
    PLAYTEST("Party and monsters in the quick-save"),
    ROOFS("Roofs"),
    BELOW("The floor below"),
    WORK_LIGHT("Work light"),
    MINIMAP("Minimap");

    public final String label;

    MapOverlay(String label) {
        this.label = label;
    }
}
