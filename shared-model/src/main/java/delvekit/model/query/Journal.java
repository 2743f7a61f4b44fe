package delvekit.model.query;

import delvekit.model.content.story.Quest;
import delvekit.model.content.story.Storyline;
import delvekit.model.content.story.WorldRegion;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.state.CampaignState;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How the party's quests stand. */
public record Journal(World world) {
    /** Those begun, the one that moved last first. */
    public List<Ref<Quest>> quests() {
        return Lists.<Ref<Quest>>changed(
                world.progress().saga().quests().stream()
                        .map(CampaignState.Begun::quest)
                        .filter(quest -> !stages(quest).isEmpty())
                        .toList(),
                Collections::reverse);
    }

    /** Those reached, the latest last. One that has since been deleted is passed over. */
    public List<Quest.Stage> stages(Ref<Quest> quest) {
        List<Quest.Stage> all =
                world.module().find(Kind.QUEST, quest).map(Quest::stages).orElse(List.of());
        List<Quest.Stage> reached = new ArrayList<>();
        for (var begun : world.progress().saga().quests()) {
            for (String id : begun.quest().equals(quest) ? begun.stages() : List.<String>of()) {
                Lists.first(all, stage -> stage.identity().equals(id)).ifPresent(reached::add);
            }
        }
        return reached;
    }

    public Optional<Quest.Stage> latest(Ref<Quest> quest) {
        return stages(quest).stream().reduce((first, last) -> last);
    }

    public Quest.Ending ending(Ref<Quest> quest) {
        return latest(quest).map(Quest.Stage::ending).orElse(Quest.Ending.GOES_ON);
    }

    /** The quests that a storyline cannot be finished without. */
    public List<Ref<Quest>> needed(Ref<Storyline> storyline) {
        return world.module().all(Kind.QUEST).entrySet().stream()
                .filter(each -> each.getValue().storyline().equals(storyline)
                        && !each.getValue().optional())
                .map(Map.Entry::getKey)
                .toList();
    }

    public long done(Ref<Storyline> storyline) {
        return needed(storyline).stream()
                .filter(quest -> ending(quest) == Quest.Ending.DONE)
                .count();
    }

    public boolean isFinished(Ref<WorldRegion> region) {
        List<Ref<Storyline>> all = world.module().all(Kind.STORYLINE).entrySet().stream()
                .filter(each -> each.getValue().region().equals(region))
                .map(Map.Entry::getKey)
                .toList();
        return all.stream().anyMatch(storyline -> done(storyline) > 0)
                && all.stream()
                        .allMatch(storyline ->
                                done(storyline) == needed(storyline).size());
    }
}
