package delvekit.runtime.screen;

import delvekit.model.content.creature.Faction;
import delvekit.model.content.story.Quest;
import delvekit.model.content.story.WorldRegion;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Journal;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The party's quests under their storylines, with the chosen one's story so far. */
public final class JournalScreen implements Screen {
    private final ScreenHost host;
    private final ScrollList rows = new ScrollList();
    private final TextPanel story = new TextPanel();

    public JournalScreen(ScreenHost host) {
        this.host = host;
    }

    /** The storyline that moved last comes first. */
    private List<ListRow> lines(Journal journal) {
        GameModule module = host.module();
        List<ListRow> lines = new ArrayList<>();
        journal.quests().stream()
                .collect(Collectors.groupingBy(
                        quest -> module.find(Kind.QUEST, quest).orElseThrow().storyline(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((storyline, quests) -> {
                    lines.add(module.find(Kind.STORYLINE, storyline)
                            .map(found -> ListRow.heading(
                                    found.shownName(),
                                    Text.concat(
                                            journal.done(storyline),
                                            " / ",
                                            journal.needed(storyline).size())))
                            .orElse(ListRow.heading(ScreenLabel.OTHER_QUESTS, Text.NONE)));
                    quests.forEach(quest -> lines.add(ListRow.of(
                                    module.shownName(Quest.class, quest),
                                    switch (journal.ending(quest)) {
                                        case DONE -> ScreenLabel.DONE;
                                        case FAILED -> ScreenLabel.FAILED;
                                        case GOES_ON -> Text.NONE;
                                    })
                            .styled(
                                    journal.ending(quest) == Quest.Ending.GOES_ON
                                            ? ListRow.Style.PLAIN
                                            : ListRow.Style.DIM)
                            .telling(() -> tell(journal, quest))));
                });
        module.findAll(Kind.REGION, host.world().progress().saga().achieved())
                .forEach(region -> lines.add(ListRow.heading(Text.of(region.title()), ScreenLabel.ACHIEVEMENT)));
        return lines;
    }

    /** The latest stage comes first. */
    private Text tell(Journal journal, Ref<Quest> ref) {
        GameModule module = host.module();
        Quest quest = module.find(Kind.QUEST, ref).orElseThrow();
        Text setting = Stream.concat(
                        module.find(Kind.STORYLINE, quest.storyline()).stream()
                                .flatMap(line -> Stream.concat(
                                        module.find(Kind.REGION, line.region()).map(WorldRegion::shownName).stream(),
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
        Box box = ScreenFrame.open(pen, ui, view, ScreenLabel.JOURNAL, 880, 520, host::close);
        Journal journal = new Journal(host.world());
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
