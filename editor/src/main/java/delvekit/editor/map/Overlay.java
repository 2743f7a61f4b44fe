package delvekit.editor.map;

/** What can be drawn over the map. */
enum Overlay {
    FOOTING("Blocked and costly squares"),
    SIGHT("Line of sight from the pointer"),
    UNREACHABLE("What cannot be reached from the start"),
    REGIONS("Trigger regions, patrols and links"),
    PLAYTEST("Party and monsters in the quick-save"),
    MINIMAP("Minimap");

    final String label;

    Overlay(String label) {
        this.label = label;
    }
}
