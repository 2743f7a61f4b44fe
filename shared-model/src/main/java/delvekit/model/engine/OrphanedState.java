package delvekit.model.engine;

import delvekit.model.content.story.Quest;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Journal;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.StoryVariables;
import delvekit.model.script.Story;
import delvekit.model.state.CampaignState;
import delvekit.model.text.LoadNotice;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a game still remembers and its module no longer has. It lies dormant rather than being dropped, so that undoing the edit brings it back. */
final class OrphanedState {
    private final World world;
    private final GameModule module;
    private final List<Text> notices = new ArrayList<>();

    private OrphanedState(World world) {
        this.world = world;
        module = world.module();
    }

    /** Each is told of once. */
    static void tell(Resolution resolution) {
        OrphanedState orphanedState = new OrphanedState(resolution.world());
        orphanedState.ofTheStory();
        orphanedState.ofTheCast();
        GameProgress progress = resolution.world().progress();
        List<Text> all = orphanedState.notices.stream().distinct().toList();
        Lists.without(all, notice -> progress.expedition().told().contains(notice.toString()))
                .forEach(notice -> resolution.emit(new Event.Adjusted(notice)));
        progress.setExpedition(progress.expedition().withTold(Text.english(all)));
    }

    private boolean lacks(Kind<?> kind, Ref<?> ref) {
        return ref.isSet() && module.entry(kind, ref.id()).isEmpty();
    }

    private void ofTheStory() {
        for (Story.Variable variable : world.progress().story().variables()) {
            Optional<String> type = module.program().typeInference().typeOf(variable.name());
            if (type.isEmpty()
                    && !StoryVariables.isOwn(variable.name())
                    && !StoryVariables.of(module).contains(variable.name())) {
                notices.add(LoadNotice.VARIABLE_UNUSED.with(variable.name(), StoryVariables.written(variable.value())));
            } else if (type.filter(now -> !now.equals(variable.value().type())).isPresent()) {
                notices.add(
                        LoadNotice.VARIABLE_RETYPED.with(variable.name(), StoryVariables.written(variable.value())));
            }
        }
        Journal journal = new Journal(world);
        for (CampaignState.Begun begun : world.progress().saga().quests()) {
            if (lacks(Kind.QUEST, begun.quest())) {
                notices.add(LoadNotice.QUEST_GONE.with(begun.quest()));
            } else if (journal.stages(begun.quest()).size() < begun.stages().size()) {
                notices.add(LoadNotice.STAGE_GONE.with(
                        module.shownName(Quest.class, begun.quest()),
                        journal.latest(begun.quest())
                                .map(stage -> LoadNotice.QUEST_STANDS_AT.with(stage.word()))
                                .orElse(LoadNotice.QUEST_NOT_BEGUN)));
            }
        }
    }

    private void ofTheCast() {
        long absent = world.origin().heroes().stream()
                .filter(hero -> world.actor(hero.id()).isEmpty()
                        && !world.progress().saga().departed().contains(hero.id()))
                .count();
        if (absent > 0) {
            notices.add(absent == 1 ? LoadNotice.HERO_GONE : LoadNotice.HEROES_GONE.with(absent));
        }
        for (Actor hero : world.heroes()) {
            hero.equipment().stream()
                    .filter(item -> lacks(Kind.ITEM, item))
                    .forEach(item -> notices.add(LoadNotice.ITEM_GONE.with(item, hero.name())));
            Stream.concat(
                            hero.prepared().stream(),
                            hero.advances().stream().flatMap(advance -> advance.spells().stream()))
                    .filter(spell -> lacks(Kind.SPELL, spell))
                    .forEach(spell -> notices.add(LoadNotice.SPELL_GONE.with(spell, hero.name())));
        }
    }
}
