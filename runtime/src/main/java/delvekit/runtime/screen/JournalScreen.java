package delvekit.runtime.screen;

import delvekit.model.content.Faction;
import delvekit.model.content.Quest;
import delvekit.model.content.Realm;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Journal;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Prose;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The party's quests under their storylines, with the chosen one's story so far. */
public final class JournalScreen implements Screen {
    private final Lobby lobby;
    private final Rows rows = new Rows();
    private final Prose story = new Prose();

    public JournalScreen(Lobby lobby) {
        this.lobby = lobby;
    }

    /** The storyline that moved last comes first. */
    private List<Row> lines(Journal journal) {
        GameModule module = lobby.module();
        List<Row> lines = new ArrayList<>();
        journal.quests().stream()
                .collect(Collectors.groupingBy(
                        quest -> module.find(Kind.QUEST, quest).orElseThrow().storyline(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((storyline, quests) -> {
                    lines.add(module.find(Kind.STORYLINE, storyline)
                            .map(found -> Row.heading(
                                    found.shownName(),
                                    Text.concat(
                                            journal.done(storyline),
                                            " / ",
                                            journal.needed(storyline).size())))
                            .orElse(Row.heading(ScreenLabel.OTHER_QUESTS, Text.NONE)));
                    quests.forEach(quest -> lines.add(Row.of(
                                    module.shownName(Quest.class, quest),
                                    switch (journal.ending(quest)) {
                                        case DONE -> ScreenLabel.DONE;
                                        case FAILED -> ScreenLabel.FAILED;
                                        case GOES_ON -> Text.NONE;
                                    })
                            .styled(journal.ending(quest) == Quest.Ending.GOES_ON ? Row.Style.PLAIN : Row.Style.DIM)
                            .telling(() -> tell(journal, quest))));
                });
        module.findAll(Kind.REGION, lobby.world().progress().saga().achieved())
                .forEach(region -> lines.add(Row.heading(Text.of(region.title()), ScreenLabel.ACHIEVEMENT)));
        return lines;
    }

    /** The latest stage comes first. */
    private Text tell(Journal journal, Ref<Quest> ref) {
        GameModule module = lobby.module();
        Quest quest = module.find(Kind.QUEST, ref).orElseThrow();
        Text setting = Stream.concat(
                        module.find(Kind.STORYLINE, quest.storyline()).stream()
                                .flatMap(line -> Stream.concat(
                                        module.find(Kind.REGION, line.region()).map(Realm::shownName).stream(),
                                        module.find(Kind.FACTION, line.faction()).map(Faction::shownName).stream())),
                        Stream.of(ScreenLabel.OPTIONAL).filter(unused -> quest.optional()))
                .collect(Text.joining(" · "));
        return Text.concat(
                quest.shownName(),
                "\n",
                Stream.concat(
                                Stream.of(setting, Text.of(quest.description())),
                                Lists.<Quest.Stage>changed(journal.stages(ref), Collections::reverse).stream()
                                        .map(Quest.Stage::journal)
                                        .map(Text::of))
                        .filter(text -> !text.isBlank())
                        .collect(Text.joining("\n\n")));
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Box box = Window.open(pen, ui, view, ScreenLabel.JOURNAL, 880, 520, lobby::close);
        Journal journal = new Journal(lobby.world());
        rows.list(pen, ui, box.across(0, 0.38), lines(journal));
        story.details(
                pen,
                ui,
                box.across(0.38, 1),
                journal.quests().stream()
                        .findFirst()
                        .map(quest -> tell(journal, quest))
                        .orElse(ScreenLabel.PARTY_HAS_NO_QUESTS_YET));
    }
}
