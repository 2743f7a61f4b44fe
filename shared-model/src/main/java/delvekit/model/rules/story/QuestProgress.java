package delvekit.model.rules.story;

import delvekit.model.content.story.Quest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.Journal;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.ExperienceAwards;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.state.CampaignState;
import delvekit.model.text.LogLine;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** Moves quests on, with their rewards and achievements. */
public final class QuestProgress {
    private QuestProgress() {}

    /** A stage that has been reached before changes nothing, so a conversation can be had again. */
    static void advance(Resolution resolution, Ref<Quest> ref, String word) {
        World world = resolution.world();
        GameProgress progress = world.progress();
        Quest quest = world.module().find(Kind.QUEST, ref).orElseThrow(() -> new BadInput("No quest is named."));
        Quest.Stage stage = quest.stage(word)
                .orElseThrow(() -> new BadInput("The quest " + quest.name() + " has no stage \"" + word + "\"."));
        Journal journal = new Journal(world);
        List<String> before = progress.saga().quests().stream()
                .filter(begun -> begun.quest().equals(ref))
                .flatMap(begun -> begun.stages().stream())
                .toList();
        if (before.contains(stage.identity())
                || (journal.ending(ref) != Quest.Ending.GOES_ON && stage.ending() == Quest.Ending.GOES_ON)) {
            return;
        }
        progress.setSaga(progress.saga()
                .withQuests(Lists.plus(
                        Lists.without(
                                progress.saga().quests(), begun -> begun.quest().equals(ref)),
                        new CampaignState.Begun(ref, Lists.plus(before, stage.identity())))));
        resolution.emit(new Event.Announced(
                switch (stage.ending()) {
                    case GOES_ON ->
                        before.isEmpty()
                                ? LogLine.NEW_QUEST.with(quest.shownName())
                                : LogLine.QUEST_UPDATED.with(quest.shownName());
                    case DONE -> LogLine.QUEST_DONE.with(quest.shownName());
                    case FAILED -> LogLine.QUEST_FAILED.with(quest.shownName());
                }));
        ExperienceAwards.give(resolution, hero -> stage.experience());
        PartyPack.giveGold(resolution, stage.gold());
        stage.items().stream()
                .filter(stack -> world.module().find(Kind.ITEM, stack.item()).isPresent())
                .forEach(stack -> PartyPack.give(resolution, stack.item(), stack.count()));
        world.module().all(Kind.REGION).forEach((region, realm) -> {
            if (!progress.saga().achieved().contains(region) && journal.isFinished(region)) {
                progress.setSaga(
                        progress.saga().withAchieved(Lists.plus(progress.saga().achieved(), region)));
                resolution.emit(new Event.Announced(LogLine.ACHIEVEMENT.with(realm.title())));
            }
        });
    }

    /**
     * Puts it at a stage with no reward, forgetting any reached after that one.
     *
     * @param word empty for not begun
     */
    public static void set(World world, Ref<Quest> ref, String word) {
        GameProgress progress = world.progress();
        Optional<String> stage = world.module()
                .find(Kind.QUEST, ref)
                .flatMap(quest -> quest.stage(word))
                .filter(unused -> !word.isEmpty())
                .map(Quest.Stage::identity);
        List<Quest.Stage> all =
                world.module().find(Kind.QUEST, ref).map(Quest::stages).orElse(List.of());
        List<String> earlier = all.stream()
                .takeWhile(each -> !each.word().equals(word))
                .filter(each -> each.ending() == Quest.Ending.GOES_ON)
                .map(Quest.Stage::identity)
                .toList();
        List<String> kept = new Journal(world)
                .stages(ref).stream()
                        .map(Quest.Stage::identity)
                        .filter(earlier::contains)
                        .toList();
        progress.setSaga(progress.saga()
                .withQuests(Lists.both(
                        Lists.without(
                                progress.saga().quests(), begun -> begun.quest().equals(ref)),
                        stage.map(id -> new CampaignState.Begun(ref, Lists.plus(kept, id))).stream()
                                .toList())));
    }
}
