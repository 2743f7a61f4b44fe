package delvekit.editor.map.view;

/** What can be drawn over the map. */
public enum MapOverlay {
    FOOTING("Blocked and costly squares"),
    SIGHT("Line of sight from the pointer"),
    UNREACHABLE("What cannot be reached from the start"),
    REGIONS("Trigger regions, patrols and links"),
    PLAYTEST("Party and monsters in the quick-save"),
    MINIMAP("Minimap");

    public final String label;

    MapOverlay(String label) {
        this.label = label;
    }
}
