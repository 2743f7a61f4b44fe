package delvekit.runtime.hud;

import delvekit.model.content.Faction;
import delvekit.model.content.Quest;
import delvekit.model.content.Realm;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Journal;
import delvekit.model.rules.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The party's quests under their storylines, with the chosen one's story so far. */
public final class JournalPanel {
    private static final double ROW = 26;
    private static final double LIST = 290;

    /** @param quest unset for a heading */
    private record Row(String text, String aside, Ref<Quest> quest) {}

    private boolean open;
    private int chosen;

    public boolean isOpen() {
        return open;
    }

    public void setOpen(boolean now) {
        open = now;
        chosen = 0;
    }

    public void step(int by) {
        chosen += by;
    }

    /** The storyline that moved last comes first. */
    private static List<Row> rows(World world) {
        GameModule module = world.module();
        Journal journal = new Journal(world);
        List<Row> rows = new ArrayList<>();
        journal.quests().stream()
                .collect(Collectors.groupingBy(
                        quest -> module.find(Kind.QUEST, quest).orElseThrow().storyline(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((storyline, quests) -> {
                    rows.add(module.find(Kind.STORYLINE, storyline)
                            .map(found -> new Row(
                                    found.name(),
                                    journal.done(storyline) + " / "
                                            + journal.needed(storyline).size(),
                                    Ref.none()))
                            .orElse(new Row("Other quests", "", Ref.none())));
                    quests.forEach(quest -> rows.add(new Row(
                            module.of(Quest.class, quest),
                            switch (journal.ending(quest)) {
                                case DONE -> "Done";
                                case FAILED -> "Failed";
                                case GOES_ON -> "";
                            },
                            quest)));
                });
        module.findAll(Kind.REGION, world.progress().saga().achieved())
                .forEach(region -> rows.add(new Row(region.title(), "Achievement", Ref.none())));
        return rows;
    }

    void draw(Pen pen, Ui ui, Frame frame, World world) {
        Box box = Box.around(
                frame.width() / 2,
                frame.height() * 0.45,
                Math.min(860, frame.width() - 40),
                Math.min(480, frame.height() - 150));
        ui.panel(pen, box);
        pen.box(box.inset(1), 8).fill(Look.PANEL);
        pen.text("Journal", box.x() + 18, box.y() + 26, Look.HEADING, Pen.Align.LEFT, Look.GOLD);
        ui.button(pen, new Box(box.right() - 112, box.y() + 12, 100, 28), "Close (J)", true, () -> open = false);
        List<Row> rows = rows(world);
        List<Row> quests = rows.stream().filter(row -> row.quest().isSet()).toList();
        if (quests.isEmpty()) {
            pen.text(
                    "The party has no quests yet.",
                    box.centreX(),
                    box.centreY(),
                    Look.SPEECH,
                    Pen.Align.CENTRE,
                    Look.MUTED);
            return;
        }
        chosen = Math.max(0, Math.min(quests.size() - 1, chosen));
        int fit = (int) ((box.height() - 62) / ROW);
        int first = Math.max(0, Math.min(rows.size() - fit, rows.indexOf(quests.get(chosen)) - fit / 2));
        for (int i = first; i < Math.min(rows.size(), first + fit); i++) {
            Row row = rows.get(i);
            boolean quest = row.quest().isSet();
            Box place = new Box(box.x() + 10, box.y() + 52 + (i - first) * ROW, LIST, ROW - 2);
            if (quest && (ui.region(place, "", () -> chosen = quests.indexOf(row)) || row.equals(quests.get(chosen)))) {
                pen.box(place, 5).fill(Look.RAISED);
            }
            Pen.Type type = quest ? Look.BODY : Look.STRONG;
            pen.text(
                    pen.shortened(row.text(), LIST - 40 - pen.width(row.aside(), Look.SMALL), type),
                    place.x() + (quest ? 20 : 8),
                    place.centreY(),
                    type,
                    Pen.Align.LEFT,
                    !quest ? Look.GOLD : row.aside().isEmpty() ? Look.TEXT : Look.MUTED);
            pen.text(row.aside(), place.right() - 8, place.centreY(), Look.SMALL, Pen.Align.RIGHT, Look.MUTED);
        }
        pen.tile(new Box(box.x() + LIST + 20, box.y() + 52, 1, box.height() - 68), Look.BORDER);
        tell(
                pen,
                world,
                quests.get(chosen).quest(),
                new Box(box.x() + LIST + 38, box.y() + 54, box.width() - LIST - 56, box.height() - 70));
    }

    /** The latest stage comes first, so that it is the oldest that a full page leaves out. */
    private static void tell(Pen pen, World world, Ref<Quest> ref, Box page) {
        GameModule module = world.module();
        Quest quest = module.find(Kind.QUEST, ref).orElseThrow();
        String setting = Stream.concat(
                        module.find(Kind.STORYLINE, quest.storyline()).stream()
                                .flatMap(line -> Stream.concat(
                                        module.find(Kind.REGION, line.region()).map(Realm::name).stream(),
                                        module.find(Kind.FACTION, line.faction()).map(Faction::name).stream())),
                        Stream.of("Optional").filter(unused -> quest.optional()))
                .collect(Collectors.joining(" · "));
        double y = write(pen, page, page.y(), quest.name(), Look.HEADING, Look.TEXT);
        y = write(pen, page, y, setting, Look.SMALL, Look.GOLD);
        y = write(pen, page, y, quest.description(), Look.BODY, Look.MUTED);
        List<Quest.Stage> stages = new Journal(world).stages(ref);
        for (int i = stages.size() - 1; i >= 0; i--) {
            boolean latest = i == stages.size() - 1;
            y = write(
                    pen,
                    page,
                    y,
                    stages.get(i).journal(),
                    latest ? Look.SPEECH : Look.BODY,
                    latest ? Look.TEXT : Look.MUTED);
        }
    }

    private static double write(Pen pen, Box page, double y, String text, Pen.Type type, Ink ink) {
        double bottom = y + pen.height(text, page.width(), type);
        if (bottom <= page.bottom()) {
            pen.paragraph(text, new Box(page.x(), y, page.width(), 0), type, ink);
        }
        return text.isBlank() ? y : bottom + 12;
    }
}
